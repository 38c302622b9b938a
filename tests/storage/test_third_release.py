"""The third release's own code plays and practises at random, and today's opens the result."""

import json
from itertools import count
from random import Random

import pytest

from game.stats import daily
from game.storage import backup, logs, marks, practice, settings
from tests.fakes import TODAY, Storage
from tests.reference import DATA
from tests.storage import old_release
from tests.storage.devices import NOW, Device
from tools.scenes import WINS


def played_by(old, seed):
    chance, seconds, storage = Random(seed), count(NOW - 10**6, 7), Storage()
    store, start = old.store.Store(storage), old.history.Game.start
    games = old.games.Games(store, lambda: next(seconds), lambda: (start(99), 0))
    for nth, scene in enumerate(chance.sample(WINS, 6)):
        day = TODAY - nth if scene.draw == 1 else 0
        games.deal(start(scene.deal, scene.draw, chance.choice(("none", "standard"))), day)
        moves, by_coach = scene.moves.split(), chance.random() < 0.4
        if by_coach:
            games.set_helped()
        for move in moves[: chance.choice((15, 40, None, None))]:
            games.play(move, by_coach=by_coach)
        costs = {"biggest_pile": chance.randrange(30)}
        old.marks.add(store, games.hand, mark=7.5, given_away=9, lesson=min(costs), costs=costs)
        before, answer = tuple(moves[:12]), (moves[12],)
        lines = {"better": answer, "played": answer}
        mistake = old.practice.Mistake(*scene[:2], before, min(costs), answer, games.now, **lines)
        old.practice.add_mistake(store, mistake)
        for puzzle in (chance.randint(1, 405), mistake.name):
            old.practice.add_try(store, puzzle, games.now, solved=chance.random() < 0.5)
        chance.choice((games.undo, games.restart, games.save, games.save))()
    games.deal(start(77))
    games.play("draw")
    old.practice.note_opened(store, games.now)
    fields = old.settings.Settings._fields
    chosen = {name: chance.choice(old.settings.choices(name)) for name in fields}
    old.settings.save(store, old.settings.Settings(**chosen))
    return games, storage


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_all_that_it_stored_is_there(seed):
    old = old_release.third()
    theirs, storage = played_by(old, seed)
    updated = Device(Storage(storage.items))
    for device in (updated, Device(deal=98).restore(old.backup.write(theirs))):
        assert device.game.moves == theirs.game.moves
        ours = [each._asdict().items() for each in device.all_attempts()]
        for attempt in theirs.all_attempts():
            assert not attempt.has_moves or any(attempt._asdict().items() <= x for x in ours)
        counted = old.statistics.results_that_count(theirs.result_lines(), theirs.hand.id)
        assert (device.results(), daily.days_won(device)) == (counted, old.daily.days_won(theirs))
        for log in old.logs.ALL:
            (same,) = (each for each in logs.ALL if each.name == log.name)
            assert same.load(device.store) == log.load(theirs.store)
        assert device.store.troubles == []
    assert updated.previous().steps == theirs.previous().steps
    chosen = old.settings.load(theirs.store)._asdict()
    assert settings.load(updated.store) == settings.from_json({"version": 1, **chosen})


@pytest.mark.slow
def test_it_reads_what_today_stores_so_that_its_open_tab_does_no_harm():
    old, device = old_release.third(), Device().record("WL").win().erase_results().new().win()
    store = old.store.Store(device.storage)
    theirs = old.games.Games(store, lambda: NOW, lambda: None)
    assert (len(theirs.all_attempts()), store.troubles) == (len(device.all_attempts()), [])
    assert old.backup.read(backup.write(device), NOW).results == device.result_lines()


@pytest.mark.parametrize("is_backup", [False, True])
def test_its_frozen_samples_open_whole(is_backup):
    file = (DATA / "formats/backup-2-logs.json").read_text()
    items = json.loads((DATA / "formats/storage-2-logs.json").read_text())
    device = Device(deal=98).restore(file) if is_backup else Device(Storage(items))
    store, stored = device.store, json.loads(file)
    assert (device.game.number, device.game.moves, store.troubles) == (77, ("draw",), [])
    assert sorted(device.result_lines()) == sorted(stored["results"])
    assert {log.name: log.load(store) for log in logs.ALL}.items() >= stored["logs"].items()
    assert (len(marks.load(store)), len(practice.mistakes(store))) == (6, 6)
    assert set(daily.days_won(device).values()) == {"player", "coach"}
