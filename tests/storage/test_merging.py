"""Backups and tabs are one merge, which loses nothing, in any order and any number of times."""

import random
from contextlib import suppress
from itertools import count, permutations
from random import Random

import pytest

from game.engine.history import Game
from game.engine.rules import legal_moves
from game.stats.listing import Finished, listing
from game.storage import attempts, backup, kept, results
from tests.fakes import Storage
from tests.storage.devices import A_TRY, Device, Dying, Killed, used, winning_line
from tools.scenes import WINS

DAYS = {739_975: 1, 739_976: 2}  # with their deals
ACTIONS = "move move move move undo redo win new day restart back resume help try"
YEARS = 5 * 365 * 24 * 3600
NOTHING = backup.Additions(0, 0, 0, 0, has_logs=False, is_past_limit=False)
WIN = WINS[0].moves.split()


@pytest.fixture(autouse=True)
def _seeded_ids():
    random.seed(1)


def act(device, chance):
    """One thing that a player may do."""
    device.sync_with_other_tabs()
    game, tried = device.game, device.all_attempts()
    match chance.choice(ACTIONS.split()):
        case "move":
            for _ in range(chance.randint(1, 4)):
                device.moves(chance.choices(legal_moves(device.game.position)))
        case "undo" if game.can_undo:
            device.undo()
        case "redo" if game.can_redo:
            device.redo()
        case "win" if chance.random() < 0.5:
            device.rewind(0)
            device.moves(winning_line(game))
        case "new":
            device.new(chance.choice((1, 2, 4)))
        case "day":
            day = chance.choice(list(DAYS))
            device.open(Game.start(DAYS[day]), day)
        case "restart":
            device.restart()
        case "back" if previous := device.previous():
            device.resume(previous)
        case "resume":
            device.resume(chance.choice(tried))
        case "help":
            device.set_helped()
        case "try":
            device.try_from(attempt := chance.choice(tried), chance.randint(0, attempt.cursor))


def history(seed, length=30):
    """Two devices that play, erase and swap backups, with clocks that are sometimes wrong."""
    chance, devices, files = Random(seed), [Device(), Device(deal=2)], []
    for _ in range(length):
        device, luck = chance.choice(devices), chance.random()
        if luck < 0.1:
            files.append(backup.write(device))
        elif luck < 0.2 and files:
            device.restore(chance.choice(files))
        elif luck < 0.22:
            device.erase_results()
        elif luck < 0.26:
            device.off = chance.choice((0, YEARS, -YEARS))
        else:
            act(device, chance)
    return devices, files


def contents(*devices):
    """All that they have, but for which game is on the table."""
    games = attempts.merge(each for device in devices for each in device.all_attempts())
    lines = {line for device in devices for line in device.result_lines()}
    helped = {each.id for each in games if each.helped}
    return [each for each in games if each.has_moves], helped, lines


def has_all_of(device, before):
    (games, helped, lines), now = before, contents(device)
    has_games = all(any(ours.covers(each) for ours in now[0]) for each in games)
    return has_games and helped <= now[1] and lines <= now[2]


@pytest.mark.parametrize("limit", [1, kept.LIMIT])
@pytest.mark.parametrize("seed", range(12))
def test_merging_loses_nothing_in_any_order_and_twice_is_once(seed, limit, monkeypatch):
    monkeypatch.setattr(kept, "LIMIT", limit)
    (one, other), files = history(seed)
    old = files[0] if files else backup.write(Device())
    sources = [backup.write(one), backup.write(other), old]

    merged = one.copy().restore(other).restore(old)
    assert has_all_of(merged, contents(one))
    assert has_all_of(merged, contents(other))
    assert merged.current.covers(one.current) or not one.current.begun
    assert contents(other.copy().restore(old).restore(one)) == contents(merged)
    assert contents(one.copy().restore(other.copy().restore(old))) == contents(merged)
    for order in list(permutations(sources))[seed % 3 :: 3]:
        new = Device(deal=99)
        for text in order:
            new.restore(text)
        assert contents(new) == contents(merged)

    once = dict(merged.storage.items)
    for text in sources:
        assert backup.additions(merged, backup.read(text, merged.now)) == NOTHING
        assert merged.restore(text).storage.items == once


