"""The coach in its real worker."""

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import wait_for_coach
from tools.player import TABLET_UPRIGHT, table_of
from tools.scenes import LOST, STUCK, WINS


def win_by_tips(player):
    wait_for_coach(player.page)
    for _ in range(300):
        if sum(len(player.table()[f"f{n}"]) for n in range(1, 5)) == 52:
            break
        player.page.keyboard.press("t")
        player.play([player.page.get_attribute("[data-hint]", "data-hint")])
    player.page.keyboard.press("Escape")
    player.page.wait_for_selector("[data-dialog=win]")


def verdict(player):
    wait_for_coach(player.page)
    player.press("verdict")
    return player.page.get_attribute("[data-verdict]:not([data-verdict=thinking])", "data-verdict")


def test_a_new_deal_of_draw_three_is_won_by_tips_alone(sit):
    win_by_tips(sit(query="?draw=3", touch=True, reduced_motion="reduce"))


def test_into_a_proven_loss_back_and_on_to_win_by_tips(sit):
    player = sit(query="?deal=6&draw=1", reduced_motion="reduce")
    assert verdict(player) == "winnable"
    player.play(LOST.moves.split())
    assert verdict(player) == "unwinnable"
    player.press("rewind")
    expect(player.page.locator("[data-hint]")).to_contain_text("Het ging mis bij")
    player.press("redo")
    assert player.table() == table_of(LOST.game().position)
    player.press("hint")
    player.press("rewind")
    player.page.wait_for_selector("[data-hint]")
    win_by_tips(player)


def test_unwinnable_deals(sit):
    player = sit()
    for query in ("?deal=31&draw=1", "?deal=7&draw=3"):
        assert verdict(player.open(query)) == "unwinnable"
        expect(player.page.locator("[data-verdict]")).to_contain_text("niet aan jou")


def test_moving_and_undoing_while_the_coach_thinks(sit):
    # The worker's script is held back, so that the coach is sure to be thinking.
    player = sit(service_workers="block")
    player.page.context.route("**/worker.py", lambda _: None)
    player.open("?deal=1").press("hint")
    expect(player.page.locator("[data-verdict=thinking]")).to_be_visible()
    player.play(["AH>f1", "draw"])
    player.press("undo")
    expect(player.page.locator("[data-verdict], [data-hint]")).to_have_count(0)
    player.press("hint")
    player.page.context.unroute_all()
    hint = player.page.get_attribute("[data-hint]", "data-hint")
    assert WINS[0].game(1).play(hint)


def test_a_worker_that_cannot_start_leaves_a_guess(sit):
    player = sit(
        WINS[0].game(0), script="window.Worker = class { constructor() { throw Error('no') } }"
    )
    player.press("hint")
    expect(player.page.locator("[data-hint]")).to_contain_text("gok")
    player.play([player.page.get_attribute("[data-hint]", "data-hint")])
    assert player.table()["f1"]
    player.errors.clear()


def test_no_moves_left_blocks_nothing(sit):
    player = sit(STUCK.game(2))
    player.play(STUCK.moves.split()[2:])
    player.page.wait_for_selector("[data-action=rewind]")
    player.play(["draw"])
    assert player.table() == table_of(STUCK.game().play("draw").position)
    player.press("restart")
    assert player.table() == table_of(STUCK.game(0).position)


@pytest.mark.parametrize("scene", [WINS[1], WINS[5]], ids=["draw 1", "draw 3"])
def test_finish_survives_turning_the_tablet_and_is_one_undo(sit, scene):
    player = sit(scene.all_open(), touch=True)
    player.page.tap("[data-action=finish]")
    player.resize(TABLET_UPRIGHT)
    player.page.wait_for_selector("[data-dialog=win]")
    player.press("close")
    player.press("undo")
    assert player.table() == table_of(scene.all_open().position)
