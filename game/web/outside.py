"""What leaves or enters the page: links to share, and backup files."""

import asyncio
from collections.abc import Callable

import js
from pyodide.ffi import JsException

from game.web.dom import by_id, document, listen, to_js

_tasks: set["asyncio.Future[None]"] = set()


def share(text: str, link: str, done: Callable[[str], None]) -> None:
    """The browser's calls are made at once, while the player's tap still counts."""
    navigator = js.navigator
    if hasattr(navigator, "share"):
        how, promise = "shared", navigator.share(to_js({"text": text, "url": link}))
    elif hasattr(navigator, "clipboard"):
        how, promise = "copied", navigator.clipboard.writeText(link)
    else:
        how, promise = "failed", js.Promise.resolve()

    async def wait() -> None:
        try:
            await promise
        except JsException as error:
            if "AbortError" not in str(error):  # the player closed the share sheet
                done("failed")
        else:
            done(how)

    _start(asyncio.ensure_future(wait()))


def download(name: str, text: str) -> None:
    link = document.createElement("a")
    blob = js.Blob.new(js.Array.of(text), to_js({"type": "application/json"}))
    link.href, link.download = js.URL.createObjectURL(blob), name
    link.click()
    js.setTimeout(js.URL.revokeObjectURL, 60_000, link.href)


class FilePicker:
    def __init__(self, most_bytes: int, picked: Callable[[str, str | None], None]) -> None:
        """`picked` gets the file's name and text, or None for a file of more than `most_bytes`."""
        self._most_bytes, self._picked = most_bytes, picked
        self._input = document.createElement("input")
        self._input.type, self._input.hidden = "file", True
        listen(self._input, "change", lambda _: _start(asyncio.ensure_future(self._read())))

    def open(self) -> None:
        by_id("dialog").prepend(self._input)  # Safari forgets an input that is not in the page
        self._input.value = ""
        self._input.click()

    async def _read(self) -> None:
        if not self._input.files.length:  # an empty file is false too, in Pyodide
            return
        file = self._input.files.item(0)
        try:
            text = await file.text() if file.size <= self._most_bytes else None
        except JsException:
            text = ""
        self._picked(file.name, text)


def _start(task: "asyncio.Future[None]") -> None:
    _tasks.add(task)
    task.add_done_callback(_tasks.discard)
