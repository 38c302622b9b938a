"""The four suits, and the pips on the face of each card."""

# Each outline is some 100 units high around (0, 0). After its starting point it is relative,
# so that a pip is placed by moving that point alone.
_OUTLINES = {
    "C": (
        (-14, -10),
        (
            "a22 22 0 1 1 28 0a22 22 0 1 1-10 26c1 15 4 25 12 32h-32c8-7 11-17 12-32"
            "a22 22 0 1 1-10-26z"
        ),
    ),
    "D": ((0, -50), "q17 28 40 50q-23 22-40 50q-17-28-40-50q23-22 40-50z"),
    "H": (
        (0, 49),
        (
            "c-8-17-46-40-46-69c0-17 11-27 24-27c11 0 19 7 22 19c3-12 11-19 22-19"
            "c13 0 24 10 24 27c0 29-38 52-46 69z"
        ),
    ),
    "S": (
        (0, -50),
        (
            "c8 16 44 36 44 61c0 13-9 21-20 21c-9 0-17-5-21-13c1 14 5 23 13 29h-32"
            "c8-6 12-15 13-29c-4 8-12 13-21 13c-11 0-20-8-20-21c0-25 36-45 44-61z"
        ),
    ),
}

# Per rank, the heights of the pips in both outer columns and in the middle one, from -6 to 6.
_PIPS = {
    "2": ((), (-5, 5)),
    "3": ((), (-6, 0, 6)),
    "4": ((-5, 5), ()),
    "5": ((-6, 6), (0,)),
    "6": ((-6, 0, 6), ()),
    "7": ((-6, 0, 6), (-3,)),
    "8": ((-6, 0, 6), (-3, 3)),
    "9": ((-6, -2, 2, 6), (0,)),
    "T": ((-6, -2, 2, 6), (-4, 4)),
}
_ACROSS, _DOWN = 128, 30  # between columns, and from one height to the next
_FIELD = (480, 480)
_FEW = {"2": (400, 410), "3": (400, 470), "4": (420, 420)}  # a smaller field shows larger pips
_FRAME, _CORNER = (450, 600), (-158, -232)  # of a court card, and where its figure leaves room

# Around an ace: a thin ring and a string of beads, as on the back of the cards.
_WREATH = (
    '<g fill="none" stroke="currentColor"><circle r="66" stroke-width="1"/>'
    '<circle r="72" stroke-width="3" stroke-linecap="round" stroke-dasharray="0 9.425"/></g>'
)

Spots = list[tuple[int, int]]


def symbols() -> list[str]:
    drawn = []
    for suit in _OUTLINES:
        single = _pips(suit, [(0, 0)])
        drawn.append(_symbol(f"suit-{suit}", (100, 100), single))
        drawn.append(_symbol(f"pips-A{suit}", (168, 168), single + _WREATH))
        drawn.append(_symbol(f"court-{suit}", _FRAME, _pips(suit, [_CORNER], [_CORNER])))
        for rank, (outer, middle) in _PIPS.items():
            columns = ((-_ACROSS, outer), (0, middle), (_ACROSS, outer))
            spots = [(x, _DOWN * height) for x, heights in columns for height in heights]
            upright = [(x, y) for x, y in spots if y <= 0]
            turned = [(-x, -y) for x, y in spots if y > 0]
            field = _FEW.get(rank, _FIELD)
            drawn.append(_symbol(f"pips-{rank}{suit}", field, _pips(suit, upright, turned)))
    return drawn


def _pips(suit: str, upright: Spots, turned: Spots | None = None) -> str:
    """As in a printed deck, the lower half of a card is an upper half turned round."""
    (start_x, start_y), outline = _OUTLINES[suit]

    def path(spots: Spots) -> str:
        return "".join(f"M{x + start_x} {y + start_y}{outline}" for x, y in spots)

    lower = f'<path transform="scale(-1)" d="{path(turned)}"/>' if turned else ""
    return f'<path d="{path(upright)}"/>{lower}'


def _symbol(name: str, size: tuple[int, int], shapes: str) -> str:
    width, height = size
    box = f"{-width // 2} {-height // 2} {width} {height}"
    return f'<symbol id="{name}" viewBox="{box}">{shapes}</symbol>'
