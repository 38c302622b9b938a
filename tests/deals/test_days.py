import pytest

from game.deals import catalogue, days
from game.stats import daily

TODAY = 739_975


@pytest.mark.parametrize(("ago", "known"), [(-2, 0), (-1, 1), (0, 1), (2, 1), (366, 1), (367, 0)])
def test_a_number_alone_is_a_days_deal_for_a_year(ago, known):
    assert days.day_of_deal(catalogue.daily(TODAY - ago), TODAY) == known * (TODAY - ago)


@pytest.mark.parametrize("ago", [-1, 0, 2, 1000])
def test_a_deal_that_is_said_to_be_a_days_finds_its_day(ago):
    assert days.day_of_deal(catalogue.daily(TODAY - ago), TODAY, is_daily=True) == TODAY - ago
    assert days.day_of_deal(7, TODAY, is_daily=True) == 0


@pytest.mark.parametrize(
    ("days_ago", "run"), [([], 0), ([0], 1), ([1, 2], 2), ([0, 1, 3], 2), ([2, 3], 0), ([-1, 0], 1)]
)
def test_the_run_of_days(days_ago, run):
    assert daily.run_of_days({TODAY - ago for ago in days_ago}, TODAY) == run
