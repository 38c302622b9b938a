"""A case for each sentence of the rules. Those on gestures are in tests/table."""

import pytest

from game.engine.cards import COLUMNS, DECK, RANKS
from game.engine.deals import deal
from game.engine.notation import Unreadable
from game.engine.position import Rules
from game.engine.rules import Illegal, move_up, play, playable, refusal, replay
from tests.positions import position

OPENING = deal(1, Rules())


def test_columns_hold_one_to_seven_cards_with_only_the_top_one_open():
    assert [len(column) for column in OPENING.columns] == [1, 2, 3, 4, 5, 6, 7]
    assert [playable(OPENING, pile) for pile in COLUMNS] == [c[-1:] for c in OPENING.columns]


def test_the_rest_is_the_closed_stock():
    assert len(OPENING.stock) == OPENING.closed_in("stock") == 24
    assert sorted(OPENING.stock + sum(OPENING.columns, ())) == sorted(DECK)


def test_waste_and_four_foundations_start_empty():
    assert (OPENING.waste, OPENING.foundations) == ((), ((), (), (), ()))


def test_a_draw_turns_one_card_to_the_waste():
    after = play(OPENING, "draw")
    assert (after.waste, after.stock) == (("4H",), OPENING.stock[:-1])


def test_only_the_top_of_the_waste_is_playable():
    table = position("9S", "9C", waste="8H 8D")
    assert refusal(table, "8H>t1") == "covered"
    assert play(table, "8D>t1").waste == ("8H",)


def test_an_empty_stock_takes_the_waste_back_in_the_same_order_without_limit():
    one_pass = ["draw"] * 24 + ["recycle"]
    assert replay(OPENING, one_pass * 30) == OPENING._replace(recycles=30)


@pytest.mark.parametrize(
    ("table", "move", "reason"),
    [
        (position(waste="2C"), "recycle", "stock_not_empty"),
        (position(waste="2C", stock=""), "draw", "stock_empty"),
        (position(stock=""), "recycle", "nothing_to_recycle"),
        (position(waste="2C", stock="", passes=1), "recycle", "no_pass_left"),
        (position("8h 2C", "9S"), "8H>t2", "closed"),
        (position("9S"), "8H>t1", "closed"),
        (position("9S 8H"), "8H>t1", "same_pile"),
        (position("7D", up="6H"), "7D>f1", "needs_next_in_suit"),
        (position("8H", up="6H"), "8H>f1", "needs_next_in_suit"),
        (position("AD", up="AH"), "AD>f1", "needs_next_in_suit"),
        (position("2H"), "2H>f1", "needs_ace"),
        (position("7H 6S", up="6H"), "7H>f1", "covered"),
        (position("9C", "TS"), "9C>t2", "needs_lower_other_colour"),
        (position("8C", "TD"), "8C>t2", "needs_lower_other_colour"),
        (position("JC", "TD"), "JC>t2", "needs_lower_other_colour"),
        (position("KC", "AD"), "KC>t2", "needs_lower_other_colour"),
        (position("6S", up="6H"), "5H>t1", "covered"),
        (position(up="AH"), "AH>f2", "between_foundations"),
        *[(position(f"{rank}S"), f"{rank}S>t2", "needs_king") for rank in RANKS[:-1]],
    ],
)
def test_what_is_refused_and_why(table, move, reason):
    with pytest.raises(Illegal) as refused:
        play(table, move)
    assert refused.value.reason == reason


def test_the_uncovered_card_turns_up_and_no_other():
    after = play(position("3c 4c 9C", "TD"), "9C>t2")
    assert (after.closed[0], playable(after, "t1")) == (1, ("4C",))


def test_the_seven_of_hearts_goes_on_the_six():
    assert play(position("7H", up="6H"), "7H>f1").top("f1") == "7H"


@pytest.mark.parametrize("foundation", ["f1", "f2", "f3", "f4"])
@pytest.mark.parametrize("ace", ["AC", "AD", "AH", "AS"])
def test_any_ace_starts_any_foundation(ace, foundation):
    assert play(position(ace), f"{ace}>{foundation}").cards(foundation) == (ace,)


def test_an_ace_sent_up_takes_the_first_empty_foundation():
    assert move_up(play(position("AS", "AH"), "AH>f2"), "AS") == "AS>f1"


def test_a_run_or_part_of_one_moves_whole():
    table = position("2d TH 9C 8H 7S", "TD", "JS")
    assert play(table, "9C>t2").columns[:2] == (("2D", "TH"), ("TD", "9C", "8H", "7S"))
    assert play(table, "TH>t3").columns[2] == ("JS", "TH", "9C", "8H", "7S")


def test_a_king_and_its_run_fill_a_gap():
    assert play(position("2d KH QS"), "KH>t5").columns[4] == ("KH", "QS")


def test_the_waste_plays_to_a_foundation_too():
    assert play(position(waste="5C 2H", up="AH"), "2H>f1").cards("f1") == ("AH", "2H")


def test_the_top_of_a_foundation_may_come_back_down():
    after = play(position("7S", up="6H"), "6H>t1")
    assert (after.top("t1"), after.top("f1")) == ("6H", "5H")


def test_the_game_is_won_with_all_52_up_and_no_sooner():
    almost = position("KS", up="KC KD KH QS")
    assert not almost.won
    assert play(almost, "KS>f4").won


def test_draw_three_turns_up_to_three_with_the_last_on_top():
    table = position(stock="2C 3C 4C 5C", draw=3)
    assert play(table, "draw").waste == ("2C", "3C", "4C")
    assert replay(table, ["draw", "draw"]).waste == ("2C", "3C", "4C", "5C")


def test_three_passes_are_two_recycles():
    table = replay(position(stock="2C", passes=3), ["draw", "recycle"] * 2 + ["draw"])
    assert refusal(table, "recycle") == "no_pass_left"


@pytest.mark.parametrize("text", ["", "9C", "9c>t1", "10C>t1", "9C>t8", "9C>waste", "9C>t1>t2"])
def test_unreadable_is_not_illegal(text):
    with pytest.raises(Unreadable):
        play(OPENING, text)
