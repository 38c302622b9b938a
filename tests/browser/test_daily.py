"""The tile and the win, as the page draws them."""

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import NO_COACH
from tools.player import PHONE, TABLET, seated
from tools.scenes import WINS, painter

pytestmark = pytest.mark.without_coach

HAS_TRAILS = """() => {
  const canvas = document.querySelector("card-trails canvas");
  const pixels = canvas?.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return pixels?.data.some(Boolean);
}"""
PLACES_OF_THE_CARDS = """() => new Set([...document.querySelectorAll("[data-card] .body")]
  .map(body => JSON.stringify(body.getBoundingClientRect()))).size"""


def test_offline_a_win_leaves_trails_and_paints_the_tile(browser, host):
    with seated(browser, host.url, PHONE, storage=painter(), touch=True) as player:
        page = player.page
        page.add_init_script(NO_COACH)
        player.open().page.wait_for_selector("html[data-offline=ready]")
        host.stop()
        player.reload()
        player.play_last_card()
        page.wait_for_function(HAS_TRAILS)
        page.wait_for_function("() => document.querySelector('.fresh use')?.getBBox().width > 0")
        dialog, bar = (page.locator(each).bounding_box() for each in ("#dialog", "#often"))
        assert dialog["y"] + dialog["height"] < bar["y"]
        player.press("close")
        expect(page.locator("card-trails")).to_have_count(0)
        assert page.evaluate(PLACES_OF_THE_CARDS) == 4


@pytest.mark.slow
def test_with_less_motion_the_cards_lie_in_a_wreath_at_once(sit):
    player = sit(WINS[0].game(-1), reduced_motion="reduce")
    player.play_last_card()
    assert player.page.evaluate("document.getAnimations().length") == 0
    assert player.page.evaluate(PLACES_OF_THE_CARDS) == 52


@pytest.mark.slow
def test_the_arrows_of_the_calendar_stay_under_the_finger(sit):
    player = sit(storage=painter(large=True))
    for size in (PHONE, TABLET, (320, 568)):
        player.resize(size)
        player.press("calendar")
        player.settle()
        places = []
        for _ in range(6):
            player.page.locator("#earlier").press("Enter")
            places.append(player.page.locator("#earlier").bounding_box())
        assert places == places[:1] * 6
        player.press("close")
