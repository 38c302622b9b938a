"""How exact a pointer is. A finger gets tolerances that grow with the cards; a mouse gets none.

Lengths are CSS pixels, and times are seconds.
"""

from math import hypot
from typing import NamedTuple

STILL = 12  # any pointer may slide this far, and has then not moved
FINGERTIP = 34  # how far a finger slides by accident, however small the cards are
SHORT = 0.7  # a press that takes longer has had time to mean its slide
REST = 2.0  # a finger that stays down this long was resting
_PALM = 110  # a contact as wide as this is no fingertip
_DOUBLE_TAP, _SLOW_DOUBLE_TAP = 0.4, 1.0  # from the first tap's end to the second's start


class Touch(NamedTuple):
    """Where a finger, pen or mouse is at one moment, measured from the table's top left."""

    pointer: int
    x: float
    y: float
    time: float
    is_mouse: bool = False
    width: float = 0  # of the contact, where the screen tells

    def distance(self, other: "Touch") -> float:
        return hypot(self.x - other.x, self.y - other.y)


def is_rest(down: Touch, up: Touch) -> bool:
    return not down.is_mouse and (down.width >= _PALM or up.time - down.time >= REST)


def slide_allowed(down: Touch, seconds: float, card_width: int) -> float:
    """How far a press of this length may slide and still be a tap."""
    if down.is_mouse:
        return STILL
    if seconds <= SHORT:
        return max(FINGERTIP, 0.4 * card_width)
    return max(STILL, 0.22 * card_width)


def miss_allowed(down: Touch, card_width: int) -> float:
    """How far beside its target a tap may land."""
    return 0 if down.is_mouse else max(18, 0.18 * card_width)


def put_back_within(down: Touch, card_width: int) -> float:
    """A card that is let go this near its own spot stays there."""
    return max(0 if down.is_mouse else FINGERTIP, 0.3 * card_width)


def double_tap_window(*, slow: bool) -> float:
    return _SLOW_DOUBLE_TAP if slow else _DOUBLE_TAP
