"""Taps and drags, with each fault that players report of other card tables."""

import pytest

from game.table.aim import Scene
from game.table.gestures import Gestures
from game.table.layout import lay_out
from game.table.pointers import Touch
from game.table.selection import NoPlace, Play, Select
from tests.positions import position

LAYOUT = lay_out(1180, 756)
TABLE = position("3d 9C 8H", "4d TD", "TS", "2c AH", "", "KS", "5d TH", waste="2S 7S")
FELT = (600, 740)


def at(name, dx=20, dy=5):
    if name in LAYOUT.slots:
        x, y = LAYOUT.slots[name]
    else:
        pile, index = TABLE.find(name)
        x, y = LAYOUT.spots(TABLE, pile)[index][:2]
    return x + dx, y + dy


class Fingers:
    def __init__(self, mouse=False, **scene):
        self.mouse = mouse
        self.gestures, self.scene, self.time = Gestures(), Scene(LAYOUT, TABLE, **scene), 0

    def down(self, point, finger=1):
        self.gestures.press(self.scene, Touch(finger, *point, self.time, self.mouse))

    def slide(self, point, finger=1):
        self.gestures.move(Touch(finger, *point, self.time, self.mouse))

    def up(self, point, finger=1):
        intent = self.gestures.release(self.scene, Touch(finger, *point, self.time, self.mouse))
        if intent:
            selected = intent.card if isinstance(intent, Select) else None
            self.scene = self.scene._replace(selected=selected)
        return intent

    def stroke(self, start, end, finger=1):
        self.down(start, finger)
        return self.up(end, finger)

    def tap(self, where, after=0.1, finger=1):
        self.time += after
        point = at(where) if isinstance(where, str) else where
        return self.stroke(point, point, finger)


@pytest.mark.parametrize(
    ("selected", "tapped", "intent"),
    [
        (None, "9C", Select("9C")),
        (None, "7S", Select("7S")),
        (None, "3D", Select(None)),
        (None, "stock", Play("draw")),
        ("9C", "TD", Play("9C>t2")),
        ("9C", "4D", Play("9C>t2")),  # any card of a legal column means that column
        ("9C", "2C", Select(None)),
        ("9C", "TS", Select("TS")),
        ("9C", "9C", Select(None)),
        ("9C", FELT, Select(None)),
        ("9C", "stock", Play("draw")),
        ("KS", "t5", Play("KS>t5")),
        ("AH", "f3", Play("AH>f3")),
    ],
)
def test_a_tap(selected, tapped, intent):
    assert Fingers(selected=selected).tap(tapped) == intent


@pytest.mark.parametrize(("mouse", "seconds"), [(True, 30), (False, 1.8)])
def test_a_long_tap_that_slides_a_little_is_a_tap(mouse, seconds):
    fingers = Fingers(mouse)
    fingers.down(at("9C"))
    fingers.time += seconds
    assert fingers.up(at("9C", 27, 12)) == Select("9C")


def test_a_run_stays_under_the_finger_where_it_was_taken():
    fingers = Fingers()
    fingers.down(at("9C", 100, 20))
    fingers.slide(at("9C", 130, 60))
    assert fingers.gestures.drag[1:] == (("9C", "8H"), 30, 40)


@pytest.mark.parametrize(
    ("end", "intent"),
    [
        (at("TD"), Play("9C>t2")),
        (at("TD", dy=450), Play("9C>t2")),
        (at("TS", dx=-30), Play("9C>t2")),  # mostly over a pile that does not take it
        (at("TS"), Play("9C>t3")),  # illegal, so that the rules can say why
        (at("9C", dx=85), Select(None)),  # it overlaps the neighbour, but its own pile more
        (at("waste"), Select(None)),
    ],
)
def test_a_drop(end, intent):
    assert Fingers().stroke(at("9C"), end) == intent


def test_of_two_legal_piles_the_most_overlapped_takes_it():
    assert Fingers().stroke(at("AH"), at("f2", dx=-40)) == Play("AH>f2")
    assert Fingers().stroke(at("AH"), at("f2", dx=-100)) == Play("AH>f1")


def test_a_closed_card_is_not_dragged():
    assert Fingers().stroke(at("3D"), at("TD")) is None


@pytest.mark.parametrize("selected", [None, "AH", "9C"])
def test_a_double_tap_sends_up_and_a_third_starts_afresh(selected):
    fingers = Fingers(selected=selected)
    assert [fingers.tap("AH") for _ in range(3)][1:] == [Play("AH>f1"), Select("AH")]


def test_a_double_tap_on_a_card_that_cannot_go_up_says_so():
    fingers = Fingers()
    assert [fingers.tap("TS"), fingers.tap("TS")][1] == NoPlace("TS", "no_foundation")


def test_a_tap_after_a_move_starts_afresh():
    fingers = Fingers(selected="9C")
    assert [fingers.tap("TD"), fingers.tap("TD")] == [Play("9C>t2"), Select("TD")]


@pytest.mark.parametrize(("slow", "second"), [(False, Select(None)), (True, Play("AH>f1"))])
def test_a_slow_double_tap_needs_its_setting(slow, second):
    fingers = Fingers(slow_tap=slow)
    fingers.tap("AH")
    assert fingers.tap("AH", after=0.8) == second


@pytest.mark.parametrize("single", [False, True])
def test_each_quick_tap_on_the_stock_draws(single):
    fingers = Fingers(single_tap=single)
    assert [fingers.tap("stock", 0.03) for _ in range(5)] == [Play("draw")] * 5


