"""Takes the player's requests, the session's events and the worker's replies."""

from collections.abc import Callable
from typing import Literal

from game.app.coach import hints, rewind
from game.app.coach.marking import Marker
from game.app.coach.state import CoachState, Hint
from game.app.coach.ways_out import dead_end_notice, lost_notice
from game.app.context import Context
from game.app.events import Event, Moved, Redone, Switched, Won
from game.app.markup import Html, Icon, icon, tag
from game.app.messages import Replied
from game.app.notices import Notice, ShownVerdict
from game.coach.analysis.results import Proof
from game.coach.finish import plain_finish
from game.coach.lines import Line
from game.coach.questions import (
    CheckAnswer,
    CheckQuestion,
    Failure,
    HintAnswer,
    HintQuestion,
    MarkQuestion,
    Question,
    Reply,
    RewindAnswer,
    RewindQuestion,
    VerdictAnswer,
    VerdictQuestion,
)
from game.coach.tips import Advice, guessed_line
from game.storage.attempts import seen_by_cursor, tipped_cursors

Request = Literal["hint", "verdict", "rewind"]

_AFTER_A_MOVE = 0.1  # seconds until the coach looks, so that it adds nothing to the move itself
_THINKING_SECONDS = 15
_AFTER_A_HARD_HINT = 3  # seconds; the next position is seldom easier
_SLOW_START = 10  # seconds without a reply, after which the player is told why
_QUESTIONS = {"hint": HintQuestion, "verdict": VerdictQuestion, "rewind": RewindQuestion}
_WITH_PROOF = (CheckAnswer, VerdictAnswer, HintAnswer, RewindAnswer)
_SIGNS: dict[ShownVerdict, Icon] = {
    "thinking": "question", "unknown": "question", "winnable": "check-circle", "unwinnable": "x",
}  # fmt: skip


