"""Makes the puzzles of Oefenen from real deals, or checks them. See docs/practice.md."""

import argparse
from pathlib import Path

from game.app.practice import collection
from tools.resume import Journal

FILE = Path(collection.__file__).with_name("puzzles.txt")


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="python3 -m tools puzzles", description=__doc__)
    job = parser.add_mutually_exclusive_group(required=True)
    job.add_argument("--out", type=Path, help="write puzzles to this file")
    job.add_argument("--check", action="store_true", help="play the game's own on fresh shuffles")
    parser.add_argument("--deals", type=int, default=4_000, help="per draw mode (default: 4000)")
    args = parser.parse_args(argv)
    if args.deals < 1:
        parser.error("a number of deals is 1 or more")

    from tools.puzzles import selection  # it needs Numba, and the rest of this package does not

    shipped = FILE.read_text().splitlines()
    with Journal((args.out or FILE).with_suffix(".journal")) as journal:
        if args.check:
            selection.check(shipped, journal)
        else:
            lines = selection.puzzles(shipped, args.deals, journal)
            args.out.write_text("\n".join(lines) + "\n", encoding="ascii", newline="\n")
    return 0
