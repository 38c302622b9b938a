"""What can happen to the game on the table. The session tells each to its subscribers at once.

A subscriber must not depend on which others have heard the event before it.
"""

from typing import Literal, NamedTuple

from game.engine.history import Game
from game.engine.notation import Move

# `auto` is a safe card that goes up by itself, `finish` is "Afmaken" and `demo` is "Doe het voor".
Mover = Literal["player", "auto", "finish", "demo"]


class Moved(NamedTuple):
    """One move was made."""

    before: Game
    move: Move
    by: Mover


class Undone(NamedTuple):
    """Moves were taken back, by undo or by the rewind. Undoing Nieuw spel is `Switched`."""

    before: Game


class Redone(NamedTuple):
    """Moves that had been taken back were made again."""

    before: Game


class Switched(NamedTuple):
    """Another game or attempt came on the table, or another tab played on in this one."""

    before: Game


class Won(NamedTuple):
    """The last card went up. It follows the event that did that."""

    is_elsewhere: bool  # in another tab, or on the device that a copy came from


Event = Moved | Undone | Redone | Switched | Won
