"""What stands beside the status: the kind of game, and offers that wait for a pause."""

import re

import pytest

from game.app.dealer import grade_of
from game.app.effects import PlaySound
from game.deals import catalogue
from tests.fakes import TODAY, Storage, Tab
from tools.scenes import WINS, stored

WIN = WINS[0].moves.split()


def kind(tab):
    found = re.search(r'data-action="choose".*<span>(.*)</span>', tab.view.line["shortcut"])
    return found and found[1].replace("\u00a0", " ")


def after_a_win(storage=None, days_later=0, **device):
    tab = Tab(storage, deal=1, **device)
    tab.clock.day += days_later
    if tab.notice and tab.notice.actions == ("offer",):
        tab.act("offer")
    return tab.play(WIN).wait(9).act("again")


def test_the_table_says_what_kind_of_game_it_is_until_the_first_move():
    tab = Tab()
    assert kind(tab) == "1 kaart · makkelijk"
    assert not kind(tab.play("draw"))
    assert kind(tab.play("draw draw draw").act("new")) == "1 kaart · makkelijk"
    assert tab.notice.actions == ("back",)
    assert kind(Tab(deal=1, draw=3, scoring="standard")) == "3 kaarten · punten"
    assert not kind(Tab(puzzle=1))


@pytest.mark.parametrize(
    ("choice", "said"),
    [
        ({"draw": 3}, "3 kaarten · makkelijk"),
        ({"level": "hard"}, "1 kaart · moeilijk"),
        ({"level": "random"}, "1 kaart"),
        ({"scoring": "vegas"}, "1 kaart · makkelijk · Vegas"),
        ({"scoring": "standard"}, "1 kaart · makkelijk · punten"),
    ],
)
@pytest.mark.parametrize("is_restarted", [False, True])
def test_one_tap_changes_a_game_without_moves(choice, said, is_restarted):
    tab = Tab().play("draw").act("restart") if is_restarted else Tab()
    assert "Speel dit spel" in tab.act("choose").set(**choice).view.dialog.html
    assert kind(tab.act("close")) == said


def test_a_game_under_way_keeps_its_kind_and_the_next_has_the_new_one():
    tab = Tab().play("draw")
    game = tab.game
    assert tab.act("choose").set(level="hard", draw=3).game == game
    assert "Speel dit spel" not in tab.view.dialog.html
    assert (tab.act("again").game.draw, grade_of(tab.game)) == (3, "hard")


def test_a_deal_that_has_the_chosen_grade_stays_and_other_rules_ask_for_a_new_game():
    number = catalogue.numbers(3, "hard")[0]
    tab = Tab(deal=number, draw=3).act("choose").set(level="hard")
    assert tab.game.number == number
    assert 'data-do="again"' in tab.view.dialog.html


def test_trying_the_choices_loses_no_game_and_counts_none():
    tab = Tab(deal=1).play(WIN[:5]).daily(TODAY).act("choose")
    tab.set(level="hard").set(level="easy").set(level="medium").act("close")
    assert tab.act("undo").game == WINS[0].game(5)
    assert tab.totals()[0] == 0


def test_the_offer_of_the_rules_outlasts_a_tap_and_a_reload():
    tab = Tab(Tab(deal=1).tap("QH").play("draw").storage)
    assert "Spelregels" in tab.view.line["welcome"]
    assert not Tab(Storage(stored())).view.line["welcome"]


def test_an_ipad_hears_of_the_home_screen_after_a_win_and_until_the_next_move():
    assert not Tab(ipad=True).notice
    tab = after_a_win(ipad=True)
    assert tab.notice.actions == ("home_screen",)
    assert kind(tab)
    assert not tab.wait(60).view.line["welcome"]
    assert not tab.play("draw").notice


@pytest.mark.parametrize(("days", "offer"), [(0, "sound"), (6, "sound"), (7, "home_screen")])
def test_an_offer_of_the_home_screen_that_was_let_pass_comes_back_after_a_week(days, offer):
    assert after_a_win(after_a_win(ipad=True).storage, days, ipad=True).notice.actions == (offer,)


def test_nothing_is_offered_that_cannot_be_remembered():
    tab = after_a_win(Storage(blocked=True), ipad=True)
    assert not tab.context.notices.passing


@pytest.mark.parametrize("answer", ["dismiss", "home_screen"])
def test_once_answered_the_home_screen_is_only_in_the_menu(answer):
    tab = after_a_win(ipad=True).act(answer)
    assert not tab.notice
    tab = after_a_win(tab.storage, 30, ipad=True)
    assert tab.notice.actions == ("sound",)
    assert 'data-do="home_screen"' in tab.act("more_menu").view.dialog.html


@pytest.mark.parametrize("device", [{}, {"ipad": True, "installed": True}])
def test_sound_is_offered_once_after_a_win(device):
    assert not Tab(deal=1, **device).act("new").notice
    tab = after_a_win(**device)
    assert (tab.notice.actions, tab.settings.sound) == (("sound",), False)
    assert not after_a_win(tab.storage, **device).notice
    assert 'data-do="home_screen"' not in tab.act("more_menu").view.dialog.html


def test_the_offer_of_sound_is_one_press_and_not_for_whoever_has_it():
    tab = after_a_win().act("sound")
    assert tab.settings.sound
    assert tab.asked_for(PlaySound)
    assert not after_a_win(Storage(stored(sound=True))).notice


def test_afmaken_is_no_part_of_a_notice():
    line = Tab(Storage(stored(WINS[1].all_open()))).think().keys("r").view.line
    assert "geen zet vooruit" in line["notice"]
    assert ["finish" in line[name] for name in ("notice", "shortcut")] == [False, True]


def test_a_quick_player_sees_the_kind_of_game_too_though_an_ace_lies_open():
    tab = Tab(Storage(stored(quick=True)), deal=1).wait(5)
    assert kind(tab) == "1 kaart"
