"""Puzzles on the table. The bar stays, so that Tip and Ongedaan are where they are in a game."""

from functools import partial
from typing import Literal

from game.app.coach.coach import Coach
from game.app.coach.wording import show_move
from game.app.context import Context
from game.app.markup import Html, button, tag
from game.app.messages import DIALOG_NAMES, Action, Clicked, Focused, Key, PointerDown, TableInput
from game.app.mode import Highlights, Labels, Panel
from game.app.notices import Notice
from game.app.practice import collection, reasons
from game.app.practice.open_stock import open_stock
from game.app.practice.playing_on import PlayingOn
from game.app.practice.reasons import Remark
from game.app.practice.series import Series
from game.app.practice.solving import Phase, Solving
from game.app.small_cards import with_cards
from game.coach.analysis.results import MISTAKE, Judgement
from game.coach.analysis.steps import card_moves
from game.coach.lines import Line
from game.coach.questions import HintQuestion, Reply, TryQuestion
from game.engine.notation import STOCK_MOVES, Move, parts
from game.engine.position import Position
from game.engine.rules import replay
from game.storage import practice
from game.table.keys import PICK_KEYS

_Choice = Literal["next", "take_back", "play_on"]
_WORKER_WAKES = 0.5  # seconds


def open_at_start(
    context: Context, coach: Coach, number: int | None, bookmark: str
) -> "PuzzlePanel | None":
    """The puzzle from before a reload, or else that of the link."""
    if series := Series.from_bookmark(context.device.store, bookmark):
        return PuzzlePanel(context, coach, series)
    if number and (puzzle := collection.by_number(number)):
        return PuzzlePanel(context, coach, Series((puzzle,)))
    if number:
        text = context.say("practice.unknown", number=number, n=len(collection.entries()))
        context.notices.show(Notice(text))
    return None


