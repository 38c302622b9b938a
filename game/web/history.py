"""The page's address, and the browser's Back, which closes a dialog or a panel."""

import js

from game.app.messages import LinkFollowed
from game.app.ports import Device
from game.web.dom import Event, Send, listen

_ENTRY = "dialog"
_OURS = 0  # the state of the entry under it. That of a link that was just followed has none.


class History:
    """Adds an entry to the history for as long as one is open, and then takes it away.

    The entry holds the view's bookmark, which so outlasts a reload of this tab and of no other.
    """

    def __init__(self, send: Send, device: Device) -> None:
        self._send, self._address, self.query = send, device.address, _in_address()
        # An iOS home-screen app has no Back, and an entry would turn its edge swipe on.
        self._is_used = not (device.is_ios and device.is_installed)
        self._state = str(js.history.state or "")  # empty without an entry
        self.bookmark = self._state.removeprefix(_ENTRY) if self._state and _is_return() else ""
        self._is_wanted = self._is_removing = False
        listen(js.window, "popstate", self._on_popstate)

    def catch(self, bookmark: str, *, is_wanted: bool) -> None:
        self.bookmark, self._is_wanted = bookmark, is_wanted and self._is_used
        if self._is_removing:
            return
        if self._is_wanted and self._state != _ENTRY + bookmark:
            keep = js.history.replaceState if self._state else js.history.pushState
            self._state = _ENTRY + bookmark
            keep(self._state, "")
        elif self._state and not self._is_wanted:
            self._is_removing = True  # this takes a while, and the next dialog may open meanwhile
            js.history.back()

    def set_address(self, query: str) -> None:
        """Of the entry on top. One under it gets the same when the page comes back to it."""
        self.query = query
        js.history.replaceState(self._state or _OURS, "", self._address + query)

    def _on_popstate(self, event: Event) -> None:
        was_ours, self._is_removing = self._is_removing, False
        self._state = str(event.state or "")
        # A link that differs only after `#` does not load the page again.
        is_link = bool(js.location.hash) and not (was_ours or self._state or event.state == _OURS)
        if not is_link and _in_address() != self.query:
            self.set_address(self.query)
        if is_link:
            self._send(LinkFollowed(_in_address()))
        elif self._is_wanted and not (was_ours or self._state):
            self._send("went_back")
        else:
            self.catch(self.bookmark, is_wanted=self._is_wanted)


def _is_return() -> bool:
    """Chromium also keeps the entry when its address is opened anew, which should give the game."""
    return all(each.type != "navigate" for each in js.performance.getEntriesByType("navigation"))


def _in_address() -> str:
    return str(js.location.search + js.location.hash)
