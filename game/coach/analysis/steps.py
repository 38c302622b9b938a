"""A line as a player would tell it: which card came from where, and what it landed on."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from game.coach.lines import Line
from game.engine.cards import COLUMNS, FOUNDATIONS, KING, WASTE, Card, is_red, rank, suit
from game.engine.notation import STOCK_MOVES, Move, move_of, parts
from game.engine.position import Position
from game.engine.rules import is_legal, move_up, place_for, play, replay, stock_move

# A head is the lowest open card of a column. A card in a run lies on another open card.
Source = Literal["stock", "foundation", "head", "run"]

_SHOWN = 6  # card moves of a line that turns up no card


class Step(NamedTuple):
    """One move of a card."""

    move: Move
    card: Card
    source: Source
    goes_up: bool
    onto: Card | None  # the tableau card that it lands on
    frees: Card | None  # the open tableau card that it lay on
    closed: int  # how many closed cards a head lay on
    before: Position

    @property
    def empties_column(self) -> bool:
        return self.source == "head" and not self.closed and (self.goes_up or bool(self.onto))


def steps_of(position: Position, line: Iterable[Move]) -> list[Step]:
    """Up to the first closed card that turns up, so that no step depends on one."""
    steps = []
    for move in line:
        if move not in STOCK_MOVES:
            steps.append(_step(position, move))
            if steps[-1].closed:
                break
        position = play(position, move)
    return steps


def card_moves(line: Iterable[Move]) -> Line:
    return tuple(move for move in line if move not in STOCK_MOVES)


def without_last_taps(line: Line) -> Line:
    while line and line[-1] in STOCK_MOVES:
        line = line[:-1]
    return line


def start_of(position: Position, line: Line) -> Line:
    """Up to the first card that turns up; without closed cards, a few moves."""
    closed, moved = position.closed, 0
    for count, move in enumerate(line, 1):
        position = play(position, move)
        moved += move not in STOCK_MOVES
        if position.closed != closed or (moved == _SHOWN and not any(closed)):
            return line[:count]
    return line


def heads(position: Position) -> dict[Card, int]:
    """The heads that lie on closed cards, with how many."""
    columns = zip(position.columns, position.closed, strict=True)
    return {cards[closed]: closed for cards, closed in columns if closed}


def within_reach(position: Position) -> list[Card]:
    """The cards that taps on the stock bring to the top of the waste, in that order."""
    row = position.waste + position.stock[::-1]
    draw, drawn = position.rules.draw, len(position.waste)
    places = [*range(drawn, len(row), draw), len(row), *range(draw, len(row), draw)]
    return list(dict.fromkeys(row[place - 1] for place in places if place))


def in_next_pass(position: Position) -> list[Card]:
    return within_reach(position._replace(stock=position.stock + position.waste[::-1], waste=()))


def to_go(position: Position, card: Card) -> int:
    """How many cards of its suit must go up before this one can."""
    return rank(card) - 1 - position.height(suit(card))


def taps_to(position: Position, card: Card) -> tuple[Move, ...]:
    """The taps that bring a card on top of the waste. It must be within reach."""
    taps: tuple[Move, ...] = ()
    while position.top(WASTE) != card:
        taps += (stock_move(position),)
        position = play(position, taps[-1])
    return taps


def can_follow(position: Position, steps: Iterable[Step]) -> bool:
    """Whether the same cards can be played in the same way from another position."""
    for step in steps:
        if step.card in position.waste + position.stock:
            if step.card not in within_reach(position):
                return False
            position = replay(position, taps_to(position, step.card))
        pile = place_for(position, step.card)
        move = move_up(position, step.card) if step.goes_up else pile and move_of(step.card, pile)
        if not (move and is_legal(position, move)):
            return False
        position = play(position, move)
    return True


def are_rivals(card: Card, other: Card) -> bool:
    """Whether two cards fit in the same places: twins, or kings."""
    is_alike = rank(card) == KING or is_red(card) == is_red(other)
    return card != other and rank(card) == rank(other) and is_alike


def _step(position: Position, move: Move) -> Step:
    card, target = parts(move)
    pile, index = position.find(card)
    source: Source = "stock" if pile == WASTE else "foundation" if pile in FOUNDATIONS else "run"
    if pile in COLUMNS and index == position.closed_in(pile):
        source = "head"
    return Step(
        move,
        card,
        source,
        goes_up=target in FOUNDATIONS,
        onto=position.top(target) if target in COLUMNS else None,
        frees=position.cards(pile)[index - 1] if source == "run" else None,
        closed=index if source == "head" else 0,
        before=position,
    )
