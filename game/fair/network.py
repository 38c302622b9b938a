"""The learned evaluator: one layer of rectified units, and a sigmoid.

The game is the same with two suits of a colour swapped, or the colours. So each *filter* is eight
units, which see the table through the eight such swaps and share their weights.
"""

import math
from operator import mul
from struct import Struct
from typing import NamedTuple

from game.fair.features import ABOUT_CARDS, FEATURES

FILTERS = 32
SWAPS = (
    *((0, 1, 2, 3), (1, 0, 2, 3), (0, 1, 3, 2), (1, 0, 3, 2)),
    *((2, 3, 0, 1), (3, 2, 0, 1), (2, 3, 1, 0), (3, 2, 1, 0)),
)
SURE = 1 << 24  # chances are whole numbers, from 0 to this
LOGIT_UNIT = 1 << 20

_UNITS = len(SWAPS) * FILTERS
_LANES = Struct(f"<{_UNITS}H")
_ONES = int.from_bytes(b"\1\0" * _UNITS, "little")
_SIGNS = _ONES << 15


class Weights(NamedTuple):
    """What training gives."""

    inputs: bytes  # for each feature and filter, the weight plus 128
    outputs: tuple[int, ...]  # for each filter
    bias: int


class Network:
    """Weights made quick for Python: one addition of long integers serves all units at once."""

    def __init__(self, weights: Weights) -> None:
        wide = bytearray(2 * len(weights.inputs))
        wide[::2] = weights.inputs
        parts = [wide[at : at + 2 * FILTERS] for at in range(0, len(wide), 2 * FILTERS)]
        rows = (b"".join([parts[swapped(at, swap)] for swap in SWAPS]) for at in range(FEATURES))
        offset = 128 * _ONES
        self.rows = [int.from_bytes(row, "little") - offset for row in rows]  # 16 bits to a unit
        self.outputs = weights.outputs * len(SWAPS)
        self.bias = weights.bias


def swapped(feature: int, swap: tuple[int, ...]) -> int:
    return feature & ~3 | swap[feature & 3] if feature < ABOUT_CARDS else feature


def logit(network: Network, features: list[int]) -> float:
    # A lane starts at half its range, so its top bit says whether its sum is positive.
    # Fewer than 256 features hold at once, so no lane overflows.
    sums = sum(map(network.rows.__getitem__, features), _SIGNS)
    positive = sums & _SIGNS
    units = _LANES.unpack((sums & positive - (positive >> 15)).to_bytes(_LANES.size, "little"))
    total: int = sum(map(mul, units, network.outputs), network.bias)
    return total / LOGIT_UNIT


def estimate(network: Network, features: list[int]) -> int:
    """The chance to win. It is never 0 or `SURE`: those are for the search to find."""
    return 1 + int((SURE - 2) / (1 + math.exp(min(30.0, -logit(network, features)))))
