"""A winning line without its draws and targets, which makes it cheap to check and to rearrange.

A step is a card's bit to send it up, and minus that to put it on the tableau.
"""

from itertools import pairwise

from game.engine import rules
from game.engine.cards import COLUMNS, FOUNDATIONS, STOCK, WASTE, Card, Pile
from game.engine.notation import Move, move_of
from game.engine.position import Position
from game.solver.bits import ALL, BIT, CARD, COLUMN, OWN, PARENT, SUIT, each
from game.solver.board import HOME, ROOM, TALLY, Board, State
from game.solver.stock import taps_to

Plan = list[int]
# Up, home and room as in a state, then the size of the waste, recycles left and moves made.
Table = tuple[int, int, int, int, int, int]

_ENDLESS = 1000  # more recycles than any plan has steps
_BELOW = {card: SUIT[card] & card - 1 for card in CARD}
_ROOM_FOR = {card: -COLUMN if PARENT[card] == COLUMN else PARENT[card] * 3 for card in CARD}


def plan_of(board: Board, start: State, path: list[State]) -> Plan:
    """The steps from a state to where it settles, and on along a path of settled states."""
    plan: Plan = []
    board.settle(start, plan)
    for state, goal in pairwise(path):
        step = next(step for step in board.steps(state) if board.settle(step) == goal)
        plan += [-card for card in each(put_down(state, step))][::-1]
        plan += each(step & ~state & ALL)
        board.settle(step, plan)
    return plan


def put_down(before: State, after: State) -> int:
    """The cards that have become loose."""
    return (before | before >> HOME) & ~(after | after >> HOME) & ALL


def first_table(board: Board) -> Table:
    state, stock = board.start, board.stock
    recycles = _ENDLESS if stock.recycles is None else stock.recycles
    return state & ALL, state >> HOME & ALL, state >> ROOM & TALLY, stock.start, recycles, 0


def follow(board: Board, table: Table, plan: Plan) -> Table | None:
    """The table after some steps, or None if one of them cannot be made."""
    up, home, room, waste, recycles, moves = table
    stock, before, draw = board.stock.cards, board.stock.before, board.stock.draw
    gain, cover = board.gain, board.cover
    for step in plan:
        card = abs(step)
        if step < 0:
            if not room & _ROOM_FOR[card]:
                return None
            room -= PARENT[card]
            if not card & home:
                if up & SUIT[card] & -card != card:
                    return None
                up ^= card
                room += OWN[card]
                continue
        elif up & SUIT[card] == _BELOW[card]:
            up |= card
        else:
            return None

        if card & home & stock:
            left = home & stock
            place = (left & before[card]).bit_count() + 1
            taps, recycled = taps_to(place, waste, left.bit_count(), draw)
            if taps < 0 or recycled > recycles:
                return None
            waste, recycles, moves = place - 1, recycles - recycled, moves + taps
            home ^= card
            if step < 0:
                room += OWN[card]
            continue

        if step > 0:
            if not room & OWN[card] * 3:
                return None
            room -= OWN[card]
        if not card & home:
            room += PARENT[card]
        elif cover[card] & home:
            return None
        else:
            home ^= card
            room += gain[card]
    return up, home, room, waste, recycles, moves + len(plan)


def moves_of(position: Position, plan: Plan) -> tuple[Move, ...]:
    """A plan in the engine's moves. The engine plays each, and the last one must win."""
    moves: list[Move] = []

    def play(move: Move) -> None:
        nonlocal position
        position = rules.play(position, move)
        moves.append(move)

    def put_on_tableau(card: Card, later: Plan) -> None:
        # Of two parents, take the one that stays longest: it saves moving over to the other.
        def stays(pile: Pile) -> int:
            parent = position.top(pile)
            return later.index(BIT[parent]) if parent else 0

        piles = [pile for pile in COLUMNS if rules.is_legal(position, move_of(card, pile))]
        play(move_of(card, max(piles, key=stays)))

    for at, step in enumerate(plan):
        card = CARD[abs(step)]
        if position.find(card)[0] in (STOCK, WASTE):
            while position.top(WASTE) != card:
                play(rules.stock_move(position))
        if step < 0:
            put_on_tableau(card, plan[at:])
            continue
        if on_top := rules.run_from(position, card)[1:]:
            put_on_tableau(on_top[0], plan[at:])
        play(
            rules.move_up(position, card) or move_of(card, FOUNDATIONS[0])
        )  # the engine says why not
    if not position.won:
        raise RuntimeError("the solver's line does not win")
    return tuple(moves)
