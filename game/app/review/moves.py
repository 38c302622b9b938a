"""The page of any position: the move that led to it, the word on a try, and the coach's move."""

from game.app.coach.wording import advice_text, show_move
from game.app.markup import Html
from game.app.mode import Highlights
from game.app.review.page import Page, PageChoice, button, tile
from game.coach.analysis import wording
from game.coach.sight import seen_in


class MovePage(Page):
    """Another's game can also play by itself here."""

    def told(self) -> list[str]:
        board = self.board
        hint = board.advice.moves[0] if board.advice and board.advice.moves else None
        is_plain = not (board.tries or board.hint)
        return [
            self.chance_tile(),
            self.paragraph(self.about_the_move(), class_="lead", data_try=self.word_on_try()),
            self.paragraph(self.about_the_hint(), data_hint=hint),
            self.paragraph(board.played.note if is_plain else ""),
        ]

    def spoken(self) -> str:
        chance = self.board.chance
        if self.board.hint:
            return self.about_the_hint()
        if chance is None or chance in (0, 1) or self.board.tries:
            return self.about_the_move()
        return f"{self.about_the_move()} {self.say('review.chance', chance=round(100 * chance))}"

    def main_button(self) -> Html:
        board, say = self.board, self.say
        if board.tries:
            return button("as_played", say("review.as_played"), is_main=True)
        if board.played is self.reviewed.played:
            return super().main_button()
        return button(
            "pause", say("review.pause" if board.next_shown else "review.play"), is_main=True
        )

    def highlights(self) -> Highlights:
        advice = self.board.advice
        return Highlights(next(iter(advice.moves), None) if advice else self.board.next_shown)

    def choose(self, choice: PageChoice) -> None:
        board = self.board
        if board.next_shown:
            board.pause()
        else:
            board.go_to(board.cursor % board.played.game.cursor)
            board.play_on()

    def ask_hint(self) -> None:
        self.board.pause()
        self.board.ask_hint()

    def on_try(self) -> None:
        """The player is about to make a move, or to take one back."""

    def on_reply(self) -> None:
        """A try is judged, or a hint is found."""
        self.context.outbox.announce(self.spoken())
        show_move(self.context.outbox, self.board.position, self.highlights().hint)

    def chance_tile(self) -> Html:
        chance = self.board.chance
        return tile("…" if chance is None else f"{chance:.0%}", self.say("review.chance_tile"))

    def word_on_try(self) -> str | None:
        last = self.board.last_try
        if not (last and last.reply):
            return None
        if last.judgement:
            return last.judgement.word
        return None if last.reply.is_final else "thinking"

    def about_the_move(self) -> str:
        say, words, game, last = self.say, self.context.words, self.board.game, self.board.last_try
        if not game.cursor:
            return say("review.start")
        before, move = game.positions[game.cursor - 1], game.moves[game.cursor - 1]
        if last and last.judgement:
            return wording.try_text(words, before, (move,), last.judgement)
        if last and last.reply:
            failure = last.reply.failure
            return say(f"coach.{failure}") if failure else say("verdict.thinking")
        text = say("review.move", move=game.cursor, made=words.move(before, move))
        return f"{text} {self._certainty()}".strip()

    def about_the_hint(self) -> str:
        say, board, hint, advice = self.say, self.board, self.board.hint, self.board.advice
        if not hint:
            return ""
        if not hint.is_final:
            return say("verdict.thinking")
        if not (advice and advice.moves):
            return say(f"coach.{hint.failure}") if hint.failure else say("tip.none")
        seen = seen_in(board.game, board.seen)
        text = advice_text(
            self.context.words, board.position, advice, seen, with_reason=not board.tries
        )
        return f"{say('tip.peeked')} {text}" if advice.has_peeked else text

    def _certainty(self) -> str:
        """Only a proof gives a chance of 0 or 1."""
        if self.board.position.won:
            return self.say("review.won")
        if self.board.chance in (0, 1):
            return self.say("review.winnable" if self.board.chance else "review.lost")
        is_last = self.board.cursor == self.board.played.game.cursor
        is_own = self.board.played is self.reviewed.played
        return self.say("review.stuck") if is_last and not is_own else ""
