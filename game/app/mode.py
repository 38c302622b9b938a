"""A mode says which position is on the table, and what input does there."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from game.app.context import Context
from game.app.events import Event
from game.app.messages import Action, TableInput
from game.app.screen import Choice, Screen
from game.engine.cards import Card, Pile
from game.engine.notation import Move
from game.engine.position import Position

# What the cards do after a win. `still` is a picture in which nothing moves.
Figure = Literal["cascade", "wreath", "windmill", "still"]


class Highlights(NamedTuple):
    """What is pointed out on the table."""

    hint: Move | None = None  # its card and its target get a ring
    flagged: tuple[Card | Pile, ...] = ()  # these get a ring in another colour


class Labels(NamedTuple):
    """What a mode with something other than the game on the table calls things."""

    title: str = ""  # of the menu
    new: str = ""  # the button that otherwise says "Nieuw spel"


_OF_THE_GAME = Labels()


class Mode:
    """Once it has stopped, `Playing` has the table again."""

    figure: Figure | None = None

    def __init__(self, context: Context) -> None:
        self.context = context
        self.has_stopped = False

    @property
    def position(self) -> Position:
        return self.context.session.position

    @property
    def can_undo(self) -> bool:
        return self.context.session.game.can_undo or self.context.session.can_undo_switch

    @property
    def labels(self) -> Labels:
        return _OF_THE_GAME

    @property
    def bookmark(self) -> str:
        """What `App` needs to bring this mode back after a reload, if it should."""
        return ""

    def allows(self, action: Action) -> bool:
        """Whether one of `TABLE_ACTIONS` means something here. A menu offers no other."""
        return True

    def highlights(self) -> Highlights:
        return Highlights()

    def on_input(self, message: TableInput) -> bool:
        """True if it has dealt with this. Else the controls get it, and may call `play`."""
        return False

    def play(self, move: Move) -> None:
        """The player made this legal move in `position`."""
        self.context.session.play(move)

    def on_action(self, action: Action) -> bool:
        """True if it has dealt with this. Else the app carries it out."""
        self.stop()
        return False

    def on_event(self, event: Event) -> None:
        """The game has changed, by this mode's own doing or another's."""
        self.stop()

    def on_answer(self) -> None:
        """The coach has heard from the worker."""

    def on_hidden(self) -> None:
        """The page has gone out of sight."""

    def on_stop(self) -> None:
        """Undo what starting did."""

    def stop(self) -> None:
        if not self.has_stopped:
            self.has_stopped = True
            self.context.outbox.stop_timer("mode")
            self.on_stop()


class Modes:
    """Owns which mode has the table."""

    def __init__(self, playing: Mode) -> None:
        self._playing = playing
        self.last = playing  # the one that started last, even if it has stopped

    @property
    def current(self) -> Mode:
        return self._playing if self.last.has_stopped else self.last

    def start(self, make: Callable[[], Mode | None]) -> None:
        """The one way in. `make` runs once the mode before has stopped, and may give none."""
        self.stop()
        self.last = make() or self._playing

    def stop(self) -> None:
        if self.last is not self._playing:
            self.last.stop()


class Panel(Screen[Choice], Mode):
    """A mode with markup and a position of its own. The game and its clock wait."""

    name: str  # for the styles

    def __init__(self, context: Context) -> None:
        Screen.__init__(self, context)
        Mode.__init__(self, context)
        context.notices.clear()
        context.outbox.add("stop_animations")

    def on_action(self, action: Action) -> bool:
        """Escape, Back and its close button end it. The game's other actions do nothing."""
        if action in ("close", "let_go"):
            self.stop()
        return True

    def allows(self, action: Action) -> bool:
        return False

    def on_event(self, event: Event) -> None:
        """The game is not on the table, so what another tab does to it is nothing to a panel."""
