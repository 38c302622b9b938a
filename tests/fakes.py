"""A device for the app on plain Python: storage, a clock and a worker that tests control."""

from datetime import date
from itertools import count

from game.app.app import App
from game.app.ports import Surroundings
from game.coach.thinking import Thinker
from game.engine.notation import STOCK_MOVES, parts
from game.player import results
from game.player.shelf import Shelf
from game.player.statistics import figures

TODAY = date(2026, 12, 25).toordinal()


class Storage:
    def __init__(self, items=(), room=None, blocked=False):
        self.items, self.room, self.blocked = dict(items), room, blocked

    def _reach(self):
        if self.blocked:
            raise OSError("blocked")
        return self.items

    def get(self, key):
        return self._reach().get(key)

    def put(self, key, text):
        after = self._reach() | {key: text}
        if self.room is not None and sum(map(len, after.values())) > self.room:
            raise OSError("full")
        self.items[key] = text

    def remove(self, key):
        self._reach().pop(key, None)

    def keys(self):
        return list(self._reach())


class Clock:
    _epochs = count(1_800_000_000)

    def __init__(self):
        self.time, self.timers = 0.0, []

    def now(self):
        return self.time

    def epoch(self):
        return next(self._epochs)

    def today(self):
        return TODAY

    def after(self, seconds, do):
        timer = (self.time + seconds, do)
        self.timers.append(timer)
        return lambda: timer in self.timers and self.timers.remove(timer)

    def advance(self, seconds):
        end = self.time + seconds
        while due := [timer for timer in self.timers if timer[0] <= end]:
            timer = min(due, key=lambda each: each[0])
            self.timers.remove(timer)
            self.time = timer[0]
            timer[1]()
        self.time = end


class Worker:
    def __init__(self):
        self.asked, self._thinker = None, Thinker()

    def ask(self, question, hear):
        self.asked = (question, hear)

    def drop(self):
        self.asked = None

    def answer(self):
        while self.asked:
            question, hear = self.asked
            hear(self._thinker.think(question))

    def fail(self):
        self.asked[1](None)


class Tab:
    """The app as a page would drive it."""

    def __init__(self, storage=None, *, ipad=False, **query):
        self.storage = storage or Storage()
        self.shelf, self.clock, self.worker = Shelf(self.storage), Clock(), Worker()
        query = {name: str(value) for name, value in query.items()}
        ports = (self.shelf, self.clock, self.worker)
        self.app = App(Surroundings(*ports, "https://example.org/patience/", query, ("nl",), ipad))
        self.app.playing.fit((1180, 756))
        self.effects = []
        self.run(self.app.wake_coach)

    def run(self, do, *arguments):
        self.app.follow_other_tabs()
        do(*arguments)
        self.view = self.app.view()
        self.effects, self.app.stage.effects = self.app.stage.effects, []
        return self

    def act(self, name, value=""):
        return self.run(self.app.act, name, value)

    def set(self, **settings):
        return self.run(lambda: self.app.stage.change(**settings))

    def wait(self, seconds):
        return self.run(self.clock.advance, seconds)

    def think(self):
        return self.run(self.worker.answer)

    def keys(self, *keys):
        for key in keys:
            self.run(self.app.key, key)
        return self

    def play(self, moves):
        for move in moves.split() if isinstance(moves, str) else moves:
            cursor = self.game.cursor
            for name in ("stock",) if move in STOCK_MOVES else parts(move):
                self.run(self.app.activate, name)
            assert self.game.moves[cursor:][:1] == (move,)
        return self

    def tap(self, card):
        layout, (pile, index) = self.app.playing.layout, self.game.position.find(card)
        spot = layout.spots(self.game.position, pile)[index]
        for step in (self.app.playing.press, self.app.playing.release):
            self.run(step, 1, spot.x + 9, spot.y + 3, self.clock.time)
        return self

    def figures(self, draw=1, vegas=False):
        counted = results.tally(results.lines(self.shelf), self.app.hand.sitting.id)
        return figures(counted, draw, vegas=vegas)

    @property
    def game(self):
        return self.app.hand.game

    @property
    def notice(self):
        return self.app.stage.notice

    @property
    def spoken(self):
        return [effect.parts[0] for effect in self.effects if effect.kind == "announce"]

    @property
    def kinds(self):
        return [effect.kind for effect in self.effects]
