"""Carries out what happens once: motion, sound, the win, and all that leaves the page."""

from typing import TYPE_CHECKING

import js

from game.app.ports import Cancel, Effect
from game.app.view import TableView
from game.table import Card, Pile
from game.web.dom import root

if TYPE_CHECKING:
    from game.web.outside import FilePicker
    from game.web.page import Page

# Seconds until the win dialog opens
_AFTER_THE_CASCADE, _AFTER_A_SKIP = 2.4, 0.25
_FIRST_WORDS = 0.3  # seconds


class Effects:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self._is_new = True
        self._picker: FilePicker | None = None
        self._cancel_win: Cancel | None = None

    def carry_out(self, effects: list[Effect], view: TableView) -> None:
        if spoken := [effect.parts[0] for effect in effects if effect.kind == "announce"]:
            self._speak(" ".join(spoken))
        self._is_new = False
        for effect in dict.fromkeys(effects):  # ten cards that go up together make one sound
            if effect.kind in ("shake", "nudge", "deal", "celebrate"):
                self._show(effect, view)
            elif effect.kind in ("share", "download", "pick_backup"):
                self._reach_outside(effect)
            else:
                self._ask_browser(effect)

    def skip_show(self) -> bool:
        """Any touch or key ends the deal, a tip's gesture or the cascade. True if a win waits."""
        self._page.motion.end_shows()
        if self._cancel_win:
            self._open_win_after(_AFTER_A_SKIP)
        return self._cancel_win is not None

    def _speak(self, text: str) -> None:
        chrome = self._page.chrome
        if self._is_new:  # a screen reader ignores what a live region is born with
            self._page.clock.after(_FIRST_WORDS, lambda: chrome.speak(text))
        else:
            chrome.speak(text)

    def _show(self, effect: Effect, view: TableView) -> None:
        table, motion = self._page.table, self._page.motion
        if effect.kind == "celebrate":
            self._open_win_after(_AFTER_THE_CASCADE if motion.is_on else _AFTER_A_SKIP)
        if not motion.is_on:
            return
        match effect:
            case ("shake", names):
                table.shake(names)
            case ("nudge", (target, *cards)):
                table.nudge(view, Pile(target), tuple(map(Card, cards)))
            case ("deal", _):
                table.deal(view)
            case _:
                from game.web import cascade

                cascade.start(table, motion, view)

    def _open_win_after(self, seconds: float) -> None:
        def open_win() -> None:
            self._cancel_win = None
            self._page.app.act("win")

        if self._cancel_win:
            self._cancel_win()
        self._cancel_win = self._page.clock.after(seconds, open_win)

    def _ask_browser(self, effect: Effect) -> None:
        match effect:
            case ("sound", (name,)):
                from game.web import sounds

                sounds.play(name)
            case ("clear_address", _):
                js.history.replaceState(None, "", js.location.pathname)
            case ("persist", _) if hasattr(getattr(js.navigator, "storage", None), "persist"):
                js.navigator.storage.persist()
            case ("between_games", _) if root.getAttribute("data-update") == "ready":
                js.klondike.update()

    def _reach_outside(self, effect: Effect) -> None:
        from game.web import outside

        page = self._page

        def restore(name: str, text: str | None) -> None:
            page.run(lambda: page.app.dialogs.restore(name, text))

        match effect:
            case ("share", (text, link)):
                outside.share(text, link, lambda how: page.act("sent", how))
            case ("download", (name, text)):
                outside.download(name, text)
            case ("pick_backup", (most_bytes,)):
                self._picker = self._picker or outside.FilePicker(int(most_bytes), restore)
                self._picker.open()
