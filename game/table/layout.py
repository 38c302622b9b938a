"""Where piles and cards lie on a table of a given size. Lengths are CSS pixels."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.engine.cards import COLUMNS, FOUNDATIONS, STOCK, WASTE, Pile
from game.engine.position import Position

# Shares of a card's width.
_EDGE = 0.16
_PADDING = 0.12
_ROW_GAP = 0.14
_GAP_LEAST, _GAP_MOST = 0.07, 0.24
_APART = 0.22  # between the columns and the piles beside them
_FAN, _FAN_INDEX = 0.52, 0.42  # the most that a fanned card shows, and the largest 10 that fits
_HALF = 0.5  # what a covered card keeps of its spread until the closed cards have given way
_STRIP = 0.94  # of the index's font size: the part of a covered card that shows its rank

# The least that a covered card may show, as a share of its width and in pixels.
_OPEN_LEAST = (0.155, 15)
_OPEN_LARGE = (0.4, 15)  # what large print would like
_CLOSED_LEAST = (0.065, 4)
_COUNTABLE = (0.07, 6)  # what a closed card keeps until the open ones are at their least

_FINGER = 30  # what an open card shows when there is room, however small the cards
_SMALL_CARD, _SMALL_CARD_INDEX = 76, 0.46  # narrower cards trade their pips for a larger index


class _Shape(NamedTuple):
    """A card's proportions, and how much of it shows in a short column, in shares of its width."""

    height: float
    index_size: float
    large_index_size: float
    closed_step: float
    open_step: float


_WIDE = _Shape(height=1.4, index_size=0.36, large_index_size=0.58, closed_step=0.115, open_step=0)
_UPRIGHT = _Shape(
    height=1.55, index_size=0.48, large_index_size=0.58, closed_step=0.24, open_step=0.8
)
_UPRIGHT_FROM = 7.5  # card widths of height: room for eight open cards that show half a width each
# A taller table spreads out. At its roomiest, this is added to the margin, the row gap and the
# strip of a closed card.
_ROOMIEST_FROM = 10
_MORE_MARGIN, _MORE_ROW_GAP, _MORE_CLOSED = 0.28, 0.3, 0.26
# A phone is taller still. At its tallest, this is added to a card's height and to each strip.
_TALLEST_FROM = 13
_MORE_HEIGHT, _MORE_STRIP = 0.15, 0.3


class Spot(NamedTuple):
    x: int
    y: int
    index_scale: float = 1  # under 1 in a squeezed column, so that the whole rank still shows
    fanned: bool = False  # only the card's left edge shows


class Layout(NamedTuple):
    card_width: int
    card_height: int
    index_size: int  # the font size of a card's rank
    plain_faces: bool  # one large suit instead of pips
    slots: dict[Pile, tuple[int, int]]
    fan: tuple[int, int]  # from one card of the draw-three fan to the next
    mirrored: bool
    low: bool  # stock, waste and foundations lie at the bottom
    bottom: int  # where the longest column ends
    closed_step: float  # how much of a covered card shows, while its column has room
    open_step: float

    def spots(self, position: Position, pile: Pile) -> Sequence[Spot]:
        """A spot for each card of a pile, bottom card first."""
        x, y = self.slots[pile]
        count = len(position.cards(pile))
        if pile in COLUMNS:
            closed = position.closed_in(pile)
            sizes = self.card_width, self.index_size, self.closed_step, self.open_step
            return _column(x, y, closed, count - closed, self.bottom - y - self.card_height, sizes)
        shown = min(count, position.rules.draw) if pile == WASTE else 1
        if shown < 2:
            return [Spot(x, y)] * count
        across, down = self.fan
        # The fan spreads away from the stock.
        if self.mirrored:
            x -= across * (shown - 1)
        if self.low:
            y -= down * (shown - 1)
        scale = min(1, round(self.card_width * _FAN_INDEX / self.index_size, 2)) if across else 1
        fan = [Spot(x + across * nth, y + down * nth) for nth in range(shown)]
        fan[:-1] = [spot._replace(index_scale=scale, fanned=across > 0) for spot in fan[:-1]]
        return fan[:1] * (count - shown) + fan


@lru_cache(64)  # a tap asks for the same column three times
def _column(
    x: int, y: int, closed: int, opened: int, room: int, sizes: tuple[int, int, float, float]
) -> list[Spot]:
    width, index_size, closed_step, open_step = sizes
    strip, covered = index_size * _STRIP, max(0, opened - 1)
    if closed:  # closed cards give way first: they have nothing to show
        left_over = (room - covered * _pixels(_OPEN_LEAST, width)) / closed
        least = max(_pixels(_CLOSED_LEAST, width), min(_pixels(_COUNTABLE, width), left_over))
        kept = min(open_step, max(strip, width * _HALF + 1))
        closed_step = min(closed_step, max(least, (room - covered * kept) / closed))
    if covered:
        open_step = max(1, min(open_step, (room - closed * closed_step) / covered))
    scale = min(1, round(open_step / strip, 2))
    first = y + closed * closed_step
    return [Spot(x, round(y + nth * closed_step)) for nth in range(closed)] + [
        Spot(x, round(first + nth * open_step), scale if nth < covered else 1)
        for nth in range(opened)
    ]


