"""The player whose wins grade a deal: quick, a little careless, and blind to closed cards.

It weighs every move that it can see, the next draw included, and picks one by chance, so that
its games on one deal differ. It shares no code with the coach's player, which checks its grades.
"""

from random import Random

from game.engine.position import Position
from game.solver.bits import ALL, NEXT_UP, OWN, PARENT, each, fitting, with_room
from game.solver.board import Board
from game.solver.plan import first_table

# How much it likes each kind of move, against 1 for drawing.
UNCOVER, UP, FROM_WASTE, EMPTY_A_COLUMN = 60.0, 4.0, 8.0, 2.0
FROM_WASTE_IN_VEGAS = 40.0  # a card that is passed over may not come again
IDLE_PASSES = 3  # it gives up after this many without a move


def wins(position: Position, games: int, chance: Random) -> int:
    board = Board(position)
    return sum(_play(board, chance) for _ in range(games))


def _play(board: Board, chance: Random) -> bool:
    up, home, room, waste, recycles, _ = first_table(board)
    row, draw = board.stock.row.copy(), board.stock.draw
    from_waste = FROM_WASTE if board.stock.recycles is None else FROM_WASTE_IN_VEGAS
    while up != ALL:
        due, safe = NEXT_UP[up]
        bare = with_room(room)
        fits = fitting(room)
        heads = board.heads[home & board.tableau]
        rising = due & bare & (heads | ~home)
        if rising & safe:
            step = next(each(rising & safe))
        else:
            steps = [*each(rising), *(-card for card in each(heads & fits & ~board.seated))]
            weights = [_weight(board, heads, step) for step in steps]
            on_tableau = sum(weights)
            idle = step = 0
            while not step:
                top = row[waste - 1] if waste else 0
                on_waste = from_waste if top & (due | fits) else 0
                pick = chance.random() * (on_tableau + on_waste + 1)
                if pick < on_tableau:
                    step = chance.choices(steps, weights)[0]
                elif pick < on_tableau + on_waste:
                    rises = top & due and (top & safe or not top & fits or chance.random() < 0.5)
                    step = top if rises else -top
                elif waste < len(row):
                    waste = min(waste + draw, len(row))
                elif recycles and (idle < IDLE_PASSES or steps):
                    idle, waste, recycles = idle + 1, 0, recycles - 1
                elif recycles or not (steps or on_waste):
                    return False

        card = abs(step)
        if card & home & board.stock.cards:
            waste -= 1
            del row[waste]
            room += OWN[card]
        else:
            room += (board.gain if card & home else PARENT)[card]
        home &= ~card
        up |= max(step, 0)
        room -= (OWN if step > 0 else PARENT)[card]
    return True


def _weight(board: Board, heads: int, step: int) -> float:
    if abs(step) & heads & ~board.bottoms:
        return UNCOVER
    return UP if step > 0 else EMPTY_A_COLUMN
