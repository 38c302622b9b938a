"""A table in a few characters, from which the list of games draws it without a replay.

Each pile is a word, in the order of `PILES`: a dash for a closed card and then its open cards, or
a dot if it is empty. Of the stock, the waste and the foundations only the top card is given.
"""

from game.engine.cards import FOUNDATIONS, PILES, Card, Pile, rank
from game.engine.position import Position

_CARD = "[2-9TJQKA][CDHS]"
PATTERN = rf"[-.](?: (?:\.|{_CARD})){{5}}(?: (?:\.|-{{0,6}}(?:{_CARD}){{1,13}})){{7}}"


def of(position: Position) -> str:
    tops = [cards[-1] if cards else "." for cards in (position.waste, *position.foundations)]
    columns = [
        "-" * closed + "".join(cards[closed:]) or "."
        for cards, closed in zip(position.columns, position.closed, strict=True)
    ]
    return " ".join(["-" if position.stock else ".", *tops, *columns])


def piles(sketch: str) -> dict[Pile, tuple[int, list[Card]]]:
    """For each pile, how many closed cards it shows, and which open ones."""
    found = {}
    for pile, word in zip(PILES, sketch.split(), strict=True):
        cards = word.lstrip("-.")
        found[pile] = word.count("-"), [Card(cards[at : at + 2]) for at in range(0, len(cards), 2)]
    return found


def cards_up(sketch: str) -> int:
    """The engine's `cards_up` of the position that was sketched."""
    tops = sketch.split()[2 : 2 + len(FOUNDATIONS)]
    return sum(rank(Card(top)) for top in tops if top != ".")


def closed_in_columns(sketch: str) -> int:
    return sketch[1:].count("-")
