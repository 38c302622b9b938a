"""The ways in which the hand makes a move, and what else it does in between."""

from collections.abc import Callable, Iterator
from math import dist
from random import Random
from typing import NamedTuple

from game.engine.cards import COLUMNS, FOUNDATIONS, PILES, STOCK, Card, Pile
from game.engine.notation import STOCK_MOVES, Move, move_of, parts
from game.engine.position import Position
from game.engine.rules import playable, targets
from tools.hand.fingers import Fingers, Touch, between
from tools.hand.sight import Box, Sight
from tools.player import Point

_ASTRAY = 0.35  # of a card's width: how far off a card is dropped, or put back
_ASTRAY_PIXELS = 32  # a card that is put back may be this far off, however small it is
_CLEAR = 6  # pixels; this near to a legal target, a tap on another card cannot be told from a miss


class Gesture(NamedTuple):
    """Touches, and what they meant."""

    kind: str
    touches: list[Touch]
    moves: tuple[Move, ...] = ()  # any one of these; an ace may take any empty foundation
    selects: str | None = None
    presses: str = ""


class Turn:
    """One try at a move. Each gesture is made up once the one before has done what was meant."""

    def __init__(self, chance: Random, fingers: Fingers, sight: Sight, position: Position) -> None:
        self._chance, self._fingers = chance, fingers
        self._sight, self._position = sight, position
        self._playable = [card for pile in PILES for card in playable(position, pile)]

    def gestures(self, move: Move, *, single_tap: bool) -> Iterator[Gesture]:
        chance, fingers = self._chance, self._fingers
        fingers.wait(0.6, 2.5)
        if self._playable and chance.random() < 0.1:
            yield self._put_back()
            fingers.wait(0.6, 1.5)
        if self._playable and not single_tap and chance.random() < 0.1:
            yield from self._second_thoughts(chance.choice(self._playable))
            fingers.wait(0.6, 1.5)
        if move in STOCK_MOVES:
            stock = self._sight.whole(STOCK)
            yield Gesture("draw", self._tap(stock, self._others(STOCK)), (move,))
            return

        card, target = parts(move)
        legal = targets(self._position, card)
        alike = [pile for pile in legal if pile in FOUNDATIONS] if target in FOUNDATIONS else []
        moves = tuple(move_of(card, pile) for pile in alike or [target])
        ways: list[Callable[[Card, Pile], Iterator[Gesture]]] = [self._drag, self._throw]
        if not single_tap:
            ways += [self._two_taps, self._two_taps, self._two_hands]
        elif alike or legal == [target]:
            ways += [self._single_tap, self._single_tap, self._double_tap]
        if alike:
            ways.append(self._double_tap)
        for gesture in chance.choice(ways)(card, (alike or [target])[0]):
            yield gesture if gesture.selects else gesture._replace(moves=moves)

    def press(self, action: str) -> Gesture:
        """A button, at once."""
        self._fingers.wait(0.05, 0.4)
        point = self._fingers.aim(self._sight, self._sight.buttons[action], miss=False)
        return Gesture(f"{action} at once", self._fingers.tap(self._sight, point), presses=action)

    def _two_taps(self, card: Card, target: Pile) -> Iterator[Gesture]:
        yield Gesture("select", self._tap_card(card), selects=card)
        self._fingers.wait(0.25, 1.5)
        yield Gesture("target", self._tap_target(card, target))

    def _two_hands(self, card: Card, target: Pile) -> Iterator[Gesture]:
        """The target is touched before the first finger is up, and either may lift first."""
        fingers, start = self._fingers, self._fingers.time
        first = self._tap_card(card, self._chance.uniform(0.25, 1.2))
        fingers.time = self._chance.uniform(start + 0.05, fingers.time - 0.01)
        touches = sorted(first + self._tap_target(card, target, self._chance.uniform(0.05, 0.4)))
        fingers.time = touches[-1].time
        yield Gesture("two hands", touches)

    def _single_tap(self, card: Card, _: Pile) -> Iterator[Gesture]:
        yield Gesture("single tap", self._tap_card(card))

    def _double_tap(self, card: Card, _: Pile) -> Iterator[Gesture]:
        """The second tap lands near the first, on whatever lies there."""
        fingers, sight = self._fingers, self._sight
        first = self._tap_card(card, self._chance.uniform(0.05, 0.25))
        fingers.wait(0.06, 0.48)
        point = sight.felt.grown(-1).clamp(
            fingers.near(first[0].point, max(0.2 * sight.card_width, 15))
        )
        yield Gesture(
            "double tap", first + fingers.tap(sight, point, self._chance.uniform(0.05, 0.4))
        )

    def _drag(self, card: Card, target: Pile) -> Iterator[Gesture]:
        start, end = self._grip(card, target)
        end = self._fingers.near(end, _ASTRAY * self._sight.card_width)
        yield Gesture("drag", self._fingers.carry(self._sight, [start, end]))

    def _throw(self, card: Card, target: Pile) -> Iterator[Gesture]:
        start, end = self._grip(card, target)
        end = self._fingers.near(end, min(0.45 * self._sight.card_width, dist(start, end) / 3))
        yield Gesture("throw", self._fingers.carry(self._sight, [start, end], thrown=True))

    def _put_back(self) -> Gesture:
        """Carried to a pile that takes it, if there is one, and not quite all the way back."""
        chance, position = self._chance, self._position
        ways = [(card, pile) for card in self._playable for pile in targets(position, card)]
        ways = ways or [(card, pile) for card in self._playable for pile in COLUMNS]
        card, pile = chance.choice([(c, p) for c, p in ways if p != position.find(c)[0]])
        start, away = self._grip(card, pile)
        short = chance.uniform(0, max(_ASTRAY * self._sight.card_width, _ASTRAY_PIXELS))
        home = between(start, away, short / dist(start, away))
        return Gesture("put back", self._fingers.carry(self._sight, [start, away, home]))

    def _second_thoughts(self, card: Card) -> Iterator[Gesture]:
        """Selects a card, perhaps another one instead, and lets go with a tap on open felt."""
        chance, fingers, sight = self._chance, self._fingers, self._sight
        spots = (fingers.anywhere(sight.felt) for _ in range(20))
        felt = next((at for at in spots if sight.room(at) > max(25, sight.card_width / 4)), None)
        if not felt:
            return
        yield Gesture("select", self._tap_card(card), selects=card)
        fingers.wait(0.6, 1.5)
        other, legal = chance.choice(self._playable), targets(self._position, card)
        if other != card and self._position.find(other)[0] not in legal:
            rivals = [sight.whole(pile).grown(_CLEAR) for pile in legal]
            point = fingers.aim(sight, sight.showing(other), rivals, miss=False)
            yield Gesture("select another", fingers.tap(sight, point), selects=other)
            fingers.wait(0.6, 1.5)
        yield Gesture("let go", fingers.tap(sight, felt))

    def _tap_card(self, card: Card, seconds: float | None = None) -> list[Touch]:
        return self._fingers.tap(self._sight, self._on_card(card), seconds)

    def _tap_target(self, card: Card, target: Pile, seconds: float | None = None) -> list[Touch]:
        """Mostly at the top card, and now and then anywhere on the pile."""
        sight = self._sight
        rivals = {STOCK, self._position.find(card)[0], *targets(self._position, card)} - {target}
        box = sight.whole(target) if self._chance.random() < 0.2 else sight.top(target)
        return self._tap(box, [sight.whole(pile) for pile in rivals], seconds)

    def _tap(self, box: Box, rivals: list[Box], seconds: float | None = None) -> list[Touch]:
        point = self._fingers.aim(self._sight, box, rivals, miss=True)
        return self._fingers.tap(self._sight, point, seconds)

    def _on_card(self, card: Card) -> Point:
        """Every other card is a rival here, those of its own pile too."""
        sight, pile = self._sight, self._position.find(card)[0]
        box, whole = sight.showing(card), sight.whole(pile)
        rest = (
            whole._replace(bottom=box.top),
            whole._replace(top=box.bottom),
            whole._replace(right=box.left),
            whole._replace(left=box.right),
        )
        rivals = self._others(pile) + [part for part in rest if part.width and part.height]
        return self._fingers.aim(sight, box, rivals, miss=True)

    def _others(self, pile: Pile) -> list[Box]:
        return [self._sight.whole(other) for other in PILES if other != pile]

    def _grip(self, card: Card, target: Pile) -> tuple[Point, Point]:
        """Where a finger takes a card, and where that finger is once the card is on the target."""
        (x, y), here, there = self._on_card(card), self._sight.boxes[card], self._sight.top(target)
        return (x, y), (x + there.left - here.left, y + there.top - here.top)
