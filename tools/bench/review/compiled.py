"""Lets the analysis give the same answers several times sooner."""

from functools import lru_cache

from game.coach import proving
from game.coach.analysis import proof
from game.coach.proving import STEP
from game.engine.position import Position
from game.solver import Search, Solution
from tools.train import playouts

_Step = tuple[Solution | None, bool, Solution]


class SharedSearch:
    """As a `Search`, but it reads back the steps that an earlier one took from this position.

    A review, its tries and its rewind ask for the same proofs, which can take seconds.
    """

    def __init__(self, position: Position) -> None:
        self._search, self._steps = _shared(position)
        self._taken, self.found_win = 0, False
        self._so_far = Solution("unknown", (), 0)

    def run(self, states: int) -> Solution | None:
        assert states == STEP
        search, steps = self._search, self._steps
        if self._taken == len(steps):
            steps.append((search.run(STEP), search.found_win, search.so_far()))
        solution, self.found_win, self._so_far = steps[self._taken]
        self._taken += 1
        return solution

    def so_far(self) -> Solution:
        return self._so_far


def speed_up() -> None:
    playouts.speed_up()
    for module in (proof, proving):
        vars(module).update(Search=SharedSearch)


@lru_cache(200)
def _shared(position: Position) -> tuple[Search, list[_Step]]:
    return Search(position), []
