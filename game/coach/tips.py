"""Advice, and its first card move as a tip with a reason that the player can see."""

from typing import Literal, NamedTuple

from game.coach.analysis.results import Reason
from game.coach.guess import guess
from game.coach.lines import Line
from game.engine.cards import COLUMNS, FOUNDATIONS, Card
from game.engine.notation import STOCK_MOVES, move_of, parts
from game.engine.position import Position
from game.engine.rules import is_legal, play, replay

Purpose = Literal["uncovers", "empties", "frees", "carries", "leads_to"]

_LOOK_AHEAD = 8  # card moves; a use that is further off explains nothing


class Advice(NamedTuple):
    """A few moves that belong together. They end, at the latest, when a closed card turns up."""

    moves: Line
    peeks_at: int | None = None  # the first move that the coach chose by peeking, if any
    reasons: tuple[Reason | None, ...] = ()  # for each move, if the judge has been asked

    def after(self, count: int) -> "Advice":
        """What is left once so many moves are made."""
        peeks_at = None if self.peeks_at is None else self.peeks_at - count
        return Advice(self.moves[count:], peeks_at, self.reasons[count:])

    @property
    def draws(self) -> Line:
        """The taps on the stock that come first."""
        cards = (at for at, move in enumerate(self.moves) if move not in STOCK_MOVES)
        return self.moves[: next(cards, None)]

    @property
    def reason(self) -> Reason | None:
        """For the next move of a card."""
        return next(iter(self.reasons[len(self.draws) :]), None)

    @property
    def has_peeked(self) -> bool:
        """Whether the next card move, or the way there, rests on a hidden card."""
        return self.peeks_at is not None and self.peeks_at <= len(self.draws)


def guessed_line(position: Position) -> Line:
    """What `guess` does, up to its first move of a card."""
    moves: Line = ()
    while more := guess(position):
        moves, position = moves + more, replay(position, more)
        if more[-1] not in STOCK_MOVES:
            break
    return moves


def from_proof(position: Position, line: Line, sound: Line) -> Advice:
    """The start of a winning line, where `sound` is what would be played without peeking."""
    start = position
    for count, move in enumerate(line, 1):
        position = play(position, move)
        if is_for_good(start, position):
            return compared(line[:count], sound)
    return compared(line, sound)


def compared(moves: Line, sound: Line) -> Advice:
    """Moves as advice that has peeked from where they leave sound play."""
    pairs = enumerate(zip(moves, sound, strict=False))
    differs = (at for at, (ours, theirs) in pairs if ours != theirs)
    return Advice(moves, next(differs, None if sound else 0))


def is_for_good(before: Position, after: Position) -> bool:
    """Whether no move leads back: a closed card has turned up, or one has left the stock."""
    in_stock = [len(each.stock) + len(each.waste) for each in (before, after)]
    return before.closed != after.closed or in_stock[0] != in_stock[1]


def purpose(position: Position, line: Line) -> tuple[Purpose, Card | None] | None:
    """What the first move is seen to be good for, with the card it frees, carries or leads to."""
    card, target = parts(line[0])
    source, index = position.find(card)
    if source in COLUMNS and index == position.closed_in(source):
        if index:
            return "uncovers", None
        if target in COLUMNS and position.cards(target):
            return "empties", None

    beneath = position.cards(source)[index - 1] if index else None
    after = play(position, line[0])
    card_moves = [parts(move) for move in line[1:] if move not in STOCK_MOVES]
    goal = _goal(position, line)
    if target in FOUNDATIONS:
        return ("leads_to", goal) if goal else None
    columns = zip(after.columns, after.closed, strict=True)
    on_closed = [(cards[closed], target) for cards, closed in columns if closed]
    for other, goes_to in card_moves[:_LOOK_AHEAD] + on_closed:
        if other == beneath:
            return "frees", other
        if goes_to == target and is_legal(after, move_of(other, target)):
            return "carries", other
    return ("leads_to", goal) if goal else None


def _goal(position: Position, line: Line) -> Card | None:
    """The card that the line's last move takes off a closed one, if that needs the first move."""
    if position.closed == replay(position, line).closed:
        return None
    for move in line[1:]:
        if move in STOCK_MOVES:
            break  # which card then shows depends on the first move, needed or not
        if not is_legal(position, move):
            return parts(line[-1])[0]
        position = play(position, move)
    return None
