"""How unsteady fingers and a resting palm move over the glass. Times are seconds."""

from collections.abc import Sequence
from itertools import count
from math import cos, dist, sin, tau
from random import Random
from typing import Literal, NamedTuple

from tools.hand.sight import Box, Sight
from tools.player import Point

_SLIDE, _SLIDE_PIXELS = 0.2, 30  # a tap slides up to this share of a card, or this far if further
_MISS, _MISS_ONTO_CARD = 15, 5  # how far beside its aim a finger lands: on felt, and on a card
_EDGE = 5
_CREEP, _CREEP_SPEED = 50, 12  # pixels in all, and per second
_FINGERTIP, _PALM = 22, 140  # the widths of contacts


class Touch(NamedTuple):
    """One report from the touch screen."""

    time: float
    finger: int
    phase: Literal["down", "move", "up"]
    point: Point
    width: float = _FINGERTIP


class Fingers:
    """Makes strokes, each starting after the one before."""

    def __init__(self, chance: Random) -> None:
        self.time = 0.0
        self._chance = chance
        self._numbers = count()

    def wait(self, least: float, most: float) -> None:
        self.time += self._chance.uniform(least, most)

    def anywhere(self, box: Box) -> Point:
        left, top, right, bottom = box.grown(-1)
        return self._chance.uniform(left, right), self._chance.uniform(top, bottom)

    def near(self, point: Point, radius: float) -> Point:
        angle, reach = self._chance.uniform(0, tau), self._chance.uniform(0, radius)
        return point[0] + reach * cos(angle), point[1] + reach * sin(angle)

    def aim(self, sight: Sight, box: Box, rivals: Sequence[Box] = (), *, miss: bool) -> Point:
        """A third of all aims are at the very edge, and with `miss` a quarter fall beside it.

        None is nearer to a rival than to the box: nobody could tell what that touch meant.
        """
        while True:
            point, roll = self.anywhere(box), self._chance.random()
            if roll < 1 / 3:
                point = self._on_rim(box.grown(-self._chance.uniform(1, _EDGE)))
            elif miss and roll > 3 / 4:
                point = self._on_rim(box.grown(self._chance.uniform(1, _MISS)))
            off = box.distance(point)
            if off and (sight.felt.distance(point) or self._is_on_other(sight, point, off)):
                continue
            if all(rival.distance(point) > off for rival in rivals):
                return point

    def tap(self, sight: Sight, point: Point, seconds: float | None = None) -> list[Touch]:
        """Most take a moment, and one in six is leant on."""
        chance = self._chance
        if seconds is None:
            seconds = chance.uniform(*((0.5, 1.6) if chance.random() < 1 / 6 else (0.05, 0.35)))
        end = self.near(point, max(_SLIDE * sight.card_width, _SLIDE_PIXELS))
        return self._stroke(sight, [point, between(point, end, chance.random()), end], seconds)

    def carry(self, sight: Sight, way: Sequence[Point], *, thrown: bool = False) -> list[Touch]:
        """A throw lifts in full flight. Otherwise the finger may dwell at either end."""
        chance, start, end = self._chance, way[0], way[-1]
        if thrown:
            path = [between(start, end, share) for share in (0, 0.1, 0.35, 0.65, 1)]
            return self._stroke(sight, path, chance.uniform(0.06, 0.16))
        wobble = min(0.3 * sight.card_width, dist(start, way[1]) / 3)
        path = [start, *(self.near(between(start, way[1], n), wobble / 2) for n in (0.3, 0.7))]
        dwell, linger = (chance.choice((0, 0, 0.3, chance.uniform(0, 2.5))) for _ in range(2))
        return self._stroke(sight, [*path, *way[1:]], chance.uniform(0.3, 1.6), dwell, linger)

    def _stroke(
        self, sight: Sight, path: list[Point], seconds: float, dwell: float = 0, linger: float = 0
    ) -> list[Touch]:
        finger, path = next(self._numbers), [sight.screen.grown(-1).clamp(at) for at in path]
        touches = [Touch(self.time, finger, "down", path[0])]
        self.time += dwell
        for point in path[1:]:
            self.time += seconds / (len(path) - 1)
            touches.append(Touch(self.time, finger, "move", point))
        self.time += linger + 0.004
        return [*touches, Touch(self.time, finger, "up", path[-1])]

    def _on_rim(self, box: Box) -> Point:
        x, y = self.anywhere(box)
        return self._chance.choice(((box.left, y), (box.right, y), (x, box.top), (x, box.bottom)))

    @staticmethod
    def _is_on_other(sight: Sight, point: Point, off: float) -> bool:
        return off > _MISS_ONTO_CARD and not sight.room(point)


class Palm:
    """The side of a hand that lies on the glass and creeps. Half of all screens tell its size."""

    def __init__(self, chance: Random, sight: Sight, point: Point, time: float) -> None:
        self.landing = Touch(time, -1, "down", point, chance.choice((_FINGERTIP, _PALM)))
        self._screen = sight.screen.grown(-1)
        self._angle, self._speed = chance.uniform(0, tau), chance.uniform(0, _CREEP_SPEED)

    def creep(self, time: float) -> Touch:
        (x, y), far = self.landing.point, min(_CREEP, self._speed * (time - self.landing.time))
        point = self._screen.clamp((x + far * cos(self._angle), y + far * sin(self._angle)))
        return self.landing._replace(time=time, phase="move", point=point)


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])
