"""The four suits, and the pips of each number card as a single path."""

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

# Per rank, the heights of the pips in both outer columns and in the middle one, from 0 to 12.
_PIPS = {
    "2": ((), (1, 11)),
    "3": ((), (0, 6, 12)),
    "4": ((1, 11), ()),
    "5": ((0, 12), (6,)),
    "6": ((0, 6, 12), ()),
    "7": ((0, 6, 12), (3,)),
    "8": ((0, 6, 12), (3, 9)),
    "9": ((0, 4, 8, 12), (6,)),
    "T": ((0, 4, 8, 12), (2, 10)),
}
_CARD = "0 0 500 700"
_LEFT, _MIDDLE, _RIGHT = 120, 250, 380
_TOP, _STEP = 262, 29


def symbols() -> list[str]:
    drawn = []
    for suit in _OUTLINES:
        drawn.append(_symbol(f"suit-{suit}", "-50 -50 100 100", suit, [(0, 0)]))
        drawn.append(_symbol(f"pips-A{suit}", "-95 -156 190 266", suit, [(0, 0)]))
        for rank, (outer, middle) in _PIPS.items():
            columns = ((_LEFT, outer), (_MIDDLE, middle), (_RIGHT, outer))
            spots = [(x, _TOP + _STEP * height) for x, heights in columns for height in heights]
            drawn.append(_symbol(f"pips-{rank}{suit}", _CARD, suit, spots))
    return drawn


def _symbol(name: str, box: str, suit: str, spots: list[tuple[int, int]]) -> str:
    (start_x, start_y), outline = _OUTLINES[suit]
    path = "".join(f"M{x + start_x} {y + start_y}{outline}" for x, y in spots)
    return f'<symbol id="{name}" viewBox="{box}"><path d="{path}"/></symbol>'
