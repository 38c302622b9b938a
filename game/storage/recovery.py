"""Takes in the writes that a killed browser had not stored, from the second copy.

`static/boot/copy.js` keeps that copy, and hands over only what storage is known to lack.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import NamedTuple, TypeVar

from game.engine.notation import Unreadable
from game.storage import dealer, erasing, kept, logs, merging, photo, results, settings
from game.storage.attempts import Attempt
from game.storage.games import Games
from game.storage.merging import Contents
from game.storage.store import PHOTO, Store

_T = TypeVar("_T")


class Start(NamedTuple):
    """How this visit began, and whether the table has changed since."""

    order: int  # of the game that was resumed, or 0
    linked: int | None  # the deal that the address named
    is_untouched: bool

    def may_switch_to(self, attempt: Attempt) -> bool:
        return self.is_untouched and self.linked in (None, attempt.number)


def take_in(games: Games, lost: Mapping[str, str], start: Start) -> bool:
    """`lost` has texts by name. Returns whether the player has to be offered its last game."""
    store = games.store
    if store.is_frozen:
        return False
    ours, theirs = _erased(store, lost)
    contents, last = _contents(lost), _attempt(lost, kept.CURRENT)
    if scope := ours.scope_since(theirs):
        contents, last = _spared(contents, scope), None
    if scope := theirs.scope_since(ours):
        erasing.erase_again(games, scope, theirs)
        if scope == "everything" and last and start.may_switch_to(last):
            games.replace_current(last)
    if not (merging.add(games, contents) and last and last.order >= start.order):
        games.advance_to_latest(contents.games)
        return False
    return _go_on(games, last, _attempt(lost, kept.PREVIOUS), start)


def lost_settings(lost: Mapping[str, str]) -> settings.Settings | None:
    return _read(lost, settings.NAME, settings.read)


def lost_photo(store: Store, lost: Mapping[str, str]) -> str | None:
    """Empty if the player had removed it, and None if nothing is to be done."""
    ours, theirs = _erased(store, lost)
    if lost.get(PHOTO) == "":
        return ""
    return None if ours.scope_since(theirs) == "everything" else _read(lost, PHOTO, photo.read)


def _erased(store: Store, lost: Mapping[str, str]) -> tuple[erasing.Erased, erasing.Erased]:
    """According to storage, and to the copy."""
    return erasing.read(store.text(erasing.NAME)), erasing.read(lost.get(erasing.NAME, ""))


def _go_on(games: Games, last: Attempt, previous: Attempt | None, start: Start) -> bool:
    """`last` was on the table when the browser was killed."""
    current = games.current
    if current.covers(last):
        games.advance_to_latest([last])
    elif last.covers(current) or start.may_switch_to(last):
        games.take_over(last, None)
        if previous:
            games.set_previous(previous)
    elif last.has_moves and not last.is_won:
        games.set_previous(last)
        return True
    return False


def _contents(lost: Mapping[str, str]) -> Contents:
    names = [name for name in lost if name == kept.CURRENT or name.startswith(kept.PREFIX)]
    pages = (text for name, text in lost.items() if name.startswith(results.PREFIX))
    return Contents(
        games=[attempt for name in names if (attempt := _attempt(lost, name))],
        results=[line for text in pages for line in results.lines_in(text)],
        dealt=_read(lost, dealer.NAME, dealer.read) or dealer.NONE,
        logs={log: _read(lost, log.name, log.read) or [] for log in logs.ALL},
    )


def _spared(contents: Contents, scope: erasing.Scope) -> Contents:
    stays = scope == "statistics"
    return contents._replace(
        games=[each for each in contents.games if erasing.spares(scope, each)],
        results=[],
        logs={log: lines for log, lines in contents.logs.items() if stays and not log.is_erased},
    )


def _attempt(lost: Mapping[str, str], name: str) -> Attempt | None:
    return _read(lost, name, lambda text: kept.read_whole(text)[0])


def _read(lost: Mapping[str, str], name: str, reader: Callable[[str], _T]) -> _T | None:
    """What this release cannot read is left out: it is only a copy."""
    with suppress(Unreadable):
        return reader(lost[name]) if lost.get(name) else None
    return None
