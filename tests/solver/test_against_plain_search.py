"""All pruning together, against a search that has none."""

from collections import Counter
from random import Random

import pytest

from game.engine.cards import SUITS
from game.engine.rules import legal_moves, replay
from game.solver import Search
from game.solver.board import Board
from game.solver.easy import EasyBoard
from game.solver.explore import Explorer
from game.solver.progress import ProgressSearch
from tests.solver import plain
from tests.solver.lines import is_lost_by_races


def is_lost(board):
    explorer = Explorer(board)
    while not (explorer.path or explorer.lost):
        explorer.advance()
    return explorer.lost


def compare_verdicts(rules, chance, count, sizes, limit):
    """How often each verdict was confirmed. A win needs no second search: the engine replays it."""
    confirmed = Counter()
    for _ in range(count):
        position = plain.small_position(chance, rules, chance.randint(*sizes))
        search = Search(position)
        while not (search.run(5) or search.found_win):
            pass
        verdict, moves, _ = search.so_far()
        if verdict == "winnable":
            assert replay(position, moves).won
            for ordered in 0, 2, 4:
                assert not is_lost(EasyBoard(position, ordered)), position
            assert not is_lost(Board(position, 3)), position
            assert not (rules.passes and is_lost_by_races(position)), position
            confirmed[verdict] += 1
        else:
            assert verdict == "unwinnable"
            assert is_lost(Board(position))
            wins = plain.reaches(position, lambda position: position.won, limit)
            assert not wins, position
            confirmed[verdict] += wins is False
    return confirmed


def compare_progress(rules, chance, count, sizes, limit):
    confirmed = Counter()
    for _ in range(count):
        start = plain.small_position(chance, rules, chance.randint(*sizes))
        # Most positions have progress on show. Keep a few of those, and all that are harder.
        while chance.random() < 0.95 and any(">f" in move for move in plain.moves(start)):
            start = plain.small_position(chance, rules, chance.randint(*sizes))

        def is_further(position, start=start):
            higher = any(position.height(suit) > start.height(suit) for suit in SUITS)
            return higher or sum(position.closed) < sum(start.closed)

        expected = plain.reaches(start, is_further, limit)
        if expected is not None:
            assert ProgressSearch(start).run(100_000) is expected, start
            confirmed[expected] += 1
    return confirmed


@pytest.mark.parametrize("rules", plain.RULES, ids=str)
def test_verdicts(rules):
    confirmed = compare_verdicts(rules, Random(str(rules)), 400, (7, 15), 300)
    assert confirmed["winnable"] >= 200
    assert confirmed["unwinnable"] >= 10


@pytest.mark.parametrize("rules", plain.RULES, ids=str)
def test_progress(rules):
    confirmed = compare_progress(rules, Random(str(rules)), 150, (5, 24), 200)
    assert confirmed[True] >= 50
    assert confirmed[False] >= 3


def test_the_plain_search_leaves_out_no_move():
    chance = Random(1)
    for rules in plain.RULES * 40:
        position = plain.small_position(chance, rules, chance.randint(4, 44))
        every = plain.outcomes(position, legal_moves(position))
        assert plain.outcomes(position, plain.moves(position)) == every
