"""What a finger on a button means, and the win that it must not miss."""

import pytest

from game.app.effects import Click
from game.app.messages import Clicked, PointerDown, PointerMoved, PointerUp
from game.table.buttons import Target
from game.table.pointers import Touch
from tests.fakes import Storage, Tab
from tools.scenes import WINS, stored

UNDO, NEW, MENU = (Target("button", name) for name in ("undo", "new", "menu"))
SWITCH, BACKDROP = Target("toggle", in_dialog=True), Target("backdrop", in_dialog=True)
SPOT = (100, 790)


def at(count):
    return Tab(Storage(stored(WINS[0].game(count))))


def test_a_tap_presses_once_although_the_browser_clicks_too():
    tab = at(3).touch(SPOT, UNDO).send(Clicked(UNDO, 1, 0))
    assert (tab.game.cursor, tab.effects) == (2, ["prevent_default"])
    assert tab.send(Clicked(UNDO, 0, 0.1)).game.cursor == 1  # by a key


@pytest.mark.parametrize(("slide", "cursor"), [(30, 2), (80, 3)])
def test_a_tap_may_slide_but_sliding_off_is_a_change_of_mind(slide, cursor):
    down, up = Touch(1, *SPOT, 0), Touch(1, SPOT[0] + slide, SPOT[1], 0.2)
    assert at(3).send(PointerDown(down, UNDO), PointerUp(up)).game.cursor == cursor


@pytest.mark.parametrize(("shift", "cursor"), [((150, 30), 2), ((150, 60), 3), ((250, 0), 3)])
def test_a_finger_may_slide_along_a_wide_button_and_shows_whether_it_presses(shift, cursor):
    down, up = Touch(1, *SPOT, 0), Touch(1, SPOT[0] + shift[0], SPOT[1] + shift[1], 3)
    tab = at(3).send(PointerDown(down, UNDO._replace(span=(50, 300))))
    assert tab.view.pressing == {1}
    assert tab.send(PointerMoved(up)).view.pressing == ({1} if cursor == 2 else set())
    assert (tab.send(PointerUp(up)).game.cursor, tab.view.pressing) == (cursor, set())


@pytest.mark.parametrize("seconds", [2.3, 60])
def test_a_hold_is_a_press(seconds):
    assert at(3).touch(SPOT, UNDO, seconds).send(Clicked(UNDO, 1, seconds)).game.cursor == 2
    assert at(3).touch(SPOT, MENU, seconds).view.dialog.name == "menu"


def test_what_lies_on_a_button_while_another_finger_taps_is_resting():
    tab = at(3)
    palm, finger = Touch(9, *SPOT, 0), Touch(1, *tab.point("stock"), 0.4)
    tab.send(PointerDown(palm, NEW), PointerDown(finger, Target("table")))
    tab.send(PointerUp(finger._replace(time=0.5)), PointerUp(palm._replace(time=1)))
    assert tab.game.cursor == 4


def test_a_double_tap_repeats_a_button_but_not_a_switch():
    assert at(3).touch(SPOT, UNDO).touch(SPOT, UNDO).game.cursor == 1
    tab = at(3).act("settings")
    assert [len(tab.touch(SPOT, SWITCH).asked_for(Click)) for _ in range(3)] == [1, 0, 1]
    assert [
        tab.wait(1).send(Clicked(tab.on_screen(SWITCH), n, 9)).effects.count("prevent_default")
        for n in (1, 2)
    ] == [0, 1]


@pytest.mark.parametrize(
    ("seconds", "slow", "shift", "is_open"),
    [(0.2, False, 5, True), (0.2, False, 50, False), (0.7, False, 0, False), (0.7, True, 0, True)],
)
def test_a_double_tap_presses_nothing_that_appears_in_its_place(seconds, slow, shift, is_open):
    tab = at(3).set(slow_tap=slow).touch(SPOT, MENU).wait(seconds)
    assert bool(tab.touch((SPOT[0] + shift, SPOT[1]), BACKDROP).view.dialog) == is_open


def test_a_button_is_not_pressed_during_a_drag():
    tab = at(2)
    down = Touch(5, *tab.point("JS"), 0)
    tab.send(PointerDown(down, Target("table")), PointerMoved(down._replace(x=300)))
    assert (tab.touch(SPOT, UNDO).game.cursor, tab.view.table.lifted) == (2, ("JS",))


def test_taps_left_over_from_the_last_move_leave_the_win_to_be_seen():
    tab = at(-1)
    spot = tab.point("KH")
    tab.tap("KH").tap("KH")
    while not tab.view.dialog:
        assert "stop_animations" not in tab.touch(spot).effects
        tab.wait(0.6)
    for target in (BACKDROP, Target("button", "again", in_dialog=True)) * 2:
        assert tab.touch(spot, target).wait(0.6).view.dialog.name == "win"
    assert not tab.wait(2).touch(spot, BACKDROP).view.dialog


def test_a_touch_elsewhere_cuts_the_cascade_short_and_plays_nothing():
    tab = at(-1).tap("KH").tap("KH")
    assert "stop_animations" in tab.tap("KS").effects
    assert (tab.wait(0.3).view.dialog.name, tab.view.table.selected) == ("win", ())


def test_back_closes_a_dialog_or_a_panel():
    for action in ("menu", "review"):
        tab = at(3).act(action)
        assert tab.screen
        assert not tab.send("went_back").screen


@pytest.mark.parametrize(
    ("opens", "name", "other"),
    [("reset", "erase", "statistics"), ("share", "send", "close"), ("menu", "restart", "rules")],
)
def test_a_press_dies_with_the_dialog_that_it_began_on(opens, name, other):
    tab = Tab(deal=1).play(WINS[0].moves).wait(5).act(opens)
    finger, stored = Touch(1, *SPOT, 9), dict(tab.storage.items)
    tab.send(PointerDown(finger, tab.on_screen(Target("button", name, in_dialog=True))))
    shown = tab.act(other).view.dialog
    assert tab.send(PointerUp(finger._replace(time=9.2))).view.dialog == shown
    assert tab.storage.items == stored


@pytest.mark.parametrize("beneath", ["nothing", "table"])
@pytest.mark.parametrize("is_mouse", [False, True])
def test_a_double_tap_on_afmaken_finishes_the_game(beneath, is_mouse):
    """The button goes at the first tap, so the second lands on what lay beneath it."""
    tab = at(WINS[0].all_open().cursor).think()
    for count, target in enumerate((Target("button", "finish"), Target(beneath)), 1):
        touch = Touch(1, *SPOT, tab.clock.time, is_mouse)
        tab.send(PointerDown(touch, target), PointerUp(touch), Clicked(target, count, touch.time))
        tab.wait(0.3)
    assert tab.wait(3).game.position.won


def test_a_double_tap_on_nieuw_spel_deals_once():
    tab = at(3).touch(SPOT, NEW)
    dealt = tab.game
    assert tab.wait(0.2).touch(SPOT, NEW).game == dealt != at(3).game
