"""What the page should show, as plain values that it compares with what it does show."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from game.app.context import Context
from game.app.messages import DialogName
from game.app.modes import Display
from game.app.words import Words
from game.engine.cards import COLUMNS, PILES, STOCK, Card, Pile
from game.engine.notation import STOCK_MOVES, parts
from game.engine.position import Position
from game.engine.rules import targets
from game.table.gestures import Drag
from game.table.hits import Hit
from game.table.layout import Layout, Spot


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


class TableView(NamedTuple):
    """The cards. A pile that has not changed is the same object as in the view before."""

    layout: Layout
    piles: dict[Pile, PileView]
    marks: dict[Card | Pile, Literal["tip", "target"]]
    selected: tuple[Card, ...]
    lifted: tuple[Card, ...]
    focus: Card | Pile
    is_fast: bool  # the animations take half the time


class DialogView(NamedTuple):
    """The open dialog."""

    name: DialogName
    html: str


class View(NamedTuple):
    """The whole page."""

    table: TableView | None  # None until the page has said how much room there is
    drag: Drag | None
    look: Mapping[str, str]  # the attributes of `html` that the styles go by
    labels: Mapping[str, str]  # by element, the markup that changes only with the language
    line: Mapping[str, str]  # by element, the markup of the status and the notice
    can_undo: bool
    dialog: DialogView | None


class TableViewer:
    """Remembers each pile's view, as a move changes no more than two."""

    def __init__(self) -> None:
        self._piles: dict[Pile, tuple[object, PileView]] = {}

    def view(self, context: Context, layout: Layout, display: Display, focus: Hit) -> TableView:
        position, selected, lifted, hint = display
        piles = {pile: self._pile(context.words, layout, position, pile) for pile in PILES}
        marks: dict[Card | Pile, Literal["tip", "target"]] = {}
        if context.settings.mark_targets and (held := selected or lifted):
            marks = {position.top(pile) or pile: "target" for pile in targets(position, held[0])}
        if hint:
            if hint in STOCK_MOVES:
                marks[position.top(STOCK) or STOCK] = "tip"
            else:
                card, target = parts(hint)
                marks |= {card: "tip", position.top(target) or target: "target"}
        return TableView(
            layout, piles, marks, selected, lifted, focus.card or focus.pile, context.settings.fast
        )

    def _pile(self, words: Words, layout: Layout, position: Position, pile: Pile) -> PileView:
        cards, closed = position.cards(pile), position.closed_in(pile)
        sign = _sign(position) if pile == STOCK else ""
        basis = (cards, closed, sign, layout, words, position.rules)
        if pile not in self._piles or self._piles[pile][0] != basis:
            first_named = closed if pile in COLUMNS else max(closed, len(cards) - 1)
            views = tuple(
                CardView(
                    card,
                    index >= closed,
                    spot,
                    words.card_label(position, pile, index) if index >= first_named else "",
                )
                for index, (card, spot) in enumerate(
                    zip(cards, layout.spots(position, pile), strict=True)
                )
            )
            self._piles[pile] = (basis, PileView(words.pile_label(position, pile), sign, views))
        return self._piles[pile][1]


def _sign(position: Position) -> str:
    if position.stock or not position.waste:
        return ""
    return "recycle" if position.has_pass_left else "spent"
