"""A verdict is about exactly the code and the cases that it names, and drops nothing in silence."""

import json
import os
import shutil
from pathlib import Path

import programs
import pytest
from harness import (
    EXTENDED,
    STEPCHECK,
    counterexamples,
    load,
    refusal,
    report,
    run,
    script,
    start_in_the_background,
    wait_until,
    write,
)

LOG = "judge squid --domain log --threads 1"
HIDDEN_IMPORT = "__import__('helper')"
FLOOR_PYTHON = programs.SQUID_PYTHON.replace(" + water[low] - 1", "")


def on_run(number, action):
    """C that acts on the program's run of that number, counted from 1."""
    count = f'open("{Path.cwd()}/runs", O_WRONLY | O_CREAT | O_APPEND, 0600)'
    return f'int n = {count}; write(n, ".", 1); if (lseek(n, 0, SEEK_CUR) == {number}) {action}'


def test_a_rare_hang_is_a_failure_that_is_flagged():
    source = programs.squid(first=on_run(7, "for (;;);"))
    judged = report(LOG, source, "--samples 20 --time-limit 0.3s", code=1)
    [example] = counterexamples(judged)
    assert (example["kind"], example["index"], example["reproducible"]) == ("time-limit", 6, False)
    assert judged["results"][0]["usage"]["slowest_seconds"] >= 0.3


def test_only_a_slow_first_start_is_forgiven_and_that_is_reported():
    source = programs.squid(first=on_run(1, "sleep(999);"))
    judged = report(LOG, source, "--samples 5 --time-limit 0.3s")
    assert judged["results"][0]["retries"] == 1 and "first start" in judged["text"]
    os.remove("runs")
    shown = run("replay squid --time-limit 0.3s", source, ["--input", "1 2 3"]).stdout
    assert "the first start ran out of time" in shown


def test_a_rare_failure_has_the_same_evidence_from_its_checkpoint():
    noise = r'{ printf("1\n9 9 \xff\n"); fputs("rare", stderr); return 0; }'
    job = f"{LOG} {programs.squid(first=on_run(3, noise))} --samples 20 --checkpoint saved"
    first, again = (report(job, "--save-failures", kept, code=1) for kept in ("one", "two"))
    assert counterexamples(again) == counterexamples(first)
    assert not counterexamples(first)[0]["reproducible"]
    for ending, content in (("out", b"1\n9 9 \xff\n"), ("err", b"rare")):
        assert [path.read_bytes() for path in Path().glob(f"*/*.{ending}")] == [content] * 2


def python_that(action, run_number=4):
    """A right program that does something to its own folder on one of its runs."""
    return (
        f"import os, shutil\nos.chdir({os.getcwd()!r})\nopen('runs', 'a').write('.')\n"
        f"if os.path.getsize('runs') == {run_number}:\n    {action}\n{programs.SQUID_PYTHON}"
    )


@pytest.mark.parametrize("who", ["mine.py", "-- python3 mine.py", "-- python3 -B -m mine"])
def test_a_program_that_is_saved_anew_in_mid_run_stops_the_run(who):
    write("other.py", programs.SQUID_PYTHON)
    write("mine.py", python_that("shutil.copy('other.py', 'mine.py')"))
    judged = report(LOG, "--checkpoint saved", who, code=3)
    assert judged["stopped_by"].endswith("mine.py changed in mid-run")
    assert judged["results"][0]["cases"] == 3
    assert "does not match this run" in refusal(LOG, "--checkpoint saved", who)


def test_a_program_that_disappears_leaves_a_report_of_what_ran():
    script("mine", 'read a b c\n[ $c -lt 3 ] || rm "$0"\nexit 7')
    judged = report("judge squid mine --domain small --small-max 5 --threads 1", code=1)
    assert "mine disappeared" in judged["stopped_by"] and not judged["finished"]
    [example] = counterexamples(judged)
    assert judged["results"][0]["cases"] == 4 and "exited with code 7" in example["message"]


def test_a_source_may_be_edited_once_it_is_compiled_and_a_command_may_write_to_its_data():
    report(LOG, "--samples 5", programs.squid(first=f'unlink("{Path.cwd()}/mine.c");'))
    script("mine", f'echo >>"$1"\nexec {STEPCHECK} solve squid')
    report(LOG, "--samples 5 -- ./mine", write("log.txt", ""))


@pytest.mark.parametrize(
    "other, code, said",
    [(FLOOR_PYTHON, 3, "gets another answer now"), ("print(0)", 1, "now fails with goal-not")],
    ids=["right-so-far", "wrong"],
)
def test_an_imported_module_that_changes_during_the_last_case_is_no_pass(other, code, said):
    write("other.py", other)
    write("helper.py", python_that("shutil.copy('other.py', 'helper.py')", 8))
    # Cold, the eighth run is the eighth case.
    judged = report(LOG, "--samples 8 --cold", write("mine.py", HIDDEN_IMPORT), code=code)
    assert said in judged["text"]


@pytest.mark.parametrize("edited", ["mine.py", "helper.py"])
@pytest.mark.parametrize("edit", ["print(0)", FLOOR_PYTHON], ids=["broken", "other"])
def test_a_checkpoint_does_not_pass_a_module_that_was_edited_since(edited, edit):
    write("mine.py", HIDDEN_IMPORT)
    write("helper.py", programs.SQUID_PYTHON)
    job = f"{LOG} --samples 4 --checkpoint saved -- python3 -B -m mine"
    report(job)
    saved = Path("saved").read_bytes()
    write(edited, edit)
    assert "the checkpoint saved does not match" in refusal(job)
    assert Path("saved").read_bytes() == saved


