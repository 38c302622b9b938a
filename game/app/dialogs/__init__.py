"""Which dialog is open. Each has a module of its own, imported when it first opens."""

from typing import TYPE_CHECKING, Any, assert_never

from game.app.context import Context
from game.app.events import Event
from game.app.messages import DialogName
from game.app.mode import Modes, Panel
from game.app.view import ScreenView

if TYPE_CHECKING:
    from game.app.dialogs.dialog import Dialog


class Dialogs:
    """Owns the open dialog."""

    def __init__(self, context: Context, modes: Modes) -> None:
        self.current: Dialog[Any] | None = None
        self.is_installable = False  # the browser has offered to install, and so does the menu
        self._context, self._modes, self._name = context, modes, ""
        self._view: ScreenView | None = None
        self._is_win_due = False  # its dialog waits for another to close
        context.session.subscribe(self._on_event)

    def open(self, name: DialogName) -> None:
        if name == "win":
            is_behind_another = self.current is not None and self._name != "win"
            self._is_win_due = is_behind_another and self._context.session.position.won
        elif name == "share" and self.current and self._name == "win":
            self._is_win_due = True
        if name != "win" or (self._context.session.position.won and not self.current):
            self.current, self._name = self._make(name), name
            self._redraw_every_minute()

    def open_lesson(self, lesson: str) -> None:
        from game.app.practice.dialogs import LessonDialog

        self.show("lesson", LessonDialog(self._context, lesson))

    def show(self, name: str, dialog: "Dialog[Any]") -> None:
        """One that no button opens by its name, as it is about something."""
        self.current, self._name = dialog, name

    def close(self) -> None:
        self.current = None

    def close_all(self) -> None:
        """Also a win's dialog that waits, which would hide what the player has asked for."""
        self.current, self._is_win_due = None, False

    @property
    def view(self) -> ScreenView | None:
        return self._view if self.current else None

    def refresh(self) -> None:
        """Ends each update, as reading storage may change it: damaged text is set aside.

        A long list takes a tenth of a second, so its markup is kept until `invalidate`.
        """
        if self._is_win_due and not (self.current or isinstance(self._modes.current, Panel)):
            self.open("win")
        if self.current and not (self._view and self._view.id == self.current.id):
            self._view = ScreenView(self._name, self.current.id, self.current.view())

    def invalidate(self) -> None:
        """For every message but the table's own input, which a dialog does not get."""
        self._view = None

    def _on_event(self, _: Event) -> None:
        self.invalidate()
        self._is_win_due &= self._context.session.position.won
        if self._name == "win" and not self._context.session.position.won:
            self.close()

    def _redraw_every_minute(self) -> None:
        if self.current and self.current.shows_date:
            self._context.outbox.start_timer("date", 60, self._redraw_every_minute)

    def _make(self, name: DialogName) -> "Dialog[Any]":  # noqa: C901
        context, mode = self._context, self._modes.current
        match name:
            case "menu":
                from game.app.dialogs.menu import Menu

                return Menu(context, mode)
            case "more_menu":
                from game.app.dialogs.menu import MoreMenu

                return MoreMenu(context, mode, is_installable=self.is_installable)
            case "share":
                from game.app.together.dialogs import ShareDialog

                return ShareDialog(context)
            case "choose":
                from game.app.dialogs.choose import ChooseGame

                return ChooseGame(context, mode)
            case "calendar":
                from game.app.daily.calendar import Calendar

                return Calendar(context)
            case "games":
                from game.app.dialogs.games import MyGames

                return MyGames(context)
            case "statistics":
                from game.app.dialogs.statistics import Statistics

                return Statistics(context)
            case "reset":
                from game.app.dialogs.erase import EraseStatistics

                return EraseStatistics(context)
            case "erase_all":
                from game.app.dialogs.erase import EraseAll

                return EraseAll(context)
            case "win" if context.session.visit:
                return self._make("share")
            case "win":
                from game.app.win.dialog import Win

                return Win(context)
            case "settings":
                from game.app.dialogs.settings import SettingsDialog

                return SettingsDialog(context)
            case "backup":
                from game.app.dialogs.backup import Backups

                return Backups(context)
            case "rules":
                from game.app.dialogs.rules import RulesDialog

                return RulesDialog(context, mode.position.rules)
            case "practice":
                from game.app.practice.dialogs import PracticeDialog

                return PracticeDialog(context)
            case "keys":
                from game.app.dialogs.keys import Keys

                return Keys(context)
            case "home_screen":
                from game.app.dialogs.home_screen import HomeScreen

                return HomeScreen(context)
            case _:
                assert_never(name)
