"""The daily deal's calendar: which day a deal belongs to, and runs of days won."""

from collections.abc import Container, Iterable

from game.player import catalogue, ids, results

FIRST_DAY = 730_120  # 1 January 2000, as `date.toordinal` counts

# Most of the catalogue was some day's deal once, so only the last year's are recognised.
_RECOGNISED = 366


def day_of_deal(number: int, today: int) -> int:
    """The recent day whose deal this is, or 0. For the sender of a link it may be tomorrow."""
    recent = range(today + 1, today - _RECOGNISED, -1)
    return next((day for day in recent if catalogue.daily(day) == number), 0)


def won_in(lines: Iterable[str]) -> set[int]:
    """The days that these results have a win for."""
    daily = (line for line in lines if line.startswith(ids.DAY) and results.is_win(line))
    return {ids.day_of(line[: ids.LENGTH]) for line in daily}


def run_of_days(won: Container[int], today: int) -> int:
    """How many days in a row are won, up to today. Today is not missed until it is over."""
    last = today if today in won else today - 1
    day = last
    while day in won:
        day -= 1
    return last - day
