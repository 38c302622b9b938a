"""What each finger on the table meant: a tap, a drag, putting a card back, or resting.

That is decided when it lifts, from how long it stayed and how far it went. Until then a card only
follows the finger. `pointers.py` has the tolerances, and `aim.py` says which pile was meant.
"""

from typing import NamedTuple

from game.engine.cards import STOCK, WASTE, Card
from game.engine.notation import move_of
from game.engine.position import Cards
from game.engine.rules import run_from
from game.table import pointers
from game.table.aim import Scene, aimed_at, dropped, is_legal_target
from game.table.hits import Hit, hit_at
from game.table.pointers import Touch
from game.table.selection import Intent, Play, Select, activate, is_playable, send_up

_SETTLED = 1.0  # seconds after which a contact that has gone nowhere gives way to a new one


class Drag(NamedTuple):
    """The cards that follow a pointer, and how far they are from their place."""

    pointer: int
    cards: Cards
    dx: float
    dy: float


class _Contact(NamedTuple):
    """A pointer that is down."""

    down: Touch
    scene: Scene  # as it was then
    card: Card | None  # the one that it can drag
    farthest: float = 0
    overtaken_by: Hit | None = None  # a tap by another finger that began later and ended sooner


class _Tap(NamedTuple):
    """The first half of what may become a double tap."""

    time: float
    hit: Hit


class Gestures:
    """Follows every pointer on the table. Any may tap, until one carries a card away."""

    def __init__(self) -> None:
        self.drag: Drag | None = None
        self._contacts: dict[int, _Contact] = {}
        self._last_tap: _Tap | None = None

    @property
    def is_touching(self) -> bool:
        return bool(self._contacts)

    @property
    def is_carrying(self) -> bool:
        """Whether the dragged card has gone further than a tap could slide."""
        if not self.drag:
            return False
        down, scene, _, farthest, _ = self._contacts[self.drag.pointer]
        return farthest > pointers.slide_allowed(down, 0, scene.layout.card_width)

    def press(self, scene: Scene, touch: Touch) -> None:
        self.cancel(touch.pointer)  # its release may have gone missing
        if self.is_carrying or pointers.is_rest(touch, touch):
            return
        if self.drag and touch.time - self._contacts[self.drag.pointer].down.time > _SETTLED:
            self.cancel(self.drag.pointer)  # a palm had crept over a card
        hit = aimed_at(scene._replace(selected=None), touch)
        card = hit.card if hit and is_playable(scene.position, hit) else None
        self._contacts[touch.pointer] = _Contact(touch, scene, card)

    def move(self, touch: Touch) -> None:
        contact = self._contacts.get(touch.pointer)
        if not contact:
            return
        down, card, drag = contact.down, contact.card, self.drag
        if (distance := touch.distance(down)) > contact.farthest:
            contact = self._contacts[touch.pointer] = contact._replace(farthest=distance)
        dx, dy = touch.x - down.x, touch.y - down.y
        if drag and drag.pointer == touch.pointer:
            self.drag = Drag(drag.pointer, drag.cards, dx, dy)
        elif card and distance > pointers.STILL and not self.is_carrying:
            self.drag = Drag(touch.pointer, run_from(contact.scene.position, card), dx, dy)
        if len(self._contacts) > 1 and self.is_carrying and self.drag:
            self._contacts = {self.drag.pointer: self._contacts[self.drag.pointer]}

    def release(self, scene: Scene, touch: Touch) -> Intent | None:
        self.move(touch)
        contact, drag = self._contacts.get(touch.pointer), self.drag
        if not contact:
            return None
        self.cancel(touch.pointer)
        intent = self._meant(scene, contact, touch, drag)
        if isinstance(intent, Play):  # the cards under the other fingers may move
            self.drag = None
            self._contacts = {n: each._replace(card=None) for n, each in self._contacts.items()}
        return intent

    def right_click(self, scene: Scene, touch: Touch) -> Intent | None:
        hit = hit_at(scene.layout, scene.position, touch.x, touch.y)
        if self.drag or not (hit and hit.card and is_playable(scene.position, hit)):
            return None
        return send_up(scene.position, hit.card)

    def cancel(self, pointer: int) -> None:
        self._contacts.pop(pointer, None)
        if self.drag and self.drag.pointer == pointer:
            self.drag = None

    def reset(self) -> None:
        """The table changed under the pointers: put the cards back and start afresh."""
        self.drag = self._last_tap = None
        self._contacts = {}

    def _meant(
        self, scene: Scene, contact: _Contact, up: Touch, drag: Drag | None
    ) -> Intent | None:
        down, width = contact.down, scene.layout.card_width
        stayed = contact.farthest <= pointers.slide_allowed(down, up.time - down.time, width)
        if drag and drag.pointer == up.pointer and not stayed:
            self._last_tap = None
            if up.distance(down) <= pointers.put_back_within(down, width):
                return None if pointers.is_rest(down, up) and not scene.selected else Select(None)
            return dropped(scene, drag.cards[0], drag.dx, drag.dy)
        if pointers.is_rest(down, up) or not (stayed or _swiped_stock(scene, down, up)):
            return None
        if contact.overtaken_by:
            return _late_tap(scene, contact, contact.overtaken_by, up)
        return self._tap(scene, down, up)

    def _tap(self, scene: Scene, down: Touch, up: Touch) -> Intent | None:
        position, hit = scene.position, aimed_at(scene, down)
        for pointer, other in self._contacts.items():
            if hit and other.down.time <= down.time:
                self._contacts[pointer] = other._replace(overtaken_by=hit)
        last, self._last_tap = self._last_tap, None
        window = pointers.double_tap_window(slow=scene.slow_tap)
        if hit and last and down.time - last.time <= window:
            if scene.single_tap and hit.pile == last.hit.pile:
                return None  # a habitual double tap: its first half has moved the card
            if hit.card and hit == last.hit:
                return send_up(position, hit.card)
        intent = activate(position, scene.selected, hit, single=scene.single_tap)
        if hit and is_playable(position, hit) and (scene.single_tap or isinstance(intent, Select)):
            self._last_tap = _Tap(up.time, hit)
        return intent


def _late_tap(scene: Scene, contact: _Contact, second: Hit, up: Touch) -> Intent | None:
    """Two hands: the first finger lifts after the second has tapped. Both count, in their order."""
    position, then, card = scene.position, contact.scene, contact.card
    first, is_short = aimed_at(then, contact.down), up.time - contact.down.time <= pointers.SHORT
    if first and first.pile == STOCK:
        return activate(position, None, first, single=False) if is_short else None
    if first and then.position is position:
        if is_short and then.selected and is_legal_target(position, then.selected, first):
            return Play(move_of(then.selected, first.pile))
        if card and is_legal_target(position, card, second):
            return Play(move_of(card, second.pile))
    return None


def _swiped_stock(scene: Scene, down: Touch, up: Touch) -> bool:
    start, end = (hit_at(scene.layout, scene.position, at.x, at.y) for at in (down, up))
    return bool(start and end and start.pile == STOCK and end.pile in (STOCK, WASTE))
