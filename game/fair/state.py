"""A position as the search sees it, and what moving one card does to it.

The lowest open card of a column is its *head*. Other open cards on the tableau are *loose*, and so
is a king at the bottom of a column. Which closed card lies where is not in a state.

The *row* is the waste and the stock of draw three, in the order of drawing. Cards that have left
may stay in it. It is empty in draw one, where any stock card can be had at any time.
"""

from typing import NamedTuple

from game.fair.bits import ALL, COLUMN, KINGS, due, own_place, pairs, parent_place, safe

Row = list[int]


class State(NamedTuple):
    """Each field is a set of cards, unless it says otherwise."""

    up: int
    stock: int  # with the waste
    heads: int
    closed: int
    room: int  # see `bits`
    cursor: int  # see `cursor_at`
    turning: int  # how many closed cards the column has whose card is about to turn up, or 0
    # The heads by the binary digits of how many closed cards they lie on.
    on_one: int
    on_two: int
    on_four: int


def loose(state: State) -> int:
    return ALL ^ (state.up | state.stock | state.heads | state.closed)


def covering(state: State) -> int:
    """The heads that lie on a closed card."""
    return state.heads & (state.on_one | state.on_two | state.on_four)


def depth(state: State, head: int) -> int:
    """How many closed cards a head lies on."""
    at = head.bit_length() - 1
    return (state.on_one >> at & 1) + 2 * (state.on_two >> at & 1) + 4 * (state.on_four >> at & 1)


def is_won(state: State, row: Row) -> bool:
    """Whether nothing is left but to send the cards up."""
    return not state.closed and not (len(row) and state.stock)


def cursor_at(waste: int, size: int) -> int:
    """The size of the waste, or 0 if drawing on shows nothing that a fresh pass does not."""
    return waste if waste % 3 and waste < size else 0


def within_reach(state: State, row: Row) -> int:
    """The stock cards that drawing can bring to the top of the waste."""
    if not len(row):
        return state.stock
    stock, cursor = state.stock, state.cursor
    found = last = place = 0
    for card in row:
        if card & stock:
            last = card
            place += 1
            if place % 3 == 0 or (place >= cursor and (place - cursor) % 3 == 0):
                found |= card
    return found | last


def send_up(state: State, card: int, row: Row) -> State:
    if card & state.stock:
        return _moved(state, card, state.up | card, state.room, row)
    room = state.room - own_place(card)
    if not card & state.heads:
        room += parent_place(card)
    return _moved(state, card, state.up | card, room, row)


def put_down(state: State, card: int, row: Row) -> State:
    """Lay a head, a stock card or the top of a foundation on a parent or in an empty column."""
    room = state.room - parent_place(card)
    if not card & state.heads:
        room += own_place(card)
    return _moved(state, card, state.up & ~card, room, row)


def _moved(state: State, card: int, up: int, room: int, row: Row) -> State:
    _, stock, heads, closed, _, cursor, turning, on_one, on_two, on_four = state
    if card & heads:
        heads ^= card
        if card & (on_one | on_two | on_four):
            turning = depth(state, card)
        else:
            room += COLUMN
    elif card & stock:
        stock ^= card
        waste = 0
        for other in row:
            if other == card:
                break
            if other & stock:
                waste += 1
        cursor = cursor_at(waste, stock.bit_count())
    return State(up, stock, heads, closed, room, cursor, turning, on_one, on_two, on_four)


def turn_up(state: State, card: int) -> State:
    """The card that was about to turn up proves to be this one."""
    up, stock, heads, closed, room, cursor, turning, on_one, on_two, on_four = state
    under = turning - 1
    if under or not card & KINGS:
        heads |= card
    on_one |= card * (under & 1)
    on_two |= card * (under >> 1 & 1)
    on_four |= card * (under >> 2)
    room += own_place(card)
    return State(up, stock, heads, closed ^ card, room, cursor, 0, on_one, on_two, on_four)


def free_card(state: State, row: Row) -> int:
    """A card that can go up at no cost, or 0. It never uncovers a second closed card."""
    ready = due(state.up) & (pairs(state.room) | state.stock) & ~state.closed
    if not ready:
        return 0
    cards = ready & ~(state.heads | state.stock)  # a loose card can come straight down again
    if not cards:
        ready &= safe(state.up)
        cards = ready & state.heads & ~(covering(state) if state.turning else 0)
    if not cards:
        cards = ready & state.stock
        if cards and len(row):
            # Only the last card, between passes, can be taken without putting others out of reach.
            last = len(row) - 1
            while not row[last] & state.stock:
                last -= 1
            cards &= 0 if state.cursor else row[last]
    return cards & -cards


def settle(state: State, row: Row) -> State:
    while True:
        card = free_card(state, row)
        if not card:
            return state
        state = send_up(state, card, row)
