"""Time budgets, checkpoints, shards and merge."""

import json
import os
import random
import resource
import signal
import time
from pathlib import Path

import pytest
from harness import (
    SANITIZED,
    ample,
    load,
    refusal,
    report,
    results,
    run,
    start,
    start_in_the_background,
    wait_until,
    write,
)

TIMED_JOB = "sweep squid --solver nearest --domain hard --domain uniform --domain log"


def saved_cases(path="saved"):
    if not Path(path).exists():
        return 0
    return sum(row["cases"] for row in json.loads(Path(path).read_text())["progress"]["results"])


def test_sampling_fills_the_time_and_ending_so_is_a_pass():
    hard, uniform, log = report(TIMED_JOB, "--threads 1", ample(2))["results"]
    assert hard["exhaustive"] and uniform["ending"] == log["ending"] == "time-share"
    again = report(f"sweep squid --solver nearest --domain log --samples {log['cases']}")
    assert again["results"][0]["digest"] == log["digest"]


def test_running_out_of_time_before_the_cases_asked_for_is_unfinished():
    report(TIMED_JOB, "--time 0.3s --samples 1e15", code=3)
    report(TIMED_JOB, "--time 1e-9s", code=3)
    failing = "sweep squid --solver floor --domain hard --domain log --samples 1e15"
    assert not report(failing, ample(1), code=1)["finished"]


def test_after_kill_9_at_any_moment_the_run_ends_as_an_unbroken_one():
    samples = "1e6" if SANITIZED else "4e6"
    job = f"sweep squid --solver nearest --domain hard --domain uniform --samples {samples}"
    moments = random.Random(1)
    for lives in range(6):
        before = saved_cases()
        sweep = start(job, f"--scalar --seed random --checkpoint saved --threads {1 + lives % 3}")
        if lives == 3:
            wait_until(lambda: saved_cases() > before or sweep.poll() is not None)
        time.sleep(moments.choice([0.01, 0.3]) * moments.random())
        sweep.kill()
        sweep.wait()
    assert saved_cases() > 0
    resumed = report(job, "--seed random --checkpoint saved")
    assert results(resumed) == results(report(job, "--seed", resumed["seed"]))
    assert os.listdir() == ["saved"]


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_saves_and_reports_what_ran(ending):
    sweep = start_in_the_background(
        TIMED_JOB, "--time 1h --checkpoint saved --json partial.json --threads 1"
    )
    wait_until(saved_cases)
    assert "saved is in use by another run" in refusal(TIMED_JOB, "--time 1h --checkpoint saved")
    sweep.send_signal(ending)
    assert sweep.wait() == 3
    assert sum(row["cases"] for row in load("partial.json")["results"]) == saved_cases() > 0


def test_a_checkpoint_that_is_damaged_or_of_another_job_is_refused_and_left():
    job = "sweep squid --solver nearest --checkpoint saved --domain small --domain log"
    sizes = "--samples 100 --small-max 5"
    run(job, sizes)
    good = Path("saved").read_bytes()
    for content, options, reason in [
        (good, sizes + " --seed 2", "its seed is 1, not 2"),
        (good, sizes + " --domain hard", "its selection"),
        (good, "--samples 101 --small-max 5", "is 100 cases, not 101"),
        (good, "--samples 100 --small-max 6", "is 35 cases, not 56"),
        (good, sizes + " --shard 1/2", "its job has 1 shard, not 2"),
        (good[:-1], sizes, "damaged"),
        (good[: len(good) // 2], sizes, "damaged"),
        (b"", sizes, "damaged"),
        (b"my notes", sizes, "no checkpoint"),
        (good.replace(b'"cases": 100', b'"cases": 101'), sizes, "checksum"),
        (good.replace(b'{"format": 1', b'{"format": 2'), sizes, "newer format 2"),
    ]:
        write("saved", content)
        assert reason in refusal(job, options)
        assert Path("saved").read_bytes() == content and os.listdir() == ["saved"]
    os.remove("saved")
    run(job, sizes, "--shard 1/2")
    assert "it is of shard 1, not 2" in refusal(job, sizes, "--shard 2/2")


def test_a_disk_that_fills_keeps_the_last_checkpoint_prints_the_results_and_exits_4():
    job = TIMED_JOB + " --samples 1e5 --checkpoint saved"
    run(job, "--time 1e-9s", code=3)
    good = Path("saved").read_bytes()
    limit = len(good) + 100
    done = run(
        job, code=4, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit))
    )
    assert "100,000" in done.stdout and "cannot write saved" in done.stdout
    assert saved_cases() == 0 and os.listdir() == ["saved"]
    run(job)


def test_a_report_that_cannot_be_written_later_outranks_a_failure_in_the_others():
    run("sweep pacman --solver off-grid --json report.json --html /dev/full", code=4)
    assert "No space left" in load("report.json")["faults"][0]


def test_merge_names_a_missing_repeated_foreign_or_broken_shard():
    job = "sweep bishop --shard"
    for part in (1, 2, 3):
        run(f"{job} {part}/3 --json {part}.json")
    assert len(report("merge 1.json 2.json 3.json")["canaries"]) >= 4
    assert "Missing: shard 2/3" in report("merge 1.json 3.json", code=3)["text"]
    assert "Missing: shard 3/3" in report("merge 1.json", code=3)["text"]
    assert "shard 1/3 is repeated" in refusal("merge 1.json 2.json 3.json 1.json")
    assert "has two uses" in refusal("merge 1.json 2.json --json 1.json")
    run(f"{job} 2/3 --seed 9 --json other.json")
    assert "other.json does not match 1.json" in refusal("merge 1.json other.json 3.json")
    text = Path("2.json").read_text()
    for content, reason in [
        (text[:500], "is truncated"),
        (text.replace('"cases": 11', '"cases": 12'), "is inconsistent"),
        (text.replace('"format": 1', '"format": 2'), "has the newer format 2"),
    ]:
        assert f"broken.json {reason}" in refusal("merge 1.json", write("broken.json", content))
    run("merge 1.json 3.json", write("windows.json", text.replace("\n", "\r\n").encode("utf-16")))


def test_timed_shards_merge_and_claim_only_what_ran():
    parts = [report(TIMED_JOB, f"--shard {part}/2 --threads 1", ample(part)) for part in (1, 2)]
    for part, parsed in enumerate(parts):
        write(f"{part}.json", json.dumps(parsed))
    hard, uniform, _ = report("merge 0.json 1.json")["results"]
    assert hard["exhaustive"] and not uniform["exhaustive"]
    assert uniform["ranges"] == [parsed["results"][1]["ranges"][0] for parsed in parts]
    assert uniform["cases"] == sum(each["cases"] for each in uniform["ranges"])


def test_a_shard_that_stops_for_failures_that_it_does_not_count_is_no_pass():
    job = "sweep squid --solver stops-short --domain uniform --samples 2e6 --shard 2/2"
    assert "shard 1 reports them" in report(job, code=3)["text"]
    assert "NOTHING TO DO" in report("sweep bishop --shard 50/64")["text"]
