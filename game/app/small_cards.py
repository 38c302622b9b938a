"""Cards drawn small: in a sentence, and the stock laid out. A screen reader gets their names."""

import re
from collections.abc import Collection

from game.app.markup import Html, join, symbol, tag
from game.engine.cards import Card, printed_rank
from game.engine.position import Position
from game.texts.words import Words


def small_card(card: Card, words: Words, *, is_marked: bool = False) -> Html:
    suit = card[1]
    return tag(
        "span",
        tag("b", data_rank=printed_rank(card), aria_hidden="true"),
        symbol(f"suit-{suit}", "small-suit"),
        tag("span", words.cards[card], class_="unseen"),
        class_=f"small-card {suit}{' marked' * is_marked}",
    )


def with_cards(text: str, words: Words, *, least: int = 1) -> Html:
    """The text with small cards for the cards' names, if it has at least so many of those.

    A card that follows another across a full stop keeps its name, or the two would read as a pair.
    """
    cards = {name.lower(): card for card, name in words.cards.items()}
    first, *rest = re.split(f"({'|'.join(cards)})([.,:;?!]?)", text, flags=re.IGNORECASE)
    if len(rest) // 3 < least:
        return join([text])
    parts, follows_a_card = [first], False
    for name, stop, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        if follows_a_card:
            parts += [name, stop, after]
        else:  # a line may break after a small card, but not before its comma
            card = small_card(cards[name.lower()], words)
            parts += [tag("span", card, stop, class_="unbroken") if stop else card, after]
        follows_a_card = not follows_a_card and bool(stop) and after.isspace()
    return join(parts)


def stock_laid_out(position: Position, words: Words, marked: Collection[Card] = ()) -> Html:
    """Waste and stock as a new pass would turn them. The last card of each group comes on top."""
    row, draw = position.waste + position.stock[::-1], position.rules.draw
    groups = (row[first : first + draw] for first in range(0, len(row), draw))
    items = (
        tag("li", *(small_card(card, words, is_marked=card in marked) for card in group))
        for group in groups
    )
    return tag("ol", *items, class_="laid-out")
