"""Real touches from a slow, unsteady hand, and the rings that show what they picked."""

import pytest
from playwright.sync_api import expect

from game.engine.history import Game
from tests.browser.finger import Finger
from tools.hand.game import Hand
from tools.hand.gestures import Setup
from tools.hand.habits import TUNING
from tools.hand.page import PageScreen
from tools.player import PHONE, TABLET, TABLET_UPRIGHT, seated, table_of
from tools.scenes import TALLEST, WINS

pytestmark = pytest.mark.without_coach

SHORT_GAME = WINS[4].game()
# Klaverboer and schoppenboer both fit on hartenvrouw. Hartenaas can go up, or on the two under f3.
DEAL_493 = Game.start(493, 1)


def win_by_hand(player):
    """Without its tremor, whose sixty reports a second would take as long as they do in life."""

    def seat(game):
        assert not game.moves, "a gesture did what no key takes back"
        return player

    outcomes = Hand(PageScreen(seat), 3, TUNING._replace(tremor=0), Setup()).play(SHORT_GAME)
    player.page.wait_for_selector("[data-dialog=win]")
    results = [each.result for each in outcomes if each.is_nearest]
    assert "wrong" not in results
    assert results.count("meant") >= 0.98 * len(results)
    assert {"draw", "target", "drag"} <= {each.kind for each in outcomes if each.seconds > 3}


@pytest.mark.slow
def test_a_hand_that_hesitates_and_crawls_wins_a_game(sit):
    win_by_hand(sit(SHORT_GAME.restart(), size=TABLET_UPRIGHT, touch=True, reduced_motion="reduce"))


@pytest.mark.slow
def test_that_hand_wins_without_the_server_and_with_cards_in_flight(browser, host):
    with seated(browser, host.url, TABLET_UPRIGHT, touch=True) as player:
        player.open(f"?deal={SHORT_GAME.number}&draw={SHORT_GAME.draw}")
        player.page.wait_for_selector("html[data-offline=ready]")
        host.stop()
        player.reload()
        win_by_hand(player)


def takes_back(player, game, *moves):
    """Checks that just these moves were made, and undoes them."""
    assert player.table() == table_of(game.play(*moves).position)
    for _ in moves:
        player.page.keyboard.press("u")


def test_holds_thumbs_palms_and_corners_on_a_tablet(sit):
    player = sit(DEAL_493, touch=True, reduced_motion="reduce")
    finger, notice = Finger(player), player.page.locator("#notice")
    finger.touch(finger.at("JC"))
    finger.down(finger.at("JS"))
    assert player.element("JS").evaluate("card => getComputedStyle(card).filter") != "none"
    finger.up(seconds=2.3)
    finger.touch(finger.at("QH"), seconds=2.3)
    finger.touch(finger.at("stock"), seconds=2.3, width=129)
    takes_back(player, DEAL_493, "JS>t2", "draw")

    for width in (300, 30):
        finger.down(finger.at("stock"), width=width, finger=1)
        finger.touch(finger.at("JC"))
        finger.touch(finger.at("QH"))
        finger.up(finger=1)
        takes_back(player, DEAL_493, "JC>t2")

    finger.touch(finger.at("TC", down=0.03))
    expect(notice).to_contain_text("dicht")
    for _ in range(3):
        finger.touch(finger.at("AH"))
        finger.touch(finger.at("AH"), after=0.65)
    expect(notice.locator("[data-do=slow_tap]")).to_be_visible()

    for size in (TABLET, TABLET_UPRIGHT):
        player.resize(size)
        (x, y), end = finger.at("AH", 0.05, 0.03), finger.at("f3", down=0.7)
        finger.touch((x, y), slide=(end[0] - x, end[1] - y), seconds=1)
        takes_back(player, DEAL_493, "AH>f3")
        x, y = finger.at("f3", down=1)
        finger.touch(finger.at("AH"))
        finger.touch((x, y + 11))
        takes_back(player, DEAL_493, "AH>f3")


def test_crawls_slips_and_putting_back_on_a_phone(sit):
    game = Game.start(654, 1)  # ruitenvijf fits on its neighbour, and hartenaas can go up
    player = sit(game, touch=True, size=PHONE, reduced_motion="reduce")
    finger, card = Finger(player), player.element("5D")
    home = card.bounding_box()["x"]
    for step, seconds in ((10, 0.6), (4, 0.2)):
        finger.down(finger.at("5D"))
        for _ in range(60 // step):
            finger.slide(step, 0, seconds=seconds)
        assert card.bounding_box()["x"] == pytest.approx(home + 60, abs=3)
        finger.up()
        takes_back(player, game, "5D>t3")

    finger.touch(finger.at("5D"), seconds=0.12, slide=(36, 0))
    assert (player.table(), player.selected()) == (table_of(game.position), ["5D"])

    player = sit(game, touch=True, size=PHONE, settings={"single_tap": True})
    finger, point = Finger(player), player.point("AH")
    finger.down(point)
    finger.slide(0, 30, seconds=0.2)
    finger.slide(0, -30, seconds=0.2)
    finger.up()
    finger.touch(player.point("stock"), width=2000)
    takes_back(player, game, "draw")


def test_a_trembling_hold_on_the_target_moves_the_selected_card(sit):
    player = sit(DEAL_493, touch=True, reduced_motion="reduce")
    finger, target = Finger(player), player.element("QH")
    home = target.bounding_box()
    finger.touch(finger.at("JS"))
    finger.down(finger.at("QH"))
    for dx in (15, *(-30, 30) * 4):
        finger.slide(dx, 0, seconds=0.08)
    assert target.bounding_box() == home
    finger.up()
    takes_back(player, DEAL_493, "JS>t2")


def test_the_digit_keys_of_azerty_reach_the_columns(sit):
    player = sit(DEAL_493, reduced_motion="reduce")
    # Without Shift, and with it.
    for key, code, modifiers in (("'", "Digit4", 0), ("2", "Digit2", 8)):
        event = {"type": "keyDown", "key": key, "code": code, "modifiers": modifiers}
        player.devtools.send("Input.dispatchKeyEvent", event)
        player.page.keyboard.press("Enter")
    takes_back(player, DEAL_493, "JS>t2")


# Around the ink of a card's rank, as far as it shows.
RANK = """card => {
  const rank = card.querySelector(".rank"), { x, y, width, height } = rank.getBoundingClientRect();
  return { x, y: y + 0.19 * height, width, height: 0.72 * height };
}"""
MARKS = {
    "selected": "card => card.toggleAttribute('data-selected')",
    "tip": "card => card.dataset.mark ? delete card.dataset.mark : card.dataset.mark = 'tip'",
    "focus": "card => card.matches(':focus') ? card.blur() : card.focus({ focusVisible: true })",
}


@pytest.mark.slow
def test_no_ring_touches_a_rank_in_a_squeezed_column(sit):
    player = sit(TALLEST.game(), reduced_motion="reduce")
    before, card = player.element("8H"), player.element("7C")

    def picture(clip):
        return player.page.screenshot(clip=clip)

    ranks, whole = [each.evaluate(RANK) for each in (before, card)], card.bounding_box()
    plain, unmarked = [picture(rank) for rank in ranks], picture(whole)
    for name, toggle in MARKS.items():
        card.evaluate(toggle)
        assert picture(whole) != unmarked, name
        assert [picture(rank) for rank in ranks] == plain, name
        card.evaluate(toggle)
