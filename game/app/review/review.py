"""The review's panel. It asks for the analysis, and leads from page to page."""

from game.app import markup
from game.app.coach.coach import Coach
from game.app.coach.marking import review_question
from game.app.context import Context
from game.app.markup import Html, tag
from game.app.messages import Action, Key, Message, Practise, TableInput
from game.app.mode import Highlights, Panel
from game.app.notices import Notice
from game.app.review import rival
from game.app.review.advice import AdvicePage
from game.app.review.board import Board, PlayedGame
from game.app.review.chart import chart
from game.app.review.moment import MomentPage
from game.app.review.moves import MovePage
from game.app.review.overview import Overview
from game.app.review.page import COACH, Choice, Page, ReviewedGame, button
from game.app.reviewable import why_no_review
from game.coach.questions import Reply, ReviewQuestion
from game.engine.notation import Move
from game.engine.position import Position
from game.storage import practice
from game.storage.attempts import STOCK_CARDS, Attempt


def start_review(context: Context, coach: Coach, attempt: Attempt) -> "Review | None":
    """None, with the reason in a notice, if this game cannot be reviewed."""
    if reason := why_no_review(attempt):
        context.notices.show(Notice(context.say(f"review.{reason}")), seconds=8)
        return None
    if not (found := review_question(context.session, attempt)):
        return None
    practice.note_opened(context.device.store, context.session.now)
    return Review(context, coach, *found)


