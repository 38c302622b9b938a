"""Makes the catalogue of winnable deals, and checks its grades: `python3 -m tools catalogue`."""

import argparse
import sys
from itertools import count
from pathlib import Path
from random import Random

from game.coach.guess import guess
from game.engine.deals import deal
from game.engine.position import Position, Rules
from game.engine.rules import replay
from game.player import catalogue
from game.solver import Search
from tools.catalogue.grader import wins

STATES = 2_000  # a deal that takes the solver more is left out
GAMES = {1: 20, 3: 40}  # by draw; draw three is won less often, so it takes more to tell
LEAST_WINS = {1: {"easy": 14, "medium": 5, "hard": 0}, 3: {"easy": 10, "medium": 2, "hard": 0}}
FILE = Path(catalogue.__file__).with_suffix(".txt")


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="python3 -m tools catalogue", description=__doc__)
    parser.add_argument("--deals", type=int, default=5_000, help="per draw mode (default: 5000)")
    parser.add_argument("--out", type=Path, default=FILE, help="instead of the game's own file")
    parser.add_argument(
        "--check",
        type=int,
        metavar="N",
        help="write nothing; let both players play N deals of each grade",
    )
    args = parser.parse_args(argv)
    if args.deals < 1 or (args.check is not None and args.check < 1):
        parser.error("a number of deals is 1 or more")
    if args.check:
        _check(args.check)
    else:
        lines = [_letters(draw, args.deals) for draw in catalogue.DRAWS]
        args.out.write_text("\n".join(lines) + "\n", encoding="ascii", newline="\n")
    return 0


def grade(number: int, draw: int) -> str | None:
    """A deal's grade, or None if it is not proven winnable within the budget."""
    position = deal(number, Rules(draw))
    search = Search(position)
    for _ in range(STATES // 10):
        if search.run(10) or search.found_win:  # a proof is enough; it need not be short
            break
    if search.so_far().verdict != "winnable":
        return None
    won = wins(position, GAMES[draw], Random(number))
    return next(name for name, least in LEAST_WINS[draw].items() if won >= least)


def guess_wins(position: Position) -> bool:
    while advice := guess(position):
        position = replay(position, advice)
    return position.won


def _letters(draw: int, deals: int) -> str:
    letters, found = "", 0
    for number in count(catalogue.FIRST):
        name = grade(number, draw)
        letters += name[0] if name else catalogue.LEFT_OUT
        found += name is not None
        if name and found % 500 == 0:
            print(f"draw {draw}: {found} of {deals}", file=sys.stderr)
        if found == deals:
            break
    return letters


def _check(sample: int) -> None:
    """The grader plays new games here, as the ones that set a grade would flatter it."""
    print("| Draw | Grade | Deals | The grader wins | The coach's player wins |")
    print("|---|---|---|---|---|")
    for draw in catalogue.DRAWS:
        for name in catalogue.GRADES:
            numbers = catalogue.numbers(draw, name)
            positions = [deal(number, Rules(draw)) for number in numbers[:sample]]
            chance = Random(0)
            first = sum(wins(position, 10, chance) for position in positions) / 10 / len(positions)
            second = sum(map(guess_wins, positions)) / len(positions)
            print(
                f"| {draw} | {name} | {len(numbers):,} | {first:.0%} | {second:.0%} |", flush=True
            )
