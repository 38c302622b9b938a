"""The first page: the mark and one sentence, with the moment that mattered on the table."""

from game.app.markup import Html
from game.app.mode import Highlights
from game.app.review.moment import flagged
from game.app.review.page import Page, button, tile
from game.coach.analysis import wording
from game.coach.analysis.results import Lesson, Proof


class Overview(Page):
    """The table follows the analysis as it grows, until the player goes to another page."""

    def on_analysis(self) -> None:
        if (cursor := self._cursor()) != self.board.cursor:
            self.board.go_to(cursor)

    def told(self) -> list[str]:
        say, analysis = self.say, self.reviewed.analysis
        key = analysis.key_moment
        outcome = analysis.outcome or ("pending" if self._first_words() else None)
        return [
            self._mark(),
            self.paragraph(self.spoken(), class_="lead", data_outcome=outcome),
            self.paragraph(wording.blocked_text(self.context.words, key.blocked) if key else ""),
            self.reviewed.both_results,
            self.paragraph(
                "" if analysis.mark is None else say("review.mark_means"), class_="if-room"
            ),
        ]

    def spoken(self) -> str:
        """The outcome in a sentence, or why there is none."""
        reviewed, reply = self.reviewed, self.reviewed.reply
        if outcome := wording.opening(self.context.words, reviewed.game, reviewed.analysis):
            return outcome
        if reply.failure:
            return f"{self.say(f'coach.{reply.failure}')} {self.say('review.failed')}"
        return f"{self._first_words()} {self.say('review.thinking')}".strip()

    def offers(self) -> list[str]:
        habit = self.reviewed.analysis.habit
        advice = [self._advice_button(habit)] if habit and self.reviewed.moments else []
        return advice + self.watch_buttons()

    def main_button(self) -> Html:
        say, analysis = self.say, self.reviewed.analysis
        if key := analysis.key_moment:
            label = say(
                "review.look_on" if key.kind == "way_on" else "review.look", move=key.cursor + 1
            )
            return button("moment", label, is_main=True, data_value=key.cursor)
        if analysis.habit:
            return button("advice", say("review.advice"), is_main=True)
        return self.done_button() if self.reviewed.game.position.won else super().main_button()

    def highlights(self) -> Highlights:
        """Two rings: the card moved, and what stayed in the way or else where the card went."""
        if not (key := self.reviewed.analysis.key_moment):
            return Highlights()
        made = flagged(self.reviewed.game, key)
        return Highlights(flagged=made[:1] + key.blocked[-1:] if key.blocked else made)

    def _advice_button(self, habit: Lesson) -> str:
        name = self.say(f"lesson.{habit}")
        return button("advice", self.say("review.habit", lesson=name[0].lower() + name[1:]))

    def _cursor(self) -> int:
        """Without a moment: where the game was lost or stands, or where a win looked hardest."""
        game, analysis = self.reviewed.game, self.reviewed.analysis
        if analysis.key_moment:
            return analysis.key_moment.cursor
        if game.position.won:
            chances = analysis.chances if analysis.outcome else ()
            return chances.index(min(chances)) if chances else 0
        losing_move = (analysis.proof or Proof()).losing_move
        return game.cursor if losing_move is None else losing_move

    def _first_words(self) -> str:
        proof = self.reviewed.analysis.proof
        return wording.first_words(self.context.words, self.reviewed.game, proof) if proof else ""

    def _mark(self) -> str:
        say, analysis = self.say, self.reviewed.analysis
        if analysis.mark is None:
            return ""
        name = say("review.mark_so_far" if analysis.outcome == "in_progress" else "review.mark")
        name = say("review.mark_helped") if analysis.is_helped else name
        return tile(self.context.words.mark(analysis.mark), name)
