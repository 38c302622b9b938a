"""Answers questions a slice at a time, so that the page can drop one that is out of date."""

from collections.abc import Iterator
from time import monotonic
from typing import assert_never

from game.coach import questions
from game.coach.analysis.observed import judge_try
from game.coach.analysis.proof import prove
from game.coach.analysis.stages import analyse, story
from game.coach.analysis.tip_reasons import with_reasons
from game.coach.check import check
from game.coach.hints import hint
from game.coach.questions import Answer, HintAnswer, Question, Reply, VerdictAnswer
from game.coach.rewind import rewind
from game.coach.sight import seen_in
from game.coach.transfer import read_question, write_reply
from game.engine.history import Game
from game.fair import WeightsError

_SLICE_SECONDS = 0.1  # each reply costs the page some time; each new question waits for one
_LONG = {questions.ReviewQuestion, questions.MarkQuestion}


class Job:
    """A question, and how far the work on it has come."""

    def __init__(self, question: Question) -> None:
        self.kind, self.has_failed = type(question), False
        self._steps = answers(question)
        self._answer: Answer | None = None

    def work(self) -> Reply:
        until = monotonic() + _SLICE_SECONDS
        try:
            for answer in self._steps:
                self._answer = answer or self._answer
                if monotonic() > until:
                    return Reply(self._answer)
        except WeightsError:
            self.has_failed = True
            return Reply(self._answer, is_final=True, failure="weights")
        return Reply(self._answer, is_final=True)


class Worker:
    """Keeps the last job, and the last review and mark, which go on after other questions."""

    def __init__(self) -> None:
        self._jobs: dict[str, Job] = {}

    def think(self, text: str) -> str:
        """Work a little longer on a question, or start on it, and say what is known so far."""
        job = self._jobs.get(text)
        if not job or job.has_failed:
            job = Job(read_question(text))
            other = {key: it for key, it in self._jobs.items() if it.kind in _LONG - {job.kind}}
            self._jobs = other | {text: job}
        return write_reply(job.work())


def answers(question: Question) -> Iterator[Answer | None]:
    """Ever better answers. None is a step of work that brought nothing new."""
    match question:
        case questions.VerdictQuestion(game):
            return _verdict(game)
        case questions.HintQuestion():
            return _hint(question)
        case questions.RewindQuestion():
            return rewind(question)
        case questions.CheckQuestion():
            return check(question)
        case questions.TryQuestion():
            return judge_try(question)
        case questions.ReviewQuestion():
            return analyse(question)
        case questions.MarkQuestion():
            return story(questions.ReviewQuestion(*question))
    assert_never(question)


def _hint(question: questions.HintQuestion) -> Iterator[HintAnswer | None]:
    answer, game = None, question.game
    for found in hint(question):
        yield (answer := found or answer)
    if answer and answer.advice:
        advice = yield from with_reasons(game.position, seen_in(game, question.seen), answer.advice)
        yield answer._replace(advice=advice)


def _verdict(game: Game) -> Iterator[VerdictAnswer]:
    """The start of the analysis, as far as it takes to know of any loss."""
    for proof in prove(game):
        yield VerdictAnswer(proof)
        if proof.lost_at is not None:
            return
