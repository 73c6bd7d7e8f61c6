"""`stress`: a problem that is given on the command line."""

import os
from pathlib import Path

import pytest
from folder_parts import OFF, SUM
from harness import ample, column, counterexamples, refusal, report, run, script, shell, write

PAIRS = ["--input", "int(1..5), int(1..4)"]
GENERATOR = "echo $(($1 % 5 + 1)) $(($1 % 997))"


@pytest.fixture(autouse=True)
def programs(own_folders):
    script("right", SUM)
    script("off", OFF)
    script("brute", f"# The slow way.\n{SUM}")


def test_a_failure_shows_three_blocks_and_leaves_no_file():
    lines = run("stress off brute", PAIRS, code=1).stdout.splitlines()
    assert lines[0].startswith("FAIL off: wrong answer on case ")
    assert lines[0].endswith("Token 1 is 5, and brute has 4.")
    assert lines[2:8] == ["input", "  3 1", "expected (brute)", "  4", "got (off)", "  5"]
    assert sorted(os.listdir()) == ["brute", "off", "right"]


@pytest.mark.parametrize(
    "inputs",
    [PAIRS, ["--input", "spec.txt"], ["--input", "int(3..3), int(1..4)\n"], ["--generator", "gen"]],
)
def test_the_replay_line_tells_whether_a_fix_worked(inputs):
    write("spec.txt", "\ufeffint(1..5), int(1..4)\r\n")
    script("gen", GENERATOR)
    (failure,) = counterexamples(report("stress off brute", inputs, code=1))
    assert "FAIL wrong-answer" in shell(failure["replay"], code=1).stdout
    script("off", SUM)
    shell(failure["replay"])


def test_the_first_difference_is_marked_inside_a_long_token_and_the_whole_is_kept():
    script("brute", "printf '%09000d\\n' 0")
    script("off", "echo puzzled >&2; printf '%05000d7%03999d\\n' 0 0")
    lines = run("stress off brute", PAIRS, code=1).stdout.splitlines()
    got = lines.index("got (off)")
    assert lines[got + 1][lines[got + 2].index("^")] == "7" and max(map(len, lines)) < 400
    assert lines[lines.index("standard error") + 1] == "  puzzled"
    kept = [Path(line.split(": ")[1]).read_text() for line in lines if line.startswith("in full")]
    assert "0" * 5000 + "7" + "0" * 3999 + "\n" in kept


def test_a_pass_says_what_it_covered():
    first, second = run("stress right brute", PAIRS).stdout.splitlines()
    assert first.startswith("PASS right: every legal input (20 cases, seed 1, ")
    assert second.startswith("Every answer was checked. Slowest case: ")


def test_with_nothing_to_check_answers_against_there_is_no_pass():
    said = run("stress off", PAIRS).stdout
    assert "only crashes and limits were checked" in said and "PASS" not in said
    run("stress", script("crash", "exit 1"), PAIRS, code=1)


def test_inputs_with_no_answer_file_are_not_laid_to_a_slow_reference():
    for name, text in {"1.in": "1 2", "1.ans": "3", "2.in": "3 1"}.items():
        write(f"samples/{name}", text)
    said = run("stress off --tests samples").stdout
    assert "Only the limits were checked on 1 input" in said and "too slow" not in said


def test_with_no_inputs_each_way_to_give_them_is_shown():
    said = run("stress off brute", code=2).stderr
    assert all(f"stress off brute --{way} " in said for way in ("input", "generator", "tests"))


def test_a_program_is_not_its_own_reference():
    assert "both the program and its reference" in refusal("stress off ./off", PAIRS)
    assert "copy is a copy of off" in refusal("stress off", script("copy", OFF), PAIRS)


def test_whoever_answers_in_the_wrong_place_is_the_one_named():
    script("filed", f"exec >sum.out; {SUM}")
    for job, code, said in [
        ("right filed", 4, "the reference filed printed nothing, but wrote the file 'sum.out'"),
        ("filed brute --files - sum.out", 4, "the reference brute made no file 'sum.out'"),
        ("right filed --files - sum.out", 1, "The program made no file 'sum.out'"),
    ]:
        assert said in run("stress", job, PAIRS, code=code).stdout


def test_a_brute_force_that_crashes_is_named_with_its_input():
    script("brute", "read a b; [ $a$b = 41 ] && exit 9; echo $((a + b))")
    (fault,) = report("stress right brute", PAIRS, code=4)["faults"]
    assert "the reference brute exited with code 9" in fault and "'4 1'" in fault


