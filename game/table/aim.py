"""Which pile a pointer meant. A move that was not meant is worse than one that is lost."""

from collections.abc import Iterable
from math import dist, hypot
from typing import NamedTuple

from game.engine.cards import COLUMNS, FOUNDATIONS, PILES, STOCK, WASTE, Card, Pile
from game.engine.notation import move_of
from game.engine.position import Position
from game.engine.rules import is_legal, targets
from game.table.hits import Hit, Point, nearest, open_end
from game.table.layout import Layout
from game.table.pointers import STILL, Touch, miss_allowed, put_back_within
from game.table.selection import Intent, Play, Refuse, Select, is_playable

_BORDER = 6  # pixels beside a target that still mean it, although the selected card is nearer
_OVERSHOOT = 0.18  # of a card's width: how far past a foundation closed cards still mean it
_SCATTER = 60  # pixels within which a drop lands of where it was aimed


class Scene(NamedTuple):
    """All that decides what a gesture means."""

    layout: Layout
    position: Position
    selected: Card | None = None
    single_tap: bool = False
    slow_tap: bool = False
    is_quick: bool = False  # every tap is a move of its own


def aimed_at(scene: Scene, touch: Touch) -> Hit | None:
    """What is under a touch, or else what it narrowly missed. None is open felt."""
    layout, position, selected = scene.layout, scene.position, scene.selected
    reach = miss_allowed(touch, layout.card_width)

    def near(piles: Iterable[Pile], within: float) -> Hit | None:
        return nearest(layout, position, touch.x, touch.y, piles, within)

    hit = near(PILES, reach)
    if not (reach and selected and hit) or hit.pile == STOCK:
        return hit
    source, legal = position.find(selected)[0], targets(position, selected)
    is_open = is_playable(position, hit)
    if hit.pile in COLUMNS and hit.card and not is_open:
        # A column is aimed at by its open end, so its closed end gives way to a foundation.
        overshoot = max(STILL, _OVERSHOOT * layout.card_width)
        if up := near([pile for pile in legal if pile in FOUNDATIONS], overshoot):
            return up
    if hit.pile == source:
        return near([source], 0) or near(legal, _BORDER) or hit
    return hit if is_open or hit.pile in legal else near(legal, reach) or hit


def is_legal_target(position: Position, card: Card, hit: Hit) -> bool:
    return hit.pile not in (STOCK, WASTE) and is_legal(position, move_of(card, hit.pile))


class _Landing(NamedTuple):
    """Where a card may have been meant to land. The least is the likeliest."""

    is_refused: bool
    distance: float
    pile: Pile


def dropped(scene: Scene, card: Card, down: Touch, up: Touch) -> Intent:
    """Some people aim the card and some their finger, so the pile nearest to either takes it."""
    layout, (source, index) = scene.layout, scene.position.find(card)
    home = layout.spots(scene.position, source)[index][:2]
    width, height = layout.card_width, layout.card_height
    if up.distance(down) <= put_back_within(down, width):
        return Select(None)
    corner = home[0] + up.x - down.x, home[1] + up.y - down.y
    by_card = _landing(scene, card, home, corner, reach=(width, height))
    # For the finger, think of the card as held by its middle.
    corner, reach = (up.x - width / 2, up.y - height / 2), (width / 2 + STILL, height / 2 + STILL)
    by_finger = None if up.is_mouse else _landing(scene, card, home, corner, reach)
    landings = sorted(filter(None, (by_card, by_finger)))
    if not landings or landings[0].pile == source:
        return Select(None)
    best, other = landings[0], landings[-1]
    piles = {best.pile, other.pile} - {source}
    is_close = other.distance < hypot(best.distance, _SCATTER)
    if len(piles) > 1 and is_close and not other.is_refused and not piles <= {*FOUNDATIONS}:
        return Refuse(card, "two_places")
    return Play(move_of(card, best.pile))  # also if it is illegal, so that the rules say why


def _landing(scene: Scene, card: Card, home: Point, corner: Point, reach: Point) -> _Landing | None:
    """The likeliest of the piles within reach of a card that has this top left corner."""
    layout, position, (x, y) = scene.layout, scene.position, corner
    source = position.find(card)[0]

    def on(pile: Pile, distance: float) -> _Landing:
        is_refused = pile != source and not is_legal(position, move_of(card, pile))
        return _Landing(is_refused, distance, pile)

    landings, columns = [], []
    for pile in {source, *FOUNDATIONS, *COLUMNS}:
        left, top = home if pile == source == WASTE else layout.slots[pile]
        bottom = layout.bottom if pile in COLUMNS else top + reach[1]
        if abs(x - left) < reach[0] and top - reach[1] < y < bottom:
            if pile in COLUMNS:
                columns.append(on(pile, abs(x - left)))
            else:
                landings.append(on(pile, dist(corner, (left, top))))
    if columns:  # among them any height will do; against other piles, the open end counts
        pile = min(columns).pile
        end = home if pile == source else open_end(layout, position, pile)
        landings.append(on(pile, dist(corner, end)))
    return min(landings, default=None)
