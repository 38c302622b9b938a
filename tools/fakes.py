"""The app on plain Python, behind the door that the page uses, on a device under control."""

from collections.abc import Mapping
from datetime import date
from itertools import count
from types import UnionType
from typing import Self
from urllib.parse import urlencode

from game.app import effects
from game.app.app import App
from game.app.effects import Effect
from game.app.messages import (
    Chosen,
    Key,
    Message,
    PointerDown,
    PointerUp,
    Replied,
    Resized,
    Timer,
    TimerDue,
)
from game.app.ports import Device
from game.app.view import ScreenView, TableView, View
from game.coach.questions import Question
from game.coach.transfer import read_reply, write_question
from game.coach.worker import Worker
from game.engine.cards import Card, Pile
from game.engine.history import Game
from game.storage.store import Store
from game.table.buttons import Target
from game.table.pointers import Touch

TODAY = date(2026, 12, 25).toordinal()


class Storage:
    def __init__(
        self, items: Mapping[str, str] | None = None, room: int | None = None, blocked: bool = False
    ) -> None:
        self.items, self.room, self.blocked = dict(items or {}), room, blocked

    def _reach(self) -> dict[str, str]:
        if self.blocked:
            raise OSError("blocked")
        return self.items

    def get(self, key: str) -> str | None:
        return self._reach().get(key)

    def put(self, key: str, text: str) -> None:
        after = self._reach() | {key: text}
        if self.room is not None and sum(map(len, after.values())) > self.room:
            raise OSError("full")
        self.items[key] = text

    def remove(self, key: str) -> None:
        self._reach().pop(key, None)

    def keys(self) -> list[str]:
        return list(self._reach())


class Clock:
    _epochs = count(1_800_000_000)

    def __init__(self) -> None:
        self.time, self.day = 0.0, TODAY

    def now(self) -> float:
        return self.time

    def epoch(self) -> float:
        return next(self._epochs)

    def today(self) -> int:
        return self.day


class Tab:
    """Sends messages. Timers run out in `wait`, and the worker answers in `think`."""

    def __init__(
        self,
        storage: Storage | None = None,
        *,
        search: str = "",
        bookmark: str = "",
        ipad: bool = False,
        installed: bool = False,
        still: bool = False,
        **query: object,
    ) -> None:
        self.storage = storage or Storage()
        self.store, self.clock, self._worker = Store(self.storage), Clock(), Worker()
        self.timers: dict[Timer, float] = {}
        self.question: Question | None = None
        self.effects: list[Effect] = []
        device = Device(
            self.store, self.clock, "https://example.org/patience/", ("nl",), ipad, installed
        )
        device = device._replace(wants_less_motion=lambda: still)
        self.app = App(device, f"?{urlencode(query)}" if query else search, bookmark=bookmark)
        # Only to look at: a test changes nothing but by a message.
        self.context = self.app._context
        self.send(Resized(1180, 756))

    def send(self, *messages: Message) -> Self:
        """`effects` has what these messages led to."""
        self.effects = []
        for message in messages:
            self._send(message)
        return self

    def _send(self, message: Message) -> None:
        for effect in self.app.update(message):
            self.effects.append(effect)
            match effect:
                case effects.SetTimer(timer, None):
                    self.timers.pop(timer, None)
                case effects.SetTimer(timer, seconds) if seconds is not None:
                    self.timers[timer] = self.clock.time + seconds
                case effects.Ask(question):
                    self.question = question

    def wait(self, seconds: float) -> Self:
        self.effects, end = [], self.clock.time + seconds
        while self.timers and min(self.timers.values()) <= end:
            timer = min(self.timers, key=self.timers.__getitem__)
            self.clock.time = self.timers.pop(timer)
            self._send(TimerDue(timer))
        self.clock.time = end
        return self

    def think(self) -> Self:
        """The coach takes its look, and the worker answers all that it is asked."""
        self.send(*[TimerDue("check")] * ("check" in self.timers))
        while self.question:
            reply = self._worker.think(write_question(self.question))
            self._send(Replied(self.question, read_reply(reply)))
        return self

    def fail(self) -> Self:
        """The worker fails."""
        self.send(*[TimerDue("check")] * ("check" in self.timers))
        assert self.question
        return self.send(Replied(self.question, None))

    def submit(self, name: str, typed: str) -> Self:
        assert self.screen
        return self.send(Chosen(self.screen.id, name, typed))

    def on_screen(self, target: Target) -> Target:
        """The target, as a part of the dialog or panel in front."""
        return target._replace(owner=self.screen.id) if self.screen else target

    def keys(self, *keys: str) -> Self:
        for key in keys:
            self.send(Key(key))
        return self

    def point(self, name: Card | Pile) -> tuple[float, float]:
        """On the strip of a card, or the same spot of a pile's place."""
        table = self.table
        spots = {each.card: each.spot for pile in table.piles.values() for each in pile.cards}
        x, y, *_ = (table.layout.slots | spots)[name]
        return x + 9, y + 3

    def touch(
        self, point: tuple[float, float], target: Target | None = None, seconds: float = 0
    ) -> Self:
        """A finger comes down and lifts, on the table unless there is another target."""
        down = Touch(1, *point, self.clock.time)
        self.clock.time += seconds
        up = down._replace(time=self.clock.time)
        target = self.on_screen(target) if target and target.in_dialog else target
        return self.send(PointerDown(down, target or Target("table")), PointerUp(up))

    def tap(self, name: Card | Pile) -> Self:
        return self.touch(self.point(name))

    def asked_for(self, kind: type | UnionType) -> list[Effect]:
        """The last effects of one class."""
        return [effect for effect in self.effects if isinstance(effect, kind)]

    @property
    def view(self) -> View:
        return self.app.view()

    @property
    def table(self) -> TableView:
        table = self.view.table
        assert table
        return table

    @property
    def screen(self) -> ScreenView | None:
        view = self.view
        return view.dialog or view.panel

    @property
    def game(self) -> Game:
        return self.context.session.game
