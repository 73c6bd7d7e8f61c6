"""What a clock may decide, and how a run grows. Work is counted here, and never timed."""

import os
import re
import subprocess
from pathlib import Path

import pytest
from folder_parts import SUM, folder, timed_folder
from harness import STEPCHECK, ample, column, kinds, report, run, script, start, unsanitized, write

WIDE = 'input = "ints(2, 1..10^9)"\n'


@unsanitized
def test_with_no_time_given_a_slow_program_meets_the_cases_that_a_quick_one_does():
    # Its first six cases take 11 s of CPU time together, and it is wrong on later ones.
    spin = "python3 -c 'import time\nwhile time.process_time() < 1.8: pass'"
    slow = f"[ $((a + b)) -le 4 ] && mkdir {Path.cwd()}/$a-$b && {spin}"
    script("mine", f"read a b; {slow}; echo $((a < 9 ? a + b : 0))")
    parsed = report("judge", folder(WIDE), "mine --domain small --time-limit 30s", code=1)
    assert column(parsed, "verdict", "input", of="programs") == [("wrong-answer", "9 1\n")]


def test_a_run_that_will_take_long_says_so_early_and_names_the_option():
    job = [
        STEPCHECK,
        "sweep",
        timed_folder(WIDE, nap=0.03),
        "--domain",
        "uniform",
        "--samples",
        "1e8",
    ]
    with subprocess.Popen(["timeout", "50", *job], stderr=subprocess.PIPE, text=True) as sweep:
        assert any("--time" in line for line in sweep.stderr)
        sweep.terminate()


def test_the_time_given_is_also_that_of_a_wrong_solution_that_survives():
    log = Path("log").absolute()
    folder(WIDE + 'wrong = "lucky"', lucky=f"echo >>{log}; sleep 0.1; {SUM}")
    write(log, "")
    parsed = report("sweep sum --time 2s --threads 1", code=4, timeout=60)
    assert not any(column(parsed, "caught", of="canaries"))
    assert len(log.read_text()) <= 2.2 / 0.1 + 1


def test_domains_take_turns_in_the_time_given():
    job = "--domain small --domain uniform --domain log --small-max 1000"
    parsed = report("sweep", timed_folder(WIDE, nap=0.03), job, ample(2), code=3)
    assert all(column(parsed, "cases"))


def reference_that_hangs(condition, **scripts):
    settings = 'input = "int(1..3), int(1..1)"\ntime_limit = "0.2s"'
    reference = f"read a b; [ {condition} ] && sleep 99; echo $((a + b))"
    return folder(settings, reference=reference, **scripts)


def test_an_input_that_the_reference_is_too_slow_for_is_counted_and_the_limits_still_hold():
    crashes = script("crashes", "read a b; echo $((a + b)); [ $a != 3 ]")
    parsed = report("judge", reference_that_hangs("$a = 3"), "sum/right", crashes, code=1)
    assert column(parsed, "verdict", of="programs") == ["pass", "runtime-error"]
    assert column(parsed, "cases", "unanswered", "complete")[0] == (3, 1, False)
    assert kinds(parsed) == ["runtime-error"]


@pytest.mark.parametrize(
    "printed, code, says",
    [
        ("4", 0, "too slow for 1"),
        ("5", 1, "not the sum"),
        ("junk", 4, "output stood in as the answer"),
    ],
)
def test_the_checker_sees_an_output_that_the_reference_is_too_slow_for(printed, code, says):
    # As testlib's do, it reads the answer first, and gives up on a senseless one.
    checker = """read a b <$1; grep -qx '[0-9]*' $3 || exit 3
[ "$(cat $2)" = $((a + b)) ] || { echo not the sum; exit 1; }"""
    mine = script("mine", f"read a b; [ $a = 3 ] && echo {printed} || echo $((a + b))")
    slow = reference_that_hangs("$a = 3", right=None, checker=checker)
    with Path(slow, "stepcheck.toml").open("a") as settings:
        settings.write('accepted = "reference"\n')
    parsed = report("judge", slow, mine, code=code)
    assert says in parsed["text"] + str(parsed.get("faults"))
    assert kinds(parsed) == ["wrong-answer"] * (code == 1)


