import json
import os
import pty
import subprocess

import pytest
from harness import (
    BUILD,
    EXTENDED,
    STEPCHECK,
    counterexamples,
    refusal,
    report,
    results,
    run,
    shell,
)

QUICK = "--samples 2e4 --small-max 40"

# Every compiler, vector width and later release must give these, for the same revision.
GOLDEN = {
    ("pacman", "cycle", "all"): (100, 99, "f5f501dbf5e34cb0"),
    ("pacman", "snake", "all"): (100, 117, "c9c92966a81b056e"),
    ("pacman", "dfs", "all"): (100, 198, "cdc613e7ddfc248f"),
    ("bishop", "shortest", "all"): (32, 17, "422efe090d69c88d"),
    ("bishop", "diagonals", "all"): (32, 27, "5bfbfc9caae2d2e9"),
    ("bishop", "dfs", "all"): (32, 62, "af792998f16e4d44"),
    ("squid", "nearest", "small"): (22100, 20, "8cfc6dcd4c6afdda"),
    ("squid", "nearest", "corners"): (816, 247, "2920fb929c4bd192"),
    ("squid", "nearest", "edges"): (341376, 299, "ad16bfb3fbc44a12"),
    ("squid", "nearest", "uniform"): (100000, 331, "f407f03fee2d02d9"),
    ("squid", "nearest", "log"): (100000, 276, "77f3df0fa9ee1340"),
    ("squid", "shortest", "hard"): (8, 30, "a4da2a1ed2cec897"),
    ("squid", "shortest", "uniform"): (8, 27, "32ccec09010ab9a4"),
    ("squid", "shortest", "log"): (8, 23, "473446dcadb2dc94"),
}


def test_a_sweep_gives_the_golden_digests_and_catches_every_canary():
    swept = report("sweep --samples 1e5 --small-max 50")
    rows = {(row["problem"], row["solver"], row["domain"]): row for row in swept["results"]}
    for key, golden in GOLDEN.items():
        assert (rows[key]["cases"], rows[key]["max_steps"], rows[key]["digest"]) == golden, key
    for (problem, solver, domain), row in rows.items():
        partial = domain in ("uniform", "log") or (problem, solver) == ("squid", "shortest")
        assert row["exhaustive"] != partial
    assert rows["squid", "shortest", "uniform"]["proven_shortest"] == 8
    assert "prefix only" in swept["text"] and swept["seed"] == "1"
    assert swept["vector"]["cases_compared"] > 0
    assert all(canary["caught"] for canary in swept["canaries"])
    for problem in ("pacman", "bishop", "squid"):
        assert sum(canary["problem"] == problem for canary in swept["canaries"]) >= 4


def test_results_depend_on_the_seed_but_not_on_threads_or_vectors():
    job = f"sweep squid --solver nearest --solver overflow {QUICK} --domain uniform --domain log"
    plain = results(report(job, "--threads 1", code=1))
    assert results(report(job, "--threads 5", code=1)) == plain
    scalar = report(job, "--scalar", code=1)
    assert scalar["vector"]["target"] == ""
    assert json.dumps(results(scalar)).replace(" --scalar", "") == json.dumps(plain)
    assert results(report(job, "--seed 2", code=1))[0]["digest"] != plain[0]["digest"]


def canaries():
    for line in run("list").stdout.splitlines():
        if line and not line.startswith(" "):
            problem = line.split(":")[0]
        elif line.startswith("  canary"):
            yield problem, *line.split()[1:3]


@pytest.mark.parametrize("problem, solver, kind", canaries())
def test_a_named_canary_fails_and_its_lines_replay_the_failure(problem, solver, kind):
    domain = "hard" if problem == "squid" else "all"
    swept = report(f"sweep {problem} --solver {solver} --domain {domain}", code=1)
    example = next(each for each in counterexamples(swept) if each["kind"] == kind)
    assert swept["canaries"] == [] and example["replay"] in swept["text"]
    assert f"FAIL {kind}: {example['shrunk_message']}" in shell(example["replay"], 1).stdout
    assert f"FAIL {kind}: {example['message']}" in shell(example["replay_by_index"], 1).stdout


def test_floor_is_caught_by_the_hard_cases_and_not_by_sampling():
    row = report("sweep squid --solver floor --domain hard", code=1)["results"][0]
    assert row["max_steps"] >= 1128
    assert row["counterexamples"][0]["message"] == "1001 pours; the limit is 1000"
    assert report(f"sweep squid --solver floor --domain uniform {QUICK}")["results"][0]["cases"]


