"""A game's id, which makes it count once, and the times that are stored with games."""

from random import getrandbits
from typing import NamedTuple

from game.engine.history import Game

LENGTH = 14
PATTERN = "(?:[0-9a-f]{14}|day[0-9]{11})"
LAST_DAY = 3_652_059  # 31 December 9999, as `date.toordinal` counts
DAY = "day"  # how the id of a daily deal starts
VISIT = "visit"  # the id of the game on a friend's table, which is never stored
BY_NUMBER = "ff"  # and that of a deal opened by its number; no time of dealing starts so

DAY_SECONDS = 24 * 3600
_FIRST_DAY_OF_1970 = 719_163
_CALENDAR = range(366, LAST_DAY - 365)  # days whose year has a year before it and one after it
_PRIME = 2**48 - 59
MOST_SECONDS = 16**8 - 1
_LAST_SECOND = 0xF000_0000  # in 2097; `after` may count on from there


class DealKey(NamedTuple):
    """The same cards under the same rules. Of the scorings, only Vegas changes the rules."""

    number: int
    draw: int
    vegas: bool


def fresh(now: int) -> str:
    """The time of dealing, and six digits at random."""
    return f"{now:08x}{getrandbits(24):06x}"


def of_deal(deal: DealKey) -> str:
    """A deal that is opened by its number has the same id on every device."""
    return f"{BY_NUMBER}{(4 * deal.number + deal.draw - deal.vegas) % _PRIME:012x}"


def deal_of(game: Game) -> DealKey:
    return DealKey(game.number, game.draw, game.scoring == "vegas")


def is_by_number(game_id: str) -> bool:
    return game_id.startswith(BY_NUMBER)


def of_day(day: int) -> str:
    """A daily deal has the same id on every device."""
    return f"{DAY}{day:011}"


def day_of(game_id: str) -> int:
    """The date of a daily deal, as `date.toordinal` counts; 0 for any other game."""
    day = int(game_id[len(DAY) :]) if game_id.startswith(DAY) else 0
    return day if day in _CALENDAR else 0


def utc_day(seconds: int) -> int:
    """The date of a time, as `date.toordinal` counts. A local date is at most a day off."""
    return seconds // DAY_SECONDS + _FIRST_DAY_OF_1970


def after(order: int, now: int) -> int:
    """A time that sorts after `order`, also within one second or when the clock has gone back."""
    return min(max(now, order + 1), MOST_SECONDS)


def seconds(epoch: float) -> int:
    """A reading of the device's clock, which may be far off, as a time that can be stored."""
    return max(0, min(int(epoch), _LAST_SECOND))
