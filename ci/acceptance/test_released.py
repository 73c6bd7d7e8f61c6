"""What users ran and stored with a release. The files in stored/ are never written again."""

import json
import os
import shutil
from pathlib import Path

import pytest
from harness import BUILD, HERE, SCHEMA, report, results, run, shell

RELEASE = HERE / "stored/50a4304"
RECORDED = json.loads((RELEASE / "commands.json").read_text())


@pytest.fixture(autouse=True)
def stored_files(own_folders, monkeypatch):
    shutil.copytree(RELEASE, ".", dirs_exist_ok=True)
    for path in (HERE / "stored").glob("*.json"):
        shutil.copy(path, ".")
    monkeypatch.setenv("PATH", f"{Path.cwd()}:{BUILD}:{os.environ['PATH']}")


def rows_of(text):
    parsed = json.loads(text)
    SCHEMA.validate(parsed)
    return {
        "{problem} {solver} {domain}".format(**row): [
            row[key] for key in ("cases", "max_steps", "failures", "digest")
        ]
        for row in parsed["results"]
    }


def contains(whole, part):
    if isinstance(part, dict):
        return all(contains(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(contains, whole, part))
    return whole == part


# The rows of `hard` are not recorded, since that domain grows.
@pytest.mark.parametrize("recorded", RECORDED["commands"], ids=lambda each: each["command"])
def test_a_command_gives_its_exit_code_and_digests(recorded):
    line, stdin = recorded["command"], recorded.get("stdin", "")
    printed = run(["-c", line], program="sh", stdin=stdin, code=recorded["code"]).stdout
    assert printed == recorded.get("stdout", printed)
    if "rows" in recorded:
        assert contains(rows_of(printed), recorded["rows"])
    # The release gave a hunt a small_max of 1, which stood for nothing.
    if "options" in recorded and " hunt " not in line:
        assert contains(json.loads(printed)["options"], recorded["options"])


@pytest.mark.parametrize("recorded", RECORDED["checkpoints"], ids=lambda each: each["file"])
def test_an_unfinished_checkpoint_ends_as_the_releases_unbroken_run(recorded):
    stored = json.loads(Path(recorded["file"]).read_text())["progress"]
    assert not stored["finished"] and stored["results"][0]["cases"] > 0
    resumed = shell(recorded["command"].replace(" --checkpoint", " --json - --checkpoint"))
    assert rows_of(resumed.stdout) == recorded["rows"]
    assert "came from the checkpoint" in resumed.stderr


def test_a_checkpoint_with_failures_resumes():
    job = "sweep --solver snake --solver overflow --domain all --domain uniform --seed 7"
    job += " --samples 2e5"
    resumed = report(job, "--checkpoint checkpoint-format-1.json", code=1)
    assert "came from the checkpoint" in resumed["text"]
    assert results(resumed) == results(report(job, code=1))


@pytest.mark.parametrize("name", ["report-format-1.json", "judge.json", "hunt.json"])
def test_a_report_opens_whole_and_its_replay_lines_work(name):
    stored = json.loads(Path(name).read_text())
    assert contains(report("merge", name, code=1), stored)
    examples = [example for row in stored["results"] for example in row["counterexamples"]]
    assert examples
    for example in examples:
        for line in filter(None, (example["replay"], example["replay_by_index"])):
            assert f"FAIL {example['kind']}" in shell(line, code=1).stdout


@pytest.mark.parametrize(
    "name, job, code",
    [
        ("sweep", "--solver dfs --solver overflow --domain all --domain uniform --samples 2e4", 1),
        ("judge", "pacman -- ./mine.sh pacman", 0),
    ],
)
def test_a_shard_merges_with_one_of_today(name, job, code):
    run(name, "--shard 2/2 --json 2.json", job, code=code)
    merged = run(f"merge {name}-1-of-2.json 2.json --json -", code=code).stdout
    assert rows_of(merged) == rows_of(run(name, "--json -", job, code=code).stdout)
