"""Breaks each rule in mutations.py in a copy of the tree, and demands that a unit test fails.

It needs the packages that ci/test.sh installs. Arguments narrow it to files whose paths hold one
of them. With --check, it only sees that every break still applies to the code.
"""

import argparse
import re
import shutil
import subprocess
import sys
from pathlib import Path

from mutations import MUTATIONS

ROOT = Path(__file__).resolve().parent.parent
COPY = ROOT / "build/mutants"
TEST_SECONDS_MAX = 120


def mutated(source: str, code: str, replacement: str) -> str:
    pattern = r"\s+".join(map(re.escape, code.split(" ")))
    text, count = re.subn(pattern, lambda _: replacement, source)
    if count != 1:
        sys.exit(f"'{code}' must be in its file once, but is there {count} times")
    return text


def build(*arguments: str) -> None:
    done = subprocess.run(["cmake", *arguments], cwd=COPY, capture_output=True, text=True)
    if done.returncode != 0:
        sys.exit(done.stdout + done.stderr)


def failing_test() -> str | None:
    """Builds the copy, and names the first test that does not pass."""
    build("--build", "build/release", "--target", "stepcheck-tests")
    command = [
        "timeout",
        str(TEST_SECONDS_MAX),
        "build/release/stepcheck-tests",
        "--gtest_fail_fast",
        "--gtest_filter=-*squid_shortest:SquidShortest.*",
    ]
    done = subprocess.run(command, cwd=COPY, capture_output=True, text=True, errors="replace")
    if done.returncode == 0:
        return None
    started: list[str] = re.findall(r"^\[ RUN +\] (\S+)", done.stdout, re.MULTILINE)
    failed: list[str] = re.findall(r"^\[ +FAILED +\] ([\w/.]+)", done.stdout, re.MULTILINE)
    return failed[0] if failed else started[-1]


def prepare_copy() -> None:
    shutil.copytree(
        ROOT,
        COPY,
        ignore=shutil.ignore_patterns("build", ".git", "nightly"),
        copy_function=shutil.copy,
        dirs_exist_ok=True,
    )
    # xxHash forces inlining that GCC refuses under -Og.
    flags = "-DCMAKE_CXX_FLAGS_DEBUG=-Og -DXXH_NO_INLINE_HINTS"
    build("--preset", "release", "-DCMAKE_BUILD_TYPE=Debug", flags)
    if test := failing_test():
        sys.exit(f"{test} fails before anything is broken")


def count_survivors(name: str) -> int:
    source = (COPY / name).read_text()
    survivors = 0
    for code, replacement in MUTATIONS[name]:
        (COPY / name).write_text(mutated(source, code, replacement))
        test = failing_test()
        survivors += test is None
        print(f"{name}: '{code}' as '{replacement}': {test or 'SURVIVED'}", flush=True)
    (COPY / name).write_text(source)
    return survivors


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    parser.add_argument("parts", nargs="*", default=[""])
    options = parser.parse_args()
    names = [name for name in MUTATIONS if any(part in name for part in options.parts)]
    if not names:
        parser.error("no file matches; the files are " + ", ".join(MUTATIONS))
    for name in names:
        for code, replacement in MUTATIONS[name]:
            mutated((ROOT / name).read_text(), code, replacement)
    if options.check:
        return 0
    prepare_copy()
    survivors = sum(count_survivors(name) for name in names)
    print(f"{sum(len(MUTATIONS[name]) for name in names) - survivors} caught, {survivors} survived")
    return 1 if survivors else 0


if __name__ == "__main__":
    sys.exit(main())
