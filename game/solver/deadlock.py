"""Losses that need no search."""

from game.solver.bits import ALL, COLUMN, EVEN, KINGS, NEXT_UP
from game.solver.board import CURSOR, HOME, ROOM, TALLY, Board, State
from game.solver.drawing import Drawing


def is_deadlocked(board: Board, state: State) -> bool:
    """Whether some card can never leave home, even in a far easier game.

    In that game every stock and foundation card is at hand, a card that goes up also stays
    behind as a parent, and only the cards that are loose now take up room. No move costs anything,
    so all are made at once. Each real move is among them, so what stays stuck here is stuck.
    In the last two passes a stock card is at hand only once a `Drawing` has given it.
    """
    up, home, room = state & ALL, state >> HOME & ALL, state >> ROOM & TALLY
    heads = board.heads[home & board.tableau]
    stock, drawing, waiting = home & board.stock.cards, None, 0
    if board.stock.is_ending(state >> CURSOR):
        stock, drawing, waiting = 0, Drawing(board.stock, stock, state >> CURSOR, {}), stock
    loose = ALL ^ up ^ home
    spare = stock | up
    ghosts = loose & board.ghosts
    seen = loose | heads
    under, gain = board.under, board.gain
    unseated = ~board.seated
    while heads & unseated or waiting:
        bare = ((room | room >> 1) & EVEN) * 3
        fits = bare >> 4 | (KINGS if room >= COLUMN else 0)
        due = NEXT_UP[up][0]
        while drawing and (card := drawing.top & (due | fits)):
            drawing.take()
            waiting, stock, spare = waiting ^ card, stock | card, spare | card
        rising = due & (stock | ghosts | seen & bare)
        up |= rising
        added = fits & spare
        leaving = heads & (fits & unseated | rising)
        freed = loose & (rising | ghosts & bare)
        if not (rising or added or leaving or freed):
            if drawing and drawing.draw_until(due | fits):
                continue
            return True
        spare ^= added
        loose ^= freed
        room |= added | (freed & ~KINGS) << 4 | (COLUMN if freed & KINGS else 0)
        while leaving:
            card = leaving & -leaving
            leaving ^= card
            heads ^= card | under[card]
            seen |= under[card]
            room |= gain[card]
    return False