@pytest.mark.parametrize("seed", range(20))
def test_two_tabs_lose_nothing_while_storage_fills_and_clears(seed):
    chance, storage = Random(seed), Storage()
    tabs, had = [Device(storage), Device(storage)], []
    for _ in range(25):
        if chance.random() < 0.25:
            storage.room = chance.choice((None, 0, used(storage) + chance.randrange(600)))
        stored = contents(tabs[0].copy())
        act(tab := chance.choice(tabs), chance)
        had.append(contents(tab))
        assert has_all_of(tab.copy(), stored)  # even if both tabs were closed now
    storage.room = None
    for tab in tabs:
        tab.moves([]).save()
        assert tab.store.is_saving
    later = tabs[0].copy()
    assert all(has_all_of(later, each) for each in had)


def test_an_older_backup_changes_no_streak_and_no_game():
    device = Device().record("WW").moves(A_TRY)
    old = backup.write(device)
    device.record("WWW").moves(WIN[:3])
    before = (device.totals(), device.current, device.played())
    assert (before[0].played, before[0].streak, before[0].best_streak) == (6, 3, 3)
    device.restore(old)
    assert (device.totals(), device.current, device.played()) == before


def test_a_backup_brings_erased_results_back():
    device = Device().record("WLW")
    file, figures = backup.write(device), device.totals()
    device.erase_results()
    assert (device.totals().played, device.played()) == (0, [A_TRY])
    assert device.restore(file).totals() == figures


def test_a_game_that_went_on_elsewhere_goes_on_here():
    one = Device().moves(WIN[:3])
    other = Device(deal=2).restore(one)
    other.undo()
    other.moves("draw")
    assert one.restore(other).game == other.game
    assert len(one.played()) == 1


def test_a_game_that_went_two_ways_keeps_both_and_counts_once():
    one = Device().moves(WIN[:3])
    other = Device(deal=2).restore(one).moves("draw").new()
    one.win().restore(other)
    assert one.played() == sorted([" ".join(WIN), " ".join([*WIN[:3], "draw"])])
    assert one.totals()[:2] == (1, 1)


def test_a_day_won_on_two_devices_counts_once():
    one, other = Device(), Device()
    for device in (one, other):
        device.open(Game.start(1), day=739_975)
        device.win()
    assert one.restore(other).totals()[:2] == (1, 1)


def test_a_tab_that_was_full_writes_over_nothing():
    storage = Storage()
    full, other = Device(storage), Device(storage)
    storage.room = used(storage)
    full.win().new(2).moves("draw draw")
    storage.room = None
    other.new(4).win().new(5).moves("draw")
    full.moves([]).save()
    later = full.copy()
    assert (later.game, later.totals()[:2]) == (other.game, (2, 2))
    assert later.previous().steps == "draw draw "


def test_a_tab_that_was_full_brings_back_no_erased_result():
    storage = Storage()
    full = Device(storage).record("WW")
    storage.room = 0
    full.win()
    storage.room = None
    Device(storage).erase_results()
    full.moves([]).save()
    assert full.copy().totals().won == 1


def test_a_backup_without_room_adds_nothing(monkeypatch):
    monkeypatch.setattr(results, "PAGE_LINES", 2)
    file, device = backup.write(Device().record("WLLWL")), Device().record("L")
    before = dict(device.storage.items)
    needed = used(device.copy().restore(file).storage)
    for room in range(used(device.storage), needed, 150):
        device.storage.room = room
        with pytest.raises(backup.Refused, match="no_room"):
            device.restore(file)
        assert (device.storage.items, device.store.is_saving) == (before, True)


@pytest.mark.parametrize("deed", ["new", "restart", "restore"])
def test_a_page_killed_at_any_write_loses_nothing(deed, monkeypatch):
    monkeypatch.setattr(results, "PAGE_LINES", 2)
    file = backup.write(Device().record("LLL"))
    start = Device().record("LLL").moves("draw draw")
    for writes in count():
        device = Device(Dying(start.storage.items, writes))
        with suppress(Killed):
            device.restore(file) if deed == "restore" else getattr(device, deed)()
            break
        assert has_all_of(device.copy(), contents(start))
    assert writes > 1


