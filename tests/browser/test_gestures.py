"""Whole games and every gesture, with a real mouse and real touches."""

import pytest
from playwright.sync_api import expect

from tools.player import PHONE, TABLET_UPRIGHT, table_of
from tools.scenes import TALLEST, WINS

pytestmark = pytest.mark.without_coach

GAME = WINS[0]
RUNS = GAME.game(2)  # JS fits QH and QD; 4C lies on closed cards
FELT = (590, 720)


@pytest.mark.slow
def test_a_game_won_by_dragging_with_a_mouse(sit):
    player = sit(query="?deal=1&draw=1", storage=None)
    assert player.table() == table_of(GAME.game(0).position)
    player.play(GAME.moves.split(), drag=True)
    expect(player.page.locator("[data-dialog=win]")).to_contain_text("120")
    expect(player.page.locator("#left")).to_be_hidden()  # an empty stock has no count
    player.page.get_by_role("button", name="Nog een spel").click()
    assert len(player.table()["stock"]) == 24


def test_a_game_of_draw_three_won_by_tapping_on_a_phone(sit):
    player = sit(query="?deal=3&draw=3", storage=None, size=PHONE, touch=True)
    player.play(WINS[4].moves.split())
    assert player.page.evaluate("document.getAnimations().length") >= 52
    player.drag("KH", "t4")  # ends the cascade, and plays nothing
    player.page.wait_for_selector("[data-dialog=win]")
    assert player.page.evaluate("document.getAnimations().length") < 52
    player.resize(PHONE[::-1])
    expect(player.page.locator("[data-dialog=win]")).to_be_visible()


@pytest.mark.parametrize("touch", [False, True], ids=["mouse", "touch"])
def test_taps(sit, touch):
    player = sit(GAME.game(0), touch=touch)
    player.tap("AH", times=2)
    player.tap("AS")
    player.tap("AS", times=2)
    assert player.table()["f2"] == ["AS"]
    player.reload()
    assert player.table() == table_of(RUNS.position)

    player.tap("4C")
    player.tap("JS")
    assert player.selected() == ["JS"]
    assert "255, 140, 0" in player.element("JS").evaluate(
        "card => getComputedStyle(card).boxShadow"
    )
    player.down(FELT)
    player.up()
    assert not player.selected()

    x, y = player.point("JS")
    player.down((x, y))
    player.slide((x + 7, y + 6))
    player.up()
    player.tap("2D")  # a closed card under QD
    assert player.table()["t6"][-2:] == ["QD", "JS"]

    player.tap("QH")
    player.tap("stock", times=26)
    game = RUNS.play("JS>t6", *["draw"] * 24, "recycle", "draw")
    assert (player.table(), player.selected()) == (table_of(game.position), [])
    expect(player.page.locator("#left")).to_have_text("23")
    for action in ("undo", "undo", "redo"):
        player.press(action)
    assert player.table() == table_of(game.undo().position)


@pytest.mark.parametrize("touch", [False, True], ids=["mouse", "touch"])
def test_drags(sit, touch):
    player = sit(RUNS, touch=touch)
    home, (x, y) = player.element("JS").bounding_box(), player.point("JS")

    def lift():
        player.down((x + 30, y + 50))
        player.slide((x - 120, y + 90))
        expect(player.element("JS")).to_have_attribute("data-lifted", "")

    def is_home():
        player.settle()
        return (player.table(), player.element("JS").bounding_box()) == (
            table_of(RUNS.position),
            home,
        )

    lift()
    held = player.element("JS").bounding_box()
    assert (held["x"] - home["x"], held["y"] - home["y"]) == pytest.approx((-150, 40), abs=1)
    player.slide((player.point("t1")[0] + 130, FELT[1]))  # far down, and mostly over column 2
    player.up()
    assert player.table()["t1"] == ["QH", "JS"]
    player.press("undo")

    player.drag("JS", "t3")
    expect(player.page.locator("#notice")).to_contain_text("om en om rood en zwart")
    assert is_home()

    interruptions = [
        lambda: player.page.evaluate("dispatchEvent(new Event('blur'))"),
        lambda: (player.resize(TABLET_UPRIGHT), player.resize(TABLET_UPRIGHT[::-1])),
        lambda: (player.page.keyboard.press("u"), player.page.keyboard.press("r")),
    ]
    for interrupt in interruptions:
        lift()
        interrupt()
        player.up()
        assert is_home()


def test_extra_fingers(sit):
    player = sit(RUNS, touch=True)
    player.down(FELT, finger=5)
    player.play(["draw"])
    undo = player.page.locator("[data-action=undo]").bounding_box()
    player.down((undo["x"] + 20, undo["y"] + 20))
    player.up()
    assert player.table() == table_of(RUNS.position)
    player.up(finger=5)

    player.down(player.point("JS"))
    player.slide(player.point("QH"))
    player.down(player.point("stock"), finger=1)
    player.up(finger=1)
    player.cancel()
    player.settle()
    assert player.table() == table_of(RUNS.position)
    assert player.element("JS").bounding_box()["x"] == player.element("t7").bounding_box()["x"]


@pytest.mark.slow
def test_a_swipe_over_a_dialog_does_not_leave_the_page(sit):
    player = sit(RUNS, touch=True, size=PHONE, reduced_motion="reduce", coach=True)
    player.press("menu")
    player.page.locator("dialog").hover()  # it has been drawn, so a touch finds it
    y = player.page.locator(".sheet > p").first.bounding_box()["y"] + 10
    player.down((60, y))
    for x in (160, 260, 360):
        player.slide((x, y - 5))
    player.up()
    player.page.wait_for_selector("html[data-offline=ready]")
    player.page.click("[data-action=restart]")
    player.press("hint")
    player.page.wait_for_selector("[data-hint]")
    assert player.table() == table_of(GAME.game(0).position)


