"""The scripts for CI, on real problem folders."""

import os
import shutil
from pathlib import Path

import pytest
from folder_parts import folder
from harness import ROOT, ample, load, run


@pytest.fixture(autouse=True)
def examples(own_folders, monkeypatch):
    monkeypatch.setenv("STEPCHECK_PREBUILT", "1")
    shutil.copytree(ROOT / "docs/examples", ".", dirs_exist_ok=True)


def verify(code=0, **inputs):
    named = {f"STEPCHECK_{name.upper()}": value for name, value in inputs.items()}
    run(program=str(ROOT / "ci/verify.sh"), code=code, env=os.environ | named)
    return load("stepcheck-reports/report.json")


def test_verify_sweeps_a_folder():
    swept = verify(problem="books", options="--domain uniform --samples 50")
    assert swept["results"] and all(canary["caught"] for canary in swept["canaries"])


def test_verify_judges_every_file_and_folder_that_it_is_given():
    shutil.copy(ROOT / "solvers/pacman/standalone.cpp", "right.cpp")
    judged = verify(problem="pacman", solutions="right.cpp\nbooks/wrong", code=1)
    assert sorted(row["failures"] > 0 for row in judged["results"]) == [False, True]


@pytest.mark.parametrize("steps", ['steps = "lines"\nlimit = 9', ""], ids=["steps", "no-steps"])
def test_a_folder_has_a_night(steps):
    folder(f'input = "int(1..9)"\n{steps}', name="echo", right="cat")
    run("--problem echo --out night", ample(7), program=str(ROOT / "ci/nightly.sh"))
    run("--problem echo night", program=str(ROOT / "ci/nightly-merge.sh"))
    swept = load("night/sweep.json")["results"][0]
    assert (swept["problem"], swept["cases"], swept["exhaustive"]) == ("echo", 9, True)
    summary = Path("night/summary.md").read_text()
    assert summary.startswith("# The night: PASS") and ("hunt-1-of-1" in summary) == bool(steps)
