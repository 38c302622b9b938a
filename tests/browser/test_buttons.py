"""Buttons and dialogs under a finger, the browser's Back, and the share sheet."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.finger import Finger
from tools.player import PHONE, table_of
from tools.scenes import WINS

pytestmark = pytest.mark.without_coach

GAME = WINS[0]
INSTALLED = """Object.defineProperty(navigator, "standalone", { value: true });
window.shared = [];
window.shareEnds = ending => {
  navigator.canShare = ending === "absent" ? undefined : () => true;
  navigator.share = ending === "absent" ? undefined : async ({ files, url }) => {
    if (ending !== "taken") throw new DOMException("", ending);
    shared.push(url ?? [files[0].name, await files[0].text()]);
  };
  if (ending === "absent") delete navigator.share, delete navigator.canShare;
};"""


def test_holds_slides_and_double_taps(sit):
    player = sit(GAME.game(3), touch=True, reduced_motion="reduce")
    finger, page = Finger(player), player.page
    finger.touch(finger.middle("[data-action=new]"), seconds=3, width=300)  # a palm
    finger.touch(finger.middle("[data-action=undo]"), seconds=2.3)
    finger.touch(finger.middle("[data-action=undo]"), slide=(0, -25))
    assert player.table() == table_of(GAME.game(1).position)

    finger.touch(finger.middle("[data-action=menu]"), seconds=2.3)
    finger.touch(finger.middle("[data-do=settings]"), slide=(0, 25))
    for selector in ("label:has([name=sound])", "summary"):
        point = finger.middle(selector)
        finger.touch(point)
        finger.touch(point, after=0.15)
    expect(page.locator("details")).to_have_attribute("open", "")
    switched_on = page.locator("[role=switch]:checked")
    assert switched_on.evaluate_all("all => all.map(each => each.name)") == ["sound"]


def test_a_dialog_scrolls_by_key_and_finger_and_back_closes_it(sit):
    player = sit(query="/?deal=1", size=PHONE, touch=True, reduced_motion="reduce")  # at //
    page, finger = player.page, Finger(player)
    assert (page.url, player.table()) == (player.site, table_of(GAME.game(0).position))
    player.press("rules")
    page.keyboard.press("ArrowDown")
    page.wait_for_function("() => document.querySelector('.sheet').scrollTop > 0")
    player.press("close")

    player.press("settings")
    page.click("summary")
    finger.touch(finger.middle("label:has([name=sound])"), slide=(0, -40))
    page.go_back()
    expect(page.locator("dialog")).to_be_hidden()
    assert page.url == player.site


@pytest.mark.slow
def test_the_share_sheet_taken_cancelled_failing_and_absent(sit):
    player = sit(
        GAME.game(3),
        touch=True,
        user_agent="iPad",
        script=INSTALLED,
        permissions=["clipboard-write"],
    )
    page, said = player.page, player.page.locator(".outcome")

    def press(button, ending):
        page.evaluate("shareEnds", ending)
        player.press(button)

    player.press("backup")
    with page.expect_download():
        press("export", "NotAllowedError")
    expect(said).to_contain_text("opgeslagen")
    press("export", "AbortError")
    expect(said).to_have_count(0)
    press("export", "taken")
    expect(said).to_contain_text("opgeslagen")
    [(name, text)] = page.evaluate("shared.splice(0)")
    assert (name[-5:], json.loads(text)["format"]) == (".json", "klondike-backup")
    with page.expect_download():
        press("export", "absent")

    player.press("close")
    player.press("share")
    link = f"{player.site}?deal=1&draw=1"
    press("send", "NotAllowedError")
    expect(page.get_by_role("textbox", name="Link", exact=True)).to_have_value(link)
    press("send", "AbortError")
    expect(said).to_have_count(0)
    press("send", "absent")
    expect(said).to_contain_text("gekopieerd")
    press("send", "taken")
    expect(page.locator("dialog")).to_be_hidden()
    assert page.evaluate("shared") == [link]


def test_a_finger_beside_a_button_presses_it_and_leaves_no_focus_ring(sit):
    player = sit(GAME.game(3), touch=True, reduced_motion="reduce")
    finger, box = Finger(player), player.page.locator("[data-action=undo]").bounding_box()
    finger.touch((box["x"] + box["width"] / 2, box["y"] - 5))
    assert player.table() == table_of(GAME.game(2).position)
    for action in ("menu", "restart", "dismiss"):
        finger.touch(finger.middle(f"[data-do={action}]"))
    assert player.page.locator(":focus-visible").count() == 0


def test_a_press_shows_and_belongs_to_what_it_began_on(sit):
    player = sit(GAME.game(3), touch=True, reduced_motion="reduce")
    finger, page = Finger(player), player.page
    pressed = page.locator("[data-pressed]")
    finger.down(finger.middle("[data-action=undo]"))
    assert pressed.get_attribute("data-action") == "undo"
    expect(pressed).not_to_have_css("box-shadow", "none")
    finger.slide(0, -80)
    expect(pressed).to_have_count(0)
    finger.up()

    player.press("menu")
    finger.down(finger.middle("[data-do=restart]"))
    page.keyboard.press("Escape")
    page.keyboard.press("m")
    finger.up()
    expect(page.locator("[data-dialog=menu]")).to_be_visible()

    points = [finger.middle(f"[data-do={name}]") for name in ("statistics", "restart")]
    for number, point in enumerate(points):
        finger.down(point, after=0.1, finger=number)
    for number in (0, 1):
        finger.up(finger=number)
    expect(page.locator("[data-dialog=statistics]")).to_be_visible()
    assert player.table() == table_of(GAME.game(3).position)


@pytest.mark.slow
def test_the_file_picker_opens_for_a_slow_sliding_press_or_asks_for_another_tap(sit):
    player = sit(GAME.game(3), touch=True, size=PHONE, reduced_motion="reduce")
    finger, page = Finger(player), player.page
    player.press("backup")
    point = finger.middle("[data-do=import]")
    # Playwright's own calls activate the page, so look at what would cost a real press its right.
    page.evaluate("addEventListener('pointercancel', () => (window.wasTakenForScroll = true))")
    with page.expect_file_chooser():
        finger.touch(point, seconds=3, slide=(5, -30))
    assert not page.evaluate("window.wasTakenForScroll")

    page.evaluate("Object.defineProperty(navigator.userActivation, 'isActive', { value: false })")
    finger.touch(point)
    expect(page.locator(".outcome")).to_contain_text("nog een keer")


@pytest.mark.slow
def test_a_message_is_brought_into_view_each_time(sit):
    player = sit(GAME.game(3), size=(320, 568), reduced_motion="reduce")
    page = player.page
    player.press("choose")
    for typed in ("twee", "0", "0"):
        page.fill("#number", typed)
        page.locator(".sheet").evaluate("sheet => sheet.scrollTo(0, 0)")
        page.keyboard.press("Enter")
        expect(page.locator(".outcome")).to_be_in_viewport(ratio=0.99)
