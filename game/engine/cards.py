"""Cards and piles. Each is its own notation: `9C` is a card and `t4` is a pile."""

from typing import NewType

Card = NewType("Card", str)
Pile = NewType("Pile", str)

RANKS = "A23456789TJQK"
SUITS = "CDHS"
ACE, KING = 1, 13
DECK: tuple[Card, ...] = tuple(Card(rank + suit) for rank in RANKS for suit in SUITS)

STOCK = Pile("stock")
WASTE = Pile("waste")
FOUNDATIONS: tuple[Pile, ...] = tuple(Pile(f"f{number}") for number in range(1, 5))
COLUMNS: tuple[Pile, ...] = tuple(Pile(f"t{number}") for number in range(1, 8))
PILES: tuple[Pile, ...] = (STOCK, WASTE, *FOUNDATIONS, *COLUMNS)

_RANK = {card: RANKS.index(card[0]) + 1 for card in DECK}


def rank(card: Card) -> int:
    """From 1 for an ace to 13 for a king."""
    return _RANK[card]


def printed_rank(card: Card) -> str:
    """As it stands in the card's corner."""
    return "10" if card[0] == "T" else card[0]


def suit(card: Card) -> str:
    return card[1]


def is_red(card: Card) -> bool:
    return card[1] in "DH"


def fits_on(card: Card, parent: Card) -> bool:
    """Whether it may lie on the other in a column."""
    return rank(card) == rank(parent) - 1 and is_red(card) != is_red(parent)
