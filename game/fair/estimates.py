"""The fair player's chances to win, from 0 to 1.

A review asks for the same ones again and again, so recent ones are cached.
"""

from functools import lru_cache
from math import fsum
from typing import NamedTuple

from game.engine.position import Position
from game.engine.rules import replay
from game.fair.further import STRENGTH, best_path, glance, next_card_chance
from game.fair.known import Known, state_of
from game.fair.lines import Line, line_along, standard
from game.fair.network import SURE
from game.fair.state import State, is_won, settle
from game.fair.weights import network_for

_STOCKS = 8  # imagined where some of the stock was not seen


class Visible(NamedTuple):
    """A position without the order of its closed cards. Its stock counts as known."""

    state: State
    row: tuple[int, ...]
    draw: int

    @staticmethod
    def after(position: Position, line: Line = ()) -> "Visible":
        """A card that the line's last move turns up is still closed."""
        state, row = state_of(replay(position, line), before=position)
        return Visible(standard(settle(standard(state), row)), tuple(row), position.rules.draw)


@lru_cache(4096)
def quick_chance(visible: Visible) -> float:
    return glance(visible.state, list(visible.row), network_for(visible.draw)) / SURE


def chance(known: Known, after: Line = (), stocks: int = _STOCKS) -> float:
    """The chance that a good player wins, over stocks that agree with what was seen.

    With `after`, the chance once those moves are made, but before their card turns up.
    """
    chances = []
    for seed in range(stocks if None in known.stock else 1):
        position = known.imagine(seed)
        state, row = state_of(replay(position, after), before=position)
        chances.append(quick_chance(Visible(standard(state), tuple(row), known.draw)))
    return fsum(chances) / len(chances)


def best_line(position: Position) -> Line:
    """The fair player's moves up to the next card that turns up; none if it sees no way there."""
    state, row = state_of(position)
    path = _path(Visible(standard(state), tuple(row), position.rules.draw))
    return line_along(position, path) if path else ()


def best_end(visible: Visible) -> Visible | None:
    """Where the fair player's next line ends."""
    path = _path(visible)
    return visible._replace(state=standard(path[-1])) if path else None


@lru_cache(1024)
def worth(end: Visible | None) -> float:
    """The chance at the end of a line: the mean over every card that could turn up there."""
    if not end:
        return 0
    if is_won(end.state, list(end.row)):
        return 1
    if not end.state.turning:
        return quick_chance(end)
    return next_card_chance(end.state, list(end.row), network_for(end.draw)) / SURE


@lru_cache(256)
def _path(visible: Visible) -> list[State]:
    return best_path(visible.state, list(visible.row), network_for(visible.draw), STRENGTH)
