import os
import sys

import pytest
from harness import BUILD


@pytest.fixture(autouse=True, scope="session")
def known_python(tmp_path_factory):
    """Programs run on the tests' own Python. One from a version manager starts far more slowly."""
    folder = tmp_path_factory.mktemp("python")
    (folder / "python3").symlink_to(sys.executable)
    os.environ["PATH"] = f"{folder}:{os.environ['PATH']}"


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    """Each test works in an empty folder, and judge must leave nothing in its TMPDIR."""
    for name in ("work", "tmp"):
        (tmp_path / name).mkdir()
    monkeypatch.chdir(tmp_path / "work")
    monkeypatch.setenv("TMPDIR", str(tmp_path / "tmp"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(BUILD / "test-cache"))
    monkeypatch.delenv("GITHUB_STEP_SUMMARY", raising=False)
    yield
    assert not list((tmp_path / "tmp").glob("stepcheck-*"))
