"""What the page should show, as plain values that it compares with what it does show."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from game.app.context import Context
from game.app.markup import Html as Html  # noqa: PLC0414
from game.app.mode import Figure as Figure  # noqa: PLC0414
from game.app.mode import Mode
from game.app.play.controls import Controls
from game.engine.cards import COLUMNS, PILES, STOCK, Card, Pile
from game.engine.notation import STOCK_MOVES, parts
from game.engine.position import Position
from game.engine.rules import targets
from game.table.gestures import Drag
from game.table.guide import Guide as Guide  # noqa: PLC0414
from game.table.guide import guide
from game.table.layout import Layout, Spot
from game.texts.words import Words

Ring = Literal["tip", "target", "flag"]


class CardView(NamedTuple):
    """A card where it lies."""

    card: Card
    up: bool
    spot: Spot
    label: str  # empty where a screen reader should not find the card


class PileView(NamedTuple):
    """A place on the table with its cards, bottom card first."""

    label: str
    sign: str  # what the empty place shows
    cards: tuple[CardView, ...]
    note: str = ""  # on the stock: which pass this is, where there is a limit


class TableView(NamedTuple):
    """The cards. A pile that has not changed is the same object as in the view before."""

    layout: Layout
    piles: dict[Pile, PileView]
    rings: dict[Card | Pile, Ring]
    selected: tuple[Card, ...]
    lifted: tuple[Card, ...]
    pressed: tuple[Card | Pile, ...]  # under a finger that has not lifted yet
    focus: Card | Pile
    guide: Guide | None  # for a tip
    is_fast: bool  # the animations take half the time
    figure: Figure | None  # after a win


class ScreenView(NamedTuple):
    """An open dialog or panel."""

    name: str
    id: str  # what a press on it gives as its owner
    html: str


class View(NamedTuple):
    """The whole page."""

    table: TableView | None  # None until the page has said how much room there is
    drag: Drag | None
    pressing: frozenset[int]  # the pointers whose buttons show as pressed
    look: Mapping[str, str]  # the attributes of `html` that the styles go by
    photo: str  # the address of the player's own card back, if they have one
    labels: Mapping[str, str]  # by element, the markup that changes only with the language
    line: Mapping[str, str]  # by element, the status and the notice: `Html`, or else text
    can_undo: bool
    dialog: ScreenView | None
    panel: ScreenView | None  # takes the place of the bar
    bookmark: str  # the page hands it to the next `App` after a reload


class TableViewer:
    """Works out the table's view. It remembers the last, as a move changes only two piles."""

    def __init__(self) -> None:
        self._basis: tuple[Words, Layout, Position] | None = None
        self._piles: dict[Pile, PileView] = {}

    def view(
        self, context: Context, mode: Mode, controls: Controls, figure: Figure | None
    ) -> TableView:
        position, (hint, flagged), drag = mode.position, mode.highlights(), controls.gestures.drag
        layout, focus, selected = controls.layout, controls.focus, controls.selected
        lifted = drag.cards if drag else ()
        rings: dict[Card | Pile, Ring] = dict.fromkeys(flagged, "flag")
        if context.settings.mark_targets and (held := selected or lifted):
            rings |= {position.top(pile) or pile: "target" for pile in targets(position, held[0])}
        if hint in STOCK_MOVES:
            rings[position.top(STOCK) or STOCK] = "tip"
        elif hint:
            card, target = parts(hint)
            rings |= {card: "tip", position.top(target) or target: "target"}
        piles, name = self._all_piles(context.words, layout, position), focus.card or focus.pile
        settings = context.settings
        way = guide(layout, position, hint, large=settings.large) if hint else None
        pressed = tuple(hit.card or hit.pile for hit in controls.gestures.pressed)
        is_fast = settings.quick or settings.fast
        return TableView(
            layout, piles, rings, selected, lifted, pressed, name, way, is_fast, figure
        )

    def _all_piles(self, words: Words, layout: Layout, position: Position) -> dict[Pile, PileView]:
        basis, self._basis = self._basis, (words, layout, position)
        if basis == self._basis:
            return self._piles
        changed, kept = PILES, {}
        if basis and basis[:2] == (words, layout) and basis[2].rules == position.rules:
            changed, kept = _changed_piles(basis[2], position), self._piles
        views = {pile: _pile(words, layout, position, pile, kept.get(pile)) for pile in changed}
        self._piles = kept | views
        return self._piles


def _changed_piles(old: Position, new: Position) -> tuple[Pile, ...]:
    def contents(position: Position) -> tuple[object, ...]:
        columns = zip(position.columns, position.closed, strict=True)
        stock = position.stock, _sign(position), position.recycles
        return stock, position.waste, *position.foundations, *columns

    pairs = zip(PILES, contents(old), contents(new), strict=True)
    return tuple(pile for pile, was, now in pairs if was != now)


def _pile(
    words: Words, layout: Layout, position: Position, pile: Pile, old: PileView | None
) -> PileView:
    cards, closed = position.cards(pile), position.closed_in(pile)
    first_named = closed if pile in COLUMNS else max(closed, len(cards) - 1)
    before, views = old.cards if old else (), []
    for index, spot in enumerate(layout.spots(position, pile)):
        card, label = cards[index], ""
        if index >= first_named:
            label = words.card_label(position, pile, index)
        plain = (card, index >= closed, spot, label)
        views.append(
            before[index] if index < len(before) and before[index] == plain else CardView(*plain)
        )
    label, passes = words.pile_label(position, pile), position.rules.passes
    if pile != STOCK:
        return PileView(label, "", tuple(views))
    note = words.say("label.pass", nth=position.recycles + 1, of=passes) if passes else ""
    return PileView(f"{label}, {note}" if note else label, _sign(position), tuple(views), note)


def _sign(position: Position) -> str:
    if position.stock or not position.waste:
        return ""
    return "recycle" if position.has_pass_left else "spent"
