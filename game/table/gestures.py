"""Pointers in, taps and drops out. Mouse, touch and pen are alike. Times are in seconds."""

from math import hypot
from typing import NamedTuple

from game.engine.cards import STOCK, WASTE, Card
from game.engine.notation import move_of
from game.engine.position import Cards, Position
from game.engine.rules import is_legal, run_from
from game.table.hits import Hit, hit_at, overlapped
from game.table.layout import Layout
from game.table.selection import Intent, Play, Select, activate, is_playable, send_up

TAP_TRAVEL = 12  # pixels; a tap may slide this far, however long it is held
DOUBLE_TAP, SLOW_DOUBLE_TAP = 0.4, 1.0  # from the first tap's end to the second's start
_RESTING = 1.0
_PUT_BACK = 0.3  # of a card's width; a card dropped this near its own spot stays there


class Scene(NamedTuple):
    """All that decides what a gesture means."""

    layout: Layout
    position: Position
    selected: Card | None = None
    single_tap: bool = False
    slow_tap: bool = False


class Drag(NamedTuple):
    pointer: int
    cards: Cards
    dx: float
    dy: float


class _Press(NamedTuple):
    x: float
    y: float
    time: float
    hit: Hit | None
    slid: bool = False


class _Tap(NamedTuple):
    time: float
    hit: Hit


class Gestures:
    """Every pointer may tap until one drags, so that a resting palm blocks nothing."""

    def __init__(self) -> None:
        self.drag: Drag | None = None
        self._presses: dict[int, _Press] = {}
        self._last_tap: _Tap | None = None

    @property
    def is_touching(self) -> bool:
        return bool(self._presses)

    def press(self, scene: Scene, pointer: int, x: float, y: float, time: float) -> None:
        self.cancel(pointer)  # its release may have gone missing
        if self.drag and self._is_resting(scene, self.drag, time):
            self.reset()
        if not self.drag:
            self._presses[pointer] = _Press(x, y, time, hit_at(scene.layout, scene.position, x, y))

    def move(self, scene: Scene, pointer: int, x: float, y: float) -> None:
        press = self._presses.get(pointer)
        if not press:
            return
        dx, dy = x - press.x, y - press.y
        if self.drag:
            self.drag = self.drag._replace(dx=dx, dy=dy)
        elif hypot(dx, dy) > TAP_TRAVEL:
            hit = press.hit
            if hit and hit.card and is_playable(scene.position, hit):
                self.drag = Drag(pointer, run_from(scene.position, hit.card), dx, dy)
                self._presses = {pointer: press}
                self._last_tap = None
            else:
                self._presses[pointer] = press._replace(slid=True)

    def release(self, scene: Scene, pointer: int, x: float, y: float, time: float) -> Intent | None:
        self.move(scene, pointer, x, y)
        press = self._presses.pop(pointer, None)
        if not press:
            return None
        if self.drag:
            drag, self.drag = self.drag, None
            return _drop(scene, drag)
        if press.slid and not _swiped_stock(scene, press, x, y):
            return None
        if press.hit:
            # Whatever else is down was resting, but for a second finger drumming on the stock.
            self._presses = {
                other: held
                for other, held in self._presses.items()
                if _on_stock(held.hit) and time - held.time < DOUBLE_TAP
            }
        return self._tap(scene, press, time)

    def right_click(self, scene: Scene, x: float, y: float) -> Intent | None:
        hit = hit_at(scene.layout, scene.position, x, y)
        if self.drag or not (hit and hit.card and is_playable(scene.position, hit)):
            return None
        return send_up(scene.position, hit.card)

    def cancel(self, pointer: int) -> None:
        if self._presses.pop(pointer, None):
            self.drag = None

    def reset(self) -> None:
        """The table changed under the pointers: put the cards back and start afresh."""
        self.drag = self._last_tap = None
        self._presses = {}

    def _is_resting(self, scene: Scene, drag: Drag, time: float) -> bool:
        """A palm that has crept over a card is no drag."""
        return _is_home(scene, drag) and time - self._presses[drag.pointer].time > _RESTING

    def _tap(self, scene: Scene, press: _Press, time: float) -> Intent | None:
        position, hit = scene.position, press.hit
        last, self._last_tap = self._last_tap, None
        if hit and last and press.time - last.time <= double_tap_window(slow=scene.slow_tap):
            if scene.single_tap and hit.pile == last.hit.pile:
                return None  # a habitual double tap: its first half has moved the card
            if hit.card and hit == last.hit:
                return send_up(position, hit.card)
        intent = activate(position, scene.selected, hit, single=scene.single_tap)
        if hit and is_playable(position, hit) and (scene.single_tap or isinstance(intent, Select)):
            self._last_tap = _Tap(time, hit)
        return intent


def double_tap_window(*, slow: bool) -> float:
    return SLOW_DOUBLE_TAP if slow else DOUBLE_TAP


def _on_stock(hit: Hit | None) -> bool:
    return hit is not None and hit.pile == STOCK


def _swiped_stock(scene: Scene, press: _Press, x: float, y: float) -> bool:
    end = hit_at(scene.layout, scene.position, x, y)
    return _on_stock(press.hit) and end is not None and end.pile in (STOCK, WASTE)


def _is_home(scene: Scene, drag: Drag) -> bool:
    return hypot(drag.dx, drag.dy) < _PUT_BACK * scene.layout.card_width


def _drop(scene: Scene, drag: Drag) -> Intent:
    layout, position, card = scene.layout, scene.position, drag.cards[0]
    if _is_home(scene, drag):
        return Select(None)
    source, index = position.find(card)
    spot = layout.spots(position, source)[index]
    piles = overlapped(layout, spot.x + drag.dx, spot.y + drag.dy)
    for pile in piles:
        if is_legal(position, move_of(card, pile)):
            return Play(move_of(card, pile))
    return Play(move_of(card, piles[0])) if piles and piles[0] != source else Select(None)
