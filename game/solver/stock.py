"""The stock and the waste as one row of cards, some of which drawing can bring to the top.

A *cursor* says where play is in that row: the size of the waste, plus `PASS` for each recycle
when those are limited.
"""

from game.engine.position import Position
from game.solver.bits import BIT

PASS = 32
_CACHE_SIZE = 20_000

# The cards that can be reached, those that need no recycle, the last card, and the *options*: a set
# with each card that can be reached, and with a limit once for each pass by which it can be.
# Last comes the top of the waste.
Reach = tuple[int, int, int, int, int]


def taps_to(place: int, waste: int, size: int, draw: int) -> tuple[int, bool]:
    """The draws and recycles that make a waste of `place` cards, or -1; and if one is a recycle."""
    if place >= waste and (place == size or (place - waste) % draw == 0):
        return -((waste - place) // draw), False
    if place % draw:
        return -1, False
    return -((waste - size) // draw) + 1 + place // draw, True


class Stock:
    """With `ordered`, an easier stock: only that many cards at the front need to be drawn.

    All that can be reached in the real stock can be reached in the easier one. Passes are
    unlimited, a card's place depends only on the cards before it, and the last of the front cards,
    which taking the next card would turn up, counts as the last of the stock.
    """

    def __init__(self, position: Position, ordered: int | None = None) -> None:
        self.draw, passes = position.rules
        self.row = [BIT[card] for card in position.waste + position.stock[::-1]]
        self.cards = sum(self.row)
        self.before = {card: sum(self.row[:at]) for at, card in enumerate(self.row)}
        self.recycles = None if passes is None else max(0, passes - 1 - position.recycles)
        self.start = len(position.waste)
        if ordered is not None:
            self.recycles = None
        if self.draw == 1 and self.recycles is None:
            ordered = 0
        self.ordered = sum(self.row[:ordered])
        self.at_will = self.cards ^ self.ordered  # these can be had at any time
        self._reach: dict[int, Reach] = {}

    def reach(self, left: int, cursor: int) -> Reach:
        key = left << 12 | cursor
        found = self._reach.get(key)
        if found is None:
            if len(self._reach) >= _CACHE_SIZE:
                self._reach.clear()
            row, step = [card for card in self.row if card & left], self.draw
            recycled, waste = divmod(cursor, PASS)
            last = row[-1] if row else 0
            now = sum(row[waste - 1 if waste else step - 1 :: step]) | last
            again = self.recycles is None or recycled < self.recycles
            # A third pass turns up the same cards as the second.
            later = sum(row[step - 1 :: step]) if again else 0
            options = now | later
            if self.recycles is not None:
                passes = range(recycled + 1, min(self.recycles, len(self.row)) + 1)
                options = now << 52 * recycled | sum(options << 52 * count for count in passes)
            found = self._reach[key] = (
                now | later,
                now,
                last,
                options,
                row[waste - 1] if waste else 0,
            )
        return found

    def is_ending(self, cursor: int) -> bool:
        """Whether this is one of the last two passes."""
        return self.recycles is not None and self.recycles - cursor // PASS < 2

    def top(self, left: int, cursor: int) -> int:
        """The top card of the waste, or 0."""
        return self.reach(left, cursor)[4]

    def after(self, left: int, cursor: int, card: int) -> int:
        """The cursor once a card is taken, in this pass if it can be: a pass saved never hurts."""
        waste = (left & self.before[card]).bit_count()
        if self.recycles is None:
            # From these places, drawing on turns up nothing that a fresh pass does not.
            return waste if waste % self.draw and waste + 1 < left.bit_count() else 0
        in_this_pass = card & self.reach(left, cursor)[1]
        return cursor - cursor % PASS + waste + (0 if in_this_pass else PASS)
