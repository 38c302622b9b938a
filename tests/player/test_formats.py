"""What a release stored must open in every later one. The samples are frozen: never edit them."""

import json

import pytest

from game.player import dealer
from game.player.settings import Settings
from game.player.statistics import Totals
from tests.fakes import TODAY, Storage, Tab
from tests.reference import DATA

FORMATS = DATA / "formats"


def from_storage():
    return Tab(Storage(json.loads((FORMATS / "storage-1.json").read_text())))


def from_backup():
    return Tab(deal=99).restore((FORMATS / "backup-1.json").read_text())


@pytest.mark.parametrize("opened", [from_storage, from_backup])
def test_version_1_opens_whole(opened):
    tab = opened()
    session, game = tab.context.session, tab.game
    hand, previous = session.attempt, session.games.previous()
    assert not tab.notice
    assert (game.number, game.draw, game.scoring) == (1, 1, "standard")
    assert (game.cursor, len(game.moves), hand.milliseconds, hand.held) == (9, 10, 61_000, "2S")
    assert hand.helped
    assert (previous.day, session.games.replay(previous).moves) == (TODAY, ("draw",))
    assert tab.settings == Settings(large=True, felt="wine", back="blue", scoring="standard")
    assert tab.totals(1) == Totals(2, 1, 1, 0, 1, 240, 127, None)
    assert tab.totals(3, vegas=True).played == 1
    assert [result.number for result in session.results()] == [2, 10**20 - 1, 100_084]
    assert dealer.load(tab.store)[3] == 0b101
