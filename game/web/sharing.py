"""What leaves or enters the page. The browser is called at once, while the player's tap counts."""

from collections.abc import Awaitable, Callable
from functools import cache
from typing import Any, assert_never

import js
from pyodide.ffi import JsException

from game.app.effects import PickFile, SaveFile, Share
from game.app.messages import FilePicked, Outcome, Sent
from game.web import photo, taps, tasks
from game.web.dom import Element, Send, by_id, document, listen, to_js

# Refusals that do not mean that sharing is impossible: it was closed, or another is still open.
_PASSING: dict[str, Outcome] = {"AbortError": "cancelled", "InvalidStateError": "tap_again"}


class _ShareSheet:
    """One at a time: the second half of a double tap does nothing."""

    def __init__(self) -> None:
        self._is_open = False

    def open(self, content: Any, send: Send, instead: Callable[[], Outcome]) -> None:
        if not self._is_open and _may_open(send):
            self._is_open = True
            tasks.start(self._wait(js.navigator.share(content), send, instead))

    async def _wait(
        self, shared: Awaitable[object], send: Send, instead: Callable[[], Outcome]
    ) -> None:
        outcome: Outcome | None = "shared"
        try:
            await shared
        except JsException as error:
            outcome = _PASSING.get(error.name)
        self._is_open = False
        send(Sent(outcome or instead()))


_sheet = _ShareSheet()


def perform(effect: Share | SaveFile | PickFile, send: Send) -> None:
    navigator = js.navigator
    match effect:
        case Share(text, link) if hasattr(navigator, "share") and not effect.only_copies:
            _sheet.open(to_js({"text": text, "url": link}), send, lambda: "failed")
        case Share(_, link, to_copy) if hasattr(navigator, "clipboard"):
            if _may_open(send):
                tasks.start(_copy(navigator.clipboard.writeText(to_copy or link), send))
        case Share():
            send(Sent("failed"))
        case SaveFile(name, text, by_sharing):
            file = js.File.new(js.Array.of(text), name, to_js({"type": "application/json"}))
            if by_sharing and hasattr(navigator, "share"):
                content = js.Object.new()
                content.files = js.Array.of(file)
                _sheet.open(content, send, lambda: _download(file))
            else:
                send(Sent(_download(file)))
        case PickFile():
            if _may_open(send):
                _pick(_picker(effect, send), send)
        case _:
            assert_never(effect)


def _may_open(send: Send) -> bool:
    """A browser may not count a press that slid or lasted long as the player's own doing."""
    if not (may := taps.was_just_tapped()):
        send(Sent("tap_again"))
    return may


async def _copy(copied: Awaitable[object], send: Send) -> None:
    try:
        await copied
    except JsException:
        send(Sent("failed"))
    else:
        send(Sent("copied"))


def _download(file: Any) -> Outcome:
    link = document.createElement("a")
    link.href, link.download = js.URL.createObjectURL(file), file.name
    link.click()
    js.setTimeout(js.URL.revokeObjectURL, 60_000, link.href)
    return "saved"


def _pick(picker: Element, send: Send) -> None:
    by_id("dialog").prepend(picker)  # Safari forgets an input that is not in the page
    picker.value = ""
    try:
        picker.showPicker()  # WebKit ignores `click()` after a touch that slid, without a word
    except JsException:
        send(Sent("tap_again"))


async def _text_of(file: Any, wanted: PickFile) -> str:
    length = wanted.photo_length
    return await photo.as_back(file, length) if length else str(await file.text())


@cache
def _picker(wanted: PickFile, send: Send) -> Element:
    async def read() -> None:
        if not picker.files.length:  # an empty file is false too, in Pyodide
            return
        file = picker.files.item(0)
        try:
            text = await _text_of(file, wanted) if file.size <= wanted.most_bytes else None
        except JsException:
            text = ""
        send(FilePicked(file.name, text))

    picker = document.createElement("input")
    picker.type, picker.hidden = "file", True
    picker.accept = "image/*" if wanted.photo_length else ""
    listen(picker, "change", lambda _: tasks.start(read()))
    return picker
