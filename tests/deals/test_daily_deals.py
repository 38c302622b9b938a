from datetime import date
from zlib import crc32

import pytest

from game.deals import catalogue, days
from game.engine.deals import deal
from game.engine.position import Rules
from game.engine.rules import replay
from game.fair import play_out

APRIL = date(2027, 4, 1).toordinal()
END = date(2060, 1, 1).toordinal()


def deals_of(first, end):
    return [catalogue.daily(day) for day in range(first, end)]


def checksum(first, end):
    return crc32(repr(deals_of(first, end)).encode())


def test_days_before_april_2027_keep_their_cards():
    """The values are those of release 9758c5c."""
    some = date(2026, 1, 1), date(2026, 12, 25), date(2027, 3, 31)
    assert [catalogue.daily(day.toordinal()) for day in some] == [100473, 104885, 103643]
    assert checksum(days.FIRST_DAY, APRIL) == 1207261354


def test_later_days_never_change_either():
    assert checksum(APRIL, END) == 1009611114


def test_daily_deals_are_easy_or_medium():
    grades = {catalogue.grade_of(number, 1) for number in deals_of(days.FIRST_DAY, END)}
    assert grades == {"easy", "medium"}


def test_from_april_2027_on_none_needs_a_peek():
    assert set(deals_of(APRIL, END)) <= set(catalogue.fair_numbers(1))


@pytest.mark.parametrize("count", [3, pytest.param(60, marks=pytest.mark.slow)])
def test_the_fair_player_wins_the_first_of_them(count):
    for number in deals_of(APRIL, APRIL + count):
        position = deal(number, Rules(1))
        assert replay(position, play_out(position)).won, number


def test_no_deal_comes_back_within_eight_years():
    last_day = {}
    for day, number in enumerate(deals_of(days.FIRST_DAY, END), days.FIRST_DAY):
        assert day - last_day.get(number, 0) >= 3_000
        last_day[number] = day


@pytest.mark.parametrize("today", [APRIL - 1, APRIL, APRIL + 200, APRIL + 3_000, END])
@pytest.mark.parametrize("ago", [-1, 0, 1, 365, 2_900])
def test_a_link_finds_its_day_on_either_side_of_that_date(today, ago):
    assert days.day_of_deal(catalogue.daily(today - ago), today, is_daily=True) == today - ago
