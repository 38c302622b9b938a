"""The coach in its real worker."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import wait_for_coach
from tools.player import TABLET_UPRIGHT, table_of
from tools.scenes import LOST, STUCK, WINS

WAKE_LOCK = """window.locks = 0;
navigator.wakeLock.request = async () => (locks++, { release: async () => locks-- });"""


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


@pytest.mark.slow
def test_into_a_proven_loss_back_and_on_to_win_by_tips(sit):
    player = sit(query="?deal=6&draw=1", reduced_motion="reduce")
    assert verdict(player) == "winnable"
    player.play(LOST.moves.split())
    assert verdict(player) == "unwinnable"
    player.press("rewind")
    assert "Hier ging het mis" in player.page.text_content("[data-blame]")
    player.press("redo")
    assert player.table() == table_of(LOST.game().position)
    player.press("hint")
    player.press("rewind")
    player.page.wait_for_selector("[data-hint]")
    win_by_tips(player)


@pytest.mark.slow
def test_the_screen_stays_awake_while_the_coach_plays(sit):
    player = sit(WINS[0].game(0), script=WAKE_LOCK, touch=True)
    player.press("demo")
    player.page.wait_for_function("() => window.locks === 1")
    expect(player.page.locator("#moves")).to_have_text(re.compile("^[2-9]"), timeout=40_000)
    player.tap("stock")
    player.page.wait_for_function("() => window.locks === 0")
    player.press("undo")
    assert player.table() == table_of(WINS[0].game(0).position)


@pytest.mark.slow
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


@pytest.mark.slow
def test_a_worker_that_cannot_start_leaves_a_guess(sit):
    player = sit(
        WINS[0].game(0), script="window.Worker = class { constructor() { throw Error('no') } }"
    )
    player.press("hint")
    expect(player.page.locator("[data-hint]")).to_contain_text("gok")
    player.play([player.page.get_attribute("[data-hint]", "data-hint")])
    assert player.table()["f1"]
    player.errors.clear()


@pytest.mark.slow
def test_no_moves_left_blocks_nothing(sit):
    player = sit(STUCK.game(2))
    player.play(STUCK.moves.split()[2:])
    player.page.wait_for_selector("[data-action=rewind]")
    player.play(["draw"])
    assert player.table() == table_of(STUCK.game().play("draw").position)
    player.press("restart")
    assert player.table() == table_of(STUCK.game(0).position)


@pytest.mark.parametrize("scene", [WINS[1], WINS[5]], ids=["draw 1", "draw 3"])
@pytest.mark.slow
def test_finish_survives_turning_the_tablet_and_is_one_undo(sit, scene):
    player = sit(scene.all_open(), touch=True)
    player.page.tap("[data-action=finish]")
    player.resize(TABLET_UPRIGHT)
    player.page.wait_for_selector("[data-dialog=win]")
    player.press("close")
    player.press("undo")
    assert player.table() == table_of(scene.all_open().position)
