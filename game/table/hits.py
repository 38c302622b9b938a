"""What lies under a pointer or a dragged card: arithmetic on the layout, never on the page."""

from typing import NamedTuple

from game.engine.cards import COLUMNS, FOUNDATIONS, PILES, Card, Pile
from game.engine.position import Position
from game.table.layout import Layout


class Hit(NamedTuple):
    pile: Pile
    card: Card | None = None


def hit_at(layout: Layout, position: Position, x: float, y: float) -> Hit | None:
    def covers(left: float, top: float) -> bool:
        return 0 <= x - left <= layout.card_width and 0 <= y - top <= layout.card_height

    for pile in PILES:
        left, top = layout.slots[pile]
        if abs(x - left) > 3 * layout.card_width:  # further than any fan reaches
            continue
        cards = zip(position.cards(pile), layout.spots(position, pile), strict=True)
        for card, spot in reversed(list(cards)):
            if covers(spot.x, spot.y):
                return Hit(pile, card)
        if covers(left, top):
            return Hit(pile)
    return None


def overlapped(layout: Layout, x: float, y: float) -> list[Pile]:
    """The piles that a card at (x, y) overlaps, most first. A column reaches all the way down."""
    width, height = layout.card_width, layout.card_height
    areas = {}
    for pile in FOUNDATIONS + COLUMNS:
        left, top = layout.slots[pile]
        bottom = layout.bottom if pile in COLUMNS else top + height
        across, down = width - abs(x - left), min(y + height, bottom) - max(y, top)
        if across > 0 and down > 0:
            areas[pile] = across * down
    return sorted(areas, key=areas.__getitem__, reverse=True)