def _pixels(least: tuple[float, int], card_width: int) -> float:
    return max(least[0] * card_width, least[1])


def lay_out(
    width: float, height: float, *, mirrored: bool = False, large: bool = False, low: bool = False
) -> Layout:
    """Stock and foundations get a row, or go beside the columns where that gives larger cards."""
    in_row = min(_widest(width, 7), _tallest(height, rows=2))
    beside = min(_widest(width, 10, 2 * _APART), _tallest(height, rows=1), height / 4.2)
    is_in_row = in_row >= beside
    if large and is_in_row:  # letters count for more than cards, also in the longest column
        is_in_row = min(in_row, _tallest(height, rows=2, open_least=_OPEN_LARGE)) >= beside
    card = max(16, int(in_row if is_in_row else beside))
    shape = _UPRIGHT if is_in_row and height >= card * _UPRIGHT_FROM else _WIDE
    widths = height / card if shape is _UPRIGHT else 0
    roomy = _share(widths, _UPRIGHT_FROM, _ROOMIEST_FROM)
    tall = _share(widths, _ROOMIEST_FROM, _TALLEST_FROM)
    card_height, is_small = round(card * (shape.height + tall * _MORE_HEIGHT)), card < _SMALL_CARD
    usual_index = max(shape.index_size, _SMALL_CARD_INDEX) if is_small else shape.index_size
    index = round(card * (shape.large_index_size if large else usual_index))

    top = round(card * (_PADDING + roomy * _MORE_MARGIN))
    bottom = int(height) - (top if low else round(card * _PADDING))
    row = card_height + round(card * (_ROW_GAP + roomy * _MORE_ROW_GAP))
    # The stock's row lies along the edge, and the next one a row further in.
    edge, inner = (bottom - card_height, bottom - card_height - row) if low else (top, top + row)

    # Mirroring swaps stock and foundations. Columns keep their order, as they are named by it.
    if is_in_row:
        across = _across(width, card, 7, ())
        stock, waste, first_up, first_column = (6, 5, 0, 0) if mirrored else (0, 1, 3, 0)
        slots = {STOCK: (across[stock], edge), WASTE: (across[waste], edge)}
        slots |= {pile: (across[first_up + n], edge) for n, pile in enumerate(FOUNDATIONS)}
        fan = (round(min(index * 1.25, card * _FAN)), 0)
        top, bottom = (top, bottom - row) if low else (inner, bottom)
    else:
        across = _across(width, card, 10, (2, 9) if mirrored else (1, 8))
        stock, first_up, first_column = (9, 0, 2) if mirrored else (0, 8, 1)
        slots = {STOCK: (across[stock], edge), WASTE: (across[stock], inner)}
        for n, pile in enumerate(FOUNDATIONS):
            slots[pile] = (across[first_up + n % 2], sorted((edge, inner))[n // 2])
        fan = (0, round(index * _STRIP))
    slots |= {pile: (across[first_column + n], top) for n, pile in enumerate(COLUMNS)}

    return Layout(
        card_width=card,
        card_height=card_height,
        index_size=index,
        plain_faces=large or is_small,
        slots=slots,
        fan=fan,
        mirrored=mirrored,
        low=low,
        bottom=bottom,
        closed_step=card * (shape.closed_step + roomy * _MORE_CLOSED + tall * _MORE_STRIP),
        open_step=max(
            index * _STRIP, card * (shape.open_step + tall * _MORE_STRIP), min(_FINGER, card * 0.62)
        ),
    )


def _share(value: float, least: float, most: float) -> float:
    return min(1, max(0, (value - least) / (most - least)))


def _across(width: float, card: int, places: int, set_apart: tuple[int, ...]) -> list[int]:
    """The left edge of each place in a centred row, with more room before those set apart."""
    free = width - card * (places + _APART * len(set_apart))
    gap = min(card * _GAP_MOST, (free - 2 * _EDGE * card) / (places - 1))
    left = (free - (places - 1) * gap) / 2
    return [
        round(left + place * (card + gap) + card * _APART * sum(place >= p for p in set_apart))
        for place in range(places)
    ]


def _widest(width: float, places: int, extra: float = 0) -> float:
    return width / (places + (places - 1) * _GAP_LEAST + 2 * _EDGE + extra)


def _tallest(height: float, rows: int, open_least: tuple[float, int] = _OPEN_LEAST) -> float:
    """The card width at which six closed cards under king-to-ace just fit."""
    whole_cards = rows * _WIDE.height + (rows - 1) * _ROW_GAP + 2 * _PADDING
    share, pixels = (12 * o + 6 * c for o, c in zip(open_least, _CLOSED_LEAST, strict=True))
    return min(height / (whole_cards + share), (height - pixels) / whole_cards)