@pytest.mark.parametrize("hangs", ["$a = 1", "$a = 3"])
@pytest.mark.parametrize("code", [1, 3])
def test_an_output_stands_in_for_no_answer_that_is_written_otherwise(code, hangs):
    checker = f'[ "$(cat $2)" = "sum $(cat $3)" ] || exit {code}'
    mine = script("mine", "read a b; echo sum $((a + b))")
    parsed = report("judge", reference_that_hangs(hangs, right=None, checker=checker), mine)
    assert column(parsed, "cases", "unanswered", "failures") == [(3, 1, 0)]


def test_a_run_in_which_the_reference_never_answered_is_no_pass():
    parsed = report("sweep", reference_that_hangs("$a"), "--threads 3", code=4)
    assert column(parsed, "unanswered", "failures") == [(3, 0)]


def test_a_hunt_that_only_samples_does_not_say_that_it_searched():
    parsed = report("hunt", folder("", generator="echo $1 1"), ample(0.5))
    assert column(parsed, "domain") == ["generated"] and "searched" not in parsed["text"]


def bytes_read():
    """By this process, and by the children that have ended."""
    return int(re.search(r"rchar: (\d+)", Path("/proc/self/io").read_text())[1])


@pytest.mark.skipif(not Path("/proc/self/io").exists(), reason="the kernel counts no reads")
def test_reading_tests_outside_the_spec_grows_with_their_number_and_not_its_square():
    folder('input = "int(1..1)"\ntests = "data"', right="echo 1", validator="true")
    read = []
    for count in (15, 60):
        for number in range(count):
            write(f"sum/data/{number}.in", f"{number}{'x' * 100_000}\n")
        before = bytes_read()
        assert column(report("sweep sum --domain tests"), "cases") == [count]
        read.append(bytes_read() - before)
    assert read[1] < 5 * read[0]


def peak_bytes(*arguments):
    _, status, usage = os.wait4(start(*arguments).pid, 0)
    assert status == 0
    return usage.ru_maxrss * 1024


@unsanitized
def test_large_tests_are_not_held_again_for_each_wrong_solution():
    for number in range(25):
        write(f"sum/data/{number}.in", f"{number} 1\n{'x' * 4_000_000}\n")
    folder('tests = "data"\nwrong = ["one", "two"]', one="echo 1", two="echo 2")
    assert peak_bytes("sweep sum --threads 1") < 2 * 25 * 4_000_000


@unsanitized
def test_counting_lines_takes_no_memory_for_each():
    folder('input = "int(1..1)"\nsteps = "lines"', right="yes 1 | head -c 16000000")
    assert peak_bytes("sweep sum --threads 1 --json r.json") < 200e6
    assert "8,000,000" in run("merge r.json").stdout


def test_a_reference_that_is_slow_on_any_input_is_pointed_out():
    spin = "python3 -c 'import time\nwhile time.process_time() < 0.35: pass'"
    folder('input = "int(1..6), int(1..1)"', reference=f"{spin}; {SUM}")
    # Two solutions share its answers, so that it runs only once on each input.
    judged = report("judge sum sum/right", script("other", SUM), "--domain all")
    assert "a quicker `reference`" in str(judged)


def test_steps_with_no_limit_are_shown_with_none():
    reports = "--junit r.xml --html r.html --markdown r.md"
    shown = run("sweep", folder('input = "int(1..1)"\nsteps = "lines"'), reports).stdout
    assert "at most 1 step<" in Path("r.xml").read_text()
    for text in [shown] + [Path(name).read_text() for name in reports.split()[1::2]]:
        assert "9,007" not in text and "18,446" not in text
