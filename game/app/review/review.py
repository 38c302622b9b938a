"""The review's panel. It asks for the analysis, and leads from page to page."""

from game.app.coach.coach import Coach
from game.app.coach.marking import review_question
from game.app.context import Context
from game.app.markup import Html, button, tag
from game.app.messages import Action, Key, Message, Practise, TableInput
from game.app.mode import Highlights, Panel
from game.app.notices import Notice
from game.app.review.coach_game import CoachGame
from game.app.review.moment import MomentPage
from game.app.review.overview import Overview
from game.app.review.page import Choice, Page, ReviewedGame
from game.app.reviewable import why_no_review
from game.coach.questions import Reply
from game.engine.notation import Move
from game.engine.position import Position
from game.storage import practice
from game.storage.attempts import Attempt


def start_review(context: Context, coach: Coach, attempt: Attempt) -> "Review | None":
    """None, with the reason in a notice, if this game cannot be reviewed."""
    if reason := why_no_review(attempt):
        context.notices.show(Notice(context.say(f"review.{reason}")), seconds=8)
        return None
    if not (asked := review_question(context.session, attempt)):
        return None
    question, attempt = asked
    practice.note_opened(context.device.store, context.session.now)
    review = Review(context, coach, ReviewedGame(attempt, question.game))
    coach.pause()
    coach.ask(question, review.on_reply)
    return review


class Review(Panel[Choice]):
    """The current game and its clock wait, until "Probeer het vanaf hier"."""

    name = "review"

    def __init__(self, context: Context, coach: Coach, reviewed: ReviewedGame) -> None:
        super().__init__(context)
        self._coach, self._reviewed = coach, reviewed
        self._page: Page = Overview(context, reviewed)

    @property
    def position(self) -> Position:
        return self._page.position

    def highlights(self) -> Highlights:
        return self._page.highlights()

    def view(self) -> Html:
        say, page, reply = self.say, self._page, self._reviewed.reply
        back = self.button("overview", "", "caret-left", aria_label=say("review.overview"))
        top = (
            "" if isinstance(page, Overview) else back,
            tag("h2", page.title(), id="panel-title", tabindex=-1, autofocus=True),
            button("close", "", "x", aria_label=say("do.close"), id="review-close"),
        )
        state = "failed" if reply.failure else "complete" if reply.is_final else "thinking"
        return tag(
            "section",
            tag("div", *top, class_="top"),
            *page.content(),
            class_="review",
            aria_labelledby="panel-title",
            data_review=state,
        )

    def choose(self, choice: Choice, value: str) -> Message | None:
        context, reviewed = self.context, self._reviewed
        match choice:
            case "overview":
                self._leave_page()
                self._page = Overview(context, reviewed)
            case "moment":
                self._open_moment(int(value))
            case "watch":
                self._leave_page()
                self._page = CoachGame(context, reviewed)
            case "practise":
                return Practise(value)
            case "try":
                self._retry(value)
            case "leave":
                self.stop()
            case _:
                self._page.choose(choice)
        return None

    def on_input(self, message: TableInput) -> bool:
        """Cards move only while a moment asks for a try."""
        if isinstance(message, Key) and self._on_key(message.name):
            return True
        is_escape = isinstance(message, Key) and message.name == "escape"
        return not (is_escape or self._asking_page())

    def on_action(self, action: Action) -> bool:
        page = self._asking_page()
        if page and action == "undo":
            page.take_back()
        return not (page and action in ("draw", "send_up")) and super().on_action(action)

    def play(self, move: Move) -> None:
        if page := self._asking_page():
            self.context.notices.clear()
            page.play(move)

    def on_reply(self, reply: Reply) -> None:
        reviewed = self._reviewed
        overview = Overview(self.context, reviewed)
        before, earlier = overview.opening(), reviewed.analysis
        reviewed.reply = reply
        if reviewed.analysis.proof and not (earlier.proof or reviewed.game.position.won):
            self.context.session.set_reviewed(reviewed.attempt)
        if overview.opening() != before:
            self.context.outbox.announce(overview.opening())
        if reviewed.analysis.has_all_answers and not earlier.has_all_answers:
            self._keep_mistakes()
        self._page.on_answer()

    def on_stop(self) -> None:
        self._coach.resume()
        self.context.notices.clear()
        self.context.outbox.add("stop_animations")

    def _asking_page(self) -> MomentPage | None:
        page = self._page
        return page if isinstance(page, MomentPage) and page.takes_moves else None

    def _on_key(self, key: str) -> bool:
        page, game = self._page, self._reviewed.game
        if key in ("pageup", "pagedown"):
            at = page.moment.cursor if isinstance(page, MomentPage) else None
            cursors = [moment.cursor for moment in self._reviewed.analysis.moments]
            cursors.sort(reverse=key == "pageup")
            ahead = cursors[cursors.index(at) + 1 :] if at in cursors else cursors
            self._open_moment(ahead[0] if ahead else None)
        elif key in ("arrowleft", "arrowright") and not isinstance(page, MomentPage):
            page.choose("step_back" if key == "arrowleft" else "step_on")
        elif key in ("home", "end") and isinstance(page, Overview):
            page.go_to(0 if key == "home" else game.cursor)
        else:
            return False
        return True

    def _open_moment(self, cursor: int | None) -> None:
        for moment in self._reviewed.analysis.moments:
            if moment.cursor == cursor:
                self._leave_page()
                self._page = MomentPage(self.context, self._reviewed, moment)

    def _leave_page(self) -> None:
        self.context.outbox.stop_timer("mode")
        self.context.notices.clear()

    def _retry(self, cursor: str) -> None:
        """`cursor` is empty until the proof says where a retry can start."""
        if cursor:
            self.stop()
            self.context.session.try_from(self._reviewed.attempt, int(cursor))
            self.context.notices.show(Notice(self.say("review.trying")), seconds=8)

    def _keep_mistakes(self) -> None:
        """Oefenen brings them back some days later."""
        attempt, game = self._reviewed.attempt, self._reviewed.game
        for moment in self._reviewed.analysis.moments:
            if moment.kind == "mistake" and moment.lesson and moment.as_good:
                mistake = practice.Mistake(
                    game.number,
                    game.draw,
                    game.moves[: moment.cursor],
                    moment.lesson,
                    moment.as_good,
                    attempt.played,
                    moment.harmless,
                    moment.better,
                    moment.played,
                )
                practice.add_mistake(self.context.device.store, mistake)
