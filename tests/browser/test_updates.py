"""A new release: complete before it is offered, never mixed with the old one, never in the way."""

import re

import pytest

from game.texts.start import NL
from tests.browser.hosting import (
    NO_COACH,
    ask_for_tip,
    cached_urls,
    come_back,
    draw,
    evict,
    install,
    position,
    release_with,
    reload,
    wait_for,
)
from tools.build import python

pytestmark = pytest.mark.slow


@pytest.fixture
def tab(tab):
    """Only a second tab asks the coach here."""
    tab.add_init_script(NO_COACH)
    return tab


@pytest.fixture(scope="module")
def newer(tmp_path_factory):
    return release_with({"game/news.txt": b"New"}, tmp_path_factory.mktemp("newer"))


def game_of(folder):
    [game] = folder.glob("game-*")
    return {game.name}


def games_in(urls):
    return set(re.findall(r"game-\w+", " ".join(urls)))


def games_used_by(page):
    fetched = page.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)")
    return games_in([page.content(), *fetched])


def switch(page):
    with page.expect_navigation():
        page.evaluate("void klondike.update()")
    wait_for(page, state="ready", offline="ready")


def test_a_release_waits_for_its_moment_and_leaves_other_tabs_whole(tab, host, built, newer):
    install(tab, host.url)
    tab.evaluate("caches.open('another site').then((cache) => cache.put('/x', new Response()))")
    other = tab.context.new_page()
    install(other, host.url)
    host.publish(newer)
    come_back(tab)
    wait_for(tab, update="ready")
    in_hand = draw(tab)
    assert games_used_by(tab) == game_of(built)
    assert (host.times_sent("*.wasm"), host.times_sent("*/library.data")) == (1, 1)

    host.stop()
    switch(tab)
    assert games_used_by(tab) == game_of(newer)
    assert position(tab) == in_hand
    assert tab.get_attribute("html", "data-update") is None

    wait_for(other, update="ready", offline="ready")
    ask_for_tip(other)
    assert games_used_by(other) == game_of(built)
    assert games_in(cached_urls(tab)) == game_of(built) | game_of(newer)

    other.close()
    reload(tab)
    wait_for(tab, offline="ready")
    assert games_in(cached_urls(tab)) == game_of(newer)
    assert "another site" in tab.evaluate("caches.keys()")

    tab.goto("about:blank")  # with no tab left, the new service worker takes charge itself
    install(tab, host.url)
    assert games_used_by(tab) == game_of(newer)


def test_a_cut_off_update_is_finished_later_and_taken_between_games(tab, host, built, newer):
    tab.clock.install()
    install(tab, host.url)
    host.faults["*/game.data"] = "cut_off"
    host.publish(newer)
    outcome = tab.evaluate("""async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((resolve) => installing.addEventListener("statechange", resolve));
      return installing.state;
    }""")
    assert outcome == "redundant"
    reload(tab)
    wait_for(tab, offline="ready")
    assert games_used_by(tab) == game_of(built)
    assert tab.get_attribute("html", "data-update") is None

    host.faults.clear()
    tab.clock.fast_forward("01:00:00")  # an app that is never closed looks by itself
    wait_for(tab, update="ready")
    in_hand = draw(tab)
    with tab.expect_navigation():
        tab.click("[data-action=new]")
    wait_for(tab, state="ready")
    assert games_used_by(tab) == game_of(newer)
    tab.click("[data-action=menu]")
    tab.click("[data-do=more_menu]")
    tab.click("[data-do=back]")
    assert position(tab) == in_hand


def test_a_copy_with_a_gap_gives_way_to_the_hosts_release(tab, host, newer):
    install(tab, host.url)
    in_hand = draw(tab)
    evict(tab, "game.data")
    host.publish(newer)
    reload(tab)
    assert games_used_by(tab) == game_of(newer)
    assert position(tab) == in_hand

    wait_for(tab, offline="ready")
    host.stop()
    reload(tab)
    assert games_used_by(tab) == game_of(newer)


def test_a_release_that_cannot_start_says_so_and_the_next_one_mends_it(tab, host, built, tmp_path):
    page = python.game_files()["game/web/page.py"] + b"\ndef start(): raise RuntimeError"
    host.publish(release_with({"game/web/page.py": page}, tmp_path))
    tab.goto(host.url)
    wait_for(tab, state="error", offline="ready")
    assert tab.inner_text("#loader-what") == NL["crash"]
    assert "python" not in tab.inner_text("body").lower()

    host.publish(built)
    tab.get_by_role("button", name=NL["retry"]).click()
    wait_for(tab, state="ready")
    assert games_used_by(tab) == game_of(built)
