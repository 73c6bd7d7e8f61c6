"""Lays out a planted fault as a user's files, and runs `stepcheck stress` on it.

A fault's "// input:" lines are its spec. One with a "// sample:" also has that test, and its
reference serves as a validator.
"""

import argparse
import json
import re
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
LIBRARY = "#include <bits/stdc++.h>\n"
STARTS = {"fast": LIBRARY + "#define FAULTY\n", "brute": LIBRARY, "gen": "#define GENERATOR\n"}


@dataclass
class Attempt:
    found: bool
    cases: int
    seconds: float
    domain: str = ""
    # Without building and shrinking.
    searching_seconds: float = 0


def new_parser(description: str, *builds: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    for build in builds:
        parser.add_argument(build, type=lambda path: str(Path(path).resolve()))
    parser.add_argument("faults", nargs="*", help="names of files here; by default, all")
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--time", type=float, default=5, help="seconds for each run of stress")
    parser.add_argument("--more", type=str.split, default=[], help="more options for stress")
    return parser


def chosen(options: argparse.Namespace) -> list[Path]:
    return [HERE / f"{name}.cpp" for name in options.faults] or sorted(HERE.glob("*.cpp"))


def lay_out(fault: Path, folder: Path) -> None:
    folder.mkdir()
    source = fault.read_text()
    (folder / "spec.txt").write_text("\n".join(re.findall("// input: (.*)", source)))
    if sample := re.findall("// sample: (.*)", source):
        (folder / "sample.in").write_text("\n".join(sample) + "\n")
    for name, start in STARTS.items():
        (folder / f"{name}.cpp").write_text(f'{start}#include "{fault}"\n')


def timed(command: list[str], folder: Path) -> tuple[subprocess.CompletedProcess[str], float]:
    start = time.monotonic()
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    return done, time.monotonic() - start


def stress(build: str, folder: Path, seed: int, options: argparse.Namespace, *more: str) -> Attempt:
    command = [build, "stress", "fast.cpp", "brute.cpp", "--input", "spec.txt"]
    command += ["--seed", str(seed), "--time", f"{options.time}s", "--json", "-"]
    if (folder / "sample.in").exists():
        command += ["--tests", "sample.in", "--validator", "brute.cpp"]
    done, seconds = timed([*command, *options.more, *more], folder)
    # stress exits with 4 if the validator refused nearly all inputs. That counts as a miss.
    is_starved = done.returncode == 4 and "too few for a pass" in done.stderr
    if done.returncode not in (0, 1) and not is_starved:
        raise SystemExit(f"{folder.name}: {done.stderr}")
    rows = json.loads(done.stdout)["results"]
    domain = next((row["domain"] for row in rows if row["failures"]), "")
    cases, searching = (sum(row[key] for row in rows) for key in ("cases", "seconds"))
    return Attempt(done.returncode == 1, cases, seconds, domain, searching)
