"""Losses that need no search."""

from game.solver.bits import ALL, COLUMN, EVEN, KINGS, NEXT_UP
from game.solver.board import CURSOR, HOME, ROOM, TALLY, Board, State


def is_deadlocked(board: Board, state: State) -> bool:
    """Whether some card can never leave home, even in a far easier game.

    In that game every stock and foundation card is at hand, a card that goes up also stays
    behind as a parent, and only the cards that are loose now take up room. No move costs anything,
    so all are made at once. Each real move is among them, so what stays stuck here is stuck.
    In the last pass the waste is a pile like a column, and must be cleared from the top.
    """
    up, home, room = state & ALL, state >> HOME & ALL, state >> ROOM & TALLY
    heads = board.heads[home & board.tableau]
    waste = board.stock.final_waste(home, state >> CURSOR)
    stock = home & board.stock.cards & ~sum(waste[:-1])
    loose = ALL ^ up ^ home
    spare = stock | up
    ghosts = loose & board.ghosts
    seen = loose | heads
    under, gain = board.under, board.gain
    unseated = ~board.seated
    while heads & unseated or waste:
        bare = ((room | room >> 1) & EVEN) * 3
        fits = bare >> 4 | (KINGS if room >= COLUMN else 0)
        rising = NEXT_UP[up][0] & (stock | ghosts | seen & bare)
        up |= rising
        added = fits & spare
        leaving = heads & (fits & unseated | rising)
        freed = loose & (rising | ghosts & bare)
        if not (rising or added or leaving or freed):
            return True
        spare ^= added
        loose ^= freed
        if waste and waste[-1] & (rising | added):
            waste.pop()
            stock |= sum(waste[-1:])
            spare |= sum(waste[-1:])
        room |= added | (freed & ~KINGS) << 4 | (COLUMN if freed & KINGS else 0)
        while leaving:
            card = leaving & -leaving
            leaving ^= card
            heads ^= card | under[card]
            seen |= under[card]
            room |= gain[card]
    return False
