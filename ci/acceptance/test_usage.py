"""Refusals, help, and what a terminal is shown."""

import os
import pty
import subprocess

import pytest
from harness import STEPCHECK, ample, refusal, report, run


@pytest.mark.parametrize(
    "arguments, stdin, cause",
    [
        ("", "", "no command; the valid ones are stress, sweep, judge"),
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
        ("sweep --json - --html -", "", "standard output has two uses"),
        ("sweep --json /dev/null/report.json", "", "cannot write /dev/null/report.json"),
        ("sweep --json .", "", "it is a folder"),
        ("sweep --checkpoint /dev/null/saved", "", "cannot write /dev/null/saved"),
        ("sweep --checkpoint same --json ./same", "", "has two uses"),
        ("solve bishop", "1\n1 2\n", "line 2: (1, 2) is a white square"),
        ("solve bishop", "33\n", "from 1 to 32, found 33"),
        ("solve squid", "3 2 1\n", "not sorted"),
        ("solve squid", "1 2 1000000001\n", "expected Z from 1 to 1000000000"),
        ("solve squid", "0 1 2\n", "expected X from 1"),
        ("solve pacman", "", "empty"),
        ("solve pacman", "1 2 3", "expected the end of the text, found '3'"),
        ("replay squid --solver nearest --input 1", "", "expected Y"),
        ("replay squid --solver nearest", "", "name the case"),
        ("replay pacman --domain all --index 5", "", "name one program"),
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
    job = f"sweep squid --solver nearest --domain uniform --threads 1 {ample(0.8)}".split()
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
    log = run("sweep squid --solver nearest --domain uniform --threads 1", ample(2))
    assert " left\n" in log.stderr and not set("\x1b\r") & set(log.stdout + log.stderr)


def test_help_has_examples_and_threads_follow_openmp():
    assert run("--version").stdout.startswith("stepcheck 0.")
    for command in ("", "sweep", "judge", "replay", "check"):
        assert f"Examples:\n  stepcheck {command}" in run(command, "--help").stdout
    assert report("sweep bishop", env={"OMP_NUM_THREADS": "3"})["threads"] == 3
