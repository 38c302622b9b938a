from random import Random

import pytest

from game.player import catalogue, dealer
from game.player.settings import Settings
from game.player.shelf import Shelf
from tests.fakes import Storage


@pytest.mark.parametrize("draw", [1, 3])
@pytest.mark.parametrize("level", catalogue.GRADES)
def test_a_deal_has_the_chosen_grade(draw, level):
    number = dealer.next_number(Shelf(Storage()), Settings(level=level, draw=draw), Random(1))
    assert catalogue.grade_of(number, draw) == level


def test_no_deal_repeats_until_its_list_is_used_up(monkeypatch):
    numbers = catalogue.numbers(1)[:50]
    monkeypatch.setattr(catalogue, "numbers", lambda *_: numbers)
    storage, chance = Storage(), Random(1)
    dealt = [dealer.next_number(Shelf(storage), Settings(), chance) for _ in range(100)]
    assert sorted(dealt[:50]) == sorted(dealt[50:]) == numbers
