"""What the app needs from the page around it, and what it asks that page to do."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple, Protocol

from game.player.shelf import PREFIX, Shelf

__all__ = ["PREFIX", "Cancel", "Clock", "Effect", "Shelf", "Surroundings", "Worker"]

Cancel = Callable[[], None]


class Clock(Protocol):
    def now(self) -> float:
        """Seconds that only go forward."""

    def epoch(self) -> float:
        """Seconds since 1970."""

    def today(self) -> int:
        """The local date, as `date.toordinal` counts."""

    def after(self, seconds: float, do: Callable[[], None]) -> Cancel: ...


class Worker(Protocol):
    def ask(self, question: str, hear: Callable[[str | None], None]) -> None:
        """Think until dropped or asked again. `hear` gets each new finding, or None on failure."""

    def drop(self) -> None: ...


class Surroundings(NamedTuple):
    shelf: Shelf
    clock: Clock
    worker: Worker
    address: str  # the page's own, without a query
    query: Mapping[str, str]
    languages: tuple[str, ...] = ("nl",)  # that the browser says its owner reads
    installs_by_hand: bool = False  # Safari on an iPad or iPhone, where no prompt offers it


class Effect(NamedTuple):
    """Something that happens once, after the view is drawn."""

    kind: Literal[
        "announce",  # texts
        "sound",  # its name
        "shake",  # cards, or a pile
        "nudge",  # the target pile, then cards
        "deal",
        "celebrate",
        "focus",
        "share",  # text, link
        "download",  # file name, text
        "pick_backup",  # the most bytes to read
        "clear_address",
        "persist",
        "between_games",
    ]
    parts: tuple[str, ...] = ()
