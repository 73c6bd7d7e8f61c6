"""Warm starts are faster, and never change what a cold run would say."""

import os
import signal
import sys
from pathlib import Path

import programs
import pytest
from harness import counterexamples, needs, report, start, unsanitized, wait_until, write

CASES = 24
# The first is in the slice, the next four measure a cold start, and three are run cold as well.
WARM = CASES - 1 - 4 - 3
SAMPLES = f"--domain uniform --threads 1 --samples {CASES}"
SMALL = "--domain small --small-max 8 --threads 1"


LEFT_OPEN = "import functools; print = functools.partial(print, file=open(1, 'w'))"


def python(before="", after=""):
    """The lines `before` run first. In them, `count()` numbers the runs, warm or cold."""
    write("counter.py", COUNTER.replace("LOG", repr(str(Path("runs").absolute()))))
    return ["--", sys.executable, write("mine.py", f"{before}\n{programs.SQUID_PYTHON}{after}\n")]


COUNTER = """\
import os
warm = b"parent.py" in open("/proc/self/cmdline", "rb").read()
def count(what="-"):
    with open(LOG, "a") as log:
        print(what, file=log)
    return len(open(LOG).readlines())
"""


def java(before="", after="", members=""):
    source = programs.SQUID_JAVA.replace("BEFORE", before).replace(
        "args)", "args) throws Exception"
    )
    source = source.replace('"\\n" + out);', '"\\n" + out);' + after)
    return [write("mine.java", source.replace("static long[] garbage;", members))]


def judged(program, options="", code=0):
    parsed = report("judge squid", SAMPLES, options, program, code=code)
    [row] = parsed["results"]
    return {"warm_cases": 0, **row, "text": parsed["text"]}


def logged():
    return Path("runs").read_text().splitlines()


def test_python_runs_warm_with_the_digest_of_a_cold_run():
    warm, cold = judged(python()), judged(python(), "--cold")
    assert (warm["warm_cases"], cold["warm_cases"]) == (WARM, 0)
    assert warm["digest"] == cold["digest"]


@needs("pypy3")
def test_pypy_runs_warm():
    python("import random, sys")
    assert judged(["--", "pypy3", "mine.py"])["warm_cases"] == WARM


def test_hard_cases_and_small_domains_run_cold():
    rows = report("judge squid --domain hard --domain small --small-max 4", python())["results"]
    assert [row.get("warm_cases", 0) for row in rows] == [0, 0]


HELD_BACK = (
    "import io, sys; out = io.StringIO(); print = lambda *a, p=print, **k: p(*a, **k, file=out)"
)


@pytest.mark.parametrize(
    "before, after",
    [
        ("input = open(0).readline", "exit()"),
        ("import os, sys", "sys.stdout.flush(); os._exit(0)"),
        (HELD_BACK, "import atexit; atexit.register(lambda: sys.stdout.write(out.getvalue()))"),
        ("import sys; sys.stdout = open(1, 'w')", ""),
        (
            "import threading\n" + HELD_BACK,
            "threading.Timer(0.01, lambda: sys.stdout.write(out.getvalue())).start()",
        ),
        (
            "import heapq, os; assert not hasattr(heapq, 'seen') and 'SEEN' not in os.environ",
            "heapq.seen = os.environ['SEEN'] = '1'",
        ),
    ],
    ids=["descriptor-0", "os-exit", "atexit", "own-stdout", "late-thread", "changes-modules"],
)
def test_python_runs_warm_despite_its_habits(before, after):
    assert judged(python(before, after))["warm_cases"] == WARM


def test_a_warm_script_finds_what_a_cold_one_finds():
    view = """import sys
view = (sorted(set(sys.modules) - {"atexit", "gc", "resource"}), sorted(globals()))
view += (__name__, __file__, sys.argv, sys.path, sys.flags)
import counter, os
counter.count((view, os.listdir(), os.listdir("/proc/self/fd"), os.getpgrp() == os.getpid()))"""
    assert judged([*python("import collections\n" + view), "word"])["warm_cases"] == WARM
    assert len(logged()) > CASES and len(set(logged())) == 1


def test_random_numbers_differ_in_each_case_and_hash_seeds_in_each_parent():
    log = (
        "import random, counter; counter.warm and counter.count(f'{random.random()} {hash(\"a\")}')"
    )
    report("judge squid --domain uniform --threads 1 --samples 220", python(log))
    numbers, hashes = zip(*map(str.split, logged()))
    assert len(set(numbers)) == len(numbers) > 200 and len(set(hashes)) == 3


