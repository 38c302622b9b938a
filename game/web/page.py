"""Where the page enters Python."""

from game.web.dom import root
from game.web.runtime import Runtime


def start() -> None:
    Runtime()
    root.setAttribute("data-state", "ready")
