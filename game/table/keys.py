"""The keyboard: which keys pick up, and where the others take the focus."""

from game.engine.cards import COLUMNS, FOUNDATIONS, STOCK, WASTE, Pile
from game.engine.position import Position
from game.engine.rules import playable
from game.table.hits import Hit
from game.table.layout import Layout

PICK_KEYS = ("enter", " ")

_ROW = (STOCK, WASTE, *FOUNDATIONS)
_JUMPS = {"s": STOCK, "w": WASTE} | {str(n): pile for n, pile in enumerate(COLUMNS, 1)}


def settle(position: Position, focus: Hit) -> Hit:
    """The focus on something that exists: its card, else the pile's top card, else the pile."""
    cards = playable(position, focus.pile)
    return focus if focus.card in cards else Hit(focus.pile, cards[-1] if cards else None)


def travel(layout: Layout, position: Position, focus: Hit, key: str) -> Hit | None:
    """Where a key takes the focus, or None if it is no key for that."""
    if key in _JUMPS:
        return Hit(_JUMPS[key])
    if key in ("arrowleft", "arrowright"):
        ring = [*sorted(_ROW, key=lambda pile: layout.slots[pile][0]), *COLUMNS]
        step = 1 if key == "arrowright" else -1
        return Hit(ring[(ring.index(focus.pile) + step) % len(ring)])
    if key not in ("arrowup", "arrowdown"):
        return None
    step = 1 if key == "arrowdown" else -1
    to_columns = -1 if layout.low else 1
    if focus.pile in _ROW:
        return Hit(_nearest(layout, focus.pile, COLUMNS)) if step == to_columns else focus
    run = playable(position, focus.pile)
    index = (run.index(focus.card) if focus.card else 0) + step
    if 0 <= index < len(run):
        return Hit(focus.pile, run[index])
    return focus if step == to_columns else Hit(_nearest(layout, focus.pile, _ROW))


def _nearest(layout: Layout, to: Pile, piles: tuple[Pile, ...]) -> Pile:
    return min(piles, key=lambda pile: abs(layout.slots[pile][0] - layout.slots[to][0]))
