from random import Random

import pytest

from game.coach.guess import guess
from game.engine.deals import deal
from game.engine.notation import STOCK_MOVES
from game.engine.position import Rules
from game.engine.rules import legal_moves, play, replay
from tests.positions import position as laid_out
from tests.solver.plain import RULES


def game(position):
    """Each position and its advice, until there is none."""
    seen = set()
    while advice := guess(position):
        assert position._replace(recycles=0) not in seen
        seen.add(position._replace(recycles=0))
        yield position, advice
        position = replay(position, advice)
    yield position, ()


def with_closed_cards_shuffled(position, chance):
    pairs = list(zip(position.columns, position.closed, strict=True))
    cards = [card for column, closed in pairs for card in column[:closed]]
    chance.shuffle(cards)
    columns = [
        (*(cards.pop() for _ in range(closed)), *column[closed:]) for column, closed in pairs
    ]
    return position._replace(columns=tuple(columns))


@pytest.mark.parametrize("rules", RULES, ids=str)
def test_advice_is_draws_and_one_card_move_and_never_loops(rules):
    chance = Random(1)
    for number in range(1, 9):
        start = deal(number, rules)
        for _ in range(number * 5):  # also from where another player has been
            start = play(start, chance.choice(moves)) if (moves := legal_moves(start)) else start
        for _, advice in game(start):
            assert set(advice[:-1]) <= set(STOCK_MOVES)
            assert rules.passes or not set(advice[-1:]) & set(STOCK_MOVES)


@pytest.mark.parametrize("draw", [1, 3])
def test_it_does_not_peek(draw):
    chance = Random(draw)
    for number in range(1, 11):
        for position, advice in game(deal(number, Rules(draw))):
            assert guess(with_closed_cards_shuffled(position, chance)) == advice
            if advice and "recycle" not in advice:
                unseen = list(replay(position, advice).stock)
                chance.shuffle(unseen)
                stock = (*unseen, *position.stock[len(unseen) :])
                assert guess(position._replace(stock=stock)) == advice


@pytest.mark.parametrize("draw", [1, 3])
def test_with_a_pass_limit_it_reads_no_stock_card_that_was_not_turned(draw):
    chance = Random(draw)
    for number in range(1, 11):
        for position, advice in game(deal(number, Rules(draw, passes=draw))):
            if not position.recycles:
                stock = tuple(chance.sample(position.stock, len(position.stock)))
                assert guess(position._replace(stock=stock)) == advice


def test_it_starts_as_a_person_would():
    advice = [advice for _, advice in game(deal(1, Rules()))]
    assert advice[:3] == [("AH>f1",), ("AS>f2",), ("JS>t1",)]


def test_it_wins_a_fair_share_and_then_stops():
    ends = [list(game(deal(number, Rules())))[-1][0] for number in range(1, 31)]
    assert sum(position.won for position in ends) >= 10


@pytest.mark.parametrize(
    ("table", "advice"),
    [
        (laid_out("9S", "2c 8H", "3c 4c 8D", stock=""), "8D>t1"),
        (laid_out("9S", "2c 8H", "3c 4c 5S", up="4S", stock=""), "5S>f1"),
        (laid_out("9C 8H", "9S", up="8C", stock=""), "8H>t2"),
        (laid_out("9S", "8H", "5C", "5D", "5H", "5S", "KC", stock=""), "8H>t1"),
        (laid_out("9S", "8H", stock=""), ""),  # there is an empty column already
        (laid_out("9S", stock="2C 8H"), "draw draw 8H>t1"),
    ],
)
def test_each_rule_of_thumb(table, advice):
    assert guess(table) == tuple(advice.split())
