"""Doe het voor."""

import pytest

from game.app.effects import KeepAwake
from game.app.messages import Key
from tests.app.tabs import at
from tests.fakes import Tab
from tools.scenes import LOST, WINS


def watch(tab, seconds):
    """What was said, and every effect."""
    texts, effects = [], []
    for _ in range(int(seconds * 5)):
        effects += tab.wait(0.2).effects
        if tab.question:
            effects += tab.think().effects
        texts.append(tab.notice and tab.notice.text)
    return list(dict.fromkeys(texts)), effects


def test_it_says_what_it_does_at_a_pace_that_can_be_followed():
    tab = Tab(deal=1).act("menu").act("demo")
    assert KeepAwake(is_on=True) in tab.effects
    assert tab.context.session.attempt.helped
    texts, _ = watch(tab, 12)
    card_moves = [move for move in tab.game.moves if ">" in move]
    assert 1 <= len(card_moves) <= 5
    for move in card_moves:
        assert any(f"Ik leg {tab.context.words.cards[move[:2]]}" in text for text in texts)


@pytest.mark.parametrize(
    "stop",
    [
        lambda tab: tab.tap("stock"),
        lambda tab: tab.send(Key("escape")),
        lambda tab: tab.act("dismiss"),
        lambda tab: tab.send("hidden"),
    ],
    ids=["touch", "key", "button", "hidden"],
)
def test_it_stops_at_once_and_one_undo_takes_it_back(stop):
    tab = Tab(deal=1).play("draw").act("demo")
    watch(tab, 9)
    cursor = tab.game.cursor
    assert cursor > 2
    assert KeepAwake(is_on=False) in stop(tab).effects
    watch(tab, 5)
    assert tab.game.cursor == cursor
    assert tab.act("undo").game.cursor == 1


def test_it_plays_to_the_win_which_counts_as_helped():
    tab = at(WINS[0].game(WINS[0].all_open().cursor - 3)).act("demo")
    _, effects = watch(tab, 90)
    assert tab.view.dialog.name == "win"
    assert KeepAwake(is_on=False) in effects
    assert [result.helped for result in tab.context.session.results()] == [True]


def test_in_a_lost_position_it_says_so_and_stops():
    tab = at(LOST.game()).act("demo")
    _, effects = watch(tab, 4)
    assert (tab.game, tab.notice.actions) == (LOST.game(), ("rewind",))
    assert KeepAwake(is_on=False) in effects
