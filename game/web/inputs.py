"""A few listeners for the whole page, which turn events into calls on the app."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import js

from game.table.echo import Echo
from game.web.dom import Element, Event, document, listen

if TYPE_CHECKING:
    from game.web.page import Page

_REPEATING_KEYS = ("arrowleft", "arrowright", "arrowup", "arrowdown", "u", "r", "ctrl+z", "ctrl+y")
_CLICK_AFTER_POINTER_MS = 500
_SAME_TAP_MS = 30


class Inputs:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self._down: set[int] = set()
        self._origin = (0.0, 0.0)
        self._released = self._extra_finger = -1e9
        self._pressed_backdrop = False
        self._echo, self._echoed_by = Echo(), ""
        handlers: dict[str, Callable[[Event], None]] = {
            "pointerdown": self._press,
            "pointermove": self._move,
            "pointerup": self._release,
            "pointercancel": self._cancel,
            "click": self._click,
            "keydown": self._key,
            "focusin": self._focus,
            "change": self._change,
            "submit": self._submit,
            "mousedown": self._keep_from_browser,
            "contextmenu": self._keep_from_browser,
        }
        for kind, handler in handlers.items():
            listen(js.window, kind, handler)
        listen(js.window, "close", self._closed, capture=True)
        listen(js.window, "blur", lambda _: self.put_back())

    def put_back(self) -> None:
        self._down.clear()
        self._page.run(self._page.app.playing.gestures.reset)

    def _press(self, event: Event) -> None:
        page, target = self._page, event.target
        slow = page.app.stage.settings.slow_tap
        self._echoed_by = event.pointerType if self._echo.is_echo(*_tap(event), slow=slow) else ""
        if self._echoed_by not in ("", "mouse"):
            return
        celebrating = page.effects.skip_show()
        self._pressed_backdrop = target == page.chrome.dialog
        if not page.table.element.contains(target) or _is_simulated(event):
            return
        if celebrating:  # this touch only ends the cascade
            self._down.add(event.pointerId)
            return
        if page.app.finishing.is_busy:
            page.run(page.app.finishing.stop)
        box = page.table.element.getBoundingClientRect()
        self._origin = (box.left, box.top)
        pointer, (x, y), time = event.pointerId, self._point(event), event.timeStamp / 1000
        if event.button == 2:
            page.run(lambda: page.app.playing.right_click(x, y))
        elif event.button == 0:
            self._down.add(pointer)
            page.point(lambda: page.app.playing.press(pointer, x, y, time))

    def _move(self, event: Event) -> None:
        if self._down and (pointer := event.pointerId) in self._down:
            x, y = self._point(event)
            self._page.point(lambda: self._page.app.playing.move(pointer, x, y))

    def _release(self, event: Event) -> None:
        page, pointer = self._page, event.pointerId
        if pointer in self._down:
            self._down.remove(pointer)
            (x, y), time = self._point(event), event.timeStamp / 1000
            page.run(lambda: page.app.playing.release(pointer, x, y, time))
            self._released = js.performance.now()
        elif event.pointerType == "touch" and not event.isPrimary and _is_over_target(event):
            # With a palm on the glass, a browser sends no click for a finger on a button.
            self._extra_finger = event.timeStamp
            if not page.app.playing.gestures.drag:
                self._do(event)

    def _cancel(self, event: Event) -> None:
        page, pointer = self._page, event.pointerId
        self._down.discard(pointer)
        page.run(lambda: page.app.playing.gestures.cancel(pointer))

    def _click(self, event: Event) -> None:
        page, target = self._page, event.target
        echoed_by, self._echoed_by = self._echoed_by, ""
        # A mouse knows its own double click. Keys and screen readers click with no detail.
        if echoed_by and event.detail > (1 if echoed_by == "mouse" else 0):
            event.preventDefault()
        elif page.table.element.contains(target):
            # A screen reader only clicks. A pointer's click comes after a release that we handled.
            since = event.timeStamp - self._released
            if since > (_CLICK_AFTER_POINTER_MS if event.detail else 2) and (name := _name(target)):
                page.effects.skip_show()
                page.run(lambda: page.app.activate(name))
        elif target == page.chrome.dialog:
            if self._pressed_backdrop:
                page.act("close")
        elif event.timeStamp - self._extra_finger > _SAME_TAP_MS and not self._do(event):
            page.run(page.app.playing.let_go)

    def _do(self, event: Event) -> bool:
        button = event.target.closest("[data-do]:enabled")
        if button:
            self._echo.pressed(*_tap(event))
            self._page.act(button.getAttribute("data-do"), button.getAttribute("data-value") or "")
        return bool(button)

    def _key(self, event: Event) -> None:
        page, target = self._page, event.target
        key = str(getattr(event, "key", "")).lower()
        if key not in ("shift", "control", "alt", "meta"):
            page.effects.skip_show()
        if page.chrome.dialog.open or event.altKey:
            return
        if event.ctrlKey or event.metaKey:
            key = f"ctrl+shift+{key}" if event.shiftKey else f"ctrl+{key}"
        if key in ("enter", " ") and target.closest("button"):
            return

        def press() -> None:
            if page.app.key(key):
                event.preventDefault()

        if not event.repeat or key in _REPEATING_KEYS:
            page.run(press)

    def _focus(self, event: Event) -> None:
        page = self._page
        if (name := _name(event.target)) and not page.is_drawing:
            page.run(lambda: page.app.playing.set_focus(name))

    def _change(self, event: Event) -> None:
        control = event.target
        if control.hasAttribute("data-setting"):
            value = str(control.checked).lower() if control.type == "checkbox" else control.value
            self._page.run(lambda: self._page.app.set(control.name, value))

    def _submit(self, event: Event) -> None:
        event.preventDefault()
        form = event.target
        self._page.act(form.getAttribute("data-submit"), form.querySelector("input").value)

    def _closed(self, event: Event) -> None:
        if not event.target.open:  # by Escape, or a phone's back button
            self._page.act("close")

    def _keep_from_browser(self, event: Event) -> None:
        """No menu, text selection or focus ring from pointing at the table."""
        if self._page.table.element.contains(event.target):
            event.preventDefault()

    def _point(self, event: Event) -> tuple[float, float]:
        return event.clientX - self._origin[0], event.clientY - self._origin[1]


def _name(element: Element) -> str | None:
    named = element.closest("[data-card], [data-slot]") if hasattr(element, "closest") else None
    return (named.getAttribute("data-card") or named.getAttribute("data-slot")) if named else None


def _tap(event: Event) -> tuple[str, float, float, float]:
    button = event.target.closest("[data-do]")
    name = button.getAttribute("data-do") if button else ""
    return name, event.clientX, event.clientY, event.timeStamp / 1000


def _is_over_target(event: Event) -> bool:
    return bool(event.target.contains(document.elementFromPoint(event.clientX, event.clientY)))


def _is_simulated(event: Event) -> bool:
    """Screen readers press the middle of an element, even where another card covers it."""
    return event.pointerType not in ("touch", "pen") and not _is_over_target(event)
