"""What each finger on the table meant. What the player saw decides:

A card that never left its place was tapped. One that did is dropped where it shows, or goes back.

`stroke.py` says when it leaves. A finger that lies there while another plays is resting, and palms
that are wide enough never get here.
"""

from typing import NamedTuple

from game.engine.cards import COLUMNS, STOCK, WASTE, Card
from game.engine.notation import move_of
from game.engine.position import Cards
from game.engine.rules import move_up, run_from, targets
from game.table import pointers
from game.table.aim import Scene, aimed_at, dropped, is_legal_target
from game.table.hits import Hit, hit_at
from game.table.pointers import Touch
from game.table.selection import Intent, Play, Refuse, Select, activate, is_playable, send_up
from game.table.stroke import Stroke


class Drag(NamedTuple):
    """The cards that follow a pointer, and how far they are from their place."""

    pointer: int
    cards: Cards
    dx: float
    dy: float


class _Contact(Stroke):
    """A pointer that is down, and what it is on."""

    def __init__(self, scene: Scene, down: Touch) -> None:
        position, selected, width = scene.position, scene.selected, scene.layout.card_width
        self.scene, self.hit = scene, aimed_at(scene, down)
        under = aimed_at(scene._replace(selected=None), down) if selected else self.hit
        self.card = under.card if under and is_playable(position, under) else None
        self.other_tap: _Contact | None = None  # by another finger, while this one lay here
        is_target = selected and self.hit and is_legal_target(position, selected, self.hit)
        self._may_be_a_move = bool(
            scene.single_tap or is_target or (selected and move_up(position, selected))
        )
        # A small card is over its neighbour sooner than a finger has drifted, and may be meant to.
        drift: float = pointers.DRIFT
        aside = pointers.OVER_NEXT * width
        if aside < drift and self.card and not is_target and targets(position, self.card):
            drift = aside
        super().__init__(down, width, drift)

    @property
    def carried(self) -> Card | None:
        """Where a tap could only select it, a card gives way at once: a drag then has no lag."""
        gives_way = self.farthest > pointers.STILL and not self._may_be_a_move
        return self.card if (self.has_left or gives_way) and not self.other_tap else None


class _Tap(NamedTuple):
    """The first half of what may become a double tap."""

    down: Touch
    ended: float
    hit: Hit


