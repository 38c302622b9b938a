"""The only owner of the line under the table, on which one notice shows at a time."""

from collections.abc import Callable
from typing import Literal, NamedTuple, get_args

from game.app.messages import Action
from game.app.outbox import Outbox
from game.app.preferences import Preferences
from game.app.session import Session
from game.engine.cards import Card
from game.engine.notation import Move

# Notices that stay until they are dismissed or stop being true, the most pressing first.
Pinned = Literal["trouble", "demo", "stuck", "warning"]
_PINNED: tuple[Pinned, ...] = get_args(Pinned)
ShownVerdict = Literal["thinking", "winnable", "unwinnable", "unknown"]


class Notice(NamedTuple):
    """A sentence, with buttons for what the player can do about it."""

    text: str
    actions: tuple[Action, ...] = ()
    hint: Move | None = None  # the move that a tip shows
    verdict: ShownVerdict | None = None
    blame: Literal["luck", "mistake", "unclear"] | None = None  # on the rewind's answer
    flagged: tuple[Card, ...] = ()  # cards that it is about


class Notices:
    """One passing notice, which is gone with the next move, over any pinned ones."""

    def __init__(self, outbox: Outbox, preferences: Preferences, session: Session) -> None:
        self._outbox, self._preferences, self._session = outbox, preferences, session
        self._passing: Notice | None = None
        self._shown_at = self._now()
        self._pinned: dict[Pinned, Callable[[], Notice]] = {}  # worded when shown
        self._is_about_saving = False  # the trouble that stands is over once there is room

    @property
    def passing(self) -> Notice | None:
        return self._passing if self._shown_at == self._now() else None

    @property
    def current(self) -> Notice | None:
        first = self._first_pinned()
        return self.passing or (self._pinned[first]() if first else None)

    @property
    def is_from_coach(self) -> bool:
        return bool(self.passing and (self.passing.hint or self.passing.verdict))

    def show(self, notice: Notice, seconds: float = 0, *, silently: bool = False) -> None:
        self._passing, self._shown_at = notice, self._now()
        if not silently:
            self._outbox.announce(notice.text)
        if seconds:
            self._outbox.start_timer("notice", seconds, self.clear)
        else:
            self._outbox.stop_timer("notice")

    def remark(self, text: str, actions: tuple[Action, ...] = ()) -> None:
        """Something small, which does not push the coach's answer aside."""
        if self.is_from_coach:
            self._outbox.announce(text)
        else:
            self.show(Notice(text, actions), seconds=20 if actions else 5)

    def clear(self) -> None:
        self._passing = None

    def pin(self, name: Pinned, notice: Callable[[], Notice], *, silently: bool = False) -> None:
        self._pinned[name] = notice
        if not silently:
            self._outbox.announce(notice().text)

    def is_pinned(self, name: Pinned) -> bool:
        return name in self._pinned

    def unpin(self, name: Pinned) -> None:
        self._pinned.pop(name, None)

    def dismiss(self) -> None:
        """Takes away what shows."""
        name = None if self.passing else self._first_pinned()
        self.clear()
        if name:
            self.unpin(name)

    def report_storage(self) -> None:
        """Tell what has gone wrong with storage since the last time."""

        def notice() -> Notice:
            say = self._preferences.words.say
            texts = (
                say(f"trouble.{kind}", what=say(f"stored.{name.partition(':')[0]}"))
                for kind, name in troubles
            )
            return Notice(" ".join(dict.fromkeys(texts)))

        if troubles := self._session.take_troubles():
            self.pin("trouble", notice)
            self._is_about_saving = all(kind == "not_saved" for kind, _ in troubles)
        elif self._is_about_saving and self._session.is_saving:
            self._is_about_saving = False
            self.unpin("trouble")

    def _first_pinned(self) -> Pinned | None:
        return next((name for name in _PINNED if name in self._pinned), None)

    def _now(self) -> tuple[int, object]:
        """A passing notice is about one position, and is worded in one language."""
        return self._session.revision, self._preferences.words
