"""From version 1, as its own release wrote it."""

import json
from contextlib import suppress
from itertools import count

import pytest

from game.deals import catalogue
from game.engine.history import Game
from game.stats import daily
from game.stats.dates import local_date
from game.storage import ids, results, version1
from tests.fakes import Clock, Storage
from tests.reference import DATA
from tests.storage import old_release
from tests.storage.devices import A_TRY, NOW, Device, Dying, Killed, used
from tools.scenes import WINS, old_results

WIN = WINS[0].moves.split()


class OldTab:
    def __init__(self, storage):
        self.code = code = old_release.first()
        self.storage, self.store = storage, code.shelf.Shelf(storage)
        self.hand = code.hand.Hand(self.store, Clock(), lambda: code.history.Game.start(1))

    def moves(self, moves):
        self.hand.follow_other_tabs()
        for move in moves:
            self.hand.play(move)
        return self

    def new(self, deal):
        self.hand.begin(self.code.history.Game.start(deal))
        return self


@pytest.fixture(scope="module")
def items():
    """1,200 earlier results, a win, a game left, and a current game."""
    old = OldTab(Storage(old_results(1200))).moves(WIN).new(2).moves(["draw"] * 2)
    return old.new(1).moves(WIN[:5]).storage.items


def assert_whole(device):
    assert device.game == WINS[0].game(5)
    assert (device.previous().number, device.previous().cursor) == (2, 2)
    assert device.totals()[:2] == (1202, 1201)


def old_keys(storage):
    return [key for key in storage.items if key.startswith(("klondike:game", "klondike:results"))]


def test_it_moves_whole_and_leaves_nothing_behind(items):
    device = Device(Storage(items))
    assert_whole(device)
    assert_whole(device.copy())
    assert (old_keys(device.storage), device.store.troubles) == ([], [])


def test_undo_redo_a_finish_and_a_rewind_are_as_they_were():
    old = OldTab(Storage()).moves(WIN[:4])
    old.hand.play(WIN[4], join=True)
    old.moves(WIN[5:7]).hand.undo()
    old.hand.rewind(2)
    ours, theirs = Device(old.storage).game, old.hand.game
    assert (ours[:6], ours.leap, ours.joined) == (theirs[:6], 6, {4})


@pytest.mark.parametrize("spare", [0, 300, 2_000, 25_000])
def test_with_storage_nearly_full_all_is_there(items, spare):
    storage = Storage(items, room=used(Storage(items)) + spare)
    device = Device(storage)
    assert_whole(device)
    assert_whole(Device(Storage(storage.items, storage.room)))
    assert device.moves(WIN[5:6]).store.is_saving == (spare >= 2_000)
    storage.room = None
    device.save()
    later = Device(storage)
    assert (later.game.cursor, later.totals().played, old_keys(storage)) == (6, 1202, [])


@pytest.mark.parametrize("spare", [2_000, 10**6])
def test_cut_off_at_any_write_all_is_there(items, spare):
    for writes in count():
        storage = Dying(items, writes, room=used(Storage(items)) + spare)
        with suppress(Killed):
            Device(storage)
            break
        assert_whole(Device(Storage(storage.items)))
    assert writes > 3


def test_what_an_old_tab_stores_later_is_taken_in_at_the_next_start():
    old = OldTab(Storage()).moves(WIN[:3])
    new = Device(old.storage)
    old.moves(WIN[3:]).new(2).moves(["draw"])
    later = new.copy()
    assert (later.game.number, later.totals()[:2]) == (2, (1, 1))
    assert later.played() == [" ".join(WIN), "draw"]


def test_an_old_tabs_stale_copy_changes_nothing():
    old = OldTab(Storage()).moves(WIN[:3])
    new = Device(old.storage).moves(WIN[3:6]).new(2).moves("draw")
    before = dict(new.storage.items)
    old.hand.set_visible(False)
    assert new.storage.items != before
    assert new.copy().storage.items == before


def test_moves_in_both_releases_are_both_kept():
    old = OldTab(Storage()).moves(WIN[:1])
    new = Device(old.storage).moves(WIN[1:2])
    old.moves(["draw"])
    assert new.copy().played() == [" ".join(WIN[:2]), f"{WIN[0]} draw"]
    assert new.copy().totals().played == 0


def test_an_old_tab_cannot_erase_the_new_results(items):
    old = OldTab(Storage(items))
    new = Device(old.storage)
    old.code.results.clear(old.store)
    assert_whole(new.copy())


def test_an_old_backup_adds_nothing_to_the_storage_that_it_was_made_of(items):
    old = OldTab(Storage(items))
    file = old.code.backup.write(old.store, old.hand.snapshot())
    device = Device(old.storage)
    before = (device.totals(), device.played(), sorted(device.result_lines()))
    device.restore(file)
    assert (device.totals(), device.played(), sorted(device.result_lines())) == before
    assert_whole(Device(deal=9).restore(file))


def with_lines(*lines):
    """Each is (seconds before now, deal, outcome, day)."""
    page = "".join(
        f"{1000 * (NOW - ago):011x}000 {deal} 1n {outcome} 60 100 0 {day}\n"
        for ago, deal, outcome, day in lines
    )
    return Device(Storage({"klondike:results:00000": "version 1\n" + page}))


def test_a_loss_dated_years_ahead_keeps_its_place_in_the_log():
    device = with_lines((900, 7, "W", 0), (-(10**8), 8, "L", 0), (800, 9, "W", 0), (700, 6, "W", 0))
    assert device.totals()[3:5] == (2, 2)


def test_a_day_that_was_won_by_link_and_from_the_calendar_is_one_game():
    day = local_date(NOW).toordinal()
    deal, other = catalogue.daily(day), catalogue.daily(day - 1)
    device = with_lines((900, deal, "W", 0), (800, deal, "W", day), (700, other, "W", 0))
    assert (device.totals().played, set(daily.days_won(device))) == (2, {day, day - 1})
    device.open(Game.start(deal), day)
    assert device.moves(A_TRY).new().totals().played == 2


@pytest.mark.parametrize(("hours_ahead", "keeps_its_date"), [(-1, True), (23, True), (25, False)])
def test_only_a_result_more_than_a_day_ahead_came_from_a_wrong_clock(hours_ahead, keeps_its_date):
    line = json.loads((DATA / "formats/backup-1.json").read_text())["results"][0]
    ended = results.result_of(version1.convert([line], 2**31)[0]).ended
    result = results.result_of(version1.convert([line], ended - 3600 * hours_ahead)[0])
    assert (result.order == ended) == keeps_its_date


@pytest.mark.parametrize(("outcome", "score"), [("W", 208), ("L", None)])
def test_a_vegas_game_has_a_score_only_if_it_was_won(outcome, score):
    (line,) = version1.convert([f"{0:014x} 7 1v {outcome} 300 120 0 0"], NOW)
    assert results.result_of(line).score == score


@pytest.mark.parametrize(("days_ago", "is_daily"), [(-1, True), (0, True), (1, True), (2, False)])
def test_a_daily_deal_by_link_counts_for_its_day_only_around_that_day(days_ago, is_daily):
    day = ids.utc_day(NOW) - days_ago
    line = f"{1000 * NOW:011x}000 {catalogue.daily(day)} 1n W 300 120 0 0"
    assert results.result_of(version1.convert([line], NOW)[0]).day == day * is_daily
