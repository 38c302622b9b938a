"""Starts the app in the page, and draws it after everything that happens."""

import traceback
from collections.abc import Callable

import js
from pyodide.ffi import create_proxy

from game.app import chrome
from game.app.app import App, View
from game.app.ports import PREFIX, Cancel, Shelf, Surroundings
from game.app.stage import Notice
from game.web import device
from game.web.chrome import Chrome
from game.web.dom import Event, by_id, document, listen, root, to_js
from game.web.effects import Effects
from game.web.inputs import Inputs
from game.web.motion import Motion
from game.web.table import Table

# In seconds
_COACH_WAKES = 0.5
_AT_REST = 0.7


def start() -> None:
    Page()
    root.setAttribute("data-state", "ready")


class Page:
    def __init__(self) -> None:
        self.is_drawing = False
        self.clock, self._worker = device.Clock(self.run), device.Worker(self.run)
        self._shelf = Shelf(device.LocalStorage())
        self.motion = Motion()
        self._cancel_rest: Cancel | None = None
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

    def _open(self, query: dict[str, str]) -> None:
        address = js.location.origin + js.location.pathname
        ports = (self._shelf, self.clock, self._worker)
        languages = tuple(tag[:2].lower() for tag in js.navigator.languages)
        self.app = App(Surroundings(*ports, address, query, languages, _is_ios_tab()))
        self.app.hand.set_visible(not document.hidden)

        game = by_id("game")
        game.innerHTML = str(chrome.frame())
        game.inert = False
        self.chrome, self.table = Chrome(), Table(self.motion)
        self.effects = Effects(self)
        self._shown: View | None = None
        self.chrome.set_look(self.app.stage)
        self._measure()
        self._draw()
        self._sizes.disconnect()
        self._sizes.observe(self.table.element)
        self.clock.after(_COACH_WAKES, self.app.wake_coach)

    def _recover(self) -> None:
        js.console.error(traceback.format_exc())
        self.is_drawing = False
        self._cancel_rest = None
        self.clock.cancel_all()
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
        elif self._cancel_rest:
            self._rest()

    def _draw(self) -> None:
        view, old, stage = self.app.view(), self._shown, self.app.stage
        effects, stage.effects = stage.effects, []
        kinds = {effect.kind for effect in effects}
        focused = document.activeElement
        on_table = self.table.element.contains(focused)

        self.is_drawing = True
        if not old or old.settings != view.settings:
            self.motion.fast = view.settings.fast
            self.chrome.set_look(stage)
        self.table.draw(view.table, still="deal" in kinds)
        self._draw_drag()
        self.chrome.draw(view)
        self._shown = view
        lost = focused != document.body == document.activeElement
        takes_focus = not view.dialog and (on_table or lost or "focus" in kinds)
        if takes_focus or not old:
            self.table.put_in_order()
        if takes_focus:
            self.table.named(view.table.focus).focus(to_js({"preventScroll": True}))
        self.is_drawing = False

        self.effects.carry_out(effects, view.table)
        if not old or _stirs(old, view):
            if self._cancel_rest:
                self._cancel_rest()
            self._cancel_rest = self.clock.after(_AT_REST, self._rest)

    def _draw_drag(self) -> None:
        if drag := self.app.playing.gestures.drag:
            self.table.drag(drag.cards, drag.dx, drag.dy)

    def _rest(self) -> None:
        """What can wait until the cards lie still."""
        from game.web import picture

        if self.app.playing.gestures.is_touching:
            self._cancel_rest = self.clock.after(_AT_REST, self._rest)
            return
        self._cancel_rest = None
        self.table.put_in_order()
        if self._shelf.is_saving:
            picture.leave(chrome.look(self.app.stage.settings), self.app.hand.game.number)


def _stirs(old: View, new: View) -> bool:
    moved = (old.table.piles, old.table.lifted) != (new.table.piles, new.table.lifted)
    return moved or old.settings != new.settings


def _is_ios_tab() -> bool:
    """An iPad calls itself a Mac, but has touch points."""
    navigator = js.navigator
    agent = navigator.userAgent
    apple = (
        "iPad" in agent or "iPhone" in agent or ("Macintosh" in agent and navigator.maxTouchPoints)
    )
    installed = js.matchMedia("(display-mode: standalone)").matches
    return bool(apple) and not (installed or getattr(navigator, "standalone", False))
