"""The page of one moment. It asks before it tells, and can play both lines out."""

from collections.abc import Callable
from typing import Literal

from game.app.context import Context
from game.app.markup import Html, tag
from game.app.mode import Highlights
from game.app.review.board import Board
from game.app.review.moves import MovePage
from game.app.review.page import PageChoice, ReviewedGame, button
from game.app.small_cards import stock_laid_out, with_cards
from game.coach.analysis import wording
from game.coach.analysis.results import Moment
from game.coach.tips import Advice
from game.engine.cards import Card, Pile
from game.engine.history import Game
from game.engine.notation import DRAW, STOCK_MOVES, Move, parts

Phase = Literal[
    "asking",  # for the better move
    "found",  # the player's try was right, and still lies on the table
    "showing_worse",
    "showing_better",
    "told",
    "stock",  # in its threes, with and without the card that is taken
]


def faulted_move(game: Game, moment: Moment) -> Move | None:
    """The player's move, unless there was none or it is the one to praise."""
    return None if moment.kind in ("way_on", "good_find") else game.moves[moment.cursor]


def flagged(game: Game, moment: Moment) -> tuple[Card | Pile, ...]:
    """The card that the player moved, and where it went."""
    move = faulted_move(game, moment)
    if not move or move in STOCK_MOVES:
        return ()
    card, target = parts(move)
    return card, game.positions[moment.cursor].top(target) or target


