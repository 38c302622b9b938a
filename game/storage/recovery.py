"""Takes in the writes that a killed browser had not stored, from the second copy.

`static/boot/copy.js` keeps that copy, and hands over only what storage is known to lack.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import TypeVar

from game.engine.notation import Unreadable
from game.storage import dealer, erasing, kept, logs, merging, results, settings
from game.storage.attempts import Attempt
from game.storage.games import Games
from game.storage.merging import Contents

_T = TypeVar("_T")


def take_in(games: Games, lost: Mapping[str, str], *, may_switch: bool) -> Attempt | None:
    """`lost` has texts by name. With `may_switch`, the player has not chosen or played a game yet.

    Returns the game that was on the table at the end, if the player has to be shown the way there.
    """
    store = games.store
    if store.is_frozen:
        return None
    ours, theirs = (erasing.read(x) for x in (store.text(erasing.NAME), lost.get(erasing.NAME, "")))
    current, previous = (_attempt(lost, name) for name in (kept.CURRENT, kept.PREVIOUS))
    contents = _contents(lost)
    was_erased, erased_since = theirs.scope_since(ours), ours.scope_since(theirs)
    if was_erased:
        erasing.erase_again(games, was_erased, theirs)
    if erased_since:
        contents = _spared(contents, erased_since)
        current = current if current in contents.games else None
    if was_erased == "everything" and may_switch and current:
        games.replace_current(current)
    if not merging.add(games, contents):
        return None
    return _go_on(games, current, previous, may_switch=may_switch) if current else None


def lost_settings(lost: Mapping[str, str]) -> settings.Settings | None:
    return _read(lost, settings.NAME, settings.read)


def _go_on(
    games: Games, last: Attempt, previous: Attempt | None, *, may_switch: bool
) -> Attempt | None:
    ours = games.current
    if ours.covers(last) and not ours.has_same_steps(last):
        return None
    if last.covers(ours) or may_switch:
        games.take_over(max(last, ours) if ours.has_same_steps(last) else last, None)
        if previous:
            games.set_previous(previous)
        return None
    if not last.has_moves or last.is_won:
        return None
    games.set_previous(last)
    return last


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
