"""A style rule can make every move dearer without changing a pixel. These count the work."""

import json

import pytest

from tools.player import TWO_FRAMES
from tools.scenes import TALLEST, WINS

pytestmark = pytest.mark.without_coach


def test_turning_a_card_restyles_a_few_elements_and_lays_out_only_the_counts(sit, browser):
    player = sit(WINS[0].game(0).play("draw", "draw"), touch=True, settings={"hide_clock": True})
    player.page.evaluate("document.fonts.ready")
    player.page.evaluate("addEventListener('pointerup', () => document.body.offsetHeight)")
    player.down(player.point("stock"))
    player.page.wait_for_selector("[data-pressed]")
    browser.start_tracing(page=player.page, categories=["devtools.timeline"])
    player.up()
    events = json.loads(browser.stop_tracing())["traceEvents"]

    (lift,) = (e for e in events if e.get("args", {}).get("data", {}).get("type") == "pointerup")
    during = [e for e in events if lift["ts"] <= e["ts"] <= lift["ts"] + lift["dur"]]
    restyled = sum(e["args"]["elementCount"] for e in during if e["name"] == "UpdateLayoutTree")
    assert 0 < restyled <= 9
    layouts = [e["args"]["beginData"] for e in during if e["name"] == "Layout"]
    assert [each["partialLayout"] for each in layouts] == [True]


@pytest.mark.parametrize("index", [-1, 6], ids=["one card", "thirteen"])
def test_the_steps_of_a_drag_do_not_sort_the_layers_again(sit, browser, index):
    player = sit(TALLEST.game(), touch=True, settings={"hide_clock": True})
    x, y = player.point(TALLEST.game().position.cards("t7")[index])
    player.down((x, y))
    player.slide((x - 100, y))
    player.page.evaluate(TWO_FRAMES)
    browser.start_tracing(page=player.page, categories=["blink"])
    for step in range(1, 21):
        player.slide((x - 100 - 9 * step, y))
        player.page.evaluate(TWO_FRAMES)
    names = [event["name"] for event in json.loads(browser.stop_tracing())["traceEvents"]]
    assert names.count("LocalFrameView::RunPaintLifecyclePhase") >= 20
    assert names.count("PaintArtifactCompositor::Update") < 10
