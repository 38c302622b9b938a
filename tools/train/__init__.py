"""`python3 -m tools train`: the fair player's weights, learned from nothing but its own games."""

import argparse
from pathlib import Path

from game.cli.batch import count
from game.fair import weights
from tools.setup import ToolError

GAMES = {1: 300_000, 3: 500_000}  # by draw
SEED = 1


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="python3 -m tools train", description=__doc__)
    add = parser.add_argument
    add("--games", type=count, metavar="N", help="for each draw, instead of the full run")
    add("--seed", type=count, default=SEED, metavar="N", help=f"default: {SEED}")
    add("--out", type=Path, default=weights.PATH, metavar="FILE", help="instead of the game's own")
    args = parser.parse_args(argv)
    if args.out.is_dir() or not args.out.parent.is_dir():
        raise ToolError(f"Cannot write {args.out}: name a file in a folder that exists.")

    from tools.train.rounding import rounded
    from tools.train.schedule import train

    trained = {draw: rounded(*train(draw, args.games or GAMES[draw], args.seed)) for draw in GAMES}
    try:
        size = args.out.write_bytes(weights.pack(trained))
    except OSError as error:
        raise ToolError(f"Cannot write {args.out}: {error.strerror}") from error
    print(f"Wrote {size:,} bytes to {args.out}")
    return 0
