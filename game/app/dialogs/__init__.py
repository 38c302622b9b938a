"""The dialogs: which one is open, and what their buttons do. Each screen has its own module."""

from collections.abc import Callable
from typing import NamedTuple

from game.app.address import query_for
from game.app.dealing import Dealing
from game.app.dialogs import backups, calendar, choose, figures, manual, menu, preferences
from game.app.dialogs.parts import Context, Screen
from game.app.hand import Hand
from game.app.markup import button, join, tag
from game.app.ports import Effect
from game.app.stage import Stage
from game.engine.deals import read_number
from game.engine.notation import Unreadable
from game.player import results

SCREENS: dict[str, Callable[[Context], Screen]] = {
    "menu": menu.menu,
    "share": menu.share,
    "choose": choose.choose,
    "calendar": calendar.calendar,
    "statistics": figures.statistics,
    "reset": figures.reset,
    "win": figures.win,
    "settings": preferences.settings,
    "backup": backups.backup,
    "rules": manual.rules,
    "keys": manual.keys,
}


class Dialog(NamedTuple):
    name: str
    html: str


class Dialogs:
    def __init__(self, stage: Stage, hand: Hand, dealing: Dealing) -> None:
        self.shown: Dialog | None = None
        self._stage, self._hand, self._dealing = stage, hand, dealing
        self._value = ""

    def open(self, name: str, value: str = "", message: str = "") -> None:
        """A screen is made once, so that its controls keep their state and the focus."""
        title, *body = SCREENS[name](Context(self._stage, self._hand, value, message))
        close = button("close", "", "x", aria_label=self._stage.say("do.close"), class_="close")
        heading = tag("h2", title, id="dialog-title", tabindex=-1)
        html = join([tag("div", heading, close, class_="head"), tag("div", *body, class_="sheet")])
        self.shown, self._value = Dialog(name, html), value

    def refresh(self) -> None:
        if self.shown:
            self.open(self.shown.name, self._value)

    def close(self) -> None:
        self.shown = None

    def game_changed(self) -> None:
        """Only another tab changes the game behind a dialog."""
        if self.shown and self.shown.name == "win" and not self._hand.position.won:
            self.close()
        elif self.shown and self.shown.name in ("menu", "share"):
            self.refresh()

    def act(self, name: str, value: str) -> None:
        if name in SCREENS:
            if name != "win" or (self._hand.position.won and not self.shown):
                self.open(name, value)
            return
        actions: dict[str, Callable[[str], None]] = {
            "close": lambda _: self.close(),
            "language": self._switch_language,
            "number": self._deal_number,
            "daily": self._deal_daily,
            "send": self._send_link,
            "sent": self._link_sent,
            "erase": self._erase_results,
            "export": lambda _: backups.export(self._stage, self._hand),
            "import": lambda _: backups.pick(self._stage),
        }
        actions[name](value)

    def restore(self, file_name: str, text: str | None) -> None:
        """`text` is None for a file too large to read."""
        self.open("backup", message=backups.restore(self._stage, self._hand, file_name, text))

    def _switch_language(self, lang: str) -> None:
        self._stage.change(lang=lang)
        self.refresh()

    def _deal_number(self, typed: str) -> None:
        try:
            number = read_number(typed)
        except Unreadable:
            self.open("choose", typed, self._stage.say("choose.bad_number"))
        else:
            self.close()
            self._dealing.by_number(number)

    def _deal_daily(self, day: str) -> None:
        self.close()
        self._dealing.daily(int(day))

    def _send_link(self, what: str) -> None:
        stage, game = self._stage, self._hand.game
        link = stage.around.address + (query_for(game) if what == "deal" else "")
        self._value = link
        stage.effects.append(Effect("share", (stage.say(f"share.text_{what}"), link)))

    def _link_sent(self, how: str) -> None:
        """`shared`, `copied`, or `failed`, which leaves the player to copy it."""
        if how == "shared":
            self.close()
        elif self.shown and self.shown.name == "share":
            self.open("share", self._value, self._stage.say(f"share.{how}"))

    def _erase_results(self, _: str) -> None:
        results.clear(self._stage.around.shelf)
        self.open("statistics")
