"""The review with its real worker, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import wait_for_coach
from tools.player import PHONE, table_of
from tools.scenes import BLUNDER

ANALYSIS_MS = 180_000  # on a busy machine
LOWEST_CARD = """Math.max(...[...document.querySelectorAll("[data-card]")]
  .map(card => card.getBoundingClientRect().bottom))"""
CUT_OFF = """[...document.querySelectorAll("#review-told, #panel section, #panel button")]
  .filter(it => it.scrollHeight > it.clientHeight + 1 || it.scrollWidth > it.clientWidth + 1)
  .map(it => it.id || it.className)"""


def test_a_review_covers_no_card_and_can_be_played_in(sit):
    game = BLUNDER.game()
    player = sit(game, size=PHONE, reduced_motion="reduce")
    page = player.page
    wait_for_coach(page)
    player.press("review")
    expect(page.locator("#panel-title")).to_be_focused()
    page.locator("[data-moment=mistake]").last.focus(timeout=ANALYSIS_MS)
    page.keyboard.press("Enter")
    expect(page.locator("#panel-title")).to_contain_text("Zet 79")
    assert player.table() == table_of(game.undo().position)
    assert page.evaluate(LOWEST_CARD) <= page.locator("#panel").bounding_box()["y"]
    player.play(game.moves[-1:])
    page.wait_for_selector("[data-try=loses]")
    player.press("undo")
    player.press("hint")
    player.play([page.get_attribute("[data-hint]", "data-hint")])
    page.wait_for_selector("[data-try=good]")
    page.keyboard.press("Home")
    assert player.table() == table_of(game.positions[0])

    box = page.locator("#review-slider").bounding_box()
    low = box["y"] + box["height"] - 4
    player.down((box["x"] + 22, low))
    player.slide((box["x"] + box["width"], low))
    player.up()
    assert player.table() == table_of(game.position)
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#review-slider")).to_have_value("78")

    player.press("show")
    player.press("try")
    player.play(game.moves[-1:])
    assert player.table() == table_of(game.position)


@pytest.mark.slow
def test_no_page_is_cut_off_on_a_small_phone_in_large_print(sit):
    player = sit(BLUNDER.game(), size=(360, 640), settings={"large": True})
    page = player.page
    wait_for_coach(page)
    player.press("review")
    page.wait_for_selector("[data-review=complete]", timeout=ANALYSIS_MS)
    while page.get_attribute("#review-main", "data-do") != "try":
        assert page.evaluate(CUT_OFF) == []
        page.click("#review-main")
        if page.locator("#review-stock").count():
            assert page.evaluate(CUT_OFF) == []
            player.press("stock")
            assert page.evaluate(CUT_OFF) == []
            player.press("stock")
    assert page.evaluate(CUT_OFF) == []
