"""The last page: the habit to work on, and whether the coach wins this deal."""

from game.app.context import Context
from game.app.markup import Html
from game.app.review.board import Board
from game.app.review.page import Page, ReviewedGame, button
from game.coach.analysis import wording
from game.coach.analysis.results import HABIT
from game.storage import habits


class AdvicePage(Page):
    """A habit that was told lately gets one line, and the next one the room."""

    def __init__(self, context: Context, reviewed: ReviewedGame, board: Board) -> None:
        super().__init__(context, reviewed, board)
        store, analysis, game_id = context.device.store, reviewed.analysis, reviewed.attempt.id
        lately = habits.told_before(store, game_id)
        self._again = analysis.habit if analysis.habit in lately else None
        worth_telling = (it for it, cost in analysis.costs if analysis.habit and cost >= HABIT)
        self._new = next((it for it in worth_telling if it not in lately), None)
        told = [lesson for lesson in (self._again, self._new) if lesson]
        habits.note_told(store, game_id, context.session.now, told)

    def title(self) -> str:
        return self.say("review.advice" if self.reviewed.analysis.habit else "review.in_the_end")

    def told(self) -> list[str]:
        again, name, habit, coach = self._sentences()
        analysis = self.reviewed.analysis
        is_late = analysis.is_habit_late and self._new == analysis.habit
        explains_mark = analysis.mark is not None and not self._new
        return [
            self.paragraph(again, class_=None if name else "lead"),
            self.paragraph(name, class_="lead"),
            self.paragraph(habit),
            self.paragraph(self.say("story.habit_late") if is_late else "", class_="if-room"),
            self.paragraph(coach, class_="if-room" if again and name else None),
            self.paragraph(
                self.say("review.mark_means") if explains_mark else "", class_="if-room"
            ),
        ]

    def spoken(self) -> str:
        return " ".join(filter(None, self._sentences()))

    def main_button(self) -> Html:
        return self.done_button() if self.reviewed.game.position.won else super().main_button()

    def offers(self) -> list[str]:
        lesson = self._new or self._again
        practise = [button("practise", self.say("review.practise"), data_value=lesson)]
        return (practise if lesson else []) + self.watch_buttons()

    def _sentences(self) -> tuple[str, str, str, str]:
        """The habit told lately, the name of a new one and what it is, and the coach's own game."""
        say, words, analysis, new = self.say, self.context.words, self.reviewed.analysis, self._new
        again = wording.habit_line(words, analysis) if self._again else ""
        name = f"{say(f'lesson.{new}')}." if new else ""
        if again and name:
            name = say("review.also", lesson=name[0].lower() + name[1:])
        return again, name, say(f"habit.{new}") if new else "", wording.coach_text(words, analysis)
