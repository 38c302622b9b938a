"""How exact a pointer is. A finger gets tolerances that grow with the cards; a mouse gets none.

Lengths are CSS pixels, and times are seconds.
"""

from math import hypot
from typing import NamedTuple

STILL = 12  # any pointer may slide this far, and has then not moved
FINGERTIP = 34  # how far a finger slides by accident, however small the cards are
SHORT = 0.7  # a press that takes longer has had time to mean its slide
REST = 2.0  # a finger that stays down this long was resting
_CREEP = 20  # pixels a second; a palm slips more slowly than this, and a finger moves faster
_PALM = 110  # a contact as wide as this is no fingertip
_DOUBLE_TAP, _SLOW_DOUBLE_TAP = 0.5, 1.0  # from the first tap's end to the second's start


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


def is_creep(before: Touch, now: Touch) -> bool:
    """Whether a contact has only slipped since a moment ago, as a resting palm does."""
    slip = max(STILL, _CREEP * (now.time - before.time))
    return not now.is_mouse and now.distance(before) <= slip


def slide_allowed(down: Touch, seconds: float, card_width: int) -> float:
    """How far a press of this length may slide and still be a tap."""
    if down.is_mouse:
        return STILL
    return max(FINGERTIP, (0.4 if seconds <= SHORT else 0.22) * card_width)


def miss_allowed(down: Touch, card_width: int) -> float:
    """How far beside its target a tap may land."""
    return 0 if down.is_mouse else max(22, 0.18 * card_width)


def is_same_spot(first: Touch, second: Touch, card_width: int) -> bool:
    """Whether two taps are as close as a finger gets them."""
    return not second.is_mouse and second.distance(first) <= max(20, 0.25 * card_width)


def put_back_within(down: Touch, card_width: int) -> float:
    """A card that is let go this near its own spot stays there."""
    return max(0 if down.is_mouse else FINGERTIP, 0.3 * card_width)


def double_tap_window(*, slow: bool) -> float:
    return _SLOW_DOUBLE_TAP if slow else _DOUBLE_TAP
