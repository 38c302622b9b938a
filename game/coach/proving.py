"""The solver, in steps between which the worker can answer or drop the question."""

from collections.abc import Generator

from game.coach.questions import Finding
from game.engine.history import Game
from game.engine.position import Position
from game.solver import Answer, Search

STEP = 200  # states, as are all budgets
NO_LIMIT = 10**9  # the page stops asking when its time is up

Thoughts = Generator[Finding | None]  # None: nothing new in this step


def solve(position: Position, states: int) -> Generator[None, None, Answer]:
    search = Search(position)
    for _ in range(0, states, STEP):
        if answer := search.run(STEP):
            return answer
        yield None
    return search.so_far()


def last_winnable(game: Game, budgets: tuple[int, ...]) -> Generator[Finding | None, None, Finding]:
    """Bisect a lost game: all before a winnable position is winnable, all after a lost one lost."""
    winnable, lost, finding = -1, game.cursor, Finding(lost=game.cursor)
    for states in budgets:
        doubtful = lost  # a position too hard for this round's budget is left for the next
        while winnable + 1 < doubtful:
            middle = (winnable + doubtful) // 2
            answer = yield from solve(game.positions[middle], states)
            if answer.verdict == "winnable":
                winnable, finding = middle, proven(answer, middle)
            else:
                doubtful = middle
                lost = middle if answer.verdict == "unwinnable" else lost
            yield (finding := finding._replace(lost=lost))
    return finding


def proven(answer: Answer, cursor: int) -> Finding:
    if answer.verdict == "winnable":
        return Finding(winnable=cursor, line=answer.moves)
    return Finding(lost=cursor if answer.verdict == "unwinnable" else None)
