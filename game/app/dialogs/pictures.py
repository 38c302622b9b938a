"""Small drawings for the list of games and the statistics. Their colours are in the styles."""

from game.app.markup import Html, tag
from game.engine.cards import COLUMNS, PILES, is_red
from game.storage import sketches

# A table is drawn in a box of 180 by 132.
_WIDE, _HIGH, _STEP, _MARGIN = 21, 28, 25, 5
_COLUMNS_TOP, _BOTTOM = 39, 128
_CLOSED_STRIP, _OPEN_STRIP = 4, 7
_ACROSS = dict(zip(PILES, (0, 1, 3, 4, 5, 6, *range(7)), strict=True))
_DUTCH_LETTERS = str.maketrans("JQK", "BVH")


def table(sketch: str, label: str, *, dutch_letters: bool) -> Html:
    """It is six elements whatever is on it, so that a list of two hundred is quick."""
    shapes = {"free": "", "closed": "", "open": ""}
    ranks: dict[str, list[tuple[int, int, str]]] = {"black": [], "red": []}
    for pile, (closed, cards) in sketches.piles(sketch).items():
        x, y = _MARGIN + _STEP * _ACROSS[pile], _COLUMNS_TOP if pile in COLUMNS else _MARGIN
        if not cards:
            shapes["closed" if closed else "free"] += _box(x, y, _HIGH)
            continue
        shapes["closed"] += _strips(x, y, closed, _CLOSED_STRIP)
        y += closed * _CLOSED_STRIP
        covered = len(cards) - 1
        strip = min(_OPEN_STRIP, (_BOTTOM - _HIGH - y) // max(covered, 1))
        shapes["open"] += _strips(x, y, covered, strip) + _box(x, y + covered * strip, _HIGH)
        top, middle, base = cards[-1], x + _WIDE // 2, y + covered * strip + 20
        ten = [(middle - 4, base, "1"), (middle + 4, base, "0")]
        ranks["red" if is_red(top) else "black"] += (
            ten if top[0] == "T" else [(middle, base, top[0])]
        )

    parts = [f'<path class="{kind}" d="{path}"/>' for kind, path in shapes.items()]
    for colour, placed in ranks.items():
        if placed:
            across, down, letters = (" ".join(map(str, each)) for each in zip(*placed, strict=True))
            letters = letters.replace(" ", "").translate(_DUTCH_LETTERS if dutch_letters else {})
            parts.append(f'<text class="{colour}" x="{across}" y="{down}">{letters}</text>')
    drawing = Html("".join(parts))
    return tag("svg", drawing, class_="sketch", viewBox="0 0 180 132", role="img", aria_label=label)


def plate(percent: int | None) -> Html:
    """A Delft plate with so much of its rim painted. The text beside it says the same."""
    rim = {"r": 41, "pathLength": 100}
    return tag(
        "svg",
        tag("circle", r=49, class_="glaze"),
        tag("circle", **rim, class_="rim"),
        tag("circle", **rim, class_="rim painted", stroke_dasharray=f"{percent or 0} 100"),
        tag("circle", **rim, class_="beading"),
        tag("circle", r=32, class_="well"),
        tag("use", href="#icon-crown-simple", x=-16, y=-16, width=32, height=32)
        if percent is None
        else tag("text", f"{percent}%"),
        class_="plate",
        viewBox="-50 -50 100 100",
        aria_hidden="true",
    )


def bar(part: int, whole: int) -> Html:
    """How much of the whole that is. The text beside it says the same."""
    share = 100 * part // whole if whole else 0
    return Html(
        f'<svg class="share" aria-hidden="true"><rect width="{share}%" height="100%"/></svg>'
    )


def column(won: int, played: int, most: int) -> Html:
    """A column of a chart: the games won, in front of those played."""
    heights = {"played": 100 * played / most, "won": 100 * won / most}
    shapes = "".join(
        f'<rect class="{kind}" y="{100 - height:.1f}%" width="100%" height="100%" rx="4"/>'
        for kind, height in heights.items()
    )
    return Html(f'<svg aria-hidden="true">{shapes}</svg>')


def _box(x: int, y: int, height: int) -> str:
    return f"M{x} {y}h{_WIDE}v{height}h-{_WIDE}z"


def _strips(x: int, y: int, count: int, height: int) -> str:
    return "".join([_box(x, y + at * height, height) for at in range(count)])