class Coach:
    """Owns the coach's state. Unasked, it speaks only of a dead end, a finish or a known trap."""

    def __init__(self, context: Context) -> None:
        self.state = CoachState(context.outbox)
        self.marker = Marker(context, self.state)
        self._context, self._session, self._notices = context, context.session, context.notices
        context.session.subscribe(self._on_event)

    def sign(self) -> Html:
        """Whether the game can still be won, for a player who has asked to see that always."""
        sign = self.state.sign
        return tag(
            "span", icon(_SIGNS[sign]), self._context.say(f"sign.{sign}"), data_winnable=sign
        )

    def request(self, request: Request) -> None:
        context, state, game = self._context, self.state, self._session.game
        if game.position.won:
            self._notices.remark(context.say("notice.won"))
            return
        is_repeat = isinstance(state.question, _QUESTIONS[request]) and self._notices.is_from_coach
        if is_repeat or (request == "rewind" and not state.known.is_lost(game)):
            return
        state.stop_asking()
        self._session.set_helped()
        if request == "hint" and not (state.shown or state.known.is_lost(game)):
            self._session.count_tip()
        state.shown = None
        if request == "hint":
            if hint := hints.find(context, state):
                hints.show(context, state, hint)
        elif request == "verdict" and state.verdict(game) != "unknown":
            self._give_verdict(None)
        elif request == "verdict":
            state.ask(VerdictQuestion(game))
        elif state.known.was_never_winnable(game):
            rewind.go_back(context, state, RewindAnswer())
        else:
            attempt = self._session.attempt
            state.ask(RewindQuestion(game, seen_by_cursor(attempt), tipped_cursors(attempt)))
        if state.question:
            self._notices.show(Notice(context.say("verdict.thinking"), verdict="thinking"))
            context.outbox.start_timer("thinking", _SLOW_START, self._explain_the_wait)
        self.check_soon()

    def dismiss(self) -> None:
        """The player closed the notice, and with it the question."""
        state = self.state
        state.shown = None
        if state.warned_at and not self._notices.is_pinned("warning"):
            rewind.stop_warning(self._context, state)
        if not (state.is_paused or isinstance(state.question, CheckQuestion | MarkQuestion | None)):
            state.stop_asking()
            self.check()

    def pause(self) -> None:
        """Leave the worker to a mode, until `resume`."""
        self.state.stop_asking()
        self.state.shown, self.state.is_paused = None, True

    def resume(self) -> None:
        self.state.stop_asking()
        self.state.is_paused = False
        self.check_soon()

    def ask(self, question: Question, on_reply: Callable[[Reply], None]) -> None:
        """For the mode that has paused the coach. The newest question goes first."""
        self.state.ask(question, on_reply)

    def drop(self, kind: type[Question]) -> None:
        self.state.drop(kind)

    def check_soon(self) -> None:
        self._context.outbox.start_timer("check", _AFTER_A_MOVE, self.check)

    def check(self) -> None:
        context, state, game = self._context, self.state, self._session.game
        if state.is_paused or not self._session.is_visible:
            return  # a hidden tab would tell a dead end to nobody, and it is told only once
        self._offer_finish()
        is_free = isinstance(state.question, MarkQuestion | None)
        if is_free and not (state.is_broken or game.position.won):
            losing_move = rewind.losing_move_now(context, state)
            state.ask(CheckQuestion(game, context.settings.sign, losing_move))
        self.marker.ask_next()

    def finishing_line(self) -> Line | None:
        """The proven rest of a game in which every tableau card is open."""
        game, known = self._session.game, self.state.known
        if any(game.position.closed):
            return None
        if not known.line(game.position):
            line = known.carry_over(game) or plain_finish(game.position)
            known.learn_win(game.position, line or ())
        return known.line(game.position)

    def on_reply(self, replied: Replied) -> None:
        state, (question, reply) = self.state, replied
        if not (asked := state.asked) or question is not asked.question:
            return  # it is about an earlier position
        if reply is None:
            state.is_broken = True
            reply = Reply(state.reply and state.reply.answer, is_final=True, failure="worker")
        elif not (state.reply or asked.on_reply or isinstance(question, CheckQuestion)):
            # Its time runs from the first reply, since the worker may have been starting.
            is_hard = isinstance(question, HintQuestion) and state.was_too_hard
            seconds = _AFTER_A_HARD_HINT if is_hard else _THINKING_SECONDS
            self._context.outbox.start_timer("thinking", seconds, self._time_is_up)
        state.reply = reply
        if reply.is_final:
            state.drop(type(question))
        if asked.on_reply:
            asked.on_reply(reply)
        elif reply.is_final:
            self._conclude(question, reply)

    def _time_is_up(self) -> Replied | None:
        question, reply = self.state.question, self.state.reply
        return Replied(question, reply._replace(is_final=True)) if question and reply else None

    def _explain_the_wait(self) -> None:
        """A guess stands in for a tip until the worker has started."""
        context, guess = self._context, Advice(guessed_line(self._session.position))
        if isinstance(self.state.question, HintQuestion) and guess.moves:
            hints.show(context, self.state, Hint(guess, "guess", "starting"))
        else:
            self._notices.show(Notice(context.say("coach.starting"), verdict="thinking"))

    def _conclude(self, question: Question, reply: Reply) -> None:
        context, state, (answer, _, failure) = self._context, self.state, reply
        winnable, line, lost = answer.proof if isinstance(answer, _WITH_PROOF) else Proof()
        if winnable is not None:
            state.known.learn_win(question.game.positions[winnable], line)
        if lost is not None:
            state.known.learn_loss(question.game.positions[lost])
        match question:
            case CheckQuestion():
                self._volunteer(
                    answer if isinstance(answer, CheckAnswer) else CheckAnswer(), failure
                )
                self.marker.ask_next()
                return
            case VerdictQuestion():
                self._give_verdict(failure)
            case HintQuestion(may_peek=may_peek):
                found = answer if isinstance(answer, HintAnswer) else HintAnswer()
                hint = hints.remember(context, state, found, failure, may_peek=may_peek)
                state.was_too_hard = hint.basis == "guess" and not failure
                if not state.is_paused:
                    hints.show(context, state, hint)
            case RewindQuestion():
                way = answer if isinstance(answer, RewindAnswer) else RewindAnswer()
                rewind.go_back(context, state, way, failure)
        self.check_soon()

    def _on_event(self, event: Event) -> None:
        if isinstance(event, Won):
            return
        context, state, game = self._context, self.state, self._session.game
        if not state.is_paused:  # else the question is a mode's, and may be about another game
            state.stop_asking()
        if isinstance(event, Switched):
            state.shown, state.dead_ends = None, set()
            self._notices.unpin("warning")
            if game.positions[0] != event.before.positions[0]:
                state.forget_deal()
        else:
            rewind.update_warning(context, state, event)
            hints.note_if_followed(context, state, event)
            hints.keep_showing(context, state, event)
        if not isinstance(event, Moved | Redone):
            self._notices.unpin("stuck")
        state.can_finish &= not (any(game.position.closed) or game.position.won)
        state.sign = "unknown" if state.is_broken else "thinking"
        self.check_soon()

    def _give_verdict(self, failure: Failure | None) -> None:
        context, verdict = self._context, self.state.verdict(self._session.game)
        text = context.say(
            "coach.broken" if verdict == "unknown" and failure else f"verdict.{verdict}"
        )
        if verdict == "unwinnable":
            self._notices.show(lost_notice(context, self.state, text))
        else:
            self._notices.show(Notice(text, verdict=verdict))

    def _offer_finish(self) -> None:
        could_finish, self.state.can_finish = self.state.can_finish, bool(self.finishing_line())
        if self.state.can_finish and not could_finish:
            self._context.outbox.announce(self._context.say("notice.finish"))

    def _volunteer(self, answer: CheckAnswer, failure: Failure | None) -> None:
        context, state, session, notices = self._context, self.state, self._session, self._notices
        self._offer_finish()
        rewind.warn(context, state, loses_again=answer.loses_again)
        if context.settings.sign:
            state.sign = state.verdict(session.game)
            if state.sign != "unknown":
                session.set_helped()
        dead_end = (sum(session.position.closed), session.position.cards_up)
        if failure:
            notices.remark(context.say("coach.broken"))
        elif answer.is_stuck and not (dead_end in state.dead_ends or session.attempt.stuck):
            state.dead_ends.add(dead_end)
            session.set_stuck()
            if not notices.is_from_coach:
                notices.clear()
            notices.pin("stuck", lambda: dead_end_notice(context, state))
