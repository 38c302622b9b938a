"""From the winning move until the win dialog opens."""

from game.app.context import Context
from game.app.messages import Action, Clicked, Command, Key, PointerDown, TableInput
from game.app.mode import Figure, Mode
from game.storage import numbers
from game.table.buttons import is_left_over
from game.table.keys import PICK_KEYS
from game.table.pointers import Touch

_IN_TURN: tuple[Figure, ...] = ("cascade", "wreath", "windmill")
_AFTER_THE_SHOW, _AFTER_A_SKIP = 3.4, 0.25  # seconds until the dialog
# Seconds between the keys of someone who has not seen that the game is over. The dialog waits that
# long after a key, or an Enter too many would press "Nog een spel".
_STILL_TYPING = 1.0


class Celebration(Mode):
    """The cards leave their piles for a figure. A new key or touch only cuts that short."""

    def __init__(self, context: Context, last_lift: Touch | None) -> None:
        super().__init__(context)
        self._last, self._last_key = last_lift, context.device.clock.now()
        context.outbox.announce(context.say("win.told"))
        context.sound("win")
        if not context.device.asks_to_persist:  # else it waits for a backup
            context.outbox.add("persist_storage")
        if context.device.wants_less_motion():
            self.figure = "still"
            self._end_after(_STILL_TYPING)
        else:
            count = numbers.load(context.device.store, "celebrations")
            numbers.save(context.device.store, "celebrations", count + 1)
            self.figure = _IN_TURN[count % len(_IN_TURN)]
            self._end_after(_AFTER_THE_SHOW)

    def on_input(self, message: TableInput) -> bool:
        match message:
            case PointerDown(touch) if self._last and is_left_over(self._last, touch):
                self._last = touch
            case PointerDown() | Clicked() | Key("escape"):
                self._cut_short(_AFTER_A_SKIP)
            case Key():
                self._on_key()
        return not isinstance(message, Key) or message.name in PICK_KEYS

    def on_action(self, action: Action) -> bool:
        return action in ("send_up", "draw")  # there is no card left to refuse them for

    def _on_key(self) -> None:
        now = self.context.device.clock.now()
        if now - self._last_key < _STILL_TYPING:
            self._end_after(max(_STILL_TYPING, self._ends - now))
        else:
            self._cut_short(_STILL_TYPING)
        self._last_key = now

    def _cut_short(self, seconds: float) -> None:
        self.context.outbox.add("stop_animations")
        self._end_after(seconds)

    def _end_after(self, seconds: float) -> None:
        self._ends = self.context.device.clock.now() + seconds
        self.context.outbox.start_timer("mode", seconds, self._end)

    def _end(self) -> Command:
        self.stop()
        return Command("win")
