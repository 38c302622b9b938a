"""What may be played, and what it leads to. `refusal` is the one predicate that all others ask."""

from collections.abc import Iterable
from typing import Literal

from game.engine.cards import (
    ACE,
    COLUMNS,
    FOUNDATIONS,
    KING,
    WASTE,
    Card,
    Pile,
    fits_on,
    rank,
    suit,
)
from game.engine.notation import DRAW, RECYCLE, STOCK_MOVES, Move, move_of, parts
from game.engine.position import Cards, Position

Refusal = Literal[
    "stock_empty",
    "stock_not_empty",
    "nothing_to_recycle",
    "no_pass_left",
    "closed",
    "covered",
    "same_pile",
    "between_foundations",
    "needs_ace",
    "needs_next_in_suit",
    "needs_king",
    "needs_lower_other_colour",
]


class Illegal(ValueError):  # noqa: N818
    """A readable move that the rules do not allow here."""

    def __init__(self, move: Move, reason: Refusal) -> None:
        super().__init__(f"{move} is illegal: {reason}")
        self.reason = reason


def refusal(position: Position, move: Move) -> Refusal | None:
    """Why a move is not allowed, or None if it is. Raises `Unreadable` for other text."""
    if move == DRAW:
        return None if position.stock else "stock_empty"
    if move == RECYCLE:
        if position.stock:
            return "stock_not_empty"
        if not position.waste:
            return "nothing_to_recycle"
        return None if position.has_pass_left else "no_pass_left"

    card, target = parts(move)
    source, index = position.find(card)
    if index < position.closed_in(source):
        return "closed"
    if source == target:
        return "same_pile"
    if card != position.top(source) and not (source in COLUMNS and target in COLUMNS):
        return "covered"

    under = position.top(target)
    if target in FOUNDATIONS:
        if source in FOUNDATIONS:
            return "between_foundations"
        if under is None:
            return None if rank(card) == ACE else "needs_ace"
        follows = suit(card) == suit(under) and rank(card) == rank(under) + 1
        return None if follows else "needs_next_in_suit"
    if under is None:
        return None if rank(card) == KING else "needs_king"
    return None if fits_on(card, under) else "needs_lower_other_colour"


def is_legal(position: Position, move: Move) -> bool:
    return refusal(position, move) is None


def play(position: Position, move: Move) -> Position:
    """The position after a move. Raises `Unreadable` or `Illegal`."""
    if reason := refusal(position, move):
        raise Illegal(move, reason)
    if move == DRAW:
        count = position.rules.draw
        drawn = position.stock[-count:][::-1]
        return position._replace(stock=position.stock[:-count], waste=position.waste + drawn)
    if move == RECYCLE:
        stock = position.waste[::-1]
        return position._replace(stock=stock, waste=(), recycles=position.recycles + 1)
    card, target = parts(move)
    source, index = position.find(card)
    cards = position.cards(source)
    lifted = position.with_pile(source, cards[:index])
    return lifted.with_pile(target, position.cards(target) + cards[index:])


def replay(position: Position, moves: Iterable[Move]) -> Position:
    for move in moves:
        position = play(position, move)
    return position


def playable(position: Position, pile: Pile) -> Cards:
    """The cards of a pile that can be picked up, whether or not they fit anywhere."""
    open_cards = position.cards(pile)[position.closed_in(pile) :]
    return open_cards if pile in COLUMNS else open_cards[-1:]


def run_from(position: Position, card: Card) -> Cards:
    """A card and all that lies on it."""
    pile, index = position.find(card)
    return position.cards(pile)[index:]


def targets(position: Position, card: Card) -> list[Pile]:
    """Where a card may go: foundations first, then columns, each from the left."""
    return [pile for pile in FOUNDATIONS + COLUMNS if is_legal(position, move_of(card, pile))]


def place_for(position: Position, card: Card) -> Pile | None:
    """The first column that would take a card if it were free. A closed card takes none."""
    for pile, cards, closed in zip(COLUMNS, position.columns, position.closed, strict=True):
        if len(cards) > closed and fits_on(card, cards[-1]) if cards else rank(card) == KING:
            return pile
    return None


def move_up(position: Position, card: Card) -> Move | None:
    """The move that sends a card to its foundation; an ace takes the first empty one."""
    moves = (move_of(card, pile) for pile in FOUNDATIONS)
    return next((move for move in moves if is_legal(position, move)), None)


def stock_move(position: Position) -> Move:
    """What a tap on the stock asks for."""
    return DRAW if position.stock else RECYCLE


def legal_moves(position: Position) -> list[Move]:
    moves = [
        move_of(card, target)
        for pile in (WASTE, *COLUMNS, *FOUNDATIONS)
        for card in playable(position, pile)
        for target in targets(position, card)
    ]
    return moves + [move for move in STOCK_MOVES if is_legal(position, move)]
