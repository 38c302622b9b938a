"""The menu."""

from typing import Never

from game.app.context import Context
from game.app.dialogs.dates import date_name
from game.app.dialogs.dialog import Dialog
from game.app.markup import Html, button, icon, tag
from game.app.messages import Action
from game.player import catalogue

_OFFLINE = {"ready": "check-circle", "pending": "cloud-arrow-down", "unavailable": "cloud-slash"}


class Menu(Dialog[Never]):
    """What can be done with this game, and the way to every other dialog."""

    def __init__(self, context: Context, *, is_installable: bool) -> None:
        super().__init__(context)
        self._is_installable = is_installable

    def sheet(self) -> list[str]:
        say, session = self.say, self.context.session

        def item(action: Action, picture: str, *, enabled: bool = True) -> Html:
            return button(action, say(f"do.{action}"), picture, disabled=not enabled)

        other = self.context.words.other_lang
        this_game = (
            item("verdict", "question"),
            item("redo", "arrow-u-up-right", enabled=session.game.can_redo),
            item("restart", "arrow-counter-clockwise"),
            item("back", "clock-counter-clockwise", enabled=session.can_go_back),
        )
        the_rest = (
            item("games", "squares-four"),
            item("choose", "cards"),
            item("calendar", "calendar-check"),
            item("share", "share-network"),
            item("statistics", "chart-bar"),
            item("settings", "gear-six"),
            item("rules", "book-open"),
            item("backup", "floppy-disk"),
            button("language", say(f"lang.{other}"), "translate", lang=other, id="other"),
        )
        # The styles show the one that `html[data-offline]` names.
        offline = (
            tag("p", icon(picture), say(f"offline.{state}"), class_=f"note offline {state}")
            for state, picture in _OFFLINE.items()
        )
        return [
            say("menu.title", deal=session.game.number),
            tag("p", _about(self.context), class_="about"),
            tag("div", *this_game, class_="tiles"),
            tag("div", *the_rest, class_="tiles plain"),
            *offline,
            item("install", "plus-square") if self._is_installable else "",
        ]


def _about(context: Context) -> str:
    game, day = context.session.game, context.session.attempt.day
    facts = [context.say("menu.daily", date=date_name(context.words, day))] if day else []
    facts.append(context.say("menu.draw", n=game.draw))
    if game.scoring == "vegas":  # the catalogue's proofs take unlimited passes
        facts.append(context.say("menu.vegas", n=game.position.rules.passes))
    elif grade := catalogue.grade_of(game.number, game.draw):
        facts.append(context.say("menu.winnable", grade=context.say(f"level.{grade}").lower()))
    return " · ".join(facts)
