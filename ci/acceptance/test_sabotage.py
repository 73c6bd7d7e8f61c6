"""Solvers, canaries and properties that are broken on purpose, to see that the harness notices."""

import pytest
from harness import BUILD, EXTENDED, counterexamples, report, run, shell


@pytest.fixture
def let_solvers_crash(monkeypatch):
    """They crash, or exit with memory in use, on purpose."""
    monkeypatch.setenv("ASAN_OPTIONS", "handle_segv=0:detect_leaks=0")


def test_a_surviving_canary_is_the_harnesss_fault():
    swept = report("sweep rigged --domain hard", code=4, program=EXTENDED)
    assert "the canary rigged crashes was not caught" in swept["text"]


def test_vector_and_scalar_plans_that_differ_are_the_harnesss_fault():
    swept = report(
        "sweep rigged --solver two-faced --domain uniform --samples 2e4", code=4, program=EXTENDED
    )
    assert "disagree" in shell(swept["faults"][0].split(": ", 1)[1], code=4).stdout


@pytest.mark.usefixtures("let_solvers_crash")
@pytest.mark.parametrize(
    "solver, kind, why",
    [
        ("crashes", "runtime-error", "died of SIGSEGV"),
        ("crashes-on-vectors", "runtime-error", "died of SIGSEGV"),
        ("recurses", "runtime-error", "died of SIGSEGV"),
        ("exits", "runtime-error", "exited with code 0"),
        ("exits-at-once", "runtime-error", "exited with code 0"),
        ("hangs", "time-limit", "hung"),
    ],
)
def test_a_solver_that_crashes_or_hangs_still_gives_its_replay_line(solver, kind, why):
    swept = report(
        f"sweep rigged --solver {solver} --domain small --small-max 40 --threads 1",
        "--time-limit 2s --html report.html",
        code=1,
        program=EXTENDED,
    )
    [example] = counterexamples(swept)
    assert (example["kind"], example["index"], example["input"]) == (kind, 4691, "7 20 30\n")
    assert why in shell(example["replay"], code=1).stdout


@pytest.mark.usefixtures("let_solvers_crash")
def test_a_crash_in_the_block_that_every_shard_tries_is_counted_once():
    job = "sweep rigged --solver crashes --domain uniform --samples 2e6"
    run(job, "--shard 1/2 --json 1.json", code=1, program=EXTENDED)
    second = run(job, "--shard 2/2 --json 2.json", code=3, program=EXTENDED).stdout
    assert "runtime-error at index 0, which shard 1 counts" in second
    [row] = report("merge 1.json 2.json", code=1)["results"]
    assert (row["cases"], row["failures"]) == (1, 1)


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
