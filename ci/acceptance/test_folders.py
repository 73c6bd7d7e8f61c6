"""A problem folder under each command."""

import json
import os
import re
from pathlib import Path

import pytest
from folder_parts import PAIRS, SUM, built_in_folders, example, folder, in_c
from harness import (
    ample,
    column,
    counterexamples,
    refusal,
    report,
    results,
    run,
    script,
    shell,
    write,
)

QUICK = "--samples 20 --small-max 3"


def domains(parsed):
    return column(parsed, "domain", "cases")


def test_init_writes_an_example_whose_right_solutions_pass_and_whose_wrong_ones_are_caught():
    run("init pancakes")
    assert "exists" in refusal("init pancakes")
    parsed = report("sweep pancakes --domain small --domain log --samples 20 --small-max 4")
    assert domains(parsed) == [("small", 32), ("log", 20)] * len(parsed["programs"])
    assert len(parsed["canaries"]) == len(os.listdir("pancakes/wrong"))
    for canary in parsed["canaries"]:
        assert f"FAIL {canary['expected']}" in shell(canary["replay"], code=1).stdout
    assert "pancakes/wrong/stops_early.cpp" in run("list pancakes").stdout


def test_a_fault_that_needs_65_nodes_is_shown_on_a_tree_of_65():
    parsed = report("sweep", example("diameter"), QUICK)
    inputs = {Path(canary["solver"]).name: canary["input"] for canary in parsed["canaries"]}
    assert inputs["one_word.c"].split()[0] == "65" and len(inputs["one_word.c"].splitlines()) == 65


def test_a_search_breaks_a_limit_that_samples_do_not():
    job = ["judge", example("books"), "books/quicksort.c"]
    report(*job, "--domain uniform --samples 200")
    parsed = report(*job, "--domain hunt --seed 2", code=1)
    (failure,) = counterexamples(parsed)
    assert failure["kind"] == "too-many-steps" and parsed["results"][0]["filtered"] > 0
    assert "FAIL too-many-steps" in shell(failure["replay"], code=1).stdout


def test_climbing_gains_on_the_probes_and_is_the_same_on_any_number_of_threads():
    # Its steps are how near the two numbers are to a pair that no edge or sample is near.
    near = """#include <stdio.h>
    #include <stdlib.h>
    int main() {
      int a, b;
      scanf("%d %d", &a, &b);
      printf("%d", 200000 - abs(a - 61234) - abs(b - 23456));
    }"""
    write("sum/near.c", near)
    write("sum/jury.c", f"// The jury's.\n{near}")
    settings = 'input = "ints(2, 1..10^5)"\nsteps = "first-token"\nlimit = 200000'
    folder(settings + '\naccepted = "near.c"\nreference = "jury.c"', right=None)
    job = ["judge sum sum/near.c --domain hunt --samples 1200"]
    one, three = (report(*job, f"--threads {count}")["results"][0] for count in (1, 3))
    assert one["digest"] == three["digest"] and one["max_steps"] > 199_900
    assert "Worst found, " in run("hunt sum", ample(1)).stdout


@pytest.mark.parametrize(
    "problem, right, wrong, inputs",
    [
        ("pacman", "snake.c", "no_corner.c", "--domain all"),
        ("bishop", "search.c", "misses_a_corner.c", "--tests exported --domain tests"),
        ("squid", "halving.c", "greedy.c", "--tests exported --domain tests"),
    ],
)
def test_a_built_in_problem_as_a_folder_gives_the_same_verdicts_and_steps(
    problem, right, wrong, inputs
):
    place = f"{built_in_folders()}/{problem}"
    run("export", problem, "exported")
    # A run on a folder ends at its fifth failure, so both get one case at a time from there on.
    ours, theirs = (
        report("judge", rules, f"{place}/{right}", inputs)["results"][0]
        for rules in (problem, place)
    )
    assert ours["cases"] > 30 and (ours["histogram"], ours["complete"]) == (
        theirs["histogram"],
        theirs["complete"],
    )
    ours, theirs = (
        report("judge", rules, f"{place}/{wrong}", inputs, code=1)["results"][0]
        for rules in (problem, place)
    )
    first = [
        min(kind["first_index"] for kind in row["failure_kinds"].values()) for row in (ours, theirs)
    ]
    assert first[0] == first[1]


