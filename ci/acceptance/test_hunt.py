"""`hunt`, and the short hunt that `judge` ends with."""

import re
import signal
import subprocess
from pathlib import Path

import programs
import pytest
import rules
from harness import (
    ROOT,
    STEPCHECK,
    ample,
    counterexamples,
    load,
    refusal,
    report,
    run,
    script,
    shell,
    unsanitized,
    write,
)

HARD = (ROOT / "properties/squid/hard.txt").read_text()


def source_for(rule):
    return write(f"{rule}.c", rules.source_of(rule))


def hunt_until(steps, *arguments, code):
    """It runs until it has that many, so that a slow machine cannot fail the test."""
    job = ["hunt", "squid", "--seed", "12345", "--time", "10m", "--json", "found.json", *arguments]
    with subprocess.Popen(
        [STEPCHECK, *job], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
    ) as hunt:
        records = (re.search(r"([\d,]+) pours", line)[1] for line in hunt.stderr)
        next(pours for pours in records if int(pours.replace(",", "")) > steps)
        hunt.send_signal(signal.SIGINT)
        assert hunt.wait() == code
    return load("found.json")


@pytest.mark.parametrize("who", [["--solver", "floor"], ["--", "python3", "floor.py"]])
def test_it_finds_a_new_legal_input_that_breaks_rounding_down(who):
    write("floor.py", programs.SQUID_PYTHON.replace(" + water[low] - 1", ""))
    found = hunt_until(1000, *who, code=1)
    [row] = found["results"]
    run("validate squid --strict", stdin=row["worst_input"])
    assert row["worst_input"].strip() not in HARD
    assert f"{row['max_steps']} pours; the limit is 1000" in shell(row["worst_replay"], 1).stdout
    assert "too-many-steps" in shell(counterexamples(found)[0]["replay"], code=1).stdout
    search = row["search"]
    assert search["rule"] == "rounds down" and search["plans_predicted"] == search["plans_tested"]


def test_finding_nothing_is_called_that_and_no_proof():
    found = report("hunt squid --solver nearest --threads 1", ample(2))
    [row] = found["results"]
    assert not row["exhaustive"] and 0 < row["max_steps"] <= 495
    assert "NOTHING FOUND" in found["text"] and "no proof" in found["text"]
    assert f"PASS: {row['max_steps']} pours" in shell(row["worst_replay"]).stdout


def test_a_budget_too_short_to_try_anything_is_unfinished():
    for problem in ("squid", "pacman"):
        assert report("hunt", problem, "--time 1e-9s", code=3)["results"][0]["cases"] == 0


def test_a_small_domain_is_swept():
    for who in ("--solver snake", f"-- {STEPCHECK} solve pacman --solver snake"):
        [row] = report("hunt pacman", who)["results"]
        assert (row["complete"], row["max_steps"], row["worst_input"]) == (True, 117, "9 9\n")


def test_a_program_that_does_not_compile_or_is_named_twice_is_not_hunted():
    [example] = counterexamples(report("hunt squid", write("bad.c", "?"), code=1))
    assert "compile-error" in shell(example["replay"], code=1).stdout
    assert "name one program" in refusal("hunt squid bad.c --solver floor")
    assert "--input" in refusal("replay squid --solver floor --domain hunt --index 0")


@unsanitized
@pytest.mark.parametrize(
    "rule, kind",
    [
        ("up", "too-many-steps"),
        ("nearest_above_1e7", "too-many-steps"),
        ("nearest_above_1e5", "too-many-steps"),
        ("even_quotient", "too-many-steps"),
        ("room_for_400", "runtime-error"),
    ],
)
def test_the_short_hunt_breaks_a_wrong_rule_without_the_hard_cases(rule, kind):
    [example] = counterexamples(report("judge squid --domain hunt", source_for(rule), code=1))
    assert example["kind"] == kind and example["input"].strip() not in HARD
    assert kind in shell(example["replay"], code=1).stdout


@pytest.mark.parametrize("rule", ["up", "nearest_above_1e7", "nearest_above_1e6", "room_for_400"])
def test_the_hard_cases_break_the_known_families(rule):
    report("judge squid --domain hard", source_for(rule), code=1)


@unsanitized
def test_the_short_hunt_gives_only_legal_inputs_and_the_same_ones_for_a_seed():
    log = f'open("{Path.cwd()}/inputs", O_WRONLY | O_CREAT | O_APPEND, 0600)'
    source = programs.squid(before=f'dprintf({log}, "%lld %lld %lld\\n", w[0], w[1], w[2]);')
    judged = report("judge squid --domain hard --domain hunt --threads 3", source)
    hunted = judged["results"][1]
    inputs = [list(map(int, line.split())) for line in Path("inputs").read_text().splitlines()]
    assert len(inputs) > 600 and all(1 <= x <= y <= z <= 10**9 for x, y, z in inputs)
    assert 400 < hunted["max_steps"] <= 495 and hunted["ending"] == "complete"
    assert f"no proof: a search reached {hunted['max_steps']} of the 1,000" in judged["text"]
    [built_in] = report("sweep squid --solver nearest --domain hunt")["results"]
    assert built_in["digest"] == hunted["digest"]


@unsanitized
def test_where_no_rule_fits_it_says_so_and_tries_the_known_ones():
    by_a_hash = "(a * 7919 ^ b) % 1009 < 250 ? UP : nearest"
    source = write("hash.c", rules.TEMPLATE.replace("RULE", by_a_hash).replace("ROOM", "9999"))
    judged = report("judge squid --domain hunt", source)
    [row] = judged["results"]
    assert not row["search"]["fits"] and row["cases"] > 600
    assert "no rule that could be learned" in judged["text"] and "known rules" in judged["text"]


@pytest.mark.parametrize("reference", [None, "sleep 0.2; echo 1"], ids=["alone", "slow-reference"])
def test_the_search_spells_out_a_word_that_the_program_compares_with(reference):
    source = """#include <stdio.h>
    #include <string.h>
    char s[9];
    int main() { scanf("%s", s); puts("1"); return strcmp(s, "quartz") == 0; }"""
    job = ["stress", write("word.c", source), [script("jury", reference)] if reference else []]
    found = report(*job, '--input string(6,"a-z") --domain hunt --time 2m', code=1)
    assert [example["input"] for example in counterexamples(found)] == ["quartz\n"]
