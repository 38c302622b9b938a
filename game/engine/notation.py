"""Moves as text: `draw`, `recycle` or `CARD>PILE`, the same in code, saves and commands."""

from game.engine.cards import COLUMNS, DECK, FOUNDATIONS, Card, Pile

Move = str

DRAW: Move = "draw"
RECYCLE: Move = "recycle"
STOCK_MOVES = (DRAW, RECYCLE)

_CARDS = frozenset(DECK)
_TARGETS = frozenset(FOUNDATIONS + COLUMNS)


class Unreadable(ValueError):  # noqa: N818
    """Text that is not what it should be. A readable move against the rules is `Illegal`."""


def move_of(card: Card, target: Pile) -> Move:
    return f"{card}>{target}"


def parts(move: Move) -> tuple[Card, Pile]:
    """The card and the target of a move that is no draw or recycle.

    >>> parts("9C>t4")
    ('9C', 't4')
    """
    card, _, target = move.partition(">")
    if card not in _CARDS or target not in _TARGETS:
        raise Unreadable(f"not a move: {move[:20]!r}")
    return card, target
