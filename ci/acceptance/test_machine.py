"""Exit 1 means that the solver is wrong. The machine's trouble is 2, 3 or 4, with its cause."""

import json
import os
import resource
import shutil
import signal
import time
from pathlib import Path

import programs
import pytest
from harness import (
    EXTENDED,
    STEPCHECK,
    counterexamples,
    kinds,
    load,
    refusal,
    report,
    run,
    script,
    start,
    unsanitized,
    wait_until,
    write,
)

FEW = "--domain small --small-max 2"


def limited(kind, most):
    return {"preexec_fn": lambda: resource.setrlimit(kind, (most, most))}


def with_variables(**variables):
    kept = {name: value for name, value in os.environ.items() if not name.startswith("OMP_")}
    return {"env": {**kept, **variables}}


def family_of(process):
    """It and its descendants, each after its own."""
    lists = Path(f"/proc/{process}/task").glob("*/children")
    children = [int(child) for path in lists for child in path.read_text().split()]
    return [member for child in children for member in family_of(child)] + [process]


@pytest.mark.parametrize("habit", ["", "signal(SIGTERM, _exit);", "signal(SIGTERM, abort);"])
@pytest.mark.parametrize("step", [1, -1], ids=["programs-first", "harness-first"])
def test_sigterm_to_every_process_is_unfinished_and_resumes_as_an_unbroken_run(habit, step):
    here = Path.cwd()
    stall = (
        f'if (w[2] > 3 && !access("{here}/stall", F_OK)) creat("{here}/stalled", 0600), pause();'
    )
    source = programs.squid(first=habit, before=stall)
    job = f"judge squid {source} --domain small --small-max 6 --time-limit 99s"
    write("stall", "")
    judge = start(job, "--threads 1 --checkpoint saved --json r.json")
    wait_until(Path("stalled").exists)
    for process in family_of(judge.pid)[::step]:
        try:
            os.kill(process, signal.SIGTERM)
        except ProcessLookupError:
            pass
        time.sleep(0.002)
    assert judge.wait() == 3 and counterexamples(load("r.json")) == []
    os.remove("stall")
    resumed = report(job, "--checkpoint saved")
    assert resumed["results"][0]["digest"] == report(job)["results"][0]["digest"]


def test_a_kill_from_outside_is_no_verdict_but_a_programs_own_signal_is():
    once = f'if (w[2] > 1 && open("{Path.cwd()}/hit", O_CREAT | O_EXCL, 0600) >= 0) raise(SIGKILL);'
    killed = report("judge squid --threads 1", FEW, programs.squid(before=once), code=4)
    assert "died of SIGKILL" in killed["faults"][0] and killed["results"][0]["cases"] == 1
    own = report("judge squid", FEW, programs.squid(before="raise(SIGTERM);"), code=1)
    assert "died of SIGTERM" in counterexamples(own)[0]["message"]


def test_a_sweep_whose_workers_are_killed_still_reports():
    swept = report("sweep rigged --solver is-killed --domain small", code=4, program=EXTENDED)
    assert "died of SIGKILL" in swept["faults"][0] and counterexamples(swept) == []


def test_a_large_initialised_array_compiles():
    source = programs.squid(first="static volatile int dp[20000000] = {1}; if (!dp[0]) abort();")
    report("judge squid --time-limit 20s", FEW, source)


@unsanitized
@pytest.mark.parametrize("child, code", [("", 0), ("memset((char *)p, 2, 40 << 20);", 1)])
def test_pages_that_processes_share_count_once(child, code):
    hold = (
        "volatile char *p = malloc(40 << 20); for (int i = 0; i < 40 << 20; i += 999) p[i] = 1;"
        f"for (int i = 0; i < 3; i++) if (!fork()) {{ {child} "
        'asm("" ::"r"(p) : "memory"); pause(); }'
        "sleep(2);"
    )
    job = "judge squid --domain small --small-max 1 --memory-limit 100M --time-limit 20s"
    judged = report(job, programs.squid(before=hold), code=code)
    assert kinds(judged) == ["memory-limit"] * code


@pytest.mark.parametrize(
    "compiler, cause",
    [
        (
            "echo 'fatal error: error writing to x.s: No space left on device' >&2; exit 1",
            "No space",
        ),
        ("echo 'cannot execute cc1: vfork: Resource temporarily unavailable'; exit 1", "vfork"),
        ("echo 'fatal error: Killed signal terminated program cc1' >&2; exit 1", "Killed"),
        ("echo 'cannot find crt1.o' >&2; exit 1", "cannot build even an empty program"),
        ("echo 'internal compiler error: Segmentation fault'; exit 4", "internal compiler"),
        ("kill -SEGV $$", "died of SIGSEGV"),
    ],
)
def test_a_compilers_trouble_is_no_compile_error(compiler, cause):
    script("bin/gcc", compiler)
    path = with_variables(PATH=f"bin:{os.environ['PATH']}")
    judged = report("judge squid", programs.squid(), code=4, **path)
    assert cause in judged["faults"][0] and counterexamples(judged) == []


@pytest.mark.parametrize("refused, code", [("-static", 0), ("-o", 4)])
def test_a_linkers_trouble_is_no_compile_error(refused, code):
    check = f'case " $* " in *" {refused} "*) echo "ld: cannot find -lc" >&2; exit 1; esac'
    script("bin/ld", f'{check}; exec {shutil.which("ld")} "$@"')
    path = with_variables(PATH=f"{Path.cwd()}/bin:{os.environ['PATH']}")
    judged = report("judge squid", FEW, programs.squid(), code=code, **path)
    assert len(judged["faults"]) == bool(code) and counterexamples(judged) == []


