"""The questions that the fair player answers. The same question always gets the same answer."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.engine import rules
from game.engine.cards import COLUMNS, WASTE
from game.engine.notation import DRAW, move_of
from game.engine.position import Position
from game.fair.estimates import chance
from game.fair.further import STRENGTH, best_path, good_paths, other_paths
from game.fair.known import Known, state_of
from game.fair.lines import Line, line_along, standard
from game.fair.network import SURE
from game.fair.state import State
from game.fair.weights import network_for

_WORTH_A_LOOK = 0.005  # how much better it must be to look through the stock before moving


class Choice(NamedTuple):
    """A way to play on, and the chance to win before its card turns up."""

    moves: Line
    chance: float


def choice(known: Known) -> Line:
    """The moves up to the next card that the player has not seen, or to the win.

    There are none if the game is won, or if no closed card can be turned up any more.
    """
    if None in known.stock:
        return _with_unseen_stock(known)[0].moves
    position = known.imagine()
    state, row = state_of(position)
    path = best_path(standard(state), row, network_for(known.draw), STRENGTH)
    return line_along(position, path) if path else ()


def ranked(known: Known) -> Iterator[Choice]:
    """Some choices, best first. Those far behind are looked for only when asked for."""
    if None in known.stock:
        yield from _with_unseen_stock(known)
        return
    position, network = known.imagine(), network_for(known.draw)
    state, row = state_of(position)
    start = standard(state)

    def paths() -> Iterator[tuple[list[State], int]]:
        if good := good_paths(start, row, network):
            yield from good
            yield from other_paths(start, row, network)

    given: set[Line] = {()}
    ceiling = SURE
    for path, value in paths():
        moves = line_along(position, path)
        if moves not in given:
            given.add(moves)
            ceiling = min(ceiling, value)
            yield Choice(moves, ceiling / SURE)


def play_out(position: Position, choose: Callable[[Known], Line] = choice) -> Line:
    """A whole game, won or given up, by someone who has looked through the stock."""
    moves: Line = ()
    while line := choose(Known.of(position)):
        moves += line
        position = rules.replay(position, line)
    return moves


def _with_unseen_stock(known: Known) -> list[Choice]:
    """The moves in plain sight that cannot be taken back, and drawing to the next unseen card."""
    position = known.imagine()
    heads = [
        cards[0] for cards, closed in zip(known.open, known.closed, strict=True) if cards and closed
    ]
    tops = [card for pile in (*COLUMNS, WASTE) if (card := position.top(pile))]
    moves = [move for card in tops if (move := rules.move_up(position, card))]
    for card in heads + list(known.waste[-1:]):
        piles = [pile for pile in rules.targets(position, card) if pile in COLUMNS]
        moves += [move_of(card, pile) for pile in piles[:1]]
    look = (DRAW,) * (known.stock[::-1].index(None) // known.draw + 1)

    lines = [*((move,) for move in moves), look]
    choices = [Choice(line, chance(known, line)) for line in lines]
    return sorted(choices, key=lambda it: _WORTH_A_LOOK * (it.moves == look) - it.chance)
