"""The celebrations, and the dialog that follows them."""

import re

import pytest

from game.app.messages import Key
from game.storage import ids, results
from game.storage.results import Result
from game.storage.store import Store
from tests.fakes import Storage, Tab
from tools.scenes import WINS

WIN = WINS[0].moves.split()


def test_the_celebrations_take_turns_from_one_visit_to_the_next():
    tab = Tab(deal=1).play(WIN)
    figures = [tab.view.table.figure]
    for _ in range(3):
        tab = Tab(tab.storage).act("close").act("undo").play(WIN[-1:])
        figures.append(tab.view.table.figure)
    assert figures == ["cascade", "wreath", "windmill", "cascade"]


def test_the_dialog_comes_within_five_seconds_and_the_figure_stays_until_it_closes():
    tab = Tab(deal=1).play(WIN)
    assert not tab.wait(2).view.dialog
    assert (tab.wait(2.5).view.dialog.name, tab.view.table.figure) == ("win", "cascade")
    assert not tab.act("close").view.table.figure


def test_less_motion_and_a_reload_get_the_still_picture():
    tab = Tab(deal=1, still=True).play(WIN).wait(1)
    for visit in (tab, Tab(tab.storage)):
        assert (visit.view.dialog.name, visit.view.table.figure) == ("win", "still")


def test_taking_the_last_move_back_ends_the_celebration():
    view = Tab(deal=1).play(WIN).send(Key("u")).wait(5).view
    assert (view.dialog, view.table.figure) == (None, None)


def after(history, *, draw=1, seconds=0, moves=1, helped=False):
    """The storage of someone who has won and lost so, in earlier games with these figures."""
    storage = Storage()
    for at, outcome in enumerate(history):
        when = 1_700_000_000 + at
        figures = (draw, "none", helped, seconds, moves, None, when)
        results.add(Store(storage), Result(ids.fresh(when), outcome == "W", when, 9 + at, *figures))
    return storage


def said(tab):
    (line,) = re.findall('<p class="record.*?</p>', tab.wait(5).view.dialog.html)
    return re.sub("<.*?>", "", line).strip()


@pytest.mark.parametrize(
    ("history", "figures", "line"),
    [
        ("LL", {}, "Je eerste overwinning!"),
        ("W", {"draw": 3}, "Je eerste overwinning met één kaart!"),
        ("WW", {"seconds": 252, "moves": 200}, "Je 3e overwinning"),
        ("WWW", {"seconds": 252, "moves": 200}, "Zo snel was je nog nooit Je record was 4:12"),
        ("WWW", {"moves": 200}, "Nog nooit in zo weinig zetten Je record was 200 zetten"),
        ("WWW", {"seconds": 252, "helped": True}, "Je 4e overwinning"),
        ("WLW", {}, "Je 3e overwinning"),
        ("WLWW", {}, "3 keer op rij gewonnen"),
        ("WL" + "W" * 8, {}, "Je 10e overwinning!"),
        ("WL" + "W" * 98, {}, "Je 100e overwinning!"),
        ("W" * 86 + "L", {}, "Je 87e overwinning"),
    ],
)
def test_a_win_says_one_thing(history, figures, line):
    tab = Tab(after(history, **figures), deal=1).play(WIN)
    assert said(tab) == said(Tab(tab.storage)) == line


def test_a_hidden_clock_is_not_given_away_by_a_record():
    tab = Tab(after("WWW", seconds=252), deal=1).set(hide_clock=True)
    assert said(tab.play(WIN)) == "Je 4e overwinning"


def test_wins_under_other_rules_are_counted_by_their_name():
    scene = next(scene for scene in WINS if scene.draw == 3)
    tab = Tab(after("W", draw=3), deal=scene.deal, draw=3).play(scene.moves)
    assert said(tab) == "Je 2e overwinning met drie kaarten"


def test_a_game_is_won_once():
    tab = Tab(deal=1).play(WIN).wait(5).act("close").act("restart").play(WIN)
    assert said(tab) == "Dit spel had je al eens gewonnen"


def test_a_win_with_help_says_so_and_breaks_no_record():
    tab = Tab(after("WWW", seconds=252, moves=200), deal=1).act("verdict").think().play(WIN)
    assert said(tab) == "Je 4e overwinning Met hulp van de coach"


def test_tips_are_counted():
    tab = Tab(deal=1).act("hint").think().play(WIN[:9]).act("hint").think().play(WIN[9:])
    assert said(tab) == "Je eerste overwinning! Met 2 tips"


def test_a_game_that_the_coach_finished_is_no_win_of_the_players_own():
    tab = Tab(deal=1).play(WIN[:-3]).act("demo")
    while not tab.view.dialog:
        tab.think().wait(1)
    assert said(tab) == "Uitgespeeld door de coach"


def test_the_dialog_waits_for_a_menu_that_was_opened_during_the_show():
    tab = Tab(deal=1).play(WIN).act("menu").wait(9)
    assert tab.view.dialog.name == "menu"
    assert tab.act("close").view.dialog.name == "win"
    assert not tab.act("close").view.dialog


def test_the_dialog_does_not_follow_into_the_next_game():
    assert not Tab(deal=1).play(WIN).act("menu").wait(9).act("restart").view.dialog


def test_the_table_of_a_won_game_leads_back_to_its_result():
    tab = Tab(deal=1).play(WIN).wait(5).act("close")
    assert "Gewonnen!" in tab.view.line["welcome"]
    assert tab.act("win").view.dialog.name == "win"
    assert "Gewonnen!" not in tab.act("again").view.line["welcome"]


def test_keys_left_over_from_the_last_move_leave_the_win_to_be_seen():
    tab = Tab(deal=1).play(WIN)
    for key in ("f", "enter", "d", " ") * 3:
        assert not tab.wait(0.5).view.dialog
        assert "stop_animations" not in tab.keys(key).effects
        assert not tab.notice
    assert tab.wait(1).view.dialog.name == "win"


def test_a_new_key_cuts_the_show_short_but_the_next_cannot_reach_the_dialog():
    tab = Tab(deal=1).play(WIN).wait(1.5)
    assert "stop_animations" in tab.keys("f").effects
    assert not tab.wait(0.6).view.dialog
    assert tab.wait(0.5).view.dialog.name == "win"
    assert Tab(deal=1).play(WIN).keys("escape").wait(0.3).view.dialog.name == "win"


def test_a_touch_cuts_short_the_show_of_a_game_that_was_won_without_one():
    assert Tab(deal=1).play(WIN).tap("KS").wait(0.3).view.dialog.name == "win"
