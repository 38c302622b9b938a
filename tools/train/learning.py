"""Fits the network to remembered examples: Adam on the cross-entropy."""

import math
from typing import Any, NamedTuple

import numpy as np
from numba import njit

from game.fair.network import FILTERS
from tools.train.compiled import SWAPPED, VIEWS, Arrays, add_row, aligned, forward
from tools.train.experience import Memory

BATCH = 512
OUTPUT_RATE = 0.1  # as a share of the rate of the inputs
DECAY = 0.05
DAMPING = np.float32(0.02)  # so that a feature that is hardly ever met stays near zero
_TINY = np.float32(1e-15)


class Moments(NamedTuple):
    """For an array of weights: a batch's gradient, and running means of it and of its square."""

    gradient: Any
    mean: Any
    square: Any


def moments_for(weights: Any) -> Moments:
    return Moments(*(aligned(np.full(weights.shape, start)) for start in (0, 0, 0.01)))


@njit
def fit(
    net: Arrays, moments: tuple[Moments, Moments], memory: Memory, picks: Any, rate: float
) -> None:
    """`picks` holds the examples of each batch."""
    for batch in picks:
        for at in batch:
            facts = memory.facts[at, 1 : 1 + memory.facts[at, 0]]
            _add_gradient(net, facts, memory.targets[at], moments[0].gradient, moments[1].gradient)
        _descend(net.inputs, moments[0], rate)
        _descend(net.outputs, moments[1], rate * OUTPUT_RATE)


@njit
def _add_gradient(net: Arrays, facts: Any, target: float, of_inputs: Any, of_outputs: Any) -> None:
    error = 1 / (1 + math.exp(-forward(net, facts))) - target
    _, outputs, units = net
    for view in range(VIEWS):
        for unit in range(FILTERS):
            of_outputs[unit] += error * max(units[view, unit], 0)
            units[view, unit] = error * outputs[unit] * (units[view, unit] > 0)
    of_outputs[FILTERS] += error
    for fact in facts:
        for view in range(VIEWS):
            add_row(of_inputs, SWAPPED[fact, view], units, view)


@njit(error_model="numpy")  # without a check for division by zero, it is vectorised
def _descend(array: Any, moments: Moments, rate: float) -> None:
    weights, gradient = array.ravel(), moments.gradient.ravel()
    mean, square = moments.mean.ravel(), moments.square.ravel()
    step, kept = np.float32(rate), np.float32(1 - rate * DECAY)
    for at in range(len(weights)):
        slope = gradient[at] + _TINY  # keeps the means from sinking into slow, denormal numbers
        mean[at] += np.float32(0.1) * (slope - mean[at])
        square[at] += np.float32(0.002) * (slope * slope - square[at])
        weights[at] = weights[at] * kept - step * mean[at] / (np.sqrt(square[at]) + DAMPING)
        gradient[at] = 0