@pytest.mark.parametrize("statement", ["import os, lib.helper as h", "from lib import (helper)"])
def test_shards_that_imported_other_modules_do_not_merge(statement):
    write("own/mine.py", statement)
    write("own/lib/helper.py", "from . import deeper")
    for part, comment in ((1, ""), (2, "# edited")):
        write("own/lib/deeper.py", programs.SQUID_PYTHON + comment)
        run(LOG, f"own/mine.py --samples 2 --shard {part}/2 --json {part}.json")
    assert "have changed" in refusal("merge 1.json 2.json")


@pytest.mark.parametrize("cell", ["0 0", "7 3", "9 9"])
def test_a_checkpoint_that_claims_every_input_is_checked_on_all_of_them(cell):
    def hidden_program(wrong_on):
        answer = f'read at; [ "$at" != "{wrong_on}" ] && echo $at | {STEPCHECK} solve pacman'
        script("hidden", answer)

    job = ["judge pacman --checkpoint saved -- sh -c", [f"exec {Path.cwd()}/hidden"]]
    hidden_program("none")
    run(*job)
    hidden_program(cell)
    assert f"--input '{cell}'" in refusal(*job)


def test_a_right_program_that_is_seeded_from_the_clock_resumes():
    seeded = "srand(time(0) * 7919 + 1); nearest = time(0) % 2;"
    run(programs.squid(first=seeded), "-w -include time.h -o mine", program="gcc")
    for _ in range(2):
        report(LOG, "mine --samples 8 --checkpoint saved")


def test_a_report_names_every_build_that_ran_its_cases():
    shutil.copy(STEPCHECK, "other")
    with open("other", "ab") as other:
        other.write(b"another build")
    job = "sweep squid --solver nearest --domain log --time 1h --checkpoint saved --json r.json"
    job += " --threads 1"

    def cases_saved():
        saved = Path("saved")
        return saved.exists() and json.loads(saved.read_text())["progress"]["results"][0]["cases"]

    for count, program in enumerate((STEPCHECK, "./other"), 1):
        before = cases_saved()
        sweep = start_in_the_background(job, program=program)
        wait_until(lambda: cases_saved() > before)
        sweep.terminate()
        assert sweep.wait() == 3 and len(set(load("r.json")["builds"])) == count
    assert "different builds" in run("merge r.json", code=3).stdout
    first = report("sweep bishop --checkpoint done")["builds"]
    again = report("sweep bishop --checkpoint done", program="./other")
    assert again["builds"] == first and f"run by {first[0]}" in again["text"]


def test_a_finished_checkpoint_reports_the_time_really_spent():
    job = "sweep squid --solver nearest --domain log --checkpoint saved --time"
    first, again = report(job, "1s"), report(job, "8h")
    assert again["results"] == first["results"] and again["options"]["time_seconds"] == 1
    assert "none of --time was used" in again["text"]


@pytest.mark.parametrize(
    "selection, idle",
    [
        ("--solver cycle --solver floor --domain all", "solver floor"),
        ("pacman squid --domain all", "problem squid"),
        ("--solver cycle --domain all --domain hard", "domain hard"),
    ],
)
def test_a_name_that_would_run_no_case_is_refused(selection, idle):
    assert idle in refusal("sweep", selection)


@pytest.mark.parametrize(
    "job, code, complete",
    [
        ("sweep pacman", 0, True),
        ("sweep pacman --shard 1/2", 0, False),
        ("sweep bishop", 0, False),
        ("sweep squid --solver floor --domain corners", 0, False),
        (f"judge squid -- {STEPCHECK} solve squid --solver stops-short", 1, False),
    ],
)
def test_a_summary_claims_every_input_only_where_every_legal_input_ran(job, code, complete):
    ran = report(job, code=code)
    headline = ran["text"].splitlines()[-1]
    assert {row["complete"] for row in ran["results"]} == {complete}
    assert ("cover every legal input" in headline) == complete and "exhaustive" not in headline
    assert ran["results"][0]["exhaustive"] == ("--shard" not in job)
    assert ("stopped early" in headline) == (code == 1)


def test_a_domain_is_complete_once_it_has_grown_to_every_input():
    for size, complete in (("999999", False), ("1e6", True)):
        swept = report("sweep doubler --domain small --small-max", size, program=EXTENDED)
        assert swept["results"][0]["complete"] == complete


def test_one_source_with_an_assert_in_two_folders_is_one_job():
    for part in (1, 2):
        programs.squid(f"{part}/src/mine.c", first="\n#include <assert.h>\nassert(!count);")
        options = f"--compile-flags=-g --domain hard --shard {part}/2 --json r.json"
        run("judge squid src/mine.c", options, cwd=str(part))
    assert report("merge 1/r.json 2/r.json")["results"][0]["exhaustive"]


def test_only_a_runtimes_own_name_gets_its_sizes():
    def samples(name):
        judged = report("judge squid --domain log --", script(f"./{name}", "exit 1"), code=1)
        return judged["results"][0]["cases_asked"]

    assert samples("mine") == samples("java_port") > max(samples("python3.11"), samples("java"))
