"""How the solutions that a folder lists as wrong or slow are caught."""

from pathlib import Path

import pytest
from folder_parts import SUM, folder, timed_folder
from harness import SANITIZED, ample, column, report, run, script, write

WIDE = 'input = "ints(2, 1..10^9)"\n'


def test_an_input_that_catches_one_is_tried_on_the_others():
    # Only in C can the search see the value, and that one is listed last.
    folder(WIDE + 'wrong = ["blind", "seen.c"]', blind="read a b; echo $((a + b + (a == 7654321)))")
    write(
        "sum/seen.c",
        """#include <stdio.h>
        int a, b;
        int main() { scanf("%d %d", &a, &b); if (a == 7654321) puts("0"); printf("%d", a + b); }""",
    )
    blind, seen = report("sweep sum --domain hunt --seed 1 --samples 300")["canaries"]
    assert blind["input"] == seen["input"] == "7654321 1\n" and blind["cases"] == 1


def test_the_search_changes_a_test_where_the_validator_refuses_all_that_chance_gives():
    settings = WIDE + 'wrong = "memo"\ntests = "1.in"'
    folder(settings, validator="read a b; [ $a = 7654321 ]", memo="echo 7654322")
    write("sum/1.in", "7654321 1\n")
    # Too few inputs are legal for a pass, so the accepted solution may as well fail at once.
    script("sum/right", "echo no")
    (caught,) = report("sweep sum --domain tests --domain hunt", ample(6), code=1)["canaries"]
    assert caught["caught"] and caught["input"].startswith("7654321 ")


def test_with_a_time_a_wrong_solution_does_not_wait_for_a_validator_that_refuses_nothing():
    log = Path.cwd() / "log"
    # The wrong solution runs first, and is caught by its hundredth case.
    wrong = f"echo w >> {log}; [ $(grep -c w {log}) -lt 100 ] && {{ {SUM}; }}"
    timed_folder(WIDE + 'wrong = "late"', validator=f"echo v >> {log}", late=wrong)
    assert report("sweep sum", ample(6))["canaries"][0]["caught"]
    assert log.read_text().rpartition("w")[0].count("v") < 60


def test_with_a_time_one_validator_that_refuses_inputs_does_not_bring_in_the_others():
    log = Path.cwd() / "log"
    is_even = "read a b; [ $((a % 2)) = 0 ]"
    wrong = f"echo w >> {log}; {is_even} && [ $(grep -c w {log}) -lt 100 ] && echo $((a + b))"
    settings = WIDE + 'wrong = "late"\nvalidator = ["even", "any"]'
    timed_folder(settings, even=is_even, any=f"echo v >> {log}", late=wrong)
    assert report("sweep sum", ample(6))["canaries"][0]["caught"]
    assert log.read_text().rpartition("w")[0].count("v") < 60


def test_a_slow_solution_that_survives_is_shown_with_its_slowest_case():
    spin = "python3 -c 'import time\nwhile time.process_time() < 0.2: pass'"
    folder('input = "int(1..2), int(1..1)"\ntime_limit = 9\nslow = "mine"', mine=spin)
    (survivor,) = report("sweep sum", code=4)["canaries"]
    assert survivor["slowest_seconds"] >= 0.2 and not survivor["caught"]


def test_a_slow_solution_that_fails_in_another_way_is_shown_with_that_failure():
    folder('input = "int(1..2), int(1..1)"\nslow = "mine"', mine="read a b; [ $a = 1 ]")
    assert "failed only as runtime-error, on 2 1" in run("sweep sum", code=4).stdout


def test_a_long_answer_that_comes_too_slowly_is_a_time_out():
    slow = "python3 -uc 'while True: print(\"1 \" * 250, sum(range(5000)))'"
    settings = 'input = "int(1..1)"\ntime_limit = 0.3\noutput_limit = "256M"\nslow = "mine"'
    folder(settings, right="echo 1", mine=slow)
    assert column(report("sweep sum"), "caught", "expected", of="canaries") == [
        (True, "time-limit")
    ]


def test_with_a_time_a_failure_on_an_illegal_input_is_still_no_catch():
    is_large = "read a b; [ $a -gt 999999990 ]"
    wrong = f"{is_large} || echo $((a + b))"
    timed_folder(WIDE + 'wrong = "mine"', validator=f"{is_large} && exit 1; exit 0", mine=wrong)
    assert not report("sweep sum", ample(2), code=4)["canaries"][0]["caught"]


