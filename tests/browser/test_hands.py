"""Real touches from an unsteady hand, and the rings that show what they picked."""

from collections import Counter

from tools.hand.game import Hand
from tools.hand.page import PageScreen
from tools.player import TABLET_UPRIGHT, seated
from tools.scenes import TALLEST, WINS


def test_an_unsteady_hand_wins_a_game_by_touch_without_the_server(browser, host):
    won = WINS[4].game()
    with seated(browser, host.url, TABLET_UPRIGHT, touch=True) as player:
        player.open(f"?deal={won.number}&draw={won.draw}")
        player.page.wait_for_selector("html[data-offline=ready]")
        host.stop()

        def seat(game):
            assert not game.moves, "a gesture made a move that was not meant"
            player.reload()
            return player

        results = Counter(each.result for each in Hand(PageScreen(seat), seed=1).play(won))
        player.page.wait_for_selector("[data-dialog=win]")
    assert results["meant"] >= 0.98 * results.total()
    assert not results["wrong"]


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
