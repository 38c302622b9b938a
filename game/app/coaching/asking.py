"""The page's side of a talk with the worker: one question at a time."""

from collections.abc import Callable

from game.app.effects import Ask
from game.app.outbox import Outbox
from game.coach.questions import Finding, Question, Topic, read_finding, write_question

Listener = Callable[[Finding], None]


class Asking:
    """Owns the question that the worker is on. Its listener hears every finding."""

    def __init__(self, outbox: Outbox) -> None:
        self.is_broken = False  # the worker failed on the last question
        self._outbox = outbox
        self._asked: tuple[Topic, str, Listener] | None = None  # with the question as it was sent
        self._finding: Finding | None = None

    @property
    def topic(self) -> Topic | None:
        return self._asked[0] if self._asked else None

    def ask(self, question: Question, listener: Listener, seconds: float = 0) -> None:
        """After `seconds`, if there are any, what is known by then is the answer."""
        self.stop()
        text = write_question(question)
        self._asked, self._finding, self.is_broken = (question.topic, text, listener), None, False
        self._outbox.add(Ask(text))
        if seconds:
            self._outbox.start_timer("thinking", seconds)

    def stop(self) -> None:
        if self._asked:
            self._asked = None
            self._outbox.stop_timer("thinking")
            self._outbox.add(Ask(None))

    def hear(self, question: str, reply: str | None) -> None:
        if not self._asked or question != self._asked[1]:
            return  # it is about an earlier position
        if reply is None:
            self.is_broken = True
            self._tell((self._finding or Finding())._replace(trouble="worker", final=True))
        else:
            self._finding = read_finding(reply)
            self._tell(self._finding)

    def time_is_up(self) -> None:
        """A worker that runs says something every tenth of a second, however hard the question."""
        self._tell((self._finding or Finding(trouble="worker"))._replace(final=True))

    def _tell(self, finding: Finding) -> None:
        if asked := self._asked:
            if finding.final:
                self.stop()
            asked[2](finding)
