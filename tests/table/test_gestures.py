"""Taps and drags, with each fault that players report of other card tables."""

from itertools import product
from math import sin, tau

import pytest

from game.engine.history import Game
from game.table.aim import Scene
from game.table.hits import Hit
from game.table.layout import lay_out
from game.table.selection import Play, Refuse, Select
from tests.positions import position
from tests.table.fingers import FELT, LAYOUT, PHONE, TABLE, Fingers, at

SCREENS = {"tablet": LAYOUT, "upright": lay_out(820, 1040), "phone": PHONE}
on_each_screen = pytest.mark.parametrize("layout", SCREENS.values(), ids=SCREENS)


@pytest.mark.parametrize(
    ("selected", "tapped", "intent"),
    [
        (None, "9C", Select("9C")),
        (None, "7S", Select("7S")),
        (None, "3D", Refuse("3D", "closed")),
        (None, "stock", Play("draw")),
        ("9C", "TD", Play("9C>t2")),
        ("9C", "4D", Play("9C>t2")),  # any card of a legal column means that column
        ("9C", "2C", Play("9C>t4")),  # illegal, so that the rules can say why
        ("9C", "3D", Select(None)),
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


@pytest.mark.parametrize(("mouse", "seconds"), [(True, 30), (False, 1.8), (False, 30)])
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


def test_a_closed_card_is_not_dragged_and_says_why():
    assert Fingers().stroke(at("3D"), at("TD")) == Refuse("3D", "closed")


@pytest.mark.parametrize("selected", [None, "AH", "9C"])
def test_a_double_tap_sends_up_and_a_third_starts_afresh(selected):
    fingers = Fingers(selected=selected)
    assert [fingers.tap("AH") for _ in range(3)][1:] == [Play("AH>f1"), Select("AH")]


def test_a_double_tap_on_a_card_that_cannot_go_up_says_so():
    fingers = Fingers()
    assert [fingers.tap("TS"), fingers.tap("TS")][1] == Refuse("TS", "no_foundation")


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
    [("AH", Play("AH>f1")), ("9C", Play("9C>t2")), ("KS", Refuse("KS", "no_place"))],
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


@pytest.mark.parametrize("seconds", [2.3, 60])
@pytest.mark.parametrize(
    ("name", "intent"), [("stock", Play("draw")), ("TD", Play("9C>t2")), ("TS", Select("TS"))]
)
def test_a_hold_is_a_tap(name, intent, seconds):
    fingers = Fingers(selected="9C")
    fingers.down(at(name))
    fingers.time += seconds
    assert fingers.up(at(name)) == intent


@pytest.mark.parametrize(("step", "seconds"), [(1, 0.05), (1, 2), (10, 0.6), (10, 5)])
def test_a_crawl_is_a_drag(step, seconds):
    fingers = Fingers()
    fingers.down(at("9C"))
    for dx in range(step, 160, step):
        fingers.time += seconds
        fingers.slide(at("9C", 20 + dx))
        assert fingers.gestures.drag == ((1, ("9C", "8H"), dx, 0) if dx > 12 else None)
    assert fingers.up(at("9C", 180)) == Play("9C>t2")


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


# Hartenaas fits on a foundation, and on the two that lies on five closed cards under f3.
DEAL_493 = Game.start(493, 1).position


@on_each_screen
@pytest.mark.parametrize("side", [0.03, 0.5, 0.97])
@pytest.mark.parametrize("down", [0.3, 0.7, 0.85])
def test_a_card_held_by_a_corner_goes_to_the_foundation_under_the_finger(layout, side, down):
    width, height = layout.card_width, layout.card_height
    grip = at("AH", side * width, 3, layout, DEAL_493)
    end = at("f3", width / 2, down * height, layout)
    assert Fingers(layout=layout, table=DEAL_493).stroke(grip, end) == Play("AH>f3")


@on_each_screen
@pytest.mark.parametrize(("below", "move"), [(11, "AH>f3"), (30, "AH>t6")])
def test_a_tap_just_under_a_foundation_does_not_mean_the_closed_cards_there(layout, below, move):
    fingers = Fingers(layout=layout, table=DEAL_493, selected="AH")
    assert fingers.tap(at("f3", 25, layout.card_height + below, layout)) == Play(move)


def test_a_tap_between_a_foundation_and_an_open_end_means_the_nearer():
    table = position("AH", "", "", "2S")
    taps = [at("f1", dy=LAYOUT.card_height + below) for below in (5, 14)]
    moves = [Fingers(table=table, selected="AH").tap(point) for point in taps]
    assert moves == [Play("AH>f1"), Play("AH>t4")]


def test_a_card_goes_up_from_the_column_under_its_foundation():
    start, end = at("AH", 70, 3), at("f1", 70, 150)
    assert Fingers().stroke(start, end) == Play("AH>f1")
    assert Fingers(mouse=True).stroke(start, end) == Select(None)  # a mouse aims the card


@pytest.mark.parametrize(
    ("dx", "intent"), [(3, Play("9C>t3")), (70, Play("9C>t3")), (-50, Refuse("9C", "two_places"))]
)
def test_a_card_stays_when_it_points_at_one_pile_and_the_finger_at_another(dx, intent):
    table = position("9C", "TD", "TH")
    start, end = at("9C", 3, 90, table=table), at("TH", dx, 90, table=table)
    assert Fingers(table=table).stroke(start, end) == intent


def test_a_king_stays_when_it_is_on_its_foundation_and_the_finger_on_an_empty_column():
    table = position("", "", "", "", "", "KH", up="QH")
    start, end = at("KH", 10, 76, PHONE, table), at("t4", 34, 11, PHONE)
    assert Fingers(layout=PHONE, table=table).stroke(start, end) == Refuse("KH", "two_places")


@pytest.mark.parametrize(
    ("far", "seconds"), [*product((20, 30), (0.3, 3)), *product((40, 50, 200), (0.1, 3))]
)
@pytest.mark.parametrize("settings", [{"single_tap": True}, {"selected": "9C"}])
def test_putting_back_is_never_a_move(settings, far, seconds):
    card = "TD" if "selected" in settings else "AH"
    assert Fingers(**settings).glide(at(card), (far, 0), (1, 0), seconds=seconds) == Select(None)


def test_with_one_tap_a_card_that_is_moved_aside_with_care_stays():
    assert Fingers(single_tap=True).glide(at("AH"), (0, 45), seconds=1) == Select(None)


@pytest.mark.parametrize("seconds", [0.05, 0.2, 0.5, 3])
@pytest.mark.parametrize("neighbour", ["2S", "9S"])
def test_with_one_tap_a_short_drag_on_a_small_phone_lands_or_goes_back(neighbour, seconds):
    layout, table = lay_out(320, 428), position("AH", neighbour)
    fingers = Fingers(layout=layout, table=table, single_tap=True)
    steps = [(2 * nth, 0) for nth in range(1, 17)]
    intent = fingers.glide(at("AH", 20, 20, layout, table), *steps, seconds=seconds)
    assert intent in (Play("AH>t2"), Select(None), Refuse("AH", "slid"))
    assert (intent == Play("AH>t2")) == (seconds == 3 and neighbour == "2S")


def tremor(pixels, hertz, phase, seconds, reports=60):
    times = (nth / reports for nth in range(1, round(seconds * reports) + 1))
    return [(pixels * (sin(phase + tau * hertz * time) - sin(phase)), 0) for time in times]


@on_each_screen
@pytest.mark.parametrize("hertz", [4, 7, 12])
@pytest.mark.parametrize("phase", [0, 0.8, tau / 4])
@pytest.mark.parametrize("seconds", [0.1, 0.25, 0.4, 1, 5])
def test_a_tremor_of_three_millimetres_is_a_tap(layout, hertz, phase, seconds):
    shifts = tremor(17.5 if layout is PHONE else 16, hertz, phase, seconds)

    def shake(fingers, name):
        return fingers.glide(at(name, layout=layout), *shifts, seconds=seconds)

    assert shake(Fingers(layout=layout, selected="9C"), "TD") == Play("9C>t2")
    assert shake(Fingers(layout=layout, single_tap=True), "9C") == Play("9C>t2")
    fingers = Fingers(layout=layout)
    assert [shake(fingers, "AH"), shake(fingers, "AH")] == [Select("AH"), Play("AH>f1")]


@pytest.mark.parametrize("scene", [{"single_tap": True}, {"selected": "9C"}, {"selected": "AH"}])
def test_a_card_whose_tap_would_be_a_move_holds_still_until_it_leaves(scene):
    fingers = Fingers(**scene)
    fingers.down(at("TD"))
    fingers.slide(at("TD", 20 + 55))
    assert (fingers.gestures.drag, fingers.gestures.pressed) == (None, [Hit("t2", "TD")])
    fingers.slide(at("TD", 20 + 65))
    assert (fingers.gestures.drag[1:], fingers.gestures.pressed) == ((("TD",), 65, 0), [])


@pytest.mark.parametrize("selected", [None, "KS"])
def test_a_card_that_a_tap_would_only_select_gives_way_at_once(selected):
    fingers = Fingers(selected=selected)
    fingers.down(at("TD"))
    fingers.slide(at("TD", 20 + 13))
    assert fingers.gestures.drag[1:] == (("TD",), 13, 0)
    assert fingers.up(at("TD", 20 + 13)) == Select("TD")


def test_a_trembling_finger_that_sets_out_and_returns_makes_no_move():
    way = [30 * (1 - abs(nth / 60 - 1)) for nth in range(1, 121)]
    shifts = [(dx, dy) for (dx, _), dy in zip(tremor(12, 6, 0, 2), way, strict=True)]
    assert Fingers(single_tap=True).glide(at("AH"), *shifts, seconds=2) == Select(None)


@pytest.mark.parametrize(("gap", "count"), [(0.3, 0), (0.7, 1), (1.2, 0)])
def test_with_one_tap_a_double_tap_that_was_too_slow_is_counted_too(gap, count):
    fingers = Fingers(single_tap=True)
    fingers.tap("AH")
    fingers.tap("AH", after=gap)
    assert fingers.gestures.slow_double_taps == count


def test_a_hold_that_trembles_is_a_tap():
    shakes = [(8, 0), (-8, 3), (15, 0), (0, 0)]
    assert Fingers(selected="9C").glide(at("TD"), *shakes, seconds=4) == Play("9C>t2")


@pytest.mark.parametrize(
    ("slide", "seconds", "intent"),
    [
        (36, 0.12, Select("9C")),
        (30, 4, Select("9C")),
        (36, 0.5, Play("9C>t2")),
        (50, 0.12, Play("9C>t2")),
    ],
)
def test_on_a_phone_a_slip_is_no_drop_on_the_neighbour(slide, seconds, intent):
    start = at("9C", layout=PHONE)
    assert Fingers(layout=PHONE).glide(start, (slide, 0), seconds=seconds) == intent


def test_on_a_phone_a_slow_slip_on_a_target_moves_the_selected_card_and_not_that_one():
    table = position("9C", "TD", "JS")
    fingers = Fingers(layout=PHONE, table=table, selected="9C")
    assert fingers.glide(at("TD", 20, 5, PHONE, table), (38, 0), seconds=1) == Play("9C>t2")


@pytest.mark.parametrize(
    ("shift", "intent"), [((90, 90), Play("draw")), ((200, 0), Play("draw")), ((0, 400), None)]
)
def test_a_finger_may_slide_over_the_stock_and_the_waste_but_not_off(shift, intent):
    assert Fingers().glide(at("stock"), shift, seconds=3) == intent


@pytest.mark.parametrize("name", ["stock", "9C", "TD", "AH"])
@pytest.mark.parametrize("single_tap", [False, True])
@pytest.mark.parametrize(("taps", "seconds"), [(1, 0.3), (1, 5), (2, 0.3)])
def test_what_lies_there_while_another_finger_plays_plays_nothing(name, single_tap, taps, seconds):
    fingers = Fingers(single_tap=single_tap)
    fingers.down(at(name), 9)
    assert [fingers.tap("stock") for _ in range(taps)] == [Play("draw")] * taps
    fingers.time += seconds
    fingers.slide(at(name, 150), 9)
    assert (fingers.gestures.drag, fingers.gestures.pressed) == (None, [])
    assert fingers.up(at(name), 9) is None


@pytest.mark.parametrize(("seconds", "intent"), [(1.5, Play("9C>t2")), (2.5, None)])
def test_a_hand_that_stays_on_a_card_is_not_half_of_a_move(seconds, intent):
    fingers = Fingers()
    fingers.down(at("9C"), 9)
    assert fingers.tap("TD") == Select("TD")
    fingers.time += seconds
    assert fingers.up(at("9C"), 9) == intent


def test_a_palm_that_lands_during_a_hold_spoils_nothing():
    fingers = Fingers()
    fingers.down(at("9C"))
    fingers.time += 3
    fingers.down(at("stock"), 9)
    assert fingers.up(at("9C")) == Select("9C")
    fingers.time += 3
    assert fingers.up(at("stock"), 9) is None


def test_a_brush_on_the_felt_does_not_spoil_a_hold():
    fingers = Fingers()
    fingers.down(at("stock"))
    fingers.tap(FELT, after=3, finger=2)
    assert fingers.up(at("stock")) == Play("draw")


@pytest.mark.parametrize("palm_first", [True, False])
def test_a_palm_that_lifts_during_a_crawl_plays_nothing(palm_first):
    fingers = Fingers()
    for finger in (9, 1) if palm_first else (1, 9):
        fingers.down(at("stock" if finger == 9 else "9C"), finger)
        fingers.time += 3
    fingers.slide(at("9C", 90))
    assert fingers.up(at("stock"), 9) is None
    assert fingers.up(at("TD")) == Play("9C>t2")


def test_of_two_cards_that_slide_the_one_that_went_further_follows():
    fingers = Fingers()
    fingers.down(at("KS"), 9)
    fingers.down(at("9C"))
    followed = []
    for name, dx, finger in (("KS", 40, 9), ("9C", 35, 1), ("9C", 60, 1), ("KS", 45, 9)):
        fingers.slide(at(name, dx), finger)
        followed.append(fingers.gestures.drag.cards[0])
    assert followed == ["KS", "KS", "9C", "9C"]


def test_what_a_finger_means_is_pressed_until_it_lifts_or_slides_away():
    fingers = Fingers()
    for name, dx in (("stock", 20), ("9C", -10)):
        fingers.down(at(name, dx, 20), dx)
    fingers.down(FELT)
    assert fingers.gestures.pressed == [Hit("stock", TABLE.top("stock")), Hit("t1", "9C")]
    fingers.slide(at("stock", 100), 20)
    assert fingers.gestures.pressed == [Hit("t1", "9C")]
    fingers.up(at("9C", -10, 20), -10)
    assert fingers.gestures.pressed == []


@pytest.mark.parametrize(
    ("second", "gap", "slow", "count"),
    [("AH", 0.65, False, 1), ("AH", 1.2, False, 0), ("AH", 0.65, True, 0), ("TS", 0.65, False, 0)],
)
def test_double_taps_that_were_too_slow_are_counted(second, gap, slow, count):
    fingers = Fingers(slow_tap=slow)
    fingers.tap("AH")
    fingers.tap(second, after=gap)
    assert fingers.gestures.slow_double_taps == count


def test_a_covered_card_of_the_waste_says_why_it_stays():
    table = position(waste="2S 7S", draw=3)
    assert Fingers(table=table).tap(at("2S", table=table)) == Refuse("2S", "covered")


def test_the_top_card_of_a_fanned_waste_goes_back_to_its_own_spot():
    table = position("9C", waste="2S 7S AH", draw=3)
    start, fingers = at("AH", 60, 60, table=table), Fingers(mouse=True, table=table)
    assert fingers.glide(start, (0.7 * LAYOUT.card_width, 0)) == Select(None)


def test_a_finger_that_lay_on_a_card_through_another_tap_drops_nothing():
    fingers = Fingers()
    fingers.down(at("stock"), finger=2)
    fingers.time += 0.1
    fingers.down(at("9C"))
    assert fingers.up(at("stock"), finger=2) == Play("draw")
    assert fingers.up(at("TD")) != Play("9C>t2")


def test_two_slow_taps_on_a_card_that_was_let_go_between_are_no_slow_double_tap():
    fingers = Fingers()
    fingers.tap("AH")
    fingers.scene = fingers.scene._replace(selected=None)
    assert fingers.tap("AH", after=0.8) == Select("AH")
    assert fingers.gestures.slow_double_taps == 0
