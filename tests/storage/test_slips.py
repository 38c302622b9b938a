"""Undo straight after a new game, a restart or a link goes back as if that never happened."""

import pytest

from game.engine.history import Game
from game.storage import results
from tests.storage.devices import A_TRY, Device
from tools.scenes import WINS

WIN = WINS[0].moves.split()
SLIPS = {
    "new": lambda device: device.new(5),
    "restart": Device.restart,
    "link": lambda device: device.open(Game.start(6, 3)),
    "day": lambda device: device.open(Game.start(7), 739_975),
}


@pytest.mark.parametrize("slips", ["new", "restart", "link", "day", "new new link", "restart new"])
@pytest.mark.parametrize("page_lines", [2, 500])
def test_slips_leave_no_trace(slips, page_lines, monkeypatch):
    monkeypatch.setattr(results, "PAGE_LINES", page_lines)
    device = Device().record("WL").new(1, 1, "vegas").moves(WIN[:4])
    device.set_clock(42_000)
    device.undo()

    def state():
        pages = {key: text for key, text in device.storage.items.items() if ":log:" in key}
        return device.game, device.current.milliseconds, pages, device.previous().steps

    before = state()
    for slip in slips.split():
        SLIPS[slip](device)
    device = device.copy()
    assert device.can_undo_switch
    assert device.undo_switch()
    assert (state(), device.can_undo_switch) == (before, False)


def test_undo_also_brings_back_a_game_that_the_previous_one_skips():
    device = Device(deal=2).moves(A_TRY).new(3).moves("draw").new(4).moves("draw").new(5).new(6)
    assert device.previous().number == 2
    device.undo_switch()
    assert (device.game.number, device.game.cursor, device.previous().number) == (4, 1, 2)
    assert device.totals().played == 1


@pytest.mark.parametrize("moves", ["draw", "AH>f1 draw"])
def test_undoing_a_game_to_its_start_goes_no_further(moves):
    device = Device(deal=2).moves(A_TRY).new(1).moves(moves)
    device.rewind(0)
    assert not device.can_undo_switch


def test_an_untouched_deal_comes_back_too_and_undo_then_stops():
    device = Device(deal=2)
    assert not device.can_undo_switch
    assert not device.undo_switch()
    device.new(5).undo_switch()
    assert (device.game.number, device.can_undo_switch) == (2, False)


@pytest.mark.parametrize("slip", ["new", "restart"])
def test_a_slip_does_not_take_back_an_earlier_loss_of_that_game(slip):
    device = Device().moves(WIN[:3]).new(2).win()
    device.resume(device.previous())
    before = device.result_lines()
    SLIPS[slip](device)
    device.undo_switch()
    assert (device.result_lines(), len(before)) == (before, 2)


def test_a_slip_does_not_take_back_a_win():
    device = Device().win().new(2)
    device.undo_switch()
    assert (device.game.position.won, device.totals().won) == (True, 1)
