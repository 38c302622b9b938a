"""A search for games with a pass limit, which branches on the races of `eager` and not on moves.

Moves that race with nothing add no cases here, while each doubles the states of an `Explorer`.
A real line gives one of the two rulings on any race. So if every case gets stuck, the game is lost.
"""

from game.solver.board import Board
from game.solver.eager import EagerGame
from game.solver.rulings import Ruling, Rulings

_RECENCY = 1.02  # how much more a dead end counts than the one before it
_MAX_CASES = 20_000  # by then a proof is unlikely, and the count of dead ends is still a float


class Races:
    """Call `advance` while it is `busy`. Then the board may be `lost`."""

    def __init__(self, board: Board) -> None:
        self.played = 0
        self._board = board
        self._cases: list[tuple[Rulings, frozenset[Ruling]]] = [({}, frozenset())]
        self._has_cleared = False
        self._dead_ends: dict[frozenset[Ruling], float] = {}  # by the race that was ruled on last

    @property
    def busy(self) -> bool:
        return bool(self._cases) and not self._has_cleared and self.played < _MAX_CASES

    @property
    def lost(self) -> bool:
        return not (self._cases or self._has_cleared)

    def advance(self) -> None:
        """Play one case. One that clears without a race proves nothing, and ends the search."""
        rulings, last = self._cases.pop()
        self.played += 1
        dead_ends = self._dead_ends
        game = EagerGame(self._board, rulings)
        if not game.clears():
            dead_ends[last] = dead_ends.get(last, 0) + _RECENCY**self.played
            return
        if not game.races:
            self._has_cleared = True
            return
        # Settling first what led to dead ends elsewhere keeps the cases few.
        race = max(game.races, key=lambda race: dead_ends.get(frozenset(race), 0))
        for rule, card in reversed(race):
            self._cases.append((rulings | {rule: rulings.get(rule, 0) | card}, frozenset(race)))
