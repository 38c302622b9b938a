"""What the network is told about a state: a list of the facts that hold, each a number.

A fact about one card is `52 * kind + card`, so that swapping suits changes only its lowest two
bits. The facts from `ABOUT_CARDS` on are about the whole table. Changing any needs new weights.
"""

from game.fair.bits import ALL, COLUMN, KINGS, due, each, fitting, other_colour, pairs, twins
from game.fair.state import Row, State, covering, depth, loose, within_reach

# About a card. Each name is the first of its kinds, and the next name says how many there are.
_CLOSED = 0  # these three by their prospects: see `_add_prospects`
_COVERING = _CLOSED + 52 * 20
_STOCK = _COVERING + 52 * 20
_HEAD = _STOCK + 52 * 20  # by depth, and then a bottom card that can move
_DUE = _HEAD + 52 * 8  # by where it is
_BARE = _DUE + 52 * 4  # loose or a head, and with or without its twin
_REACH = _BARE + 52 * 4  # by its place in its three, how soon it can be had, and if it can move
_THREE = _REACH + 52 * 27  # by which three of the stock it is in
ABOUT_CARDS = _THREE + 52 * 8

# About the table
_TURNING = ABOUT_CARDS  # by the depth of that column; one of these always holds
_CLOSED_COUNT = _TURNING + 7  # and how many heads can soon uncover one
_STOCK_COUNT = _CLOSED_COUNT + 22 * 4
_COLUMNS = _STOCK_COUNT + 25  # empty ones, by the kings in sight that wait for one
_DEPTH = _COLUMNS + 4 * 5  # of each head, by how soon it can move
_LUCKY = _DEPTH + 7 * 4  # the share of closed cards that could move on, by the depth of the turn
_DEAD_END = _LUCKY + 9 * 7  # the share that could with the stock as it lies, by the other heads
_PLACE = (
    _DEAD_END + 9 * 9 * 2
)  # of each stock card that can move, by how soon, and if it can be had now
_STUCK = _PLACE + 24 * 6  # how many stock cards cannot be played with what is in sight
_CHOICES = _STUCK + 25  # how many can be played now
FEATURES = _CHOICES + 8

_SWEEPS = 3


def features(state: State, row: Row) -> list[int]:
    up, stock, heads, closed, room, _, turning, _, _, _ = state
    reach = at_hand = within_reach(state, row)
    fits, rises = _soon(state, at_hand)
    near = fits | rises
    for _ in range(_SWEEPS if len(row) else 0):
        more = _shifted_into_reach(stock, row, at_hand & (fits | rises)) & ~at_hand
        at_hand |= more
        if not more & (fits | rises):
            break
        fits, rises = _soon(state, at_hand)
    now, soon = fitting(room) | due(up), fits | rises
    on_closed, on_table = covering(state), heads | loose(state)
    others = 3 * min(2, (on_closed & near).bit_count()) + min(
        2, (on_closed & soon & ~near).bit_count()
    )

    found = [
        _TURNING + turning,
        _CLOSED_COUNT + 4 * closed.bit_count() + min(3, (on_closed & soon).bit_count()),
        _STOCK_COUNT + min(24, stock.bit_count()),
        _COLUMNS + 5 * min(3, room // COLUMN) + (KINGS & (stock | heads)).bit_count(),
        _LUCKY + 9 * turning + _eighths(soon, closed),
        _DEAD_END + 18 * others + (9 if turning else 0) + _eighths(near, closed),
        _STUCK + min(24, (stock & ~(at_hand & soon)).bit_count()),
        _CHOICES + min(7, (reach & now).bit_count()),
    ]
    _add_prospects(found, state, fits, rises)
    for card in each(heads):
        under = depth(state, card)
        ease = 3 if card & now else 2 if card & near else 1 if card & soon else 0
        found.append(_HEAD + 52 * (7 if ease and not under else under) + card.bit_length() - 1)
        found.append(_DEPTH + 4 * under + ease)
    for card in each(due(up)):
        kind = 0 if card & closed else 1 if card & stock else 2 if card & heads else 3
        found.append(_DUE + 52 * kind + card.bit_length() - 1)
    both = pairs(room & ALL // 3 * 2)
    for card in each(on_table & pairs(room)):
        kind = (2 if card & both else 0) + (1 if card & heads else 0)
        found.append(_BARE + 52 * kind + card.bit_length() - 1)
    _add_row(found, stock, row, (reach, at_hand), (now, near, soon))
    return found


def _eighths(some: int, cards: int) -> int:
    return 8 * (some & cards).bit_count() // max(1, cards.bit_count())


def _soon(state: State, at_hand: int) -> tuple[int, int]:
    """What could get a parent and what could go up, if no move ever stood in another's way."""
    lying, bottoms = loose(state), state.heads ^ covering(state)
    bare, fits, rises = pairs(state.room), fitting(state.room), due(state.up)
    spare = at_hand | state.up & (rises >> 4 | KINGS)
    while True:
        gone = rises & (at_hand | (state.heads | lying) & bare)
        bare |= pairs(fits & spare | other_colour(gone & lying) << 4)
        new_fits = fits | other_colour(bare) >> 4 | (KINGS if bottoms & (fits | gone) else 0)
        new_rises = rises | gone << 4 & ALL
        if new_fits == fits and new_rises == rises:
            return fits, rises
        fits, rises = new_fits, new_rises


def _shifted_into_reach(stock: int, row: Row, movable: int) -> int:
    """The stock cards that taking some of `movable` would bring to the top."""
    found = taken = place = before = 0
    for card in row:
        if card & stock:
            place += 1
            if place % 3 <= taken:
                found |= card
            if card & movable:
                found |= before
                taken += 1
            before = card
    return found


def _add_prospects(found: list[int], state: State, fits: int, rises: int) -> None:
    """Each card in the way, by its chances of a parent, of going up, and of a rival twin."""
    closed, stock = state.closed, state.stock
    cards = closed | stock | covering(state)
    rivalled = twins(closed | stock | state.heads)
    fits_now = fitting(state.room)
    one_closed = other_colour(pairs(closed)) >> 4
    both_closed = other_colour(closed & twins(closed)) >> 4
    kind = -1  # a card's number is its bit length less one
    for by_parent in (
        cards & fits_now,
        cards & fits & ~fits_now,
        cards & ~fits & ~one_closed,
        cards & ~fits & one_closed & ~both_closed,
        cards & ~fits & both_closed,
    ):
        for by_rising in (by_parent & rises, by_parent & ~rises):
            rest = by_rising
            while rest:
                card = rest & -rest
                rest ^= card
                where = _CLOSED if card & closed else _STOCK if card & stock else _COVERING
                found.append(where + kind + (52 if card & rivalled else 0) + card.bit_length())
            kind += 2 * 52


def _add_row(
    found: list[int], stock: int, row: Row, had: tuple[int, int], moves: tuple[int, int, int]
) -> None:
    """The order of the stock, given the cards that can be had and can move, now and soon."""
    (had_now, had_soon), (moves_now, moves_near, moves_soon) = had, moves
    place = 0
    for card in row:
        if card & stock and place < 24:  # only a made-up position has more
            at = card.bit_length() - 1
            kind = place % 3 + (6 if card & had_now else 3 if card & had_soon else 0)
            if card & moves_soon:
                kind += 18 if card & moves_near else 9
                ease = (4 if card & moves_now else 2 if card & moves_near else 0) + (
                    1 if card & had_now else 0
                )
                found.append(_PLACE + 6 * place + ease)
            found.append(_REACH + 52 * kind + at)
            found.append(_THREE + 52 * (place // 3) + at)
            place += 1
