"""Checkers' protocols, and folders whose own files are at fault."""

from pathlib import Path

import pytest
from folder_parts import ONLY_3, PAIRS, SUM, folder, timed_folder
from harness import ample, column, counterexamples, kinds, refusal, report, run, script, write

ONE = 'input = "int(1..1), int(2..2)"\ntime_limit = "0.2s"\n'
# It exits with 0.
THREAD_DIES = "python3 -c 'import threading; threading.Thread(target=lambda: 1 / 0).start()'"


@pytest.mark.parametrize(
    "protocol, checker, code, says",
    [
        ("testlib", '[ "$(cat $1 $2 $3)" = "$(printf "1 2\\n3")" ]', 0, ""),
        ("testlib", "echo 'wrong answer not so' >&2; exit 1", 1, "not so"),
        ("testlib", "exit 2", 1, "says no"),
        ("testlib", "echo 'points 0.5' >&2; exit 7", 1, "0.5"),
        ("testlib", "echo 'partially correct (0) no' >&2", 1, "partially correct"),
        ("testlib", "echo 'FAIL better than the jury' >&2; exit 3", 4, "better than the jury"),
        ("testlib", "python3 -c 'int(\"x\")'", 4, "ValueError"),
        ("testlib", "kill -SEGV $$", 4, "SIGSEGV"),
        ("kattis", '[ "$(cat $1 $2)" = "1 2" ] && exit 42', 0, ""),
        ("kattis", "echo not so > $3/judgemessage.txt; exit 43", 1, "not so"),
        ("kattis", "echo 0.5 > $3/score.txt; exit 42", 1, "0.5"),
        ("kattis", "echo 1.0 > $3/score.txt; exit 42", 0, ""),
        ("kattis", "exit 0", 4, "exited with code 0"),
        ("cms", '[ "$(cat $1 $2)" = "1 2" ] && echo 1.0', 0, ""),
        ("cms", "echo 0.5; echo half >&2", 1, "half"),
        ("cms", "echo yes", 4, "no number"),
        ("cms", "echo 1.0; exit 1", 4, "exited with code 1"),
    ],
)
def test_a_checker_is_heard_by_its_protocol(protocol, checker, code, says):
    settings = f'{ONE}protocol = "{protocol}"\nfull_score = 1'
    folder(settings, right=None, checker=ONLY_3[protocol] + checker)
    parsed = report("judge sum", script("mine", SUM), code=code)
    assert says in parsed["text"] and kinds(parsed) == ["wrong-answer"] * (code == 1)


def test_what_a_crashed_checker_left_is_not_held_against_the_next_program():
    checker = "case $(cat) in 3) exit 42;; 4) echo 5 >$3/score.txt; kill -SEGV $$;; esac; exit 43"
    folder(ONE + 'protocol = "kattis"', checker=checker)
    parsed = report("judge sum", script("odd", "echo 4"), "sum/right --threads 1", code=4)
    assert counterexamples(parsed) == [] and column(parsed, "cases") == [0, 1]


@pytest.mark.parametrize(
    "role, body, says",
    [
        ("checker", "sleep 60", "slept or waited for more than"),
        ("validator", "kill -SEGV $$", "died of SIGSEGV"),
        ("validator", "python3 -c 'undefined'", "NameError"),
        ("checker", THREAD_DIES, "lost a thread"),
        ("validator", THREAD_DIES, "lost a thread"),
        ("generator", "exit 1", "exited with code 1"),
        ("generator", "echo 1 2", "the same input for each of 30 seeds"),
        ("generator", "true", "nothing for each of 30 seeds"),
        (
            "checker",
            "seq -f 'call number %g' 99 >&2; echo '  ^^^' >&2; echo cause >&2; exit 9",
            "(call number 81 call",
        ),
    ],
)
def test_a_failing_program_of_the_folder_is_exit_4_and_blames_no_solution(role, body, says):
    done = run("sweep", folder(ONE, **{role: body}), code=4)
    assert (
        f"the {role} sum/{role}" in done.stdout + done.stderr and says in done.stdout + done.stderr
    )
    assert "FAIL" not in done.stdout


@pytest.mark.parametrize(
    "reference, solution",
    [("exit 1", SUM), ("echo 9", "echo 8"), ("echo 9", "sleep 9"), ("echo 9", "exit 1")],
)
def test_where_the_reference_fails_too_no_solution_is_blamed(reference, solution):
    folder(ONE + 'reference = "first"', first=reference, checker='[ "$(cat $2)" = 3 ]')
    parsed = report("judge sum", script("mine", solution), code=4)
    assert (
        "the input or the reference is suspect" in parsed["faults"][0]
        and "'1 2'" in parsed["faults"][0]
    )
    assert counterexamples(parsed) == []


def test_what_a_reference_printed_before_it_lost_a_thread_is_no_answer():
    folder(ONE + 'reference = "first"', first=THREAD_DIES)
    parsed = report("judge sum sum/right", code=4)
    assert "the reference sum/first lost a thread" in parsed["faults"][0]
    assert counterexamples(parsed) == []


def test_a_checker_that_chokes_on_what_a_crash_left_does_not_hide_the_crash():
    folder(ONE, checker="grep -qx half $2 && kill -SEGV $$; cmp -s $2 $3")
    assert kinds(report("judge sum", script("mine", "echo half; exit 1"), code=1)) == [
        "runtime-error"
    ]


