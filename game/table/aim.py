"""Which pile a pointer meant. A move that was not meant is worse than one that is lost."""

from typing import NamedTuple

from game.engine.cards import PILES, STOCK, Card
from game.engine.notation import move_of
from game.engine.position import Position
from game.engine.rules import is_legal, targets
from game.table.hits import Hit, hit_at, nearest, overlapped
from game.table.layout import Layout
from game.table.pointers import Touch, miss_allowed
from game.table.selection import Intent, Play, Select, is_playable

_BORDER = 6  # pixels beside a target that still mean it, although another card is nearer


class Scene(NamedTuple):
    """All that decides what a gesture means."""

    layout: Layout
    position: Position
    selected: Card | None = None
    single_tap: bool = False
    slow_tap: bool = False


def aimed_at(scene: Scene, touch: Touch) -> Hit | None:
    """What is under a touch, or else what it narrowly missed. None is open felt."""
    layout, position, selected = scene.layout, scene.position, scene.selected
    hit, reach = hit_at(layout, position, touch.x, touch.y), miss_allowed(touch, layout.card_width)
    if not reach or (hit and hit.pile == STOCK):
        return hit
    if not selected:
        return hit or nearest(layout, position, touch.x, touch.y, PILES, reach)
    source = position.find(selected)[0]
    if hit and (hit.pile == source or is_legal_target(position, selected, hit)):
        return hit
    legal = targets(position, selected)
    beside = nearest(layout, position, touch.x, touch.y, legal, _BORDER)
    if beside or (hit and is_playable(position, hit)):
        return beside or hit
    piles = legal if hit else [*legal, source, STOCK]
    return nearest(layout, position, touch.x, touch.y, piles, reach) or hit


def is_legal_target(position: Position, card: Card, hit: Hit) -> bool:
    return hit.pile not in PILES[:2] and is_legal(position, move_of(card, hit.pile))


def dropped(scene: Scene, card: Card, dx: float, dy: float) -> Intent:
    """The legal pile that a card overlaps most takes it, unless its own pile is overlapped more."""
    position, source = scene.position, scene.position.find(card)[0]
    piles = overlapped(scene.layout, position, card, dx, dy)
    moves = [
        move_of(card, pile) for pile in piles[: piles.index(source) if source in piles else None]
    ]
    if not moves:
        return Select(None)
    # An illegal move is tried too, so that the rules can say why not.
    return Play(next((move for move in moves if is_legal(position, move)), moves[0]))
