"""Draws the table: 52 cards and 13 places, made once, of which only what changed is touched."""

from itertools import pairwise

from pyodide.ffi import jsnull

from game.app.view import CardView, PileView, TableView
from game.table import COLUMNS, DECK, FOUNDATIONS, PILES, STOCK, Card, Pile
from game.table.layout import Layout
from game.web.dom import Element, by_id, set_attribute
from game.web.motion import Motion, Point, Sprite, translate
from game.web.run import Run

_MOST_IN_FLIGHT = 4  # of the cards that go back to the stock together; the rest are hidden anyway
_UP_GAP_MS = 50
_NEXT = dict(pairwise(PILES))


class Table:
    def __init__(self, motion: Motion) -> None:
        self.element, self._cards, self._left = by_id("table"), by_id("cards"), by_id("left")
        self.shown: TableView | None = None
        self._motion = motion
        children = list(self._cards.children)
        self._slots = dict(zip(PILES, children, strict=False))
        self.sprites: dict[Card, Sprite] = {}
        for card, box in zip(DECK, children[len(PILES) : -1], strict=True):
            body = box.firstChild
            self.sprites[card] = Sprite(box, body, body.lastChild, box.style)
        self._run = Run(children[-1])
        self._drawn: dict[Card, tuple[Pile, int, CardView]] = {}
        self._points: dict[Card, Point] = {}
        self._flags: dict[tuple[str, str], str] = {}
        self._unordered: dict[Pile, int] = {}  # from which card on, see `put_in_order`
        self._height = 0  # whatever moves is laid over all else, so it never passes under a card

    def named(self, name: str) -> Element:
        """The element of a card or a pile."""
        return self._slots[Pile(name)] if name in self._slots else self.sprites[Card(name)].box

    def draw(self, view: TableView, *, still: bool) -> None:
        old = self.shown
        was_lifted = old.lifted if old else ()
        let_go, lifted = (was_lifted, view.lifted) if was_lifted != view.lifted else ((), ())
        if let_go:
            self._let_go(let_go)
        if not old or old.layout != view.layout:
            self._lay_out(view.layout)
            still = True
        changed = [p for p in PILES if not old or old.piles[p] is not view.piles[p]]
        if still:
            self._motion.end_all()
        elif changed:
            self._motion.end_shows()
        animate = not still and self._motion.is_on

        moves: list[tuple[Card, Point, int | None]] = []
        for pile in changed:
            moves += self._draw_pile(pile, view.piles[pile], old and old.piles[pile], animate)
        if let_go:  # what was let go without a move slides home
            placed = {card for card, _, _ in moves}
            moves += [(c, self.spot(c), 0) for c in let_go if c not in placed]
        self._move(moves, animate)
        if lifted:
            self._lift(lifted)
        self._draw_flags(view)
        self.shown = view

    def drag(self, cards: tuple[Card, ...], dx: float, dy: float) -> None:
        x, y = self.spot(cards[0])
        self._place(cards[0], (x + dx, y + dy))
        if len(cards) > 1:
            self._run.move((dx, dy))

    def put_in_order(self) -> None:
        """A screen reader walks the page in order: each place, then its open cards.

        This makes the browser paint a card anew, so a pointer's move leaves it for later.
        """
        if self._run.is_lifted:
            return
        self._empty_run()
        while self._unordered and self.shown:
            pile, first = self._unordered.popitem()
            following = self._slots[_NEXT[pile]] if pile in _NEXT else jsnull
            for view in self.shown.piles[pile].cards[first:]:
                if view.label:
                    self._cards.insertBefore(self.sprites[view.card].box, following)

    def spot(self, card: Card) -> Point:
        spot = self._drawn[card][2].spot
        return spot.x, spot.y

    # Dragging

    def _lift(self, cards: tuple[Card, ...]) -> None:
        for card in cards:
            self._motion.land(card)
            self._raise(card)
        if rest := cards[1:]:
            self._empty_run()
            self._run.lift({card: self.sprites[card].box for card in rest}, self._height)

    def _let_go(self, cards: tuple[Card, ...]) -> None:
        dx, dy = self._run.let_go()
        for card in cards[1:]:
            x, y = self.spot(card)
            self._place(card, (x + dx, y + dy))

    def _empty_run(self) -> None:
        for card in self._run.empty():
            self._disorder(*self._drawn[card][:2])

    def _disorder(self, pile: Pile, index: int) -> None:
        self._unordered[pile] = min(index, self._unordered.get(pile, index))

    # Effects

    def shake(self, names: tuple[str, ...]) -> None:
        for name in names:
            inside = (
                self.sprites[Card(name)].body
                if name in self.sprites
                else self._slots[Pile(name)].lastChild
            )
            self._motion.shake(inside)

    def nudge(self, view: TableView, target: Pile, cards: tuple[Card, ...]) -> None:
        there = view.piles[target].cards
        x, y = self.spot(there[-1].card) if there else view.layout.slots[target]
        y += view.layout.index_size if there and target in COLUMNS else 0
        start = self.spot(cards[0])
        for card in cards:
            self._raise(card)
            self._motion.nudge(self.sprites[card], (x - start[0], y - start[1]))

    def deal(self, view: TableView) -> None:
        stock_x, stock_y = view.layout.slots[STOCK]
        columns = [view.piles[pile].cards for pile in COLUMNS]
        row_by_row = [cards[row] for row in range(7) for cards in columns if row < len(cards)]
        for nth, (card, up, spot, _) in enumerate(row_by_row):
            self._raise(card)
            self._motion.deal(self.sprites[card], (stock_x - spot.x, stock_y - spot.y), nth, up=up)

    # Drawing

    def _lay_out(self, layout: Layout) -> None:
        sizes = (layout.card_width, layout.card_height, layout.index_size)
        self.element.style.cssText = "--w:{}px;--h:{}px;--index:{}px".format(*sizes)
        self.element.toggleAttribute("data-plain", layout.plain_faces)
        for pile, slot in self._slots.items():
            slot.style.transform = translate(layout.slots[pile])
        self._left.style.transform = translate(layout.slots[STOCK])

    def _draw_pile(
        self, pile: Pile, view: PileView, old: PileView | None, animate: bool
    ) -> list[tuple[Card, Point, int | None]]:
        """Returns the cards to move, each with where to and after how long (None: at once)."""
        slot = self._slots[pile]
        slot.setAttribute("aria-label", view.label)
        if pile == STOCK:
            slot.setAttribute("data-sign", view.sign)
            self._left.textContent = len(view.cards) or ""

        before = old.cards if old else ()
        pairs = enumerate(zip(before, view.cards, strict=False))
        shared = min(len(before), len(view.cards))
        stayed = next((index for index, (was, now) in pairs if was.card != now.card), shared)
        moves: list[tuple[Card, Point, int | None]] = []
        for index, now in enumerate(view.cards):
            if index < stayed and before[index] == now:
                continue
            seen = animate and (pile != STOCK or index >= len(view.cards) - _MOST_IN_FLIGHT)
            self._draw_card(pile, index, now, seen)
            if index >= stayed:
                self._raise(now.card)
            if now.label and not (index < stayed and before[index].label):
                self._disorder(pile, index)
            delay = max(0, index - stayed) * _UP_GAP_MS if pile in FOUNDATIONS else 0
            moves.append((now.card, (now.spot.x, now.spot.y), delay if seen else None))
        return moves

    def _draw_card(self, pile: Pile, index: int, view: CardView, animate: bool) -> None:
        sprite = self.sprites[view.card]
        box = sprite.box
        old_pile, old_index, old = self._drawn.get(view.card, (None, None, None))
        self._drawn[view.card] = (pile, index, view)
        if pile != old_pile:
            box.setAttribute("data-pile", pile)
        if index != old_index:
            box.setAttribute("data-index", index)
        if not old or view.up != old.up:
            box.setAttribute("data-face", "up" if view.up else "down")
            if animate:
                self._motion.flip(sprite, up=view.up)
        if view.label != (old.label if old else ""):
            set_attribute(box, "aria-label", view.label or None)
            set_attribute(box, "aria-hidden", None if view.label else "true")
            set_attribute(box, "tabindex", "-1" if view.label else None)
        if view.spot.index_scale != (old.spot.index_scale if old else 1):
            # On the box, a custom property would make each step of a drag slower to restyle.
            sprite.body.style.setProperty("--fit", view.spot.index_scale)
        if view.spot.fanned != (old.spot.fanned if old else False):
            box.toggleAttribute("data-fanned", view.spot.fanned)

    def _move(self, moves: list[tuple[Card, Point, int | None]], animate: bool) -> None:
        for card, end, delay in moves:
            if self._points.get(card) == end:
                continue
            midair = self._motion.land(card)
            if animate and delay is not None:
                start = midair or self._points[card]
                self._motion.slide(card, self.sprites[card], start, end, delay)
            self._place(card, end)

    def _place(self, card: Card, point: Point) -> None:
        self._points[card] = point
        self.sprites[card].style.transform = translate(point)

    def _raise(self, card: Card) -> None:
        self._height += 1
        self.sprites[card].style.zIndex = self._height

    def _draw_flags(self, view: TableView) -> None:
        flags = {(name, "data-mark"): mark for name, mark in view.marks.items()}
        flags |= {(card, "data-selected"): "" for card in view.selected}
        flags |= {(card, "aria-pressed"): "true" for card in view.selected[:1]}
        flags |= {(card, "data-lifted"): "" for card in view.lifted}
        flags[view.focus, "tabindex"] = "0"
        for name, attribute in self._flags.keys() - flags.keys():
            named = name in self._slots or self._drawn[Card(name)][2].label
            rest = "-1" if attribute == "tabindex" and named else None
            set_attribute(self.named(name), attribute, rest)
        for (name, attribute), value in flags.items():
            if attribute == "tabindex" or self._flags.get((name, attribute)) != value:
                self.named(name).setAttribute(attribute, value)
        self._flags = flags
