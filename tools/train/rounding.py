"""From a trained network to whole numbers that compress well."""

from typing import Any

import numpy as np

from game.fair.network import FILTERS, LOGIT_UNIT, Weights
from tools.train.compiled import Arrays

STEP = 0.0006  # what one unit of a stored weight adds to the logit, if the largest then fits
COMMON = 0.05  # a feature that holds less often than this is rounded more coarsely


def rounded(net: Arrays, shares: Any) -> Weights:
    """An error costs in proportion to how often its feature holds, which `shares` says."""
    outputs = net.outputs[:FILTERS]
    effects = net.inputs * np.abs(outputs)
    steps = np.maximum(STEP, np.abs(effects).max(axis=0) / 127)
    # Powers of two, so that few different bytes occur.
    coarseness = 2 ** np.clip(np.round(np.log2(COMMON / (shares + 1e-9)) / 2), 0, 6)[:, None]
    inputs = np.clip(np.round(effects / steps / coarseness) * coarseness, -127, 127) + 128
    scales = np.round(np.sign(outputs) * steps * LOGIT_UNIT)
    bias = round(net.outputs[FILTERS] * LOGIT_UNIT)
    return Weights(inputs.astype(np.uint8).tobytes(), tuple(map(int, scales)), bias)
