"""Safari grants sound and a wake lock only at a tap. A drag, or a press that slid, is none."""

from collections.abc import Callable
from functools import cache

import js

from game.web.dom import Event, listen

_waiting: set[Callable[[], None]] = set()


def was_just_tapped() -> bool:
    return bool(js.navigator.userActivation.isActive)


def at_next_tap(ask: Callable[[], None]) -> None:
    """A click or a key counts too."""
    _listen()
    _waiting.add(ask)


@cache
def _listen() -> None:
    for kind in ("touchend", "click", "keydown"):
        listen(js.window, kind, _tapped)


def _tapped(_: Event) -> None:
    if _waiting and was_just_tapped():
        asks = list(_waiting)
        _waiting.clear()
        for ask in asks:
            ask()
