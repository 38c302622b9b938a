"""The app's door to the coach: what the player asks of it, and what it looks for unasked."""

from typing import Literal

from game.app.coaching.asking import Asking
from game.app.coaching.proofs import Proofs
from game.app.coaching.rescue import Rescue
from game.app.coaching.tipping import Tipping
from game.app.context import Context
from game.app.markup import Html, Icon, icon, tag
from game.app.notices import Notice, Verdict
from game.coach.questions import Finding
from game.engine.history import Game

_AFTER_A_MOVE = 0.1  # seconds until the coach looks, so that it adds nothing to the move itself
_SIGNS: dict[Verdict, Icon] = {
    "thinking": "question", "unknown": "question", "winnable": "check-circle", "unwinnable": "x",
}  # fmt: skip

Request = Literal["hint", "verdict", "rewind"]


class Coaching:
    """Keeps the coach's parts in step with the game in hand."""

    def __init__(self, context: Context) -> None:
        self.can_finish = False
        self.asking = Asking(context.outbox)
        self.proofs = Proofs(context, self.asking)
        self.tipping = Tipping(context, self.proofs)
        self._rescue = Rescue(context, self.proofs, self.tipping)
        self._context, self._session, self._notices = context, context.session, context.notices
        self._request: Request | None = None  # the last one
        self._sign: Verdict = "thinking"
        self._dead_ends: set[tuple[int, int]] = set()  # each is announced once
        self._reviewed: set[str] = set()  # the ids of unfinished games

    def sign(self) -> Html:
        """Whether the game can still be won, for a player who has asked to see that always."""
        text = self._context.say(f"sign.{self._sign}")
        return tag("span", icon(_SIGNS[self._sign]), text, data_winnable=self._sign)

    def ask(self, request: Request) -> None:
        game, known = self._session.game, self.proofs.known
        if game.position.won:
            self._notices.remark(self._context.say("notice.won"))
            return
        is_repeat = request == self._request and self._is_busy and self._notices.is_coaching
        if is_repeat or (request == "rewind" and not known.is_lost(game)):
            return
        self._request = request
        self.asking.stop()
        self.tipping.hide()
        self._session.mark_helped()
        if request == "hint":
            self.tipping.find(self.tipping.show)
        elif request == "verdict" and (known.carry_over(game) or known.is_lost(game)):
            self._give_verdict(Finding())
        elif request == "verdict":
            self.proofs.ask("verdict", self._give_verdict)
        elif known.was_never_winnable(game):
            self._rewind(Finding())
        else:
            self.proofs.ask("rewind", self._rewind)
        if self._is_busy:
            self._notices.show(Notice(self._context.say("verdict.thinking"), verdict="thinking"))
        self.look_soon()

    def hear(self, question: str, reply: str | None) -> None:
        was_busy = self._is_busy
        self.asking.hear(question, reply)
        if was_busy and not self._is_busy:
            self.look_soon()

    def time_is_up(self) -> None:
        self.asking.time_is_up()
        self.look_soon()

    def look_soon(self) -> None:
        self._context.outbox.start_timer("watch", _AFTER_A_MOVE)

    def watch(self) -> None:
        """Look for a dead end, a finish or a known trap: all that the coach brings up itself."""
        self._offer_finish()
        if not (self.asking.topic or self.asking.is_broken or self._session.position.won):
            topic: Literal["sign", "watch"] = "sign" if self._context.settings.sign else "watch"
            self.proofs.ask(topic, self._volunteer, self._rescue.suspect())

    def hush(self) -> None:
        """The player dismissed the notice, and with it the question."""
        self.tipping.hide()
        self._rescue.hush()
        if self._is_busy:
            self.asking.stop()
            self.watch()

    def note_review(self, game_id: str) -> None:
        """Looking at an unfinished game is no help, but playing on after it is."""
        self._reviewed.add(game_id)

    def follow(self, before: Game) -> None:
        """The game has changed."""
        game = self._session.game
        self.asking.stop()
        if game.positions[0] is not before.positions[0]:
            self._dead_ends.clear()
            self.tipping.hide()
            if game.positions[0] != before.positions[0]:
                self.can_finish = False
                for part in self.proofs, self.tipping, self._rescue:
                    part.forget()
        elif self._session.attempt.id in self._reviewed:
            self._session.mark_helped()
        went_on = game.cursor > before.cursor and game.positions[before.cursor] == before.position
        if not went_on:
            self._notices.withdraw("stuck")
        self.can_finish &= not (any(game.position.closed) or game.position.won)
        self._sign = "unknown" if self.asking.is_broken else "thinking"
        self.look_soon()
        self._rescue.follow(before)
        self.tipping.follow(before)

    @property
    def _is_busy(self) -> bool:
        """Whether the worker is on something that the player asked."""
        return self.asking.topic not in (None, "watch", "sign")

    def _verdict(self) -> Verdict:
        game, known = self._session.game, self.proofs.known
        if known.is_lost(game):
            return "unwinnable"
        return "winnable" if known.carry_over(game) else "unknown"

    def _give_verdict(self, finding: Finding) -> None:
        say, verdict = self._context.say, self._verdict()
        is_broken = verdict == "unknown" and finding.trouble
        text = say("coach.broken" if is_broken else f"verdict.{verdict}")
        is_lost = verdict == "unwinnable"
        self._notices.show(
            self.proofs.lost_notice(text) if is_lost else Notice(text, verdict=verdict)
        )

    def _rewind(self, finding: Finding) -> None:
        self._dead_ends.clear()
        self._rescue.rewind(finding)

    def _offer_finish(self) -> None:
        could, self.can_finish = self.can_finish, bool(self.proofs.finish())
        if self.can_finish and not could:
            self._context.outbox.announce(self._context.say("notice.finish"))

    def _volunteer(self, finding: Finding) -> None:
        session, notices = self._session, self._notices
        self._offer_finish()
        self._rescue.warn(is_trap=finding.is_trap)
        if self._context.settings.sign:
            self._sign = self._verdict()
            if self._sign != "unknown":
                session.mark_helped()
        dead_end = (sum(session.position.closed), session.position.cards_up)
        if finding.trouble:
            notices.remark(self._context.say("coach.broken"))
        elif finding.stuck and not (dead_end in self._dead_ends or session.attempt.stuck):
            self._dead_ends.add(dead_end)
            session.mark_stuck()
            if not notices.is_coaching:
                notices.clear()
            notices.stand("stuck", self._stuck_notice)

    def _stuck_notice(self) -> Notice:
        text = self._context.say("notice.stuck")
        return Notice(text, (*self.proofs.ways_back(), "restart", "again"))
