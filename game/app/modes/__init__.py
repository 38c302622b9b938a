"""What has the table. Playing has it whenever no other mode does."""

from typing import NamedTuple

from game.app.context import Context
from game.app.messages import Action, Message, TableInput
from game.engine.cards import Card, Pile
from game.engine.notation import Move
from game.engine.position import Position


class Display(NamedTuple):
    """What a mode puts on the table."""

    position: Position
    selected: tuple[Card, ...] = ()
    lifted: tuple[Card, ...] = ()
    marked: Move | None = None  # its card and its target get a ring
    flagged: tuple[Card | Pile, ...] = ()  # pointed out by the coach, in a colour of their own


class Mode:
    """Says which position is shown and which input it takes. It ends by setting `is_over`."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.is_over = False

    def display(self) -> Display:
        return Display(self.context.session.position)

    def panel(self) -> str:
        """Markup that takes the place of the bar."""
        return ""

    def press(self, choice: str, value: str) -> Message | None:
        """A button of the panel was pressed. A message that is returned is handled next."""
        return None

    def take(self, message: TableInput) -> bool:
        """False leaves the input to Playing or, beside a panel, to the browser."""
        return False

    def choose(self, action: Action) -> bool:
        """False leaves the action to the app."""
        self.is_over = True
        return False

    def tick(self) -> Message | None:
        """The timer `mode` has run out. A message that is returned is handled next."""
        return None

    def follow(self) -> None:
        """The game has changed, by this mode's own doing or another's."""
        self.is_over = True

    def hide(self) -> None:
        """The page has gone out of sight."""

    def end(self) -> None:
        """It has lost the table."""
