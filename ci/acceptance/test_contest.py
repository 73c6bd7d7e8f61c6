"""check, validate and export."""

import os
import re
import xml.etree.ElementTree as ElementTree
from pathlib import Path

import pytest
from harness import ROOT, STEPCHECK, refusal, run, write

RIGHT, WRONG, MALFORMED = "2\n3 2\n3 1\n", "1\n1 3\n", "2\n3 2\n"


@pytest.fixture(autouse=True)
def files(own_folders):
    write("in", "1 2 3\n")
    write("bad-in", "3 2 1\n")
    # Right, so that a checker that read it in place of the output would pass everyone.
    write("ans", RIGHT)
    os.mkdir("feedback")


@pytest.mark.parametrize(
    "output, code, prefix, outcome",
    [
        (RIGHT, 0, "ok 2 pours", "accepted"),
        (WRONG, 1, "wrong answer illegal-move", "wrong-answer"),
        ("0\n", 1, "wrong answer goal-not-reached", "wrong-answer"),
        ("1\n9223372036854775807 1\n", 1, "wrong answer illegal-move", "wrong-answer"),
        ("20000\n" + "2 1\n1 2\n" * 10000, 1, "wrong answer too-many-steps", "wrong-answer"),
        (MALFORMED, 2, "wrong output format", "presentation-error"),
        (RIGHT + "<&>", 2, "wrong output format", "presentation-error"),
        ("1000000000000000000\n3 2\n", 2, "wrong output format", "presentation-error"),
        ("1\n99999999999999999999 1\n", 2, "wrong output format", "presentation-error"),
        (RIGHT + "\0", 2, "wrong output format", "presentation-error"),
        ("", 2, "wrong output format", "presentation-error"),
    ],
    ids=range(11),
)
def test_testlib(output, code, prefix, outcome):
    write("out", output)
    said = run("check squid in out", code=code).stderr
    assert said.startswith(prefix)
    run("check squid in out ans report", code=code)
    assert said.endswith(Path("report").read_text())
    run("check squid in out ans report -appes", code=code)
    assert f'<result outcome = "{outcome}">' in Path("report").read_text()
    assert said.endswith(ElementTree.parse("report").getroot().text + "\n")


def test_testlib_tells_the_judges_fault_from_the_contestants():
    assert run("check squid in missing", code=2).stderr.startswith("wrong output format")
    for usage in (
        "squid bad-in ans",
        "squid missing ans",
        "squid in",
        "octopus in ans",
        "",
        "squid in ans --lax",
        "squid in ans ans report stray",
        "squid in ans ans nowhere/report",
        "squid in ans --protocol spoj",
    ):
        assert run("check", usage, code=3).stderr.startswith("FAIL ")


def test_kattis():
    job = "check squid --protocol kattis"
    for output, code, message in (
        (RIGHT, 42, "2 pours"),
        (WRONG, 43, "illegal-move"),
        (MALFORMED, 43, "malformed-output"),
    ):
        run(job, "in missing feedback/ float_tolerance -1", stdin=output, code=code)
        assert Path("feedback/judgemessage.txt").read_text().startswith(message)
    run(job, "bad-in ans feedback", stdin=RIGHT, code=3)
    run(job, "in ans nowhere", stdin=RIGHT, code=3)


def test_cms():
    job = "check squid --protocol cms"
    for output, score in ((RIGHT, "1.0\n"), (WRONG, "0.0\n"), (MALFORMED, "0.0\n")):
        done = run(job, "in ans", write("out", output))
        assert done.stdout == score and done.stderr
    assert run(job, "bad-in ans out", code=3).stdout == ""


def test_the_documented_wrappers_pass_the_right_answer_and_fail_the_wrong_one():
    page = (ROOT / "docs/contests.md").read_text()
    wrappers = re.findall(r"```sh\n(#!/bin/sh\n.*?)```", page, re.DOTALL)
    os.symlink(STEPCHECK, "stepcheck")
    testlib, kattis, validator, cms = (
        write(f"./wrapper{at}", text) for at, text in enumerate(wrappers)
    )
    for wrapper in (testlib, kattis, validator, cms):
        os.chmod(wrapper, 0o755)
    for output, right in ((RIGHT, True), (WRONG, False)):
        write("out", output)
        run("in out ans", program=testlib, code=0 if right else 1)
        run("in ans feedback/", program=kattis, stdin=output, code=42 if right else 43)
        assert run("in ans out", program=cms).stdout == ("1.0\n" if right else "0.0\n")
    run(program=validator, stdin="1 2 3\n", code=42)
    run(program=validator, stdin="1 2  3\n", code=43)


def test_endless_files_get_a_verdict():
    assert "output-limit" in run("check squid in /dev/zero", code=1).stderr
    assert "longer than 16 MiB" in run("validate squid /dev/zero", code=1).stderr
    assert "longer than 16 MiB" in run("check squid /dev/zero ans", code=3).stderr


def test_validate():
    run("validate squid in --strict")
    assert "not sorted" in run("validate squid bad-in", code=1).stderr
    assert "stricter judge" in run("validate bishop", stdin="1 1 1").stderr
    run("validate bishop --strict", stdin="1 1 1", code=1)
    run("validate bishop", stdin="1000000000000000000\n1 1\n", code=1)
    assert "cannot read missing" in refusal("validate squid missing")


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: ("\n " + text.replace(" ", "\t+0") + "\n\n").encode(),
        lambda text: text.strip().encode(),
    ],
    ids=["crlf", "byte-order-mark", "powershell", "loose", "no-last-newline"],
)
@pytest.mark.parametrize(
    "problem, text", [("pacman", "3 4\n"), ("bishop", "2\n1 1\n4 6\n"), ("squid", "1 4 6\n")]
)
def test_files_as_people_save_them_give_the_same_result(problem, text, saved):
    answer = run("solve", problem, stdin=text).stdout
    assert run("solve", problem, stdin=saved(text)).stdout == answer
    run("validate", problem, write("in", saved(text)))
    run("check", problem, "in", write("out", saved(answer)))


@pytest.mark.parametrize("problem", ["pacman", "bishop", "squid"])
def test_export_writes_about_100_strictly_valid_tests(problem):
    run("export", problem, "set/tests")
    inputs = sorted(Path("set/tests").glob("*.in"))
    assert 90 <= len({path.read_text() for path in inputs}) == len(inputs) <= 130
    for path in inputs[::3]:
        run(f"validate {problem} {path} --strict")
        run(f"check {problem} {path} {path.with_suffix('.ans')} --strict")


def test_export_has_the_hard_cases_and_overwrites_nothing():
    run("export squid tests")
    assert Path("tests/008-hard.in").read_text() == "773043150 978640097 986226688\n"
    hard = (ROOT / "properties/squid/hard.txt").read_text().splitlines()
    assert [path.read_text().strip() for path in sorted(Path("tests").glob("*-hard.in"))] == [
        line.split(" #")[0] for line in hard if not line.startswith("#")
    ]
    write("again/050-corners.ans", "mine")
    assert "overwrites nothing" in refusal("export squid again")
    assert os.listdir("again") == ["050-corners.ans"]