def test_few_inputs_all_run_and_a_pass_says_so():
    parsed = report("sweep", folder(PAIRS))
    assert domains(parsed) == [("all", 20)] and parsed["results"][0]["complete"]
    assert "cover every legal input" in parsed["text"]
    assert "NOTHING" not in run("hunt sum").stdout
    parsed = report("sweep", folder(PAIRS, generator="echo $1 1"), "--domain all")
    assert column(parsed, "exhaustive", "complete") == [(True, False)]


@pytest.mark.parametrize("spec", ["tree(3)", "graph(3, 2)"])
def test_all_graphs_are_not_every_input_since_edges_come_in_any_order(spec):
    folder(f'input = "{spec}"', right="read u v; echo $((u > v ? u - v : v - u))")
    parsed = report("sweep sum --samples 20")
    assert column(parsed, "domain") == ["all", "capped", "edges", "uniform", "log", "hunt"]
    assert not any(row["complete"] for row in parsed["results"])
    assert "every legal input" not in parsed["text"]
    report("judge sum", script("lower-first", "read u v; echo $((v - u))"), "--samples 20", code=1)


def test_a_wrong_solution_that_survives_is_exit_4_and_one_that_does_not_compile_is_no_catch():
    parsed = report("sweep", folder(PAIRS + 'wrong = "lucky"', lucky=SUM), code=4)
    assert "sum/lucky is listed as wrong, but passed 20 cases" in parsed["text"]
    write("sum/typo.py", "def")
    parsed = report("sweep", folder(PAIRS + 'wrong = "typo.py"'), code=4)
    assert column(parsed, "caught", "trouble", of="canaries") == [(False, "it does not compile")]


def test_a_wrong_solution_that_outlasts_the_default_samples_gets_more():
    folder("", name="probe", generator="echo $1 1")
    replayed = run("replay probe probe/right --domain generated --seed 2 --index 0").stdout
    rare = re.search(r"input\s+(\d+)", replayed)[1]
    script("probe/rare", f"read a b; echo $((a == {rare} ? 0 : a + b))")
    with open("probe/stepcheck.toml", "a") as manifest:
        manifest.write('wrong = "rare"')
    (canary,) = report("sweep probe --samples 2")["canaries"]
    assert canary["input"] == f"{rare} 1\n"


def test_solutions_share_each_validation_and_reference_answer():
    log = os.path.abspath("log")
    folder(
        PAIRS + 'reference = "slow"', validator=f"echo v >> {log}", slow=f"echo r >> {log}; {SUM}"
    )
    report("judge sum sum/right", script("other", SUM), script("third", SUM))
    assert sorted(Path("log").read_text().split()) == ["r"] * 20 + ["v"] * 20


def test_filtered_inputs_are_counted_apart():
    validator = 'read a b; [ $((a % 2)) = 0 ] || { echo "a is odd"; exit 43; }; exit 42'
    parsed = report("sweep", folder(PAIRS, validator=validator))
    assert column(parsed, "cases", "filtered", "exhaustive") == [(8, 12, True)]
    assert "a is odd" in parsed["text"]


def test_shrinking_stays_within_the_validator():
    folder('input = "ints(2, 1..1000)"', validator="read a b; [ $((a % 7)) = 0 ]")
    wrong = script("wrong", "read a b; echo $((a > 100 ? 0 : a + b))")
    (failure,) = counterexamples(report("judge sum", wrong, "--domain uniform", code=1))
    first, second = map(int, failure["shrunk_input"].split())
    assert first % 7 == 0 and 100 < first <= int(failure["input"].split()[0]) and second == 1
    assert f"is 0, and reference has {first + 1}" in failure["shrunk_message"]


