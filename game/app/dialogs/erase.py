"""The questions before the statistics go, or everything."""

from typing import Literal

from game.app.dealer import next_game
from game.app.dialogs.dialog import Dialog
from game.app.markup import button, tag
from game.app.messages import Action, Command
from game.storage.settings import TILE_BACKS, Settings


class _Question(Dialog[Literal["erase"]]):
    def _ask(self, title: str, about: str, yes: str, way_back: Action) -> list[str]:
        choices = (
            button(way_back, self.say("reset.no"), class_="main", autofocus=True),
            self.button("erase", yes, "trash", class_="danger"),
        )
        return [title, tag("p", about, id="dialog-about"), tag("div", *choices, class_="tiles")]


class EraseStatistics(_Question):
    """The tiles stay."""

    def choose(self, choice: Literal["erase"], value: str) -> Command:
        self.context.session.erase_results()
        return Command("statistics")

    def content(self) -> list[str]:
        say = self.say
        return self._ask(say("reset.title"), say("reset.about"), say("reset.yes"), "statistics")


class EraseAll(_Question):
    """Only the settings stay."""

    def choose(self, choice: Literal["erase"], value: str) -> Command:
        context = self.context
        if context.settings.back in TILE_BACKS:
            context.preferences.choose(context.settings._replace(back=Settings().back))
        context.preferences.set_photo("")
        context.session.erase_all(lambda: next_game(context.device, context.settings))
        context.outbox.add("deal")
        return Command("close")

    def content(self) -> list[str]:
        say = self.say
        return self._ask(say("erase.title"), say("erase.about"), say("erase.yes"), "settings")
