"""One question to the solver, worked on in slices."""

from collections.abc import Iterator
from itertools import islice
from typing import Literal, NamedTuple

from game.engine.notation import Move
from game.engine.position import Position
from game.solver.board import Board
from game.solver.explore import Explorer
from game.solver.plan import moves_of, plan_of
from game.solver.shorten import Shortener

Verdict = Literal["winnable", "unwinnable", "unknown"]

MAX_STORED = 1_000_000


class Answer(NamedTuple):
    verdict: Verdict
    moves: tuple[Move, ...]
    states: int


class Search:
    def __init__(self, position: Position, max_stored: int = MAX_STORED) -> None:
        self.position = position
        self.states = 0
        self._max_stored = max_stored
        self._lost = False
        self._shortener: Shortener | None = None
        self._answer: Answer | None = None
        self._work = self._think()

    @property
    def found_win(self) -> bool:
        return self._shortener is not None

    def run(self, states: int) -> Answer | None:
        """Work for about this many more states. None means: not done yet."""
        if self._answer is None and sum(1 for _ in islice(self._work, states)) < states:
            self._answer = self.so_far()
        return self._answer

    def so_far(self) -> Answer:
        """The answer if time is up now."""
        if self._shortener:
            return Answer("winnable", moves_of(self.position, self._shortener.best), self.states)
        return Answer("unwinnable" if self._lost else "unknown", (), self.states)

    def _think(self) -> Iterator[None]:
        board = Board(self.position)
        explorer = Explorer(board)
        for _ in explorer.work():
            if len(explorer.came_from) > self._max_stored:
                return
            yield
            self.states += 1
        if explorer.path is None:
            self._lost = True
            return
        self._shortener = Shortener(board, plan_of(board, explorer.path))
        del explorer
        yield from self._shortener.work()


def solve(position: Position, states: int = 1_000_000) -> Answer:
    """Search at most this many states, and shorten a win in full."""
    search = Search(position)
    answer = search.run(states + 1)
    while answer is None and search.found_win:
        answer = search.run(1000)
    return answer or search.so_far()
