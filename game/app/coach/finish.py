"""Afmaken: plays the rest of a won game in a few seconds, as one step for undo."""

from game.app.context import Context
from game.app.events import Event, Moved
from game.app.messages import Clicked, Key, PointerDown, RightClick, TableInput
from game.app.mode import Mode
from game.engine.notation import Move

_SECONDS, _QUICK_SECONDS = 3, 1.5
_SLOWEST, _FASTEST = 0.25, 0.04  # seconds between two steps; a step may be several moves


class Finish(Mode):
    """Makes the moves of a winning line, until a touch or a key stops it."""

    def __init__(self, context: Context, line: tuple[Move, ...]) -> None:
        super().__init__(context)
        self._line, self._made = line, 0
        seconds = _QUICK_SECONDS if context.settings.quick else _SECONDS
        self._started, self._pace = context.device.clock.now(), min(_SLOWEST, seconds / len(line))
        context.outbox.announce(context.say("made.finish"))
        context.outbox.start_timer("mode", 0, self._step)

    def on_input(self, message: TableInput) -> bool:
        if self.context.settings.quick and not isinstance(message, Key):
            return True  # it began unasked, so the player's next tap was already on its way
        if isinstance(message, PointerDown | RightClick | Clicked | Key):
            self.stop()
        return False

    def on_event(self, event: Event) -> None:
        if not (isinstance(event, Moved) and event.by == "finish"):
            self.stop()

    def _step(self) -> None:
        context = self.context
        context.sound("up")
        context.outbox.start_timer("mode", max(self._pace, _FASTEST), self._step)
        due = int((context.device.clock.now() - self._started) / self._pace) + 1
        for move in self._line[self._made : max(self._made + 1, due)]:
            context.session.play(move, by="finish", join=self._made > 0)
            self._made += 1
