"""The daily deal's calendar: which day a deal belongs to."""

from game.deals import catalogue

FIRST_DAY = 730_120  # 1 January 2000, as `date.toordinal` counts
_A_YEAR = 366  # days


def day_of_deal(number: int, today: int, *, is_daily: bool = False) -> int:
    """The day whose deal this is, or 0. For the sender of a link it may be tomorrow.

    Much of the catalogue was once a day's deal, so a number alone means a day of the last year.
    """
    earliest = today - (len(catalogue.daily_pool()) if is_daily else _A_YEAR)
    days = range(today + 1, earliest - 1, -1)
    return next((day for day in days if catalogue.daily(day) == number), 0)
