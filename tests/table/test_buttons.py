"""Pointers on buttons, one rule at a time. tests/app/test_presses.py has them in the game."""

import pytest

from game.table.buttons import Buttons, Target
from game.table.pointers import Touch

UNDO, MENU = Target("button", "undo"), Target("button", "menu")
SWITCH, BACKDROP = Target("toggle", "sound"), Target("backdrop")
TABLE, NOTHING = Target("table"), Target("nothing")
START = 100  # a clock that starts at zero hides a wrong sign


class Page:
    def __init__(self):
        self.buttons = Buttons()

    def touch(self, time, finger=1, x=0, mouse=False):
        return Touch(finger, x + 500 * finger, 0, START + time, mouse)

    def down(self, target, time, palm=False, **touch):
        return self.buttons.down(self.touch(time, **touch), target, slow=False, is_palm=palm)

    def move(self, time, **touch):
        self.buttons.move(self.touch(time, **touch))

    def up(self, time, **touch):
        return self.buttons.up(self.touch(time, **touch))

    def tap(self, target, time, **touch):
        self.down(target, time, **touch)
        return self.up(time + 0.05, **touch)

    def click(self, target, time, count=1):
        return self.buttons.click(target, count, START + time)


@pytest.fixture
def page():
    return Page()


@pytest.mark.parametrize(
    ("first", "second", "gap", "x", "counts"),
    [
        (UNDO, UNDO, 0.2, 0, True),
        (UNDO, MENU, 0.2, 0, False),
        (UNDO, MENU, 0.6, 0, True),
        (UNDO, MENU, 0.2, 40, True),
        (SWITCH, SWITCH, 0.2, 0, False),
        (MENU, MENU, 0.2, 0, False),
        (MENU, MENU, 0.6, 0, True),
        (TABLE, MENU, 0.2, 0, False),
        (TABLE, MENU, 0.2, 40, True),
    ],
)
def test_a_second_tap_soon_and_close_by_only_repeats_a_step(page, first, second, gap, x, counts):
    page.tap(first, 0)
    assert page.tap(second, gap, x=x) == (second if counts else None)


def test_a_mouse_is_never_the_second_half_of_a_fingers_tap(page):
    page.tap(UNDO, 0)
    assert page.down(MENU, 0.2, mouse=True)


@pytest.mark.parametrize(
    ("first", "second", "counts"),
    [
        (UNDO, UNDO, True),
        (UNDO, MENU, False),
        (MENU, MENU, False),
        (SWITCH, SWITCH, False),
        (NOTHING, MENU, True),
    ],
)
def test_a_double_click_only_repeats_a_step(page, first, second, counts):
    page.click(first, 0)
    assert page.click(second, 0.2, count=2) == counts


@pytest.mark.parametrize(("later", "counts"), [(0.4, False), (0.7, True)])
def test_the_click_that_follows_a_tap_is_not_another_press(page, later, counts):
    page.tap(UNDO, 0)
    assert page.click(UNDO, later) == counts


def test_a_mouse_on_the_table_sends_one_click_that_does_nothing(page):
    page.tap(TABLE, 0, mouse=True)
    assert [page.click(TABLE, 0.1, count=0), page.click(TABLE, 0.2, count=0)] == [False, True]


@pytest.mark.parametrize(("target", "mouse"), [(UNDO, True), (NOTHING, False)])
def test_a_click_counts_again_after_a_press_that_only_its_click_can_make(page, target, mouse):
    page.tap(UNDO, 0)
    assert page.tap(target, 0.1, finger=2, mouse=mouse) is None
    assert page.click(UNDO, 0.2)


@pytest.mark.parametrize(("start", "closes"), [(BACKDROP, True), (UNDO, False)])
def test_a_mouse_closes_a_dialog_only_if_it_came_down_beside_it(page, start, closes):
    page.tap(start, 0, mouse=True)
    assert page.click(BACKDROP, 0.1) == closes


def test_a_lift_without_a_press_is_nothing(page):
    assert page.up(0) is None


@pytest.mark.parametrize(("held", "pressed"), [(1, UNDO), (3, None)])
def test_a_finger_that_came_later_presses_unless_it_stays_too_long(page, held, pressed):
    page.down(TABLE, 0, finger=2)
    page.down(UNDO, 0.1)
    page.up(0.2, finger=2)
    assert page.up(held) == pressed


@pytest.mark.parametrize(
    ("palm", "x", "pressed"), [(False, 100, None), (False, 5, UNDO), (True, 100, UNDO)]
)
def test_a_finger_on_a_button_is_resting_once_another_drags(page, palm, x, pressed):
    page.down(UNDO, 0)
    page.down(TABLE, 0.1, finger=2, palm=palm)
    page.move(0.2, finger=2, x=x)
    assert page.up(0.3) == pressed


def test_a_lift_without_a_press_starts_where_it_ends(page):
    assert page.buttons.start_of(page.touch(0)) == page.touch(0)


def test_sliding_off_one_button_does_not_spoil_a_press_on_another(page):
    page.down(UNDO, 0)
    page.down(MENU, 0.1, finger=2)
    page.move(0.2, finger=2, x=100)
    assert page.up(0.3) == UNDO


def test_only_a_finger_on_a_button_is_pressing(page):
    for finger, target in enumerate((TABLE, BACKDROP, UNDO, SWITCH)):
        page.down(target, 0, finger=finger)
    assert page.buttons.pressing == {2, 3}


def test_both_clicks_that_a_browser_sends_for_a_double_tap_are_dropped(page):
    page.tap(UNDO, 0)
    page.tap(UNDO, 0.2)
    assert [page.click(UNDO, 0.3), page.click(UNDO, 0.31, count=2)] == [False, False]
