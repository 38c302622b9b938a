"""The start of a line as one piece of advice, with what it is good for."""

from typing import Literal, NamedTuple

from game.coach.guess import guess
from game.coach.lines import Line, with_first
from game.engine.cards import COLUMNS, FOUNDATIONS, WASTE, Card
from game.engine.notation import STOCK_MOVES, Move, move_of, parts
from game.engine.position import Position
from game.engine.rules import is_legal, play, replay

Purpose = Literal["uncovers", "empties", "frees", "carries", "builds", "clears_waste", "prepares"]

_LOOK_AHEAD = 8  # card moves; a use that is further off explains nothing


class Tip(NamedTuple):
    draws: Line  # the taps on the stock that come first
    move: Move
    position: Position  # in which `move` is made
    purpose: Purpose
    other: Card | None = None  # the card that is freed or carried

    @property
    def first(self) -> Move:
        return self.draws[0] if self.draws else self.move


def natural(position: Position, line: Line) -> Line:
    """The line, starting with the move that a person would make if that provably wins too."""
    liked = guess(position)
    if len(liked) == 1 and liked[0] != line[0]:
        return with_first(position, line, liked[0]) or line
    return line


def tip_from(position: Position, line: Line) -> Tip:
    """`line` holds at least one move of a card."""
    at = next(index for index, move in enumerate(line) if move not in STOCK_MOVES)
    position = replay(position, line[:at])
    return Tip(line[:at], line[at], position, *_purpose(position, line[at:]))


def _purpose(position: Position, line: Line) -> tuple[Purpose, Card | None]:
    card, target = parts(line[0])
    source, index = position.find(card)
    if source in COLUMNS and index == position.closed_in(source):
        if index:
            return "uncovers", None
        if target in COLUMNS and position.cards(target):
            return "empties", None
    if target in FOUNDATIONS:
        return "builds", None

    beneath = position.cards(source)[index - 1] if index else None
    after = play(position, line[0])
    card_moves = [parts(move) for move in line[1:] if move not in STOCK_MOVES]
    for other, goes_to in card_moves[:_LOOK_AHEAD]:
        if other == beneath:
            return "frees", other
        if goes_to == target:
            if is_legal(after, move_of(other, target)):
                return "carries", other
            break
    return "clears_waste" if source == WASTE else "prepares", None