@pytest.mark.parametrize(
    "fault, kind",
    [
        ("print('1 2')", "malformed-output"),
        ("raise SystemExit(3)", "runtime-error"),
        ("raise SystemExit(0.0)", "runtime-error"),
        ("import atexit; atexit.register(print, '1 2')", "malformed-output"),
        (
            "last = type('Last', (), {'__del__': lambda _, w=os.write: w(1, b'1 2')})()",
            "malformed-output",
        ),
        pytest.param("bytearray(b'1') * 2**26", "memory-limit", marks=unsanitized),
        ("time.sleep(9)", "time-limit"),
    ],
)
def test_a_fault_on_one_warm_case_is_found(fault, kind):
    before = "import os, time; line = input(); input = lambda: line"
    program = python(before, f"if line == '2 3 4': {fault}")
    limit = {"time-limit": "--time-limit 0.4s", "memory-limit": "--memory-limit 48M"}.get(kind, "")
    parsed = report("judge squid", limit, SMALL, program, code=1)
    assert parsed["results"][0]["warm_cases"] > 100
    assert [each["kind"] for each in counterexamples(parsed)] == [kind]


def test_a_program_that_fails_now_and_then_is_not_saved_by_the_cold_rerun():
    row = judged(python("import counter; assert counter.count() not in (12, 60)"), code=1)
    assert "fails only now and then" in row["text"] and "in 1 of 47 cold runs" in row["text"]


@pytest.mark.parametrize(
    "before, why",
    [
        ("open('scratch', 'x')", "it writes to its folder"),
        ("import os, time\nif not os.fork(): time.sleep(99)", "it leaves a process behind"),
        (LEFT_OPEN, "to be flushed as the interpreter shuts down"),
        ("import counter; assert not counter.warm", "with runtime-error"),
        ("import counter; counter.warm and print()", "it answers otherwise"),
        ("import bisect; assert bisect.mine", "hides the library's bisect"),
    ],
)
def test_python_that_does_not_suit_warm_starts_passes_cold_and_is_told_why(before, why):
    write("bisect.py", "mine = True")
    row = judged(python(before))
    assert row["warm_cases"] == 0 and why in row["text"]


def test_an_edit_between_two_warm_cases_stops_the_run():
    edit = "import counter\nif counter.count() == 12: open(__file__, 'a').write('#')"
    row = judged(python(edit), code=3)
    assert "changed in mid-run" in row["text"] and len(logged()) == 12


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_neither_a_warm_parent_nor_its_case_outlives_the_run(ending):
    stall = "if counter.warm: counter.count(f'{os.getpid()} {os.getppid()}'); time.sleep(99)"
    judge = start(
        "judge squid --time-limit 99s", SAMPLES, python("import counter, os, time\n" + stall)
    )
    wait_until(lambda: Path("runs").exists() and logged())
    judge.send_signal(ending)
    judge.wait()
    wait_until(lambda: not any(Path("/proc", pid).exists() for pid in logged()[0].split()))
    wait_until(lambda: os.listdir(os.environ["TMPDIR"]) == [])


@needs("javac")
def test_java_runs_warm_with_the_digest_of_the_built_in_solver_and_no_case_sees_another():
    program = java(
        members="static int runs;",
        before="""
        if (runs++ > 0 || java.util.Locale.getDefault() == java.util.Locale.KOREA) System.exit(1);
        java.util.Locale.setDefault(java.util.Locale.KOREA);
        java.io.ByteArrayOutputStream held = new java.io.ByteArrayOutputStream();
        System.setOut(new java.io.PrintStream(held));""",
        after="""
        in.close();
        new Thread(() -> {
          try (var file = new java.io.FileOutputStream(java.io.FileDescriptor.out)) {
            Thread.sleep(10);
            held.writeTo(file);
          } catch (Exception error) {}
        }).start();""",
    )
    row = judged(program)
    [solver] = report(f"sweep squid --solver nearest --domain uniform --samples {CASES}")["results"]
    assert row["warm_cases"] == WARM and row["digest"] == solver["digest"]


@needs("javac")
@pytest.mark.parametrize(
    "after, why",
    [
        ("System.exit(0);", "as System.exit does"),
        ("Runtime.getRuntime().addShutdownHook(new Thread());", "Runtime.addShutdownHook"),
        ("new java.util.Timer(true);", "a daemon thread"),
    ],
)
def test_java_that_does_not_suit_warm_starts_passes_cold_and_is_told_why(after, why):
    parsed = report("judge squid --domain uniform --threads 1 --samples 8", java(after=after))
    assert parsed["results"][0].get("warm_cases", 0) == 0 and why in parsed["text"]


@needs("javac")
def test_java_that_forgets_to_flush_on_one_warm_case_fails():
    lose = "System.setOut(new java.io.PrintStream(new java.io.BufferedOutputStream(System.out)));"
    program = java(before=f"if (w[0] == 1 && w[1] == 1 && w[2] == 4) {lose}")
    parsed = report("judge squid", SMALL, program, code=1)
    [example] = counterexamples(parsed)
    assert parsed["results"][0]["warm_cases"] > 100 and "printed nothing" in example["message"]
