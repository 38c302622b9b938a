"""What the solver does only when passes are limited."""

import pytest

from game.deals import catalogue
from game.engine.deals import deal
from game.engine.position import Rules
from game.engine.rules import replay
from game.solver import solve
from game.solver.board import Board
from game.solver.deadlock import is_deadlocked
from game.solver.explore import Explorer
from tests.solver.lines import along, is_lost_by_races


@pytest.mark.parametrize("draw", [1, 3])
def test_nothing_on_a_winning_vegas_line_is_called_lost(draw):
    for number in catalogue.numbers(draw, "hard", vegas=True)[:5]:
        start = deal(number, Rules(draw, draw))
        moves = solve(start, 2_000).moves
        assert replay(start, moves).won
        for at, (position, _) in enumerate(along(start, moves)):
            board = Board(position)
            assert not is_deadlocked(board, board.settle(board.start)), (number, at)
            assert at % 8 or not is_lost_by_races(position), (number, at)


@pytest.mark.parametrize(("number", "draw"), [(60, 1), (151, 1), (54, 3), (271, 3)])
def test_races_prove_a_loss_that_the_real_game_takes_long_over(number, draw):
    position = deal(number, Rules(draw, draw))
    explorer = Explorer(Board(position))
    for _ in range(2_000):
        explorer.advance()
    assert not explorer.lost
    assert solve(position, 2_000).verdict == "unwinnable"


def test_a_tableau_that_no_stock_can_save_is_lost_in_vegas_too():
    assert solve(deal(5083, Rules(3, 3)), 5_000).verdict == "unwinnable"


def test_cards_that_drawing_must_bury_are_a_deadlock():
    board = Board(deal(51, Rules(1, 1)))
    assert is_deadlocked(board, board.settle(board.start))
    board = Board(deal(51, Rules(1)))
    assert not is_deadlocked(board, board.settle(board.start))
