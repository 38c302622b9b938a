"""Picks the next deal, and remembers which ones of the catalogue have been dealt."""

import re
from random import Random

from game.engine.notation import Unreadable
from game.player import catalogue
from game.player.records import Record, check_version, dump, field, parse
from game.player.settings import Settings
from game.player.shelf import Shelf

VERSION = 1
NAME = "dealt"

_LAST_RANDOM_DEAL = 999_999_999  # short enough to read out over the phone

Dealt = dict[int, int]  # per draw mode, a bit for each deal number from `catalogue.FIRST` on


def next_number(shelf: Shelf, settings: Settings, chance: Random) -> int:
    # The catalogue was proven with unlimited passes, which Vegas does not allow.
    if settings.level == "random" or settings.scoring == "vegas":
        return chance.randint(1, _LAST_RANDOM_DEAL)
    grade = None if settings.level == "winnable" else settings.level
    numbers, dealt = catalogue.numbers(settings.draw, grade), load(shelf)
    bits = dealt[settings.draw]
    number = chance.choice(numbers)
    if bits & _bit(number):
        fresh = [other for other in numbers if not bits & _bit(other)]
        if fresh:
            number = chance.choice(fresh)
        else:
            bits &= ~sum(map(_bit, numbers))
    store(shelf, dealt | {settings.draw: bits | _bit(number)})
    return number


def to_record(dealt: Dealt) -> Record:
    return {"version": VERSION} | {f"draw{draw}": f"{bits:x}" for draw, bits in dealt.items()}


def from_record(record: Record) -> Dealt:
    check_version(field(record, "version", int), VERSION)
    digits = {draw: field(record, f"draw{draw}", str) for draw in (1, 3)}
    if not all(re.fullmatch("[0-9a-f]{1,100000}", text) for text in digits.values()):
        raise Unreadable("the dealt deals are not hexadecimal")
    return {draw: int(text, 16) for draw, text in digits.items()}


def load(shelf: Shelf) -> Dealt:
    return shelf.read(NAME, lambda text: from_record(parse(text))) or {1: 0, 3: 0}


def store(shelf: Shelf, dealt: Dealt) -> None:
    shelf.write(NAME, dump(to_record(dealt)))


def _bit(number: int) -> int:
    return 1 << number - catalogue.FIRST
