"""Draws what is around the table: buttons, status, notice, the dialog and the spoken line."""

from collections.abc import Mapping
from functools import cache

import js

from game.app.view import DialogView, View
from game.web.dom import by_id, document, root, set_attribute, to_js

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

    def speak(self, text: str) -> None:
        """In a new element each time, so that the same words twice are heard twice."""
        line, voice = document.createElement("p"), self._element("voice")
        line.textContent = text
        if self._draws > 2:
            voice.replaceChildren(line)
        else:  # a screen reader ignores what a live region is born with
            js.setTimeout(voice.replaceChildren.bind(voice), _FIRST_WORDS_MS, line)

    def _fill(self, markup: Mapping[str, str]) -> None:
        for name, html in markup.items():
            if self._html.get(name, "") != html:
                self._html[name] = html
                self._element(name).innerHTML = str(html)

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
