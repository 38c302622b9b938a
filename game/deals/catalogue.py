"""Deals that are proven winnable, with unlimited passes or in Vegas, each with a grade.

`catalogue.txt` and `vegas.txt` have a line per draw mode, with a letter per deal from `FIRST` on:
its grade's initial, or a dot if it is left out. `python3 -m tools catalogue` writes them.
`fair.txt` has the same form, and lists the deals that can be won without peeking.
`daily.txt` marks the daily deals in the same way: a line for the days before `FAIR_FROM`, and one
for the days from then on. Neither ever changes.
"""

from collections.abc import Sequence
from functools import cache

GRADES = ("easy", "medium", "hard")
DRAWS = (1, 3)
FIRST = 100_001
LEFT_OUT = "."
FAIR_FROM = 740_072  # 1 April 2027: from this day on, no daily deal needs a peek

_GRADE = {grade[0]: grade for grade in GRADES}
_STRIDE = 1009  # a prime, so that the days go through the whole pool before one repeats


def _lines(name: str) -> list[str]:
    # The loader reads from a folder and from a zip alike, and costs no import.
    path = __file__[: __file__.rindex("catalogue")] + name
    data: bytes = __spec__.loader.get_data(path)  # type: ignore[union-attr]
    return data.decode().split()


@cache
def _letters(name: str, draw: int) -> str:
    return _lines(f"{name}.txt")[DRAWS.index(draw)]


def numbers(draw: int, grade: str | None = None, *, vegas: bool = False) -> Sequence[int]:
    """The winnable deals of one grade, or of any, from low to high."""
    return _graded("vegas" if vegas else "catalogue", draw, grade)


def fair_numbers(draw: int, grade: str | None = None) -> Sequence[int]:
    """Likewise, the deals that never need a peek, with unlimited passes."""
    return _graded("fair", draw, grade)


def last_tried(draw: int) -> int:
    """Where `catalogue.txt` ends. `fair.txt` goes on, and has the grades of its later deals."""
    return FIRST + len(_letters("catalogue", draw)) - 1


def grade_of(number: int, draw: int, *, vegas: bool = False) -> str | None:
    """None for a deal that is in no catalogue, which may be winnable all the same."""
    name = "vegas" if vegas else "catalogue" if number <= last_tried(draw) else "fair"
    letters = _letters(name, draw)
    return _GRADE.get(letters[number - FIRST]) if 0 <= number - FIRST < len(letters) else None


@cache
def daily_pool() -> Sequence[int]:
    """The deals of the days before `FAIR_FROM`. Within as many days, every deal has had its day."""
    return _marked(_lines("daily.txt")[0], "x")


def daily(day: int) -> int:
    """The draw-one deal of a day, given as `date.toordinal()`."""
    if day < FAIR_FROM:
        return _from_pool(day)
    deals = _fair_dailies()
    return deals[(day - FAIR_FROM) % len(deals)]


def _from_pool(day: int) -> int:
    pool = daily_pool()
    return pool[day * _STRIDE % len(pool)]


@cache
def _fair_dailies() -> Sequence[int]:
    """The pool's order goes on, so that no deal comes back early.

    A deal that may need a peek gives its day to one from outside the pool, while those last.
    """
    pool, fair = daily_pool(), set(_marked(_lines("daily.txt")[1], "x"))
    others = iter(sorted(fair.difference(pool)))
    in_order = map(_from_pool, range(FAIR_FROM, FAIR_FROM + len(pool)))
    return list(filter(None, (each if each in fair else next(others, None) for each in in_order)))


def _graded(name: str, draw: int, grade: str | None) -> list[int]:
    return _marked(_letters(name, draw), grade[0] if grade else "".join(_GRADE))


def _marked(letters: str, marks: str) -> list[int]:
    return [number for number, letter in enumerate(letters, FIRST) if letter in marks]
