"""Cards as bits, so that a set of cards is one integer.

Each rank takes four bits, aces lowest. Twins (same rank, same colour) are neighbours, and the
colours change sides with each rank, so the two cards that a card can lie on are four bits up.

A *tally* uses the same two bits to count, for each pair of twins, how many of them lie on the
tableau with nothing on top. Above the kings it counts empty columns. That count is the pair's
*room*: it is all that the search needs to know about what lies on what, because a run can always
move from a card to its bare twin and back.
"""

from collections.abc import Iterable, Iterator

from game.engine.cards import DECK, RANKS, SUITS, Card, is_red, rank, suit

ALL = (1 << 52) - 1
KINGS = 15 << 48
EVEN = ALL // 3  # the lower bit of each pair of twins
COLUMN = 1 << 52  # one empty column, in a tally


def _bit(card: Card) -> int:
    side = (rank(card) + is_red(card)) % 2
    return 1 << 4 * (rank(card) - 1) + 2 * side + (suit(card) in "HS")


BIT = {card: _bit(card) for card in DECK}
CARD = {bit: card for card, bit in BIT.items()}
# Where a tally counts the card itself, and where it counts what the card can lie on.
OWN = {bit: bit if bit & EVEN else bit >> 1 for bit in CARD}
PARENT = {bit: COLUMN if bit & KINGS else OWN[bit] << 4 for bit in CARD}
SUIT = {BIT[card]: sum(BIT[Card(low + suit(card))] for low in RANKS) for card in DECK}
SUIT_SETS = [SUIT[BIT[Card("A" + name)]] for name in SUITS]


def mask(cards: Iterable[Card]) -> int:
    return sum(BIT[card] for card in cards)


def each(cards: int) -> Iterator[int]:
    """The cards of a set, from low rank to high."""
    while cards:
        card = cards & -cards
        yield card
        cards ^= card


def with_room(tally: int) -> int:
    """The cards that are bare, or would be after moving a run to their twin."""
    return ((tally | tally >> 1) & EVEN) * 3


def fitting(tally: int) -> int:
    """The cards that have a parent with room, or an empty column."""
    return with_room(tally) >> 4 | (KINGS if tally >= COLUMN else 0)


class _Foundations(dict[int, tuple[int, int]]):
    """From the cards that are up to those that go next, and those of them that are safe."""

    def __missing__(self, up: int) -> tuple[int, int]:
        due = sum(rest & -rest for rest in (whole & ~up for whole in SUIT_SETS))
        clubs, diamonds, hearts, spades = ((up & whole).bit_count() for whole in SUIT_SETS)
        red, black = min(diamonds, hearts), min(clubs, spades)
        # The rule of `engine.safe`, for the card that lies one above each height.
        limits = (
            (clubs, red, spades),
            (diamonds, black, hearts),
            (hearts, black, diamonds),
            (spades, red, clubs),
        )
        safe = sum(
            due & whole
            for whole, (height, other_colour, twin) in zip(SUIT_SETS, limits, strict=True)
            if height <= other_colour + 1 and height <= twin + 2
        )
        self[up] = due, safe
        return due, safe


NEXT_UP = _Foundations()
