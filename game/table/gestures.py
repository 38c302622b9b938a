"""What each finger on the table meant: a tap, a drag, putting a card back, or resting.

That is decided when it lifts, from how long it stayed and how far it went. Until then a card only
follows the finger. `pointers.py` has the tolerances, and `aim.py` says which pile was meant.
"""

from math import hypot
from typing import NamedTuple

from game.engine.cards import COLUMNS, STOCK, WASTE, Card
from game.engine.notation import move_of
from game.engine.position import Cards
from game.engine.rules import move_up, run_from
from game.table import pointers
from game.table.aim import Scene, aimed_at, dropped, is_legal_target
from game.table.hits import Hit, hit_at
from game.table.pointers import Touch
from game.table.selection import Intent, Play, Select, activate, is_playable, send_up

_MOMENT = 0.5  # seconds over which a contact's speed is taken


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
    moment_ago: Touch
    farthest: float = 0
    carries: bool = False  # it has taken its card further than a tap slides, and not by creeping
    overtaken_by: Touch | None = None  # a tap by another finger that began later and ended sooner


class _Tap(NamedTuple):
    """The first half of what may become a double tap."""

    down: Touch
    ended: float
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
        return self.drag is not None and self._contacts[self.drag.pointer].carries

    def press(self, scene: Scene, touch: Touch) -> None:
        self.cancel(touch.pointer)  # its release may have gone missing
        if self.drag and self._is_leant_on(self.drag, touch.time):
            self.cancel(self.drag.pointer)
        if self.is_carrying or pointers.is_rest(touch, touch):
            return
        self.drag = None  # a card that has only slid a little goes back
        hit = aimed_at(scene._replace(selected=None), touch)
        card = hit.card if hit and is_playable(scene.position, hit) else None
        self._contacts[touch.pointer] = _Contact(touch, scene, card, touch)

    def move(self, touch: Touch) -> None:
        pointer, drag = touch.pointer, self.drag
        contact = self._contacts.get(pointer)
        if not contact:
            return
        down, scene, card, before, farthest, carries, overtaken_by = contact
        is_dragging = drag is not None and drag.pointer == pointer
        if not carries:
            distance, width = touch.distance(down), scene.layout.card_width
            if card and distance > pointers.STILL and not pointers.is_creep(before, touch):
                is_dragging, carries = True, distance > pointers.slide_allowed(down, 0, width)
            before = touch if touch.time - before.time > _MOMENT else before
            contact = _Contact(
                down, scene, card, before, max(farthest, distance), carries, overtaken_by
            )
            # Once a card is carried, whatever else is down was resting.
            self._contacts = {pointer: contact} if carries else self._contacts | {pointer: contact}
        if card and is_dragging:
            cards = drag.cards if drag and drag.cards[0] == card else run_from(scene.position, card)
            self.drag = Drag(pointer, cards, touch.x - down.x, touch.y - down.y)

    def release(self, scene: Scene, touch: Touch) -> Intent | None:
        self.move(touch)
        contact = self._contacts.get(touch.pointer)
        if not contact:
            return None
        self.cancel(touch.pointer)
        intent = self._meant(scene, contact, touch)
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

    def _is_leant_on(self, drag: Drag, time: float) -> bool:
        """A palm that skids as it lands takes a card along, but not far."""
        down, scene, *_ = self._contacts[drag.pointer]
        is_near = hypot(drag.dx, drag.dy) < scene.layout.card_width
        return is_near and pointers.is_rest(down, down._replace(time=time))

    def _meant(self, scene: Scene, contact: _Contact, up: Touch) -> Intent | None:
        down, width = contact.down, scene.layout.card_width
        if contact.card and contact.carries:
            self._last_tap = None
            if up.distance(down) <= pointers.put_back_within(down, width):
                return Select(None)
            return dropped(scene, contact.card, up.x - down.x, up.y - down.y)
        stayed = contact.farthest <= pointers.slide_allowed(down, up.time - down.time, width)
        if pointers.is_rest(down, up) or not (stayed or _swiped_stock(scene, down, up)):
            return None
        if contact.overtaken_by:
            intent = _late_tap(scene, contact, contact.overtaken_by, up)
            self._last_tap = None if intent else self._last_tap
            return intent
        self._overtake(down)
        return self._tap(scene, down, up)

    def _overtake(self, tap: Touch) -> None:
        """What stays down through one tap may be the other hand; through two, it is resting."""
        for pointer, other in list(self._contacts.items()):
            if other.overtaken_by:
                self.cancel(pointer)
            elif other.down.time <= tap.time:
                self._contacts[pointer] = other._replace(overtaken_by=tap)

    def _tap(self, scene: Scene, down: Touch, up: Touch) -> Intent | None:
        position, hit = scene.position, aimed_at(scene, down)
        last, self._last_tap = self._last_tap, None
        if last and down.time - last.ended <= pointers.double_tap_window(slow=scene.slow_tap):
            card, width = last.hit.card, scene.layout.card_width
            is_near = down.time >= last.ended and pointers.is_same_spot(last.down, down, width)
            if scene.single_tap and (is_near or (hit and hit.pile == last.hit.pile)):
                return None  # a habitual double tap: its first half has moved the card
            if card and (hit == last.hit or (is_near and move_up(position, card))):
                return None if _is_on_column_for(scene, card, down) else send_up(position, card)
        intent = activate(position, scene.selected, hit, single=scene.single_tap)
        if hit and is_playable(position, hit) and (scene.single_tap or isinstance(intent, Select)):
            self._last_tap = _Tap(down, up.time, hit)
        return intent


def _is_on_column_for(scene: Scene, card: Card, touch: Touch) -> bool:
    """A second tap that strays onto a column that takes the card could mean either move."""
    hit = hit_at(scene.layout, scene.position, touch.x, touch.y)
    return bool(hit and hit.pile in COLUMNS and is_legal_target(scene.position, card, hit))


def _late_tap(scene: Scene, contact: _Contact, second: Touch, up: Touch) -> Intent | None:
    """Two hands: the first finger lifts after the second has tapped. Both count, in their order."""
    position, then, card = scene.position, contact.scene, contact.card
    first, is_short = aimed_at(then, contact.down), up.time - contact.down.time <= pointers.SHORT
    if first and first.pile == STOCK:
        return activate(position, None, first, single=False) if is_short else None
    if first and then.position is position:
        if is_short and then.selected and is_legal_target(position, then.selected, first):
            return Play(move_of(then.selected, first.pile))
        target = aimed_at(scene._replace(selected=card), second)
        if card and target and is_legal_target(position, card, target):
            return Play(move_of(card, target.pile))
    return None


def _swiped_stock(scene: Scene, down: Touch, up: Touch) -> bool:
    start, end = (hit_at(scene.layout, scene.position, at.x, at.y) for at in (down, up))
    return bool(start and end and start.pile == STOCK and end.pile in (STOCK, WASTE))
