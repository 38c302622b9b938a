"""The wall on which the tiles hang, a year at a time."""

from datetime import date

from game.app.context import Context
from game.app.daily import painting
from game.app.daily.tile import Tile, Tiles
from game.app.dialogs.dates import month_name
from game.app.markup import Html, tag
from game.deals.days import FIRST_DAY


def wall(context: Context, tiles: Tiles) -> list[str]:
    """This year so far and each one with a day won, the latest first. A tile leads to its month."""
    today = date.fromordinal(context.device.clock.today())
    parts: list[str] = []
    for year in sorted({today.year, *(first.year for first in tiles)}, reverse=True):
        firsts = (date(year, month, 1) for month in range(1, 13))
        months = (first for first in firsts if first <= today or first in tiles)
        hung = (_hung(context, tiles.of_day(first.toordinal())) for first in months)
        parts += [tag("h3", str(year)), tag("div", *hung, class_="wall")]
    return parts


def _hung(context: Context, tile: Tile) -> Html:
    words, first = context.words, tile.first
    month, name = month_name(words, first), f"{painting.name(words, tile)}. " * tile.is_whole
    return tag(
        "button",
        painting.painting(context, tile),
        tag("span", month),
        type="button",
        data_do="month",
        data_value=first.toordinal(),
        disabled=not FIRST_DAY <= first.toordinal() <= context.device.clock.today(),
        aria_label=f"{month} {first.year}: {name}{painting.progress(words, tile)}",
    )