class Gestures:
    """Follows every pointer on the table. Any may tap, until one carries a card away."""

    def __init__(self) -> None:
        self.drag: Drag | None = None
        self.slow_double_taps = 0  # that only the setting would have made a double tap
        self._contacts: dict[int, _Contact] = {}
        self._last_tap: _Tap | None = None

    @property
    def pressed(self) -> list[Hit]:
        """What lies under the fingers that may still be tapping."""
        tapping = (c for c in self._contacts.values() if not (c.has_left or c.other_tap))
        return [contact.hit for contact in tapping if contact.hit]

    @property
    def is_carrying(self) -> bool:
        """Whether the dragged card has left its place."""
        contact = self.drag and self._contacts[self.drag.pointer]
        return contact is not None and contact.has_left

    def is_busy(self, time: float) -> bool:
        """Whether a drag shuts out other fingers. A palm that creeps on a card must not."""
        if not (self.drag and self.is_carrying):
            return False
        contact = self._contacts[self.drag.pointer]
        is_far = contact.farthest > max(pointers.CREEP, contact.scene.layout.card_width)
        return is_far or time - contact.down.time < pointers.RESTING_AFTER

    def press(self, scene: Scene, touch: Touch) -> None:
        self.cancel(touch.pointer)  # its release may have gone missing
        if not self.is_busy(touch.time):
            self._contacts[touch.pointer] = _Contact(scene, touch)

    def move(self, touch: Touch) -> None:
        contact, drag = self._contacts.get(touch.pointer), self.drag
        if not contact:
            return
        had_left = contact.has_left
        contact.follow(touch)
        if not (card := contact.carried):
            return
        if contact.has_left and not had_left:  # whatever else is down was resting
            self._contacts = {touch.pointer: contact}
        elif drag and self._contacts[drag.pointer].farthest > contact.farthest:
            return
        is_same = drag and drag.pointer == touch.pointer
        cards = drag.cards if drag and is_same else run_from(contact.scene.position, card)
        self.drag = Drag(touch.pointer, cards, touch.x - contact.down.x, touch.y - contact.down.y)

    def release(self, scene: Scene, touch: Touch) -> Intent | None:
        self.move(touch)
        contact = self._contacts.get(touch.pointer)
        self.cancel(touch.pointer)
        if not contact or self.is_busy(touch.time):
            return None
        intent = self._meant(scene, contact, touch)
        if intent and (contact.hit or scene.selected):
            self.drag = None
            # What stays down through one tap may be the other hand; through two, it is resting.
            self._contacts = {n: each for n, each in self._contacts.items() if not each.other_tap}
            for each in self._contacts.values():
                each.other_tap = contact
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

    def _meant(self, scene: Scene, contact: _Contact, up: Touch) -> Intent | None:
        down, other, hit = contact.down, contact.other_tap, contact.hit
        if other and up.time - down.time > pointers.RESTING_AFTER:
            return None
        is_drumming = scene.is_quick and up.time - down.time < pointers.DOUBLE_TAP
        if other and down.time < other.down.time and not is_drumming:
            intent = _two_hands(scene, contact, other)
        elif contact.has_left and (card := contact.carried):
            intent = dropped(scene, card, down, up)
        elif contact.card and contact.is_taken_back:
            intent = Select(None)
        elif not contact.has_left or _stayed_on_pile(scene, hit, up):
            return self._tap(scene, contact, up)
        elif hit and hit.pile != STOCK and not contact.card:  # say why it did not come along
            return activate(scene.position, None, hit, single=False)
        else:
            return None
        if intent:
            self._last_tap = None
        return intent

    def _tap(self, scene: Scene, contact: _Contact, up: Touch) -> Intent | None:
        position, down = scene.position, contact.down
        hit = contact.hit if scene == contact.scene else aimed_at(scene, down)
        last, self._last_tap = self._last_tap, None
        if last and not scene.is_quick and _is_second_half(scene, last, hit, down):
            gap, card = down.time - last.ended, last.hit.card
            if gap <= pointers.double_tap_window(slow=scene.slow_tap):
                # With one tap, the first half of a habitual double tap has moved the card.
                if scene.single_tap or not card or _is_on_column_for(scene, card, down):
                    return None
                return send_up(position, card)
            self.slow_double_taps += gap <= pointers.SLOW_DOUBLE_TAP and (
                scene.single_tap or bool(scene.selected)
            )
        intent = activate(position, scene.selected, hit, single=scene.single_tap)
        if not (hit and is_playable(position, hit)):
            return intent
        if scene.single_tap and _slid_to_next_column(scene, down, up):
            return Refuse(hit.card, "slid")
        if scene.single_tap or isinstance(intent, Select):
            self._last_tap = _Tap(down, up.time, hit)
        return intent


def _is_second_half(scene: Scene, first: _Tap, hit: Hit | None, down: Touch) -> bool:
    """Whether a tap is in the place to make a double tap of the one before."""
    width, card = scene.layout.card_width, first.hit.card
    if scene.single_tap:
        is_stray = down.distance(first.down) <= pointers.slide_allowed(down)
        return is_stray or bool(hit and hit.pile == first.hit.pile)
    is_near = down.time >= first.ended and pointers.is_same_spot(first.down, down, width)
    return hit == first.hit or bool(is_near and card and move_up(scene.position, card))


def _slid_to_next_column(scene: Scene, down: Touch, up: Touch) -> bool:
    """Small cards lie as near as a tap slips, so this may have been a drag too quick to show."""
    return abs(up.x - down.x) > 0.7 * scene.layout.card_width


def _two_hands(scene: Scene, first: _Contact, second: _Contact) -> Intent | None:
    """One hand was still on a card while the other tapped where it should go."""
    if not first.card or first.scene.position is not scene.position:
        return None
    target = aimed_at(scene._replace(selected=first.card), second.down)
    if target and is_legal_target(scene.position, first.card, target):
        return Play(move_of(first.card, target.pile))
    return None


def _is_on_column_for(scene: Scene, card: Card, touch: Touch) -> bool:
    """A second tap that strays onto a column that takes the card could mean either move."""
    hit = hit_at(scene.layout, scene.position, touch.x, touch.y)
    return bool(hit and hit.pile in COLUMNS and is_legal_target(scene.position, card, hit))


def _stayed_on_pile(scene: Scene, start: Hit | None, up: Touch) -> bool:
    """A finger that takes no card along may slide all over its pile, or from stock to waste."""
    end = hit_at(scene.layout, scene.position, up.x, up.y)
    return bool(start and end and (start.pile, end.pile) in ((end.pile, end.pile), (STOCK, WASTE)))
