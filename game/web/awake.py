"""Keeps the screen on. A browser that cannot, or will not, just lets it sleep."""

from collections.abc import Awaitable
from typing import Any

import js
from pyodide.ffi import JsException

from game.web import taps, tasks


class _WakeLock:
    def __init__(self) -> None:
        self._is_wanted = False
        self._lock: Any = None

    def keep(self, *, is_on: bool) -> None:
        self._is_wanted = is_on
        self._hold(None)
        if is_on and hasattr(js.navigator, "wakeLock"):
            self._ask()

    def _ask(self) -> None:
        tasks.start(self._take(js.navigator.wakeLock.request("screen")))

    async def _take(self, request: Awaitable[Any]) -> None:
        try:
            self._hold(await request)
        except JsException:
            # Also if that tap ends the need: only Safari's first lock takes a tap.
            if self._is_wanted:
                taps.at_next_tap(self._ask)
        if not self._is_wanted:
            self._hold(None)

    def _hold(self, lock: Any) -> None:
        if self._lock:
            self._lock.release()
        self._lock = lock


keep = _WakeLock().keep
