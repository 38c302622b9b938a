"""Sorts pointers and clicks into input for the table and presses of a button."""

from game.app.context import Context
from game.app.effects import Click
from game.app.messages import ACTIONS, Choose, Clicked, DialogChoice, PointerDown, PointerUp
from game.table.buttons import Buttons, Target

Pointing = PointerDown | PointerUp | Clicked


class Pressing:
    """Owns what is known of the pointers on buttons."""

    def __init__(self, context: Context) -> None:
        self._context, self._buttons = context, Buttons()

    def sort(
        self, message: Pointing, *, is_dragging: bool
    ) -> Pointing | Choose | DialogChoice | None:
        """The message itself if it is for the table, else what it pressed, if anything."""
        outbox, buttons = self._context.outbox, self._buttons
        match message:
            case PointerDown(touch, target):
                counts = buttons.down(touch, target, slow=self._context.settings.slow_tap)
                if counts and target.kind != "table":
                    outbox.add("end_shows")
                return message if counts and target.kind == "table" else None
            case PointerUp(touch, is_cancelled):
                pressed = None if is_cancelled else buttons.up(touch)
                buttons.cancel(touch.pointer)
                if pressed and pressed.kind == "toggle":
                    outbox.add(Click(touch.pointer))
                return _press(pressed) if pressed and not is_dragging else message
            case Clicked(target, detail, time):
                if not buttons.click(target, detail, time):
                    outbox.add("prevent_default")
                    return None
                return message if target.kind in ("table", "nothing") else _press(target)


def _press(target: Target) -> Choose | DialogChoice | None:
    if target.kind == "button":
        action = ACTIONS.get(target.name)
        return Choose(action) if action else DialogChoice(target.name, target.value)
    return Choose("close") if target.kind == "backdrop" else None
