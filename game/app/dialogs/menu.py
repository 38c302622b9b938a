"""The menu, and what is seldom wanted one press further."""

from typing import Never

from game.app.context import Context
from game.app.dialogs.dates import date_name
from game.app.dialogs.dialog import Dialog
from game.app.markup import Html, Icon, button, icon, tag
from game.app.messages import TABLE_ACTIONS, Action
from game.app.mode import Mode
from game.app.reviewable import why_no_review
from game.deals import catalogue

_OFFLINE: dict[str, Icon] = {
    "ready": "check-circle",
    "pending": "cloud-arrow-down",
    "unavailable": "cloud-slash",
}


class Menu(Dialog[Never]):
    """What can be done with what is on the table, and the way to every other dialog."""

    def __init__(self, context: Context, mode: Mode) -> None:
        super().__init__(context)
        self._mode = mode

    def content(self) -> list[str]:
        say, session, mode = self.say, self.context.session, self._mode

        def item(action: Action, picture: Icon, *, enabled: bool = True) -> Html:
            works = enabled and (action not in TABLE_ACTIONS or mode.allows(action))
            return button(action, say(f"do.{action}"), picture, disabled=not works)

        title = mode.labels.title
        no_review = "none" if title else why_no_review(session.attempt)
        this_game = (
            item("demo", "play", enabled=not session.position.won),
            "" if no_review == "vegas" else item("review", "chart-line", enabled=not no_review),
            item("redo", "arrow-u-up-right", enabled=session.game.can_redo),
            item("restart", "arrow-counter-clockwise"),
        )
        the_rest = (
            item("calendar", "calendar-check"),
            item("practice", "student"),
            item("games", "squares-four"),
            item("statistics", "chart-bar"),
            item("settings", "gear-six"),
            item("more_menu", "dots-three"),
        )
        # The styles show the one that `html[data-offline]` names.
        offline = (
            tag("p", icon(picture), say(f"offline.{state}"), class_=f"note offline {state}")
            for state, picture in _OFFLINE.items()
        )
        return [
            title or say("menu.title", deal=session.game.number),
            "" if title else tag("p", _about(self.context), class_="about"),
            button("verdict", say("do.verdict"), "question", class_="main")
            if mode.allows("verdict")
            else item("verdict", "question"),
            tag("div", *this_game, class_="tiles"),
            tag("div", *the_rest, class_="tiles plain"),
            *offline,
        ]


class MoreMenu(Dialog[Never]):
    """Each entry says what is behind it."""

    def __init__(self, context: Context, mode: Mode, *, is_installable: bool) -> None:
        super().__init__(context)
        self._mode, self._is_installable = mode, is_installable

    def content(self) -> list[str]:
        say = self.say

        def item(action: Action, picture: Icon) -> str:
            if action in TABLE_ACTIONS and not self._mode.allows(action):
                return ""
            about = tag("small", " ", say(f"more.{action}"))
            return button(action, tag("span", say(f"do.{action}"), about), picture, class_="entry")

        return [
            say("do.more_menu"),
            item("choose", "cards"),
            item("rules", "book-open"),
            item("share", "share-network"),
            item("back", "clock-counter-clockwise") if self.context.session.previous else "",
            item("install", "plus-square") if self._is_installable else "",
        ]


def _about(context: Context) -> str:
    game, day = context.session.game, context.session.attempt.day
    facts = [context.say("status.day", date=date_name(context.words, day))] if day else []
    facts.append(context.say("menu.draw", n=game.draw))
    if vegas := game.scoring == "vegas":
        facts.append(context.say("menu.vegas", n=game.position.rules.passes))
    if grade := catalogue.grade_of(game.number, game.draw, vegas=vegas):
        facts.append(context.say("menu.winnable", grade=context.say(f"level.{grade}").lower()))
    return " · ".join(facts)