def test_two_fingers_drumming_on_the_stock_both_draw():
    fingers = Fingers()
    fingers.down(at("stock"), 1)
    fingers.down(at("stock"), 2)
    assert [fingers.up(at("stock"), finger) for finger in (1, 2)] == [Play("draw")] * 2


@pytest.mark.parametrize("palm", [FELT, at("KS"), at("stock")])
def test_a_resting_palm_blocks_nothing_and_does_nothing(palm):
    fingers = Fingers()
    fingers.down(palm, 9)
    assert fingers.tap("9C", after=1) == Select("9C")
    assert fingers.up(palm, 9) is None


def test_a_second_finger_leaves_a_drag_alone():
    fingers = Fingers()
    fingers.down(at("9C"))
    fingers.slide(at("TD"))
    assert fingers.tap("stock", finger=2) is None
    fingers.gestures.cancel(2)
    assert fingers.up(at("TD")) == Play("9C>t2")


def test_a_cancelled_pointer_puts_the_cards_back():
    fingers = Fingers()
    fingers.down(at("9C"))
    fingers.slide(at("TD"))
    fingers.gestures.cancel(1)
    assert (fingers.gestures.drag, fingers.up(at("TD"))) == (None, None)


@pytest.mark.parametrize(
    ("card", "intent"),
    [("AH", Play("AH>f1")), ("9C", Play("9C>t2")), ("KS", NoPlace("KS", "no_place"))],
)
def test_single_tap_moves_once_for_a_habitual_double_tap(card, intent):
    fingers = Fingers(single_tap=True)
    assert [fingers.tap(card), fingers.tap(card)] == [intent, None]


def test_a_palm_that_creeps_over_a_card_blocks_nothing():
    fingers = Fingers()
    fingers.down(at("KS"), 9)
    fingers.slide(at("KS", dx=36), 9)
    assert fingers.tap("stock", after=2) == Play("draw")
    assert fingers.up(at("KS"), 9) is None


@pytest.mark.parametrize(
    ("selected", "name", "intent"),
    [(None, "9C", Select("9C")), ("9C", "TD", Play("9C>t2")), (None, "stock", Play("draw"))],
)
@pytest.mark.parametrize("slide", [(14, 0), (30, 0), (-21, 21)])
def test_a_short_press_that_slides_is_a_tap(selected, name, intent, slide):
    x, y = at(name)
    assert Fingers(selected=selected).stroke((x, y), (x + slide[0], y + slide[1])) == intent


@pytest.mark.parametrize(
    ("selected", "point", "intent"),
    [
        ("9C", at("TD", dx=-5, dy=60), Play("9C>t2")),
        ("KS", at("t5", dy=LAYOUT.card_height + 15), Play("KS>t5")),
        ("KS", at("t5", dy=LAYOUT.card_height + 60), Select(None)),
    ],
)
def test_a_near_miss_means_the_target_for_a_finger_only(selected, point, intent):
    assert Fingers(selected=selected).tap(point) == intent
    assert Fingers(mouse=True, selected=selected).tap(point) == Select(None)


@pytest.mark.parametrize("lifts_first", [1, 2])
def test_with_two_hands_both_taps_count(lifts_first):
    fingers, points = Fingers(), {1: at("9C"), 2: at("TD")}
    for finger, point in points.items():
        fingers.down(point, finger)
        fingers.time += 0.2
    intents = [fingers.up(points[finger], finger) for finger in (lifts_first, 3 - lifts_first)]
    assert intents[1] == Play("9C>t2")


@pytest.mark.parametrize("name", ["stock", "TD"])
def test_a_rest_is_no_tap(name):
    fingers = Fingers(selected="9C")
    fingers.down(at(name))
    fingers.time += 3
    assert fingers.up(at(name)) is None


def test_a_palm_that_creeps_all_the_way_to_a_column_carries_no_card_there():
    fingers = Fingers()
    fingers.down(at("9C"))
    for dx in range(20, 150, 5):
        fingers.time += 0.4
        fingers.slide(at("9C", dx))
    assert (fingers.gestures.drag, fingers.up(at("9C", 150))) == (None, None)


def test_a_card_that_is_held_for_long_can_still_be_dragged():
    fingers = Fingers()
    fingers.down(at("9C"))
    fingers.time += 5
    for dx in range(20, 180, 4):
        fingers.time += 0.1
        fingers.slide(at("9C", dx))
    assert fingers.up(at("TD")) == Play("9C>t2")


def test_a_palm_that_skids_as_it_lands_gives_way_to_a_finger():
    fingers = Fingers()
    fingers.down(at("9C"), 9)
    fingers.slide(at("9C", dx=120), 9)
    assert fingers.tap("stock", after=2.5) == Play("draw")
    assert fingers.up(at("9C", dx=120), 9) is None


@pytest.mark.parametrize(("mouse", "intent"), [(False, Play("AH>f1")), (True, Select(None))])
def test_the_second_half_of_a_double_tap_may_land_on_the_card_above(mouse, intent):
    fingers = Fingers(mouse)
    fingers.tap("AH")
    assert fingers.tap(at("AH", dy=-10), after=0.45) == intent


def test_a_touch_just_beside_the_target_means_it_although_the_selected_card_is_nearer():
    upright = lay_out(820, 1040)
    x, y = upright.spots(TABLE, "t2")[-1][:2]
    fingers = Fingers()
    fingers.scene = Scene(upright, TABLE, "9C")
    assert fingers.tap((x - 5, y + 20)) == Play("9C>t2")
