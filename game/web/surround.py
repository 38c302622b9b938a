"""Draws what is around the table: buttons, status, notice, the dialog and the spoken line."""

from collections.abc import Mapping
from functools import cache
from html import escape

from game.app.view import DialogView, Html, View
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


class Surround:
    """Remembers what it has drawn, and touches only what differs."""

    def __init__(self) -> None:
        self.look: Mapping[str, str] = {}
        self._element = cache(by_id)
        self._html: dict[str, str] = {}
        self._labels: Mapping[str, str] = {}
        self._can_undo: bool | None = None
        self._dialog: DialogView | None = None
        self._texts: dict[str, Element] = {}
        self._say = html_setter(by_id("voice"))
        self._panel = ""
        self._draws = 0

    def draw(self, view: View) -> None:
        self._draws += 1
        if view.look is not self.look:
            for name, value in view.look.items() - self.look.items():
                root.setAttribute(name, value)
            self.look = view.look
        if view.labels is not self._labels:
            self._fill(view.labels)
            self._labels, self._can_undo = view.labels, None
        self._fill(view.line)
        if view.can_undo != self._can_undo:
            self._can_undo = view.can_undo
            # Not `disabled`, which would throw the focus off a button that was just pressed.
            undo = document.querySelector("[data-action=undo]")
            set_attribute(undo, "aria-disabled", None if view.can_undo else "true")
        if view.dialog is not self._dialog:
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
            self._html[name], is_text = html, html and not isinstance(html, Html)
            if is_text and name in self._texts:  # far quicker than a new node
                self._texts[name].data = html
            elif is_text:
                self._texts[name] = document.createTextNode(html)
                self._element(name).replaceChildren(self._texts[name])
            else:
                self._texts.pop(name, None)
                self._element(name).innerHTML = str(html)

    def _draw_panel(self, html: str) -> None:
        panel, focused = self._element("panel"), document.activeElement
        keeps = focused.id if panel.contains(focused) else ""
        panel.innerHTML = str(html)
        if html and (keeps or not self._panel):
            ((keeps and by_id(keeps)) or by_id("panel-title")).focus()

    def _draw_dialog(self, shown: DialogView | None) -> None:
        dialog = self._element("dialog")
        if not shown:
            dialog.close()
            dialog.replaceChildren()
            dialog.removeAttribute("data-dialog")
            return

        again = bool(
            self._dialog and self._dialog.name == shown.name
        )  # the player keeps their place
        focused = document.activeElement.id if again else ""
        unfolded = again and dialog.querySelector("details[open]")
        scrolled = dialog.lastChild.scrollTop if again else 0
        dialog.innerHTML = str(shown.html)
        dialog.setAttribute("data-dialog", shown.name)
        set_attribute(dialog, "aria-describedby", "dialog-about" if by_id("dialog-about") else None)
        if unfolded and (details := dialog.querySelector("details")):
            details.open = True
        if not dialog.open:
            dialog.showModal()
        dialog.lastChild.scrollTop = scrolled

        wanted = dialog.querySelector("[autofocus]") or (focused and by_id(focused))
        if not wanted or wanted.matches(":disabled"):
            wanted = by_id("dialog-title")
        wanted.focus(to_js({"preventScroll": shown.name == "win"}))
