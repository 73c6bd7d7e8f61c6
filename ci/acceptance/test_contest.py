"""check, validate and export."""

import os
import re
import shutil
import xml.etree.ElementTree as ElementTree
from pathlib import Path

import pytest
from harness import ROOT, refusal, run, write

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


@pytest.mark.parametrize("added", ["--testset tests", "--group 1 --testset pretests"])
def test_testlibs_own_options_are_passed_over(added):
    run("check squid", added, "in ans ans")
    run("check squid in", write("out", WRONG), added, "ans report -APPES", code=1)
    assert 'outcome = "wrong-answer"' in Path("report").read_text()
    run("validate squid --strict", added, "--testOverviewLogFileName log", stdin="1 2 3\n")
    run("validate squid bad-in -APPES", added, ["--group", ""], code=1)
    assert "--group needs a value" in run("check squid in ans --group", code=3).stderr


@pytest.mark.parametrize("added", ["--max_n 5", "-h", "--help", "-- x", "--protocol cms"])
def test_arguments_after_the_feedback_folder_are_the_packages(added):
    for protocol in ("--protocol kattis", "--protocol=kattis"):
        run("check squid", protocol, "in ans feedback", added, stdin=RIGHT, code=42)
        run("check squid", protocol, "in ans feedback", added, stdin=WRONG, code=43)


def test_strict_and_the_protocol_may_still_follow_the_feedback_folder():
    loose = RIGHT.replace(" ", "  ")
    run("check squid in ans feedback --protocol kattis", stdin=loose, code=42)
    run("check squid in ans feedback --protocol kattis --strict", stdin=loose, code=43)


@pytest.mark.parametrize(
    "text, why", [("1\n4 6\r\n", "line 2: a carriage return"), ("1\n4 6", "line 2: no newline")]
)
def test_a_strict_kattis_input_has_unix_lines(text, why):
    assert why in run("validate bishop --strict --protocol kattis", stdin=text, code=43).stderr
    run("validate bishop --protocol kattis", stdin=text, code=42)
    run("validate bishop --strict", stdin=text)


def test_cms_gets_no_character_that_it_refuses():
    said = run("check squid --protocol cms in ans", write("out", "°\x7f\x80¿é\x01")).stderr
    assert r"\xc2\xb0" in said and "é" in said
    assert not re.search("[\x00-\x1f\x7f-\xbf]", said.removesuffix("\n"))


def test_cms_may_name_the_kind_of_test():
    for kind in ("batch", "outputonly"):
        assert run("check squid --protocol cms in ans ans", kind).stdout == "1.0\n"
    run("check squid --protocol cms in ans ans report", code=3)


def test_jenkins_finds_the_problem_before_the_last_dot():
    mine = shutil.copy(ROOT / "solvers/pacman/standalone.cpp", "my.tour.cpp")
    run("judge pacman --junit r.xml", mine)
    case = ElementTree.parse("r.xml").find("testsuite/testcase")
    assert case.get("classname") == "pacman.my_tour_cpp"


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
