"""Erasing the statistics, or everything.

Storage notes how often each was done, so that the second copy brings back nothing from before.
"""

import re
from typing import Literal, NamedTuple

from game.storage import attempts, days, kept, logs, migration, results
from game.storage.attempts import Attempt
from game.storage.games import Games
from game.storage.store import ASIDE, Store

NAME = "erased"  # static/boot/copy.js adds it to every write

Scope = Literal["statistics", "everything"]


class Erased(NamedTuple):
    """How often the player has erased, and when they last did."""

    times: int = 0
    times_everything: int = 0
    when: int = 0

    def scope_since(self, earlier: "Erased") -> Scope | None:
        if self.times <= earlier.times:
            return None
        return "everything" if self.times_everything > earlier.times_everything else "statistics"


def read(text: str) -> Erased:
    is_whole = re.fullmatch("[0-9]{1,10} [0-9]{1,10} [0-9]{1,10}", text)
    return Erased(*map(int, text.split())) if is_whole else Erased()


def erase(games: Games, scope: Scope) -> None:
    """The current game stays. So do the settings, and with the statistics the tiles too."""
    before = read(games.store.text(NAME))
    everything = before.times_everything + (scope == "everything")
    _erase(games, scope)
    _note(games.store, Erased(before.times + 1, everything, games.now))


def erase_again(games: Games, scope: Scope, erased: Erased) -> None:
    """Repeat what a killed browser had not stored. What was played since then stays."""
    store, since = games.store, range(erased.when + 1, games.now + 1)
    lines = [line for line in games.result_lines() if results.result_of(line).ended in since]
    played = [each for each in kept.load(store) if each.played in since]
    entries = {log: [x for x in log.load(store) if logs.time_of(x) in since] for log in logs.ALL}
    _erase(games, scope)
    store.write_all(
        results.changes(store, lines)
        | kept.changes(kept.load(store), played)
        | {log.name: log.text(log.merged(log.load(store) + x)) for log, x in entries.items() if x}
    )
    _note(store, erased)


def spares(scope: Scope, attempt: Attempt) -> bool:
    return scope == "statistics" and not attempt.was_won


def _note(store: Store, erased: Erased) -> None:
    store.write(NAME, " ".join(map(str, erased)))


def _erase(games: Games, scope: Scope) -> None:
    store, ours = games.store, kept.load(games.store)
    names = results.pages(store) + migration.unmoved_pages(store) + store.names(results.RECORDS)
    names += [log.name for log in logs.ALL if log.is_erased or scope == "everything"]
    if scope == "everything":
        names += [kept.PREVIOUS, *store.names(ASIDE)]
    else:
        days.keep(store, games.day_lines())  # if that finds no room, it does after the next lines
    for name in names:
        store.write(name, "")
    unwanted = [each for each in ours if not spares(scope, each)]
    kept.remove(store, [*attempts.superseded([*ours, games.current]), *unwanted])
    games.forget_win()