def test_with_a_time_a_domain_of_illegal_inputs_gets_no_second_turn():
    log = Path.cwd() / "asked"
    validator = f'read a b; echo $a $b >>{log}; sleep 0.01; [ "$a" -lt 1000000 ]'
    timed_folder(WIDE + 'wrong = "mine"', validator=validator, mine=SUM)
    run("sweep sum", ample(4), code=4)
    asked = log.read_text().splitlines()

    def was_asked(seed):
        run(f"replay sum sum/right --domain uniform --seed {seed} --index 0", code=2)
        return log.read_text().splitlines()[-1] in asked

    assert was_asked(1) and not was_asked(2)


@pytest.mark.parametrize("is_strict", [False, True])
def test_with_a_time_a_wrong_solution_that_is_slow_on_any_input_is_given_long_ones(is_strict):
    spin = "python3 -c 'import time\nwhile time.process_time() < 0.25: pass'"
    settings = 'input = "n = int(1..500); ints(n, 1..9)"\ntime_limit = 9\nwrong = "table"'
    # Once it is caught, shrinking need not wait for it.
    mark = Path.cwd() / "caught"
    table = f"read n; [ -e {mark} ] || {spin}; [ $n -lt 499 ] && echo 1 || echo 0 | tee {mark}"
    # Quick refusals must not make the solution look quick.
    strict = {"validator": "read n; [ $n -gt 2 ]"} if is_strict else {}
    if is_strict:
        table = table.replace("read n;", "read n; [ $n -gt 2 ] || exit;")
    timed_folder(settings, right="echo 1", table=table, **strict)
    (caught,) = report("sweep sum", ample(10))["canaries"]
    # A longer time makes the first turn, of short inputs, longer too.
    assert caught["caught"] and caught["cases"] < (40 if SANITIZED else 20)


def test_with_a_time_a_slow_solution_is_searched_at_full_size_whatever_it_prints():
    spins = 'read n; read a b rest; while [ "$n $a $b" = "500 1 1000000000" ]; do :; done; echo 0'
    settings = 'input = "n = int(2..500); ints(n, 1..1e9)"\ntime_limit = "0.3s"\nslow = "brute"'
    timed_folder(settings + '\ntests = "1.in"', right="echo 1", brute=spins)
    write("sum/1.in", "2\n1 1\n")
    (caught,) = report("sweep sum", ample(6))["canaries"]
    assert caught["caught"] and caught["expected"] == "time-limit"


def test_with_a_time_a_sketch_that_runs_too_long_is_judged():
    # Only a sketch has both numbers at a sixth of their bounds.
    spins = 'read n w; while [ "$n $w" = "100 123456789" ]; do :; done; echo 0'
    settings = 'input = "n = int(1..600), w = int(1..740740734); ints(n, 1..w)"\nslow = "mine"'
    timed_folder(settings + '\ntime_limit = "0.2s"', right="echo 1", mine=spins)
    (caught,) = report("sweep sum", ample(6))["canaries"]
    assert caught["caught"] and caught["input"].startswith("100 123456789\n")


def test_a_slow_solution_keeps_the_input_that_it_was_too_slow_for():
    slow = "read a b; [ $a -lt 500 ] || sleep 9"
    folder(WIDE + 'time_limit = "0.3s"\nslow = "mine"\ntests = "1.in"', mine=slow)
    write("sum/1.in", "7654321 12\n")
    (caught,) = report("sweep sum --domain tests")["canaries"]
    assert caught["caught"] and caught["input"] == "7654321 12\n"


def test_one_that_got_no_time_is_not_said_to_have_passed():
    folder(WIDE + 'wrong = "mine"\nslow = "other"', mine="echo 0", other="echo 1")
    text = report("sweep sum --time 1e-9s", code=4)["text"]
    assert text.count("was not judged: the time ran out") == 2 and "Not caught" not in text


def test_one_whose_inputs_were_all_refused_is_not_said_to_have_passed():
    folder('input = "ints(2, 1..3)"\nwrong = "mine"', mine="echo 0", validator="exit 1")
    text = run("sweep sum", ample(5), code=4).stdout
    assert "was not judged: each of its inputs was refused" in text and "Not caught" not in text
