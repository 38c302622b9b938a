"""Makes the browser's Back close a dialog or a panel, instead of leaving the page."""

import js

from game.app.ports import Device
from game.web.dom import Event, Send, listen

_ENTRY = "dialog"


class BackButton:
    """Adds an entry to the history for as long as one is open, and then takes it away.

    The entry holds the view's bookmark, which so outlasts a reload of this tab and of no other.
    """

    def __init__(self, send: Send, device: Device) -> None:
        self._send = send
        # An iOS home-screen app has no Back, and an entry would turn its edge swipe on.
        self._is_used = not (device.is_ios and device.is_installed)
        self._state = str(js.history.state or "")  # empty without an entry
        self.bookmark = self._state.removeprefix(_ENTRY)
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

    def _on_popstate(self, event: Event) -> None:
        was_ours, self._is_removing = self._is_removing, False
        self._state = str(event.state or "")
        if self._is_wanted and not (was_ours or self._state):
            self._send("went_back")
        else:
            self.catch(self.bookmark, is_wanted=self._is_wanted)
