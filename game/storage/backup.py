"""One file with all that a player has. Restoring it adds what is missing, all or nothing."""

import json
from contextlib import suppress
from itertools import accumulate
from typing import Literal, NamedTuple

from game.engine.notation import Unreadable
from game.storage import attempts, dealer, kept, logs, merging, migration, photo, results, settings
from game.storage.attempts import Attempt
from game.storage.games import Games
from game.storage.merging import Contents
from game.storage.parsing import JsonObject, Newer, check_version, field, parse, read_list
from game.storage.store import ASIDE

VERSION = 2
# The limits lie beyond what a browser's storage can hold, which is some 5 million characters.
MAX_MEGABYTES = 10
MAX_BYTES = MAX_MEGABYTES * 1_000_000
MAX_RESULTS = 200_000
MAX_GAMES = 5_000
MAX_MOVES = 200_000  # in one attempt, with its undos and redos

# Past so many moves in a file, an attempt is only replayed when it is resumed, as kept ones are.
_MOST_MOVES_REPLAYED = MAX_MOVES
_ROOM_FOR_PLAY = 1_000  # attempts that a restore leaves free, so that the next backup fits too

_FORMAT = "klondike-backup"
# Counting these bounds what parsing can make of a file. A result has 3 and a game about 60.
_PUNCTUATION, _MAX_PUNCTUATION = ',"[{', 4 * MAX_RESULTS

Fault = Literal["too_large", "too_many", "too_long", "foreign", "damaged", "newer", "no_room"]


class Refused(ValueError):  # noqa: N818
    """A backup of which nothing is used."""

    def __init__(self, reason: Fault) -> None:
        super().__init__(reason)
        self.reason = reason


class Backup(NamedTuple):
    """A file's contents, checked whole."""

    current: Attempt
    previous: Attempt | None
    contents: Contents  # its games include the current one
    settings: settings.Settings
    photo: str


class Additions(NamedTuple):
    """What a device will have more after a restore, as Mijn spellen and the statistics count."""

    unfinished: int  # attempts to play on
    others: int  # attempts that are stuck or were only looked at
    results: int
    further: int  # games that are here already, and were played on or won there
    has_logs: bool  # marks or practice
    is_past_limit: bool  # from then on, each game that is put aside may remove an old one


def write(games: Games) -> str:
    store, previous = games.store, games.previous()
    data = {
        "format": _FORMAT,
        "version": VERSION,
        "hand": _json_of(games.current),
        "previous": _json_of(previous) if previous and games.replay(previous) else None,
        "kept": [_json_of(attempt) for attempt in kept.load(store)],
        "settings": settings.to_json(settings.load(store)),
        "photo": photo.load(store) or None,
        "dealt": dealer.to_json(dealer.load(store)),
        "results": list(dict.fromkeys(games.result_lines())),
        "logs": {log.name: log.load(store) for log in logs.ALL},
    }
    # Never imported: it is here so that someone can still mend it by hand.
    aside = {name: store.text(name) for name in store.names(ASIDE)}
    text = json.dumps(data | {"aside": aside}, indent=1) + "\n"
    return json.dumps(data) + "\n" if _size_fault(text) else text


def read(text: str, now: int) -> Backup:
    """Raises `Refused`. The limits are checked before the work that they limit."""
    fault = _size_fault(text)
    if fault != "too_large" and _FORMAT not in text:
        raise Refused("foreign")
    if fault:
        raise Refused(fault)
    try:
        data = parse(text.removeprefix("\ufeff"))
        if data.get("format") != _FORMAT:
            raise Refused("foreign")
        return _backup(data, now)
    except migration.TooLong as error:
        raise Refused("too_long") from error
    except Newer as error:
        raise Refused("newer") from error
    except Unreadable as error:
        raise Refused("damaged") from error


def additions(games: Games, backup: Backup) -> Additions:
    ours, lines = games.all_attempts(), games.result_lines()
    on_table = backup.current if _takes_the_table(games, backup, lines) else games.current
    before = attempts.unfinished(ours, games.current)
    after = attempts.unfinished(attempts.merge(ours + backup.contents.games), on_table)
    counted = results.counted(lines, games.current.id)
    merged = results.counted(lines + backup.contents.results, on_table.id)

    def playable(found: list[Attempt]) -> int:
        return sum(not (each.stuck or each.is_glance) for each in found)

    # Ids are left out, as a game may come to count under that of the other device.
    still_counted = set(map(results.without_id, merged))
    replaced = (line for line in counted if results.without_id(line) not in still_counted)
    further = {results.result_of(line).deal for line in replaced}
    unchanged = set(map(kept.name_of, after))
    further |= {each.deal for each in before if kept.name_of(each) not in unchanged}
    return Additions(
        unfinished=max(0, playable(after) - playable(before)),
        others=max(0, len(after) - playable(after) - len(before) + playable(before)),
        results=max(0, len(merged) - len(counted)),
        further=len(further),
        has_logs=bool(merging.log_changes(games.store, backup.contents)),
        is_past_limit=len(after) > max(len(before), kept.LIMIT),
    )