def test_a_solver_that_fails_nearly_everything_is_not_run_on_a_huge_domain():
    row = report("sweep squid --solver throws --domain uniform --samples 1e12", code=1)["results"][
        0
    ]
    assert (row["ending"], row["cases"], row["exhaustive"]) == ("stopped-early", 4096, False)


def test_replay_shows_the_moves_up_to_the_bad_one_and_the_board():
    shown = run("replay bishop --solver corner-only", ["--input", r"1\n1 5\n"], code=1).stdout
    assert "move 1: (1, 5) to (2, 2)" in shown and "move 2" not in shown
    assert "2   X   ?" in shown and "share no diagonal" in shown
    far = run(
        "replay squid --solver nearest --domain uniform --index 123456789012",
        "--seed 18446744073709551615",
    ).stdout
    assert "340063437 522772936 958387871" in far and "PASS" in far


def test_batch_files_keep_their_seeds():
    shown = run("replay bishop --solver dfs --domain batch --index 3").stdout
    assert shown.startswith("bishop dfs on the input 31  8 2  1 1  5 3  2 2  3 5  6 2  4 4  1 7")


def test_solve_answers_in_the_judges_format():
    assert run("solve squid", stdin="1 2 3\n").stdout == "2\n3 1\n2 1\n"
    assert run("solve squid --solver shortest", stdin="4 28 33").stdout.startswith("3\n")
    walk = run("solve pacman", stdin="3 4\n").stdout.splitlines()
    assert walk[0] == "3 4" and len(set(walk)) == len(walk) == 100
    assert run("solve bishop", stdin="32\n" + "4 4\n" * 32).stdout.count("\n") == 32 * 18