def test_a_generator_gives_inputs_of_any_layout_and_they_replay():
    folder("", generator='printf "x  %s\\n\\ny\\n" $1', right="cat")
    assert domains(report("sweep sum --samples 9")) == [("generated", 9)]
    (failure,) = counterexamples(report("judge sum", script("wrong", "head -1"), code=1))
    script("wrong", f"cat > {os.path.abspath('seen')}")
    for line, text in (("replay", "shrunk_input"), ("replay_by_index", "input")):
        shell(failure[line], code=1)
        assert Path("seen").read_text() == failure[text]


def test_a_limit_holds_on_generated_inputs_of_which_the_spec_reads_only_the_start():
    settings = 'input = "n = int(1..9), int(1..1)"\nsteps = "first-token"\nlimit = "n"'
    generator = "echo $(($1 % 9 + 1)) many words"
    folder(settings, generator=generator, right="echo 5", checker="grep -qx 5 $2")
    parsed = report("sweep sum --domain generated --samples 9", code=1)
    (failure,) = counterexamples(parsed)
    assert failure["kind"] == "too-many-steps" and int(failure["input"].split()[0]) < 5


def test_a_hunt_of_huge_inputs_starts_from_each_pattern():
    # Its steps are 9 only on a string that alternates.
    settings = 'input = """\nstring(2 * 10^6, "ab")\n"""\nsteps = "first-token"\nlimit = 9'
    folder(settings, right="grep -q 'aa\\|bb' && echo 1 || echo 9")
    assert report("sweep sum --domain hunt --samples 20")["results"][0]["max_steps"] == 9


def test_a_large_input_is_an_excerpt_in_the_report_and_still_replays():
    folder('input = """\nn = int(1..200000)\nints(n, 1..10^9)\n"""', right="head -1")
    wrong = script("wrong", "read n; echo $((n < 5000 ? n : 0))")
    parsed = report("judge sum", wrong, "--domain uniform --samples 3 --save-failures kept", code=1)
    (failure,) = counterexamples(parsed)
    assert len(json.dumps(parsed)) < 20_000 and failure["shrunk_input"].startswith("5000\n")
    assert "--input-file stepcheck-inputs/" in failure["replay"]
    for line in (
        failure["replay"],
        failure["replay_by_index"],
        parsed["results"][0]["worst_replay"],
    ):
        assert len(shell(line, code=1).stdout) < 2_000
    assert len(next(Path("kept").glob("*.shrunk.in")).read_text().split()) == 5001


def test_check_validate_and_export_take_a_folder():
    folder(
        PAIRS + 'wrong = "wrong"\ntests = "*.in"',
        validator="read a b; [ $a != $b ]",
        wrong="read a b; echo $((a == 5 ? 0 : a + b))",
    )
    write("sum/sample.in", "2 3\r\n")
    run("check sum sum/sample.in", write("out", "5"))
    assert "wrong-answer" in run("check sum sum/sample.in", write("out", "6"), code=1).stderr
    assert [
        run("validate sum", stdin=text, code=code).returncode
        for text, code in [("1 2", 0), ("2 2", 1), ("6 1", 1)]
    ] == [0, 1, 1]
    run("export sum set")
    pairs = {
        path.read_text(): path.with_suffix(".ans").read_text() for path in Path("set").glob("*.in")
    }
    assert len(pairs) == 16 and pairs["5 1\n"] == "6\n"
    folder('input = "ints(2, 1..10^9)"\nwrong = "wrong.c"\nreference = "jury.c"', name="wide")
    in_c("wide/jury.c", 'printf("%ld", a + b)')
    in_c("wide/wrong.c", 'printf("%ld", a > 777 ? 0 : a + b)')
    run("export wide other")
    assert [path.read_text() for path in Path("other").glob("*counterexample.in")] == ["778 1\n"]


def test_the_worst_case_is_the_one_nearest_to_its_own_limit():
    folder(
        'input = "n = int(1..9)"\nsteps = "length"\nlimit = "n * n + 2"',
        right="read n; seq -s '' $n",
    )
    row = results(report("sweep sum"))[0]
    assert (row["max_steps"], row["worst_input"], row["worst_limit"]) == (9, "2\n", 6)
