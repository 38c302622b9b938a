"""What a dialog and a panel have in common: markup, and buttons of their own."""

from itertools import count
from typing import Generic, TypeVar

from game.app.context import Context
from game.app.markup import Html, Icon, named_button
from game.app.messages import ACTIONS, FilePicked, Message, Sent

Choice = TypeVar("Choice", bound=str)

_ids = count(1)


class Screen(Generic[Choice]):
    """`Choice` is a `Literal` of its own buttons' names, or `Never` if it has none.

    A press names the `id` of the screen that it began on, and reaches no other.
    """

    def __init__(self, context: Context) -> None:
        self.context, self.say, self.id = context, context.say, str(next(_ids))

    @property
    def owners(self) -> tuple[str, ...]:
        """Whose buttons work while it is in front. The bar's have "" for their owner."""
        return (self.id,)

    def view(self) -> Html:
        """Its markup as things are now. This changes nothing."""
        raise NotImplementedError

    def choose(self, choice: Choice, value: str) -> Message | None:
        """One of its own buttons was pressed. A message that is returned is handled next."""
        raise NotImplementedError(choice)

    def on_outcome(self, ending: Sent | FilePicked) -> Message | None:
        """How the sharing, saving or picking of a file that it asked for has ended."""
        return None

    def button(
        self, choice: Choice, label: str, picture: Icon | None = None, **attributes: object
    ) -> Html:
        """A button for `choose`, which gets its `data_value`."""
        assert choice not in ACTIONS, "the app would take this press for its own action"
        return named_button(choice, label, picture, **attributes)