class PuzzlePanel(Panel[_Choice]):
    """The moves are made in positions of its own, and only the tries are stored."""

    name = "puzzle"

    def __init__(self, context: Context, coach: Coach, series: Series) -> None:
        super().__init__(context)
        self._coach, self._series = coach, series
        self._phase: Phase = "asking"
        self._playing_on: PlayingOn | None = None
        self._tip: Move | None = None
        coach.pause()
        practice.note_opened(context.device.store, context.session.now)
        self._open()
        context.outbox.start_timer("mode", _WORKER_WAKES, self._wake_worker)

    @property
    def position(self) -> Position:
        return self._playing_on.game.position if self._playing_on else self._position

    @property
    def can_undo(self) -> bool:
        return bool(self._solving.line)

    @property
    def owners(self) -> tuple[str, ...]:
        return self.id, ""

    @property
    def labels(self) -> Labels:
        return Labels(title=self._title(), new=self.say("puzzle.another"))

    @property
    def bookmark(self) -> str:
        return self._series.bookmark

    @property
    def _takes_moves(self) -> bool:
        return self._phase == "asking" or bool(self._playing_on)

    def allows(self, action: Action) -> bool:
        return action in ("hint", "undo", "draw", "send_up", "new", "restart")

    def highlights(self) -> Highlights:
        if self._playing_on:
            return Highlights(self._playing_on.tip)
        in_stock = self.position.stock + self.position.waste[:-1]
        flagged = tuple(card for card in self._remark.cards if card not in in_stock)
        return Highlights(self._tip, flagged)

    def view(self) -> Html:
        say, series, count = self.say, self._series, len(self._series.puzzles)
        top = (
            tag("h2", self._title(), id="panel-title", tabindex=-1, autofocus=not self.can_undo),
            tag("p", say("puzzle.nth", nth=series.index + 1, of=count)) if count > 1 else "",
            button("close", "", "x", aria_label=say("puzzle.leave"), id="puzzle-close"),
        )
        if self._phase == "solved":
            lesson = series.puzzle.lesson
            name = tag("b", say(f"lesson.{lesson}"), data_lesson=lesson)
            below = tag("p", say("puzzle.lesson"), name)
        else:
            below = open_stock(self.context.words, self.position, self._remark.cards)
        return tag(
            "section",
            tag("div", *top, class_="top"),
            tag("div", self._paragraph(), below, class_="told", id="puzzle-told", tabindex=0),
            self._buttons(),
            class_="puzzle",
            aria_labelledby="panel-title",
            data_puzzle="asking" if self._phase == "waiting" else self._phase,
        )

    def choose(self, choice: _Choice, value: str) -> None:
        solving = self._solving
        if choice == "next":
            self._open_next()
        elif choice == "take_back":
            self._go_back_to(solving.last_good(solving.line)[0])
        else:
            self._playing_on = PlayingOn(self.context, self._coach, solving.question(solving.line))
            self._tell(Remark(), silently=True)
            self.context.outbox.announce(self._playing_on.text)

    def on_input(self, message: TableInput) -> bool:
        """After a wrong try, a tap on the table takes that back."""
        is_pick = isinstance(message, Key) and message.name in PICK_KEYS
        if self._takes_moves or (isinstance(message, Key | Focused) and not is_pick):
            return False
        is_click = isinstance(message, Clicked) and message.target.kind == "table"
        if self._phase == "wrong" and (is_pick or is_click or isinstance(message, PointerDown)):
            self.choose("take_back", "")
        return True

    def on_action(self, action: Action) -> bool:
        if action == "hint":
            self._give_tip()
        elif action == "undo":
            self._undo()
        elif action in ("draw", "send_up"):
            return not self._takes_moves
        elif action == "restart":
            self._open()
        elif action == "new":
            self._open_next()
        return action not in ("language", *DIALOG_NAMES) and super().on_action(action)

    def on_stop(self) -> None:
        self._coach.resume()
        self.context.notices.clear()
        self.context.outbox.add("stop_animations")

    def play(self, move: Move) -> None:
        if self._playing_on:
            self._playing_on.play(move)
            return
        had_tip = self._tip
        self._set_line((*self._solving.line, move))
        # As in a game, a tip stays until its card has moved.
        if had_tip and move in STOCK_MOVES and self._phase == "asking":
            self._show_move(silently=True)

    def _open_next(self) -> None:
        self._series.go_on(self.context.device.store)
        self._open()

    def _open(self) -> None:
        self._solving = Solving(self._series.puzzle)
        self._first_tip = Remark()  # once it has been given
        self._set_line(())
        self.context.outbox.announce(f"{self._title()}. {self._question()}")

    def _wake_worker(self) -> None:
        """So that it has started by the first try that needs it."""
        if not self._solving.line:
            self._coach.ask(self._solving.question(self._series.puzzle.solution), lambda _: None)

    def _set_line(self, line: Line) -> None:
        self._coach.drop(HintQuestion)
        self._solving.line, self._playing_on = line, None
        self._ask_judge()
        self._tell_how_it_stands()

    def _ask_judge(self) -> None:
        if line := self._solving.to_judge():
            self._coach.ask(self._solving.question(line), partial(self._on_reply, line))
        else:
            self._coach.drop(TryQuestion)

    def _on_reply(self, line: Line, reply: Reply) -> None:
        if reply.failure and self._phase == "waiting":
            self._tell(Remark(self.say("puzzle.unjudged")))
        elif reply.is_final and isinstance(reply.answer, Judgement):
            self._solving.hear(line, reply.answer)
            self._ask_judge()
            # An earlier move may turn out to be good, which puts the blame on a later one.
            is_cleared = self._phase == "wrong" and not self._solving.to_judge()
            if is_cleared or self._solving.phase != self._phase:
                self._tell_how_it_stands()

    def _tell_how_it_stands(self) -> None:
        context, solving, words = self.context, self._solving, self.context.words
        line, self._phase, self._position = solving.line, solving.phase, solving.position
        good, better = solving.last_good(line[:-1])
        choice = solving.after(good), line[len(good) :], better
        if self._phase == "solved":
            self._series.note_try(context, solved=True)
            self._tell(reasons.why_right(words, solving.puzzle, line))
        elif self._phase == "wrong":
            if not self._is_near_miss():
                self._series.note_try(context, solved=False)
            self._tell(reasons.why_wrong(words, *choice))
        elif self._phase == "waiting":
            self._tell(Remark(self.say("verdict.thinking")))
        elif warning := reasons.warning(words, *choice):
            self._tell(warning)
        else:
            self._tell(self._first_tip, silently=True)

    def _is_near_miss(self) -> bool:
        judgement = self._solving.judgement(self._solving.line)
        return bool(judgement and judgement.cost < MISTAKE)

    def _undo(self) -> None:
        if self._playing_on and self._playing_on.has_moves:
            self._playing_on.undo()
        elif self._solving.line:
            self._go_back_to(self._solving.line[:-1])
        else:
            self.context.notices.remark(self.say("made.no_undo"))

    def _go_back_to(self, line: Line) -> None:
        """What was said about a wrong try stays, so that it can be read beside the position."""
        context, solving = self.context, self._solving
        remark = self._remark if self._phase == "wrong" else None
        undone = context.words.move(solving.after(line), solving.line[len(line)])
        self._set_line(line)
        if remark and self._phase == "asking":
            self._tell(remark, silently=True)
        context.outbox.announce(self.say("made.undo", move=undone))
        context.sound("move")

    def _give_tip(self) -> None:
        if self._playing_on:
            self._playing_on.give_tip()
        elif self._phase == "solved":
            self._tell(self._remark)
        elif self._first_tip.text:
            self._series.note_shown(self.context)
            self._show_move()
        else:
            if self._phase != "asking":
                self.choose("take_back", "")
            self._first_tip = reasons.first_tip(self.context.words, self._solving.puzzle)
            self._tell(self._first_tip)

    def _show_move(self, *, silently: bool = False) -> None:
        """It first takes back any moves after which no good way on is known."""
        good, way = self._solving.last_good(self._solving.line)
        if good != self._solving.line:
            self._go_back_to(good)
        move = card_moves(way)[0]
        taps = way.index(move)
        named = self.context.words.move(replay(self.position, way[:taps]), move)
        text = self.say("puzzle.tap_and_lay" if taps else "puzzle.lay", n=taps, move=named)
        self._tell(Remark(text, (parts(move)[0],) if taps else ()), silently=silently and taps > 0)
        self._tip = way[0]
        show_move(self.context.outbox, self.position, way[0])

    def _tell(self, remark: Remark, *, silently: bool = False) -> None:
        self._remark, self._tip = remark, None
        self.context.notices.clear()
        if not silently:
            self.context.outbox.announce(f"{self._exclamation()} {remark.text}".strip())

    def _title(self) -> str:
        series = self._series
        if series.lesson:
            return self.say(f"lesson.{series.lesson}")
        if series.puzzle.is_own:
            return self.say("puzzle.own_title")
        return self.say("puzzle.title", number=series.puzzle.name)

    def _question(self) -> str:
        return self.say("puzzle.ask" if self._series.puzzle.ends_in_a_card else "puzzle.ask_own")

    def _exclamation(self) -> str:
        if self._phase == "solved" and self._series.was_shown:
            return self.say("puzzle.shown")
        if self._phase == "solved":
            return self.say("puzzle.solved" if self._first_tip.text else "puzzle.right")
        if self._phase == "wrong" and not self._playing_on:
            return self.say("puzzle.nearly" if self._is_near_miss() else "puzzle.wrong")
        return ""

    def _paragraph(self) -> Html:
        """One text at a time: why a card was refused, else the last remark, else the question."""
        refusal, tip = self.context.notices.passing, self.highlights().hint
        if refusal and self._takes_moves and not tip:
            return tag("p", refusal.text)
        text = self._playing_on.text if self._playing_on else self._remark.text or self._question()
        first = self._exclamation()
        cards = with_cards(text, self.context.words)
        return tag("p", tag("strong", first, " ") if first else "", cards, data_hint=tip)

    def _buttons(self) -> str:
        say, main = self.say, {"class_": "main", "id": "puzzle-main"}
        if self._phase in ("asking", "waiting"):
            return ""
        if self._phase == "wrong":
            play_on = "" if self._playing_on else self.button("play_on", say("puzzle.play_on"))
            buttons = [play_on, self.button("take_back", say("puzzle.again"), None, **main)]
        elif self._series.is_at_end:
            more = button("practice", say("puzzle.more"), None, **main)
            buttons = [button("close", say("puzzle.leave")), more]
        else:
            buttons = [self.button("next", say("puzzle.next"), None, **main)]
        return tag("div", *buttons, class_="stepper")
