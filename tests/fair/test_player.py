from random import Random

import pytest
from hypothesis import given, settings, strategies

from game.engine.cards import DECK
from game.engine.deals import deal
from game.engine.position import Rules
from game.engine.rules import legal_moves, play, replay
from game.fair import Known, chance, choice, play_out, player, ranked
from game.fair.estimates import Visible, worth
from game.fair.further import GLANCE, STRENGTH
from game.solver import solve
from tests.fair.sloppy import sloppy_positions
from tests.positions import position

played = strategies.builds(
    sloppy_positions,
    strategies.integers(1, 10**9),
    strategies.sampled_from((1, 3)),
    strategies.integers(0, 80),
)


def seen_in(positions):
    return frozenset(card for each in positions for card in each.waste)


def reshuffled(at, seen, seed):
    """The same to the eye, with the closed cards and the unseen stock in another order."""
    hidden = [card for card in at.stock if card not in seen]
    hidden += [card for cards, n in zip(at.columns, at.closed, strict=True) for card in cards[:n]]
    other = dict(zip(hidden, Random(seed).sample(hidden, len(hidden)), strict=True))
    stock, *columns = (tuple(other.get(c, c) for c in pile) for pile in (at.stock, *at.columns))
    return at._replace(stock=stock, columns=tuple(columns))


@pytest.fixture
def hasty(monkeypatch):
    """For what holds at any strength."""
    monkeypatch.setattr(player, "STRENGTH", STRENGTH._replace(first=GLANCE))


@settings(max_examples=15)
@given(played, strategies.booleans(), strategies.integers(0, 999))
def test_nothing_depends_on_the_order_of_the_cards_that_were_not_seen(positions, looked, seed):
    seen = DECK if looked else seen_in(positions)
    one, other = positions[-1], reshuffled(positions[-1], seen, seed)
    assert Known.of(one, seen) == Known.of(other, seen)
    line = choice(Known.of(one, seen))
    for at in one, other:
        assert replay(at, line[:-1]).closed == at.closed
        replay(at, line)


def test_what_is_known_names_no_closed_card_and_no_unseen_one():
    drawn = play(deal(1, Rules(3)), "draw")
    text = repr(Known.of(drawn, seen_in([drawn])))
    shown = {*drawn.waste, *(cards[-1] for cards in drawn.columns)}
    assert {card for card in DECK if f"'{card}'" in text} == shown


@settings(max_examples=15)
@given(played, strategies.integers(0, 999))
def test_an_imagined_position_is_a_whole_deck_that_looks_the_same(positions, seed):
    seen = seen_in(positions)
    known = Known.of(positions[-1], seen)
    at = known.imagine(seed)
    piles = (at.stock, at.waste, *at.foundations, *at.columns)
    assert sorted(card for pile in piles for card in pile) == sorted(DECK)
    assert Known.of(at, seen) == known


def test_each_unseen_card_is_imagined_in_the_stock_about_as_often():
    known = Known.of(deal(1, Rules(3)), seen=())
    stocks = [known.imagine(seed).stock for seed in range(600)]
    shares = [sum(card in stock for stock in stocks) / 600 for card in set().union(*stocks)]
    assert len(shares) == 45
    assert max(abs(share - 24 / 45) for share in shares) < 0.08


@pytest.mark.parametrize("draw", [1, 3])
@pytest.mark.parametrize(("number", "length"), [(2, 0), (3, 15), (4, 60), (5, 120), (9, 200)])
@pytest.mark.usefixtures("hasty")
def test_asking_afresh_after_every_move_never_comes_back_to_a_position(number, length, draw):
    positions = sloppy_positions(number, draw, length)
    at, seen, met = positions[-1], seen_in(positions), set()
    while line := choice(Known.of(at, seen)):
        key = at._replace(recycles=0), seen
        assert key not in met
        met.add(key)
        at = play(at, line[0])
        seen |= seen_in([at])
    assert chance(Known.of(at)) == at.won


def test_a_card_that_came_down_for_a_purpose_is_not_sent_up_again():
    at = position("2c 5d 6h 6c 4C", "7H 6S", up="5H AC 4S 4D")
    assert choice(Known.of(at))[-2:] == ("5H>t2", "4C>t2")
    assert choice(Known.of(play(at, "5H>t2")))[-1:] == ("4C>t2",)
    assert not any(move.startswith("5H") for move in choice(Known.of(play(at, "5H>t2"))))


def test_it_does_not_search_the_stock_for_an_ace_before_an_obvious_move():
    assert choice(Known.of(position("2s 2h 2d 2c 8H", "th td 9S"))) == ("8H>t2",)


def test_with_the_stock_unseen_it_makes_a_plain_move_or_looks():
    assert choice(Known.of(position("2c 3c AH", "9S"), seen=())) == ("AH>f1",)
    assert choice(Known.of(position("2c 3c 5H", "9S"), seen=())) == ("draw",)


@pytest.mark.parametrize("draw", [1, 3])
def test_the_ranking_starts_with_the_choice_and_every_line_is_legal(draw):
    at = deal(1, Rules(draw))
    at = replay(at, play_out(at)[:40])
    choices = list(ranked(Known.of(at)))
    assert choices[0].moves == choice(Known.of(at))
    assert [each.chance for each in choices] == sorted((e.chance for e in choices), reverse=True)
    assert len({replay(at, each.moves) for each in choices}) == len(choices)


@settings(max_examples=8)
@given(played)
def test_every_legal_move_has_a_chance_that_ignores_the_card_it_turns_up(positions):
    known = Known.of(positions[-1])
    for move in legal_moves(positions[-1]):
        after = play(positions[-1], move)
        assert 0 <= chance(known, after=(move,)) <= 1
        if after.closed == known.closed:
            assert chance(known, after=(move,)) == chance(Known.of(after))


def test_the_worth_of_a_line_is_the_mean_over_the_cards_that_could_turn_up():
    known = Known.of(position("2c 3c AH", "9d 4h 9S"))
    turned = {play(known.imagine(seed), "AH>f1") for seed in range(40)}
    chances = {at.columns[0][-1]: chance(Known.of(at)) for at in turned}
    assert len(chances) == 4
    end = Visible.after(known.imagine(), ("AH>f1",))
    assert worth(end) == pytest.approx(sum(chances.values()) / 4, abs=0.01)


def test_a_won_game_is_sure_and_a_blocked_one_hopeless():
    won, blocked = position(up="KC KD KH KS"), position("ac 3h 3d 2C", up="2H 2D KS")
    assert (chance(Known.of(won)), choice(Known.of(won))) == (1, ())
    assert (chance(Known.of(blocked)), choice(Known.of(blocked))) == (0, ())
    assert list(ranked(Known.of(blocked))) == []


def test_a_limit_on_passes_is_refused():
    with pytest.raises(ValueError, match="limit on passes"):
        Known.of(deal(1, Rules(1, passes=1)))


@pytest.mark.parametrize("number", range(1, 7))
def test_with_nothing_hidden_it_wins_exactly_what_the_solver_can(number):
    dice = Random(number)
    for _ in range(15):
        stock = dice.sample([card for card in DECK if card[0] in "TJQK"], 16)
        at = position(*stock[:3], up="9C 9D 9H 9S", stock=" ".join(stock[3:]), draw=3)
        at = replay(at, ["draw"] * dice.randrange(4))
        assert replay(at, play_out(at)).won == (solve(at).verdict == "winnable")