def restore(games: Games, backup: Backup) -> None:
    """Add all of it but the settings and the photo. Raises `Refused` for lack of room."""
    takes_the_table = _takes_the_table(games, backup, games.result_lines())
    together = attempts.merge([*games.all_attempts(), *backup.contents.games])
    if len(together) > MAX_GAMES - _ROOM_FOR_PLAY or not merging.add(games, backup.contents):
        raise Refused("no_room")
    games.advance_to_latest(backup.contents.games)
    if takes_the_table:
        own = games.previous()
        games.take_over(backup.current, own if own and own.has_moves else backup.previous)


def _takes_the_table(games: Games, backup: Backup, lines: list[str]) -> bool:
    """Whether the file's game is laid out: ours further on, or a new one if ours is untouched."""
    ours, theirs = games.current, backup.current
    if not theirs.has_moves or theirs.was_won or theirs.stuck:
        return False
    if theirs.continues(ours) and not ours.continues(theirs):
        return not any(each.covers(theirs) for each in games.all_attempts(theirs.id))
    is_new = not games.all_attempts(theirs.id) and theirs.id not in map(results.id_of, lines)
    return is_new and not ours.begun


def _json_of(attempt: Attempt) -> JsonObject:
    """An attempt that is too long for a file goes without its undos, and if need be its end."""
    if attempt.steps.count(" ") > MAX_MOVES:
        with suppress(Unreadable):
            attempt = attempt._replace(steps=attempts.steps_to(attempts.replay(attempt)))
        attempt = attempt._replace(
            steps="".join(f"{x} " for x in attempt.steps.split()[:MAX_MOVES])
        )
    return attempts.to_json(attempt)


def _size_fault(text: str) -> Fault | None:
    if len(text) > MAX_BYTES:
        return "too_large"
    return "too_many" if sum(map(text.count, _PUNCTUATION)) > _MAX_PUNCTUATION else None


def _backup(data: JsonObject, now: int) -> Backup:
    is_version_1 = migration.is_version_1(data)
    if not is_version_1:
        check_version(data["version"], VERSION)
    if len(field(data, "results", list)) > MAX_RESULTS:
        raise Refused("too_many")

    if is_version_1:
        current, previous, lines = migration.read_backup(data, now, MAX_MOVES)
        others = [previous] if previous else []
    else:
        current, previous, others = _games(data)
        lines = read_list(data["results"], results.LINE)
    theirs = field({"logs": {}} | data, "logs", dict)  # earlier releases had none
    contents = Contents(
        games=attempts.merge([current, *others]),
        results=lines,
        dealt=dealer.from_json(field(data, "dealt", dict)),
        logs={log: read_list(theirs.get(log.name, []), log.pattern) for log in logs.ALL},
    )
    chosen = settings.from_json(field(data, "settings", dict))
    picture = "" if data.get("photo") is None else photo.read(data["photo"])
    return Backup(current, previous, contents, chosen, picture)


def _games(data: JsonObject) -> tuple[Attempt, Attempt | None, list[Attempt]]:
    """The current game, any previous one, and those kept."""
    previous = [] if data.get("previous") is None else [data["previous"]]
    entries = [field(data, "hand", dict), *previous, *field(data, "kept", list)]
    if len(entries) > MAX_GAMES:
        raise Refused("too_many")
    if not all(isinstance(each, dict) for each in entries):
        raise Unreadable("a game is mistyped")
    found = [attempts.from_json(each) for each in entries]
    moves = [attempt.steps.count(" ") for attempt in found]
    if max(moves) > MAX_MOVES:
        raise Refused("too_long")
    current, *others = (
        attempt.with_position(attempts.replay(attempt))
        if total <= _MOST_MOVES_REPLAYED
        else attempt
        for attempt, total in zip(found, accumulate(moves), strict=True)
    )
    return current, others.pop(0) if previous else None, others
