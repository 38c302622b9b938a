"""Wins, tiles, marks and mistakes stay, through undos, limits, erasing and a lack of room."""

from random import Random

import pytest

from game.engine.history import Game
from game.engine.notation import goes_up
from game.engine.rules import legal_moves
from game.stats import daily, records
from game.stats.listing import listing
from game.storage import backup, erasing, ids, logs, marks, practice
from game.storage.attempts import Attempt
from game.storage.practice import Mistake
from tests.fakes import TODAY, Storage, Tab
from tests.storage.devices import NOW, Device, used
from tools.scenes import WINS

WIN = WINS[0].moves.split()
DAY = ids.DAY_SECONDS


def day_won(device, day=TODAY, *, by_coach=False):
    device.open(Game.start(1), day)
    if by_coach:
        device.set_helped()
    device.set_clock(1000 if by_coach else 300_000)
    for move in WIN:
        device.play(move, by_coach=by_coach)
    return device


@pytest.mark.parametrize("seed", range(40))
def test_a_nearly_won_game_with_undos_is_won_or_else_listed_and_counted(seed):
    chance, device = Random(seed), Device().moves(WIN[:-2])
    for _ in range(chance.randrange(1, 7)):
        ups = [move for move in legal_moves(device.game.position) if goes_up(move)]
        if device.game.position.won or chance.random() < 0.45:
            device.undo()
        else:
            device.play(chance.choice(ups))
    is_won = device.game.positions[-1].won
    assert device.current.was_won == is_won
    found = listing(device.new(7), "all", 9)
    assert (len(found.unfinished), device.totals().played) == (not is_won, 1)


def test_one_king_up_undone_and_the_other_up_is_no_win():
    device = Device().moves(WIN[:-2])
    one, other = (move for move in legal_moves(device.game.position) if goes_up(move))
    device.moves([one]).undo()
    assert not device.moves([other]).current.was_won


def test_tiles_outlast_the_statistics_in_their_order_and_in_a_backup():
    device = day_won(day_won(day_won(Device(), TODAY), TODAY - 5, by_coach=True), TODAY - 2)
    painted = [(TODAY, "player"), (TODAY - 5, "coach"), (TODAY - 2, "player")]
    device.erase_results().erase_results()
    for each in (device.copy(), Device(deal=9).restore(device)):
        assert (list(daily.days_won(each).items()), each.totals().played) == (painted, 0)
    assert daily.days_won(day_won(device, TODAY - 5))[TODAY - 5] == "player"


def test_erasing_everything_names_the_tiles_and_leaves_only_the_settings():
    device = day_won(Device().record("WL"))
    practice.add_try(device.store, 3, NOW, solved=True)
    tab = Tab(device.erase_results().new(2).moves("draw").storage).set(back="tile-3", large=True)
    assert "tegels" in tab.act("settings").act("erase_all").view.dialog.html
    tab = Tab(tab.act("erase").storage)
    names = {key.removeprefix("klondike:") for key in tab.storage.items}
    assert names - {"day_opened", "is_newcomer"} == {"hand", "settings", "dealt", erasing.NAME}
    assert (tab.game.moves, tab.settings.back, tab.settings.large) == ((), "delft", True)


def test_marks_of_one_kind_push_out_no_others():
    store = Device().store
    for nth in range(510):
        attempt = Attempt(f"{nth:014x}", 1, 3 if nth < 3 else 1, "none", played=NOW + nth)
        marks.add(store, attempt, mark=7, given_away=5, lesson=None, costs={})
    assert [each.draw for each in marks.load(store)] == [3] * 3 + [1] * 500


def test_tries_at_own_mistakes_push_out_no_solved_puzzle():
    lines = ["00000001 +7", *(f"{nth + 2:08x} +m{nth:08x}" for nth in range(3_005))]
    assert logs.TRIES.merged(lines) == [lines[0], *lines[6:]]


