"""One file with all that a player has. It is checked whole before any of it is used."""

import json
from typing import Literal, NamedTuple

from game.engine.notation import Unreadable
from game.player import dealer, results, saves, settings
from game.player.records import Newer, Record, check_version, field, parse
from game.player.shelf import ASIDE, Shelf

VERSION = 1
MAX_MEGABYTES = 20  # 50,000 games take about 2
MAX_BYTES = MAX_MEGABYTES * 1_000_000
_FORMAT = "klondike-backup"


class Refused(ValueError):  # noqa: N818
    def __init__(self, reason: Literal["too_large", "foreign", "damaged", "newer"]) -> None:
        super().__init__(reason)
        self.reason = reason


class Backup(NamedTuple):
    save: saves.Save
    settings: settings.Settings
    dealt: dealer.Dealt
    results: list[str]


def write(shelf: Shelf, save: saves.Save) -> str:
    record = {
        "format": _FORMAT,
        "version": VERSION,
        "save": saves.to_record(save),
        "settings": settings.to_record(settings.load(shelf)),
        "dealt": dealer.to_record(dealer.load(shelf)),
        "results": results.lines(shelf),
        # Never imported: it is here so that someone can still mend it by hand.
        "aside": {name: shelf.text(name) for name in shelf.names(ASIDE)},
    }
    return json.dumps(record, indent=1) + "\n"


def read(text: str) -> Backup:
    if len(text) > MAX_BYTES:
        raise Refused("too_large")
    try:
        record = parse(text.removeprefix("\ufeff"))
        if record.get("format") != _FORMAT:
            raise Refused("foreign")
        return _backup(record)
    except Newer as error:
        raise Refused("newer") from error
    except Unreadable as error:
        raise Refused("damaged" if _FORMAT in text else "foreign") from error


def merge(shelf: Shelf, backup: Backup) -> int:
    """Add a backup's results and dealt deals to ours. Returns how many games were new."""
    known = results.lines(shelf)
    seen = set(known)
    new = [line for line in dict.fromkeys(backup.results) if line not in seen]
    if new:
        results.add(shelf, new)
    dealt = dealer.load(shelf)
    dealer.store(shelf, {draw: bits | backup.dealt[draw] for draw, bits in dealt.items()})
    return len(_ids(new) - _ids(known))


def _ids(lines: list[str]) -> set[str]:
    return {line[: saves.ID_DIGITS] for line in lines}


def _backup(record: Record) -> Backup:
    check_version(field(record, "version", int), VERSION)
    lines = field(record, "results", list)
    if not all(isinstance(line, str) for line in lines):
        raise Unreadable("a result is mistyped")
    return Backup(
        save=saves.from_record(field(record, "save", dict)),
        settings=settings.from_record(field(record, "settings", dict)),
        dealt=dealer.from_record(field(record, "dealt", dict)),
        results=results.check_lines("".join(line + "\n" for line in lines)),
    )