class MomentPage(MovePage):
    """A try that does not answer its question is told of as at any other move."""

    def __init__(
        self, context: Context, reviewed: ReviewedGame, board: Board, moment: Moment
    ) -> None:
        super().__init__(context, reviewed, board)
        self.moment, self._start = moment, reviewed.game.positions[moment.cursor]
        self.phase: Phase = "asking" if moment.asks else "told"

    def title(self) -> str:
        if self.phase in ("showing_worse", "showing_better"):
            return self._captions()[self.phase == "showing_better"]
        return wording.moment_title(self.context.words, self.moment)

    def told(self) -> list[str]:
        say, phase = self.say, self.phase
        if self._is_aside:
            return super().told()
        if phase == "asking":
            return [
                self.paragraph(self._text(), class_="lead"),
                self.paragraph(say("review.try_it")),
            ]
        if phase == "stock":
            return [self.paragraph(self._text(), class_="if-room"), self._stocks()]
        if phase == "found":
            praise = self.paragraph(say("review.right"), class_="lead", data_try=self.word_on_try())
            return [self.chance_tile(), praise, self.paragraph(self._text())]
        lesson = self.moment.lesson
        name = (say("review.lesson"), tag("b", say(f"lesson.{lesson}"))) if lesson else ()
        return [self.paragraph(self._text()), tag("p", *name, class_="if-room") if name else ""]

    def spoken(self) -> str:
        if self._is_aside:
            return super().spoken()
        first = self.say("review.right") if self.phase == "found" else f"{self.title()}."
        return f"{first} {self._text()}"

    def offers(self) -> list[str]:
        say = self.say
        if self._is_aside or self.phase in ("asking", "found", "stock"):
            return []
        stock = [button("stock", say("review.stock"))] if self._has_threes() else []
        return [button("show", say("review.show")), *stock, self.retry_button()]

    def main_button(self) -> Html:
        if self._is_aside and self.board.tries:
            return super().main_button()
        if self.phase == "asking":
            return button("show", self.say("review.show"), is_main=True)
        if self.phase == "stock":
            return button("stock", self.say("review.explanation"), is_main=True)
        cursors = [moment.cursor for moment in self.reviewed.moments]
        if later := cursors[cursors.index(self.moment.cursor) + 1 :]:
            return button("moment", self.say("review.next"), data_value=later[0], is_main=True)
        return button("advice", self.say("review.next"), is_main=True)

    def highlights(self) -> Highlights:
        if self.board.tries or self.board.hint or self.board.next_shown:
            return super().highlights()
        better = None if self.phase == "asking" else next(iter(self.moment.better), None)
        return Highlights(better, flagged(self.reviewed.game, self.moment))

    def choose(self, choice: PageChoice) -> None:
        if choice == "stock":
            self.phase = "told" if self.phase == "stock" else "stock"
            self.board.go_to(self.moment.cursor)
        else:
            self.context.outbox.announce(self._text() if self.phase == "asking" else "")
            self._show_worse()

    def ask_hint(self) -> None:
        """At the moment itself the coach's move is the one that it tells of."""
        self.on_try()
        if self.board.tries or not self.moment.better:
            super().ask_hint()
        else:
            self.board.pause()
            self.board.give_hint(Advice(self.moment.better))
            self.on_reply()

    def on_try(self) -> None:
        if self.phase != "asking":
            self.phase = "told"

    def on_reply(self) -> None:
        if self.phase == "asking" and self._is_answered():
            self.phase = "found"
        super().on_reply()

    @property
    def _is_aside(self) -> bool:
        """Whether the page is about a try or a hint, and not about the moment."""
        is_trying = self.board.tries and self.phase in ("asking", "told")
        return bool(is_trying or self.board.hint)

    def _is_answered(self) -> bool:
        """By a good move, with nothing before it but moves that change nothing."""
        *earlier, last = [each.judgement for each in self.board.tries] or [None]
        game = self.board.game
        has_looked = self.moment.looks_first and game.moves[game.cursor - 1] == DRAW
        is_good = last and last.word == "good" and (has_looked or not last.is_idle)
        return bool(is_good) and all(not it or it.is_idle for it in earlier)

    def _show_worse(self) -> None:
        self._show("showing_worse", self.moment.played, self._show_better)

    def _show_better(self) -> None:
        self._show("showing_better", self.moment.better, self._end_showing)

    def _end_showing(self) -> None:
        self.phase = "stock" if self.moment.lesson == "count_threes" else "told"
        self.board.go_to(self.moment.cursor)

    def _show(self, phase: Phase, line: tuple[Move, ...], then: Callable[[], None]) -> None:
        if line:
            self.phase = phase
            self.context.outbox.announce(self.title())
            self.board.go_to(self.moment.cursor)
            self.board.show(line, then)
        else:
            then()

    def _text(self) -> str:
        """After the question, which has named the move made, the answer can be brief."""
        words, game, moment = self.context.words, self.reviewed.game, self.moment
        if self.phase != "asking":
            return wording.moment_text(words, game, moment, is_brief=moment.asks)
        question, made = wording.moment_question(words, moment), faulted_move(game, moment)
        if made in STOCK_MOVES:
            return f"{self.say('story.made_tap')} {question}"
        if made:
            return f"{self.say('story.made', move=words.move(self._start, made))} {question}"
        return question

    def _captions(self) -> tuple[str, str]:
        """Of the worse line and of the better."""
        say, kind = self.say, self.moment.kind
        if kind == "good_find":
            return say("review.line_obvious"), say("review.line_played")
        better = say("review.line_on" if kind == "way_on" else "review.line_better")
        return say("review.line_played"), better

    def _taken_card(self) -> Card | None:
        """In draw three, the stock card that the lesson is about, or else the one played."""
        start, reason = self._start, self.moment.reason
        made = flagged(self.reviewed.game, self.moment)[:1]
        cards = reason.cards[1:] if reason and reason.lesson == "count_threes" else made
        in_stock = (card for card in start.waste + start.stock if card in cards)
        return next(in_stock, None) if start.rules.draw == 3 else None

    def _has_threes(self) -> bool:
        return bool(self._taken_card()) or self.moment.lesson == "count_threes"

    def _stocks(self) -> Html:
        words, start, taken = self.context.words, self._start, self._taken_card()
        marked = (*(self.moment.reason.cards if self.moment.reason else ()), *filter(None, [taken]))
        rows = {self.say("review.stock_before"): start}
        if taken:
            waste, stock = (
                tuple(it for it in pile if it != taken) for pile in (start.waste, start.stock)
            )
            caption = self.say("review.stock_without", card=words.cards[taken])
            rows[caption] = start._replace(waste=waste, stock=stock)
        figures = (
            tag(
                "figure",
                tag("figcaption", with_cards(caption, words)),
                stock_laid_out(row, words, marked),
            )
            for caption, row in rows.items()
        )
        return tag("div", *figures, class_="stocks")
