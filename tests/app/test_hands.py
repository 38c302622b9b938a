"""Slow, broad and resting hands on the whole app, and what it shows and tells them."""

import pytest

from game.app.effects import Shake
from game.app.messages import Clicked, PointerDown, PointerMoved, PointerUp, Resized
from game.table.buttons import Target
from game.table.pointers import Touch
from tests.fakes import Storage, Tab
from tools.monkey.app import AppMonkey
from tools.scenes import WINS, stored

TABLE, UNDO, NEW = Target("table"), Target("button", "undo"), Target("button", "new")
TABLET, PHONE = (1180, 756), (390, 704)
BAR = (300, 790)


def dealt(size=TABLET):
    """Klaverboer and schoppenboer both fit on hartenvrouw, and hartenaas can go up."""
    return Tab(Storage(stored()), deal=493).send(Resized(*size))


def down(tab, where, finger=1, width=30):
    """On a card or a pile by its name, or on a button."""
    point, target = (tab.point(where), TABLE) if isinstance(where, str) else (BAR, where)
    touch = Touch(finger, *point, tab.clock.time, width=width)
    tab.send(PointerDown(touch, target))
    return touch


def up(tab, touch, seconds=0.1, **changes):
    return tab.wait(seconds).send(PointerUp(touch._replace(time=tab.clock.time, **changes)))


def tap(tab, where, seconds=0.1, width=30):
    return up(tab.wait(1.1), down(tab, where, width=width), seconds)


def test_a_card_that_is_held_is_the_one_that_moves():
    tab = tap(dealt(), "JC")
    held = down(tab, "JS")
    assert tab.view.table.pressed == ("JS",)
    assert up(tab, held, 2.3).view.table.pressed == ()
    assert tap(tab, "QH", 2.3).game.moves == ("JS>t2",)


def test_an_empty_place_shows_that_it_is_pressed():
    tab = dealt()
    down(tab, "f2")
    assert tab.view.table.pressed == ("f2",)


@pytest.mark.parametrize("size", [TABLET, PHONE])
@pytest.mark.parametrize("width", [0, 129, 170, 800, 2000])
@pytest.mark.parametrize("seconds", [0.1, 3])
def test_a_flat_thumb_plays_and_so_does_a_width_that_no_hand_has(size, width, seconds):
    tab = tap(tap(dealt(size), "stock", seconds, width), "stock", seconds, width)
    assert tap(tab, UNDO, seconds, width).game.cursor == 1


@pytest.mark.parametrize("size", [TABLET, PHONE])
@pytest.mark.parametrize("where", ["stock", "JC", UNDO, NEW])
@pytest.mark.parametrize(("lands", "spreads"), [(230, 230), (540, 540), (60, 300)])
def test_a_palm_plays_nothing(size, where, lands, spreads):
    tab = tap(dealt(size), "stock")
    game = tab.game
    up(tab.wait(1), down(tab, where, width=lands), 3, width=spreads)
    assert (tab.game, tab.view.table.selected, tab.notice) == (game, (), None)
    assert tab.send(Clicked(UNDO, 1, tab.clock.time)).game == game


@pytest.mark.parametrize("where", ["JC", NEW])
def test_a_palm_does_not_show_as_pressed(where):
    tab = dealt()
    down(tab, where, width=300)
    assert (tab.view.table.pressed, tab.view.pressing) == ((), set())


@pytest.mark.parametrize("width", [30, 300])
@pytest.mark.parametrize("where", ["stock", "JC", UNDO, NEW])
@pytest.mark.parametrize("finger", ["stock", UNDO])
def test_a_hand_that_lies_there_blocks_nothing_and_plays_nothing(width, where, finger):
    tab = tap(tap(dealt(), "stock"), "stock")
    palm = down(tab.wait(1), where, 9, width)
    game = tap(tab, finger, 2.3).game
    assert game.cursor == (3 if finger == "stock" else 1)
    assert (tab.view.table.pressed, tab.view.pressing) == ((), set())
    assert (up(tab, palm).game, tab.view.table.selected) == (game, ())


@pytest.mark.parametrize("width", [30, 300])
def test_a_palm_that_lifts_does_not_spoil_a_hold_on_a_button(width):
    tab = dealt()
    palm = down(tab, NEW, 9, width)
    held = down(tap(tab, "stock").wait(1), UNDO)
    game = up(up(tab, palm, 3), held).game
    assert (game.number, game.cursor) == (493, 0)


