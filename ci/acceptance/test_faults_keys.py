"""The keys of stepcheck.toml that judge a package as its own system would."""

import pytest
from folder_parts import OFF, ONE, PAIRS, SUM, folder
from harness import column, counterexamples, kinds, refusal, report, run, script, write


@pytest.mark.parametrize(
    "test, answer, listed",
    [("1.in", "1.ans", "data"), ("1.in", "1.out", "data"), ("01", "01.a", "data/01")],
)
@pytest.mark.parametrize("text, code", [("3\r\n", 0), ("4\n", 1)])
def test_the_file_beside_a_test_is_its_answer(test, answer, listed, text, code):
    write(f"sum/data/{test}", "1 2\n")
    write(f"sum/data/{answer}", text)
    parsed = report("sweep", folder(f'tests = "{listed}"', reference=None), code=code)
    assert column(parsed, "cases") == [1] and kinds(parsed) == ["wrong-answer"] * code


def test_an_answer_file_outranks_a_reference_that_agrees_with_the_solution():
    write("sum/data/1.in", "3 1\n")
    write("sum/data/1.ans", "4\n")
    parsed = report("sweep", folder('tests = "data"', right=OFF), code=(1, 4))
    assert ("sum/right", "wrong-answer") in column(parsed, "program", "verdict", of="programs")


def test_a_reference_that_contradicts_an_answer_file_is_no_pass_and_blames_no_other():
    write("sum/data/1.in", "3 1\n")
    write("sum/data/1.ans", "4\n")
    parsed = report("sweep", folder('tests = "data"', reference=OFF), code=(1, 4))
    assert "sum/reference" in parsed["text"]
    assert not any(row["failures"] for row in parsed["results"] if row["solver"] == "sum/right")


def test_a_checker_is_given_the_answer_file():
    write("sum/data/1.in", "1 2\n")
    write("sum/data/1.ans", "at most 2\n")
    folder('tests = "data"', checker='read x y most <$3; [ "$(cat $2)" -le $most ] || exit 1')
    report("judge sum", script("two", "echo 2"))
    [failure] = counterexamples(report("judge sum", script("three", SUM), code=1))
    assert (failure["kind"], failure["expected"]) == ("wrong-answer", "at most 2\n")


@pytest.mark.parametrize(
    "settings, answer, right, wrong",
    [
        ("", "YES 1", " YES\\n1 \\n\\n", "Yes 1"),
        ("ignore_case = true", "YES", "Yes", "Yet"),
        ("tolerance = 1e-3", "1000 0.0001", "1000.9 0.001", "1001.1 0.0001"),
        ("tolerance = 0.5", "2 x", "2.4e0 x", "2 y"),
        ("tolerance = 0.5", "2", "2.0", "nan"),
        ("absolute_tolerance = 0.01", "1000", "1000.005", "1000.5"),
        ("relative_tolerance = 0.01", "1000 0.001", "1005 0.001", "1000 0.002"),
        ("exact_spaces = true", "1 2\\n", "1 2\\n", "1  2\\n"),
        ("exact_spaces = true", "1 2\\n", "1 2\\n", "1 2"),
    ],
)
def test_with_no_checker_the_keys_say_how_tokens_are_compared(settings, answer, right, wrong):
    folder(ONE + settings, right=None, reference=f"printf '{answer}'")
    programs = [script("good", f"printf '{right}'"), script("bad", f"printf '{wrong}'")]
    parsed = report("judge sum", programs, code=1)
    assert column(parsed, "verdict", of="programs") == ["pass", "wrong-answer"]


def test_every_checker_must_accept():
    low, high = (f'[ "$(cat $2)" {test} ] || exit 1' for test in ("-ge 3", "-le 3"))
    folder(ONE + 'checker = ["low", "high"]', low=low, high=high)
    parsed = report("judge sum", [script(f"p{n}", f"echo {n}") for n in (2, 3, 4)], code=1)
    assert column(parsed, "verdict", of="programs") == ["wrong-answer", "pass", "wrong-answer"]


def test_every_validator_must_accept():
    first, second = (f"read a b; [ ${name} != 1 ]" for name in "ab")
    folder(PAIRS + 'validator = ["first", "second"]', first=first, second=second)
    assert column(report("sweep sum"), "cases", "filtered") == [(12, 8)]


@pytest.mark.parametrize(
    "settings, worse",
    [
        ("", 4),
        ('objective = "max"', 4),
        ('objective = "min"', 6),
        ('objective = "min"\nfull_score = 5', 6),
    ],
)
def test_a_solution_must_score_as_well_as_the_answer(settings, worse):
    checker = "grep -x '[0-9]' >$3/score.txt && exit 42; exit 43"
    answer = None if "full_score" in settings else "echo 5"
    folder(ONE + f'protocol = "kattis"\n{settings}', right=None, reference=answer, checker=checker)
    parsed = report("judge sum", [script(f"p{n}", f"echo {n}") for n in (5, worse)], code=1)
    assert column(parsed, "verdict", of="programs") == ["pass", "wrong-answer"]


@pytest.mark.parametrize(
    "body, code",
    [("read a b; while [ $a = 2 ]; do :; done; echo $((a + b))", 0), ("echo 0", 4), (SUM, 4)],
    ids=["slow", "only-wrong", "right"],
)
def test_a_slow_solution_is_caught_only_by_the_time_limit(body, code):
    settings = 'input = "int(1..2), int(1..1)"\ntime_limit = "0.3s"\nslow = "brute"'
    parsed = report("sweep", folder(settings, brute=body), code=code)
    caught = [each["expected"] for each in parsed["canaries"] if each["caught"]]
    assert caught == ([] if code else ["time-limit"])


def test_a_slow_solution_is_caught_though_it_runs_out_of_memory_after_its_time():
    settings = ONE + 'time_limit = "0.2s"\nmemory_limit = "100M"\nslow = "hog.py"'
    grows = "kept.append(b'x' * 10**6)\n    while time.process_time() < len(kept) / 250: pass"
    write("sum/hog.py", f"import time\nkept = []\nwhile True:\n    {grows}\n")
    (caught,) = report("sweep", folder(settings))["canaries"]
    assert caught["caught"] and caught["expected"] == "time-limit"


@pytest.mark.parametrize("protocol, legal", [("kattis", 12), ("testlib", 16)])
def test_under_kattiss_protocol_only_42_says_that_an_input_is_legal(protocol, legal):
    validator = "read a b; exit $((a == 1 ? 0 : a == 2 ? 43 : 42))"
    parsed = report("sweep", folder(PAIRS + f'protocol = "{protocol}"', validator=validator))
    assert column(parsed, "cases", "filtered") == [(legal, 20 - legal)]


@pytest.mark.parametrize("protocol, word", [("kattis", "x"), ("testlib", "Assertion")])
def test_a_validator_that_raises_has_not_called_the_input_illegal(protocol, word):
    write("sum/check.py", f"int(input()[0].replace('3', '{word}'))\nraise SystemExit(42)\n")
    folder(PAIRS + f'protocol = "{protocol}"\nvalidator = "check.py"')
    parsed = report("sweep sum", code=4)
    assert "ValueError" in parsed["faults"][0] and not any(column(parsed, "filtered"))


def test_a_checkpoint_is_tied_to_the_answer_files():
    for number in range(2):
        write(f"sum/data/{number}.in", f"{number} 1\n")
        write(f"sum/data/{number}.ans", f"{number + 1}\n")
    run("sweep", folder('tests = "data"'), "--checkpoint saved")
    write("sum/data/1.ans", "2 \n")
    assert "have changed" in refusal("sweep sum --checkpoint saved")
