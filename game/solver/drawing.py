"""The stock of an easier game under a pass limit, in which a card is taken as soon as it can be.

The real game takes some of the same cards, and none sooner. So its waste holds all of this waste,
and whichever of these cards is on top there is on top here. But after a recycle its triples depend
on which cards it took. From the first card in doubt on, cards therefore come up one by one here.
"""

from game.solver.bits import ALL
from game.solver.rulings import Race, Rulings
from game.solver.stock import PASS, Stock


class Drawing:
    """The waste and the stock during one play. `top` is the card that may be taken, or 0."""

    def __init__(self, stock: Stock, left: int, cursor: int, rulings: Rulings) -> None:
        self._stock, self._rulings = stock, rulings
        self._row = row = [card for card in stock.row if card & left]
        self._recycled, waste = divmod(cursor, PASS)
        self._waste, self._undrawn = row[:waste], row[waste:]
        self._gone = 0  # what the rulings say was taken in earlier passes
        self._allowed = self._allowed_now() if rulings else ALL
        self._in_step = ALL  # the cards that come up exactly as in the real game
        self._doubt: Race | None = None
        self.top = row[waste - 1] & self._allowed if waste else 0

    def take(self) -> Race | None:
        """Take the top card. If it came up out of step, give the race that would settle that."""
        card = self._waste.pop()
        self.top = self._waste[-1] & self._allowed if self._waste else 0
        return None if card & self._in_step else self._doubt

    def draw_until(self, wanted: int) -> bool:
        """False if the passes run out first."""
        while self._undrawn or self._recycle():
            cards = self._undrawn[: self._stock.draw]
            if not cards[-1] & self._in_step:
                del cards[1:]
            self._waste += cards
            del self._undrawn[: len(cards)]
            if cards[-1] & wanted & self._allowed:
                self.top = cards[-1]
                return True
        return False

    def _recycle(self) -> bool:
        recycled, left = self._recycled, sum(self._waste)
        self._gone |= self._rulings.get(("by", recycled), 0)
        if recycled == self._stock.recycles or not left or left & self._gone:
            return False
        self._waste, self._undrawn = [], self._waste
        self._recycled += 1
        self._allowed = self._allowed_now()
        self._in_step = ALL
        certain = left | self._gone
        for card in self._row if self._stock.draw > 1 else ():
            if not card & certain:
                self._in_step = self._stock.before[card]
                self._doubt = (("by", recycled), card), (("after", recycled), card)
                break
        return True

    def _allowed_now(self) -> int:
        cards = ALL
        for recycled in range(self._recycled, self._stock.recycles or 0):
            cards &= ~self._rulings.get(("after", recycled), 0)
        return cards