def test_a_source_that_only_speaks_of_trouble_is_still_a_compile_error():
    source = write("bad.c", 'int main() { return nonsense + *"No space left on device"; }')
    assert counterexamples(report("judge squid", source, code=1))[0]["kind"] == "compile-error"


@unsanitized
@pytest.mark.parametrize("most", range(4, 16))
def test_too_few_descriptors_fail_no_program(most):
    limit = limited(resource.RLIMIT_NOFILE, most)
    judge = start("judge squid --threads 1", FEW, programs.squid(), **limit)
    assert judge.wait() in (0, 2, 4)


@unsanitized
@pytest.mark.parametrize(
    "kind, most, habit, cause",
    [
        (resource.RLIMIT_FSIZE, 200_000, "", "gcc"),
        (resource.RLIMIT_STACK, 8 << 20, "deep(800000);", "ulimit -s"),
        (resource.RLIMIT_CPU, 2, "for (;;);", "ulimit -t"),
        (resource.RLIMIT_AS, 400 << 20, "*(volatile char *)malloc(500 << 20) = 1;", "ulimit -v"),
        (resource.RLIMIT_DATA, 400 << 20, "*(volatile char *)malloc(500 << 20) = 1;", "ulimit -d"),
    ],
)
def test_a_low_limit_of_the_system_fails_no_program(kind, most, habit, cause):
    source = programs.squid(before=habit)
    judged = report(
        "judge squid --time-limit 9s --threads 1", FEW, source, code=4, **limited(kind, most)
    )
    assert cause in judged["faults"][0]


@unsanitized
def test_a_stack_too_small_for_any_solver_fails_none():
    swept = report("sweep squid --threads 2", code=4, **with_variables(OMP_STACKSIZE="32K"))
    assert "OMP_STACKSIZE" in swept["faults"][0]


@unsanitized
def test_threads_that_cannot_be_started_are_an_error_with_a_report():
    # Their stacks do not fit, which stops OpenMP as a limit on processes would, for root too.
    swept = run(
        "sweep pacman --threads 1000 --json r.json",
        code=4,
        **limited(resource.RLIMIT_AS, 200 << 20),
    )
    assert "threads" in load("r.json")["faults"][0] and "ERROR" in swept.stdout


def test_a_runtime_that_lacks_threads_fails_no_program():
    source = write("mine.py", 'raise RuntimeError("can\'t start new thread")')
    assert "start new thread" in report("judge squid", source, code=4)["faults"][0]


@pytest.mark.parametrize(
    "command, cause",
    [
        ("cat nosuch.js", "cannot read nosuch.js"),
        ("cat -jar nosuch.jar", "cannot read nosuch.jar"),
        ("python3 -m nosuch", "No module named nosuch"),
        ("python3 a", "No such file"),
        ("bash nosuch", "nosuch: No such file"),
    ],
)
def test_a_command_whose_script_is_missing_is_refused(command, cause):
    assert cause in refusal("judge pacman --", command)


@pytest.mark.parametrize("fault", ["open('squid.in')", "[open('/dev/null') for _ in range(10**7)]"])
def test_a_program_that_misses_a_file_or_leaks_descriptors_has_failed(fault):
    report("judge squid", FEW, "-- python3", write("mine.py", fault), "squid", code=1)


@pytest.mark.parametrize("command", ["timeout 50 run.sh", "nice run.sh", "bin/run.sh a.exe -Dx.js"])
def test_a_word_that_only_looks_like_a_missing_script_stays_a_word(command):
    script("bin/run.sh", f"exec {STEPCHECK} solve squid")
    path = with_variables(PATH=f"{Path.cwd()}/bin:{os.environ['PATH']}")
    report("judge squid", FEW, "--", command, **path)


def test_the_thread_count_is_the_true_one():
    assert "OMP_NUM_THREADS" in refusal("sweep bishop", **with_variables(OMP_NUM_THREADS="100000"))
    for variables, options, count in [
        ({"OMP_THREAD_LIMIT": "1"}, "--threads 8", 1),
        ({"OMP_DYNAMIC": "true", "OMP_MAX_ACTIVE_LEVELS": "0"}, "--threads 8", 8),
        ({"SLURM_CPUS_PER_TASK": "1"}, "", 1),
        ({"SLURM_CPUS_PER_TASK": "1", "OMP_NUM_THREADS": "3,2"}, "", 3),
    ]:
        assert report("sweep bishop", options, **with_variables(**variables))["threads"] == count


def test_programs_get_all_cores_though_openmp_is_told_to_pin():
    cores = f"import os\nassert os.sched_getaffinity(0) == {os.sched_getaffinity(0)}\n"
    source = write("mine.py", cores + programs.SQUID_PYTHON)
    report("judge squid", FEW, source, **with_variables(OMP_PROC_BIND="true"))


def test_merge_refuses_a_report_that_is_made_to_hurt():
    write("keys.json", json.dumps({f"key {number}": number for number in range(200_000)}))
    assert "is too large: it has more than 200 keys" in refusal("merge keys.json")
    assert "longer than 64 MiB" in refusal("merge /dev/zero")
    swept = json.loads(run("sweep pacman --json -").stdout)
    swept["results"] = [{**swept["results"][0], "heat": [], "histogram": [[10**6, 100]]}] * 100
    assert "is inconsistent" in refusal("merge", write("rows.json", json.dumps(swept)))


def test_an_export_that_fails_leaves_nothing_to_block_the_next():
    full = run("export squid new/tests", code=4, **limited(resource.RLIMIT_FSIZE, 1_600))
    assert "cannot write new/tests/" in full.stderr and os.listdir() == []
    run("export squid new/tests")
