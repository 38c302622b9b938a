"""The rest of a game in which every tableau card is open."""

from game.coach.lines import Line
from game.engine.cards import COLUMNS, WASTE, rank
from game.engine.notation import RECYCLE, Move
from game.engine.position import Position
from game.engine.rules import is_legal, move_up, play, stock_move


def plain_finish(position: Position) -> Line | None:
    """Only sending up and drawing: proof without a search, though the solver's may be shorter."""
    moves: list[Move] = []
    idle_passes = 0
    while not position.won:
        tops = filter(None, map(position.top, (WASTE, *COLUMNS)))
        card = min(filter(position.is_due, tops), key=rank, default=None)
        move = move_up(position, card) if card else stock_move(position)
        if card:
            idle_passes = 0
        idle_passes += move == RECYCLE
        if not move or idle_passes > 1 or not is_legal(position, move):
            return None
        moves.append(move)
        position = play(position, move)
    return tuple(moves)