@pytest.mark.parametrize(("seconds", "cursor"), [(1, 0), (3, 1)])
def test_of_two_hands_the_later_may_press_but_not_lie_down(seconds, cursor):
    tab = dealt()
    first, second = down(tab, "stock"), down(tab.wait(0.1), UNDO, 2)
    assert up(up(tab, first), second, seconds).game.cursor == cursor


def test_a_hand_on_a_button_may_lift_during_a_crawl():
    tab = dealt()
    palm, finger = down(tab, NEW, 9), down(tab.wait(1), "JC")
    tab.wait(5).send(PointerMoved(finger._replace(x=finger.x + 70, time=6)))
    assert (up(tab, palm).game.number, tab.view.table.lifted) == (493, ("JC",))


def test_a_screen_that_calls_every_finger_a_palm_says_so_and_then_gives_in():
    tab = dealt()
    assert "vingertop" in tap(tab, "stock", width=300).notice.text
    assert [tap(tab, "stock", width=300).game.cursor for _ in range(3)] == [0, 0, 1]
    assert tap(tab, "stock", 5, width=400).game.cursor == 2
    assert tap(tab, "stock", 5, width=540).game.cursor == 2


@pytest.mark.parametrize(
    "taps",
    [
        [("stock", 0.1, 300), ("JC", 0.1, 300), ("AH", 0.1, 300)],
        [("stock", 1.5, 300)] * 3,
        [("JC", 0.1, 300), ("JC", 0.1, 300), ("JC", 0.1, 30), ("JC", 0.1, 300)],
    ],
    ids=["all over the table", "lying down", "with a fingertip in between"],
)
def test_real_palms_do_not_make_it_give_in(taps):
    tab = dealt()
    for each in taps:
        tap(tab, *each)
    assert tap(tab, "stock", width=300).game.cursor == 0


def test_on_a_phone_a_wide_tap_or_drag_plays_at_once_and_a_hold_from_then_on():
    assert tap(tap(dealt(PHONE), "stock", width=300), "stock", 5, width=300).game.cursor == 2
    tab = dealt(PHONE)
    x, y = tab.point("QH")
    assert up(tab, down(tab, "JS", width=300), 9, x=x, y=y).game.moves == ("JS>t2",)


@pytest.mark.parametrize(
    ("name", "word", "shakes"),
    [("TC", "dicht", 1), ("f2", "aas", 0), ("waste", "dichte stapel", 1), ("t1", "koning", 0)],
)
def test_a_touch_that_does_nothing_says_why(name, word, shakes):
    tab = tap(dealt().play("JC>t2"), name)
    assert (word in tab.notice.text, len(tab.asked_for(Shake))) == (True, shakes)


def test_the_slow_double_tap_is_offered_once_after_a_few_that_were_too_slow():
    def offers(tab):
        tab.wait(2).tap("AH").wait(0.65).tap("AH")
        return tab.notice and tab.notice.actions

    tab = dealt()
    assert [offers(tab) for _ in range(3)] == [None, None, ("slow_tap",)]
    later = Tab(tab.storage)
    assert not any(offers(later) for _ in range(4))
    offers(tab.act("slow_tap"))
    assert tab.game.moves == ("AH>f1",)


def test_with_one_tap_more_time_is_offered_too_and_then_a_slow_double_tap_moves_one_card():
    def double_tap():
        spot = tab.act("restart").wait(2).point("AS")
        return tab.touch(spot).wait(0.7).touch(spot)

    tab = Tab(Storage(stored(WINS[0].game(0), single_tap=True)))
    assert [double_tap().game.cursor for _ in range(3)] == [2, 2, 2]
    assert tab.notice.actions == ("slow_tap",)
    tab.act("slow_tap")
    assert double_tap().game.moves == ("AS>f1",)


def test_a_press_dies_with_the_dialog_that_it_began_on():
    tab = Tab(Storage(stored(WINS[0].game(3)))).act("menu")
    held = down(tab, tab.on_screen(Target("button", "restart", in_dialog=True)))
    assert up(tab.send("went_back").act("menu"), held).game.cursor == 3


@pytest.mark.parametrize("is_mouse", [False, True])
def test_the_click_after_a_press_that_died_presses_nothing(is_mouse):
    tab = tap(dealt(), "stock")
    touch = Touch(1, *BAR, tab.clock.time, is_mouse)
    tab.send(PointerDown(touch, NEW), PointerUp(touch, is_cancelled=True))
    assert tab.send(Clicked(UNDO, 1, touch.time)).game.cursor == 1


@pytest.mark.parametrize("seed", range(4))
def test_no_mix_of_fingers_keys_and_back_raises(seed):
    monkey = AppMonkey(seed, thinks=False)
    monkey.run(300)
    assert len(monkey.counts) > 2
