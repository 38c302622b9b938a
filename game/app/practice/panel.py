"""Puzzles on the table. The bar stays, so that Tip and Ongedaan are where they are in a game."""

from typing import Literal

from game.app.coach.coach import Coach
from game.app.coach.wording import move_text, show_move
from game.app.context import Context
from game.app.markup import Html, button, tag
from game.app.messages import DIALOG_NAMES, Action, Clicked, Focused, Key, PointerDown, TableInput
from game.app.mode import Highlights, Labels, Panel
from game.app.practice import reasons
from game.app.practice.choice import another
from game.app.practice.puzzle import Line, Puzzle, Verdict, card_moves, waste_offset
from game.app.practice.reasons import Remark
from game.app.small_cards import stock_laid_out, with_cards
from game.engine.cards import Card
from game.engine.notation import STOCK_MOVES, Move, parts
from game.engine.position import Position
from game.engine.rules import play, replay
from game.storage import practice
from game.table.keys import PICK_KEYS

_Choice = Literal["next", "take_back"]


class PuzzlePanel(Panel[_Choice]):
    """The moves are made in positions of its own, and only the tries are stored."""

    name = "puzzle"

    def __init__(
        self, context: Context, coach: Coach, puzzles: tuple[Puzzle, ...], lesson: str
    ) -> None:
        super().__init__(context)
        self._coach, self._puzzles, self._lesson = coach, puzzles, lesson
        self._verdict: Verdict = "on_track"
        self._tip: Line = ()  # the way to the goal, while its first move is shown
        coach.pause()
        practice.note_opened(context.device.store, context.session.now)
        self._open(0)

    @property
    def position(self) -> Position:
        return self._positions[-1]

    @property
    def can_undo(self) -> bool:
        return bool(self._moves)

    @property
    def owners(self) -> tuple[str, ...]:
        return self.id, ""

    @property
    def labels(self) -> Labels:
        return Labels(title=self._title(), new=self.say("puzzle.another"))

    def allows(self, action: Action) -> bool:
        return action in ("hint", "undo", "draw", "send_up", "new", "restart")

    def highlights(self) -> Highlights:
        in_stock = self.position.stock + self.position.waste[:-1]
        flagged = tuple(card for card in self._remark.cards if card not in in_stock)
        return Highlights(next(iter(self._tip), None), flagged)

    def view(self) -> Html:
        say, verdict, count = self.say, self._verdict, len(self._puzzles)
        top = (
            tag("h2", self._title(), id="panel-title", tabindex=-1, autofocus=not self._moves),
            tag("p", say("puzzle.nth", nth=self._index + 1, of=count)) if count > 1 else "",
            button("close", "", "x", aria_label=say("puzzle.leave"), id="puzzle-close"),
        )
        told = (self._paragraph(), self._lesson_name() if verdict == "solved" else self._stock())
        return tag(
            "section",
            tag("div", *top, class_="top"),
            tag("div", *told, class_="told", id="puzzle-told", tabindex=0),
            self._buttons(),
            class_="puzzle",
            aria_labelledby="panel-title",
            data_puzzle="asking" if verdict == "on_track" else verdict,
        )

    def choose(self, choice: _Choice, value: str) -> None:
        if choice == "next":
            self._open(self._index + 1)
        else:
            self._undo()

    def on_input(self, message: TableInput) -> bool:
        """Cards move only while it asks. After a wrong try, a tap on the table takes that back."""
        is_pick = isinstance(message, Key) and message.name in PICK_KEYS
        if self._verdict == "on_track" or (isinstance(message, Key | Focused) and not is_pick):
            return False
        is_click = isinstance(message, Clicked) and message.target.kind == "table"
        if self._verdict == "wrong" and (is_pick or is_click or isinstance(message, PointerDown)):
            self._undo()
        return True

    def on_action(self, action: Action) -> bool:
        if action == "hint":
            self._give_tip()
        elif action == "undo":
            self._undo()
        elif action in ("draw", "send_up"):
            return self._verdict != "on_track"
        elif action == "restart":
            self._open(self._index)
        elif action == "new":
            self._open_another()
        return action not in ("language", *DIALOG_NAMES) and super().on_action(action)

    def on_stop(self) -> None:
        self._coach.resume()
        self.context.notices.clear()
        self.context.outbox.add("stop_animations")

    def play(self, move: Move) -> None:
        puzzle, before, had_tip = self._puzzle, self.position, bool(self._tip)
        words, after = self.context.words, play(before, move)
        self._verdict = puzzle.judge(before, move)
        self._moves += (move,)
        # A wrong try turns up no card: a lucky one would make it look right.
        self._positions.append(
            after._replace(closed=before.closed) if self._verdict == "wrong" else after
        )
        if self._verdict == "solved":
            self._record(solved=True)
            self._tell(reasons.why_right(words, puzzle, self._moves))
        elif self._verdict == "wrong":
            self._record(solved=False)
            self._tell(reasons.why_wrong(words, puzzle, before, move))
        elif had_tip and move in STOCK_MOVES:  # as in a game, a tip stays until its card has moved
            self._show_move(silently=True)
        elif warning := reasons.warning(words, puzzle, before, move):
            self._tell(warning)
        else:
            self._tell(self._first_tip or Remark(""), silently=True)

    def _open(self, index: int) -> None:
        self._index, self._puzzle = index, self._puzzles[index]
        self._positions = [self._puzzle.start]
        self._moves: Line = ()
        self._verdict = "on_track"
        self._first_tip: Remark | None = None  # the first tip, once it has been given
        self._tell(Remark(""), silently=True)
        self.context.outbox.announce(f"{self._title()}. {self._question()}")

    def _open_another(self) -> None:
        """The next of the series, which grows by one if this was its last."""
        if self._index + 1 == len(self._puzzles):
            store, draw = self.context.device.store, self.position.rules.draw
            self._puzzles += another(store, self._lesson, draw, self._puzzles)
        self._open((self._index + 1) % len(self._puzzles))

    def _undo(self) -> None:
        """What was said about a wrong try stays, so that it can be read beside the position."""
        context = self.context
        if not self._moves:
            context.notices.remark(self.say("made.no_undo"))
            return
        remark = self._remark if self._verdict == "wrong" else self._first_tip or Remark("")
        self._positions.pop()
        undone = context.words.move(self.position, self._moves[-1])
        self._moves, self._verdict = self._moves[:-1], "on_track"
        self._tell(remark, silently=True)
        context.outbox.announce(self.say("made.undo", move=undone))
        context.sound("move")

    def _give_tip(self) -> None:
        if self._verdict == "wrong":
            self._undo()
        if self._verdict == "solved":
            self._tell(self._remark)
        elif self._first_tip:
            self._record(solved=False)
            self._show_move()
        else:
            self._first_tip = reasons.first_tip(self.context.words, self._puzzle)
            self._tell(self._first_tip)

    def _show_move(self, *, silently: bool = False) -> None:
        # The search is bounded, so a player can wander too far for it.
        while not (line := self._puzzle.solution(self.position)):
            self._undo()
        move = card_moves(line)[0]
        taps = line.index(move)
        named = move_text(self.context.words, replay(self.position, line[:taps]), move)
        text = self.say("puzzle.tap_and_lay" if taps else "puzzle.lay", n=taps, move=named)
        self._tell(Remark(text, (parts(move)[0],) if taps else ()), silently=silently and taps > 0)
        self._tip = line
        show_move(self.context.outbox, self.position, line[0])

    def _tell(self, remark: Remark, *, silently: bool = False) -> None:
        self._remark = remark
        self._tip = ()
        self.context.notices.clear()
        if not silently:
            self.context.outbox.announce(f"{self._verdict_text()} {remark.text}".strip())

    def _record(self, *, solved: bool) -> None:
        context = self.context
        practice.add_try(
            context.device.store, self._puzzle.name, context.session.now, solved=solved
        )

    def _title(self) -> str:
        if self._lesson:
            return self.say(f"lesson.{self._lesson}")
        if self._puzzle.is_own:
            return self.say("puzzle.own_title")
        return self.say("puzzle.title", number=self._puzzle.name)

    def _question(self) -> str:
        return self.say("story.ask" if self._puzzle.is_own else "puzzle.ask")

    def _verdict_text(self) -> str:
        if self._verdict == "solved":
            return self.say("puzzle.solved" if self._first_tip else "review.right")
        return self.say("puzzle.wrong") if self._verdict == "wrong" else ""

    def _paragraph(self) -> Html:
        """One text at a time: why a card was refused, else the last remark, else the question."""
        refusal = self.context.notices.passing
        if refusal and self._verdict == "on_track" and not self._tip:
            return tag("p", refusal.text)
        verdict, text = self._verdict_text(), self._remark.text or self._question()
        return tag(
            "p",
            tag("strong", verdict, " ") if verdict else "",
            with_cards(text, self.context.words),
            data_hint=next(iter(self._tip), None),
        )

    def _lesson_name(self) -> Html:
        lesson = self._puzzle.lesson
        name = tag("b", self.say(f"lesson.{lesson}"), data_lesson=lesson)
        return tag("p", self.say("review.lesson"), name)

    def _stock(self) -> Html:
        """Once a card has been taken in draw three, this pass and the next fall differently."""
        position, say = self.position, self.say
        rows = {say(f"puzzle.stock_{position.rules.draw}"): position}
        if waste_offset(position):
            rest = position._replace(waste=())
            rows = {say("puzzle.this_pass"): rest, say("puzzle.next_pass"): position}
        named = [card for card in self._remark.cards if card in position.stock + position.waste]
        marked: list[Card] = named or list(position.waste[-1:])
        figures = (
            tag("figure", tag("figcaption", name), stock_laid_out(row, self.context.words, marked))
            for name, row in rows.items()
            if row.stock or row.waste
        )
        return tag("div", *figures, class_=f"stocks draw-{position.rules.draw}")

    def _buttons(self) -> str:
        say, main = self.say, {"class_": "main", "id": "puzzle-main"}
        if self._verdict == "on_track":
            return ""
        if self._verdict == "wrong":
            buttons = [self.button("take_back", say("puzzle.again"), None, **main)]
        elif self._index + 1 < len(self._puzzles):
            buttons = [self.button("next", say("puzzle.next"), None, **main)]
        else:
            more = button("practice", say("puzzle.more"), None, **main)
            buttons = [button("close", say("puzzle.leave")), more]
        return tag("div", *buttons, class_="stepper")
