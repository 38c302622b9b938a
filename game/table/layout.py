"""Where piles and cards lie on a table of a given size. Lengths are CSS pixels."""

from typing import NamedTuple

from game.engine.cards import COLUMNS, FOUNDATIONS, STOCK, WASTE, Pile
from game.engine.position import Position

# Shares of a card's width.
_HEIGHT = 1.4
_EDGE = 0.16
_PADDING = 0.12
_ROW_GAP = 0.14
_GAP_LEAST, _GAP_MOST = 0.07, 0.24
_APART = 0.22  # between the columns and the piles beside them
_CLOSED_STEP = 0.115
_STRIP = 0.94  # of the index's font size: the part of a covered card that shows its rank

# The least that a covered card may show, as a share of its width and in pixels.
_OPEN_LEAST = (0.17, 15)
_CLOSED_LEAST = (0.035, 3)

_FINGER = 30  # what an open card shows when there is room, however small the cards
_SMALL_CARD = 76  # narrower cards trade their pips for a larger index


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
    bottom: int  # where the longest column ends

    def spots(self, position: Position, pile: Pile) -> list[Spot]:
        """A spot for each card of a pile, bottom card first."""
        x, y = self.slots[pile]
        count = len(position.cards(pile))
        if pile in COLUMNS:
            closed = position.closed_in(pile)
            return self._column(x, y, closed, count - closed)
        shown = min(count, position.rules.draw) if pile == WASTE else 1
        if shown < 2:
            return [Spot(x, y)] * count
        across, down = self.fan
        if self.mirrored:
            x -= across * (shown - 1)
        fan = [
            Spot(x + across * nth, y + down * nth, fanned=across > 0 and nth < shown - 1)
            for nth in range(shown)
        ]
        return fan[:1] * (count - shown) + fan

    def _column(self, x: int, y: int, closed: int, opened: int) -> list[Spot]:
        width, strip = self.card_width, self.index_size * _STRIP
        room = self.bottom - y - self.card_height
        covered = max(0, opened - 1)
        closed_step, open_step = width * _CLOSED_STEP, max(strip, min(_FINGER, width * 0.62))
        if closed:  # closed cards give way first: they have nothing to show
            least = max(width * _CLOSED_LEAST[0], _CLOSED_LEAST[1])
            closed_step = min(closed_step, max(least, (room - covered * strip) / closed))
        if covered:
            open_step = max(1, min(open_step, (room - closed * closed_step) / covered))
        scale = min(1, round(open_step / strip, 2))
        first = y + closed * closed_step
        return [Spot(x, round(y + nth * closed_step)) for nth in range(closed)] + [
            Spot(x, round(first + nth * open_step), scale if nth < covered else 1)
            for nth in range(opened)
        ]


def lay_out(width: float, height: float, *, mirrored: bool = False, large: bool = False) -> Layout:
    """Stock and foundations go above the columns, or beside them where that gives larger cards."""
    above = min(_widest(width, 7), _tallest(height, rows=2))
    beside = min(_widest(width, 10, 2 * _APART), _tallest(height, rows=1), height / 4.2)
    places = 7 if above >= beside else 10
    card = max(16, int(max(above, beside)))
    card_height = round(card * _HEIGHT)
    index_size = round(card * (0.54 if large else 0.46 if card < _SMALL_CARD else 0.36))

    across = _across(width, card, places, () if places == 7 else (2, 9) if mirrored else (1, 8))
    upper = round(card * _PADDING)
    lower = upper + card_height + round(card * _ROW_GAP)

    # Mirroring swaps stock and foundations. Columns keep their order, as they are named by it.
    if places == 7:
        stock, waste, first_up, first_column = (6, 5, 0, 0) if mirrored else (0, 1, 3, 0)
        slots = {STOCK: (across[stock], upper), WASTE: (across[waste], upper)}
        slots |= {pile: (across[first_up + n], upper) for n, pile in enumerate(FOUNDATIONS)}
        fan = (round(min(index_size * 1.1, card * 0.52)), 0)
    else:
        stock, first_up, first_column = (9, 0, 2) if mirrored else (0, 8, 1)
        slots = {STOCK: (across[stock], upper), WASTE: (across[stock], lower)}
        for n, pile in enumerate(FOUNDATIONS):
            slots[pile] = (across[first_up + n % 2], lower if n > 1 else upper)
        fan = (0, round(index_size * _STRIP))
    for n, pile in enumerate(COLUMNS):
        slots[pile] = (across[first_column + n], lower if places == 7 else upper)

    plain_faces = large or card < _SMALL_CARD
    bottom = int(height) - upper
    return Layout(card, card_height, index_size, plain_faces, slots, fan, mirrored, bottom)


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


def _tallest(height: float, rows: int) -> float:
    """The card width at which six closed cards under king-to-ace just fit."""
    whole_cards = rows * _HEIGHT + (rows - 1) * _ROW_GAP + 2 * _PADDING
    share, pixels = (12 * o + 6 * c for o, c in zip(_OPEN_LEAST, _CLOSED_LEAST, strict=True))
    return min(height / (whole_cards + share), (height - pixels) / whole_cards)
