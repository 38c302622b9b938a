import pytest

from game.engine.history import Game
from game.engine.rules import play
from game.engine.safe import safe_move
from game.engine.score import standard_score
from tests.positions import position

FOUR_MOVES = Game.start(1).play("AH>f1", "AS>f2", "JS>t1", "draw")


def test_a_new_move_drops_what_could_be_redone():
    game = FOUR_MOVES.undo().undo().play("draw")
    assert (game.moves, game.can_redo) == (("AH>f1", "AS>f2", "draw"), False)


def test_undo_and_redo_stop_at_the_ends():
    assert Game.start(1).undo().cursor == 0
    assert FOUR_MOVES.redo() == FOUR_MOVES


def test_joined_moves_are_one_step():
    game = FOUR_MOVES.play("draw").play("draw", join=True).play("draw", join=True)
    assert game.undo().cursor == 4
    assert game.undo().redo().cursor == 7
    assert game.undo().play("draw", "draw").undo().cursor == 5


def test_one_redo_reverses_a_rewind():
    assert FOUR_MOVES.rewind(1).cursor == 1
    assert FOUR_MOVES.rewind(1).redo() == FOUR_MOVES


@pytest.mark.parametrize(
    ("table", "move", "gain"),
    [
        (position("9S", waste="8H"), "8H>t1", 5),
        (position(waste="AH"), "AH>f1", 10),
        (position("AH"), "AH>f1", 10),
        (position("2c AH"), "AH>f1", 15),
        (position("2c 8H", "9S"), "8H>t2", 5),
        (position("9C 8H", "9S"), "8H>t2", 0),
        (position("7S", up="6H"), "6H>t1", -15),
        (position(), "draw", 0),
        (position(waste="2C", stock=""), "recycle", -100),
        (position(waste="2C", stock="", draw=3)._replace(recycles=1), "recycle", 0),
        (position(waste="2C", stock="", draw=3)._replace(recycles=2), "recycle", -20),
    ],
)
def test_standard_points(table, move, gain):
    assert standard_score(200, table, move, play(table, move)) == 200 + gain
    assert standard_score(0, table, move, play(table, move)) == max(0, gain)


def test_points_cannot_be_farmed():
    game = Game.start(1, scoring="standard").play("AH>f1", "AS>f2", "JS>t1", "9D>t2", "3H>t4")
    game = game.play("draw", "4H>t3", "3C>t3", "QD>t5", "2S>f2")
    assert game.play(*["2S>t4", "2S>f2"] * 3).score == game.score - 15


def test_vegas_costs_52_pays_five_a_card_and_limits_passes():
    game = Game.start(1, scoring="vegas")
    assert (game.score, game.play("AH>f1").score) == (-52, -47)
    assert [Game.start(1, draw, "vegas").position.rules.passes for draw in (1, 3)] == [1, 3]


@pytest.mark.parametrize(
    ("table", "move"),
    [
        (position("2H", up="AH"), "2H>f1"),
        (position("5H", up="4H 3C 3S 2D"), "5H>f1"),
        (position("5H", up="4H 3C 2S 2D"), None),
        (position("5H", up="4H 4C 4S AD"), None),  # the popular rule would send it up
        (position(waste="AH"), "AH>f1"),
        (position(waste="AH", draw=3), None),
    ],
)
def test_safe_cards(table, move):
    assert safe_move(table) == move
