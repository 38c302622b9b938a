"""What a player can know of a position. The fair player is given nothing else."""

from collections.abc import Container
from functools import lru_cache
from random import Random
from typing import NamedTuple

from game.engine.cards import DECK, Card
from game.engine.position import Cards, Position, Rules
from game.fair.bits import BIT, COLUMN, KINGS, mask, own_place
from game.fair.state import Row, State, cursor_at

_LONGEST_STOCK = 24


class Known(NamedTuple):
    """A position without its closed cards, and without the stock cards that were not seen."""

    draw: int
    stock: tuple[Card | None, ...]  # as in a `Position`; None is a card that was not seen
    waste: Cards
    foundations: tuple[Cards, ...]
    open: tuple[Cards, ...]  # the open cards of each column
    closed: tuple[int, ...]  # and how many lie under them

    @staticmethod
    def of(position: Position, seen: Container[Card] = DECK) -> "Known":
        """`seen` holds the stock cards that the player has seen. Passes must be unlimited."""
        if position.rules.passes is not None:
            raise ValueError("the fair player does not play with a limit on passes")
        columns = zip(position.columns, position.closed, strict=True)
        return Known(
            draw=position.rules.draw,
            stock=tuple(card if card in seen else None for card in position.stock),
            waste=position.waste,
            foundations=position.foundations,
            open=tuple(cards[closed:] for cards, closed in columns),
            closed=position.closed,
        )

    def imagine(self, seed: int = 0) -> Position:
        """A position that agrees with what is known. Over the seeds, each is as likely."""
        shown = {card for pile in (self.stock, self.waste, *self.foundations) for card in pile}
        shown.update(*self.open)
        # Each place in the stock has a card of its own, and takes a spare one if that has been
        # seen. So a seed imagines nearly the same stock after a move, and estimates do not jump.
        deck = _shuffled_deck(seed)
        kept = {
            at: deck[at]
            for at, card in enumerate(self.stock[:_LONGEST_STOCK])
            if card is None and deck[at] not in shown
        }
        shown.update(kept.values())
        spare = (card for card in reversed(deck) if card not in shown)
        stock = tuple([card or kept.get(at) or next(spare) for at, card in enumerate(self.stock)])
        columns = tuple(
            (*[next(spare) for _ in range(closed)], *cards)
            for cards, closed in zip(self.open, self.closed, strict=True)
        )
        return Position(Rules(self.draw), stock, self.waste, self.foundations, columns, self.closed)


@lru_cache(1024)
def _shuffled_deck(seed: int) -> Cards:
    return tuple(Random(seed).sample(DECK, len(DECK)))


def state_of(position: Position, before: Position | None = None) -> tuple[State, Row]:
    """With the position `before` the last move, a card that it turned up is still closed."""
    heads = closed = room = turning = on_one = on_two = on_four = 0
    for cards, under in zip(position.columns, (before or position).closed, strict=True):
        closed |= mask(cards[:under])
        if not cards:
            room += COLUMN
        elif under == len(cards):
            turning = under
        else:
            room += own_place(BIT[cards[-1]])
            head = BIT[cards[under]]
            heads |= head if under else head & ~KINGS
            on_one |= head if under & 1 else 0
            on_two |= head if under & 2 else 0
            on_four |= head if under & 4 else 0
    row = [BIT[card] for card in position.waste + position.stock[::-1]]
    in_threes = position.rules.draw == 3
    cursor = cursor_at(len(position.waste), len(row)) if in_threes else 0
    up = sum(map(mask, position.foundations))
    state = State(up, sum(row), heads, closed, room, cursor, turning, on_one, on_two, on_four)
    return state, row if in_threes else []
