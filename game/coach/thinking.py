"""Answers questions with the solver, a slice at a time, so that a stale one can be dropped."""

from collections.abc import Callable, Generator, Iterator
from time import monotonic

from game.coach.guess import guess
from game.coach.lines import Line
from game.coach.questions import Finding, Topic, read_question, write_finding
from game.engine.history import Game
from game.engine.position import Position
from game.engine.rules import replay
from game.solver import Answer, Search
from game.solver.progress import ProgressSearch

_SLICE_SECONDS = 0.1  # each reply costs the page some time; each new question waits for one
# Budgets, in states
_STEP = 200
_ASKED = 10**9  # the page stops asking when its time is up
_UNASKED = 40_000
_SECOND_OPINION = 1_000
_REWIND_ROUNDS = (3_000, 15_000, 75_000, 375_000)

_NATURAL_DETOUR = 3  # moves that a line may be longer for starting as a person would

Thoughts = Iterator[Finding | None]  # None: nothing new in this step


class Thinker:
    def __init__(self) -> None:
        self._question = ""
        self._game: Game | None = None
        self._thoughts: Thoughts = iter(())
        self._finding = Finding()

    def think(self, question: str) -> str:
        """Work a little longer on a question, or start on it, and say what is known so far."""
        if question != self._question:
            topic, self._game = read_question(question, self._game)
            self._question, self._finding = question, Finding()
            self._thoughts = _TOPICS[topic](self._game)
        until = monotonic() + _SLICE_SECONDS
        for finding in self._thoughts:
            self._finding = finding or self._finding
            if monotonic() > until:
                return write_finding(self._finding)
        return write_finding(self._finding._replace(final=True))


def _solve(position: Position, states: int) -> Generator[None, None, Answer]:
    search = Search(position)
    for _ in range(0, states, _STEP):
        if answer := search.run(_STEP):
            return answer
        yield None
    return Answer("unknown", (), states)


def _finding(answer: Answer, cursor: int) -> Finding:
    if answer.verdict == "winnable":
        return Finding(winnable=cursor, line=answer.moves)
    return Finding(lost=cursor if answer.verdict == "unwinnable" else None)


def _verdict(game: Game) -> Thoughts:
    yield _finding((yield from _solve(game.position, _ASKED)), game.cursor)


def _tip(game: Game) -> Thoughts:
    answer = yield from _solve(game.position, _ASKED)
    yield _finding(answer, game.cursor)
    liked = guess(game.position)
    if answer.moves and liked and answer.moves[: len(liked)] != liked:
        rest = yield from _solve(replay(game.position, liked), _SECOND_OPINION + answer.states // 4)
        line = liked + rest.moves
        if rest.verdict == "winnable" and len(line) <= len(answer.moves) + _NATURAL_DETOUR:
            yield Finding(winnable=game.cursor, line=line)


def _rewind(game: Game) -> Thoughts:
    """Bisect a lost game: all before a winnable position is winnable, all after a lost one lost."""
    winnable, lost = -1, game.cursor
    line: Line = ()
    for states in _REWIND_ROUNDS:
        doubtful = lost  # a position too hard for this round's budget is left for the next
        while winnable + 1 < doubtful:
            middle = (winnable + doubtful) // 2
            answer = yield from _solve(game.positions[middle], states)
            if answer.verdict == "winnable":
                winnable, line = middle, answer.moves
            else:
                doubtful = middle
                lost = middle if answer.verdict == "unwinnable" else lost
            yield Finding(winnable if winnable >= 0 else None, line, lost)


def _watch(game: Game) -> Thoughts:
    search = ProgressSearch(game.position)
    for _ in range(0, _UNASKED, _STEP):
        can_progress = search.run(_STEP)
        if can_progress is False:
            yield Finding(lost=game.cursor, stuck=True)
            return
        if can_progress:
            break
        yield None
    if not any(game.position.closed):
        yield _finding((yield from _solve(game.position, _UNASKED)), game.cursor)


_TOPICS: dict[Topic, Callable[[Game], Thoughts]] = {
    "tip": _tip,
    "verdict": _verdict,
    "rewind": _rewind,
    "watch": _watch,
}
