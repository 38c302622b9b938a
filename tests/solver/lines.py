"""Following a line of moves, or a search, to its end."""

from game.engine.rules import play
from game.solver.board import Board
from game.solver.races import Races


def is_lost_by_races(position):
    races = Races(Board(position))
    while races.busy:
        races.advance()
    return races.lost


def along(position, moves):
    for move in moves:
        yield position, move
        position = play(position, move)
