"""The one merge: adds what a backup or the second copy has to what this device has."""

from typing import NamedTuple

from game.storage import attempts, dealer, kept, logs, practice, results
from game.storage.attempts import Attempt
from game.storage.games import Games
from game.storage.store import Store


class Contents(NamedTuple):
    """All that merges without a choice. Which game is on the table does not, nor do settings."""

    games: list[Attempt]
    results: list[str]
    dealt: dealer.Dealt
    logs: dict[logs.Log, list[str]]


def add(games: Games, theirs: Contents) -> bool:
    """Adds all of it, or nothing if there is no room. Returns which it was."""
    store, current, known = games.store, games.current, set(games.result_lines())
    ours = kept.load(store)
    added = [each for each in theirs.games if each.is_worth_keeping and not current.covers(each)]
    facts = attempts.merge([*ours, *theirs.games, current])
    dealt = {draw: bits | theirs.dealt[draw] for draw, bits in dealer.load(store).items()}
    return store.write_all(
        results.changes(store, [line for line in theirs.results if line not in known])
        | {dealer.NAME: dealer.write(dealt)}
        | log_changes(store, theirs)
        | kept.changes(ours, [each.with_game_facts(facts) for each in ours + added])
    )


def log_changes(store: Store, theirs: Contents) -> dict[str, str]:
    """What to store, by name, to add their logs."""
    ours = {log: log.load(store) for log in logs.ALL}
    both = {log: lines + theirs.logs.get(log, []) for log, lines in ours.items()}
    learnt = practice.learnt(sorted(both[logs.MISTAKES]), sorted(both[logs.TRIES]))
    merged = {log: log.merged(lines, spare=learnt) for log, lines in both.items()}
    return {log.name: log.text(lines) for log, lines in merged.items() if lines != ours[log]}
