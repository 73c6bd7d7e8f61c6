"""Warm starts are faster, and never change what a cold run would say."""

import os
import platform
import signal
import sys
from collections import Counter
from pathlib import Path

import programs
import pytest
from folder_parts import folder
from harness import column, kinds, needs, report, results, script, start
from harness import unsanitized, wait_until, write

CASES = 24
# The first four measure a cold start, and three more are run cold as well.
WARM = CASES - 4 - 3
# A shard, since a domain of up to 100 cases runs cold.
SAMPLES = f"--domain uniform --threads 1 --samples {5 * CASES} --shard 1/5"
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
        ("open('scratch', 'x').close()", ""),
        (
            "import threading\n" + HELD_BACK,
            "threading.Timer(0.01, lambda: sys.stdout.write(out.getvalue())).start()",
        ),
        (
            "import heapq, os; assert not hasattr(heapq, 'seen') and 'SEEN' not in os.environ",
            "heapq.seen = os.environ['SEEN'] = '1'",
        ),
    ],
    ids="descriptor-0 os-exit atexit own-stdout own-file late-thread changes-modules".split(),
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
        ("assert False", "runtime-error"),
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
    assert kinds(parsed) == [kind]


def test_a_program_that_fails_now_and_then_is_not_saved_by_the_cold_rerun():
    row = judged(python("import counter; assert counter.count() not in (12, 60)"), code=1)
    assert "fails only now and then" in row["text"] and "in 1 of 47 cold runs" in row["text"]


