"""The coach's questions: one at a time, always about the position on the table."""

from typing import NamedTuple

from game.app.advice import never_winnable, tip_notice, verdict_notice
from game.app.context import Context
from game.app.effects import Ask, ShowMove
from game.app.messages import Action
from game.app.notices import Notice
from game.coach.finish import plain_finish
from game.coach.guess import guess
from game.coach.lines import Knowledge, Line
from game.coach.questions import Finding, Topic, read_finding, write_question
from game.coach.tips import natural
from game.engine.history import Game
from game.engine.notation import STOCK_MOVES, parts
from game.engine.rules import run_from

_THINKING_SECONDS = 15
_AFTER_A_MOVE = 0.1  # seconds until the coach looks, so that it adds nothing to the move itself


class _Advice(NamedTuple):
    """The last tip, and the session's moment that it is about."""

    line: Line
    preface: str
    moment: int


class Coaching:
    """Owns the question that the worker is on, and what is proven about this deal."""

    def __init__(self, context: Context) -> None:
        self.can_finish = False
        self._context, self._session, self._notices = context, context.session, context.notices
        self._known = Knowledge()
        self._asked: tuple[Topic, str] | None = None  # with the question as it was sent
        self._finding = Finding()
        self._is_broken = False
        self._advice: _Advice | None = None
        self._dead_ends: set[tuple[int, int]] = set()  # each is announced once

    def finish(self) -> Line | None:
        """The proven rest of a game in which every tableau card is open."""
        game = self._session.game
        if any(game.position.closed):
            return None
        if not self._known.line(game.position):
            line = self._known.carry_over(game) or plain_finish(game.position)
            self._known.learn_win(game.position, line or ())
        return self._known.line(game.position)

    def ask(self, topic: Topic) -> None:
        context, game = self._context, self._session.game
        if game.position.won:
            self._notices.remark(context.say("notice.won"))
            return
        if self._asked and self._asked[0] == topic and self._notices.is_coaching:
            return
        lost = self._known.is_lost(game)
        if topic == "rewind" and not lost:
            return
        self._stop()
        self._advice = None
        self._session.mark_helped()
        line = self._known.carry_over(game)
        if line or (lost and (topic != "rewind" or not game.cursor)):
            self._conclude(topic, Finding(game.cursor, line) if line else Finding(lost=game.cursor))
            return
        self._is_broken = False  # being asked is reason to try the worker again
        self._notices.show(verdict_notice(context.words, "thinking"))
        context.outbox.start_timer("thinking", _THINKING_SECONDS)
        self._send(topic)

    def watch(self) -> None:
        """Look for a dead end or a finish, the only things that the coach brings up itself."""
        self._offer_finish()
        if not (self._asked or self._is_broken or self._session.position.won):
            self._send("watch")

    def hush(self) -> None:
        """The player dismissed the notice, and with it the question."""
        self._advice = None
        if self._asked and self._asked[0] != "watch":
            self._stop()
            self.watch()

    def hear(self, question: str, reply: str | None) -> None:
        if not self._asked or question != self._asked[1]:
            return  # it is about an earlier position
        if reply is None:
            self._is_broken = True
        else:
            self._finding = read_finding(reply)
        if reply is None or self._finding.final:
            self.answer_now()

    def answer_now(self) -> None:
        """Answer with what is proven by now."""
        asked = self._asked
        self._stop()
        if asked:
            self._conclude(asked[0], self._finding)

    def follow(self, before: Game) -> None:
        """The game has changed."""
        game, advice, moment = self._session.game, self._advice, self._session.moment
        if game.positions[0] is not before.positions[0]:
            self._dead_ends.clear()
            if game.positions[0] != before.positions[0]:
                self._known, self.can_finish = Knowledge(), False
        went_on = game.cursor > before.cursor and game.positions[before.cursor] == before.position
        if not went_on:
            self._notices.withdraw("stuck")
        self.can_finish &= not (any(game.position.closed) or game.position.won)
        self._stop()
        self._context.outbox.start_timer("watch", _AFTER_A_MOVE)

        if not advice or advice.moment == moment:
            return
        # Several draws are one piece of advice, so its words count down as they are made.
        self._advice, made = None, game.moves[before.cursor : game.cursor]
        if went_on and made == advice.line[:1] and made[0] in STOCK_MOVES:
            self._advice = _Advice(advice.line[1:], advice.preface, moment)
            tip = tip_notice(self._context.words, game.position, advice.line[1:], advice.preface)
            self._notices.show(Notice(tip.text), silently=True)

    def _send(self, topic: Topic) -> None:
        question = write_question(topic, self._session.game)
        self._asked, self._finding = (topic, question), Finding()
        self._context.outbox.add(Ask(question))

    def _stop(self) -> None:
        if self._asked:
            self._asked = None
            self._context.outbox.stop_timer("thinking")
            self._context.outbox.add(Ask(None))

    def _offer_finish(self) -> None:
        could, self.can_finish = self.can_finish, bool(self.finish())
        if self.can_finish and not could:
            self._context.outbox.announce(self._context.say("notice.finish"))

    def _conclude(self, topic: Topic, finding: Finding) -> None:
        context, game, show = self._context, self._session.game, self._notices.show
        if finding.winnable is not None:
            self._known.learn_win(game.positions[finding.winnable], finding.line)
            self._offer_finish()
        if finding.lost is not None:
            self._known.learn_loss(game.positions[finding.lost])

        if topic == "watch":
            self._volunteer(finding)
        elif finding.lost == 0:
            show(never_winnable(context.words))
        elif topic == "rewind":
            self._rewind()
        elif finding.lost is not None:
            text = context.say("tip.lost" if topic == "tip" else "verdict.unwinnable")
            show(Notice(text, ("rewind",), verdict="unwinnable"))
        elif topic == "tip":
            self._tip()
        elif finding.winnable is not None:
            show(verdict_notice(context.words, "winnable"))
        else:
            show(Notice(self._doubt(context.say("verdict.unknown")), verdict="unknown"))

    def _doubt(self, text: str) -> str:
        return self._context.say("coach.broken") if self._is_broken else text

    def _tip(self) -> None:
        position, say = self._session.position, self._context.say
        if line := self._known.line(position):
            line = natural(position, line)
            self._known.learn_win(position, line)
            self._advise(line)
        elif line := guess(position):
            self._advise(line, f"{self._doubt(say('tip.unsure'))} {say('tip.guess')}")
        else:
            text = f"{self._doubt(say('tip.unsure'))} {say('tip.none')}"
            self._notices.show(Notice(text, verdict="unknown"))

    def _advise(self, line: Line, preface: str = "", actions: tuple[Action, ...] = ()) -> None:
        context, position = self._context, self._session.position
        self._advice = _Advice(line, "" if actions else preface, self._session.moment)
        self._notices.show(
            tip_notice(context.words, position, line, preface)._replace(actions=actions)
        )
        if line[0] not in STOCK_MOVES:
            card, target = parts(line[0])
            context.outbox.add(ShowMove(run_from(position, card), target))

    def _rewind(self) -> None:
        say, game, show = self._context.say, self._session.game, self._notices.show
        cursor = self._known.last_winnable(game)
        if cursor is None:
            show(Notice(self._doubt(say("rewind.unknown")), ("restart",), verdict="unwinnable"))
            return
        self._dead_ends.clear()
        self._session.rewind(cursor)
        back = say("rewind.back", n=game.cursor - cursor)
        if self._known.is_lost(game._replace(cursor=cursor + 1)):
            fatal = self._context.words.move(game.positions[cursor], game.moves[cursor])
            line = self._known.line(game.positions[cursor]) or ()
            self._advise(line, f"{back} {say('rewind.fatal', move=fatal)}", ("redo",))
        else:
            show(Notice(f"{back} {say('rewind.unsure')}", ("redo",), verdict="winnable"))

    def _volunteer(self, finding: Finding) -> None:
        say, notices, position = self._context.say, self._notices, self._session.position
        dead_end = (sum(position.closed), position.cards_up)
        if self._is_broken:
            notices.remark(say("coach.broken"))
        elif finding.stuck and not (dead_end in self._dead_ends or self._session.attempt.stuck):
            self._dead_ends.add(dead_end)
            self._session.mark_stuck()
            if not notices.is_coaching:
                notices.clear()
            notices.stand(
                "stuck", lambda: Notice(say("notice.stuck"), ("rewind", "restart", "again"))
            )
