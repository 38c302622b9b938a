"""Positions that people reach: good moves mixed with any legal ones."""

from random import Random

from game.engine.deals import deal
from game.engine.position import Rules
from game.engine.rules import legal_moves, move_up, play


def sloppy_positions(number, draw, length):
    """Every position of such a game. Cards go up eagerly, so that there are some to take down."""
    dice, positions = Random(number), [deal(number, Rules(draw))]
    while len(positions) <= length and (moves := legal_moves(at := positions[-1])):
        tops = [pile[-1] for pile in (*at.columns, at.waste) if pile]
        ups = [move for card in tops if (move := move_up(at, card))]
        turns = [move for move in moves if play(at, move).closed != at.closed]
        liked = turns or ups if dice.random() < 0.8 else []
        positions.append(play(at, dice.choice(liked or moves)))
    return positions
