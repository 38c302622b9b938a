"""The coach's questions: one at a time, always about the position on the table."""

from game.app.advice import never_winnable, tip_notice, verdict_notice
from game.app.hand import Hand
from game.app.ports import Cancel, Effect
from game.app.stage import Notice, Stage
from game.coach.finish import plain_finish
from game.coach.guess import guess
from game.coach.lines import Knowledge, Line
from game.coach.questions import Finding, Topic, read_finding, write_question
from game.coach.tips import natural
from game.engine.notation import STOCK_MOVES, parts
from game.engine.rules import run_from
from game.player.saves import Sitting

PATIENCE_SECONDS = 15
_NO_ADVICE: tuple[Line, str] = ((), "")


class Coaching:
    def __init__(self, stage: Stage, hand: Hand) -> None:
        self._stage, self._hand = stage, hand
        self._worker = stage.around.worker
        self._known = Knowledge()
        self._topic: Topic | None = None
        self._finding = Finding()
        self._cancel_deadline: Cancel = lambda: None
        self._broken = False
        self._advice = _NO_ADVICE  # the last tip's line and preface
        self._dead_ends: set[tuple[int, int]] = set()  # each is announced once
        hand.watchers.append(self._changed)

    @property
    def finish(self) -> Line | None:
        """The proven rest of a game in which every tableau card is open."""
        position = self._hand.position
        return None if any(position.closed) else self._known.line(position)

    def ask(self, topic: Topic) -> None:
        game = self._hand.game
        if game.position.won:
            self._stage.remark(self._stage.say("notice.won"))
            return
        if topic == self._topic and self._stage.is_coaching:
            return
        lost = self._known.is_lost(game)
        if topic == "rewind" and not lost:
            return
        self._stop()
        self._advice = _NO_ADVICE
        self._hand.mark_helped()
        line = self._known.carry_over(game)
        if line or (lost and (topic != "rewind" or not game.cursor)):
            known = Finding(game.cursor, line) if line else Finding(lost=game.cursor)
            self._conclude(topic, known)
            return
        self._broken = False  # being asked is reason to try the worker again
        self._stage.show(verdict_notice(self._stage.words, "thinking"))
        self._cancel_deadline = self._stage.around.clock.after(PATIENCE_SECONDS, self._give_up)
        self._send(topic)

    def watch(self) -> None:
        """Look for a dead end or a finish, the only things that the coach brings up itself."""
        self._stop()
        game = self._hand.game
        if game.position.won:
            return
        if not any(game.position.closed) and not self.finish:
            line = self._known.carry_over(game) or plain_finish(game.position)
            self._known.learn_win(game.position, line or ())
        if not self._broken:
            self._send("watch")

    def hush(self) -> None:
        """The player dismissed the notice, and with it the question."""
        self._advice = _NO_ADVICE
        if self._topic not in (None, "watch"):
            self.watch()

    def _send(self, topic: Topic) -> None:
        self._topic, self._finding = topic, Finding()
        self._worker.ask(write_question(topic, self._hand.game), self._hear)

    def _stop(self) -> None:
        self._topic = None
        self._cancel_deadline()
        self._worker.drop()

    def _hear(self, reply: str | None) -> None:
        if reply is None:
            self._broken = True
        else:
            self._finding = read_finding(reply)
        if reply is None or self._finding.final:
            self._give_up()

    def _give_up(self) -> None:
        """Answer with what is proven by now."""
        topic, finding = self._topic, self._finding
        self._stop()
        if topic:
            self._conclude(topic, finding)

    def _conclude(self, topic: Topic, finding: Finding) -> None:
        stage, game = self._stage, self._hand.game
        if finding.winnable is not None:
            self._known.learn_win(game.positions[finding.winnable], finding.line)
        if finding.lost is not None:
            self._known.learn_loss(game.positions[finding.lost])

        if topic == "watch":
            self._volunteer(finding)
        elif finding.lost == 0:
            stage.show(never_winnable(stage.words))
        elif topic == "rewind":
            self._rewind()
        elif finding.lost is not None:
            text = stage.say("tip.lost" if topic == "tip" else "verdict.unwinnable")
            stage.show(Notice(text, ("rewind",), verdict="unwinnable"))
        elif topic == "tip":
            self._tip()
        elif finding.winnable is not None:
            stage.show(verdict_notice(stage.words, "winnable"))
        else:
            stage.show(Notice(self._doubt("verdict.unknown"), verdict="unknown"))

    def _doubt(self, key: str) -> str:
        return self._stage.say("coach.broken" if self._broken else key)

    def _tip(self) -> None:
        position = self._hand.position
        if line := self._known.line(position):
            line = natural(position, line)
            self._known.learn_win(position, line)
            self._advise(line)
        elif line := guess(position):
            self._advise(line, f"{self._doubt('tip.unsure')} {self._stage.say('tip.guess')}")
        else:
            text = f"{self._doubt('tip.unsure')} {self._stage.say('tip.none')}"
            self._stage.show(Notice(text, verdict="unknown"))

    def _advise(self, line: Line, preface: str = "", actions: tuple[str, ...] = ()) -> None:
        stage, position = self._stage, self._hand.position
        self._advice = (line, "" if actions else preface)
        stage.show(tip_notice(stage.words, position, line, preface)._replace(actions=actions))
        if line[0] not in STOCK_MOVES:
            card, target = parts(line[0])
            stage.effects.append(Effect("nudge", (target, *run_from(position, card))))

    def _rewind(self) -> None:
        stage, game = self._stage, self._hand.game
        cursor = self._known.last_winnable(game)
        if cursor is None:
            stage.show(Notice(self._doubt("rewind.unknown"), ("restart",), verdict="unwinnable"))
            return
        self._dead_ends.clear()
        self._hand.rewind(cursor)
        back = stage.say("rewind.back", n=game.cursor - cursor)
        if self._known.is_lost(game._replace(cursor=cursor + 1)):
            fatal = stage.words.move(game.positions[cursor], game.moves[cursor])
            line = self._known.line(game.positions[cursor]) or ()
            self._advise(line, f"{back} {stage.say('rewind.fatal', move=fatal)}", ("redo",))
        else:
            stage.show(
                Notice(f"{back} {stage.say('rewind.unsure')}", ("redo",), verdict="winnable")
            )

    def _volunteer(self, finding: Finding) -> None:
        stage, position = self._stage, self._hand.position
        dead_end = (sum(position.closed), position.cards_up)
        if self._broken:
            stage.remark(stage.say("coach.broken"))
        elif finding.stuck and dead_end not in self._dead_ends:
            self._dead_ends.add(dead_end)
            offers = ("rewind", "restart", "again")
            stage.passing = stage.passing if stage.is_coaching else None
            stage.stand("stuck", lambda: Notice(stage.say("notice.stuck"), offers))

    def _changed(self, sitting: Sitting) -> None:
        stage, game, before = self._stage, self._hand.game, sitting.game
        if game.positions[0] is not before.positions[0]:
            self._dead_ends.clear()
            if game.positions[0] != before.positions[0]:
                self._known = Knowledge()
        went_on = game.cursor == before.cursor + 1
        went_on = went_on and game.positions[before.cursor] == before.position
        if not went_on:
            stage.standing.pop("stuck", None)

        # Several draws are one piece of advice, so its words count down as they are made.
        (line, preface), self._advice = self._advice, _NO_ADVICE
        if went_on and line and line[0] in STOCK_MOVES and game.moves[before.cursor] == line[0]:
            self._advice = (line[1:], preface)
            stage.passing = Notice(tip_notice(stage.words, game.position, *self._advice).text)
        self.watch()
