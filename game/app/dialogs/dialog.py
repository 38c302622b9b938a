"""What every dialog is."""

from typing import Generic, TypeVar

from game.app.context import Context
from game.app.markup import Html, Icon, button, join, named_button, tag
from game.app.messages import FilePicked, Message, Sent

Choice = TypeVar("Choice", bound=str)


class Dialog(Generic[Choice]):
    """A sheet with its own state. `Choice` names its own buttons; it is `Never` if it has none."""

    shows_date = False  # then it is drawn again when the date changes

    def __init__(self, context: Context) -> None:
        self.context, self.say = context, context.say

    def sheet(self) -> list[str]:
        """The title, then the body."""
        raise NotImplementedError

    def choose(self, choice: Choice, value: str) -> Message | None:
        """One of its own buttons was pressed. A message that is returned is handled next."""
        raise NotImplementedError(choice)

    def hear(self, answer: Sent | FilePicked) -> Message | None:
        """The page's answer to an effect that the dialog asked for."""
        return None

    def button(
        self, choice: Choice, label: str, picture: Icon | None = None, **attributes: object
    ) -> Html:
        """A button for `choose`, which gets its `data_value`."""
        return named_button(choice, label, picture, **attributes)

    def html(self) -> Html:
        title, *body = self.sheet()
        close = button("close", "", "x", aria_label=self.say("do.close"), class_="close")
        head = tag("div", tag("h2", title, id="dialog-title", tabindex=-1), close, class_="head")
        return join([head, tag("div", *body, class_="sheet", tabindex=-1)])


def note(text: str) -> Html:
    return tag("p", text, class_="note")


def outcome(text: str) -> str:
    """It takes the focus, because a live region outside a dialog is not heard."""
    return tag("p", text, class_="outcome", tabindex=-1, autofocus=True) if text else ""