@pytest.mark.parametrize(
    "arguments, stdin, cause",
    [
        ("", "", "no command; the valid ones are sweep, judge"),
        ("swep", "", "unknown command 'swep'"),
        ("sweep octopus", "", "the valid ones are pacman, bishop, squid"),
        ("sweep [pacman,squid]", "", "unknown problem '[pacman,squid]'"),
        ("sweep squid --solver dfs", "", "the valid ones are nearest, shortest, floor"),
        ("sweep --domain tiny", "", "the valid ones are all, batch, hard"),
        ("sweep --solver cycle --domain hard", "", "matches no case"),
        ("sweep --domain batch", "", "matches no case"),
        ("sweep --sample 5", "", "unknown option '--sample'; sweep takes --solver"),
        ("sweep --seed", "", "--seed"),
        ("sweep --seed -1", "", "not '-1'"),
        ("sweep --seed 0x10", "", "not '0x10'"),
        ("sweep --seed 18446744073709551616", "", "--seed takes a whole number"),
        ("sweep --seed 1 --seed 2", "", "given twice"),
        ("sweep --samples 0", "", "--samples takes"),
        ("sweep --samples 1.5", "", "--samples takes"),
        ("sweep --samples 1e30", "", "--samples takes"),
        ("sweep --small-max 0", "", "--small-max takes"),
        ("sweep --threads 0", "", "--threads takes"),
        ("sweep --time nan", "", "--time takes"),
        ("sweep --time 5d", "", "--time takes"),
        ("sweep --shard 0/2", "", "--shard takes"),
        ("sweep --shard 3/2", "", "--shard takes"),
        ("sweep --json - --html -", "", "standard output is named twice"),
        ("sweep --json nowhere/report.json", "", "cannot write nowhere/report.json"),
        ("sweep --json .", "", "it is a folder"),
        ("sweep --checkpoint nowhere/saved", "", "cannot write nowhere/saved"),
        ("sweep --checkpoint same --json ./same", "", "named twice"),
        ("solve bishop", "1\n1 2\n", "line 2: (1, 2) is a white square"),
        ("solve bishop", "33\n", "from 1 to 32, found 33"),
        ("solve squid", "3 2 1\n", "not sorted"),
        ("solve squid", "1 2 1000000001\n", "expected Z from 1 to 1000000000"),
        ("solve squid", "0 1 2\n", "expected X from 1"),
        ("solve pacman", "", "empty"),
        ("solve pacman", "1 2 3", "expected the end of the text, found '3'"),
        ("replay squid --input 1", "", "expected Y"),
        ("replay squid --solver nearest", "", "name the case"),
        ("replay pacman --domain all --index 5", "", "name one solver"),
        ("replay pacman --solver dfs --domain all --index 100", "", "last index is 99"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(arguments, stdin, cause):
    assert cause in refusal(arguments, stdin=stdin)
    assert os.listdir() == []


@pytest.mark.parametrize("text, count", [("010", 10), ("1_000", 1000), ("2.5e3", 2500)])
def test_counts_are_decimal(text, count):
    swept = report(f"sweep --solver nearest --domain log --samples {text} squid --seed {text}")
    assert (swept["results"][0]["cases"], swept["seed"]) == (count, str(count))


def on_a_terminal(**environment):
    ours, theirs = pty.openpty()
    job = "sweep squid --solver nearest --domain uniform --time 0.6s".split()
    with subprocess.Popen(
        [STEPCHECK, *job], stdout=theirs, stderr=theirs, env={"TERM": "xterm", **environment}
    ):
        os.close(theirs)
        shown = b""
        while b"PASS" not in shown:
            shown += os.read(ours, 4096)
    os.close(ours)
    return shown


def test_a_terminal_gets_a_bar_and_colour_and_a_log_plain_lines():
    shown = on_a_terminal()
    assert b"\r\x1b[K[" in shown and b"/s, " in shown and b" left" in shown
    assert b"\x1b[1;32m" in shown and b"\x1b[1;" not in on_a_terminal(NO_COLOR="1")
    log = run("sweep squid --solver nearest --domain uniform --time 2s")
    assert " left\n" in log.stderr and not set("\x1b\r") & set(log.stdout + log.stderr)


def test_help_has_examples_and_threads_follow_openmp():
    assert run("--version").stdout.startswith("stepcheck 0.")
    for command in ("", "sweep", "judge", "replay", "check"):
        assert f"Examples:\n  stepcheck {command}" in run(command, "--help").stdout
    assert report("sweep bishop", env={"OMP_NUM_THREADS": "3"})["threads"] == 3


def test_a_surviving_canary_is_the_harnesss_fault():
    swept = report("sweep rigged --domain hard", code=4, program=EXTENDED)
    assert "the canary rigged crashes was not caught" in swept["text"]


def test_vector_and_scalar_plans_that_differ_are_the_harnesss_fault():
    swept = report(
        f"sweep rigged --solver two-faced --domain uniform {QUICK}", code=4, program=EXTENDED
    )
    assert "disagree" in shell(swept["faults"][0].split(": ", 1)[1], code=4).stdout


@pytest.mark.parametrize(
    "solver, kind, why",
    [
        ("crashes", "runtime-error", "died of SIGSEGV"),
        ("crashes-on-vectors", "runtime-error", "died of SIGSEGV"),
        ("recurses", "runtime-error", "died of SIGSEGV"),
        ("exits", "runtime-error", "exited with code 0"),
        ("hangs", "time-limit", "hung"),
    ],
)
def test_a_solver_that_crashes_or_hangs_still_gives_its_replay_line(solver, kind, why, monkeypatch):
    # These solvers crash, or exit with memory in use, on purpose.
    monkeypatch.setenv("ASAN_OPTIONS", "handle_segv=0:detect_leaks=0")
    swept = report(
        f"sweep rigged --solver {solver} --domain small --small-max 40 --threads 1",
        "--time-limit 2s --html report.html",
        code=1,
        program=EXTENDED,
    )
    [example] = counterexamples(swept)
    assert (example["kind"], example["index"], example["input"]) == (kind, 4691, "7 20 30\n")
    assert why in shell(example["replay"], code=1).stdout


def test_a_hang_is_no_pass_even_when_the_time_is_up_first():
    report(
        "sweep rigged --solver hangs --domain log --time 0.5s --time-limit 1s",
        code=1,
        program=EXTENDED,
    )


def test_a_failing_property_prints_one_line_that_reruns_just_it():
    failed = run(
        "--gtest_also_run_disabled_tests --gtest_filter=Property.*:Printable.*",
        code=1,
        program=str(BUILD / "stepcheck-tests"),
        env={"RC_PARAMS": "seed=77 max_success=300"},
    ).stdout
    again = shell(failed.split("Rerun: ")[1].splitlines()[0], code=1).stdout
    assert "Running 1 test " in again
    assert again.split("Falsifiable")[1].split("Rerun")[0] in failed