def test_a_pen_and_a_right_click(sit):
    player = sit(GAME.game(0))
    player.page.mouse.click(*player.point("AH"), button="right")
    strokes = (("mousePressed", "AS"), ("mouseMoved", "f2"), ("mouseReleased", "f2"))
    for kind, name in strokes:
        x, y = player.point(name)
        pen = {"type": kind, "x": x, "y": y, "button": "left", "pointerType": "pen"}
        player.devtools.send("Input.dispatchMouseEvent", pen)
    assert player.table() == table_of(RUNS.position)


@pytest.mark.parametrize("touch", [False, True])
@pytest.mark.slow
def test_a_double_tap_on_a_button_presses_nothing_else(sit, touch):
    player = sit(GAME.game(3), touch=touch, reduced_motion="reduce", settings={"slow_tap": True})

    def double_tap(action):
        box = player.page.locator(f"[data-do={action}]").bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        if touch:
            player.page.touchscreen.tap(x, y)
            player.page.touchscreen.tap(x, y)
        else:
            player.page.mouse.dblclick(x, y)

    double_tap("undo")  # the same button does repeat
    for name in ("menu", "calendar"):
        double_tap(name)
        expect(player.page.locator(f"[data-dialog={name}]")).to_be_visible()
    assert player.table() == table_of(GAME.game(1).position)


@pytest.mark.parametrize(("size", "large"), [((320, 568), False), ((1024, 768), True)])
@pytest.mark.slow
def test_single_tap_is_offered_in_a_line_that_covers_and_shifts_no_card(sit, size, large):
    player = sit(GAME.game(0), settings={"told_taps": False, "large": large}, touch=True, size=size)
    boxes = "cards => cards.map(card => card.getBoundingClientRect().bottom)"
    before = player.page.locator("[data-card]").evaluate_all(boxes)
    player.tap("QH")
    assert player.page.locator("[data-card]").evaluate_all(boxes) == before
    assert player.page.locator(".message").bounding_box()["y"] >= max(before)
    player.press("single_tap")
    player.tap("AS")
    assert player.table()["f1"] == ["AS"]


@pytest.mark.slow
def test_motion_is_transform_and_opacity_and_can_be_reduced(sit):
    record = """window.animated = new Set();
      const animate = Element.prototype.animate;
      Element.prototype.animate = function (...how) {
        const animation = animate.apply(this, how);
        for (const frame of animation.effect.getKeyframes())
          Object.keys(frame).forEach(k => animated.add(k));
        return animation;
      };"""
    timing = {"offset", "computedOffset", "easing", "composite"}
    for motion, properties in (("no-preference", {"transform", "opacity"}), ("reduce", set())):
        player = sit(query="?deal=1", script=record, reduced_motion=motion)
        player.play(["AH>f1", "draw", "QH>f2"])
        assert set(player.page.evaluate("[...animated]")) - timing == properties
        layers = "cards => cards.map(card => [Number(card.style.zIndex), card.dataset.card])"
        assert max(player.page.locator("[data-card]").evaluate_all(layers))[1] == "4H"


def test_a_touch_skips_the_deal_and_is_played_too(sit):
    player = sit(GAME.game(1), touch=True)
    player.devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    player.page.keyboard.press("n")
    dealing = "document.getAnimations().filter(a => a.effect.target.closest('[data-pile^=t]'))"
    assert player.page.evaluate(f"{dealing}.length") >= 28
    player.tap("stock")
    assert (player.page.evaluate(f"{dealing}.length"), len(player.table()["waste"])) == (0, 1)


@pytest.mark.slow
def test_a_card_that_is_called_back_in_midair_turns_where_it_is(sit):
    player = sit(GAME.game(0))
    player.devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    card = player.element("AH")
    for milliseconds in (60, 130):  # on the way up, and on the way down
        player.play(["AH>f1"])
        card.evaluate("(card, time) => card.getAnimations()[0].currentTime = time", milliseconds)
        in_midair = card.bounding_box()
        assert in_midair != player.element("f1").bounding_box()
        player.page.keyboard.press("u")
        assert card.bounding_box() == pytest.approx(in_midair, abs=0.2)
        card.evaluate("card => card.getAnimations()[0].finish()")


@pytest.mark.parametrize("touch", [False, True])
@pytest.mark.slow
def test_a_run_moves_as_one_and_goes_home_in_reading_order(sit, touch):
    player = sit(TALLEST.game(), touch=touch)
    run = player.table()["t7"][6:]
    order = "all => all.map(each => each.dataset.card ?? each.dataset.slot)"
    read = player.page.locator("[data-slot], [data-card][aria-label]")
    home, before = [player.element(card).bounding_box() for card in run], read.evaluate_all(order)
    player.devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    for first in (0, 4):
        x, y = player.point(run[first])
        player.down((x, y))
        player.slide((x - 50, y + 20))
        expect(player.page.locator("[data-lifted]")).to_have_count(13 - first)
        moved = home[:first] + [at | {"x": at["x"] - 50, "y": at["y"] + 20} for at in home[first:]]
        assert [player.element(card).bounding_box() for card in run] == moved
        player.up()
        assert [player.element(card).bounding_box() for card in run] == moved
        player.page.evaluate("document.getAnimations().forEach(each => each.finish())")
        assert [player.element(card).bounding_box() for card in run] == home
    expect(player.page.locator("#run > *")).to_have_count(0)
    assert read.evaluate_all(order) == before
