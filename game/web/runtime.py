"""The only caller of the app: it sends a message, draws the view, and performs the effects."""

import json
from typing import TYPE_CHECKING, assert_never

import js
from pyodide.ffi import create_proxy

from game.app import effects
from game.app.app import App
from game.app.effects import Effect
from game.app.frame import frame
from game.app.messages import Message, PointerMoved, Recovered, Resized
from game.table.pointers import Touch
from game.web import browser
from game.web.dom import by_id, document
from game.web.history import History
from game.web.inputs import Inputs
from game.web.interface import Interface
from game.web.table import Table
from game.web.timers import Timers

if TYPE_CHECKING:
    from game.web.coach import CoachWorker


class Runtime:
    """Joins the app to the page. If anything raises, it starts a new app from the save."""

    def __init__(self) -> None:
        self._device = browser.device()
        self._timers = Timers(self.send)
        self._inputs = Inputs(self.send, self._drag)
        self._history = History(self.send, self._device)
        self._coach: CoachWorker | None = None
        self._sizes = js.ResizeObserver.new(create_proxy(lambda *_: self.send(self._size())))
        self._open(App(self._device, self._history.query, bookmark=self._history.bookmark))
        self._inputs.listen()
        js.klondike.storage.onLost(
            create_proxy(lambda lost: self.send(Recovered(json.loads(lost))))
        )

    def send(self, message: Message) -> None:
        if self._is_drawing:
            return  # it is only the focus, moved by the drawing itself
        try:
            self._step(message)
        except Exception:
            import traceback

            js.console.error(traceback.format_exc())
            self._timers.stop_all()
            self._ask(effects.Ask(None))
            self._open(App(self._device, after_error=True))

    def _drag(self, touch: Touch) -> None:
        """A drag's short way: coordinates in, one transform out."""
        if drag := self._app.drag(touch):
            self._table.drag(drag)
        else:
            self.send(PointerMoved(touch))

    def _open(self, app: App) -> None:
        game = by_id("game")
        game.innerHTML, game.inert = str(frame()), False
        self._app, self._table, self._interface = app, Table(), Interface()
        self._is_drawing = False
        self._interface.draw(app.view())  # first, as it decides how much room the table has
        cards = by_id("cards")
        cards.hidden = True  # or measuring would style all the cards once more
        size, cards.hidden = self._size(), False
        self._step(size)
        if document.hidden:
            self._step("hidden")
        self._sizes.disconnect()
        self._sizes.observe(self._table.element)

    def _size(self) -> Resized:
        return Resized(self._table.element.clientWidth, self._table.element.clientHeight)

    def _step(self, message: Message) -> None:
        todo, view = self._app.update(message), self._app.view()
        self._is_drawing = True
        # Asking the browser costs time, and a finger on the cards never gives anything the focus.
        had_focus = self._inputs.may_have_focus and document.activeElement != document.body
        if view.table:
            self._table.draw(view.table, view.drag, at_once="deal" in todo)
        self._interface.draw(view)
        self._inputs.show_pressed(view.pressing)
        if not view.dialog and ("focus_table" in todo or (had_focus and self._table.needs_focus())):
            self._table.focus()
        self._is_drawing = False
        for effect in todo:
            self._perform(effect)
        # After the address is cleared, or closing a panel would bring its link back.
        self._history.catch(view.bookmark, is_wanted=bool(view.dialog or view.panel))

    def _perform(self, effect: Effect) -> None:  # noqa: C901
        match effect:
            case effects.SetTimer(timer, seconds):
                self._timers.set(timer, seconds)
            case effects.Announce(text):
                self._interface.speak(text)
            case effects.Ask():
                self._ask(effect)
            case "stop_animations" | "deal" | effects.Shake() | effects.ShowMove():
                self._table.show(effect)
            case "focus_table":
                pass  # done while drawing, before anything is said
            case "put_in_reading_order":
                self._table.put_in_order()
            case "prevent_default":
                self._inputs.prevent_default()
            case effects.Click(pointer):
                self._inputs.click(pointer)
            case effects.SetAddress(query):
                self._history.set_address(query)
            case effects.PlaySound(sound):
                from game.web import sounds

                sounds.play(sound)
            case effects.KeepAwake(is_on):
                from game.web import awake

                awake.keep(is_on=is_on)
            case effects.LeavePicture(deal):
                from game.web import picture

                picture.leave(self._interface.look, deal)
            case effects.Share() | effects.SaveFile() | effects.PickFile():
                from game.web import sharing

                sharing.perform(effect, self.send)
            case str():
                browser.perform(effect)
            case _:
                assert_never(effect)

    def _ask(self, ask: effects.Ask) -> None:
        if not self._coach:
            from game.web.coach import CoachWorker

            self._coach = CoachWorker(self.send)
        self._coach.ask(ask.question)
