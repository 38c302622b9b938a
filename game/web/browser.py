"""The browser's storage, clock and facts as the app's ports, and its small services."""

import time
from collections.abc import Callable
from typing import Any, assert_never

import js
from pyodide.ffi import JsException

from game.app.effects import BrowserRequest
from game.app.ports import PREFIX, Device, Store
from game.web.dom import assets, root, wants_less_motion

PICTURE_KEY = PREFIX + "picture"
COPIED_KEY = PREFIX + "copied"

_FIRST_DAY_OF_1970 = 719_163


class LocalStorage:
    """`localStorage`, raising `OSError` when it is blocked or full. `copy.js` does the writing."""

    def __init__(self) -> None:
        self._storage: Any = None
        self._get_item: Any = None  # these two are looked up once, as every move needs them
        self._set_item: Any = None

    def get(self, key: str) -> str | None:
        return self._call(lambda _: self._get_item(key)) or None

    def put(self, key: str, text: str) -> None:
        try:
            self._call(lambda _: self._set_item(key, text))
        except OSError:
            self.remove(PICTURE_KEY)  # the only thing that a player can spare
            self._call(lambda _: self._set_item(key, text))

    def remove(self, key: str) -> None:
        self._call(lambda _: js.klondike.storage.remove(key))

    def keys(self) -> list[str]:
        return list(self._call(js.Object.keys))

    def _call(self, do: Callable[[Any], Any]) -> Any:
        try:
            if self._storage is None and js.localStorage:  # where blocked, naming it throws
                self._storage = storage = js.localStorage
                self._get_item, self._set_item = storage.getItem, js.klondike.storage.put
            if self._storage is not None:
                return do(self._storage)
        except JsException as error:
            raise OSError(str(error)) from error
        raise OSError("this browser has no storage")


class Clock:
    """The browser's time and time zone."""

    def now(self) -> float:
        return time.monotonic()

    def epoch(self) -> float:
        return time.time()

    def today(self) -> int:
        local_minutes = self.epoch() / 60 - js.Date.new().getTimezoneOffset()
        return int(local_minutes // (24 * 60)) + _FIRST_DAY_OF_1970


def device() -> Device:
    navigator, agent = js.navigator, js.navigator.userAgent
    is_ipad = "Macintosh" in agent and navigator.maxTouchPoints > 0  # it calls itself a Mac
    is_standalone = js.matchMedia("(display-mode: standalone)").matches
    return Device(
        Store(LocalStorage()),
        Clock(),
        _address(),
        languages=tuple(tag[:2].lower() for tag in navigator.languages),
        is_ios=is_ipad or "iPad" in agent or "iPhone" in agent,
        is_installed=bool(is_standalone or getattr(navigator, "standalone", False)),
        assets=assets,
        asks_to_persist="Firefox/" in agent,
        wants_less_motion=wants_less_motion,
    )


def perform(request: BrowserRequest) -> None:
    match request:
        case "persist_storage":
            if hasattr(getattr(js.navigator, "storage", None), "persist"):
                js.navigator.storage.persist()
        case "take_update":
            if root.getAttribute("data-update") == "ready":
                js.klondike.update()
        case "install":
            js.klondike.installPrompt.prompt()
        case _:
            assert_never(request)


def _address() -> str:
    """With its origin, since a path that starts with two slashes would name another host."""
    return str(js.location.origin + js.location.pathname)
