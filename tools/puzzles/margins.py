"""How much better a puzzle's solution is than its wrong tries, in games that are played out."""

from game.app.practice.collection import from_line
from tools.puzzles.answers import mistakes
from tools.train import playouts


def wins(line: str, first_seed: int, shuffles: int) -> list[int]:
    """The games won after the solution, then after the trap and the cheapest mistake.

    `line` is from `puzzles.txt`. All meet the same shuffles of the closed cards.
    """
    puzzle = from_line(0, line)
    start, seeds = puzzle.start, range(first_seed, first_seed + shuffles)
    lines = dict.fromkeys(filter(None, [puzzle.solution, puzzle.tempting, *mistakes(puzzle)[:1]]))
    return [round(shuffles * playouts.share_won(start, it, seeds, quick=True)) for it in lines]


def margin(*rounds: list[int]) -> int:
    """In games won, over the results of `wins`. With no wrong try, the other way is to give up."""
    right, *wrong = map(sum, zip(*rounds, strict=True))
    return right - max(wrong, default=0)
