"""A simple player who cannot see closed cards, for a pass limit and for when the worker fails.

It goes down a list of rules of thumb. Following it never loops: each move uncovers a card, empties
a column, takes a card from the stock or sends one up, and none is ever reversed. The one exception
moves a run off a card that can go up, and sending cards up comes earlier in the list.
"""

from collections.abc import Iterator
from itertools import pairwise

from game.engine.cards import KING, WASTE, Card, rank
from game.engine.notation import RECYCLE, Move, move_of
from game.engine.position import Position
from game.engine.rules import is_legal, move_up, place_for, play, stock_move
from game.engine.safe import safe_move


def guess(position: Position) -> tuple[Move, ...]:
    """Any draws and recycles, then one card move; nothing if it sees no useful move.

    With a pass limit, looking through the stock is not free. So it then draws once, and stops.
    """
    move = safe_move(position) or next(filter(None, _tableau_moves(position)), None)
    return (move,) if move else _first_useful_stock_card(position)


def _tableau_moves(position: Position) -> Iterator[Move | None]:
    """What it would like to do, best first; None for each wish that cannot be met."""
    by_depth = sorted(zip(position.closed, position.columns, strict=True), key=lambda x: -x[0])
    runs = [(closed, column[closed:]) for closed, column in by_depth if column]
    for closed, run in runs:
        if closed:
            yield _to_column(position, run[0]) or _up(position, run[0])
    for _, run in runs:
        yield _up(position, run[-1])
    for _, run in runs:
        for card, on_top in pairwise(run):
            if position.is_due(card):
                yield _to_column(position, on_top)
    if all(position.columns):
        for closed, run in runs:
            if not closed and rank(run[0]) != KING:
                yield _to_column(position, run[0])


def _first_useful_stock_card(position: Position) -> tuple[Move, ...]:
    """Draw until a card can be played, and give up at the end of a whole fresh pass."""
    draws: list[Move] = []
    while True:
        card = position.top(WASTE)
        if card and (move := _up(position, card) or _to_column(position, card)):
            return (*draws, move)
        draw = stock_move(position)
        if not is_legal(position, draw) or (draw == RECYCLE and RECYCLE in draws):
            return ()
        if position.rules.passes and position.stock and not position.recycles:
            return (draw,)
        draws.append(draw)
        position = play(position, draw)


def _up(position: Position, card: Card) -> Move | None:
    return move_up(position, card) if position.is_due(card) else None


def _to_column(position: Position, card: Card) -> Move | None:
    pile = place_for(position, card)
    return move_of(card, pile) if pile else None
