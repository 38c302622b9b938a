"""Wraps the device's storage: unreadable text is kept, and a write that fails is tried again."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Literal, Protocol, TypeVar

from game.engine.notation import Unreadable
from game.storage.parsing import Newer

PREFIX = "klondike:"  # other sites may share the origin
ASIDE = "aside:"
PHOTO = "photo"  # it gives way to all else

Trouble = Literal["not_saved", "unreadable", "newer", "photo_gone"]
Change = Callable[[str], str]  # from the stored text to the new one; empty text means no entry
_T = TypeVar("_T")


class Storage(Protocol):
    """Text by key. Any call raises `OSError` when storage is blocked or full."""

    def get(self, key: str) -> str | None: ...
    def put(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def keys(self) -> list[str]: ...


class Store:
    """Text by name. What storage refuses waits in memory, and every later write tries it again.

    What waits is a function of the stored text, so it keeps what another tab stores meanwhile.
    """

    def __init__(self, storage: Storage) -> None:
        self.troubles: list[tuple[Trouble, str]] = []  # with the name; for the app to take
        self.is_frozen = False  # a later release is at work in another tab: change nothing
        self._storage = storage
        self._waiting: dict[str, list[Change]] = {}
        self._postponed: set[tuple[str, str]] = set()

    @property
    def is_saving(self) -> bool:
        return not self._waiting

    def is_waiting(self, name: str) -> bool:
        return name in self._waiting

    def stored(self, name: str) -> str:
        """What other tabs see."""
        try:
            return self._storage.get(PREFIX + name) or ""
        except OSError:
            return ""

    def text(self, name: str) -> str:
        """What this tab sees: the stored text with the changes that wait."""
        text = self.stored(name)
        for change in self._waiting.get(name, ()):
            text = change(text)
        return text

    def names(self, start: str) -> list[str]:
        names = set[str]()
        with suppress(OSError):
            keys = self._storage.keys()
            names = {key[len(PREFIX) :] for key in keys if key.startswith(PREFIX + start)}
        names -= self._waiting.keys()
        names.update(name for name in self._waiting if name.startswith(start) and self.text(name))
        return sorted(names)

    def read(
        self, name: str, reader: Callable[[str], _T], salvage: Change | None = None
    ) -> _T | None:
        """What is stored, or None. Unreadable text is set aside; `salvage` saves what it can."""
        text = self.text(name)
        if not text:
            return None
        try:
            return reader(text)
        except Unreadable as error:
            self.troubles.append(("newer" if isinstance(error, Newer) else "unreadable", name))
        self.set_aside(name, text)
        rest = salvage(text) if salvage else ""
        self.replace(name, text, rest)
        return reader(rest) if rest else None

    def set_aside(self, name: str, text: str) -> None:
        """Keep a copy. The original stays where it is until that copy has found room."""
        taken = self.names(ASIDE)
        if all(self.text(other) != text for other in taken):
            free = next(n for n in range(len(taken) + 1) if f"{ASIDE}{n}:{name}" not in taken)
            self.write(f"{ASIDE}{free}:{name}", text)
            self.postpone(name, until=f"{ASIDE}{free}:{name}")

    def postpone(self, name: str, *, until: str) -> None:
        """Store no change to `name` for as long as `until` waits for room."""
        if until in self._waiting:
            self._postponed.add((name, until))

    def write(self, name: str, text: str) -> None:
        # Every move comes by here, and nearly always nothing is in the way.
        if self._waiting or self.is_frozen or not self._try_put(name, text):
            self._wait(name, [lambda _: text])

    def replace(self, name: str, old: str, new: str) -> None:
        """Write `new`, unless another tab has changed `old` by the time that there is room."""
        self.change(name, lambda text: new if text == old else text)

    def change(self, name: str, change: Change) -> None:
        self._wait(name, [*self._waiting.get(name, ()), change])

    def write_all(self, texts: Mapping[str, str]) -> bool:
        """Store all of these now, in this order, or else none. Returns which it was."""
        if self.is_frozen or not self._waiting.keys().isdisjoint(texts):
            return False
        if PHOTO in texts:
            return self._put_all(texts)
        return self._put_all(texts) or self._put_in_place_of_photo(texts)

    def retry_waiting(self) -> None:
        while not self.is_frozen and [name for name in list(self._waiting) if self._save(name)]:
            pass  # what was saved may have made room for another, or was what it waited for

    def _wait(self, name: str, changes: list[Change]) -> None:
        was_saving = self.is_saving
        self._waiting[name] = changes
        self.retry_waiting()
        if was_saving and not self.is_saving and not self.is_frozen:
            self.troubles.append(("not_saved", name))

    def _save(self, name: str) -> bool:
        is_postponed = any(later == name for later, _ in self._postponed)
        if is_postponed or not self._try_put(name, self.text(name)):
            return False
        del self._waiting[name]
        self._postponed = {(later, first) for later, first in self._postponed if first != name}
        return True

    def _try_put(self, name: str, text: str) -> bool:
        try:
            self._put(name, text)
        except OSError:
            return self._put_in_place_of_photo({name: text})
        return True

    def _put_all(self, texts: Mapping[str, str]) -> bool:
        before: dict[str, str] = {}
        try:
            for name, text in texts.items():
                old = self.stored(name)
                self._put(name, text)
                before[name] = old
        except OSError:
            for name, old in reversed(before.items()):
                with suppress(OSError):
                    self._put(name, old)
            return False
        return True

    def _put_in_place_of_photo(self, texts: Mapping[str, str]) -> bool:
        """The photo stays if its room is not enough."""
        photo = self.stored(PHOTO)
        if not (photo and self._put_all({PHOTO: ""})):
            return False
        fits = self._put_all(texts)
        if fits or not self._put_all({PHOTO: photo}):
            self.troubles.append(("photo_gone", PHOTO))
        return fits

    def _put(self, name: str, text: str) -> None:
        if text:
            self._storage.put(PREFIX + name, text)
        else:
            self._storage.remove(PREFIX + name)
