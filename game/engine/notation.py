"""Moves as text: `draw`, `recycle` or `CARD>PILE`, the same in code, saves and commands."""

from functools import cache
from typing import NewType

from game.engine.cards import COLUMNS, DECK, FOUNDATIONS, Card, Pile

Move = NewType("Move", str)

DRAW = Move("draw")
RECYCLE = Move("recycle")
STOCK_MOVES = (DRAW, RECYCLE)

_CARDS: dict[str, Card] = {card: card for card in DECK}
_TARGETS: dict[str, Pile] = {pile: pile for pile in FOUNDATIONS + COLUMNS}


class Unreadable(ValueError):  # noqa: N818
    """Text that is not what it should be. A readable move against the rules is `Illegal`."""


def move_of(card: Card, target: Pile) -> Move:
    return Move(f"{card}>{target}")


@cache  # there are 572 such moves, and every tap asks several times
def parts(move: Move) -> tuple[Card, Pile]:
    """The card and the target of a move that is no draw or recycle.

    >>> parts("9C>t4")
    ('9C', 't4')
    """
    card, _, target = move.partition(">")
    if card not in _CARDS or target not in _TARGETS:
        raise Unreadable(f"not a move: {move[:20]!r}")
    return _CARDS[card], _TARGETS[target]


def goes_up(move: Move) -> bool:
    """Whether a move takes a card to a foundation."""
    return move.endswith(FOUNDATIONS)


def read_moves(text: str) -> tuple[Move, ...]:
    """Moves with spaces between them. Playing them is what checks them."""
    return tuple(map(Move, text.split()))
