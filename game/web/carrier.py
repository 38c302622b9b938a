"""Carries the cards that lie on a dragged card, so that each step moves two elements at most.

The card under the finger stays out: a browser may lose a touch whose element changes parent.
"""

from game.table import Card
from game.web.dom import Element
from game.web.motion import Point, translate


class Carrier:
    """The one element that the rest of a dragged run rides in."""

    def __init__(self, element: Element) -> None:
        self.is_lifted = False
        self._element, self._style = element, element.style
        self._cards: tuple[Card, ...] = ()
        self._offset: Point = (0, 0)

    def lift(self, boxes: dict[Card, Element], height: int) -> None:
        self.is_lifted, self._cards = True, tuple(boxes)
        self._element.append(*boxes.values())
        self._element.className, self._style.zIndex = "lifted", height

    def move(self, offset: Point) -> None:
        self._offset = offset
        self._style.transform = translate(offset)

    def let_go(self) -> Point:
        """How far it had moved. The cards stay inside for now, which keeps a drop quick."""
        offset, self._offset = self._offset, (0, 0)
        if self.is_lifted:
            self.is_lifted = False
            self._element.className = self._style.cssText = ""
        return offset

    def empty(self) -> tuple[Card, ...]:
        """Hands back the cards that are still inside."""
        cards, self._cards = self._cards, ()
        if cards:
            self._element.before(*self._element.children)
        return cards
