"""Finds each planted fault with `stepcheck stress`, and with a bash loop and a generator.

Each row has the medians, over seeds, of the cases and seconds to the first failure with the
programs built. Then come the seconds from the command to the failure, compiling included; for
`stress`, shrinking is included too. A miss counts as the whole time, so ">" marks a lower bound.
"""

import argparse
import os
import tempfile
import time
from pathlib import Path
from statistics import median

from planted import HERE, Attempt, chosen, lay_out, new_parser, stress, timed

ONE_CASE = ("--domain", "capped", "--samples", "1")
COMPILE = "for name in fast brute gen; do g++ -O2 -std=gnu++20 -o $name $name.cpp || exit; done"
LOOP = """for ((i = 1; ; ++i)); do
  echo $i; ./gen $(($1 * 1000000 + i)) >in; ./brute <in >ans
  (ulimit -t 1; exec ./fast <in >out) && cmp -s out ans || exit 0
done"""


def loop(folder: Path, seed: int, options: argparse.Namespace) -> Attempt:
    command = ["timeout", str(options.loop_time), "bash", "-c", LOOP, "loop", str(seed)]
    done, seconds = timed(command, folder)
    return Attempt(done.returncode == 0, len(done.stdout.split()), seconds)


def typical(attempts: list[Attempt]) -> Attempt:
    middle = sorted(attempts, key=lambda one: (not one.found, one.seconds))[len(attempts) // 2]
    cases = int(median(one.cases for one in attempts))
    return Attempt(middle.found, cases, middle.seconds, middle.domain)


def precompile(folder: Path, options: argparse.Namespace) -> None:
    """As on any machine where `stress` has run before."""
    lay_out(HERE / "all_negative.cpp", folder)
    first = stress(options.stepcheck, folder, 1, options)
    print(f"The very first run, with an empty cache: {first.seconds:.2f} s")
    end = time.monotonic() + 60
    while not list(folder.parent.glob("cache/**/*.gch")) and time.monotonic() < end:
        time.sleep(0.1)


def shown(attempt: Attempt, seconds: float) -> str:
    return f"{'' if attempt.found else '>'}{seconds:.2f}"


def edit(folder: Path) -> None:
    """So that neither program is in the cache."""
    for name in ("fast.cpp", "brute.cpp"):
        with (folder / name).open("a") as source:
            source.write("// An edit.\n")


def measure(folder: Path, options: argparse.Namespace) -> tuple[Attempt, Attempt, float, float]:
    """The loop's and stepcheck's typical attempts, and their seconds with compiling."""
    seeds = range(1, options.seeds + 1)
    wholes: list[Attempt] = []
    ours: list[Attempt] = []
    theirs: list[Attempt] = []
    compiling: list[float] = []
    for seed in seeds:
        edit(folder)
        wholes.append(stress(options.stepcheck, folder, seed, options))
        ours.append(stress(options.stepcheck, folder, seed, options))
        compiled, seconds = timed(["bash", "-c", COMPILE], folder)
        compiled.check_returncode()
        compiling.append(seconds)
        missed = [one for one in theirs if not one.found]
        theirs.append(missed[0] if 2 * len(missed) > len(seeds) else loop(folder, seed, options))
    their_whole = median(compiling) + typical(theirs).seconds
    return typical(theirs), typical(ours), their_whole, typical(wholes).seconds


def main() -> None:
    parser = new_parser(__doc__, "stepcheck")
    parser.add_argument("--loop-time", type=float, default=15, help="seconds for each loop")
    options = parser.parse_args()

    rows, starts = [], []
    line = "{:20}{:>8}{:>8}{:>8}{:>8}  {:8}{:>8}{:>8}{:>8}".format
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["XDG_CACHE_HOME"] = f"{scratch}/cache"
        precompile(Path(scratch, "first"), options)
        print(f"{'':20}{'bash loop':>16}{'stress':>16}{'':10}{'with compiling':>16}")
        print(line("fault", "cases", "s", "cases", "s", "domain", "loop", "stress", "ratio"))
        for fault in chosen(options):
            folder = Path(scratch, fault.stem)
            lay_out(fault, folder)
            rows.append(measure(folder, options))
            theirs, ours, their_whole, our_whole = rows[-1]
            starts.append(stress(options.stepcheck, folder, 1, options, *ONE_CASE))
            cells = [fault.stem, theirs.cases, shown(theirs, theirs.seconds)]
            cells += [ours.cases, shown(ours, ours.seconds), ours.domain]
            cells += [shown(theirs, their_whole), shown(ours, our_whole)]
            print(line(*cells, f"{their_whole / our_whole:.1f}"), flush=True)

    both = [row for row in rows if row[0].found]
    print(f"Of {len(rows)}, the loop found {len(both)} and stress {sum(r[1].found for r in rows)}.")
    for title, some in (("all, at least", rows), ("those that the loop found,", both)):
        if some:
            ratio = median(loop_seconds / seconds for _, _, loop_seconds, seconds in some)
            print(f"On {title} {ratio:.1f} times as soon in the median.")
    if both:
        lag = max(seconds - loop_seconds for _, _, loop_seconds, seconds in both)
        print(f"Where the loop found it, stress took at worst {lag:+.2f} s beside that.")
    print(f"An unchanged pair runs one case in {median(one.seconds for one in starts):.2f} s.")


if __name__ == "__main__":
    main()
