"""Sets of cards as integers: four bits to a rank, aces lowest, in the order of `SUIT_ORDER`.

Twins (same rank, same colour) are neighbours. A *room* uses their two bits to count how many of
them lie on the tableau with nothing on top, and counts empty columns above the kings. It need not
say which twin is bare, because a run can always move from one to the other.
"""

from collections.abc import Iterable

from game.engine.cards import DECK, Card, rank, suit

SUIT_ORDER = "CSDH"
ALL = (1 << 52) - 1
ACES = 15
KINGS = 15 << 48
COLUMN = 1 << 52  # one empty column, in a room
EVEN = ALL // 3  # the first of each pair of twins
BLACK = ALL // 5
CLUBS = ALL // 15

BIT = {card: 1 << 4 * (rank(card) - 1) + SUIT_ORDER.index(suit(card)) for card in DECK}
CARD = {bit: card for card, bit in BIT.items()}


def mask(cards: Iterable[Card]) -> int:
    return sum(BIT[card] for card in cards)


def each(cards: int) -> list[int]:
    """The cards of a set, from low rank to high."""
    found = []
    while cards:
        found.append(cards & -cards)
        cards &= cards - 1
    return found


def twins(cards: int) -> int:
    """The twin of each card."""
    return (cards & EVEN) << 1 | cards >> 1 & EVEN


def pairs(cards: int) -> int:
    """The cards and their twins. Of a room: the cards that can be made bare."""
    return ((cards | cards >> 1) & EVEN) * 3


def other_colour(cards: int) -> int:
    return (cards & BLACK) << 2 | cards >> 2 & BLACK


def suit_of(card: int) -> int:
    return CLUBS << (card.bit_length() - 1 & 3)


def own_place(card: int) -> int:
    """Where a room counts the card."""
    return (card | card >> 1) & EVEN


def parent_place(card: int) -> int:
    """Where a room counts what the card can lie on."""
    return COLUMN if card & KINGS else other_colour(own_place(card)) << 4


def has_room(room: int, place: int) -> bool:
    return room >= COLUMN if place == COLUMN else room & place * 3 != 0


def fitting(room: int) -> int:
    """The cards that have a bare parent or an empty column."""
    return other_colour(pairs(room)) >> 4 | (KINGS if room >= COLUMN else 0)


def due(up: int) -> int:
    """The next card of each foundation."""
    return (up << 4 | ACES) & ~up & ALL


def safe(up: int) -> int:
    """The cards that are due, and safe by the rule of `engine.safe`."""
    others = twins(up)
    return due(up) & (other_colour(up & others) << 8 | 0xFF) & (others << 12 | 0xFFF)
