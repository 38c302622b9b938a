"""Tips: the advice that is being followed, and the notice that shows it."""

from collections.abc import Callable
from typing import NamedTuple

from game.app.coaching.advice import advice_text, show_move
from game.app.coaching.proofs import Proofs
from game.app.context import Context
from game.app.notices import Notice
from game.coach.questions import Finding, Trouble
from game.coach.sight import Seen, first_of_stock
from game.coach.tips import Advice, by_habit, from_proof
from game.engine.cards import WASTE
from game.engine.history import Game
from game.engine.notation import STOCK_MOVES, parts
from game.engine.position import Position
from game.engine.rules import play


class Tip(NamedTuple):
    """Advice, with what must be said before it. Without a move there is only the notice."""

    advice: Advice
    notice: Notice


class Tipping:
    """Owns the advice that was last given, so that the rest of it needs no worker."""

    def __init__(self, context: Context, proofs: Proofs) -> None:
        self._context, self._session, self._proofs = context, context.session, proofs
        self._ahead: dict[Position, Advice] = {}
        self._finding = Finding()  # that the advice came with
        self._is_fair = False  # it was asked for without peeking
        self._shown: tuple[Advice, int] | None = None  # with the session's moment

    @property
    def seen(self) -> Seen:
        return first_of_stock(self._session.game, self._session.attempt.seen)

    def find(self, then: Callable[[Tip], None]) -> bool:
        """Whether the tip was at hand. If not, `then` is called once the worker has answered."""
        game, proofs, is_fair = self._session.game, self._proofs, self._context.settings.fair_tips

        def heard(finding: Finding) -> None:
            self.adopt(finding, is_fair=is_fair)
            then(self._tip())

        # Asking again for the same tip is reason to try again what failed.
        is_retry = self._finding.trouble and game.position == next(iter(self._ahead), None)
        if is_fair == self._is_fair and game.position in self._ahead and not is_retry:
            then(self._tip())
        elif not is_fair and proofs.known.is_lost(game):
            heard(Finding(lost=game.cursor))
        else:
            proofs.ask("fair_tip" if is_fair else "tip", heard)
            return False
        return True

    def adopt(self, finding: Finding, *, is_fair: bool = False) -> Advice:
        """Take up the worker's advice for this position. Habits stand in if it has none."""
        game = self._session.game
        position, advice = game.position, finding.advice
        line = None if is_fair else self._proofs.known.carry_over(game)
        if line and finding.winnable != game.cursor:
            advice = from_proof(position, line, advice.moves if advice else by_habit(position))
            finding = finding._replace(winnable=game.cursor)
        elif finding.lost is not None and not position.rules.passes:
            advice = Advice(())
        advice = advice or Advice(by_habit(position))
        self._ahead, self._finding, self._is_fair = {}, finding, is_fair
        for count, move in enumerate(advice.moves):
            self._ahead[position] = advice.after(count)
            position = play(position, move)
        return advice

    def show(self, tip: Tip, *, silently: bool = False) -> None:
        advice, notice = tip
        if advice.moves:
            text = advice_text(self._context.words, self._session.position, advice, self.seen)
            notice = notice._replace(text=f"{notice.text} {text}".strip())
        self.show_as(advice, notice, silently=silently)

    def show_as(self, advice: Advice, notice: Notice, *, silently: bool = False) -> None:
        """Show advice in other words than a tip's."""
        first = advice.moves[0] if advice.moves else None
        self._shown = (advice, self._session.moment) if first else None
        self._context.notices.show(notice._replace(hint=first), silently=silently)
        show_move(self._context.outbox, self._session.position, first)

    def hide(self) -> None:
        self._shown = None

    def forget(self) -> None:
        self._ahead, self._shown = {}, None

    def follow(self, before: Game) -> None:
        """A tip stays while the player taps the stock for it, until its card has moved."""
        if not self._shown or self._shown[1] == self._session.moment:
            return
        game, advice, self._shown = self._session.game, self._shown[0], None
        made = game.moves[before.cursor : game.cursor]
        between = made or before.moves[game.cursor : before.cursor]
        if made and made[:1] == advice.draws[:1]:
            if game.position in self._ahead:
                tip = self._tip()
                self.show(tip, silently=bool(tip.advice.draws))
            elif advice.moves[1:] and not set(made[1:]).intersection(advice.moves):
                self.find(self.show)  # another card went up by itself on the way
        elif (
            between and set(between) <= set(STOCK_MOVES) and _is_from_stock(before.position, advice)
        ):
            self.find(self.show)  # a tap too many, or one taken back

    def _tip(self) -> Tip:
        say, finding, position = self._context.say, self._finding, self._session.position
        advice = self._ahead.get(position, Advice(()))
        if finding.lost is not None:
            if not position.rules.passes:
                return Tip(advice, self._proofs.lost_notice(say("tip.lost")))
            text = say("tip.points" if advice.moves else "tip.no_points")
            return Tip(advice, Notice(text, verdict="unwinnable"))
        is_sure = finding.winnable is not None or (self._is_fair and not finding.trouble)
        said = [
            self._trouble(finding.trouble),
            "" if is_sure or finding.trouble else say("tip.unsure"),
        ]
        if not advice.moves:
            said.append(say("tip.none"))
        elif not is_sure:
            said.append(say("tip.guess"))
        elif advice.has_peeked:
            said.append(say("tip.peeked"))
        text = " ".join(filter(None, said))
        return Tip(advice, Notice(text, verdict=None if advice.moves else "unknown"))

    def _trouble(self, trouble: Trouble | None) -> str:
        return self._context.say(f"coach.{trouble}") if trouble else ""


def _is_from_stock(position: Position, advice: Advice) -> bool:
    return bool(advice.draws) or parts(advice.moves[0])[0] == position.top(WASTE)
