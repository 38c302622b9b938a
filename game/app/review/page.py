"""What the pages of a review share: the game with its analysis, and what each page must give."""

from typing import Literal

from game.app.context import Context
from game.app.markup import Html, Icon, named_button, tag
from game.app.mode import Highlights
from game.app.review.board import Board, PlayedGame
from game.app.small_cards import with_cards
from game.coach.analysis.results import Analysis, Moment, Proof
from game.coach.questions import Reply
from game.storage.attempts import Attempt

PageChoice = Literal["show", "stock", "pause"]
Choice = Literal[
    "overview", "moment", "advice", "watch", "step_back", "step_on", "step_to", "as_played", "try",
    "practise", "leave", PageChoice,
]  # fmt: skip

COACH = "coach"  # its game among the others


class ReviewedGame:
    """The player's game, what the worker has found in it so far, and other games of its deal."""

    def __init__(self, attempt: Attempt, played: PlayedGame) -> None:
        self.attempt, self.played, self.game, self.reply = attempt, played, played.game, Reply()
        self.others: dict[str, PlayedGame] = {}  # by the value of the button that opens one
        self.both_results = ""  # the player's and a friend's

    @property
    def analysis(self) -> Analysis:
        return self.reply.answer if isinstance(self.reply.answer, Analysis) else Analysis()

    @property
    def moments(self) -> list[Moment]:
        """In the order in which they are told: first the one that mattered."""
        key = self.analysis.key_moment
        return sorted(self.analysis.moments, key=lambda moment: moment != key)

    def moment_at(self, cursor: int) -> Moment | None:
        return next((it for it in self.analysis.moments if it.cursor == cursor), None)

    def retry_from(self, cursor: int) -> int | None:
        """The nearest position that is known to be winnable, or else not known to be lost."""
        if self.game.positions[cursor].won or not (self.analysis.proof or self.reply.is_final):
            return None
        winnable, _, lost_at = self.analysis.proof or Proof()
        if winnable is not None:
            return min(cursor, winnable)
        if lost_at is None:
            return cursor
        return 0 if lost_at else None


class Page:
    """What the panel says of the board."""

    def __init__(self, context: Context, reviewed: ReviewedGame, board: Board) -> None:
        self.context, self.say, self.reviewed, self.board = context, context.say, reviewed, board

    def title(self) -> str:
        return self.board.played.title

    def told(self) -> list[str]:
        """What stands under the title."""
        raise NotImplementedError

    def spoken(self) -> str:
        """The gist of that, for a screen reader."""
        raise NotImplementedError

    def offers(self) -> list[str]:
        """The buttons under what is told."""
        return []

    def main_button(self) -> Html:
        if self.reviewed.analysis.outcome and self.reviewed.retry_from(self.board.cursor) is None:
            return self.done_button()
        return self.retry_button(is_main=True)

    def highlights(self) -> Highlights:
        return Highlights()

    def choose(self, choice: PageChoice) -> None:
        raise NotImplementedError(choice)

    def on_analysis(self) -> None:
        """It has grown."""

    def paragraph(self, text: str, **attributes: object) -> str:
        return tag("p", with_cards(text, self.context.words), **attributes) if text else ""

    def watch_buttons(self) -> list[str]:
        """One for each other game. The coach's needs no name."""
        return [
            button(
                "watch",
                self.say("review.watch") if name == COACH else other.title,
                id=f"watch-{name}",
                data_value=name,
            )
            for name, other in self.reviewed.others.items()
        ]

    def done_button(self) -> Html:
        return button("leave", self.say("review.done"), is_main=True)

    def retry_button(self, *, is_main: bool = False) -> Html:
        start = self.reviewed.retry_from(self.board.cursor)
        if start is None or start == self.board.cursor:
            label = self.say("review.try")
        else:
            label = self.say("review.try_from" if start else "review.anew", move=start + 1)
        return button("try", label, works=start is not None, is_main=is_main, data_value=start)


def tile(figure: str, name: str) -> Html:
    """A mark or a chance, painted on a tile."""
    return tag("div", tag("strong", figure), tag("small", name), class_="figure-tile")


def button(
    choice: Choice,
    label: str,
    picture: Icon | None = None,
    *,
    works: bool = True,
    is_main: bool = False,
    **attributes: object,
) -> Html:
    """The id keeps the focus on it when the page is drawn again."""
    name = "review-main" if is_main else f"review-{choice}"
    return named_button(
        choice,
        label,
        picture,
        **{"id": name} | attributes,
        class_="main" if is_main else None,
        aria_disabled=None if works else "true",  # `disabled` would throw the focus off
    )
