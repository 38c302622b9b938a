"""The edges of each gesture: just within a tolerance, and just beyond it."""

import pytest

from game.table import pointers
from game.table.pointers import Touch
from game.table.selection import Play, Refuse, Select
from tests.positions import position
from tests.table.fingers import FELT, LAYOUT, PHONE, Fingers, at

FINGER, MOUSE = Touch(1, 0, 0, 0), Touch(1, 0, 0, 0, is_mouse=True)
SMALL, LARGE = 50, 200  # card widths


@pytest.mark.parametrize(
    ("tolerance", "small", "large", "mouse"),
    [
        (pointers.miss_allowed, 25, 36, 0),
        (pointers.put_back_within, 33, 76, 60),
    ],
)
def test_a_fingers_tolerance_has_a_floor_and_grows_with_the_cards(tolerance, small, large, mouse):
    found = tolerance(FINGER, SMALL), tolerance(FINGER, LARGE), tolerance(MOUSE, LARGE)
    assert found == pytest.approx((small, large, mouse))


@pytest.mark.parametrize(("width", "limit"), [(SMALL, 20), (LARGE, 50)])
def test_two_taps_are_on_one_spot_up_to_a_limit_and_two_clicks_never(width, limit):
    taps = (FINGER._replace(x=limit), FINGER._replace(x=limit + 1), MOUSE)
    assert [pointers.is_same_spot(FINGER, it, width) for it in taps] == [True, False, False]


@pytest.mark.parametrize(("beside", "intent"), [(24, Select("KS")), (27, Select(None))])
def test_a_tap_may_land_a_little_under_a_card(beside, intent):
    assert Fingers().tap(at("KS", dy=LAYOUT.card_height + beside)) == intent


def test_with_one_tap_a_quick_tap_on_another_pile_is_a_move_of_its_own():
    fingers = Fingers(single_tap=True)
    assert [fingers.tap("AH"), fingers.tap("9C")] == [Play("AH>f1"), Play("9C>t2")]


def test_a_tap_is_aimed_by_what_is_selected_when_it_lifts():
    """This spot is nearest to a column that takes no nine, and within reach of one that does."""
    fingers = Fingers(table=position("3d 9C 8H", "", "4d TD", "2c 3c AH"))
    beside = at("t4", dx=-8, dy=2)
    fingers.down(at("9C"), finger=1)
    fingers.down(beside, finger=2)
    fingers.up(at("9C"), finger=1)
    assert fingers.up(beside, finger=2) == Play("9C>t3")


@pytest.mark.parametrize(
    ("point", "intent"),
    [
        (at("AH"), Play("AH>f1")),
        (at("TD"), Refuse("TD", "no_foundation")),
        (at("3D"), None),
        (at("t5"), None),
        (FELT, None),
    ],
)
def test_a_right_click_sends_up_an_open_card(point, intent):
    fingers = Fingers(mouse=True)
    assert fingers.gestures.right_click(fingers.scene, Touch(1, *point, 0, True)) == intent


def test_a_right_click_during_a_drag_is_nothing():
    fingers = Fingers(mouse=True)
    fingers.down(at("9C"))
    fingers.slide(at("9C", 200))
    assert fingers.gestures.right_click(fingers.scene, Touch(1, *at("AH"), 0, True)) is None


@pytest.mark.parametrize(
    ("far", "seconds", "is_carrying", "is_busy"),
    [(30, 0.5, False, False), (90, 0.5, True, True), (90, 3, True, False), (300, 3, True, True)],
)
def test_a_drag_shuts_others_out_unless_it_may_be_a_palm(far, seconds, is_carrying, is_busy):
    fingers = Fingers()
    fingers.down(at("9C"))
    fingers.slide(at("9C", 20 + far))
    gestures = fingers.gestures
    assert (gestures.is_carrying, gestures.is_busy(fingers.time + seconds)) == (
        is_carrying,
        is_busy,
    )


def test_a_swipe_over_the_felt_is_nothing():
    assert Fingers().glide(FELT, (200, 0)) is None


def test_letting_go_by_a_tap_on_the_felt_also_drops_a_card_that_crept():
    fingers = Fingers(selected="AH")
    fingers.down(at("9C"), finger=2)
    fingers.slide(at("9C", 40), finger=2)
    assert (fingers.tap(FELT), fingers.gestures.drag) == (Select(None), None)


def test_a_tap_just_beside_the_selected_cards_own_column_means_that_column():
    assert Fingers(selected="9C").tap(at("8H", dy=LAYOUT.card_height + 15)) == Select("8H")


