"""All that the coach remembers. The other modules of this package are functions on it."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from game.app.effects import Ask
from game.app.notices import ShownVerdict
from game.app.outbox import Outbox
from game.coach.lines import Knowledge
from game.coach.questions import Failure, Question, Reply
from game.coach.tips import Advice
from game.engine.history import Game
from game.engine.notation import Move
from game.engine.position import Position


class Hint(NamedTuple):
    """Advice, and what it rests on. `fair` is the fair player's choice, without a proof."""

    advice: Advice
    basis: Literal["proof", "fair", "guess", "lost"]
    failure: Failure | None = None


class Asked(NamedTuple):
    """A question, and who hears its replies. Without a listener it is about the current game."""

    question: Question
    on_reply: Callable[[Reply], None] | None = None


class CoachState:
    """The question that the worker is on, and what is known of the deal on the table."""

    def __init__(self, outbox: Outbox) -> None:
        self._outbox = outbox
        self._open: list[Asked] = []  # the worker is on the last; the others wait for it
        self.reply: Reply | None = None  # the latest to that question; None before the first
        self.is_broken = False  # the worker failed on the last question
        self.is_paused = False  # a mode is using the worker
        self.forget_deal()

    def forget_deal(self) -> None:
        self.known = Knowledge()
        self.hints: dict[Position, Hint] = {}  # along the last advice, which needs no worker
        self.hints_may_peek = True
        self.shown: Advice | None = None  # the hint that the player is following
        self.was_too_hard = False  # the last hint found no proof in time
        self.losing_move: Move | None = None  # from the rewind until its card has moved
        self.warned_at: Position | None = None  # where that move would lose again
        self.dead_ends: set[tuple[int, int]] = set()  # each is announced once
        self.can_finish = False
        self.sign: ShownVerdict = "thinking"

    def verdict(self, game: Game) -> ShownVerdict:
        if self.known.is_lost(game):
            return "unwinnable"
        return "winnable" if self.known.carry_over(game) else "unknown"

    @property
    def asked(self) -> Asked | None:
        return self._open[-1] if self._open else None

    @property
    def question(self) -> Question | None:
        return self._open[-1].question if self._open else None

    def ask(self, question: Question, on_reply: Callable[[Reply], None] | None = None) -> None:
        """A mode's question of another type waits for this one. Any other is dropped."""
        waiting = self._others(type(question)) if self.is_paused else []
        self.is_broken = False
        self._set_open([*waiting, Asked(question, on_reply)])

    def drop(self, kind: type[Question]) -> None:
        self._set_open(self._others(kind))

    def stop_asking(self) -> None:
        self._set_open([])

    def _others(self, kind: type[Question]) -> list[Asked]:
        return [each for each in self._open if not isinstance(each.question, kind)]

    def _set_open(self, asked: list[Asked]) -> None:
        before, self._open = self.question, asked
        if self.question is not before:
            self.reply = None
            self._outbox.stop_timer("thinking")
            self._outbox.add(Ask(self.question))