def test_a_checker_stands_in_for_a_brute_force():
    script("check", 'read a b <$1; [ "$(cat $2)" = $((a + b)) ]')
    report("stress right --checker check", PAIRS)
    report("stress off --checker check", PAIRS, code=1)


def test_keys_are_options():
    script("near", "read a b; echo $((a + b)).001")
    report("stress near brute --tolerance 0.01", PAIRS)
    report("stress near brute --tolerance 1e-6", PAIRS, code=1)
    report("stress right brute --steps first-token --limit 9", PAIRS)


def test_programs_may_read_and_write_named_files():
    for name, body in (("right", SUM), ("off", OFF), ("brute", f"true; {SUM}")):
        script(name, f"exec <sum.in >sum.out; {body}")
    report("stress right brute --files sum.in sum.out", PAIRS)
    (failure,) = counterexamples(report("stress off brute --files sum.in sum.out", PAIRS, code=1))
    shell(failure["replay"], code=1)


def test_a_generator_that_draws_its_own_seed_has_its_failing_input_kept():
    script("gen", "echo 3 $(od -An -N3 -tu4 /dev/urandom)")
    parsed = report("stress off brute --generator gen", code=1)
    (failure,) = counterexamples(parsed)
    assert "--seed does not replay" in parsed["text"] and not failure["replay_by_index"]
    assert failure["shrunk_input"].strip() in shell(failure["replay"], code=1).stdout


def test_a_generator_that_is_seeded_by_the_second_gives_no_pass():
    # Its clock ticks once in twelve runs.
    ticks = Path("ticks").absolute()
    script("gen", f"echo >>{ticks}; echo 1 $(($(wc -l <{ticks}) / 12))")
    assert "not srand(time(0))" in run("stress right brute --generator gen", code=4).stderr
    script("gen", "echo 1 $(($1 % 11 == 0))")
    run("stress right brute --generator gen --samples 9")


@pytest.mark.parametrize("files, place", [("", "&1"), ("--files - out", "out")])
def test_the_output_limit_can_be_raised(files, place):
    for name, end in (("right", "1"), ("brute", "1"), ("off", "2")):
        script(name, f"exec >{place}; head -c 17000000 /dev/zero | tr '\\0' 7; echo {end} # {name}")
    job = [files, "--time-limit 9s --samples 1 --input int(1..1)"]
    assert "output limit" in run("stress right", *job, code=1).stdout
    run("stress right brute", *job, "--output-limit 20M")
    run("stress off brute", *job, "--output-limit 20M", code=1)


def test_a_pass_in_too_little_time_for_all_small_inputs_says_how_far_it_came():
    script("right", f"sleep 0.05; {SUM}")
    job = ["stress right brute --input ints(2,1..10^9)", ample(2), "--threads 4"]
    parsed = report(*job)
    (small,) = (row for row in parsed["results"] if row["domain"] == "small")
    size = small["covered_max"]
    assert size**2 <= small["cases"] < (size + 1) ** 2 < small["small_max"] ** 2
    assert f"every input up to size {size}, and " in parsed["text"]


def test_save_writes_a_folder_that_gives_the_same_result():
    stressed = report("stress right brute --save sum", PAIRS)
    for name in ("right", "brute"):
        os.remove(name)
    assert column(report("sweep sum"), "digest") == column(stressed, "digest")


def test_the_edge_cases_run_unless_a_failure_comes_before_their_turn():
    wide = ["--input", "n = int(1..2e5); ints(n, 1..1e9)"]
    passed = report("stress", script("one", "echo 1"), script("jury", "echo '1'"), wide, ample(2))
    assert dict(column(passed, "domain", "cases"))["edges"] > 0
    job = ["stress", script("two", "echo 2"), "jury", wide]
    assert "edges" not in column(report(*job, code=1), "domain")
    assert "edges" in column(report(*job, "--checkpoint saved", code=1), "domain")


@pytest.mark.skipif(os.uname().machine != "x86_64", reason="only x86-64 is rewound")
def test_a_program_is_rewound_whether_or_not_gold_can_link_it():
    source = """#include <stdio.h>
    int main() { int a, b; scanf("%d %d", &a, &b); printf("%d", a + b); }"""
    job = "brute --input ints(2,1..999) --domain uniform --samples 101"
    script("bin/ld.gold", f"touch {Path.cwd()}/asked; exit 1")
    for name, path in (("a.c", ""), ("b.c", f"{Path.cwd()}/bin:")):
        environment = {**os.environ, "PATH": path + os.environ["PATH"]}
        (row,) = report("stress", write(name, source), job, env=environment)["results"]
        assert row["warm_cases"] > 50 and Path("asked").exists() == bool(path)