@pytest.mark.parametrize("spec", ["ints(2, 1..10)", "ints(2, 1..10^9)"])
def test_a_validator_that_refuses_nearly_everything_is_never_a_pass(spec):
    folder(
        f'input = "{spec}"',
        validator="read a b; [ $a$b = 11 ] || { echo 'not a pair of ones' >&2; exit 1; }",
    )
    parsed = report(
        "sweep sum --samples 30 --small-max 2 --domain",
        "all" if "^" not in spec else "small --domain log",
        code=4,
    )
    assert (
        "too few for a pass" in parsed["faults"][0] and "not a pair of ones" in parsed["faults"][0]
    )


@pytest.mark.parametrize(
    "settings, place, says",
    [
        ('input = """\nn = int(1..5)\n  # é\nints(m, 1..5)\n"""', "4:6", "m"),
        ('input = "n = int(1..5)"\nsteps = "lines"\nlimit = "n +* 2"', "3:13", "expected"),
        ('input = "int(5..1)"', "1:", "no input"),
        ('input = "ints(10^7, 1..10^9)"', "1:", "16 MiB"),
        (PAIRS + 'time_limit = "soon"', "2:14", "such as 90s"),
        (PAIRS + 'chekcer = "x"', "2:1", "checker"),
    ],
)
def test_a_mistake_gets_its_line_and_a_caret(settings, place, says):
    first, line, caret = run("sweep", folder(settings), code=2).stderr.splitlines()
    assert f"sum/stepcheck.toml:{place}" in first and says in first
    assert line.strip() and caret.endswith("^")


def test_an_export_of_no_legal_input_gives_the_validators_message():
    assert (
        "never"
        in run("export", folder(PAIRS, validator="echo never; exit 1"), "set", code=4).stderr
    )


def test_a_validator_may_refuse_with_a_failed_assertion():
    refuses = r"echo v: v.c:9: main: Assertion \`a \> 1\' failed. >&2; kill -ABRT $$"
    folder(PAIRS, validator=f"read a b; [ $a != 1 ] || {{ {refuses}; }}")
    assert [row["cases"] for row in report("sweep sum")["results"]] == [16]


def test_an_output_that_goes_on_is_told_apart_and_strict_is_not_ignored_in_silence():
    text = report("judge", folder(ONE), script("more", "echo 3 4"), "--strict", code=1)["text"]
    assert "token 2 is 4" in text
    assert "--strict changes nothing" in text


def test_a_missing_testlib_is_named_with_where_to_put_it():
    write("sum/check.cpp", '#include "testlib.h"\nint main() {}')
    assert "needs testlib.h: put that file in sum" in refusal(
        "sweep", folder(PAIRS + 'checker = "check.cpp"')
    )


def test_a_manifest_saved_on_windows_is_the_same_job():
    job = ["sweep", folder('input = """\nint(1..3), int(1..3)\n"""'), "--checkpoint saved"]
    digest = report(*job)["results"][0]["digest"]
    path = Path("sum/stepcheck.toml")
    path.write_bytes(path.read_text().replace("\n", "\r\n").encode("utf-16"))
    assert report(*job)["results"][0]["digest"] == digest


def test_what_is_no_problem_folder_is_refused():
    Path("empty").mkdir()
    assert "stepcheck.toml" in refusal("sweep empty")
    assert "or a folder with a stepcheck.toml" in refusal("judge typo -- true")
    write("sum/big.in", "9 9\n")
    assert "sum/big.in: illegal" in refusal("sweep", folder(PAIRS + 'tests = "big.in"'))


def test_shards_of_too_few_legal_inputs_do_not_merge_into_a_pass():
    folder('input = "ints(2, 1..10^9)"', validator='[ "$(cat)" = "1 1" ]')
    for part in (1, 2):
        shard = f"--shard {part}/2 --json {part}.json"
        run("sweep sum --domain edges --domain uniform --samples 20", shard)
    assert "too few for a pass" in report("merge 1.json 2.json", code=4)["faults"][0]


@pytest.mark.parametrize("file", ["stepcheck.toml", "checker", "1.in"])
def test_a_report_is_not_written_over_a_file_of_the_folder(file):
    write("sum/1.in", "1 2")
    folder(ONE + 'tests = "1.in"', checker=ONLY_3["testlib"])
    before = Path("sum", file).read_text()
    assert file in refusal(f"sweep sum --json sum/{file}")
    assert Path("sum", file).read_text() == before


@pytest.mark.parametrize("most", ["10^9", "700"])
def test_a_hunt_with_no_steps_to_count_says_so_and_sweeps_for_its_time(most):
    parsed = report("hunt", timed_folder(f'input = "ints(2, 1..{most})"', nap=0.03), ample(1.5))
    assert column(parsed, "domain") == ["small", "capped", "edges", "uniform", "log", "hunt"]
    assert "needs `input` and `steps`" in parsed["text"]


@pytest.mark.parametrize("words", [292, 5_000])
def test_steps_are_read_whole_at_the_end_of_a_long_message(words):
    checker = ONLY_3["kattis"] + f"printf '%0{words}dx steps 1000' 0 > $3/judgemessage.txt; exit 42"
    folder(ONE + 'protocol = "kattis"\nsteps = "checker"\nlimit = 999', checker=checker)
    assert column(report("sweep sum", code=1), "max_steps", "failures") == [(1000, 1)]


def test_a_folder_of_tests_includes_its_subfolders():
    write("sum/data/1.in", "1 2")
    write("sum/data/group/2.in", "3 4")
    assert report("sweep", folder('tests = "data"'))["results"][0]["cases"] == 2
