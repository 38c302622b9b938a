"""Vlot spelen, and the separate switches that players stored before it."""

import re

import pytest

from game.app.messages import PointerDown, PointerUp
from game.engine.notation import STOCK_MOVES, goes_up, parts
from game.engine.rules import is_legal
from game.table.buttons import Target
from game.table.pointers import Touch
from game.table.selection import send_anywhere
from tests.fakes import Storage, Tab
from tools.scenes import WINS, stored

GAME = WINS[0]


def at(count, **settings):
    return Tab(Storage(stored(GAME.game(count), **settings)))


def switches(tab):
    names = re.findall(r'role="switch"[^>]* name="(\w+)"', tab.act("settings").view.dialog.html)
    return set(names) & {"quick", "single_tap", "auto_up", "fast"}


@pytest.mark.parametrize(
    ("settings", "shown"),
    [
        ({}, {"quick", "single_tap"}),
        ({"auto_up": True, "fast": True}, {"quick", "single_tap", "auto_up", "fast"}),
        ({"quick": True, "single_tap": True, "auto_up": True, "fast": True}, {"quick"}),
    ],
)
def test_it_takes_the_place_of_the_switches_that_it_includes(settings, shown):
    assert switches(at(0, **settings)) == shown


def test_one_tap_moves_a_card_and_safe_cards_follow_at_speed():
    tab = at(0, quick=True).tap("AS")
    assert (tab.game.moves, tab.table.is_fast) == (("AS>f1", "AH>f2"), True)


def test_switching_it_off_gives_back_what_was_chosen_before():
    tab = at(0, single_tap=True).set(quick=True).set(quick=False).act("restart").tap("AS")
    assert (tab.game.moves, tab.table.is_fast) == (("AS>f1",), False)


@pytest.mark.parametrize("quick", [False, True])
def test_a_second_card_of_one_pile_straight_after_is_played_only_in_quick_play(quick):
    tab = at(0, single_tap=True, quick=quick).tap("AS").wait(0.1).tap("JS")
    assert ("JS>t1" in tab.game.moves) == quick


def test_two_thumbs_that_overlap_make_two_moves():
    tab = at(2, quick=True)
    card, stock = Touch(1, *tab.point("JS"), 0), Touch(2, *tab.point("stock"), 0.05)
    tab.send(PointerDown(card, Target("table")), PointerDown(stock, Target("table")))
    tab.send(PointerUp(stock._replace(time=0.1)), PointerUp(card._replace(time=0.15)))
    assert tab.game.moves[2:4] == ("draw", "JS>t1")


def nearly_won(**settings):
    """The move that turns up the last closed card has just been made, with a stock to go."""
    game = WINS[5].all_open()
    tab = Tab(Storage(stored(WINS[5].game(game.cursor - 1), **settings)))
    return drag(tab, *parts(game.moves[game.cursor - 1])).think()


def drag(tab, card, pile):
    down = Touch(1, *tab.point(card), tab.clock.time)
    up = Touch(1, *tab.point(tab.game.position.top(pile) or pile), tab.clock.time)
    return tab.send(PointerDown(down, Target("table")), PointerUp(up))


def test_a_won_game_finishes_itself_only_in_quick_play_and_although_the_player_taps_on():
    assert nearly_won(quick=True).wait(0.1).tap("t1").wait(1.5).game.position.won
    assert not nearly_won(single_tap=True, auto_up=True, fast=True).wait(9).game.position.won


def test_a_finish_that_was_undone_or_stopped_does_not_start_again_by_itself():
    for key in ("u", "escape"):
        tab = nearly_won(quick=True).wait(0.1).keys(key).think().wait(9)
        assert not tab.game.position.won
        assert 'data-do="finish"' in "".join(tab.view.line.values())


@pytest.mark.parametrize("win", WINS[:5])
def test_a_whole_game_takes_fewer_touches_than_it_has_moves(win):
    """It follows a winning line, twenty touches a second, and drags where a tap goes elsewhere."""
    line, touches = win.game(), 0
    tab = Tab(Storage(stored(win.game(0), quick=True)))
    for move, after in zip(line.moves, line.positions[1:], strict=True):
        position = tab.think().game.position
        if position.won or (not any(position.closed) and tab.wait(2).game.position.won):
            break
        if move in STOCK_MOVES:
            if move == "draw" and set(position.stock) <= set(after.stock):
                continue  # that card has gone up
            tab.tap("stock")
        else:
            card, pile = parts(move)
            if position.find(card)[0].startswith("f"):
                continue
            tapped = send_anywhere(position, card).move
            if tapped == move or (goes_up(move) and goes_up(tapped)):
                tab.tap(card)
            else:
                assert is_legal(position, move)
                drag(tab, card, pile)
        assert tab.wait(0.05).game.position != position
        touches += 1
    assert tab.game.position.won
    assert touches < tab.game.cursor
