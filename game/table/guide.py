"""Where a tip is shown: the way that its card would go, and free felt nearby for its sentence."""

from math import hypot
from typing import NamedTuple

from game.engine.cards import COLUMNS, STOCK
from game.engine.notation import STOCK_MOVES, Move, parts
from game.engine.position import Position
from game.engine.rules import play
from game.table.layout import Layout

Point = tuple[int, int]

# Pixels. The sentence wraps, so this is about the room that it takes, before large print.
_WIDTH, _HEIGHT, _GAP = 380, 76, 10


class Guide(NamedTuple):
    """Top left corners: of the card now and after the move, and of the sentence."""

    start: Point
    end: Point
    sentence: Point
    width: int  # of the sentence


def guide(layout: Layout, position: Position, move: Move, *, large: bool) -> Guide:
    if move in STOCK_MOVES:
        start = end = layout.slots[STOCK]
    else:
        card = parts(move)[0]
        start, end = (
            layout.spots(at, pile)[index][:2]
            for at in (position, play(position, move))
            for pile, index in [at.find(card)]
        )
    return Guide(start, end, *_free_felt(layout, position, start, end, 1.18 if large else 1))


def _free_felt(
    layout: Layout, position: Position, start: Point, end: Point, scale: float
) -> tuple[Point, int]:
    """Under some neighbouring columns: where it covers least, and then nearest to the move."""
    card_width, card_height = layout.card_width, layout.card_height
    lefts = [layout.slots[pile][0] for pile in COLUMNS]
    first, last = lefts[0], lefts[-1] + card_width
    width, height = min(round(_WIDTH * scale), last - first), _HEIGHT * scale
    ends = []
    for left, pile in zip(lefts, COLUMNS, strict=True):
        tops = [layout.slots[pile][1], *(spot.y for spot in layout.spots(position, pile))]
        ends.append(max(tops[-1], end[1] if end[0] == left else 0) + card_height + _GAP)

    def place(left: int) -> Point:
        left = max(first, min(left, last - width))
        return left, max(
            y for x, y in zip(lefts, ends, strict=True) if -card_width < x - left < width
        )

    def cost(at: Point) -> tuple[float, float]:
        x, y = at[0] + (width - card_width) / 2, at[1] + (height - card_height) / 2
        distance = sum(hypot(x - to[0], y - to[1]) for to in (start, end))
        return max(0, at[1] + height - layout.bottom), distance

    return min(
        (place(x) for left in lefts for x in (left, left + card_width - width)), key=cost
    ), width
