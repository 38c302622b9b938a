import pytest

from game.engine.deals import deal, read_number
from game.engine.history import Game
from game.engine.notation import Unreadable
from game.engine.position import Rules
from tests.reference import VERDICTS, WINS


def test_the_first_thousand_deals():
    for row in VERDICTS:
        opening = deal(row["deal"], Rules())
        assert [" ".join(column) for column in opening.columns] == row["tableau"]
        assert " ".join(reversed(opening.stock)) == row["stock"]


def test_a_deal_of_the_second_shuffler():
    opening = deal(32001, Rules())
    assert " ".join(column[-1] for column in opening.columns) == "2C QC TS QD 4H 3C AS"
    assert opening.stock[:-4:-1] == ("TH", "8D", "2S")


@pytest.mark.parametrize("row", WINS, ids=lambda row: row["deal"])
def test_the_reference_games_win_with_their_last_move(row):
    game = Game.start(row["deal"], row["draw"]).play(*row["moves"].split())
    assert [position.won for position in game.positions[-2:]] == [False, True]


def test_a_number_may_have_twenty_digits():
    assert read_number("9" * 20) == 10**20 - 1


@pytest.mark.parametrize(
    "text", ["", "0", "00", "-1", "+1", "1.5", "1e3", "1_0", "²", "٣", "1" * 21]
)
def test_what_is_no_deal_number(text):
    with pytest.raises(Unreadable):
        read_number(text)


@pytest.mark.parametrize(
    "text",
    ["#52017", "# 52017", "52.017", "52,017", "52 017", "52\u202f017", "#52.017", "52017\u200b"],
)
def test_a_number_as_people_write_it(text):
    assert read_number(text) == 52017


@pytest.mark.parametrize(
    "text", ["#", "52.17", "5 2017", "5201.700", "0.500", "1.000,000", "1, 234", "1" + ".000" * 7]
)
def test_only_thousands_are_joined(text):
    with pytest.raises(Unreadable):
        read_number(text)
