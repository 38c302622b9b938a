"""Plays the rest of a won game in about three seconds, as one step for undo."""

from game.app.context import Context
from game.app.messages import Clicked, Key, PointerDown, RightClick, TableInput
from game.app.modes import Mode
from game.engine.notation import Move

_SECONDS = 3
_SLOWEST, _FASTEST = 0.25, 0.04  # seconds between two steps; a step may be several moves


class Finishing(Mode):
    """Makes the moves of a winning line, until a touch or a key stops it."""

    def __init__(self, context: Context, line: tuple[Move, ...]) -> None:
        super().__init__(context)
        self._line, self._made = line, 0
        self._started, self._pace = context.device.clock.now(), min(_SLOWEST, _SECONDS / len(line))
        self._moment = context.session.moment
        context.outbox.announce(context.say("made.finish"))
        self.tick()

    def take(self, message: TableInput) -> bool:
        self.is_over |= isinstance(message, PointerDown | RightClick | Clicked | Key)
        return False

    def tick(self) -> None:
        context = self.context
        due = int((context.device.clock.now() - self._started) / self._pace) + 1
        for move in self._line[self._made : max(self._made + 1, due)]:
            context.session.play(move, join=self._made > 0)
            self._made += 1
        self._moment = context.session.moment
        context.sound("up")
        context.outbox.start_timer("mode", max(self._pace, _FASTEST))

    def follow(self) -> None:
        self.is_over |= self._moment != self.context.session.moment  # another tab has played
