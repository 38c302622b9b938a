"""A player who leaves a game, or leaves the table."""

import pytest

from game.app.messages import Resume
from tests.fakes import TODAY, Storage, Tab
from tools.scenes import WINS, stored

WIN = WINS[0].moves.split()
NEARLY = "Je vorige spel was zo goed als gewonnen."
WAYS = {
    "new": lambda tab: tab.act("new"),
    "twice": lambda tab: tab.act("new").act("new"),
    "restart": lambda tab: tab.act("restart"),
    "number": lambda tab: tab.act("choose").submit("number", "77"),
    "day": lambda tab: tab.daily(TODAY),
    "link": lambda tab: Tab(tab.storage, deal=77),
    "back": lambda tab: tab.act("back"),
    "list": lambda tab: tab.send(Resume(tab.context.session.previous)),
}


def after(moves):
    return Tab(Tab(deal=2).play("draw " * 5).storage, deal=1).play(moves)


@pytest.mark.parametrize("way", WAYS)
def test_the_way_back_says_that_a_game_was_as_good_as_won(way):
    tab = after(WIN[:-4]).think()
    game = tab.game
    assert 'data-do="finish"' in tab.view.line["shortcut"]
    tab = WAYS[way](tab).wait(60)
    assert (tab.notice.text, tab.notice.actions) == (NEARLY, ("back",))
    assert tab.act("back").game == game
    assert tab.notice.text == "Je bent terug in spel 1."


@pytest.mark.parametrize("moves", [WIN[:9], WIN])
def test_it_says_so_of_no_other_game(moves):
    tab = Tab(Storage(stored(WINS[1].game(-4)))).act("choose").submit("number", "1")
    assert tab.notice.text == NEARLY
    assert NEARLY not in tab.play(moves).act("new").view.line["notice"]


def test_nothing_to_undo_offers_the_game_before():
    tab = Tab(deal=1).play(WIN[:5])
    game = tab.game
    tab.act("new").play("draw").act("undo").act("undo").wait(10)
    assert (tab.notice.text, tab.notice.actions) == ("Er is niets om ongedaan te maken.", ("back",))
    assert (tab.act("back").game, tab.totals().played) == (game, 0)


def test_a_first_game_has_no_game_before_to_offer():
    assert Tab(deal=1).play("draw").act("undo").act("undo").notice.actions == ()


@pytest.mark.parametrize(
    "touch",
    [lambda tab: tab.tap("KS"), lambda tab: tab.keys("x"), lambda tab: tab.act("undo")],
)
@pytest.mark.parametrize("hide_clock", [False, True])
def test_the_clock_stops_after_three_minutes_alone_and_goes_on_at_a_touch(touch, hide_clock):
    tab = Tab(deal=1).set(hide_clock=hide_clock).play("draw").wait(3600)
    assert (tab.context.session.milliseconds, "clock" in tab.timers) == (180_000, False)
    touch(tab).wait(7).send("hidden")
    assert Tab(tab.storage).context.session.milliseconds == 187_000


def test_a_player_who_thinks_and_touches_keeps_the_clock_going():
    tab = Tab(deal=1).play("draw")
    for _ in range(4):
        tab.wait(150).tap("KS")
    assert (tab.view.line["clock"], "clock" in tab.timers) == ("10:00", True)


@pytest.mark.parametrize(
    "away",
    [
        lambda tab: tab.send("hidden").wait(900).send("shown"),
        lambda tab: tab.act("menu").wait(900).send("went_back"),
    ],
)
def test_the_clock_runs_for_a_player_who_comes_back(away):
    assert away(Tab(deal=1).play("draw").wait(5)).wait(5).view.line["clock"] == "0:10"


def test_the_clock_runs_while_the_coach_shows_the_game():
    tab = Tab(deal=1).play("draw").act("demo")
    for _ in range(200):
        tab.wait(1).think()
    assert not tab.game.position.won
    assert tab.view.line["clock"] == "3:20"