@pytest.mark.parametrize(
    ("beside", "intent"), [("3c 3S", None), ("3c 9S", Play("2H>f1")), ("", Play("2H>f1"))]
)
def test_a_second_tap_that_strays_onto_a_column_that_takes_the_card_does_nothing(beside, intent):
    table = position("2c 2H", beside, up="AH")
    fingers, width = Fingers(layout=PHONE, table=table), PHONE.card_width
    fingers.tap(at("2H", width - 2, 30, PHONE, table))
    assert fingers.tap(at("2H", width + 12, 30, PHONE, table)) == intent


def test_a_second_tap_that_strays_onto_the_felt_still_sends_up():
    fingers = Fingers()
    fingers.tap(at("AH", dy=LAYOUT.card_height - 5))
    assert fingers.tap(at("AH", dy=LAYOUT.card_height + 15)) == Play("AH>f1")


def test_a_slow_slip_towards_a_column_that_refuses_the_card_is_a_tap():
    fingers = Fingers(layout=PHONE)
    assert fingers.glide(at("TS", layout=PHONE), (42, 0), seconds=1) == Select("TS")


def test_an_ace_goes_up_when_card_and_finger_point_at_two_foundations():
    width = LAYOUT.card_width
    start, end = at("AH", dx=width - 5, dy=90), at("f2", dx=45, dy=90)
    assert Fingers().stroke(start, end) in (Play("AH>f1"), Play("AH>f2"))


def test_a_card_that_is_dropped_far_under_a_foundation_does_not_go_up():
    table = position("2c AH", "9S", "9C", "9D", "9H", "8S", "8C")
    start, end = (at(name, dy=dy, table=table) for name, dy in (("AH", 5), ("9D", 300)))
    assert Fingers(table=table).stroke(start, end) == Play("AH>t4")


def test_with_one_tap_a_card_goes_on_to_the_right_and_then_round():
    table = position("9S", "2c 8H", "9C")
    assert Fingers(table=table, single_tap=True).tap(at("8H", table=table)) == Play("8H>t3")
    table = position("9S", "5D", "2c 8H")
    assert Fingers(table=table, single_tap=True).tap(at("8H", table=table)) == Play("8H>t1")


def test_a_touch_on_the_selected_card_means_it_although_a_target_is_within_a_hair():
    beside = at("9C", PHONE.card_width - 1, layout=PHONE)
    assert Fingers(layout=PHONE, selected="9C").tap(beside) == Select(None)


def test_a_hand_on_a_card_while_the_other_lets_go_on_the_felt_moves_nothing():
    fingers = Fingers(selected="AH")
    fingers.down(at("9C"), finger=2)
    fingers.tap(FELT)
    assert fingers.up(at("9C"), finger=2) is None


def test_a_hand_that_stays_through_two_taps_is_resting():
    fingers = Fingers()
    fingers.down(at("9C"), finger=2)
    fingers.tap("TS")
    fingers.tap("TD")
    assert fingers.up(at("9C"), finger=2) is None


@pytest.mark.parametrize(("second", "intent"), [(at("AH", dy=150), None), (FELT, Select(None))])
def test_with_one_tap_a_second_tap_anywhere_on_the_same_pile_is_ignored(second, intent):
    fingers = Fingers(single_tap=True)
    fingers.tap("AH")
    assert fingers.tap(second) == intent


def test_two_fingers_that_overlap_in_time_are_no_double_tap():
    table = position("2c 2H", "3c 9S", up="AH")
    fingers, width = Fingers(layout=PHONE, table=table), PHONE.card_width
    first, second = (at("2H", width + dx, 30, PHONE, table) for dx in (-2, 12))
    fingers.down(first)
    fingers.time += 0.05
    fingers.down(second, finger=2)
    fingers.time += 0.05
    assert [fingers.up(first), fingers.up(second, finger=2)] == [Select("2H"), Select("9S")]


def test_with_one_tap_a_second_tap_that_strays_to_the_next_column_is_ignored():
    fingers = Fingers(layout=PHONE, single_tap=True)
    assert fingers.tap(at("AH", 10, 30, PHONE)) == Play("AH>f1")
    assert fingers.tap(at("AH", -20, 30, PHONE)) is None


def test_a_card_that_is_brought_back_past_its_place_is_put_back():
    fingers = Fingers(layout=PHONE, single_tap=True)
    assert fingers.glide(at("AH", layout=PHONE), (35, 0), (-20, 0), seconds=1.5) == Select(None)
