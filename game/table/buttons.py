"""What a pointer on a button meant: a press, a rest, or the second half of a double tap.

A finger presses by lifting, since a browser sends no click for a tap that slides or lasts long, or
while a palm is on the glass. A mouse, a key and a screen reader press by clicking.
"""

from typing import Literal, NamedTuple

from game.table import pointers
from game.table.pointers import Touch

_CLICK_FOLLOWS = 0.5  # seconds within which a browser sends its click for a tap
# Buttons that take a step at each tap, however quick. On any other, a double tap is one press.
_STEPPING = ("undo", "redo", "step_back", "step_on", "month")
_LEFT_OVER = 1.5  # seconds between the taps of someone who has not seen that the game is over


class Target(NamedTuple):
    """What a pointer came down on. A `toggle` is undone by pressing it again."""

    kind: Literal["table", "button", "toggle", "backdrop", "nothing"]
    name: str = ""
    value: str = ""
    in_dialog: bool = False
    owner: str = ""  # the id of the dialog or panel that it is on
    span: tuple[float, float] = (0, 0)  # its left and right edge, where they are known


class _Press(NamedTuple):
    """A pointer on its target."""

    down: Touch
    now: Touch
    target: Target
    counts: bool = True
    is_shared: bool = False  # another finger has played since it came down

    @property
    def is_on_target(self) -> bool:
        """A finger may slide along a wide button. Up and down, it is trying to scroll."""
        (left, right), down, now = self.target.span, self.down, self.now
        is_along = left < now.x < right and abs(now.y - down.y) <= pointers.DRIFT
        return is_along or now.distance(down) <= pointers.SLIP


def is_left_over(last: Touch, touch: Touch) -> bool:
    """Whether a touch carries on the tapping before it, in the same place."""
    return touch.time - last.time < _LEFT_OVER and touch.distance(last) <= pointers.FINGERTIP


class Buttons:
    """Follows every pointer on the page, to say which of them press something."""

    def __init__(self) -> None:
        self._down: dict[int, _Press] = {}
        self._lifted: _Press | None = None
        self._answered: Touch | None = None  # a lift whose click has nothing left to do
        self._mouse_on = self._clicked = Target("nothing")

    @property
    def pressing(self) -> frozenset[int]:
        """The pointers that would press a button if they lifted now."""
        return frozenset(
            pointer
            for pointer, press in self._down.items()
            if press.target.kind in ("button", "toggle") and press.counts and press.is_on_target
        )

    def down(self, touch: Touch, target: Target, *, slow: bool, is_palm: bool) -> bool:
        """False for a palm or a stray second tap, which must not count on the table either."""
        if touch.is_mouse or target.kind == "nothing":
            self._mouse_on, self._answered = target, None
        last, is_stray = self._lifted, False
        if last and last.target.kind == "table" and target.in_dialog:
            is_stray = not last.now.is_mouse and is_left_over(last.now, touch)
            target = last.target if is_stray else target  # so that the next one is left over too
        elif last and last.counts and _is_second_tap(last, touch, slow=slow):
            if touch.is_mouse:  # its clicks are counted, and only the table does not wait for one
                is_stray = target.kind == "table" != last.target.kind
            else:
                is_stray = not _repeats(last.target, target)
        counts = not (is_stray or is_palm)
        self._down[touch.pointer] = _Press(touch, touch, target, counts)
        return counts

    def move(self, touch: Touch) -> None:
        if press := self._down.get(touch.pointer):
            press = self._down[touch.pointer] = press._replace(now=touch)
            if press.target.kind == "table" and not press.is_on_target:
                self._overtake(press)

    def start_of(self, touch: Touch) -> Touch:
        press = self._down.get(touch.pointer)
        return press.down if press else touch

    def up(self, touch: Touch) -> Target | None:
        """What a finger pressed by lifting here."""
        press = self._down.pop(touch.pointer, None)
        if not press or press.target.kind == "nothing":
            self._answered = touch if press and not press.counts else self._answered
            return None
        press, is_table = press._replace(now=touch), press.target.kind == "table"
        if is_table or not touch.is_mouse:
            self._answered = touch
        if press.is_shared and touch.time - press.down.time > pointers.RESTING_AFTER:
            return None
        self._overtake(press)
        if not press.is_on_target:
            return None
        self._lifted = press
        return press.target if press.counts and not (is_table or touch.is_mouse) else None

    def cancel(self, touch: Touch) -> None:
        """The browser may still send a click, to whatever lies there by now."""
        press = self._down.pop(touch.pointer, None)
        if press and press.target.kind != "nothing":
            self._answered = touch

    def click(self, target: Target, count: int, time: float) -> bool:
        """Whether a click counts. `count` is 2 in a double click, and 0 without a pointer."""
        lift = self._answered
        if lift and time - lift.time < _CLICK_FOLLOWS and (count or lift.is_mouse):
            self._answered = None if lift.is_mouse else lift
            return False
        if not count:
            return True
        before, self._clicked = self._clicked, target
        if target.kind == "backdrop" and self._mouse_on.kind != target.kind:
            return False  # it was dragged there from inside the dialog
        return count != 2 or before.kind == "nothing" or _repeats(before, target)

    def _overtake(self, playing: _Press) -> None:
        """What was there before a finger that plays is resting."""
        for pointer, other in self._down.items():
            if playing.counts and other is not playing:
                counts = other.counts and other.down.time >= playing.down.time
                self._down[pointer] = other._replace(counts=counts, is_shared=True)


def _is_second_tap(first: _Press, touch: Touch, *, slow: bool) -> bool:
    """A trembling finger may come down again near where it landed, or near where it lifted."""
    lift = first.now
    is_soon = touch.time - lift.time < pointers.double_tap_window(slow=slow)
    distance = min(touch.distance(first.down), touch.distance(lift))
    is_near = distance <= (pointers.STILL if touch.is_mouse else pointers.FINGERTIP)
    return is_soon and is_near and touch.is_mouse == lift.is_mouse


def _repeats(first: Target, second: Target) -> bool:
    """The table has its own rules for a second tap."""
    is_stepping = first.name == second.name and first.name in _STEPPING
    return first.kind == second.kind and (is_stepping or first.kind == "table")
