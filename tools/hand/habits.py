"""How an older hand moves, in millimetres and seconds. docs/performance.md has the sources."""

from typing import NamedTuple

Range = tuple[float, float]


class Habits(NamedTuple):
    """A plain number without a unit is a share of the gestures."""

    offset: float  # mean millimetres from the point that is aimed at
    bias: Range  # millimetres to the right and down
    spread: float  # of a target's size: a large one is aimed at less carefully
    slips: float  # taps that slide far
    slip: Range
    slide: float  # mean millimetres that the other taps slide
    tap: float  # median seconds
    holds: float
    hold: Range
    tremor: float  # the most millimetres to either side; each touch has its own, from none to this
    hertz: Range  # of the tremor
    double_tap: float  # the longest gap; twice that for someone who has set the slow double tap
    flat: float  # touches with a flat finger or a thumb
    corners: float  # drags that take a card by a corner
    by_finger: float  # drags that bring the finger to the target, rather than the card
    crawls: float
    crawl: Range  # millimetres a second
    palms: float  # moves before which the side of the hand comes down
    creep: float  # the most that it slips, in millimetres


# The table is tuned against this hand, and the tests play with it.
TUNING = Habits(
    offset=3.4, bias=(0, 0.5), spread=0.1, slips=0.04, slip=(3, 6.5), slide=0.9, tap=0.16,
    holds=0.15, hold=(0.8, 5), tremor=3, hertz=(4, 12), double_tap=0.45, flat=0.2, corners=0.3,
    by_finger=0.4, crawls=0.15, crawl=(2, 6), palms=0.1, creep=6,
)  # fmt: skip
# This one is only for reporting. Changing the table to suit it would make its figure worthless.
HELD_OUT = Habits(
    offset=3.8, bias=(0.8, 1), spread=0.12, slips=0.07, slip=(3, 7), slide=1.2, tap=0.24,
    holds=0.25, hold=(1, 9), tremor=3, hertz=(4, 12), double_tap=0.48, flat=0.35, corners=0.45,
    by_finger=0.6, crawls=0.25, crawl=(1, 5), palms=0.14, creep=8,
)  # fmt: skip
