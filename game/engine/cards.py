"""Cards and piles. Each is its own notation: `9C` is a card and `t4` is a pile."""

Card = str
Pile = str

RANKS = "A23456789TJQK"
SUITS = "CDHS"
ACE, KING = 1, 13
DECK: tuple[Card, ...] = tuple(rank + suit for rank in RANKS for suit in SUITS)

STOCK: Pile = "stock"
WASTE: Pile = "waste"
FOUNDATIONS: tuple[Pile, ...] = ("f1", "f2", "f3", "f4")
COLUMNS: tuple[Pile, ...] = ("t1", "t2", "t3", "t4", "t5", "t6", "t7")
PILES: tuple[Pile, ...] = (STOCK, WASTE, *FOUNDATIONS, *COLUMNS)

_RANK = {card: RANKS.index(card[0]) + 1 for card in DECK}


def rank(card: Card) -> int:
    """From 1 for an ace to 13 for a king."""
    return _RANK[card]


def suit(card: Card) -> str:
    return card[1]


def is_red(card: Card) -> bool:
    return card[1] in "DH"
