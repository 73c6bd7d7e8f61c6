"""What the acceptance tests share."""

import json
import os
import re
import shutil
import subprocess
import time
from operator import itemgetter
from pathlib import Path

import jsonschema
import pytest

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
BUILD = Path(os.environ["STEPCHECK_BUILD"])
STEPCHECK = str(BUILD / "stepcheck")
# Built with the test problems `doubler` and `rigged`.
EXTENDED = str(BUILD / "stepcheck-extended")
SCHEMA = jsonschema.Draft7Validator(json.loads((ROOT / "docs/report.schema.json").read_text()))

SANITIZED = os.environ.get("STEPCHECK_SANITIZE") == "ON"
unsanitized = pytest.mark.skipif(SANITIZED, reason="it is about the release build")


def ample(seconds):
    """A --time in which every row must get its turn. The sanitizers make setting up far slower."""
    return f"--time {seconds * (5 if SANITIZED else 1)}s"


def needs(tool):
    missing = shutil.which(tool) is None and not os.environ.get("STEPCHECK_NO_SKIPS")
    return pytest.mark.skipif(missing, reason=f"{tool} is not installed")


def words_of(arguments):
    """A string is split at spaces; a list stands as it is."""
    groups = (each.split() if isinstance(each, str) else each for each in arguments)
    return [word for group in groups for word in group]


def run(*arguments, code=0, stdin=b"", program=STEPCHECK, timeout=600, **options):
    """`code` is the exit code that it must have, or a tuple of them."""
    data = stdin.encode() if isinstance(stdin, str) else stdin
    done = subprocess.run(
        [program, *words_of(arguments)], input=data, capture_output=True, timeout=timeout, **options
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    codes = code if isinstance(code, tuple) else (code,)
    assert done.returncode in codes, done.stderr[-3000:] + done.stdout[-2000:]
    # A sanitizer's exit code is 1, like a counterexample's.
    assert "Sanitizer" not in done.stderr and ": runtime error: " not in done.stderr, done.stderr
    return done


def start(*arguments, program=STEPCHECK, **options):
    return subprocess.Popen(
        [program, *words_of(arguments)],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        **options,
    )


def start_in_the_background(*arguments, program=STEPCHECK):
    """For a sweep that only has to last until a checkpoint, so that other tests get the cores."""
    return start("-n 12", [program], *arguments, program="nice")


def shell(line, code=0):
    return run(["-c", line], program="sh", code=code)


def load(path):
    parsed = json.loads(Path(path).read_text())
    SCHEMA.validate(parsed)
    return parsed


def report(*arguments, code=0, **options):
    """The JSON report of a command, checked against the schema, with the table under "text"."""
    command, *rest = words_of(arguments)
    done = run([command, "--json", "-", *rest], code=code, **options)
    parsed = json.loads(done.stdout)
    SCHEMA.validate(parsed)
    assert parsed["status"] == {0: "pass", 1: "fail", 3: "incomplete", 4: "error"}[done.returncode]
    return {**parsed, "text": done.stderr}


def refusal(*arguments, **options):
    """The one line of a command that is refused."""
    done = run(*arguments, code=2, **options)
    # On a busy machine any compiler is slow enough to be announced.
    said = re.sub("^stepcheck: compiling .*\n", "", done.stderr)
    assert done.stdout == "" and said.count("\n") == 1, done.stderr
    return said


def results(parsed):
    """The rows, without what may differ between runs of one job."""
    varying = {"seconds", "usage", "slowest_input", "warm_cases"}
    return [{key: row[key] for key in row.keys() - varying} for row in parsed["results"]]


def column(parsed, *keys, of="results"):
    """Each row's value for one key, or its tuple of values for several."""
    return list(map(itemgetter(*keys), parsed[of]))


def counterexamples(parsed):
    return [example for row in parsed["results"] for example in row["counterexamples"]]


def kinds(parsed):
    return [example["kind"] for example in counterexamples(parsed)]


def canaries():
    for line in run("list").stdout.splitlines():
        if line and not line.startswith(" "):
            problem = line.split(":")[0]
        elif line.startswith("  canary"):
            yield problem, *line.split()[1:3]


def write(name, content):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    return name


def script(path, body):
    os.chmod(write(path, f"#!/bin/sh\n{body}\n"), 0o755)
    return path


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)
