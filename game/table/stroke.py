"""The way of one pointer over the table, and whether it has left the place where it came down."""

from math import exp

from game.table import pointers
from game.table.pointers import Touch

# The widest and the slowest tremor: 3 mm each way, at 4 Hz.
_TREMOR, _SWING_SECONDS = 19, 0.25
_STEADYING = 0.08  # seconds; two averages of this length in a row leave a fifth of that tremor


class Stroke:
    """A tremor swings around a point, so the way of that point counts, unless the finger darts."""

    def __init__(self, down: Touch, card_width: int, drift: float) -> None:
        self.down, self.has_left = down, False
        self.farthest = 0.0
        self._card_width, self._drift = card_width, drift
        self._last, self._length = down, 0.0
        self._average = self._steady = self._turn = 0j  # from `down`, as x + yj

    @property
    def is_taken_back(self) -> bool:
        """Whether it set out and returned: on the whole, or in one swing that is no tremor's."""
        down, last, farthest = self.down, self._last, self.farthest
        least = _TREMOR if last.time - down.time > _SWING_SECONDS else 2 * _TREMOR
        is_one_swing = farthest > least and self._length < 2.3 * farthest
        if is_one_swing and last.distance(down) < farthest / 3:
            return True
        return abs(self._turn) > _TREMOR and abs(self._steady) < 0.6 * abs(self._turn)

    def follow(self, touch: Touch) -> None:
        down = self.down
        shift = complex(touch.x - down.x, touch.y - down.y)
        self.farthest = max(self.farthest, abs(shift))
        if self.has_left:
            return
        share = 1 - exp(min(0, self._last.time - touch.time) / _STEADYING)
        self._average += share * (shift - self._average)
        self._steady += share * (self._average - self._steady)
        self._turn = max(self._turn, self._steady, key=abs)
        self._length += touch.distance(self._last)
        self._last = touch
        self.has_left = (
            abs(self._steady) > self._drift
            or abs(shift) > pointers.slide_allowed(down)
            or abs(shift.real) > 0.95 * self._card_width  # all but on the next column
        )