def listed(device):
    found = listing(device, "all", 999)
    stuck = [each for each in found.finished if not isinstance(each, Finished)]
    return len(found.unfinished), len(stuck + found.glanced), len(device.results())


@pytest.mark.parametrize("seed", range(12))
def test_what_a_restore_promises_is_there_afterwards(seed):
    (one, other), _ = history(seed)
    for device in (one, Device(deal=99)):
        promise = backup.additions(device, backup.read(backup.write(other), device.now))
        before, after = listed(device), listed(device.restore(other))
        assert promise[:3] == tuple(max(0, a - b) for a, b in zip(after, before, strict=True))
        assert promise.further or all(a >= b for a, b in zip(after, before, strict=True))


def test_a_restore_says_which_games_go_further():
    one = Device().moves(WIN[:3]).new(2).moves("4S>t6").new(4)
    other = one.copy()
    other.open(Game.start(1))
    other.win().open(Game.start(2))
    other.moves("draw").new(5).moves("draw").new(6).moves(A_TRY)
    promise = backup.additions(one, backup.read(backup.write(other), one.now))
    assert promise == NOTHING._replace(others=1, further=2)


def test_games_restored_beyond_the_limit_go_no_faster_than_new_ones_come(monkeypatch):
    monkeypatch.setattr(kept, "LIMIT", 3)
    one, other = Device().record("LLL"), Device().record("LLL")
    promise = backup.additions(one, backup.read(backup.write(other), one.now))
    assert (promise.unfinished, promise.is_past_limit) == (3, True)
    assert listed(one.restore(other).new())[0] == 6
    for attempt in one.all_attempts():
        one.resume(attempt)
    assert listed(one)[0] == listed(one.record("L"))[0] == 6


@pytest.mark.parametrize("linked", [False, True])
def test_a_backup_of_a_win_leaves_the_table_playable(linked):
    one, other = Device().win(), Device(deal=1 if linked else 2)
    before = other.game
    assert (other.restore(one).game, other.totals().won) == (before, 1)


@pytest.mark.parametrize("steps", ["@0 @1 " * 10_001, "@0 @1 " * 100_001])
def test_a_backup_of_any_number_of_undos_is_read(steps):
    device = Device().moves("draw")
    device.current = device.current._replace(steps="draw " + steps)
    assert Device(deal=2).restore(device).game == device.game


def test_a_backup_is_read_whatever_its_games_add_up_to(monkeypatch):
    monkeypatch.setattr(backup, "MAX_MOVES", 100)
    monkeypatch.setattr(backup, "_MOST_MOVES_REPLAYED", 100)
    device = Device().win().new(2).moves(WINS[1].moves.split()[:99]).new().moves(A_TRY)
    played = Device(deal=9).restore(device).played()
    assert sorted(len(moves.split()) for moves in played) == [4, 99, 100]


def test_a_backup_of_full_storage_is_read():
    lines = "".join(f"{n:014x} -{n:08x} 7 1n 0 1\n" for n in range(150_000))
    assert len(lines) > 5_000_000
    items = {"klondike:log:00000": "version 2\n" + lines, "klondike:aside:0:hand": '"' * 400_000}
    assert len(backup.read(backup.write(Device(Storage(items))), 0).contents.results) == 150_000


def test_a_damaged_previous_game_does_not_spoil_the_backup():
    device = Device().moves("AH>f1").new(2).moves("draw")
    items = device.storage.items
    items["klondike:previous"] = items["klondike:previous"].replace("AH>f1", "KS>f1")
    assert Device(deal=9).restore(device).played() == ["AH>f1", "draw"]


@pytest.mark.parametrize("first", [0, 1])
def test_a_tab_that_moved_at_the_same_instant_as_another_keeps_its_move(first):
    tabs = [one := Device().moves("draw"), Device(one.storage)]
    tabs[first].play("AH>f1")
    tabs[1 - first].play("AS>f1")
    tabs[first].sync_with_other_tabs()
    assert tabs[0].game == tabs[1].game
    assert one.copy().played() == ["draw AH>f1", "draw AS>f1"]
