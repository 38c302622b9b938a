"""What a win has changed: the count, the streak and the records.

The records of each mode are cached, with a checksum of the results that they came from. So a win
parses only the results since the last one, however many there are in all.
"""

import re
from binascii import crc32
from functools import reduce
from typing import NamedTuple

from game.storage import results
from game.storage.games import Games
from game.storage.results import Result
from game.storage.store import Store

_TO_BEAT = 3  # wins without help
_MOST_NEW_RESULTS = 20  # with more, looking up each one's deal is no quicker than reading all


class Records(NamedTuple):
    """Of one draw mode, with Vegas apart. The time and the moves are of wins without help."""

    wins: int = 0
    unaided: int = 0
    seconds: int = 0
    moves: int = 0
    streak: int = 0
    best_streak: int = 0

    def after(self, result: Result) -> "Records":
        if not result.won:
            return self._replace(streak=0)
        streak = self.streak + 1
        after = self._replace(
            wins=self.wins + 1, streak=streak, best_streak=max(self.best_streak, streak)
        )
        if result.helped:
            return after
        return after._replace(
            unaided=self.unaided + 1,
            seconds=min(self.seconds, result.seconds) if self.unaided else result.seconds,
            moves=min(self.moves, result.moves) if self.unaided else result.moves,
        )


class _Cache(NamedTuple):
    """The records before and after a win, and the stored results up to that win."""

    length: int
    checksum: int
    before: Records
    after: Records


class Standing(NamedTuple):
    """The records under a win's rules, before and after it. A game's second win changes none."""

    before: Records
    after: Records
    is_first_of_all: bool  # no game was won before, under any rules

    def broken(self) -> list[str]:
        """Of `time` and `moves`. A record is news only once there is something to beat."""
        before, after = self.before, self.after
        is_better = {"time": after.seconds < before.seconds, "moves": after.moves < before.moves}
        return [name for name in is_better if is_better[name] and before.unaided >= _TO_BEAT]


def standing(games: Games) -> Standing | None:
    """For the win of the game on the table, if that is the last result."""
    store, last = games.store, "".join(results.latest(games.store)[-1:])
    if not (results.id_of(last) == games.current.id and results.is_win(last)):
        return None
    win, text = results.result_of(last), results.stored_text(store)
    name = f"{results.RECORDS}{win.draw}{'v' * win.vegas}"
    cache = _read(store.text(name), text)
    if not cache or cache.length < len(text):
        cache = _Cache(len(text), crc32(text.encode()), *_around(win, games, cache, text))
        figures = (cache.length, cache.checksum, *cache.before, *cache.after)
        store.write_all({name: " ".join(map(str, figures))})  # without room it is no loss

    is_first = not cache.before.wins and all(
        _is_same_mode(results.result_of(line), win)
        for line in filter(results.is_win, games.result_lines())
    )
    return Standing(cache.before, cache.after, is_first)


def _read(cached: str, text: str) -> _Cache | None:
    """None unless the results that it came from are still the beginning of `text`."""
    if not re.fullmatch("[0-9]{1,10}(?: [0-9]{1,10}){13}", cached):
        return None
    length, checksum, *figures = map(int, cached.split())
    if length > len(text) or crc32(text[:length].encode()) != checksum:
        return None
    return _Cache(length, checksum, Records._make(figures[:6]), Records._make(figures[6:]))


def _around(win: Result, games: Games, cache: _Cache | None, text: str) -> tuple[Records, Records]:
    """The records before and after the last result."""
    lines = _counted_among(text[cache.length :], win, games.store) if cache else None
    records = cache.after if cache and lines is not None else Records()
    lines = results.counted(games.result_lines()) if lines is None else lines
    counted = [each for each in map(results.result_of, lines) if _is_same_mode(each, win)]
    if counted and counted[-1].is_same_ending(win):
        before = reduce(Records.after, counted[:-1], records)
        return before, before.after(win)
    return (records := reduce(Records.after, counted, records)), records


def _counted_among(new_text: str, win: Result, store: Store) -> list[str] | None:
    """The new lines that count. None if they change what counted before, as a late win does."""
    new = {
        line for line in results.lines_in(new_text) if _is_same_mode(results.result_of(line), win)
    }
    if len(new) > _MOST_NEW_RESULTS:
        return None
    numbers = {results.result_of(line).number for line in new}
    alike = [line for number in numbers for line in results.at_deal(store, number)]
    alike = [line for line in alike if _is_same_mode(results.result_of(line), win)]
    old, now = results.counted(line for line in alike if line not in new), results.counted(alike)
    return now[len(old) :] if now[: len(old)] == old else None


def _is_same_mode(one: Result, other: Result) -> bool:
    return (one.draw, one.vegas) == (other.draw, other.vegas)
