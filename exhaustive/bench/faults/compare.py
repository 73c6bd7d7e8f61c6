"""Runs two builds of stepcheck on each planted fault, to show whether a change earns its place.

Each row has, for both builds, the seeds that found the fault and the median seconds to the first
failure, without building and shrinking. A miss counts as the whole time.
"""

import tempfile
from pathlib import Path
from statistics import median

from planted import Attempt, chosen, lay_out, new_parser, stress


def cells(attempts: list[Attempt]) -> tuple[str, str]:
    found = sum(one.found for one in attempts)
    return f"{found}/{len(attempts)}", f"{median(one.searching_seconds for one in attempts):.2f}"


def main() -> None:
    options = new_parser(__doc__, "before", "after").parse_args()
    line = "{:20}{:>8}{:>8}{:>8}{:>8}".format
    print(line("fault", "before", "s", "after", "s"))
    with tempfile.TemporaryDirectory() as scratch:
        for fault in chosen(options):
            folder = Path(scratch, fault.stem)
            lay_out(fault, folder)
            before, after = [], []
            # In turn, so that a slow spell of the machine meets both.
            for seed in range(1, options.seeds + 1):
                before.append(stress(options.before, folder, seed, options))
                after.append(stress(options.after, folder, seed, options))
            print(line(fault.stem, *cells(before), *cells(after)), flush=True)


if __name__ == "__main__":
    main()
