"""What a release stored must open in every later one. The samples are frozen: never edit them."""

import json

import pytest

from game.player import dealer, results
from game.player.settings import Settings
from game.player.statistics import Figures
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
    hand, previous = tab.context.session.snapshot()
    game = hand.game
    assert not tab.notice
    assert (game.number, game.draw, game.scoring) == (1, 1, "standard")
    assert (game.cursor, len(game.moves), hand.milliseconds, hand.held) == (9, 10, 61_000, {"2S"})
    assert hand.helped
    assert (previous.day, previous.game.moves) == (TODAY, ("draw",))
    assert tab.settings == Settings(large=True, felt="wine", scoring="standard")
    assert tab.figures(1) == Figures(2, 1, 1, 0, 1, 240, 127)
    assert tab.figures(3, vegas=True).played == 1
    assert [line.split()[1] for line in results.lines(tab.shelf)][:2] == ["2", "9" * 20]
    assert dealer.load(tab.shelf)[3] == 0b101
