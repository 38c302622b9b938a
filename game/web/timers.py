"""The app's timers. One timeout serves them all, so that setting one seldom calls the browser."""

from math import inf
from time import monotonic

from pyodide.ffi import create_proxy

from game.app.messages import Timer, TimerDue
from game.web.dom import Send, clear_timeout, set_timeout


class Timers:
    """Sends `TimerDue` for each timer that runs out."""

    def __init__(self, send: Send) -> None:
        self._send = send
        self._due: dict[Timer, float] = {}
        self._wakes, self._timeout = inf, 0
        self._wake_proxy = create_proxy(self._wake)

    def set(self, timer: Timer, seconds: float | None) -> None:
        if seconds is None:
            self._due.pop(timer, None)
        else:
            self._due[timer] = due = monotonic() + seconds
            self._wake_by(due)

    def stop_all(self) -> None:
        self._due.clear()

    def _wake_by(self, due: float) -> None:
        if due < self._wakes:
            clear_timeout(self._timeout)
            self._wakes = due
            self._timeout = set_timeout(self._wake_proxy, 1000 * (due - monotonic()))

    def _wake(self) -> None:
        now, self._wakes = max(self._wakes, monotonic()), inf
        for timer in sorted(self._due, key=self._due.__getitem__):
            if self._due.get(timer, inf) <= now:
                del self._due[timer]
                self._send(TimerDue(timer))
        self._wake_by(min(self._due.values(), default=inf))
