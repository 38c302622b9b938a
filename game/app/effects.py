"""All that the page can be asked to do. An effect that carries nothing is just its name."""

from typing import TYPE_CHECKING, Literal, NamedTuple

from game.app.messages import Timer
from game.engine.cards import Card

if TYPE_CHECKING:
    from game.coach.questions import Question

Sound = Literal["draw", "move", "up", "no", "deal", "win"]


class Announce(NamedTuple):
    """Say this to a screen reader."""

    text: str


class PlaySound(NamedTuple):
    """Make one of the quiet sounds."""

    sound: Sound


class Shake(NamedTuple):
    """Say no: shake these cards, or without any the stock's place."""

    cards: tuple[Card, ...]


class ShowMove(NamedTuple):
    """Show how the cards of a tip would go, without moving them."""

    cards: tuple[Card, ...]


class Click(NamedTuple):
    """Press the browser's own control that a finger came down on, such as a switch."""

    pointer: int


class SetTimer(NamedTuple):
    """Send `TimerDue` after so many seconds, or with None never. It replaces its last setting."""

    timer: Timer
    seconds: float | None


class Ask(NamedTuple):
    """Have the worker think about a question and send `Replied`, or with None stop."""

    question: "Question | None"


class KeepAwake(NamedTuple):
    """Keep the screen from going to sleep, or let it again."""

    is_on: bool


class Share(NamedTuple):
    """Pass a link on, and send `Sent`."""

    text: str
    link: str
    to_copy: str = ""  # where there is no share sheet, if it is more than the link
    only_copies: bool = False


class SaveFile(NamedTuple):
    """Give the player a file, and send `Sent`. With `by_sharing`, try the share sheet first."""

    name: str
    text: str
    by_sharing: bool


class PickFile(NamedTuple):
    """Let the player pick a file, and send `FilePicked`."""

    most_bytes: int
    # With this, its text is a card back of at most so many characters. Empty for no picture.
    photo_length: int = 0


class SetAddress(NamedTuple):
    """What a reload will open."""

    query: str  # all after the path


class LeavePicture(NamedTuple):
    """Store the table as it is drawn, to show while the next visit loads."""

    deal: int


Animation = Shake | ShowMove | Literal["deal", "stop_animations"]
BrowserRequest = Literal[
    "persist_storage",
    "take_update",
    "install",
]
Effect = (
    Announce | PlaySound | Animation | Click | SetTimer | Ask | Share | SaveFile | PickFile
    | LeavePicture | SetAddress | KeepAwake | BrowserRequest
    | Literal["focus_table", "put_in_reading_order", "prevent_default"]
)  # fmt: skip