@pytest.mark.parametrize(("learnt", "dropped"), [(None, 1), (30, 30)])
def test_a_mistake_from_an_old_game_replaces_a_learnt_one_or_else_the_oldest(learnt, dropped):
    def mistake(number, when):
        return Mistake(number, 1, (), "split_run", ("draw",), when)

    device = Device()
    for number in range(1, 61):
        practice.add_mistake(device.store, mistake(number, NOW + number))
    if learnt:
        practice.add_try(device.store, mistake(learnt, 0).name, NOW + 3 * DAY, solved=True)
    other, restored = Device(), device.copy()
    for each in (device, other):
        practice.add_mistake(each.store, mistake(99, NOW - DAY))
    expected = {*range(1, 61), 99} - {dropped}
    assert {each.number for each in practice.mistakes(device.store)} == expected
    if learnt:
        assert {
            each.number for each in practice.mistakes(restored.restore(other).store)
        } == expected


@pytest.mark.parametrize("by_coach", [False, True])
def test_a_start_counts_a_win_whose_result_found_no_room(by_coach):
    device = Device()
    device.open(Game.start(1), TODAY)
    device.moves(WIN[:-1])
    device.storage.room = used(device.storage) + 30
    device.play(WIN[-1], by_coach=by_coach)
    assert not any(":log:" in key for key in device.storage.items)
    later = device.copy().copy()
    assert (later.game.position.won, len(later.result_lines())) == (True, 1)
    assert daily.days_won(later) == {TODAY: "coach" if by_coach else "player"}


def test_a_start_does_not_count_a_win_that_was_erased():
    assert Device().win().erase_results().copy().result_lines() == []


def test_a_grey_day_won_unaided_is_the_players_own_everywhere():
    device = day_won(Device(), by_coach=True)
    assert (device.totals().won, device.totals().best_seconds) == (1, None)
    day_won(device)
    for each in (device, device.copy(), Device(deal=9).restore(device)):
        assert each.totals()[:3] == (1, 1, 1)
        assert (each.totals().best_seconds, daily.days_won(each)) == (300, {TODAY: "player"})
    assert not device.copy().current.helped
    assert "hulp" not in Tab(device.storage).view.dialog.html


def test_help_still_counts_after_a_restart_of_a_grey_day():
    device = day_won(Device(), by_coach=True)
    device.open(Game.start(1), TODAY)
    device.moves(WIN[:3]).set_helped()
    device.restart()
    assert device.current.helped


def test_a_win_with_help_breaks_no_record_of_time_or_moves():
    device = day_won(day_won(Device(), TODAY - 1), by_coach=True)
    assert records.standing(device).after.seconds == device.totals().best_seconds == 300


@pytest.mark.parametrize(("here", "there"), [(5, 9), (9, 5), (7, 7)])
@pytest.mark.parametrize("is_left", [False, True])
def test_a_game_passed_by_link_and_played_on_is_listed_once(here, there, is_left):
    sender, receiver = Device(deal=9).new(1).moves(WIN[:here]), Device().moves(WIN[:there])
    if is_left:
        sender.new(8).moves("draw")
    found = listing(sender.restore(receiver), "all", 9).unfinished
    assert [each.cursor for each in found] == [max(here, there)]
    assert is_left or sender.game.cursor == max(here, there)


def test_a_game_passed_by_link_and_played_otherwise_is_listed_twice():
    sender = Device(deal=9).new(1).moves(WIN[:5])
    found = listing(sender.restore(Device().moves([*WIN[:4], "draw", "draw"])), "all", 9)
    assert len(found.unfinished) == 2


def test_slips_from_an_untouched_deal_lead_back_to_it():
    device = Device(deal=2).new(5).new(6).new(7)
    assert (device.undo_switch(), device.game.number) == (True, 2)


def test_a_backup_that_finds_no_room_adds_nothing():
    device = Device(Storage(room=1500))
    before = dict(device.storage.items)
    with pytest.raises(backup.Refused, match="no_room"):
        device.restore(Device().record("WL"))
    assert device.storage.items == before
