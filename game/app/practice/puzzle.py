"""A puzzle, and the search that says whether a try can still solve it.

The search never looks at a closed card: it stops at every move that turns one up.
"""

from collections.abc import Hashable, Iterator
from itertools import islice
from typing import Literal, NamedTuple

from game.coach.analysis.results import Lesson, is_like
from game.coach.analysis.steps import taps_to, within_reach
from game.engine.cards import COLUMNS, DECK, KING, Card, fits_on, rank, suit
from game.engine.notation import STOCK_MOVES, Move, move_of, parts
from game.engine.position import Position
from game.engine.rules import move_up, play, replay

Line = tuple[Move, ...]
Verdict = Literal["solved", "wrong", "on_track"]

_MOST_POSITIONS = 300  # in one search, which runs between two frames
_PARENTS = {card: [other for other in DECK if fits_on(card, other)] for card in DECK}


class Puzzle(NamedTuple):
    """Any order of moves that reaches one of the `goals` solves it.

    A move is wrong if it spends a `costly` card, turns up a card, or leaves no way to a goal.
    """

    name: int | str  # its number, or the name of one of the player's own mistakes
    lesson: Lesson
    start: Position
    goals: Line  # any move that is like one of these will do
    helpful: frozenset[Card]  # the cards that the search may spend on the way
    costly: frozenset[Card]
    trap: Move | None = None  # a tempting move that is wrong
    plan: Line = ()  # where the goal is only a first move: the line that shows its point

    @property
    def is_own(self) -> bool:
        """Whether it comes from one of the player's games."""
        return isinstance(self.name, str)

    def judge(self, position: Position, move: Move) -> Verdict:
        """A legal move in a position that is still on track."""
        if self.is_goal(move):
            return "solved"
        is_tap = move in STOCK_MOVES
        can_spoil = waste_offset(position) > 0 if is_tap else spends(position, move)
        if can_spoil and not is_tap and (parts(move)[0] in self.costly or turns_up(position, move)):
            return "wrong"
        return "wrong" if can_spoil and not self.solution(play(position, move)) else "on_track"

    def solution(self, start: Position) -> Line:
        """A way to a goal with the fewest moves of cards, or nothing if there is none."""
        for position, line in islice(self.positions_from(start), _MOST_POSITIONS):
            for _, move in options(position):
                if self.is_goal(move):
                    return with_taps(start, (*line, move))
        return ()

    def positions_from(self, start: Position) -> Iterator[tuple[Position, Line]]:
        """All that spending only helpful cards leads to, nearest first, with the moves of cards."""
        queue: list[tuple[Position, Line]] = [(start, ())]
        met = {_key(start)}
        for position, line in queue:
            yield position, line
            for ready, move in options(position):
                is_helpful = parts(move)[0] in self.helpful and not turns_up(ready, move)
                if is_helpful or not spends(ready, move):
                    after = play(ready, move)
                    if (key := _key(after)) not in met:
                        met.add(key)
                        queue.append((after, (*line, move)))

    def is_goal(self, move: Move) -> bool:
        return any(is_like(move, goal) for goal in self.goals)


def spends(position: Position, move: Move) -> bool:
    """Whether no later move can undo this one: it takes a card from the stock, from a closed card
    or from the bottom of a column."""
    card = parts(move)[0]
    pile, index = position.find(card)
    if pile in COLUMNS:
        return index == position.closed_in(pile) and (index > 0 or rank(card) != KING)
    return card in position.waste or card in position.stock


def turns_up(position: Position, move: Move) -> bool:
    if move in STOCK_MOVES:
        return False
    pile, index = position.find(parts(move)[0])
    return pile in COLUMNS and index == position.closed_in(pile) > 0


def options(position: Position) -> Iterator[tuple[Position, Move]]:
    """Each move of a card, with the position once the stock is turned to it. The table's first."""
    for cards, closed in zip(position.columns, position.closed, strict=True):
        for card in cards[closed:]:
            if card == cards[-1] and _is_due(position, card):
                yield position, _up(position, card)
            if card != cards[0] or rank(card) != KING:
                yield from ((position, move) for move in _to_columns(position, card))
    for cards in position.foundations:
        if len(cards) > 2:  # what fits on an ace or a two can go up instead
            yield from ((position, move) for move in _to_columns(position, cards[-1]))
    row = position.waste + position.stock[::-1]
    for card in within_reach(position):
        moves = list(_to_columns(position, card))
        if moves or _is_due(position, card):
            drawn = row.index(card) + 1
            ready = position._replace(waste=row[:drawn], stock=row[drawn:][::-1])
            if _is_due(position, card):
                yield ready, _up(ready, card)
            yield from ((ready, move) for move in moves)


def with_taps(position: Position, moves_of_cards: Line) -> Line:
    line: Line = ()
    for move in moves_of_cards:
        card = parts(move)[0]
        moves = (*taps_to(position, card), move) if card in within_reach(position) else (move,)
        line, position = line + moves, replay(position, moves)
    return line


def card_moves(line: Line) -> Line:
    return tuple(move for move in line if move not in STOCK_MOVES)


def waste_offset(position: Position) -> int:
    """The size of the waste, or 0 if the rest of this pass shows nothing that the next does not."""
    drawn = len(position.waste)
    return drawn if position.stock and drawn % position.rules.draw else 0


def _key(position: Position) -> Hashable:
    """The same for positions that differ only in the order of piles, or by harmless taps."""
    return frozenset(position.columns), frozenset(position.foundations), waste_offset(position)


def _is_due(position: Position, card: Card) -> bool:
    return position.height(suit(card)) == rank(card) - 1


def _up(position: Position, card: Card) -> Move:
    move = move_up(position, card)
    assert move
    return move


def _to_columns(position: Position, card: Card) -> Iterator[Move]:
    """Of the empty columns, only the first."""
    for pile, cards in zip(COLUMNS, position.columns, strict=True):
        if cards and cards[-1] in _PARENTS[card]:
            yield move_of(card, pile)
        elif not cards and rank(card) == KING:
            yield move_of(card, pile)
            return
