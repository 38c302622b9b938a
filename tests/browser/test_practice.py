"""A puzzle on the real table."""

from playwright.sync_api import expect

from tests.browser.hosting import draw, install, position, wait_for
from tools.player import Player
from tools.scenes import puzzle_with_trap


def test_a_linked_puzzle_is_solved_by_tips_offline_and_the_game_waits(plain_tab, host):
    tab, puzzle = plain_tab, puzzle_with_trap("right_card", 1)
    install(tab, f"{host.url}?deal=1")
    in_hand = draw(tab)
    host.stop()

    tab.goto(f"{host.url}?puzzle={puzzle.name}")
    wait_for(tab, state="ready")
    player, state = Player(tab, host.url), tab.locator("[data-puzzle]")
    player.play([puzzle.trap], drag=True)
    expect(state).to_have_attribute("data-puzzle", "wrong")
    player.press("undo")
    expect(state).to_have_attribute("data-puzzle", "asking")
    player.press("hint")
    for _ in puzzle.solution:
        tab.keyboard.press("t")
        player.play([tab.get_attribute("[data-hint]", "data-hint")])
    expect(state).to_have_attribute("data-puzzle", "solved")
    expect(tab.locator("[data-lesson=right_card]")).to_be_visible()
    player.press("close")
    expect(state).to_have_count(0)
    assert position(tab) == in_hand


def test_on_a_first_visit_the_cards_of_a_long_column_lie_in_their_order(sit):
    puzzle = puzzle_with_trap("count_threes", 3)
    column = max(puzzle.start.columns, key=len)
    player = sit(query=f"?puzzle={puzzle.name}", storage={})
    heights = [player.element(card).evaluate("card => +card.style.zIndex") for card in column]
    assert (len(column) > 7, heights) == (True, sorted(heights))


def test_the_worker_judges_a_line_and_a_reload_keeps_the_puzzle_until_it_is_left(sit):
    player = sit(query="?puzzle=398", storage={})
    page, start = player.page, player.table()
    state = page.locator("[data-puzzle]")
    player.play(["7D>t7", "7C>t6", "3D>t2"])
    expect(state).to_have_attribute("data-puzzle", "wrong", timeout=40_000)
    player.reload()
    expect(state).to_have_attribute("data-puzzle", "asking")
    assert player.table() == start
    player.press("close")
    page.wait_for_function("() => !history.state")
    player.reload()
    assert (state.count(), page.url) == (0, player.site)
    player.open("?puzzle=398").open()
    assert state.count() == 0
