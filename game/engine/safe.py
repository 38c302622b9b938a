"""Cards that can go to a foundation without ever costing the win."""

from collections.abc import Container

from game.engine.cards import COLUMNS, WASTE, Card, is_red, rank, suit
from game.engine.notation import Move
from game.engine.position import Position
from game.engine.rules import move_up

_TWIN_SUIT = {"C": "S", "S": "C", "D": "H", "H": "D"}


def is_safe(position: Position, card: Card) -> bool:
    """Whatever could lie on this card can go up too, and so can whatever could lie on that."""
    other_colour = min(map(position.height, "CS" if is_red(card) else "DH"))
    own_colour = position.height(_TWIN_SUIT[suit(card)])
    return other_colour >= rank(card) - 2 and own_colour >= rank(card) - 3


def safe_move(position: Position, held: Container[Card] = ()) -> Move | None:
    """A move that sends a safe card up, leaving alone the cards in `held`."""
    # In draw three, taking a card from the waste changes which cards come up later.
    piles = (WASTE, *COLUMNS) if position.rules.draw == 1 else COLUMNS
    for pile in piles:
        card = position.top(pile)
        move = card and card not in held and is_safe(position, card) and move_up(position, card)
        if move:
            return move
    return None
