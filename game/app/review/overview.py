"""The first page: the outcome, the mark and the chart, and the game a move at a time."""

from game.app.coach.wording import move_text
from game.app.context import Context
from game.app.dialogs.names import mark_name
from game.app.markup import Html, Icon, icon, tag
from game.app.review.chart import ChartButton, chart
from game.app.review.page import Page, PageChoice, ReviewedGame, button, text_box
from game.coach.analysis import wording
from game.coach.analysis.results import Kind, Moment
from game.engine.position import Position

_PICTURES: dict[Kind, Icon] = {
    "mistake": "lightbulb",
    "inaccuracy": "lightbulb",
    "turning_point": "warning",
    "lost_by": "warning",
    "bad_luck": "cloud-rain",
    "good_find": "star",
    "way_on": "compass",
}


class Overview(Page):
    """Shows the last position until the player steps to another."""

    def __init__(self, context: Context, reviewed: ReviewedGame) -> None:
        super().__init__(context, reviewed)
        self.cursor, self._has_stepped = reviewed.game.cursor, False

    @property
    def position(self) -> Position:
        return self.reviewed.game.positions[self.cursor]

    def title(self) -> str:
        return self.say("do.review")

    def choose(self, choice: PageChoice) -> None:
        self.go_to(self.cursor + (1 if choice == "step_on" else -1))

    def go_to(self, cursor: int) -> None:
        self.cursor, self._has_stepped = max(0, min(cursor, self.reviewed.game.cursor)), True
        self.context.outbox.announce(self._about_the_move())

    def opening(self) -> str:
        """The outcome in a sentence, or why there is none."""
        reviewed, reply = self.reviewed, self.reviewed.reply
        if outcome := wording.opening(self.context.words, reviewed.game, reviewed.analysis):
            return outcome
        if reply.failure:
            return f"{self.say(f'coach.{reply.failure}')} {self.say('review.failed')}"
        return f"{self._first_words()} {self.say('review.thinking')}".strip()

    def content(self) -> list[str]:
        words, analysis = self.context.words, self.reviewed.analysis
        habit, coach = wording.habit_text(words, analysis), wording.coach_text(words, analysis)
        outcome = analysis.outcome or ("pending" if self._first_words() else None)
        watch = button("watch", self.say("review.watch"))
        told = text_box(
            self.paragraph(self._about_the_move(), class_="move") if self._has_stepped else "",
            self.paragraph(self.opening(), class_="opening", data_outcome=outcome),
            self._mark(),
            _with_button(habit, self.practise_button(analysis.habit)) if analysis.habit else "",
            _with_button(coach, watch) if coach and analysis.coach_moves else "",
        )
        steps = self.step_buttons(self.cursor, self.reviewed.game.cursor)
        return [self._chart(), told, tag("div", *steps, self._main_button(), class_="stepper")]

    def _first_words(self) -> str:
        proof = self.reviewed.analysis.proof
        return wording.first_words(self.context.words, self.reviewed.game, proof) if proof else ""

    def _mark(self) -> str:
        say, analysis = self.say, self.reviewed.analysis
        if analysis.mark is None:
            return ""
        figure = mark_name(self.context.words, analysis.mark)
        name = say("review.mark_so_far" if analysis.outcome == "in_progress" else "review.mark")
        name += say("review.with_help") if analysis.is_helped else ""
        meaning = tag("p", tag("b", f"{name}. "), say("story.mark_means"))
        return tag("div", meaning, tag("strong", figure), class_="mark")

    def _about_the_move(self) -> str:
        say, game, cursor = self.say, self.reviewed.game, self.cursor
        chances, text = self.reviewed.analysis.chances, say("review.start")
        if cursor:
            made = move_text(self.context.words, game.positions[cursor - 1], game.moves[cursor - 1])
            text = say("review.move", move=cursor, made=made)
        if cursor >= len(chances) or self.position.won:
            return text
        if chances[cursor] in (0, 1):  # only a proof gives these
            return f"{text} {say('review.winnable' if chances[cursor] else 'review.lost')}"
        return f"{text} {say('review.chance', chance=round(100 * chances[cursor]))}"

    def _main_button(self) -> Html:
        moments, say = self.reviewed.analysis.moments, self.say
        if moments and not self._has_stepped:
            cursor, kind = moments[0].cursor, moments[0].kind
            label = say("review.look_on" if kind == "way_on" else "review.look", move=cursor + 1)
            return button("moment", label, is_main=True, data_value=cursor)
        if self.reviewed.analysis.outcome and self.reviewed.retry_from(self.cursor) is None:
            return button("leave", say("review.done"), is_main=True)
        return self.retry_button(self.cursor, is_main=True)

    def _chart(self) -> Html:
        say, analysis = self.say, self.reviewed.analysis
        chances, label = analysis.chances, say("review.thinking")
        if chances:
            first, least, most = (round(100 * n) for n in (chances[0], min(chances), max(chances)))
            label = say("review.chart", first=first, least=least, most=most)
        buttons = [ChartButton(it.cursor, it.kind, self._button(it)) for it in analysis.moments]
        cursor = self.cursor if self._has_stepped else None
        drawing = chart(chances, self.reviewed.game.cursor, cursor, buttons, label)
        return tag("figure", drawing, tag("figcaption", say("review.about")))

    def _button(self, moment: Moment) -> Html:
        return tag(
            "button",
            tag("span", icon(_PICTURES[moment.kind])),
            type="button",
            id=f"moment-{moment.cursor}",
            data_do="moment",
            data_value=moment.cursor,
            data_moment=moment.kind,
            aria_label=wording.moment_title(self.context.words, moment),
        )


def _with_button(text: str, offer: Html) -> Html:
    return tag("div", tag("p", text), offer, class_="offer")
