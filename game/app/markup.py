"""HTML, built so that any text which is not `Html` stays text."""

from collections.abc import Iterable

_VOID = ("input",)
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})

# The buttons that outside tests and tools may rely on; see docs/contract.md.
_PUBLIC = ("undo", "hint", "new", "menu", "redo", "restart", "verdict", "rewind", "finish")


class Html(str):
    __slots__ = ()


def join(parts: Iterable[str]) -> Html:
    return Html("".join(p if isinstance(p, Html) else p.translate(_ESCAPES) for p in parts))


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


def icon(name: str) -> Html:
    return symbol(f"icon-{name}", "icon")


def button(action: str, label: str, picture: str = "", **attributes: object) -> Html:
    public = action if action in _PUBLIC else None
    parts = (icon(picture) if picture else "", tag("span", label) if label else "")
    return tag("button", *parts, type="button", data_do=action, data_action=public, **attributes)
