"""Answers questions a slice at a time, so that a stale one can be dropped."""

from collections.abc import Callable, Iterator
from time import monotonic

from game.coach import judging
from game.coach.advising import advise, fair_tip, tip
from game.coach.proving import NO_LIMIT, STEP, Thoughts, last_winnable, proven, solve
from game.coach.questions import Finding, Question, Topic, read_question, write_finding
from game.coach.review import review
from game.coach.sight import first_of_stock
from game.engine.history import Game
from game.engine.rules import play
from game.fair import WeightsError
from game.solver.progress import ProgressSearch

_SLICE_SECONDS = 0.1  # each reply costs the page some time; each new question waits for one
# Budgets, in states
_UNASKED = 40_000
_REWIND_ROUNDS = (3_000, 15_000, 75_000, 375_000)


class Thinker:
    """The worker's side: it keeps the question that it is on, and how far it has come."""

    def __init__(self) -> None:
        self._question = ""
        self._game: Game | None = None
        self._thoughts: Iterator[Finding | None] = iter(())
        self._finding = Finding()

    def think(self, text: str) -> str:
        """Work a little longer on a question, or start on it, and say what is known so far."""
        if text != self._question:
            question = read_question(text, self._game)
            self._question, self._game, self._finding = text, question.game, Finding()
            self._thoughts = _TOPICS[question.topic](question)
        until = monotonic() + _SLICE_SECONDS
        try:
            for finding in self._thoughts:
                self._finding = finding or self._finding
                if monotonic() > until:
                    return write_finding(self._finding)
        except WeightsError:
            self._finding = self._finding._replace(trouble="weights")
        if self._finding.trouble:
            self._question = ""  # asking again tries the weights again
        return write_finding(self._finding._replace(final=True))


def _verdict(question: Question) -> Thoughts:
    yield proven((yield from solve(question.game.position, NO_LIMIT)), question.game.cursor)


def _rewind(question: Question) -> Thoughts:
    finding = yield from last_winnable(question.game, _REWIND_ROUNDS)
    if finding.winnable is not None and finding.lost == finding.winnable + 1:
        yield from _explain(question, finding.winnable, finding)


def _explain(question: Question, cursor: int, finding: Finding) -> Thoughts:
    """What to do instead of the fatal move, whose fault it was, and what it blocks."""
    game = question.game
    position, move = game.positions[cursor], game.moves[cursor]
    seen = first_of_stock(game, question.seen[cursor])
    # The advice is for the player as they are now, with all that they have seen since.
    for tip_so_far in advise(
        position, cursor, first_of_stock(game, question.seen[-1]), finding.line
    ):
        if tip_so_far and tip_so_far.line:
            finding = tip_so_far._replace(lost=finding.lost)
        yield finding
    if position.rules.passes or not finding.advice:
        return
    is_sound = finding.advice.peeks_at is None
    blame = yield from judging.blame(position, move, seen, sound_play_wins=is_sound)
    yield (finding := finding._replace(blame=blame))
    yield finding._replace(blocked=(yield from judging.blocked(game.positions[cursor + 1])))


def _watch(question: Question) -> Thoughts:
    game, suspect = question.game, question.suspect
    search = ProgressSearch(game.position)
    for _ in range(0, _UNASKED, STEP):
        can_progress = search.run(STEP)
        if can_progress is False:
            yield Finding(lost=game.cursor, stuck=True)
            return
        if can_progress:
            break
        yield None
    if question.topic == "sign" or suspect or not any(game.position.closed):
        finding = proven((yield from solve(game.position, _UNASKED)), game.cursor)
        yield finding
        if suspect and finding.line:
            answer = yield from solve(play(game.position, suspect), _UNASKED)
            yield finding._replace(is_trap=answer.verdict == "unwinnable")


_TOPICS: dict[Topic, Callable[[Question], Thoughts]] = {
    "tip": tip,
    "fair_tip": fair_tip,
    "verdict": _verdict,
    "rewind": _rewind,
    "review": review,
    "watch": _watch,
    "sign": _watch,
}
