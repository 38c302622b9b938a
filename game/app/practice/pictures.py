"""Each lesson's idea as a Delft tile, with a bead on its ring for each of the lesson's puzzles."""

from math import atan2, cos, sin, tau

from game.app.context import Context
from game.app.markup import Html, join, tag
from game.app.practice.progress import Progress

_RING = 86  # its radius, in a drawing of 200 by 200 around the origin
_CLOSED, _PLACE = "closed", "place"
_CLOSED_STRIP, _OPEN_STRIP = 8, 22


def tile(context: Context, lesson: str, progress: Progress) -> Html:
    """The corners are painted once the lesson has been through."""
    frame = f"{context.device.assets}art/tile-1.svg"
    return tag(
        "svg",
        tag("use", href=f"{frame}#ornaments", class_=None if progress.is_through else "pale"),
        tag("circle", r=_RING),
        *_beads(progress),
        *_PICTURES[lesson],
        class_="idea",
        viewBox="-100 -100 200 200",
        aria_hidden="true",
    )


def _beads(progress: Progress) -> list[Html]:
    """Clockwise from the top: the solved puzzles, and then the failed ones."""
    solved, failed, total = progress.solved, len(progress.failed), progress.total
    angles = [tau * nth / total for nth in range(solved + failed)]
    beads = [f"M{_RING * sin(it):.1f} {-_RING * cos(it) - 5:.1f}a5 5 0 1 0 .1 0z" for it in angles]
    kinds = {"solved": beads[:solved], "failed": beads[solved:]}
    return [tag("path", d="".join(paths), class_=kind) for kind, paths in kinds.items() if paths]


def _pile(x: int, y: int, *cards: str, kind: str | None = None) -> Html:
    """From the top left corner of its lowest card."""
    drawn = []
    for card in cards:
        drawn.append(tag("g", *_card(card), transform=f"translate({x} {y})"))
        y += _CLOSED_STRIP if card == _CLOSED else _OPEN_STRIP
    return tag("g", *drawn, class_=kind)


def _card(card: str) -> list[Html]:
    if card in (_CLOSED, _PLACE):
        return [tag("rect", width=40, height=52, rx=4, class_=card)]
    rank, suit = card[0], card[1]
    colour = "red" if suit in "DH" else "blue"
    # A king has a crown, as its letter differs between players.
    sign = (
        tag("use", href="#icon-crown-simple", x=6, y=21, width=28, height=28, class_=colour)
        if rank == "K"
        else tag("text", rank, x=5, y=19, class_=colour)
    )
    pip = tag("use", href=f"#suit-{suit}", x=20, y=4, width=16, height=16, class_=colour)
    return [tag("rect", width=40, height=52, rx=4), sign, pip]


def _arrow(*points: int, is_wrong: bool = False) -> Html:
    """A curve from the first point, towards the second, to the third. A wrong one is crossed."""
    x0, y0, x1, y1, x, y = points
    angle = atan2(y - y1, x - x1)
    barbs = (
        f"M{x} {y}l{-11 * cos(angle + it):.0f} {-11 * sin(angle + it):.0f}" for it in (-0.5, 0.5)
    )
    cross = f"M{x - 7} {y - 7}l14 14m0-14l-14 14"
    curve = f"M{x0} {y0}Q{x1} {y1} {x} {y}"
    if is_wrong:
        return join(
            [tag("path", d=curve, class_="way wrong"), tag("path", d=cross, class_="cross")]
        )
    return tag("path", d=curve + "".join(barbs), class_="way")


def _fan(x: int, y: int, step: int, *cards: str) -> Html:
    return join(_pile(x + nth * step, y, card) for nth, card in enumerate(cards))


_C = _CLOSED
_PICTURES = {
    "biggest_pile": (
        _pile(-58, -44, _C, "7D", kind="pale"),
        _pile(-8, -58, _C, _C, _C, _C, _C, _C, _C, "7H"),
        _arrow(38, 26, 62, 18, 58, -16),
    ),
    "table_first": (
        _pile(-20, -72, "8S"),
        _pile(-56, -12, _C, _C, "7H"),
        _pile(16, 4, "7D", kind="pale"),
        _arrow(-48, -18, -50, -44, -26, -46),
        _arrow(44, -2, 48, -24, 38, -40, is_wrong=True),
    ),
    "right_card": (
        _pile(-20, -72, _PLACE),
        _pile(-50, 2, "KS"),
        _pile(10, 2, "KH", kind="pale"),
        _arrow(-42, -4, -50, -42, -26, -46),
        _arrow(40, -4, 46, -24, 38, -40, is_wrong=True),
    ),
    "not_up_early": (
        _pile(-44, -62, "4H", kind="pale"),
        _pile(-44, 10, "5H"),
        _pile(14, -40, _C, _C, "4S"),
        _arrow(36, 34, 32, 50, 2, 46),
        _arrow(-50, 24, -66, 8, -58, -16, is_wrong=True),
    ),
    "leave_in_stock": (
        _fan(-66, -36, 5, _C, _C, _C),
        _pile(-38, -36, "8C"),
        _pile(16, 2, "9D", kind="pale"),
        _arrow(8, -28, 30, -36, 38, -16, is_wrong=True),
    ),
    "empty_column": (
        _pile(-52, -48, _PLACE),
        _pile(10, -48, _C, _C, _C, _C, "KH"),
        _arrow(4, 28, -30, 42, -32, 10),
    ),
    "take_down": (
        _fan(-24, -72, 4, "4D", "5D", "6D"),
        _pile(-50, 6, "7C"),
        _pile(14, -10, _C, _C, "5S", kind="pale"),
        _arrow(-30, -48, -54, -40, -42, 0),
    ),
    "split_run": (
        _pile(-52, -52, "9S", "8H"),
        _pile(8, -18, "7C", "6D"),
        _arrow(-34, 28, -30, 48, 2, 44),
        _arrow(-6, -32, 22, -30, 24, -62),
    ),
    "count_threes": (
        _fan(-54, -56, 11, _C, _C, "9C"),
        _fan(-8, 4, 11, _C, _C, "5H"),
        _arrow(14, -36, 40, -34, 40, -2),
    ),
    "look_first": (
        _fan(-72, -18, 35, "3S", "9H", "6C", "2D"),
        tag("path", d="M-28-46q28-30 56 0q-28 30-56 0zm28-5a5 5 0 1 0 .1 0", class_="way"),
        _arrow(-40, 44, 0, 68, 40, 44),
    ),
}
