import re
import signal
import subprocess

from harness import ROOT, SANITIZED, STEPCHECK, counterexamples, load, report, run, shell


def test_it_finds_a_new_legal_input_that_breaks_floor():
    # It runs until it has one, so that a slow machine cannot fail the test.
    job = "hunt squid --solver floor --seed 12345 --time 10m --json found.json".split()
    with subprocess.Popen(
        [STEPCHECK, *job], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
    ) as hunt:
        records = (re.search(r"([\d,]+) pours", line)[1] for line in hunt.stderr)
        next(pours for pours in records if int(pours.replace(",", "")) > 1000)
        hunt.send_signal(signal.SIGINT)
        assert hunt.wait() == 1
    found = load("found.json")
    [row] = found["results"]
    run("validate squid --strict", stdin=row["worst_input"])
    assert row["worst_input"].strip() not in (ROOT / "properties/squid/hard.txt").read_text()
    assert f"{row['max_steps']} pours; the limit is 1000" in shell(row["worst_replay"], 1).stdout
    assert "too-many-steps" in shell(counterexamples(found)[0]["replay"], code=1).stdout


def test_finding_nothing_is_called_that_and_no_proof():
    found = report("hunt squid --solver nearest --time", "5s" if SANITIZED else "2s")
    [row] = found["results"]
    assert not row["exhaustive"] and 0 < row["max_steps"] <= 495
    assert "NOTHING FOUND" in found["text"] and "no proof" in found["text"]
    assert f"PASS: {row['max_steps']} pours" in shell(row["worst_replay"]).stdout


def test_a_budget_too_short_to_try_anything_is_unfinished():
    for problem in ("squid", "pacman"):
        assert report("hunt", problem, "--time 1e-9s", code=3)["results"][0]["cases"] == 0


def test_a_small_domain_is_swept():
    [row] = report("hunt pacman --solver snake")["results"]
    assert (row["exhaustive"], row["max_steps"], row["worst_input"]) == (True, 117, "9 9\n")
