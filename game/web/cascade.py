"""The win: the cards leap from the foundations, king first, and bounce off the table."""

from game.app.view import TableView
from game.table import FOUNDATIONS, Card
from game.web.dom import Element, to_js
from game.web.motion import Motion, Sprite

_GAP_MS = 55
_STEP_MS = 36
_BOUNCE = 0.74
_RETURN_MS = 500
_RESULT_PX = 190


def start(table: Element, sprites: dict[Card, Sprite], motion: Motion, view: TableView) -> None:
    """Each path is worked out beforehand, so that the browser plays it without Python."""
    layout, width = view.layout, table.clientWidth
    floor = table.clientHeight - layout.card_height
    if floor > width and not layout.low:  # upright, the result comes up under the cards
        floor -= _RESULT_PX
    gravity = floor / 150
    leaping = [view.piles[pile].cards[index] for index in range(12, -1, -1) for pile in FOUNDATIONS]
    paths = []
    for nth, (_, _, spot, _) in enumerate(leaping):
        # Steps of an irrational number vary the leaps without ever repeating one.
        vigour, leftward = nth * 0.618 % 1, (nth % 5 != 3) == (spot.x > width / 2)
        across = width * (0.008 + 0.009 * vigour) * (-1 if leftward else 1)
        x, y, down = 0.0, 0.0, -gravity * (1 + 4 * (nth * 0.414 % 1))
        path = ["none"]
        while -1.6 * layout.card_width < spot.x + x < width + 0.6 * layout.card_width:
            x, y, down = x + across, y + down, down + gravity
            if spot.y + y > floor:
                y, down = floor - spot.y, -down * _BOUNCE
            path.append(f"translate({x:.0f}px,{y:.0f}px) rotate({40 * x / width:.0f}deg)")
        paths.append(path)

    ends = [300 + nth * _GAP_MS + len(path) * _STEP_MS for nth, path in enumerate(paths)]
    for leaper, path, end in zip(leaping, paths, ends, strict=True):
        body, flight = sprites[leaper.card].body, len(path) * _STEP_MS
        motion.show(body, {"transform": path}, to_js({"delay": end - flight, "duration": flight}))
        # Out of sight until the last card has gone, and then all are back where they belong.
        away = max(ends) - end + _RETURN_MS
        fade = {"opacity": [0, 0, 1], "offset": [0, 1 - _RETURN_MS / away, 1]}
        motion.show(body, fade, to_js({"delay": end, "duration": away}))
