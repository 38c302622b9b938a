"""The second release's own code plays at random on two devices, and today's opens the result."""

from itertools import count
from random import Random

import pytest

from game.storage import settings
from game.storage.attempts import Attempt
from tests.fakes import Storage
from tests.storage import old_release
from tests.storage.devices import NOW, Device
from tools.scenes import WINS

pytestmark = pytest.mark.slow


def old_device(old, seconds):
    storage, first = Storage(), (old.history.Game.start(99), 0)
    games = old.games.Games(old.store.Store(storage), lambda: next(seconds), lambda: first)
    return games, storage


def play(games, scene, chance):
    """Returns whether it ended in a win."""
    moves = scene.moves.split()
    for move in moves[: chance.choice((2, 15, 40, None))]:
        games.play(move)
    games.set_clock(chance.randrange(10**6))
    is_won = games.game.position.won
    if chance.random() < 0.3:
        games.mark_helped()
    chance.choice((games.undo, games.restart, games.save, games.save))()
    return is_won


@pytest.mark.parametrize("seed", range(8))
def test_all_is_there_and_a_game_that_went_by_link_counts_once(seed):
    old, chance, seconds = old_release.second(), Random(seed), count(NOW - 10**6, 7)
    (sender, storage), (receiver, _) = old_device(old, seconds), old_device(old, seconds)
    outcomes = {}
    for nth, scene in enumerate(chance.sample(WINS, 6)):
        game = old.history.Game.start(scene.deal, scene.draw, chance.choice(("none", "standard")))
        sender.deal(game)
        outcomes[scene[:2]] = play(sender, scene, chance)
        if not nth or chance.random() < 0.6:
            receiver.open(game)
            outcomes[scene[:2]] |= play(receiver, scene, chance)
    for games in (sender, receiver):
        games.deal(old.history.Game.start(77))
    sender.play("draw")
    old.backup.restore(sender, old.backup.read(old.backup.write(receiver), sender.now))
    chosen = {
        name: chance.choice(old.settings.choices(name)) for name in old.settings.Settings._fields
    }
    old.settings.save(sender.store, old.settings.Settings(**chosen))
    counted = old.statistics.results_that_count(sender.lines(), sender.hand.id, sender.now)
    assert len(counted) > len(outcomes)

    updated, restored = Device(Storage(storage.items)), Device(deal=98)
    for device in (updated, restored.restore(old.backup.write(sender))):
        assert device.current[:6] == sender.hand[:6]
        assert device.game.moves == sender.game.moves
        theirs = {Attempt(*each) for each in sender.all_attempts() if each.has_moves}
        assert {*device.all_attempts()} >= theirs
        assert sorted(device.result_lines()) == sorted(sender.lines())
        found = [((each.number, each.draw), each.won) for each in device.results()]
        assert sorted(found) == sorted(outcomes.items())
        assert device.store.troubles == []
    assert updated.previous() == Attempt(*sender.previous())
    assert settings.load(updated.store)._asdict().items() >= chosen.items()
