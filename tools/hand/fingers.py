"""How unsteady fingers and a resting palm move over the glass. Times are seconds."""

from cmath import rect
from collections.abc import Iterator, Sequence
from itertools import count, pairwise
from math import ceil, cos, dist, hypot, log, pi, sin, sqrt, tau
from random import Random
from typing import Literal, NamedTuple

from tools.hand.habits import Habits
from tools.hand.sight import Box, Sight
from tools.player import Point

# The widths that an iPad reports, in pixels. A phone may report one of `_NONSENSE` for everything.
_FINGERTIP, _FLAT, _PALM = (24, 52), (102, 129), (230, 540)
_NONSENSE = (None, None, 0, 300, 2000)
_CRAWL_STEP = 10  # pixels
_REPORTS = 60  # a second, while a finger trembles


class Touch(NamedTuple):
    """One report from the touch screen."""

    time: float
    finger: int
    phase: Literal["down", "move", "up"]
    point: Point
    width: float


class Fingers:
    """Makes strokes, each starting after the one before."""

    def __init__(self, chance: Random, habits: Habits, sight: Sight) -> None:
        self.time, self.habits = 0.0, habits
        self._chance, self._screen, self._numbers = chance, sight.screen.grown(-1), count()
        is_phone = min(sight.screen.width, sight.screen.height) < 500
        self.mm = 6.0 if is_phone else 5.2  # pixels
        self._nonsense = chance.choice(_NONSENSE) if is_phone else None

    def wait(self, least: float, most: float) -> None:
        self.time += self._chance.uniform(least, most)

    def anywhere(self, box: Box) -> Point:
        left, top, right, bottom = box.grown(-1)
        return self._chance.uniform(left, right), self._chance.uniform(top, bottom)

    def aim(self, box: Box, *, care: float = 1) -> Point:
        """Scattered around the middle, on whatever lies there. More `care` scatters less."""
        habits = self.habits
        own = habits.offset * self.mm / sqrt(pi / 2)  # the deviation that gives this mean distance
        x, y = (
            middle + self._chance.gauss(bias * self.mm, hypot(own, habits.spread * size)) / care
            for middle, size, bias in zip(box.middle, box.size, habits.bias, strict=True)
        )
        return self._screen.clamp((x, y))

    def corner(self, box: Box) -> Point:
        left, top, right, bottom = box.grown(-self._chance.uniform(2, 10))
        return self._chance.choice((left, right)), self._chance.choice((top, bottom))

    def tap(self, point: Point, seconds: float | None = None) -> list[Touch]:
        chance, habits = self._chance, self.habits
        if seconds is None and chance.random() < habits.holds:
            seconds = chance.uniform(*habits.hold)
            end = self._away(point, chance.expovariate(1 / habits.slide))
            return self._stroke([point, end], seconds)
        is_slip = chance.random() < habits.slips
        slide = chance.uniform(*habits.slip) if is_slip else chance.expovariate(1 / habits.slide)
        seconds = seconds or chance.lognormvariate(log(habits.tap), 0.45)
        return self._stroke([point, self._away(point, slide)], seconds)

    def carry(self, way: Sequence[Point]) -> list[Touch]:
        """At an ordinary pace or at a crawl. The finger may hesitate at either end."""
        chance, habits = self._chance, self.habits
        length = sum(dist(*leg) for leg in pairwise(way))
        steps, seconds = 3, chance.uniform(0.4, 2)
        if chance.random() < habits.crawls:
            steps = ceil(length / _CRAWL_STEP / (len(way) - 1))
            seconds = length / (chance.uniform(*habits.crawl) * self.mm)
        legs = (between(*leg, n / steps) for leg in pairwise(way) for n in range(1, steps + 1))
        dwell, linger = (
            chance.uniform(*habits.hold) * (chance.random() < habits.holds) for _ in "ab"
        )
        return self._stroke([way[0], *legs], seconds, dwell, linger)

    def throw(self, start: Point, end: Point) -> list[Touch]:
        """Lifts in full flight."""
        path = [between(start, end, share) for share in (0, 0.1, 0.35, 0.65, 1)]
        return self._stroke(path, self._chance.uniform(0.1, 0.25))

    def palm(self, point: Point) -> "Palm":
        """Half of the time only its edge touches, which is no wider than a finger."""
        chance = self._chance
        landing = Touch(self.time, -1, "down", point, self._width(chance.choice((_FLAT, _PALM))))
        end = self._screen.clamp(self._away(point, chance.uniform(0, self.habits.creep)))
        shows = self._nonsense is None and landing.width >= _PALM[0]
        return Palm(landing, end, chance.uniform(3, 15), shows)

    def _width(self, usual: tuple[int, int]) -> float:
        return self._chance.uniform(*usual) if self._nonsense is None else self._nonsense

    def _away(self, point: Point, millimetres: float) -> Point:
        angle, reach = self._chance.uniform(0, tau), millimetres * self.mm
        return point[0] + reach * cos(angle), point[1] + reach * sin(angle)

    def _stroke(
        self, path: list[Point], seconds: float, dwell: float = 0, linger: float = 0
    ) -> list[Touch]:
        finger = next(self._numbers)
        width = self._width(_FLAT if self._chance.random() < self.habits.flat else _FINGERTIP)
        pace = seconds / (len(path) - 1)
        way = [(0.0, path[0]), *((dwell + nth * pace, point) for nth, point in enumerate(path))]
        way.append((dwell + seconds + linger + 0.004, path[-1]))
        touches = [
            Touch(self.time + time, finger, "move", self._screen.clamp(point), width)
            for time, point in (self._trembling(way) if self.habits.tremor else way[:1] + way[2:])
        ]
        self.time = touches[-1].time
        return [touches[0]._replace(phase="down"), *touches[1:-1], touches[-1]._replace(phase="up")]

    def _trembling(self, way: list[tuple[float, Point]]) -> Iterator[tuple[float, Point]]:
        """Swings in an ellipse around the way. The finger lands anywhere in a swing."""
        chance, habits = self._chance, self.habits
        reach, hertz = chance.uniform(0, habits.tremor) * self.mm, chance.uniform(*habits.hertz)
        phase, slant, across = chance.uniform(0, tau), chance.uniform(0, tau), chance.random() / 2

        def swing(time: float) -> complex:
            angle = phase + tau * hertz * time
            return rect(reach, slant) * complex(sin(angle), across * cos(angle))

        yield way[0]
        for (began, start), (ended, end) in pairwise(way):
            count = ceil((ended - began) * _REPORTS)
            for share in (nth / count for nth in range(1, count + 1)):
                time, (x, y) = began + share * (ended - began), between(start, end, share)
                off = swing(time) - swing(0)
                yield time, (x + off.real, y + off.imag)


class Palm(NamedTuple):
    """The side of a hand that lies on the glass, and creeps to `end` in so many seconds."""

    landing: Touch
    end: Point
    seconds: float
    shows_its_size: bool

    def at(self, time: float) -> Touch:
        share = min(1, (time - self.landing.time) / self.seconds)
        point = between(self.landing.point, self.end, share)
        return self.landing._replace(time=time, phase="move", point=point)


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])
