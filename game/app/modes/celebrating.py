"""From the winning move until the win dialog opens."""

from game.app.context import Context
from game.app.messages import Action, Choose, Clicked, Key, PointerDown, TableInput
from game.app.modes import Mode
from game.table.buttons import is_left_over
from game.table.pointers import Touch

_AFTER_THE_CASCADE, _AFTER_A_SKIP = 3.6, 0.25  # seconds until the dialog


class Celebrating(Mode):
    """The cards leap from the table. A touch or a key cuts that short, and plays nothing."""

    def __init__(self, context: Context, last_lift: Touch | None) -> None:
        super().__init__(context)
        self._last = last_lift
        context.outbox.announce(context.say("win.told"))
        context.sound("win")
        context.outbox.add("celebrate")
        context.outbox.add("persist_storage")
        is_still = context.device.wants_less_motion()
        context.outbox.start_timer("mode", _AFTER_A_SKIP if is_still else _AFTER_THE_CASCADE)

    def take(self, message: TableInput) -> bool:
        match message:
            case PointerDown(touch) if self._last and is_left_over(self._last, touch):
                self._last = touch
            case PointerDown() | Clicked() | Key():
                self.context.outbox.add("end_shows")
                self.context.outbox.start_timer("mode", _AFTER_A_SKIP)
        return not isinstance(message, Key)

    def choose(self, action: Action) -> bool:
        return False

    def tick(self) -> Choose:
        self.is_over = True
        return Choose("win")
