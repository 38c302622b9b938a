"""Draws what is around the table: buttons, status, notice, the dialog and the spoken line."""

from game.app import chrome
from game.app.app import View
from game.app.stage import Stage
from game.app.words import Words
from game.web.dom import by_id, document, root, set_attribute, to_js


class Chrome:
    def __init__(self) -> None:
        self.dialog = by_id("dialog")
        self._html: dict[str, str] = {}
        self._look: dict[str, str] = {}
        self._words: Words | None = None
        self._can_undo: bool | None = None
        self._open: tuple[str, str] | None = None

    def set_look(self, stage: Stage) -> None:
        """All that decides how much room the table has."""
        look, words = chrome.look(stage.settings), stage.words
        for name, value in look.items() - self._look.items():
            root.setAttribute(name, value)
        self._look = look
        if words is not self._words:
            self._words, self._can_undo = words, None
            by_id("table").setAttribute("aria-label", words.say("table"))
            for name, html in chrome.buttons(words, stage.around.languages).items():
                self._fill(name, html)

    def draw(self, view: View) -> None:
        for name, html in view.status.items():
            self._fill(name, html)
        self._fill("notice", view.notice)
        if view.can_undo != self._can_undo:
            self._can_undo = view.can_undo
            # Not `disabled`, which would throw the focus off a button that was just pressed.
            undo = document.querySelector("[data-action=undo]")
            set_attribute(undo, "aria-disabled", None if view.can_undo else "true")
        if view.dialog is not self._open:
            self._draw_dialog(view.dialog)
            self._open = view.dialog

    def speak(self, text: str) -> None:
        """In a new element each time, so that the same words twice are heard twice."""
        line = document.createElement("p")
        line.textContent = text
        by_id("voice").replaceChildren(line)

    def _fill(self, name: str, html: str) -> None:
        if self._html.get(name) != html:
            self._html[name] = html
            by_id(name).innerHTML = str(html)

    def _draw_dialog(self, shown: tuple[str, str] | None) -> None:
        dialog = self.dialog
        if not shown:
            dialog.close()
            dialog.replaceChildren()
            dialog.removeAttribute("data-dialog")
            return

        name, html = shown
        again = bool(self._open and self._open[0] == name)  # the player keeps their place
        focused = document.activeElement.id if again else ""
        unfolded = again and bool(dialog.querySelector("details[open]"))
        scrolled = dialog.lastChild.scrollTop if again else 0
        dialog.innerHTML = str(html)
        dialog.setAttribute("data-dialog", name)
        set_attribute(dialog, "aria-describedby", "dialog-about" if by_id("dialog-about") else None)
        if unfolded:
            dialog.querySelector("details").open = True
        if not dialog.open:
            dialog.showModal()
        dialog.lastChild.scrollTop = scrolled

        wanted = dialog.querySelector("[autofocus]") or (focused and by_id(focused))
        if not wanted or wanted.matches(":disabled"):
            wanted = by_id("dialog-title")
        wanted.focus(to_js({"preventScroll": name == "win"}))
