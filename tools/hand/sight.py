"""What the player sees. Lengths are CSS pixels from the screen's top left."""

from math import hypot
from typing import NamedTuple

from tools.player import Point, Table


class Box(NamedTuple):
    """A rectangle on the screen."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def distance(self, point: Point) -> float:
        x, y = point
        return hypot(max(self.left - x, 0, x - self.right), max(self.top - y, 0, y - self.bottom))

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def clamp(self, point: Point) -> Point:
        return min(max(point[0], self.left), self.right), min(max(point[1], self.top), self.bottom)


class Sight(NamedTuple):
    """The screen at one moment, with every card where it comes to rest."""

    table: Table
    boxes: dict[str, Box]  # of each card and each pile's place
    felt: Box
    screen: Box
    buttons: dict[str, Box]  # by action
    selected: str | None = None
    has_tip: bool = False
    has_dialog: bool = False

    @property
    def card_width(self) -> float:
        return self.boxes["stock"].width

    def top(self, pile: str) -> Box:
        """A pile's top card, or its empty place."""
        cards = self.table[pile]
        return self.boxes[cards[-1].upper() if cards else pile]

    def whole(self, pile: str) -> Box:
        """A pile with all its cards."""
        boxes = [self.boxes[pile], *(self.boxes[card.upper()] for card in self.table[pile])]
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return Box(min(lefts), min(tops), max(rights), max(bottoms))

    def showing(self, card: str) -> Box:
        """What shows of a card that can be played."""
        box = self.boxes[card]
        cards = next(cards for cards in self.table.values() if card in cards)
        over = cards[cards.index(card) + 1 :]
        return box._replace(bottom=self.boxes[over[0]].top) if over else box

    def room(self, point: Point) -> float:
        """How far a point is from the nearest card or place."""
        return min(box.distance(point) for box in self.boxes.values())
