"""A player's games on a device of their own, without the app around them."""

from itertools import count

from game.engine.history import Game
from game.stats import statistics
from game.storage import backup, erasing
from game.storage.games import Games
from game.storage.store import Store
from tests.fakes import Storage
from tools.scenes import WINS

A_TRY = "draw draw draw draw"  # the least that makes leaving a game a loss
NOW = 1_800_000_000
_seconds = count(NOW, 7)


class Device(Games):
    """A tab. Its clock runs with all others, `off` seconds wrong."""

    def __init__(self, storage=None, deal=1):
        self.storage, self.off = storage or Storage(), 0
        first = (Game.start(deal), 0)
        super().__init__(Store(self.storage), lambda: next(_seconds) + self.off, lambda: first)

    def moves(self, moves):
        self.sync_with_other_tabs()
        for move in moves.split() if isinstance(moves, str) else moves:
            self.play(move)
        return self

    def new(self, deal=1, draw=1, scoring="none"):
        self.sync_with_other_tabs()
        self.deal(Game.start(deal, draw, scoring))
        return self

    def win(self):
        """The current game, which is one of `WINS` and has only had that line's moves."""
        return self.moves(winning_line(self.game)[self.game.cursor :])

    def record(self, outcomes):
        """Win a game for each W and leave one for each L."""
        for outcome in outcomes:
            (self.new().win() if outcome == "W" else self.new(7).moves(A_TRY)).new()
        return self

    def restore(self, other):
        text = other if isinstance(other, str) else backup.write(other)
        backup.restore(self, backup.read(text, self.now))
        return self

    def erase_results(self):
        erasing.erase(self, "statistics")
        return self

    def results(self):
        return statistics.results_that_count(self.result_lines(), self.current.id)

    def totals(self, draw=1):
        return statistics.totals(self.results(), draw, vegas=False)

    def played(self):
        """The moves of each attempt that has any."""
        kept = (attempt for attempt in self.all_attempts() if attempt.has_moves)
        return sorted(" ".join(self.replay(attempt).moves) for attempt in kept)

    def copy(self):
        return Device(Storage(self.storage.items))


def winning_line(game):
    deal = (game.number, game.draw)
    return next(win.moves.split() for win in WINS if (win.deal, win.draw) == deal)


class Killed(BaseException):
    pass


class Dying(Storage):
    """Storage in a page that is killed after so many writes."""

    def __init__(self, items, writes, room=None):
        super().__init__(items, room)
        self.writes = writes

    def _spend(self):
        if not self.writes:
            raise Killed
        self.writes -= 1

    def put(self, key, text):
        self._spend()
        super().put(key, text)

    def remove(self, key):
        self._spend()
        super().remove(key)


def used(storage):
    return sum(map(len, storage.items.values()))
