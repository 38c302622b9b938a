"""The stock and the waste as one row of cards, some of which drawing can bring to the top.

A *cursor* says where play is in that row: the size of the waste, plus `PASS` for each recycle
when those are limited.
"""

from game.engine.position import Position
from game.solver.bits import BIT

PASS = 32
_CACHE_SIZE = 50_000


class Stock:
    def __init__(self, position: Position) -> None:
        self.draw, passes = position.rules
        self.row = [BIT[card] for card in position.waste + position.stock[::-1]]
        self.cards = sum(self.row)
        self.before = {card: sum(self.row[:at]) for at, card in enumerate(self.row)}
        self.recycles = None if passes is None else max(0, passes - 1 - position.recycles)
        # Then any card can be had at any time, and the cursor means nothing.
        self.any_order = self.draw == 1 and passes is None
        self.start = len(position.waste)
        self._reach: dict[int, tuple[int, int, int]] = {}

    def reach(self, left: int, cursor: int) -> tuple[int, int, int]:
        """Of the cards left: all that can be reached, those that need no recycle, the last."""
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
            found = self._reach[key] = now | later, now, last
        return found

    def after(self, left: int, cursor: int, card: int) -> int:
        """The cursor once a card is taken, in this pass if it can be: a pass saved never hurts."""
        waste = (left & self.before[card]).bit_count()
        if self.recycles is None:
            # From these places, drawing on turns up nothing that a fresh pass does not.
            return waste if waste % self.draw and waste + 1 < left.bit_count() else 0
        in_this_pass = card & self.reach(left, cursor)[1]
        return cursor - cursor % PASS + waste + (0 if in_this_pass else PASS)
