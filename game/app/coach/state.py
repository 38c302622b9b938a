"""All that the coach remembers. The other modules of this package are functions on it."""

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


class CoachState:
    """The question that the worker is on, and what is known of the deal on the table."""

    def __init__(self, outbox: Outbox) -> None:
        self._outbox = outbox
        self.question: Question | None = None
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

    def ask(self, question: Question) -> None:
        self.stop_asking()
        self.question, self.reply, self.is_broken = question, None, False
        self._outbox.add(Ask(question))

    def stop_asking(self) -> None:
        if self.question:
            self.question = None
            self._outbox.stop_timer("thinking")
            self._outbox.add(Ask(None))
