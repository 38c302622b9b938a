"""What the table should show, as plain values that the page compares with what it does show."""

from typing import NamedTuple

from game.app.playing import Playing
from game.app.stage import Stage
from game.app.words import Words
from game.engine.cards import COLUMNS, PILES, STOCK, Card, Pile
from game.engine.notation import STOCK_MOVES, parts
from game.engine.position import Position
from game.engine.rules import run_from, targets
from game.table.layout import Layout, Spot


class CardView(NamedTuple):
    card: Card
    up: bool
    spot: Spot
    label: str  # empty where a screen reader should not find the card


class PileView(NamedTuple):
    label: str
    sign: str  # what the empty place shows
    cards: tuple[CardView, ...]


class TableView(NamedTuple):
    layout: Layout
    piles: dict[Pile, PileView]
    # By card or pile; a mark is `tip` or `target`.
    marks: dict[str, str]
    selected: tuple[Card, ...]
    lifted: tuple[Card, ...]
    focus: str


class TableViewer:
    """Remembers each pile's view, as a move changes no more than two."""

    def __init__(self) -> None:
        self._piles: dict[Pile, tuple[object, PileView]] = {}

    def view(self, stage: Stage, playing: Playing, position: Position) -> TableView:
        layout, drag, focus = playing.layout, playing.gestures.drag, playing.focus
        piles = {pile: self._pile(stage.words, layout, position, pile) for pile in PILES}
        selected = run_from(position, playing.selected) if playing.selected else ()
        lifted = drag.cards if drag else ()

        marks: dict[str, str] = {}
        if stage.settings.mark_targets and (held := selected or lifted):
            marks = {position.top(pile) or pile: "target" for pile in targets(position, held[0])}
        if hint := stage.passing and stage.passing.hint:
            if hint in STOCK_MOVES:
                marks[position.top(STOCK) or STOCK] = "tip"
            else:
                card, target = parts(hint)
                marks |= {card: "tip", position.top(target) or target: "target"}
        return TableView(layout, piles, marks, selected, lifted, focus.card or focus.pile)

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
