"""Keeps the screen on. A browser that cannot, or will not, just lets it sleep."""

import asyncio
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException

_requests: list[asyncio.Future[Any]] = []


def keep(*, is_on: bool) -> None:
    while _requests:
        _requests.pop().add_done_callback(_release)
    if is_on and hasattr(js.navigator, "wakeLock"):
        _requests.append(asyncio.ensure_future(_request()))


async def _request() -> Any:
    with suppress(JsException):
        return await js.navigator.wakeLock.request("screen")


def _release(request: asyncio.Future[Any]) -> None:
    if lock := request.result():
        lock.release()
