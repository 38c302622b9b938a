"""How exact a pointer is. A finger gets tolerances that grow with the cards; a mouse gets none.

Lengths are CSS pixels, and times are seconds.
"""

from math import hypot
from typing import NamedTuple

STILL = 12  # any pointer may slide this far, and has then not moved
FINGERTIP = 34  # how far a finger drifts by accident, however small the cards are
SLIP = 60  # how far it slips during a tap, with a tremor on top
DRIFT = 44  # how far it slips, tremor apart
OVER_NEXT = 0.66  # of a card's width: moved so far aside, it lies mostly over the next column
CREEP = 80  # how far a resting hand may slip
RESTING_AFTER = 2.0  # a contact that stays this long while another finger plays is resting
DOUBLE_TAP, SLOW_DOUBLE_TAP = 0.5, 1.0  # from the first tap's end to the second's start


class Touch(NamedTuple):
    """Where a finger, pen or mouse is at one moment, measured from the table's top left."""

    pointer: int
    x: float
    y: float
    time: float
    is_mouse: bool = False
    width: float = 0  # the widest that the contact has been, where the screen tells

    def distance(self, other: "Touch") -> float:
        return hypot(self.x - other.x, self.y - other.y)


def slide_allowed(down: Touch) -> float:
    """How far a press may slide and still be a tap."""
    return STILL if down.is_mouse else SLIP


def miss_allowed(down: Touch, card_width: int) -> float:
    """How far beside its target a tap may land."""
    return 0 if down.is_mouse else max(25, 0.18 * card_width)


def is_same_spot(first: Touch, second: Touch, card_width: int) -> bool:
    """Whether two taps are as close as a finger gets them."""
    return not second.is_mouse and second.distance(first) <= max(20, 0.25 * card_width)


def put_back_within(down: Touch, card_width: int) -> float:
    """A card that is let go this near its own spot stays there."""
    return (
        0.3 * card_width
        if down.is_mouse
        else max(min(FINGERTIP, OVER_NEXT * card_width), 0.38 * card_width)
    )


def double_tap_window(*, slow: bool) -> float:
    return SLOW_DOUBLE_TAP if slow else DOUBLE_TAP
