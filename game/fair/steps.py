"""The steps of the search: one move that changes the game, with just the cards that it needs.

Those cards are its *supply*: they come down from a foundation or, in draw one, out of the stock.
Supply that a step does not need can as well come later, when more is known.
"""

from game.fair.bits import (
    ALL,
    COLUMN,
    KINGS,
    due,
    each,
    fitting,
    has_room,
    other_colour,
    own_place,
    pairs,
    parent_place,
    suit_of,
)
from game.fair.state import Row, State, covering, loose, put_down, send_up, within_reach


def steps(state: State, row: Row) -> list[State]:
    """Where each step leads, before settling."""
    up, heads, room = state.up, state.heads, state.room
    at_will = 0 if len(row) else state.stock
    drawn = within_reach(state, row) ^ at_will
    bare = pairs(room)

    # No more than these can be given a parent, whatever the supply.
    fits = more = fitting(room)
    while more:
        more = other_colour(pairs(more & (up | at_will))) >> 4 & ~fits
        fits |= more

    rising = due(up)
    while rising & at_will:
        rising = rising & ~at_will | (rising & at_will) << 4 & ALL

    found = []
    can_be_bare = bare | pairs(fits & (up | at_will))
    for card in each(rising & (heads | loose(state)) & can_be_bare):
        for supplied in _supply(state, own_place(card), at_will, row):
            after = supplied
            for lower in each(suit_of(card) & card - 1 & at_will):
                after = send_up(after, lower, row)
            found.append(send_up(after, card, row))
    for card in each(rising & drawn):
        found.append(send_up(state, card, row))  # noqa: PERF401  Numba has no generators here

    # A card that can go up is not also put on a parent: it can come down to there later.
    cards = fits & (heads & ~(due(up) & bare) | drawn & ~rising)
    # A bottom card is as useful where it is, until a king needs its column.
    if room // COLUMN >= (KINGS & ~loose(state)).bit_count():
        cards &= drawn | covering(state)
    for card in each(cards):
        for supplied in _supply(state, parent_place(card), at_will, row):
            found.append(put_down(supplied, card, row))  # noqa: PERF401
    return found


def _supply(state: State, goal: int, at_will: int, row: Row) -> list[State]:
    """Each way to get room at a place."""
    if has_room(state.room, goal):
        return [state]
    ways = []
    todo = [(state, 0)]  # with the cards that must still be put down, highest first
    while todo:
        state, cards = todo.pop()
        card = 1 << cards.bit_length() - 1 if cards else 0
        place = parent_place(card) if card else goal
        if not has_room(state.room, place):
            for parent in (place, place << 1):
                if parent & at_will & state.stock:
                    todo.append((state, cards | parent))
                elif parent & state.up:
                    todo.append((state, cards | state.up & suit_of(parent) & -parent))
        elif card:
            todo.append((put_down(state, card, row), cards ^ card))
        else:
            ways.append(state)
    return ways
