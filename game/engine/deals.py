"""From a deal's number to its cards, as in PySolFC. Links depend on this never changing."""

import random
import re
from collections.abc import Sequence

from game.engine.cards import DECK, RANKS, Card
from game.engine.notation import Unreadable
from game.engine.position import Position, Rules

MAX_DIGITS = 20
_FIRST_TWISTER_DEAL = 32000
_IN_THOUSANDS = r"[1-9][0-9]{0,2}([.,'’ ])[0-9]{3}(?:\1[0-9]{3})*"


def read_number(text: str) -> int:
    """A deal's number as a person types it or PySolFC shows it.

    >>> [read_number(text) for text in (" 0042 ", "#52017", "52.017", "52 017")]
    [42, 52017, 52017, 52017]
    """
    digits = visible(text).removeprefix("#").lstrip()
    if not digits.isdigit() and (grouped := re.fullmatch(_IN_THOUSANDS, digits)):
        digits = digits.replace(grouped[1], "")
    if not (digits.isascii() and digits.isdigit() and len(digits) <= MAX_DIGITS and int(digits)):
        raise Unreadable(f"a deal number is 1 or more, in at most {MAX_DIGITS} digits")
    return int(digits)


def visible(text: str) -> str:
    """Text as it looks: without the marks of no width that copying adds, and with plain spaces."""
    shown = "".join(letter for letter in text if letter.isprintable() or letter.isspace())
    return " ".join(shown.split())


def deal(number: int, rules: Rules) -> Position:
    deck = _shuffled(number)
    columns: list[list[Card]] = [[] for _ in range(7)]
    for leftmost in (1, 2, 3, 4, 5, 6, 0):  # six rounds of closed cards, then the open ones
        for column in reversed(columns[leftmost:]):
            column.append(deck.pop())
    return opening(columns, deck[::-1], rules)


def opening(columns: Sequence[Sequence[Card]], stock: Sequence[Card], rules: Rules) -> Position:
    """The start of a game, from columns (bottom card first) and a stock (first drawn first)."""
    return Position(
        rules=rules,
        stock=tuple(reversed(stock)),
        waste=(),
        foundations=((), (), (), ()),
        columns=tuple(map(tuple, columns)),
        closed=tuple(len(column) - 1 for column in columns),
    )


def _shuffled(number: int) -> list[Card]:
    if number < _FIRST_TWISTER_DEAL:
        deck, seed, picks = list(DECK), number, []
        for size in range(52, 1, -1):
            seed = (214013 * seed + 2531011) % 2**31
            picks.append((seed >> 16) % size)
    else:
        deck = [Card(rank + suit) for suit in "CSHD" for rank in RANKS]
        twister = random.Random(number)
        picks = [int(twister.random() * size) for size in range(52, 1, -1)]
    for last, pick in zip(range(51, 0, -1), picks, strict=True):
        deck[last], deck[pick] = deck[pick], deck[last]
    return deck
