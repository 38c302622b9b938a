"""The menu, and what is seldom wanted one press further."""

from typing import Never

from game.app.context import Context
from game.app.dealer import grade_of
from game.app.dialogs.dates import date_name
from game.app.dialogs.dialog import Dialog, note
from game.app.markup import Html, Icon, button, icon, tag
from game.app.messages import TABLE_ACTIONS, Action
from game.app.mode import Mode
from game.app.reviewable import why_no_review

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

        title, is_won = mode.labels.title, session.position.won
        no_review = "none" if title else why_no_review(session.attempt)
        this_game = (
            item("redo", "arrow-u-up-right", enabled=session.game.can_redo),
            item("restart", "arrow-counter-clockwise"),
        )
        the_coach = (
            item("verdict", "question"),
            item("demo", "play", enabled=not is_won),
            "" if no_review == "vegas" else item("review", "chart-line", enabled=not no_review),
            item("practice", "student"),
        )
        the_rest = (
            item("calendar", "calendar-check"),
            item("games", "squares-four"),
            item("statistics", "chart-bar"),
            item("share", "share-network"),
            item("settings", "gear-six"),
            item("more_menu", "dots-three"),
        )
        counts_as = say("menu.helped" if session.attempt.helped else "menu.help_counts")
        all_help = tag(
            "fieldset",
            tag("legend", say("menu.help")),
            tag("div", *the_coach, class_="tiles"),
            "" if title or is_won else note(counts_as),
        )
        # The styles show the one that `html[data-offline]` names.
        offline = (
            tag("p", icon(picture), say(f"offline.{state}"), class_=f"note offline {state}")
            for state, picture in _OFFLINE.items()
        )
        return [
            say("do.menu"),
            tag("p", title or _about(self.context), class_="about"),
            tag("div", *this_game, class_="tiles"),
            all_help,
            tag("div", *the_rest, class_="tiles"),
            *offline,
        ]


class MoreMenu(Dialog[Never]):
    """Each entry says what is behind it."""

    def __init__(self, context: Context, mode: Mode, *, is_installable: bool) -> None:
        super().__init__(context)
        self._mode, self._is_installable = mode, is_installable

    def content(self) -> list[str]:
        say, device = self.say, self.context.device

        def item(action: Action, picture: Icon) -> str:
            if action in TABLE_ACTIONS and not self._mode.allows(action):
                return ""
            about = tag("small", " ", say(f"more.{action}"))
            return button(action, tag("span", say(f"do.{action}"), about), picture, class_="entry")

        return [
            say("do.more_menu"),
            item("choose", "cards"),
            item("rules", "book-open"),
            item("back", "clock-counter-clockwise") if self.context.session.previous else "",
            item("install", "plus-square") if self._is_installable else "",
            item("home_screen", "plus-square") if device.is_ios and not device.is_installed else "",
        ]


def _about(context: Context) -> str:
    game, day = context.session.game, context.session.attempt.day
    facts = [context.say("menu.deal", deal=game.number)]
    if day:
        facts.append(context.say("status.day", date=date_name(context.words, day)))
    facts.append(context.say("menu.draw", n=game.draw))
    if game.scoring == "vegas":
        facts.append(context.say("menu.vegas", n=game.position.rules.passes))
    if grade := grade_of(game):
        facts.append(context.say("menu.winnable", grade=context.say(f"kind.{grade}")))
    return " · ".join(facts)
