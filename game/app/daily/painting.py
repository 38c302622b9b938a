"""Draws a tile as far as it is painted, and says the same in words."""

from math import cos, sin, tau

from game.app.context import Context
from game.app.daily.tile import STEPS, Tile
from game.app.dialogs.dates import month_name
from game.app.markup import Html, tag
from game.texts.words import Words

_RING = 86  # its radius, in a drawing of 200 by 200


def painting(context: Context, tile: Tile, *, fresh_day: int = 0) -> Html:
    """What is not painted yet is a surprise. What `fresh_day` added is painted in view."""
    file = f"{context.device.assets}art/tile-{tile.first.month}.svg"
    painters = tile.painters()

    def part(name: str, day: int = 0, kind: str = "") -> Html:
        kind = f"{kind} {tile.won.get(day, '')}".strip()
        shape = tag("use", href=f"{file}#{name}", class_=kind or None)
        if not day or day != fresh_day:
            return shape
        return tag("g", shape, tag("use", href=f"{file}#{name}", class_="wet"), class_="fresh")

    if tile.is_whole and all(tile.won[day] == "player" and day != fresh_day for day in painters):
        # One element for twenty, which keeps a wall of years quick.
        picture = [tag("image", href=file, x=-100, y=-100, width=200, height=200)]
    else:
        picture = [part(f"step-{nth}", day) for nth, day in enumerate(painters, 1)]
    corners = (
        part("ornaments", list(tile.won)[-1])
        if tile.is_full_month
        else part("ornaments", kind="unpainted")
    )
    return tag(
        "svg",
        *picture,
        part("ring"),
        corners,
        *_beads(tile, fresh_day),
        class_="painting",
        viewBox="-100 -100 200 200",
        aria_hidden="true",
    )


def names(words: Words) -> list[str]:
    return words.say("tile.names").split("|")


def name(words: Words, tile: Tile) -> str:
    """It would give the picture away, so until that is whole the tile goes by its month."""
    if tile.is_whole:
        return names(words)[tile.first.month - 1]
    return words.say("tile.of_month", month=month_name(words, tile.first))


def progress(words: Words, tile: Tile) -> str:
    won = len(tile.won)
    if tile.is_full_month:
        return words.say("tile.full")
    if tile.is_whole:
        return words.say("tile.whole", n=len(tile.days) - won)
    return words.say("tile.painted", n=won, of=STEPS) if won else words.say("tile.blank", of=STEPS)


def _beads(tile: Tile, fresh_day: int) -> list[Html]:
    """One on the ring for each day won, so that the days past twenty show too."""
    days, paths = tile.days, dict[str, str]()
    for day, winner in tile.won.items():
        angle = tau * days.index(day) / len(days)
        x, y = _RING * sin(angle), -_RING * cos(angle)
        kind = f"beads {winner}{' fresh' * (day == fresh_day)}"
        paths[kind] = paths.get(kind, "") + f"M{x:.1f} {y - 3:.1f}a3 3 0 1 0 .1 0z"
    return [tag("path", d=path, class_=kind) for kind, path in paths.items()]
