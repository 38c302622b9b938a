"""The solver, in steps between which the worker can answer or drop the question."""

from collections.abc import Generator
from typing import TypeVar

from game.coach.analysis.results import Proof
from game.engine.position import Position
from game.solver import Search, Solution

STEP = 200  # states, as are all budgets
HARDEST = 100_000  # for one position of a review
NO_LIMIT = 10**9  # the page stops asking when its time is up

_Result = TypeVar("_Result")


def solve(position: Position, states: int) -> Generator[None, None, Solution]:
    search = Search(position)
    for _ in range(0, states, STEP):
        if answer := search.run(STEP):
            return answer
        yield None
    return search.so_far()


def decide(position: Position, states: int) -> Generator[None, None, Solution]:
    """As `solve`, but it stops at the first win that it finds, however long."""
    search = Search(position)
    for _ in range(0, states, STEP):
        if search.run(STEP) or search.found_win:
            break
        yield None
    return search.so_far()


def finished(steps: Generator[None, None, _Result]) -> _Result:
    """All steps at once, for a caller that has nothing else to do."""
    while True:
        try:
            next(steps)
        except StopIteration as end:
            result: _Result = end.value
            return result


def proof_of(answer: Solution, cursor: int) -> Proof:
    if answer.verdict == "winnable":
        return Proof(winnable=cursor, line=answer.moves)
    return Proof(lost_at=cursor if answer.verdict == "unwinnable" else None)
