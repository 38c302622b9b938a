"""Lets the analysis use the compiled search, which gives the same answers several times sooner."""

from functools import lru_cache

from game.coach import rewind
from game.coach.analysis import proof, stages
from game.coach.analysis.results import Proof
from game.engine.history import Game
from tools.train import playouts


def speed_up() -> None:
    playouts.speed_up()
    # The review, the mark and the rewind ask for the same proof, which can take seconds.
    for module in (stages, rewind):
        vars(module).update(prove=lambda game: iter(_proofs(game)))


@lru_cache(8)
def _proofs(game: Game) -> list[Proof]:
    return list(proof.prove(game))
