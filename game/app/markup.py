"""HTML, built so that any text which is not `Html` stays text."""

from collections.abc import Iterable
from html import escape
from typing import Literal

from game.app.messages import Action

# By their names in Phosphor. The build puts these in the page.
Icon = Literal[
    "arrow-clockwise", "arrow-counter-clockwise", "arrow-u-up-left", "arrow-u-up-right",
    "book-open", "calendar-check", "cards", "caret-left", "caret-right", "chart-bar", "chart-line",
    "check-circle", "clock-counter-clockwise", "cloud-arrow-down", "cloud-rain", "cloud-slash",
    "clover", "compass", "crown-simple", "dots-three", "download-simple",
    "export", "floppy-disk", "gear-six", "image",
    "keyboard", "lightbulb", "list", "magic-wand", "minus", "play", "plus-square", "question",
    "share-network", "sliders-horizontal",
    "squares-four", "star", "student", "trash", "upload-simple", "warning", "x",
]  # fmt: skip

_VOID = ("input",)

# The buttons that outside tests and tools may rely on; see docs/contract.md.
_PUBLIC: tuple[Action, ...] = (
    "undo", "hint", "new", "menu", "redo", "restart", "verdict", "rewind", "finish", "statistics",
    "games", "review", "demo", "choose", "share",
)  # fmt: skip


class Html(str):
    """Text that is markup already."""

    __slots__ = ()


def join(parts: Iterable[str]) -> Html:
    return Html("".join(p if isinstance(p, Html) else escape(p) for p in parts))


def tag(element: str, /, *children: str, **attributes: object) -> Html:
    """`class_` is class and `data_x` is data-x. False or None leaves an attribute out."""
    listed = "".join(
        f' {name.rstrip("_").replace("_", "-")}="{"" if value is True else join([str(value)])}"'
        for name, value in attributes.items()
        if value is not None and value is not False
    )
    end = "" if element in _VOID else f"</{element}>"
    return Html(f"<{element}{listed}>{join(children)}{end}")


def symbol(name: str, kind: str) -> Html:
    """A drawing from the page's sprite."""
    return Html(f'<svg class="{kind}" aria-hidden="true"><use href="#{name}"/></svg>')


def icon(name: Icon) -> Html:
    return symbol(f"icon-{name}", "icon")


def button(action: Action, label: str, picture: Icon | None = None, **attributes: object) -> Html:
    public = action if action in _PUBLIC else None
    return named_button(action, label, picture, data_action=public, **attributes)


def named_button(name: str, label: str, picture: Icon | None = None, **attributes: object) -> Html:
    """For `button` and `Dialog.button`, whose types say which names there are."""
    parts = (icon(picture) if picture else "", tag("span", label) if label else "")
    return tag("button", *parts, type="button", data_do=name, **attributes)
