"""Whoever double-taps a button out of habit must not press what then appears in its place."""

from math import hypot

from game.table.pointers import double_tap_window

_NEAR = 20  # pixels


class Echo:
    def __init__(self) -> None:
        self._last: tuple[str, float, float, float] | None = None

    def pressed(self, button: str, x: float, y: float, time: float) -> None:
        self._last = (button, x, y, time)

    def is_echo(self, button: str, x: float, y: float, time: float, *, slow: bool) -> bool:
        """For a tap that starts on a button, or on "" for none. The same button may repeat."""
        if not self._last:
            return False
        (before, at_x, at_y, then), self._last = self._last, None
        soon = time - then < double_tap_window(slow=slow)
        return soon and button != before and hypot(x - at_x, y - at_y) < _NEAR
