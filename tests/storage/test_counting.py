"""A game counts once wherever it began, and a win knows which records it broke."""

import json
from random import Random

import pytest

from game.engine.history import Game
from game.stats import daily, records, statistics
from game.stats.listing import listing
from game.storage import ids, results
from tests.fakes import Storage
from tests.reference import DATA
from tests.storage.devices import A_TRY, NOW, Device
from tools.scenes import WINS, crowded

WIN = WINS[0].moves.split()
TODAY = ids.utc_day(NOW)


def by_link(game, day=0):
    device = Device(deal=99)
    device.open(game, day)
    return device


@pytest.mark.parametrize("day", [0, TODAY - 8])
@pytest.mark.parametrize("here", [WIN, WIN[:3]])
def test_a_dealt_game_that_went_by_link_counts_once(here, day):
    sender, receiver = Device(deal=9).new(1).moves(here).new(2), by_link(Game.start(1), day).win()
    for device in (sender.copy().restore(receiver), receiver.restore(sender)):
        assert device.totals()[:5] == (1, 1, 1, 1, 1)
        found = listing(device, "all", 9)
        assert (found.unfinished, [bool(each.attempt) for each in found.finished]) == ([], [True])
        assert set(daily.days_won(device)) == {day} - {0}


def test_a_vegas_game_that_went_by_link_has_one_stake_and_its_best_score():
    sender = Device().new(1, 1, "vegas").moves(WIN[:1]).new(2)
    receiver = by_link(Game.start(1, 1, "vegas")).moves(WIN[:2])
    assert sender.restore(receiver.copy().new(2)).results()[0].score == -42
    assert statistics.vegas_balance(sender.results(), 1) == -42
    receiver.new(2).undo_switch()
    receiver.new(2).resume(receiver.previous())
    assert receiver.restore(sender).results() == []  # going back takes back the loss


def test_other_rules_or_another_dealing_make_another_game():
    sender = Device().new(1).win().new(1).win().new(1, 3).moves(A_TRY).new(2)
    receiver = by_link(Game.start(1, 1, "vegas")).moves(A_TRY).new(2)
    assert len(sender.restore(receiver).results()) == 4


@pytest.mark.parametrize(("days_late", "days_since_dealt"), [(0, 0), (1, 0), (8, 31)])
def test_a_day_is_another_game_than_a_deal_that_had_its_cards_by_chance(
    days_late, days_since_dealt
):
    device = Device(deal=9)
    device.off = -days_since_dealt * ids.DAY_SECONDS
    device.new(1).win().off = 0
    device.open(Game.start(1), ids.utc_day(device.now) - days_late)
    assert device.win().totals().played == 2


def test_results_that_an_earlier_release_merged_count_once():
    items = json.loads((DATA / "formats/storage-2-two-devices.json").read_text())
    device = Device(Storage(items))
    counted = [(each.number, each.won) for each in device.results()]
    won = [(100_002, True), (100_003, True), (1, True), (5, False), (101_678, False), (2, True)]
    assert counted == [*won, (9, False), (4, True), (12, False), (13, False)]
    assert statistics.vegas_balance(device.results(), 1) == -52
    assert 2 not in [each.number for each in listing(device, "all", 99).unfinished]


def timed_win(device, seconds, detour=0):
    device.set_clock(1000 * seconds)
    device.moves((["draw"] * 24 + ["recycle"]) * detour + WIN)
    return records.standing(device).broken()


def test_which_records_a_win_breaks():
    device = Device()
    assert records.standing(device) is None
    for seconds in (302, 301, 300):  # there is nothing to beat yet
        assert timed_win(device.new(), seconds, detour=1) == []
    assert timed_win(device.record("L"), 299, detour=1) == ["time"]
    assert timed_win(device.new(), 299, detour=1) == []
    assert timed_win(device.new(1, 3).moves(A_TRY).new(), 299) == ["moves"]
    assert records.standing(device.copy()).broken() == ["moves"]
    device.restart()
    assert timed_win(device, 1) == []
    device.erase_results()
    assert not device.store.names("records")
    timed_win(device.new(), 999)
    assert records.standing(device).is_first_of_all


@pytest.mark.parametrize("seed", range(6))
def test_cached_records_are_those_of_all_results(seed, monkeypatch):
    monkeypatch.setattr(results, "PAGE_LINES", 4)
    chance, device = Random(seed), Device()
    for _ in range(8):
        for _ in range(chance.randrange(3)):
            device.new().moves(A_TRY).new(2)
        if chance.random() < 0.2:
            device.restore(Device().record("L"))
        left = [each for each in device.results() if each.number == 1 and not each.won]
        if left and chance.random() < 0.5:
            device.play_again(chance.choice(left).id, Game.start(1))
        else:
            device.new()
        timed_win(device, chance.randrange(100))
        totals, cached = device.totals(), device.store.text("records:1").split()[-5:]
        assert [*map(int, cached)] == [
            totals.won,
            totals.best_seconds,
            totals.fewest_moves,
            totals.streak,
            totals.best_streak,
        ]


def test_a_win_parses_only_the_results_since_the_last(monkeypatch):
    device, parsed, parse = Device(Storage(crowded(unfinished=0, wins=1200))), [], results.result_of
    timed_win(device, 300)
    device.record("LL").new().moves(WIN[:3]).new(2).resume(device.previous())
    device.win()
    monkeypatch.setattr(results, "result_of", lambda line: parsed.append(line) or parse(line))
    assert records.standing(device).broken() == ["time"]
    assert len(parsed) < 30


def test_a_linked_game_joins_the_game_at_that_deal_that_ended_nearest_to_it():
    def line(game_id, ended):
        result = results.Result(game_id, True, ended, 7, 1, "none", False, 60, 100, None, ended)
        return results.line_of(result)

    linked, long_ago, lately = (
        ids.of_deal(ids.DealKey(7, 1, vegas=False)),
        ids.fresh(1),
        ids.fresh(NOW),
    )
    lines = [line(long_ago, NOW - 10**6), line(lately, NOW - 60), line(linked, NOW)]
    assert results.with_original_ids(lines)[1] == {linked: lately}