class Review(Panel[Choice]):
    """The current game and its clock wait, until "Probeer het vanaf hier"."""

    name = "review"

    def __init__(
        self, context: Context, coach: Coach, question: ReviewQuestion, attempt: Attempt
    ) -> None:
        super().__init__(context)
        played = PlayedGame(question.game, question.seen, self.say("do.review"))
        played.tipped = question.tipped
        self._coach, self.reviewed = coach, ReviewedGame(attempt, played)
        rival.add(context, self.reviewed)
        self._board = Board(context, coach, played, self._on_board_reply)
        self._page: Page = Overview(context, self.reviewed, self._board)
        self._page.on_analysis()
        coach.pause()
        coach.ask(question, self._on_analysis)

    @property
    def position(self) -> Position:
        return self._board.position

    def highlights(self) -> Highlights:
        return self._page.highlights()

    def view(self) -> Html:
        say, page, reply = self.say, self._page, self.reviewed.reply
        refusal = self.context.notices.passing
        back = button("overview", "", "caret-left", aria_label=say("review.overview"))
        top = (
            tag("span") if isinstance(page, Overview) else back,
            tag("h2", page.title(), id="panel-title", tabindex=-1),
            markup.button("close", "", "x", aria_label=say("do.close"), id="review-close"),
            tag("p", refusal.text if refusal else "", class_="refusal"),
        )
        return tag(
            "section",
            tag("div", *top, class_="top"),
            # It scrolls where there is too little room, so keys must be able to reach it.
            tag("div", *page.told(), class_="told", id="review-told", tabindex=0),
            tag("div", *page.offers(), class_="choices"),
            chart(self.context.words, self.reviewed, self._board),
            tag("div", *self._stepper(), page.main_button(), class_="stepper"),
            class_="review",
            aria_labelledby="panel-title",
            data_review="failed" if reply.failure else "complete" if reply.is_final else "thinking",
        )

    def choose(self, choice: Choice, value: str) -> Message | None:
        context, reviewed, board = self.context, self.reviewed, self._board
        match choice:
            case "overview":
                self._open(reviewed.played, 0, Overview)
            case "advice":
                key = reviewed.analysis.key_moment
                self._open(reviewed.played, key.cursor if key else board.cursor, AdvicePage)
            case "moment":
                self._open(reviewed.played, int(value))
            case "watch":
                self._open(reviewed.others[value], 0)
                board.play_on()
            case "step_back" | "step_on":
                self._step_to(board.cursor + (1 if choice == "step_on" else -1))
            case "step_to":
                self._step_to(int(value))
            case "as_played":
                self._move_page().on_try()
                board.go_to(board.cursor)
                context.outbox.announce(self._page.spoken())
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
        return isinstance(message, Key) and self._on_key(message.name)

    def on_action(self, action: Action) -> bool:
        if action == "hint" and not self.position.won:
            self._move_page().ask_hint()
        elif action == "undo" and self._board.tries:
            self._move_page().on_try()
            self._board.take_back()
            self.context.outbox.announce(self._page.spoken())
        return action not in ("draw", "send_up") and super().on_action(action)

    def play(self, move: Move) -> None:
        self._move_page().on_try()
        self._board.try_move(move)

    def on_stop(self) -> None:
        self._coach.resume()
        self.context.notices.clear()
        self.context.outbox.add("stop_animations")

    def _stepper(self) -> list[Html]:
        say, board = self.say, self._board
        hint = markup.button(
            "hint",
            say("do.hint"),
            "lightbulb",
            id="review-hint",
            aria_disabled="true" if board.position.won else None,
        )
        if board.last_try:
            return [markup.button("undo", say("do.undo"), id="review-undo"), hint]
        at, last = board.cursor, board.played.game.cursor
        return [
            button("step_back", "", "caret-left", works=at > 0, aria_label=say("review.back")),
            button("step_on", "", "caret-right", works=at < last, aria_label=say("review.on")),
            hint,
        ]

    def _on_key(self, key: str) -> bool:
        board = self._board
        steps = {
            "arrowleft": board.cursor - 1,
            "arrowright": board.cursor + 1,
            "home": 0,
            "end": board.played.game.cursor,
        }
        if key == "arrowleft" and board.last_try:
            self.on_action("undo")
        elif key in steps:
            self._step_to(steps[key])
        elif key in ("pageup", "pagedown"):
            self._turn_to_moment(is_back=key == "pageup")
        else:
            return False
        return True

    def _turn_to_moment(self, *, is_back: bool) -> None:
        """From the overview, the first or the last."""
        cursors = sorted((it.cursor for it in self.reviewed.analysis.moments), reverse=is_back)
        if isinstance(self._page, MovePage) and self._board.played is self.reviewed.played:
            at = self._board.cursor
            cursors = [it for it in cursors if (it < at if is_back else it > at)]
        if cursors:
            self._open(self.reviewed.played, cursors[0])

    def _step_to(self, cursor: int) -> None:
        self._open(self._board.played, cursor)

    def _open(self, played: PlayedGame, cursor: int, page: type[Page] | None = None) -> None:
        self._board.played = played
        self._board.go_to(cursor)
        self._page = page(self.context, self.reviewed, self._board) if page else self._page_here()
        self._page.on_analysis()
        self.context.outbox.announce(self._page.spoken())

    def _page_here(self) -> MovePage:
        context, reviewed, board = self.context, self.reviewed, self._board
        if board.played is reviewed.played and (moment := reviewed.moment_at(board.cursor)):
            return MomentPage(context, reviewed, board, moment)
        return MovePage(context, reviewed, board)

    def _move_page(self) -> MovePage:
        """A try or a hint leaves the first page and the last, for that of the position shown."""
        if not isinstance(self._page, MovePage):
            self._page = self._page_here()
        return self._page

    def _on_board_reply(self) -> None:
        self._note_help()
        self._move_page().on_reply()

    def _on_analysis(self, reply: Reply) -> None:
        reviewed, overview = self.reviewed, Overview(self.context, self.reviewed, self._board)
        said, moments = overview.spoken(), reviewed.analysis.moments
        reviewed.reply = reply
        analysis = reviewed.analysis
        reviewed.played.chances = analysis.chances
        if analysis.proof:
            self._note_help()
        if analysis.moments != moments:
            self._keep_mistakes()
        if analysis.coach_moves and COACH not in reviewed.others:
            game = reviewed.game.restart().play(*analysis.coach_moves)
            title, note = self.say("review.coach_plays"), self.say("review.coach_sees")
            reviewed.others[COACH] = PlayedGame(
                game, [STOCK_CARDS] * (game.cursor + 1), title, note
            )
        if overview.spoken() != said:
            self.context.outbox.announce(overview.spoken())
        page = self._page
        if isinstance(page, MomentPage) and page.moment not in analysis.moments:
            self._page = self._page_here()  # a late proof has changed the story
        self._page.on_analysis()
        if reply.is_final and not reply.failure:
            rival.ask_for_chances(self._coach, reviewed)

    def _note_help(self) -> None:
        """Once the coach has told anything of an unfinished game, playing on in it is help."""
        reviewed = self.reviewed
        if not (reviewed.attempt.reviewed or reviewed.game.position.won):
            self.context.session.set_reviewed(reviewed.attempt)
            reviewed.attempt = reviewed.attempt._replace(reviewed=True)

    def _retry(self, cursor: str) -> None:
        """`cursor` is empty until the proof says where a retry can start."""
        if cursor:
            self.stop()
            self.context.session.try_from(self.reviewed.attempt, int(cursor))
            self.context.notices.show(Notice(self.say("review.trying")), seconds=8)

    def _keep_mistakes(self) -> None:
        """Oefenen brings them back some days later."""
        attempt, game = self.reviewed.attempt, self.reviewed.game
        for moment in self.reviewed.analysis.moments:
            if moment.kind == "mistake" and moment.lesson and moment.asks:
                mistake = practice.Mistake(
                    game.number,
                    game.draw,
                    game.moves[: moment.cursor],
                    moment.lesson,
                    moment.better[:1],
                    attempt.played,
                    (),
                    moment.better,
                    moment.played,
                )
                practice.add_mistake(self.context.device.store, mistake)
