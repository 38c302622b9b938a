"""Picks the next deal, and remembers which ones of the catalogue have been dealt."""

import re
from contextlib import suppress
from itertools import islice
from random import Random

from game.deals import catalogue
from game.engine.notation import Unreadable
from game.storage import results
from game.storage.parsing import JsonObject, check_version, dump, field, parse
from game.storage.settings import Settings
from game.storage.store import Store

VERSION = 1
NAME = "dealt"

_LAST_RANDOM_DEAL = 999_999_999  # short enough to read out over the phone

Dealt = dict[int, int]  # per draw mode, a bit for each deal number from `catalogue.FIRST` on
NONE: Dealt = {1: 0, 3: 0}

# What "Automatisch" deals, by the wins among the last games. A win with help counts for half.
_GRADES_BY_WINS = (
    (7, ("medium", "hard")),
    (6, ("easy", "medium", "hard")),
    (4, ("easy", "medium")),
    (0, ("easy",)),
)
_GAMES_JUDGED = 8
_FEWEST_MOVES = 10  # moves
_LINES_READ = 100


def next_number(store: Store, settings: Settings, chance: Random) -> int:
    if settings.level == "random":
        return chance.randint(1, _LAST_RANDOM_DEAL)
    draw, grade, vegas = settings.draw, settings.level, settings.scoring == "vegas"
    if grade == "winnable":
        grade = chance.choice(grades_for(results.latest(store), draw, vegas=vegas))
    numbers = (
        catalogue.numbers(draw, grade, vegas=True) if vegas else catalogue.fair_numbers(draw, grade)
    )
    number, bits, used_up = chance.choice(numbers), load(store)[draw], 0
    if bits & _bit(number):
        fresh = [other for other in numbers if not bits & _bit(other)]
        if fresh:
            number = chance.choice(fresh)
        else:
            used_up = sum(map(_bit, numbers))

    def mark(text: str) -> str:
        dealt = NONE
        with suppress(Unreadable):
            dealt = read(text)
        return write(dealt | {draw: dealt[draw] & ~used_up | _bit(number)})

    store.change(NAME, mark)
    return number


def grades_for(lines: list[str], draw: int, *, vegas: bool) -> tuple[str, ...]:
    """The grades that suit a player with these last results. A newcomer has won nothing yet."""
    last = map(results.result_of, reversed(results.counted(lines[-_LINES_READ:])))
    alike = (game for game in last if (game.draw, game.vegas) == (draw, vegas))
    tried = (game for game in alike if game.moves >= _FEWEST_MOVES)
    wins = sum(game.won / (1 + game.helped) for game in islice(tried, _GAMES_JUDGED))
    return next(grades for least, grades in _GRADES_BY_WINS if wins >= least)


def to_json(dealt: Dealt) -> JsonObject:
    return {"version": VERSION} | {f"draw{draw}": f"{bits:x}" for draw, bits in dealt.items()}


def from_json(data: JsonObject) -> Dealt:
    check_version(field(data, "version", int), VERSION)
    digits = {draw: field(data, f"draw{draw}", str) for draw in (1, 3)}
    if not all(re.fullmatch("[0-9a-f]{1,100000}", text) for text in digits.values()):
        raise Unreadable("the dealt deals are not hexadecimal")
    return {draw: int(text, 16) for draw, text in digits.items()}


def read(text: str) -> Dealt:
    return from_json(parse(text))


def load(store: Store) -> Dealt:
    return store.read(NAME, read) or NONE


def write(dealt: Dealt) -> str:
    return dump(to_json(dealt))


def _bit(number: int) -> int:
    return 1 << number - catalogue.FIRST
