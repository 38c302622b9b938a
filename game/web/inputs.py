"""A few listeners for the whole page, which put events into messages."""

from collections.abc import Callable

import js
from pyodide.ffi import create_proxy

from game.app import messages
from game.app.messages import Message
from game.app.ports import PREFIX
from game.table.buttons import Target
from game.table.pointers import Touch
from game.web.browser import COPIED_KEY, PICTURE_KEY
from game.web.dom import Element, Event, Send, by_id, document, listen, to_js

_TARGETS = "[data-card], [data-slot], #table, button, label, summary"
_SCROLL_KEYS = ("arrowup", "arrowdown", "pageup", "pagedown", "home", "end")


class _Pointer:
    """One that is down, and what it came down on."""

    def __init__(self, target: Target, element: Element, *, is_mouse: bool) -> None:
        self.target, self.element, self.is_mouse = target, element, is_mouse
        self.width = 0.0  # the widest so far: a palm lands small, and spreads


class Inputs:
    """Knows which element and which event a message came from, and nothing of the game."""

    def __init__(self, send: Send, drag: Callable[[Touch], None]) -> None:
        self.may_have_focus = False
        self._is_by_finger = False  # the last input, which then needs no focus ring
        self._send, self._drag = send, drag
        self._down: dict[int, _Pointer] = {}
        self._shown_pressed: dict[int, Element] = {}
        self._panning: int | None = None  # a finger with which the browser tries to scroll
        self._origin = (0.0, 0.0)
        self._event: Event = None
        self._is_ours = False  # the last pointer came down where the browser has nothing to add

    def listen(self) -> None:
        send = self._send
        handlers: dict[str, Callable[[Event], None]] = {
            "pointerdown": self._pointer_down,
            "pointerup": lambda event: self._lift(event.pointerId, event, event),
            "pointercancel": self._pointer_cancel,
            "touchend": self._touch_end,
            "touchcancel": self._give_up_pan,
            "scroll": self._give_up_pan,
            "mousedown": self._keep_from_browser,
            "contextmenu": self._keep_from_browser,
            "click": self._click,
            "keydown": self._key,
            "focusin": self._focus,
            "change": self._change,
            "input": self._input,
            "cancel": self._closed,  # at once; `close` can come after the next key
            "close": self._closed,
            "submit": self._submit,
            "storage": self._storage,
            "blur": lambda _: send("blurred"),
            "pagehide": lambda _: send("hidden"),
            "pageshow": self._visibility,
            "visibilitychange": self._visibility,
            "installable": lambda _: send("installable"),
        }
        for kind, handler in handlers.items():
            listen(js.window, kind, handler, capture=kind in ("scroll", "cancel", "close"))
        js.klondike.onPointerMove(create_proxy(self._pointer_move))
        if getattr(js.klondike, "installPrompt", None):
            send("installable")

    def prevent_default(self) -> None:
        self._event.preventDefault()

    def click(self, pointer: int) -> None:
        self._down[pointer].element.click()

    def show_pressed(self, pointers: frozenset[int]) -> None:
        """A browser's own `:active` comes late for a finger, and also for a palm."""
        if pointers != self._shown_pressed.keys():
            for element in self._shown_pressed.values():
                element.removeAttribute("data-pressed")
            self._shown_pressed = {n: self._down[n].element for n in pointers & self._down.keys()}
            for element in self._shown_pressed.values():
                element.setAttribute("data-pressed", "")

    def _pointer_down(self, event: Event) -> None:
        element, kind, pointer = event.target, event.pointerType, event.pointerId
        target, is_mouse = _target(element), kind not in ("touch", "pen")
        self._is_by_finger = not is_mouse
        self.may_have_focus &= is_mouse
        self._is_ours = target.kind == "table" or (not is_mouse and target.kind != "nothing")
        if is_mouse and not element.contains(
            document.elementFromPoint(event.clientX, event.clientY)
        ):
            return  # a screen reader presses the middle of a covered card, and then clicks it
        box = by_id("table").getBoundingClientRect()
        self._origin = (box.left, box.top)
        if event.button == 0:
            is_control = target.kind in ("button", "toggle")
            element = element.closest(_TARGETS) if is_control else element
            self._down[pointer] = down = _Pointer(target, element, is_mouse=is_mouse)
            down.width = event.width
            if is_control:
                edges, left = element.getBoundingClientRect(), self._origin[0]
                target = target._replace(span=(edges.left - left, edges.right - left))
            self._send(messages.PointerDown(self._touch(pointer, event, event), target))
        elif event.button == 2 and target.kind == "table":
            x, y = event.clientX - self._origin[0], event.clientY - self._origin[1]
            self._send(messages.RightClick(Touch(pointer, x, y, 0, is_mouse=True)))

    def _pointer_move(self, pointer: int, x: float, y: float, time: float, width: float) -> None:
        if down := self._down.get(pointer):
            down.width = max(down.width, width)
            if down.target.kind in ("table", "button", "toggle"):
                self._drag(self._touch_at(pointer, x, y, time))

    def _pointer_cancel(self, event: Event) -> None:
        self._give_up_pan(event)
        down = self._down.get(event.pointerId)
        if down and down.target.kind == "table":
            self._lift(event.pointerId, event, None)
        else:
            self._panning = event.pointerId

    def _give_up_pan(self, event: Event) -> None:
        if (pointer := self._panning) is not None:
            self._panning = None
            self._lift(pointer, event, None)

    def _touch_end(self, event: Event) -> None:
        if self._is_ours and event.cancelable:
            event.preventDefault()  # the lift has done all that a click would
        # A browser takes a sliding finger for a scroll, also where there is nothing to scroll.
        if (pointer := self._panning) is not None:
            self._panning = None
            self._lift(pointer, event, event.changedTouches.item(0))

    def _lift(self, pointer: int, event: Event, point: Event | None) -> None:
        """Without a point, the browser has taken the pointer away."""
        if down := self._down.get(pointer):
            touch = Touch(pointer, 0, 0, 0) if point is None else self._touch(pointer, event, point)
            self._send(messages.PointerUp(touch, point is None or _has_gone(down)))
            del self._down[pointer]

    def _touch(self, pointer: int, event: Event, point: Event) -> Touch:
        return self._touch_at(pointer, point.clientX, point.clientY, event.timeStamp)

    def _touch_at(self, pointer: int, x: float, y: float, milliseconds: float) -> Touch:
        down, (left, top) = self._down[pointer], self._origin
        return Touch(pointer, x - left, y - top, milliseconds / 1000, down.is_mouse, down.width)

    def _keep_from_browser(self, event: Event) -> None:
        """No menu, text selection or focus ring, also not on what a tap has just brought up."""
        if self._is_ours:
            event.preventDefault()

    def _click(self, event: Event) -> None:
        self._send_for(
            event, messages.Clicked(_target(event.target), event.detail, event.timeStamp / 1000)
        )

    def _key(self, event: Event) -> None:
        key, element = str(getattr(event, "key", "")).lower(), event.target
        self._is_by_finger, self.may_have_focus = False, True
        if event.altKey or key in ("shift", "control", "meta"):
            return
        if key in ("enter", " ") and element.closest("button"):
            return  # the browser makes a click of it
        if not event.shiftKey and (code := str(getattr(event, "code", ""))).startswith("Digit"):
            key = code[-1]  # on AZERTY the digits need Shift
        if key in (*_SCROLL_KEYS, " ") and (head := element.closest(".head")):
            head.nextElementSibling.focus()  # a key scrolls only what has the focus in it
        if event.ctrlKey or event.metaKey:
            key = f"ctrl+shift+{key}" if event.shiftKey else f"ctrl+{key}"
        self._send_for(event, messages.Key(key, event.repeat))

    def _send_for(self, event: Event, message: Message) -> None:
        self._event = event
        self._send(message)
        self._event = None

    def _focus(self, event: Event) -> None:
        self.may_have_focus = not self._is_by_finger
        target = _target(event.target)
        if target.kind == "table" and target.name:
            self._send(messages.Focused(target.name))

    def _change(self, event: Event) -> None:
        control = event.target
        if control.hasAttribute("data-setting"):
            value = str(control.checked).lower() if control.type == "checkbox" else control.value
            self._send(messages.SettingChosen(control.name, value))

    def _input(self, event: Event) -> None:
        """A slider that is moved, or a field that is typed in."""
        field = event.target
        if choice := field.getAttribute("data-input"):
            self._send(messages.Chosen(_owner(field), choice, field.value))

    def _submit(self, event: Event) -> None:
        event.preventDefault()
        form = event.target
        self._send(
            messages.Chosen(_owner(form), form.dataset.submit, form.querySelector("input").value)
        )
        # The same fault twice draws nothing new, so its message may be out of view.
        if message := document.querySelector("form .outcome"):
            message.scrollIntoView(to_js({"block": "nearest"}))

    def _storage(self, event: Event) -> None:
        key = event.key or PREFIX
        if key.startswith(PREFIX) and key not in (PICTURE_KEY, COPIED_KEY):
            self._send("storage_changed")

    def _visibility(self, _: Event) -> None:
        self._send("hidden" if document.hidden else "shown")

    def _closed(self, event: Event) -> None:
        """By Escape, or a phone's back button. A file picker says `cancel` too."""
        if event.target.id == "dialog" and (event.type == "cancel" or not event.target.open):
            self._send("dialog_closed")


def _target(element: Element) -> Target:
    found = element.closest(_TARGETS) if hasattr(element, "closest") else None
    if not found:
        return (
            Target("backdrop", in_dialog=True, owner=_owner(element))
            if getattr(element, "id", "") == "dialog"
            else Target("nothing")
        )
    if found.localName == "div":
        return Target(
            "table", found.getAttribute("data-card") or found.getAttribute("data-slot") or ""
        )
    in_dialog = bool(found.closest("dialog"))
    if found.matches("[data-do]:enabled"):
        return Target(
            "button",
            found.getAttribute("data-do"),
            found.getAttribute("data-value") or "",
            in_dialog,
            _owner(found),
        )
    return Target("toggle", in_dialog=in_dialog, owner=_owner(found))


def _has_gone(pointer: _Pointer) -> bool:
    """Whether the button that a press began on has been taken away, or has become another."""
    target, element = pointer.target, pointer.element
    if target.kind != "button":
        return False
    if element.isConnected:
        return bool(target.owner) and _target(element) != target
    return target not in map(_target, document.querySelectorAll(f'[data-do="{target.name}"]'))


def _owner(element: Element) -> str:
    screen = element.closest("[data-owner]")
    return str(screen.getAttribute("data-owner")) if screen else ""
