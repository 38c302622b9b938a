"""Plays the rest of a won game in about three seconds, as one step for undo."""

from game.app.hand import Hand
from game.app.ports import Cancel
from game.app.stage import Stage
from game.coach.lines import Line

_SECONDS = 3
_SLOWEST, _FASTEST = 0.25, 0.04  # seconds between two steps; a step may be several moves


class Finishing:
    def __init__(self, stage: Stage, hand: Hand) -> None:
        self._stage, self._hand = stage, hand
        self._cancel: Cancel | None = None

    @property
    def is_busy(self) -> bool:
        return self._cancel is not None

    def start(self, line: Line) -> None:
        clock, hand = self._stage.around.clock, self._hand
        started, pace = clock.now(), min(_SLOWEST, _SECONDS / len(line))
        first, made, expected = hand.game.cursor, 0, hand.position

        def step() -> None:
            nonlocal made, expected
            self._cancel = None
            if (hand.game.cursor, hand.position) != (first + made, expected):
                return  # another tab has played
            due = min(len(line), max(made + 1, int((clock.now() - started) / pace) + 1))
            for move in line[made:due]:
                hand.play(move, join=made > 0)
                made += 1
            expected = hand.position
            self._stage.sound("up")
            if made < len(line):
                self._cancel = clock.after(max(pace, _FASTEST), step)

        self._stage.announce(self._stage.say("made.finish"))
        step()

    def stop(self) -> None:
        if self._cancel:
            self._cancel()
            self._cancel = None
