"""All that can happen. A message that carries nothing is just its name."""

from typing import TYPE_CHECKING, Literal, NamedTuple, get_args

from game.deals.links import Link
from game.storage.attempts import Attempt
from game.storage.results import Result
from game.table.buttons import Target
from game.table.pointers import Touch

if TYPE_CHECKING:
    from game.app.practice.puzzle import Puzzle
    from game.coach.questions import Question, Reply

DialogName = Literal[
    "menu", "share", "choose", "calendar", "statistics", "reset", "win", "settings", "backup",
    "rules", "keys", "home_screen", "games", "more_menu", "practice", "erase_all",
]  # fmt: skip
# What a button or a key can ask for. A dialog's name opens it.
Action = Literal[
    "undo", "redo", "draw", "send_up", "let_go", "new", "again", "restart", "back", "offer",
    "hint", "verdict", "rewind", "finish", "dismiss", "single_tap", "slow_tap", "large",
    "language", "review", "demo", "install", "close", "today", "sound",
    "send_back", "take_over", "to_question", "to_app", DialogName,
]  # fmt: skip
ACTIONS: dict[str, Action] = {action: action for action in get_args(Action)}
# These are about what is on the table, so the mode has the say, also when a dialog asks for them.
TABLE_ACTIONS: tuple[Action, ...] = (
    "undo", "redo", "draw", "send_up", "new", "restart", "back", "hint", "verdict", "rewind",
    "finish", "review", "demo", "share",
)  # fmt: skip
DIALOG_NAMES: tuple[DialogName, ...] = get_args(DialogName)

Timer = Literal["clock", "notice", "idle", "mode", "check", "thinking", "date"]
Outcome = Literal["shared", "copied", "saved", "cancelled", "failed", "tap_again"]


class PointerDown(NamedTuple):
    """A finger, a pen or the mouse's main button came down, anywhere on the page."""

    touch: Touch
    target: Target


class PointerMoved(NamedTuple):
    """A pointer that is down moved."""

    touch: Touch


class PointerUp(NamedTuple):
    """A pointer lifted, or the browser took it away."""

    touch: Touch
    is_cancelled: bool = False


class RightClick(NamedTuple):
    """The mouse's other button came down on the table."""

    touch: Touch


class Clicked(NamedTuple):
    """The browser's click: from a mouse, a key or a screen reader, or in the wake of a tap."""

    target: Target
    detail: int = 0  # 2 in a double click, and 0 without a pointer
    time: float = 0


class Key(NamedTuple):
    """A key, in lower case, as in `u` or `ctrl+z`."""

    name: str
    is_repeat: bool = False


class Focused(NamedTuple):
    """The focus came to a card or a pile."""

    name: str


class Command(NamedTuple):
    """An action was asked for."""

    action: Action


class Chosen(NamedTuple):
    """One of a dialog's or a panel's own buttons was pressed, or its form was sent."""

    owner: str  # the `id` of that dialog or panel
    choice: str
    value: str = ""


class SettingChosen(NamedTuple):
    """A switch or an option was set, to a value as the page spells it."""

    name: str
    value: str


class Deal(NamedTuple):
    """A deal was picked by its number, or else by its day."""

    number: int = 0
    day: int = 0


class Resume(NamedTuple):
    """A game was picked from the list: an attempt to go on with, or a result to play again."""

    game: Attempt | Result
    afresh: bool = False  # an attempt too is played again, from its first move


class OpenReview(NamedTuple):
    """A game was picked from the list, to look back on."""

    attempt: Attempt


class Practise(NamedTuple):
    """The player wants to practise this lesson."""

    lesson: str


class Solve(NamedTuple):
    """The player wants these puzzles on the table, one after the other."""

    puzzles: "tuple[Puzzle, ...]"
    lesson: str = ""  # if they were picked by their lesson


class LinkFollowed(NamedTuple):
    """The address changed while the page stayed open."""

    search: str  # all of it after the path


class OpenLink(NamedTuple):
    """A link was pasted."""

    link: Link


class Resized(NamedTuple):
    """The room for the table, in pixels."""

    width: float
    height: float


class TimerDue(NamedTuple):
    """A timer that the app started has run out."""

    timer: Timer


class Replied(NamedTuple):
    """The worker's latest reply to a question, or None if the worker failed."""

    question: "Question"
    reply: "Reply | None"


class Sent(NamedTuple):
    """How sharing a link or saving a file ended."""

    outcome: Outcome


class FilePicked(NamedTuple):
    """A file's name and text. There is no text if it is too large to read."""

    name: str
    text: str | None


class Recovered(NamedTuple):
    """The second copy has these texts, by name, which a killed browser had not stored."""

    texts: dict[str, str]


PageEvent = Literal[
    "shown", "hidden", "blurred", "storage_changed", "dialog_closed", "went_back", "installable"
]
# What a mode is given. Of the clicks, it gets those of a screen reader on a card or a pile.
TableInput = PointerDown | PointerMoved | PointerUp | RightClick | Clicked | Key | Focused
Message = (
    TableInput
    | Chosen
    | Sent
    | FilePicked
    | Command
    | SettingChosen
    | Deal
    | Resume
    | OpenReview
    | Practise
    | Solve
    | LinkFollowed
    | OpenLink
    | Resized
    | TimerDue
    | Replied
    | Recovered
    | PageEvent
)
