"""Gets a mark for each game that has ended, while the worker has nothing else to do."""

from game.app.coach.state import CoachState
from game.app.context import Context
from game.app.events import Event, Switched, Won
from game.app.session import Session
from game.coach.analysis.results import Analysis
from game.coach.questions import MarkQuestion, Reply, ReviewQuestion
from game.storage import marks
from game.storage.attempts import Attempt, seen_by_cursor, tipped_cursors


def review_question(session: Session, attempt: Attempt) -> tuple[ReviewQuestion, Attempt] | None:
    """What the review and the stored mark both ask, and the attempt as they see it.

    After a rewind, the game to learn from is the one that was lost. None if it is unreadable.
    """
    if not (game := session.replay(attempt)):
        return None
    has_ended = attempt.stuck or game.position.won or not session.attempt.covers(attempt)
    if game.leap:
        attempt, game = attempt._replace(steps=f"{attempt.steps}@{game.leap} "), game.redo()
    seen, helped_from = seen_by_cursor(attempt), attempt.unaided if attempt.helped else None
    return ReviewQuestion(game, seen, has_ended, tipped_cursors(attempt), helped_from), attempt


class Marker:
    """It works only while no finger is on the table. The worker keeps its place meanwhile."""

    def __init__(self, context: Context, state: CoachState) -> None:
        self._context, self._state = context, state
        self._waiting: list[Attempt] | None = None  # None if storage has to be read again
        self._done: set[tuple[str, str]] = set()  # also those that were too short for a mark
        self._is_idle = False
        context.session.subscribe(self._on_event)

    def on_touch(self) -> None:
        self._is_idle = False
        self._state.drop(MarkQuestion)

    def on_idle(self) -> None:
        self._is_idle = True
        self.ask_next()

    def ask_next(self) -> None:
        state, session = self._state, self._context.session
        if not self._is_idle or state.question or state.is_paused or state.is_broken:
            return
        if self._waiting is None:
            self._waiting = [it for it in session.unmarked() if (it.id, it.steps) not in self._done]
        while self._waiting and not state.question:
            if asked := review_question(session, self._waiting[0]):
                state.ask(MarkQuestion(*asked[0]), self._on_reply)
            else:
                del self._waiting[0]

    def _on_reply(self, reply: Reply) -> None:
        """Without an answer, the game gets another try at the next visit."""
        if not (reply.is_final and self._waiting):
            return
        attempt, analysis = self._waiting.pop(0), reply.answer
        self._done.add((attempt.id, attempt.steps))
        if isinstance(analysis, Analysis) and analysis.mark is not None:
            marks.add(
                self._context.device.store,
                attempt._replace(helped=analysis.is_helped),
                mark=analysis.mark,
                given_away=analysis.given_away,
                lesson=analysis.habit,
                costs=dict(analysis.costs),
            )
        self.ask_next()

    def _on_event(self, event: Event) -> None:
        self._is_idle = False
        if isinstance(event, Switched | Won):
            self._waiting = None
