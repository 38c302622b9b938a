"""Chromium is really killed, with a profile on disk, as soon as the last change is copied."""

import json
import os
import re
import signal
from contextlib import contextmanager, suppress
from pathlib import Path
from time import monotonic

import pytest
from playwright.sync_api import Error, expect

from tests.browser.hosting import NO_COACH, PATIENCE_MS
from tools.browser import FOR_TESTS, SWITCHES, find_chromium
from tools.player import TABLET, Player, table_of
from tools.scenes import WINS, stored

pytestmark = pytest.mark.skipif(os.name == "nt", reason="kills a process group")

WIN = WINS[0]
MOVES = WIN.moves.split()
# Whether the second copy has all that this visit has changed. The picture is not copied.
IS_COPIED = """async () => {
  const answer = request => new Promise(done => request.onsuccess = () => done(request.result));
  const database = await answer(indexedDB.open("klondike"));
  const copies = await answer(database.transaction("texts").objectStore("texts").getAll());
  database.close();
  const copied = Object.fromEntries(copies.map(({ key, text }) => [key, text]));
  return Object.keys({ ...atStart, ...localStorage })
    .filter(key => !/:(picture|copied)$/.test(key) && atStart[key] !== localStorage[key])
    .every(key => copied[key] === (localStorage[key] ?? ""));
}"""


@pytest.fixture
def visit(browser, site, tmp_path):
    """Starts a browser on the one profile. Afterwards it is closed, or else killed."""

    @contextmanager
    def visit(*, killed=False, script="", items=None):
        kind = browser.browser_type
        context = kind.launch_persistent_context(
            tmp_path,
            executable_path=find_chromium(kind),
            args=[*SWITCHES, *FOR_TESTS],
            viewport={"width": TABLET[0], "height": TABLET[1]},
            service_workers="block",
        )
        try:
            context.add_init_script(NO_COACH)
            context.add_init_script(script)
            player = Player(context.new_page(), site)
            if items:
                seed = f"if (!localStorage.length) Object.assign(localStorage, {json.dumps(items)})"
                player.page.add_init_script(seed)
            player.page.add_init_script("window.atStart = { ...localStorage }")
            yield player
            assert player.errors == []
            if killed:
                wait_for_copy(player)
                kill(context)
        finally:
            with suppress(Error):
                context.close()

    return visit


def wait_for_copy(player):
    give_up = monotonic() + PATIENCE_MS / 1000
    while not player.page.evaluate(IS_COPIED):
        assert monotonic() < give_up


def kill(context):
    processes = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    (main,) = (each["id"] for each in processes["processInfo"] if each["type"] == "browser")
    os.killpg(main, signal.SIGKILL)  # Playwright gives a browser a group of its own


def saved(visit, game):
    with visit(items=stored(game)) as player:
        player.open()


def wins(player):
    player.press("statistics")
    return player.page.locator("tr", has_text="Gewonnen").first.locator("td").first


def test_moves_and_a_setting_outlast_a_kill(visit):
    saved(visit, WIN.game(5))
    with visit(killed=True) as player:
        player.open("?lang=en").play(MOVES[5:12])
    with visit() as player:
        expect(player.open().page.locator("#status")).to_contain_text("12 moves")
        assert player.table() == table_of(WIN.game(12).position)


@pytest.mark.slow
def test_a_photo_outlasts_a_kill(visit):
    saved(visit, WIN.game(5))
    with visit(killed=True) as player:
        player.open().play(MOVES[5:6])
        player.press("settings")
        with player.page.expect_file_chooser() as chooser:
            player.press("pick_photo")
        chooser.value.set_files(Path(__file__).parents[2] / "docs/pictures/tablet.jpg")
        player.page.wait_for_selector("html[data-back=photo]")
    with visit() as player:
        back = player.open().page.locator("[data-face=down] .back").first
        expect(back).to_have_css("background-image", re.compile("data:image/jpeg"))


@pytest.mark.slow
def test_a_win_outlasts_a_kill_and_then_so_does_erasing_it(visit):
    saved(visit, WIN.game(-1))
    with visit(killed=True) as player:
        player.open().play_last_card()
        expect(player.page.locator("[data-dialog=win]")).to_be_visible()
    with visit() as player:
        expect(player.open().page.locator("[data-dialog=win]")).to_be_visible()
        expect(wins(player)).to_have_text("1")
    with visit(killed=True) as player:
        expect(wins(player.open())).to_have_text("1")
        player.page.click("[data-do=reset]")
        player.page.click("[data-do=erase]")
        expect(player.page.locator("[data-do=reset]")).to_be_disabled()
    with visit() as player:
        expect(wins(player.open())).to_have_text("0")


@pytest.mark.slow
def test_what_an_earlier_release_erased_does_not_come_back(visit):
    saved(visit, WIN.game(-1))
    with visit() as player:
        player.open().play_last_card()
        player.page.click("[data-do=again]")
        wait_for_copy(player)
        player.page.evaluate("localStorage.removeItem('klondike:log:00000')")
        player.reload()
        expect(wins(player)).to_have_text("0")


@pytest.mark.slow
@pytest.mark.parametrize(
    "script",
    [
        "IDBFactory.prototype.open = () => ({})",
        "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }",
    ],
    ids=["hanging", "full"],
)
def test_without_the_copy_the_game_plays_and_is_saved(visit, script):
    with visit(script=script, items=stored(WIN.game(5))) as player:
        player.open().play(MOVES[5:8])
        player.reload()
        assert player.table() == table_of(WIN.game(8).position)
