"""The browser's storage, clock and worker, in the shapes that the app asks for."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy

from game.app.ports import PREFIX, Cancel
from game.web.dom import Run

PICTURE_KEY = PREFIX + "picture"

_FIRST_DAY_OF_1970 = 719_163


class LocalStorage:
    def __init__(self) -> None:
        self._storage: Any = None

    def get(self, key: str) -> str | None:
        return self._call(lambda storage: storage.getItem(key)) or None

    def put(self, key: str, text: str) -> None:
        try:
            self._call(lambda storage: storage.setItem(key, text))
        except OSError:
            self.remove(PICTURE_KEY)  # the only thing that a player can spare
            self._call(lambda storage: storage.setItem(key, text))

    def remove(self, key: str) -> None:
        self._call(lambda storage: storage.removeItem(key))

    def keys(self) -> list[str]:
        return list(self._call(js.Object.keys))

    def _call(self, do: Callable[[Any], Any]) -> Any:
        try:
            self._storage = self._storage or js.localStorage  # where blocked, naming it throws
            if self._storage:
                return do(self._storage)
        except JsException as error:
            raise OSError(str(error)) from error
        raise OSError("this browser has no storage")


class Clock:
    def __init__(self, run: Run) -> None:
        self._waiting: dict[int, Callable[[], None]] = {}
        self._count = 0
        self._run = run
        self._ring = create_proxy(self._due)

    def now(self) -> float:
        return time.monotonic()

    def epoch(self) -> float:
        return float(js.Date.now()) / 1000

    def today(self) -> int:
        local_minutes = self.epoch() / 60 - js.Date.new().getTimezoneOffset()
        return int(local_minutes // (24 * 60)) + _FIRST_DAY_OF_1970

    def after(self, seconds: float, do: Callable[[], None]) -> Cancel:
        self._count = number = self._count + 1
        self._waiting[number] = do
        timer = js.setTimeout(self._ring, 1000 * seconds, number)

        def cancel() -> None:
            if self._waiting.pop(number, None):
                js.clearTimeout(timer)

        return cancel

    def cancel_all(self) -> None:
        self._waiting.clear()

    def _due(self, number: int) -> None:
        if do := self._waiting.pop(number, None):
            self._run(do)


class Worker:
    """Starts on the first question, and asks for one slice of thought after another."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._asked: tuple[str, Callable[[str | None], None]] | None = None
        self._think: Callable[[str], Awaitable[str]] | None = None
        self._task: asyncio.Future[None] | None = None

    def ask(self, question: str, hear: Callable[[str | None], None]) -> None:
        self._asked = (question, hear)
        if not self._task or self._task.done():
            self._task = asyncio.ensure_future(self._keep_asking())

    def drop(self) -> None:
        self._asked = None

    async def _keep_asking(self) -> None:
        from game.web.launch import start_worker

        heard = None
        try:
            think = self._think = self._think or await start_worker()
            while asked := self._asked:
                reply = await think(asked[0])
                if not (heard and heard[0] is asked and heard[1] == reply):
                    heard = (asked, reply)
                    self._tell(asked, reply)
        except Exception as error:
            js.console.error(f"The coach stopped: {error!r}")
            self._think = self._task = None
            self._tell(self._asked, None)

    def _tell(
        self, asked: tuple[str, Callable[[str | None], None]] | None, reply: str | None
    ) -> None:
        # Checked inside `run`, which may first take over a move from another tab.
        self._run(lambda: asked[1](reply) if asked and asked is self._asked else None)
