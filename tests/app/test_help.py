"""Whether playing on after a review counts as help is the same however the player goes on."""

import pytest

from game.app.messages import OpenReview
from tests.fakes import Storage, Tab
from tools.scenes import WINS, stored

WIN = WINS[0].moves.split()
WAYS = {
    "at once": lambda tab: tab,
    "reload": lambda tab: Tab(tab.storage),
    "later": lambda tab: Tab(tab.act("new").storage).act("back"),
    "backup": lambda tab: Tab().restore(tab.context.session.write_backup()).act("close"),
}


def reviewed(left):
    return Tab(Storage(stored(WINS[0].game(-left)))).act("review").think().act("close")


def helped(tab):
    return [result.helped for result in tab.context.session.results()]


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("left", [1, 3])
def test_a_win_after_a_review_is_a_win_with_help(way, left):
    assert helped(WAYS[way](reviewed(left)).play(WIN[-left:])) == [True]


def test_so_it_is_in_a_tab_that_was_open_all_along():
    other = Tab(Storage(stored(WINS[0].game(-2))))
    Tab(other.storage).act("review").think()
    assert helped(other.play(WIN[-2:])) == [True]


def test_so_it_is_after_a_restart_and_after_an_undo():
    assert helped(Tab(reviewed(3).act("restart").storage).play(WIN)) == [True]
    assert Tab(reviewed(3).storage).act("undo").context.session.attempt.helped


def test_a_review_from_the_list_counts_for_that_game_alone():
    tab = Tab(Storage(stored(WINS[0].game(-2)))).act("new")
    tab.send(OpenReview(tab.context.session.previous)).think()
    tab = Tab(tab.storage).play("draw")
    assert not tab.context.session.attempt.helped
    assert helped(tab.act("back").play(WIN[-2:])) == [True]


def test_a_review_alone_is_no_help():
    assert helped(reviewed(3).act("new")) == [False]


def test_nor_is_one_that_showed_nothing_or_one_of_a_won_game():
    tab = Tab(Storage(stored(WINS[0].game(-1)))).act("review").act("close").play(WIN[-1:])
    tab.wait(5).act("review").think().act("close").act("undo")
    assert (helped(tab), tab.context.session.attempt.helped) == ([False], False)
