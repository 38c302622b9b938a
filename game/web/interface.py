"""Draws what is around the table: buttons, status, notice, the dialog and the spoken line."""

from collections.abc import Mapping
from functools import cache
from html import escape

import js

from game.app.view import Html, ScreenView, View
from game.web.dom import (
    Element,
    by_id,
    document,
    html_setter,
    root,
    set_attribute,
    set_timeout,
    to_js,
)

_FIRST_WORDS_MS = 300


class Interface:
    """Remembers what it has drawn, and touches only what differs."""

    def __init__(self) -> None:
        self.look: Mapping[str, str] = {}
        self._photo: str | None = None
        self._element = cache(by_id)
        self._html: dict[str, str] = {}
        self._labels: Mapping[str, str] = {}
        self._can_undo: bool | None = None
        self._dialog: ScreenView | None = None
        self._say = html_setter(by_id("voice"))
        self._panel: ScreenView | None = None
        self._draws = 0
        self._draw_panel(None)  # after an error, one may have been open

    def draw(self, view: View) -> None:
        self._draws += 1
        if view.look is not self.look:
            for name, value in view.look.items() - self.look.items():
                root.setAttribute(name, value)
            self.look = view.look
        if view.photo != self._photo:
            self._photo = view.photo
            js.showPhoto(view.photo)
        if view.labels is not self._labels:
            self._fill(view.labels)
            self._labels, self._can_undo = view.labels, None
        self._fill(view.line)
        if view.can_undo != self._can_undo:
            self._can_undo = view.can_undo
            # Not `disabled`, which would throw the focus off a button that was just pressed.
            undo = document.querySelector("#often [data-action=undo]")
            set_attribute(undo, "aria-disabled", None if view.can_undo else "true")
        if view.dialog != self._dialog:
            self._draw_dialog(view.dialog)
            self._dialog = view.dialog
        if view.panel != self._panel:  # after the dialog, which hands the focus back as it closes
            self._draw_panel(view.panel)
            self._panel = view.panel

    def speak(self, text: str) -> None:
        """In a new element each time, so that the same words twice are heard twice."""
        line = f"<p>{escape(text)}</p>"
        # After the cards are drawn. A screen reader ignores what a live region is born with.
        set_timeout(self._say, 0 if self._draws > 2 else _FIRST_WORDS_MS, line)

    def _fill(self, markup: Mapping[str, str]) -> None:
        for name, html in markup.items():
            if self._html.get(name, "") == html:
                continue
            self._html[name] = html
            # Through the element, since a browser's translation replaces the nodes inside it.
            if isinstance(html, Html):
                self._element(name).innerHTML = str(html)
            else:
                self._element(name).textContent = html

    def _draw_panel(self, shown: ScreenView | None) -> None:
        panel = self._element("panel")
        set_attribute(panel, "data-owner", shown and shown.id)
        set_attribute(self._element("game"), "data-panel", shown and shown.name)
        if shown:
            _draw_screen(panel, shown, self._panel, "panel-title")
        else:
            panel.replaceChildren()

    def _draw_dialog(self, shown: ScreenView | None) -> None:
        dialog = self._element("dialog")
        set_attribute(dialog, "data-owner", shown and shown.id)
        set_attribute(dialog, "data-dialog", shown and shown.name)
        if shown:
            has_summary = 'id="dialog-about"' in shown.html
            set_attribute(dialog, "aria-describedby", "dialog-about" if has_summary else None)
            _draw_screen(dialog, shown, self._dialog, "dialog-title")
        else:
            dialog.close()
            dialog.replaceChildren()


def _draw_screen(box: Element, shown: ScreenView, before: ScreenView | None, title: str) -> None:
    """A new message is brought into view, wherever the focus is."""
    said = _message(box) and _message(box).textContent
    _draw_and_focus(box, shown, before, title)
    if (message := _message(box)) and message.textContent != said:
        message.scrollIntoView(to_js({"block": "nearest"}))


def _message(box: Element) -> Element:
    return box.querySelector(".outcome")


def _draw_and_focus(box: Element, shown: ScreenView, before: ScreenView | None, title: str) -> None:
    """While the same screen stays open, the player keeps their place and the focus."""
    from game.web.patch import patch

    focused, was_wanted = document.activeElement, box.querySelector("[autofocus]")
    if before and before.id == shown.id:
        had_focus, name = box.contains(focused), focused.id
        patch(box, shown.html)
    else:
        had_focus, name, focused = True, "", None
        box.innerHTML = str(shown.html)
        if box.localName == "dialog" and not box.open:
            box.showModal()
    wanted = box.querySelector("[autofocus]")
    if not wanted or wanted == was_wanted:
        if not had_focus or (focused and focused.isConnected and not focused.matches(":disabled")):
            return
        wanted = name and by_id(name)
    if not wanted or wanted.matches(":disabled"):
        wanted = by_id(title)
    wanted.focus(to_js({"preventScroll": shown.name == "win"}))
