"""Notices and the buttons beside the status keep clear of the cards and of each other."""

import pytest

from game.app.notices import Notice
from tests.fakes import Tab
from tools.player import PHONE, PHONE_SIDEWAYS, TABLET, TABLET_UPRIGHT
from tools.scenes import TALLEST, WINS

pytestmark = [pytest.mark.slow, pytest.mark.without_coach]

SIZES = (TABLET, TABLET_UPRIGHT, PHONE, PHONE_SIDEWAYS, (320, 568), (1024, 768))
IN_A_GAME = {
    "notice.stuck": ("rewind", "review"),
    "trouble.not_saved": (),
    "rewind.never": ("again",),
    "notice.too_slow": ("slow_tap",),
    "made.no_undo": ("back",),
}
BEFORE_THE_FIRST_MOVE = {
    "notice.dealt": ("back",),
    "notice.install": ("home_screen",),
    "notice.want_sound": ("sound",),
    "notice.taps": ("single_tap",),
}
COVERED = """([html, others]) => {
  document.querySelector("#notice").innerHTML = html;
  const a = document.querySelector(".message").getBoundingClientRect();
  return [...document.querySelectorAll(others)].filter(each => {
    const b = each.getBoundingClientRect();
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  }).map(each => each.dataset.card ?? each.textContent);
}"""


def markup(lang, key, actions):
    tab = Tab(lang=lang)
    tab.context.notices.show(Notice(tab.context.say(key), actions))
    return str(tab.view.line["notice"])


def covered(player, notices, others):
    pages = {
        (lang, key): markup(lang, key, notices[key]) for key in notices for lang in ("nl", "en")
    }
    found = {}
    for size in SIZES:
        player.resize(size)
        for name, html in pages.items():
            if under := player.page.evaluate(COVERED, [html, others]):
                found[size, name] = under
    return found


@pytest.mark.parametrize("large", [False, True])
def test_a_notice_keeps_off_the_table_so_it_covers_no_column_however_long(sit, large):
    player = sit(TALLEST.game(), settings={"large": large}, reduced_motion="reduce")
    # The longest column, as if it lay anywhere.
    player.page.evaluate(
        """() => { const sheet = new CSSStyleSheet();
          sheet.replaceSync("[data-pile=t7] { left: -100vw; width: 200vw !important }");
          document.adoptedStyleSheets = [sheet]; }"""
    )
    assert covered(player, IN_A_GAME, "[data-card], .buttons button") == {}


@pytest.mark.parametrize("needs", [False, True])
def test_before_the_first_move_a_notice_leaves_the_kind_of_game_in_view(sit, needs):
    player = sit(WINS[0].game(0), settings={"large": needs, "low": needs}, reduced_motion="reduce")
    others = "[data-card], [data-slot], [data-action=choose], #moves"
    assert covered(player, BEFORE_THE_FIRST_MOVE, others) == {}
    player.press("choose")
    player.page.get_by_role("radio", name="3 kaarten").check()
    player.page.get_by_role("button", name="Speel dit spel").click()
    player.tap("stock")
    assert len(player.table()["waste"]) == 3
    assert not player.page.locator("[data-action=choose]").count()


def test_a_newcomers_offers_do_not_wrap_the_status(sit):
    player = sit(query="?deal=100003&draw=3&scoring=standard", storage={}, reduced_motion="reduce")
    tops = "all => new Set(all.map(each => each.getBoundingClientRect().top)).size"
    for _ in range(2):
        for size in (PHONE, PHONE_SIDEWAYS, (320, 568)):
            player.resize(size)
            assert player.page.locator("#welcome button").count() == 2
            assert player.page.locator("#status > :visible").evaluate_all(tops) == 1, size
        player.tap("stock")
