"""The numbered puzzles, and the player's own mistakes as puzzles.

`puzzles.txt` has a line per puzzle, which `python3 -m tools puzzles` writes:

    lesson draw difficulty deal | moves up to the start | trap | goal | helpful | costly

The goal is the card that must leave its closed card. Taps on the stock are left out.
A puzzle starts with the trap's card ready to be played.
"""

from functools import cache
from typing import NamedTuple

from game.app.practice.puzzle import Line, Puzzle, with_taps
from game.coach.analysis.results import LESSONS, Lesson
from game.engine.cards import COLUMNS, DECK, FOUNDATIONS, Card
from game.engine.deals import deal
from game.engine.notation import STOCK_MOVES, Move, move_of, parts, read_moves
from game.engine.position import Position, Rules
from game.engine.rules import replay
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
    head, moves, trap, goal, helpful, costly = line.split("|")
    lesson, draw, _, dealt = head.split()
    tempting = Move(trap) if trap else None
    start = _start(deal(int(dealt), Rules(int(draw))), read_moves(moves), tempting)
    goals = anywhere(Card(goal))
    return Puzzle(number, _LESSON[lesson], start, goals, _cards(helpful), _cards(costly), tempting)


def anywhere(card: Card) -> Line:
    """Goals that are met wherever this card goes."""
    return move_of(card, FOUNDATIONS[0]), move_of(card, COLUMNS[0])


def _cards(field: str) -> frozenset[Card]:
    return frozenset(map(Card, field.split()))


def _start(position: Position, moves: Line, trap: Move | None) -> Position:
    line = with_taps(position, (*moves, trap))[:-1] if trap else with_taps(position, moves)
    return replay(position, line)


def from_mistake(mistake: Mistake) -> Puzzle | None:
    """None if it makes no puzzle, as when the better choice was to look through the stock."""
    goals = mistake.accepted
    if mistake.lesson not in _LESSON or any(move in STOCK_MOVES for move in goals):
        return None
    lesson, start = _LESSON[mistake.lesson], mistake.game().position
    harmless = frozenset(parts(move)[0] for move in mistake.harmless if move not in STOCK_MOVES)
    trap = next((move for move in mistake.played[:1] if move not in STOCK_MOVES), None)
    costly = frozenset(DECK) - harmless
    puzzle = Puzzle(mistake.name, lesson, start, goals, harmless, costly, trap, mistake.better)
    return puzzle if puzzle.solution(start) else None


@cache
def _lines() -> list[str]:
    # The loader reads from a folder and from a zip alike.
    path = __file__[: __file__.rindex("collection")] + "puzzles.txt"
    data: bytes = __spec__.loader.get_data(path)  # type: ignore[union-attr]
    return data.decode().splitlines()
