"""Two people on two profiles, by touch, with links that go by the clipboard."""

import re

import pytest
from playwright.sync_api import expect

from game.deals import linked_games
from tests.browser.hosting import install
from tools import releases
from tools.browser import served
from tools.player import PHONE, Player, table_of
from tools.scenes import WINS

GAME = WINS[0]
MOVES = GAME.moves.split()
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"], "touch": True}


def copied(player, purpose):
    """The message that a share button hands over."""
    player.page.locator(f"[data-share={purpose}]:visible").tap()
    expect(player.page.locator("dialog .outcome")).to_be_visible()
    return player.page.evaluate("navigator.clipboard.readText()")


def query(message):
    return re.search(r"\?deal=\S+", message)[0]


def moves_in(url):
    return linked_games.read(url.partition("#")[2], GAME.game(0)).game.cursor


def shows(player, count):
    expect(player.page.locator("#moves")).to_contain_text(f"{count} ")
    assert player.table() == table_of(GAME.game(count).position)


@pytest.mark.without_coach
def test_asking_for_help_and_following_the_reply(sit):
    anna, ben = sit(GAME.game(40), **CLIPBOARD), sit(WINS[1].game(12), size=PHONE, **CLIPBOARD)
    anna.press("share")
    anna.page.fill("#first-name", "Anna <b>")
    ben.open(query(copied(anna, "help")))
    expect(ben.page.locator("#notice")).to_contain_text("Anna <b>")
    ben.play(MOVES[40:43])
    ben.page.wait_for_url(lambda url: moves_in(url) == 43)  # once the cards lie still
    ben.reload()
    shows(ben, 43)
    anna.page.fill("#pasted", copied(ben, "reply"))
    anna.page.keyboard.press("Enter")
    for move in MOVES[40:43]:
        expect(anna.page.locator("[data-hint]")).to_have_attribute("data-hint", move)
        anna.play([move])
    ben.press("close")
    ben.press("new")
    expect(ben.page).to_have_url(ben.site)
    assert ben.table() == table_of(WINS[1].game(12).position)


@pytest.mark.slow
@pytest.mark.without_coach
def test_a_link_that_differs_only_after_the_hash_opens_without_a_reload(sit):
    anna, ben = sit(GAME.game(40), **CLIPBOARD), sit(**CLIPBOARD)
    anna.press("share")
    ben.open(query(copied(anna, "help"))).press("menu")
    anna.press("close")
    anna.play(MOVES[40:42])
    anna.press("share")
    ben.page.evaluate(
        "link => { window.stayed = true; location = link }", query(copied(anna, "help"))
    )
    shows(ben, 42)
    ben.press("menu")
    ben.press("close")
    ben.play(MOVES[42:43])
    shows(ben, 43)
    assert ben.page.evaluate("stayed")


@pytest.mark.slow
def test_a_result_is_beaten_or_not_and_both_games_are_reviewed(sit):
    anna = sit(GAME.game(), settings={"lang": "en"}, **CLIPBOARD)
    anna.page.locator("[data-dialog=win] [data-action=share]").tap()
    link = query(copied(anna, "result"))
    ben = sit(GAME.game(-1), query=link, **CLIPBOARD)
    ben.play_last_card()
    expect(ben.page.locator("[data-dialog=win] [data-rival]")).to_have_attribute(
        "data-rival", str(len(MOVES))
    )
    ben.open(link)
    expect(ben.page.locator("#panel [data-rival]")).to_be_visible()


@pytest.mark.slow
def test_a_link_opens_offline_and_the_last_release_opens_its_deal(sit, tab, host):
    anna = sit(GAME.game(40), **CLIPBOARD)
    anna.press("share")
    link = query(copied(anna, "help"))
    install(tab, host.url)
    host.stop()
    shows(Player(tab, host.url).open(link), 40)
    with served(releases.site(releases.THIRD)) as earlier:
        shows(Player(tab, earlier).open(link), 0)
        expect(tab.locator("#notice")).to_be_empty()
