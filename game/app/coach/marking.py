"""Gets a mark for each game that has ended, while the worker has nothing else to do."""

from game.app.coach.state import CoachState
from game.app.context import Context
from game.app.events import Event, Switched, Won
from game.coach.questions import MarkAnswer, MarkQuestion
from game.storage import marks
from game.storage.attempts import Attempt, seen_by_cursor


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
        if isinstance(self._state.question, MarkQuestion):
            self._state.stop_asking()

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
            if game := session.replay(self._waiting[0]):
                state.ask(MarkQuestion(game, seen_by_cursor(self._waiting[0])))
            else:
                del self._waiting[0]

    def conclude(self, answer: MarkAnswer | None) -> None:
        """Without an answer, the game gets another try at the next visit."""
        attempt = self._waiting.pop(0) if self._waiting else None
        if attempt:
            self._done.add((attempt.id, attempt.steps))
        if attempt and answer and answer.mark is not None:
            marks.add(
                self._context.device.store,
                attempt,
                mark=answer.mark,
                given_away=answer.given_away,
                lesson=answer.habit,
                costs=dict(answer.costs),
            )
        self.ask_next()

    def _on_event(self, event: Event) -> None:
        self._is_idle = False
        if isinstance(event, Switched | Won):
            self._waiting = None
