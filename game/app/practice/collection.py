"""The numbered puzzles, and the player's own mistakes as puzzles.

`puzzles.txt` has a line per puzzle, which `python3 -m tools puzzles` writes:

    lesson draw difficulty deal | moves up to the start | trap | solution | leeway

Taps on the stock are left out. A puzzle starts with the trap's card ready to be played.
"""

from contextlib import suppress
from functools import cache
from typing import NamedTuple

from game.app.practice.puzzle import Puzzle, alike, with_taps
from game.coach.analysis.lessons import explain
from game.coach.analysis.results import LESSONS, Lesson
from game.coach.analysis.steps import card_moves, start_of, without_last_taps
from game.engine.history import Game
from game.engine.notation import read_moves
from game.engine.rules import Illegal
from game.storage.practice import Mistake

_LESSON: dict[str, Lesson] = {lesson: lesson for lesson in LESSONS}


class Entry(NamedTuple):
    """What is needed to choose a puzzle, without setting it up."""

    number: int
    lesson: Lesson
    draw: int
    difficulty: int


@cache
def entries(lesson: str = "") -> list[Entry]:
    """Those of one lesson, or all."""
    if lesson:
        return [entry for entry in entries() if entry.lesson == lesson]
    heads = (line.split(" ", 3) for line in _lines())
    return [
        Entry(number, _LESSON[name], int(draw), int(difficulty))
        for number, (name, draw, difficulty, _) in enumerate(heads, 1)
    ]


def by_number(number: int) -> Puzzle | None:
    lines = _lines()
    return from_line(number, lines[number - 1]) if 1 <= number <= len(lines) else None


def from_line(number: int, line: str) -> Puzzle:
    head, moves, trap, solution, leeway = line.split("|")
    lesson, draw, _, dealt = head.split()
    game, tempting = Game.start(int(dealt), int(draw)), read_moves(trap)
    before = with_taps(game.position, read_moves(moves) + tempting)
    game = game.play(*before[: len(before) - len(tempting)])
    way = with_taps(game.position, read_moves(solution))
    return Puzzle(number, _LESSON[lesson], game, way, tempting, int(leeway or 0))


def from_mistake(mistake: Mistake) -> Puzzle | None:
    """None if the better choice was to look through the stock, which lies open in a puzzle."""
    if mistake.lesson not in _LESSON or mistake.lesson == "look_first":
        return None
    game = mistake.game()
    try:
        better = mistake.better or with_taps(game.position, card_moves(mistake.accepted)[:1])
    except Illegal:
        return None
    better = without_last_taps(start_of(game.position, better))
    with suppress(Illegal):  # it may have looked through the stock first
        short = with_taps(game.position, card_moves(better))
        better = short if alike(game.position, short, better) else better
    # With the whole stock in view, the same two lines may show another lesson than they did.
    played = mistake.played if card_moves(mistake.played[:1]) else mistake.played[:1]
    reason = explain(game.position, played, better)
    lesson = reason.lesson if reason else _LESSON[mistake.lesson]
    return Puzzle(mistake.name, lesson, game, better, played) if better else None


@cache
def _lines() -> list[str]:
    # The loader reads from a folder and from a zip alike.
    path = __file__[: __file__.rindex("collection")] + "puzzles.txt"
    data: bytes = __spec__.loader.get_data(path)  # type: ignore[union-attr]
    return data.decode().splitlines()
