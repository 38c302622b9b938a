"""Lets the analysis use the compiled search, which gives the same answers several times sooner."""

from functools import lru_cache
from typing import Any

import numpy as np
from numba import njit
from numba.extending import register_jitable

from game.coach import rewind
from game.coach.analysis import estimates, proof, stages
from game.coach.analysis.estimates import next_card_chance
from game.coach.analysis.results import Proof
from game.engine.history import Game
from game.fair import player
from game.fair.state import State
from game.fair.weights import DRAWS, network_for, stored
from tools.train import compiled, playouts

register_jitable(next_card_chance)


def speed_up() -> None:
    playouts.speed_up()
    arrays = {network_for(draw): compiled.shipped(stored()[draw]) for draw in DRAWS}
    # The review and the rewind ask for the same proof, which can take seconds.
    for module in (stages, rewind):
        vars(module).update(prove=lambda game: iter(_proofs(game)))
    vars(estimates).update(
        glance=vars(player)["glance"],
        best_path=vars(player)["best_path"],
        next_card_chance=lambda state, row, network: _next_card_chance(
            state, np.array(row, np.int64), arrays[network]
        ),
    )


@lru_cache(8)
def _proofs(game: Game) -> list[Proof]:
    return list(proof.prove(game))


@njit(cache=True)
def _next_card_chance(state: State, row: Any, net: Any) -> Any:
    return next_card_chance(state, list(row), net)
