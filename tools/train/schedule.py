"""From random weights to a trained network, in rounds of playing and learning."""

from typing import Any

import numpy as np

from game.fair.features import FEATURES
from game.fair.network import FILTERS
from tools.train.compiled import SWAPPED, Arrays, arrays_of
from tools.train.experience import Memory, memory_for, play
from tools.train.learning import BATCH, fit, moments_for

ROUND = 200  # games
MEMORY = 400_000  # examples
RATE = 0.0006  # at first; it falls to nothing
REPORTS = 20


def train(draw: int, games: int, seed: int) -> tuple[Arrays, Any]:
    """The network, and for each feature the share of examples in which it holds."""
    dice = np.random.default_rng([seed, draw])
    outputs = np.array([0.1, -0.1] * (FILTERS // 2) + [0])
    net = arrays_of(dice.normal(0, 0.015, (FEATURES, FILTERS)), outputs)
    moments, memory = (moments_for(net.inputs), moments_for(net.outputs)), memory_for(MEMORY)
    rounds = -(-games // ROUND)
    wins = []
    for done in range(rounds):
        before = memory.count[0]
        wins.append(play(net, memory, draw, ROUND, dice))
        count = memory.count[0]
        # As many examples as the round gave, from among the latest.
        batches = (count - before) // BATCH
        picks = dice.integers(max(count // 2, count - MEMORY), count, (batches, BATCH))
        fit(net, moments, memory, picks % MEMORY, RATE * (1 - done / rounds))
        if len(wins) >= rounds / REPORTS:
            share = np.mean(wins) / ROUND
            print(f"Draw {draw}: {(done + 1) * ROUND:,} games, {share:.1%} won", flush=True)
            wins.clear()
    return net, _shares(memory)


def _shares(memory: Memory) -> Any:
    """Features that differ by a swap of suits count as one."""
    examples = memory.facts[: memory.count[0]]
    is_used = np.arange(examples.shape[1] - 1) < examples[:, :1]
    counts = np.bincount(examples[:, 1:][is_used], minlength=FEATURES)
    return counts[SWAPPED].mean(axis=1) / len(examples)
