"""The device's storage, made safe: nothing unreadable is overwritten, and failing is no error."""

from collections.abc import Callable
from contextlib import suppress
from typing import Literal, Protocol, TypeVar

from game.engine.notation import Unreadable
from game.player.records import Newer

PREFIX = "klondike:"  # other sites may share the origin
ASIDE = "aside:"

Trouble = Literal["not_saved", "unreadable", "newer"]
_T = TypeVar("_T")


class Storage(Protocol):
    """Text by key. Any call raises `OSError` when storage is blocked or full."""

    def get(self, key: str) -> str | None: ...
    def put(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def keys(self) -> list[str]: ...


class Shelf:
    def __init__(self, storage: Storage) -> None:
        self.troubles: list[tuple[Trouble, str]] = []  # with the name; for the app to take
        self._storage = storage
        self._unsaved: dict[str, str] = {}  # held in memory until storage takes it
        self._frozen = False

    @property
    def is_saving(self) -> bool:
        return not self._unsaved

    def freeze(self) -> None:
        """Write nothing from now on: a later release is at work in another tab."""
        self._frozen = True

    def text(self, name: str) -> str | None:
        if name in self._unsaved:
            return self._unsaved[name]
        with suppress(OSError):
            return self._storage.get(PREFIX + name)
        return None

    def names(self, start: str) -> list[str]:
        names = set(self._unsaved)
        with suppress(OSError):
            keys = self._storage.keys()
            names.update(key.removeprefix(PREFIX) for key in keys if key.startswith(PREFIX))
        return sorted(name for name in names if name.startswith(start))

    def read(
        self, name: str, reader: Callable[[str], _T], salvage: Callable[[str], str] | None = None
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
        self.write(name, rest)
        return reader(rest) if rest else None

    def set_aside(self, name: str, text: str) -> None:
        taken = self.names(ASIDE)
        if all(self.text(other) != text for other in taken):
            free = next(n for n in range(len(taken) + 1) if f"{ASIDE}{n}:{name}" not in taken)
            self.write(f"{ASIDE}{free}:{name}", text)

    def write(self, name: str, text: str) -> None:
        was_saving = self.is_saving
        self._unsaved[name] = text
        if self._frozen:
            return
        for waiting in list(self._unsaved):
            # The original stays where it is for as long as its copy has found no room.
            if not any(_is_copy(other, waiting) for other in self._unsaved):
                with suppress(OSError):
                    self._storage.put(PREFIX + waiting, self._unsaved[waiting])
                    del self._unsaved[waiting]
        if was_saving and not self.is_saving:
            self.troubles.append(("not_saved", name))

    def remove(self, name: str) -> None:
        self._unsaved.pop(name, None)
        with suppress(OSError):
            self._storage.remove(PREFIX + name)


def _is_copy(name: str, of: str) -> bool:
    return name.startswith(ASIDE) and name.split(":", 2)[-1] == of
