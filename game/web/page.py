"""Starts the app in the page, and draws it after everything that happens."""

import traceback
from collections.abc import Callable
from typing import TYPE_CHECKING

import js
from pyodide.ffi import create_proxy

from game.app import chrome
from game.app.app import App, View
from game.app.ports import PREFIX, Cancel, Effect, Shelf, Surroundings
from game.app.stage import Notice
from game.web import device
from game.web.chrome import Chrome
from game.web.dom import Event, by_id, document, listen, root, to_js
from game.web.inputs import Inputs
from game.web.motion import Motion
from game.web.table import Table

if TYPE_CHECKING:
    from game.web.outside import FilePicker

# In seconds
_COACH_WAKES = 0.5
_PICTURE_WAITS = 0.7
_WIN_DIALOG_WAITS, _AFTER_A_SKIP = 3.2, 0.25


def start() -> None:
    Page()
    root.setAttribute("data-state", "ready")


class Page:
    def __init__(self) -> None:
        self.is_drawing = False
        self._clock, self._worker = device.Clock(self.run), device.Worker(self.run)
        self._shelf = Shelf(device.LocalStorage())
        self._motion = Motion()
        self._picker: FilePicker | None = None
        self._cancel_picture: Cancel | None = None
        self._cancel_win: Cancel | None = None
        self._sizes = js.ResizeObserver.new(create_proxy(lambda *_: self.run(self._measure)))

        entries = js.URLSearchParams.new(js.location.search).entries()
        self._open({pair[0]: pair[1] for pair in entries})
        self._inputs = Inputs(self)
        listen(js.window, "storage", self._storage_changed)
        listen(document, "visibilitychange", lambda _: self._set_visible(not document.hidden))
        listen(js.window, "pagehide", lambda _: self._set_visible(False))
        listen(js.window, "pageshow", lambda _: self._set_visible(not document.hidden))

    def run(self, do: Callable[[], object]) -> None:
        """The one way in: catch up with other tabs, do it, draw."""
        try:
            self.app.follow_other_tabs()
            do()
            self._draw()
        except Exception:
            self._recover()

    def act(self, name: str, value: str = "") -> None:
        self.run(lambda: self.app.act(name, value))

    def point(self, do: Callable[[], None]) -> None:
        """A press or a pointer's move, which changes nothing but what is lifted and where."""
        try:
            do()
            drag = self.app.playing.gestures.drag
            if self._shown and self._shown.table.lifted != (drag.cards if drag else ()):
                self._draw()
            else:
                self._draw_drag()
        except Exception:
            self._recover()

    def skip_show(self) -> None:
        """Any touch or key ends the deal, a tip's gesture or the win's cascade."""
        self._motion.end_shows()
        if self._cancel_win:
            self._show_win_after(_AFTER_A_SKIP)

    def _open(self, query: dict[str, str]) -> None:
        address = js.location.origin + js.location.pathname
        ports = (self._shelf, self._clock, self._worker)
        languages = tuple(tag[:2].lower() for tag in js.navigator.languages)
        self.app = App(Surroundings(*ports, address, query, languages, _is_ios_tab()))
        self.app.hand.set_visible(not document.hidden)

        game = by_id("game")
        game.innerHTML = str(chrome.frame())
        game.inert = False
        self.chrome, self.table = Chrome(), Table(self._motion)
        self._shown: View | None = None
        self.chrome.set_look(self.app.stage)
        self._measure()
        self._draw()
        self._sizes.disconnect()
        self._sizes.observe(self.table.element)
        self._clock.after(_COACH_WAKES, self.app.wake_coach)

    def _recover(self) -> None:
        js.console.error(traceback.format_exc())
        self.is_drawing = False
        self._cancel_picture = self._cancel_win = None
        self._clock.cancel_all()
        self._worker.drop()
        self._open({})
        self.app.stage.show(Notice(self.app.stage.say("trouble.error")))
        self._draw()

    def _measure(self) -> None:
        table = self.table.element
        self.app.playing.fit((table.clientWidth, table.clientHeight))

    def _storage_changed(self, event: Event) -> None:
        key = event.key or PREFIX
        if key.startswith(PREFIX) and key != device.PICTURE_KEY:
            self.run(self.app.storage_changed)

    def _set_visible(self, visible: bool) -> None:
        self._inputs.put_back()
        self.run(lambda: self.app.hand.set_visible(visible))
        if visible:
            self.run(self.app.storage_changed)
        elif self._cancel_picture:
            self._leave_picture()

    def _draw(self) -> None:
        view, old, stage = self.app.view(), self._shown, self.app.stage
        effects, stage.effects = stage.effects, []
        kinds = {effect.kind for effect in effects}
        focused = document.activeElement
        on_table = self.table.element.contains(focused)

        self.is_drawing = True
        if not old or old.settings != view.settings:
            self._motion.fast = view.settings.fast
            self.chrome.set_look(stage)
        self.table.draw(view.table, still="deal" in kinds)
        self._draw_drag()
        self.chrome.draw(view)
        self._shown = view
        lost = focused != document.body == document.activeElement
        if not view.dialog and (on_table or lost or "focus" in kinds):
            self.table.named(view.table.focus).focus(to_js({"preventScroll": True}))
        self.is_drawing = False

        if spoken := [effect.parts[0] for effect in effects if effect.kind == "announce"]:
            self.chrome.speak(" ".join(spoken))
        for effect in dict.fromkeys(effects):
            self._carry_out(effect, view)
        if not old or (old.table.piles, old.settings) != (view.table.piles, view.settings):
            if self._cancel_picture:
                self._cancel_picture()
            self._cancel_picture = self._clock.after(_PICTURE_WAITS, self._leave_picture)

    def _draw_drag(self) -> None:
        if drag := self.app.playing.gestures.drag:
            self.table.drag(drag.cards, drag.dx, drag.dy)

    def _leave_picture(self) -> None:
        from game.web import picture

        if self.app.playing.gestures.drag:
            self._cancel_picture = self._clock.after(_PICTURE_WAITS, self._leave_picture)
        elif self._shelf.is_saving:
            self._cancel_picture = None
            picture.leave(chrome.look(self.app.stage.settings), self.app.hand.game.number)

    def _show_win_after(self, seconds: float) -> None:
        def show() -> None:
            self._cancel_win = None
            self.app.act("win")

        if self._cancel_win:
            self._cancel_win()
        self._cancel_win = self._clock.after(seconds, show)

    def _carry_out(self, effect: Effect, view: View) -> None:
        moving, storage = self._motion.is_on, getattr(js.navigator, "storage", None)
        match effect:
            case ("shake", names) if moving:
                self.table.shake(names)
            case ("nudge", (target, *cards)) if moving:
                self.table.nudge(view.table, target, tuple(cards))
            case ("deal", _) if moving:
                self.table.deal(view.table)
            case ("celebrate", _):
                if moving:
                    from game.web import cascade

                    cascade.start(self.table, self._motion, view.table)
                self._show_win_after(_WIN_DIALOG_WAITS if moving else _AFTER_A_SKIP)
            case ("sound", (name,)):
                from game.web import sounds

                sounds.play(name)
            case ("clear_address", _):
                js.history.replaceState(None, "", js.location.pathname)
            case ("persist", _) if hasattr(storage, "persist"):
                js.navigator.storage.persist()
            case ("between_games", _) if root.getAttribute("data-update") == "ready":
                self._leave_picture()
                js.klondike.update()
            case ("share" | "download" | "pick_backup", _):
                self._reach_outside(effect)

    def _reach_outside(self, effect: Effect) -> None:
        from game.web import outside

        def restore(name: str, text: str | None) -> None:
            self.run(lambda: self.app.dialogs.restore(name, text))

        match effect:
            case ("share", (text, link)):
                outside.share(text, link, lambda how: self.act("sent", how))
            case ("download", (name, text)):
                outside.download(name, text)
            case ("pick_backup", (most_bytes,)):
                self._picker = self._picker or outside.FilePicker(int(most_bytes), restore)
                self._picker.open()


def _is_ios_tab() -> bool:
    """An iPad calls itself a Mac, but has touch points."""
    navigator = js.navigator
    agent = navigator.userAgent
    apple = (
        "iPad" in agent or "iPhone" in agent or ("Macintosh" in agent and navigator.maxTouchPoints)
    )
    installed = js.matchMedia("(display-mode: standalone)").matches
    return bool(apple) and not (installed or getattr(navigator, "standalone", False))