@pytest.mark.parametrize(
    "before, why",
    [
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
    # Two cases have run both ways, and the one that made the edit does not count.
    assert "changed in mid-run" in row["text"] and row["cases"] == 12 - 2 - 1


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
    [solver] = report("sweep squid --solver nearest", SAMPLES)["results"]
    assert row["warm_cases"] == WARM and row["digest"] == solver["digest"]


rewinds = pytest.mark.skipif(platform.machine() != "x86_64", reason="only x86-64 is rewound")


@rewinds
def test_c_is_rewound_with_the_digest_of_a_cold_run_but_never_under_sanitizers():
    options = ("", "--cold", "--sanitize", "--compile-flags=-fsanitize=undefined")
    rows = [judged(programs.squid(), option) for option in options]
    assert [row["warm_cases"] for row in rows] == [WARM, 0, 0, 0]
    assert len({row["digest"] for row in rows}) == 1


FAULTS = {
    "*(volatile int *)0 = 1;": "runtime-error",
    "raise(SIGKILL);": "runtime-error",
    "for (;;) {}": "time-limit",
    'for (;;) puts("1 2");': "output-limit",
    'puts("0"), exit(0);': "goal-not-reached",
}


# A program's peak memory starts from the harness's. Under the sanitizers that is so much that a
# SIGKILL is taken for the kernel's.
@rewinds
@pytest.mark.parametrize(
    "fault", [pytest.param(one, marks=[unsanitized] * ("SIGKILL" in one)) for one in FAULTS]
)
def test_a_fault_in_mid_batch_gives_the_rows_of_a_cold_run(fault):
    program = programs.squid(before=f"if (w[0] == 2 && w[1] == 3 && w[2] == 7) {{ {fault} }}")
    options = "judge squid --domain small --small-max 9 --time-limit 0.2s --output-limit 1M"
    warm, cold = (report(options, more, program, code=1) for more in ("--threads 2", "--cold"))
    assert kinds(warm) == [FAULTS[fault]] and warm["results"][0]["warm_cases"] > 100
    for key in ("cases", "failures", "digest"):
        assert column(warm, key) == column(cold, key)
    assert warm["results"][0]["counterexamples"][0]["input"] == "2 3 7\n"


@rewinds
def test_a_program_that_kills_its_runner_in_mid_batch_loses_no_case_before_it():
    fault = "if (w[0] == 2 && w[1] == 3 && w[2] == 7) kill(getppid(), SIGKILL);"
    program = programs.squid(before=fault)
    warm, cold = (report("judge squid", SMALL, how, program, code=4) for how in ("", "--cold"))
    assert results(warm) == results(cold) and warm["results"][0]["warm_cases"] > 50
    assert "the process that watches the program was killed" in warm["text"]


# Each notes its cold starts. A rewound program has no vDSO.
C_TOOL = """#include <stdio.h>
#include <stdlib.h>
#include <sys/auxv.h>
int main(int count, char** words) {
  int a, b;
  if (getauxval(AT_SYSINFO_EHDR)) fputs("ROLE\\n", fopen("LOG", "a"));
  BODY;
}"""
C_TOOLS = {
    "generator": 'printf("%d 7\\n", atoi(words[1]) % 99999)',
    "validator": 'return scanf("%d %d", &a, &b) != 2',
    "reference": 'printf("%d\\n", scanf("%d %d", &a, &b) == 2 ? a + b : 0)',
    "checker": 'return fscanf(fopen(words[2], "r"), "%d", &a) != 1 ||'
    ' fscanf(fopen(words[3], "r"), "%d", &b) != 1 || a != b',
}
PYTHON_TOOL = """import sys
if b"parent.py" not in open("/proc/self/cmdline", "rb").read():
    with open("LOG", "a") as log: print("ROLE", file=log)
BODY"""
PYTHON_TOOLS = {
    "generator": "print(int(sys.argv[1]) % 99999, 7)",
    "validator": "a, b = input().split()",
    "reference": "print(sum(map(int, input().split())))",
    "checker": "sys.exit(int(open(sys.argv[2]).read() != open(sys.argv[3]).read()))",
}


def tools(ending, template, bodies):
    """The arguments that judge a copy of the reference in a folder of these."""
    template = template.replace("LOG", str(Path("runs").absolute()))
    for role, body in {**bodies, "mine": bodies["reference"]}.items():
        write(f"sum/{role}.{ending}", template.replace("ROLE", role).replace("BODY", body))
    write("sum/stepcheck.toml", "".join(f'{role} = "{role}.{ending}"\n' for role in bodies))
    return f"judge sum sum/mine.{ending} --threads 1"


@pytest.mark.parametrize(
    "language",
    [pytest.param(("c", C_TOOL, C_TOOLS), marks=rewinds), ("py", PYTHON_TOOL, PYTHON_TOOLS)],
    ids=["c", "python"],
)
def test_every_tool_of_a_folder_starts_warm(language):
    report(tools(*language), "--samples 101")
    starts = Counter(logged())
    assert len(starts) == 5 and max(starts.values()) < 30


@rewinds
def test_cold_starts_every_tool_cold_and_gives_the_same_rows():
    judge = tools("c", C_TOOL, C_TOOLS)
    cold = report(judge, "--samples 101 --cold")
    assert min(Counter(logged()).values()) >= 101
    assert results(report(judge, "--samples 101")) == results(cold)


@rewinds
def test_a_tool_that_cannot_be_rewound_is_named():
    forks = {"checker": "int fork(void); if (!fork()) exit(0); " + C_TOOLS["checker"]}
    text = report(tools("c", C_TOOL, {**C_TOOLS, **forks}), "--samples 101")["text"]
    assert "the checker sum/checker.c went on without warm starts" in text


def test_solutions_share_an_inputs_making_validation_answer_and_check():
    note = f"echo $(basename $0) >>{Path('runs').absolute()}; "
    add = "read a b; echo $((a + b))"
    bodies = {
        "generator": "echo $1 7",
        "validator": "true",
        "reference": add,
        "checker": '[ "$(cat $2)" = "$(cat $3)" ]',
    }
    folder("", right=None, **{role: note + body for role, body in bodies.items()})
    solutions = [script(name, f"{add} # {name}") for name in "abc"]

    def starts():
        write("runs", "")
        report("judge sum --samples 9", solutions)
        return Counter(logged())

    # The generator and the checker are also tried out before the run.
    shared = starts()
    assert shared["validator"] == shared["reference"] == 9 and max(shared.values()) < 2 * 9
    script("c", f"{add}; echo")
    assert starts() == shared + Counter(checker=9)
