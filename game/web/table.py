"""Draws the table: 52 cards and 13 places, made once, of which only what changed is touched."""

from itertools import pairwise, takewhile
from operator import is_
from typing import TYPE_CHECKING, assert_never

from pyodide.ffi import jsnull

from game.app.effects import Animation, Shake, ShowMove
from game.app.view import CardView, PileView, TableView
from game.table import COLUMNS, DECK, FOUNDATIONS, PILES, STOCK, Card, Pile
from game.table.gestures import Drag
from game.table.layout import Layout
from game.web.carrier import Carrier
from game.web.dom import Element, by_id, document, set_attribute, to_js, wants_less_motion
from game.web.motion import Motion, Point, Sprite, translate

if TYPE_CHECKING:
    from game.web.win.stage import Stage

_MOST_IN_FLIGHT = 4  # of the cards that go back to the stock together; the rest are hidden anyway
_UP_GAP_MS = 50
_NEXT = dict(pairwise(PILES))


class Table:
    """Remembers what it has drawn, and where each card is."""

    def __init__(self) -> None:
        self.element, self._cards, self._left = by_id("table"), by_id("cards"), by_id("left")
        self._shown: TableView | None = None
        self._motion = Motion()
        children = list(self._cards.children)
        self._slots = dict(zip(PILES, children, strict=False))
        self._sprites: dict[Card, Sprite] = {}
        for card, box in zip(DECK, children[len(PILES) : -1], strict=True):
            body = box.firstChild
            self._sprites[card] = Sprite(box, body, body.lastChild, box.style)
        self._carrier = Carrier(children[-1])
        self._drawn: dict[Card, tuple[Pile, int, CardView]] = {}
        self._points: dict[Card, Point] = {}
        self._flags: dict[tuple[str, str], str] = {}
        self._unordered: dict[Pile, int] = {}  # from which card on, see `put_in_order`
        self._stage: Stage | None = None
        self._height = 0  # whatever moves is laid over all else, so it never passes under a card

    def _named(self, name: str) -> Element:
        """The element of a card or a pile."""
        return self._slots[Pile(name)] if name in self._slots else self._sprites[Card(name)].box

    def draw(self, view: TableView, drag: Drag | None, *, at_once: bool) -> None:
        old, self._motion.fast = self._shown, view.is_fast
        if view == old and not drag:
            return
        was_lifted = old.lifted if old else ()
        let_go, lifted = (was_lifted, view.lifted) if was_lifted != view.lifted else ((), ())
        if let_go:
            self._let_go(let_go)
        if not old or old.layout != view.layout:
            self._lay_out(view.layout)
            at_once = True
        changed = [p for p in PILES if not old or old.piles[p] is not view.piles[p]]
        if at_once:
            self._motion.end_all()
        elif changed:
            self._motion.stop_animations()
        animate = bool(changed or let_go) and not (at_once or wants_less_motion())

        moves: list[tuple[Card, Point, int | None]] = []
        for pile in changed:
            moves += self._draw_pile(pile, view.piles[pile], old and old.piles[pile], animate)
        if let_go:  # what was let go without a move slides home
            placed = {card for card, _, _ in moves}
            moves += [(c, self._spot(c), 0) for c in let_go if c not in placed]
        self._move(moves, animate)
        if lifted:
            self._lift(lifted)
        self._draw_flags(view)
        if view.guide != (old and old.guide):
            from game.web import guide

            guide.draw(view, self.element)
        is_new = not old or (old.figure, old.layout) != (view.figure, view.layout)
        if is_new and (view.figure or self._stage):
            self._celebrate(view)
        self._shown = view
        if drag:
            self.drag(drag)
        if not old:
            self.put_in_order()

    def needs_focus(self) -> bool:
        """Whether the focus is on the table, or went with an element that has gone."""
        focused = document.activeElement
        return bool(focused == document.body or self.element.contains(focused))

    def focus(self) -> None:
        self.put_in_order()
        if self._shown:
            self._named(self._shown.focus).focus(to_js({"preventScroll": True}))

    def drag(self, drag: Drag) -> None:
        _, cards, dx, dy = drag
        x, y = self._spot(cards[0])
        self._place(cards[0], (x + dx, y + dy))
        if len(cards) > 1:
            self._carrier.move((dx, dy))

    def put_in_order(self) -> None:
        """A screen reader walks the page in order: each place, then its open cards.

        Moving an element makes the browser paint it anew, so this waits until the cards lie still.
        """
        if self._carrier.is_lifted:
            return
        self._empty_carrier()
        while self._unordered and self._shown:
            pile, first = self._unordered.popitem()
            following = self._slots[_NEXT[pile]] if pile in _NEXT else jsnull
            for view in self._shown.piles[pile].cards[first:]:
                if view.label:
                    self._cards.insertBefore(self._sprites[view.card].box, following)

    def _spot(self, card: Card) -> Point:
        spot = self._drawn[card][2].spot
        return spot.x, spot.y

    # Dragging

    def _lift(self, cards: tuple[Card, ...]) -> None:
        for card in cards:
            self._motion.land(card)
            self._raise(card)
        if rest := cards[1:]:
            self._empty_carrier()
            self._carrier.lift({card: self._sprites[card].box for card in rest}, self._height)

    def _let_go(self, cards: tuple[Card, ...]) -> None:
        dx, dy = self._carrier.let_go()
        for card in cards[1:]:
            x, y = self._spot(card)
            self._place(card, (x + dx, y + dy))

    def _empty_carrier(self) -> None:
        for card in self._carrier.empty():
            self._disorder(*self._drawn[card][:2])

    def _disorder(self, pile: Pile, index: int) -> None:
        self._unordered[pile] = min(index, self._unordered.get(pile, index))

    # Effects

    def show(self, effect: Animation) -> None:
        view, motion = self._shown, self._motion
        if effect == "stop_animations":
            motion.stop_animations()
            if self._stage:
                self._stage.cut_short()
            return
        if not view or wants_less_motion():
            return
        match effect:
            case Shake(cards):
                for part in [self._sprites[card].body for card in cards] or [
                    self._slots[STOCK].lastChild
                ]:
                    motion.shake(part)
            case ShowMove(cards):
                from game.web.guide import send_ghosts

                if view.guide:
                    send_ghosts(
                        view.guide, [(self._sprites[c], self._spot(c)) for c in cards], motion
                    )
            case "deal":
                self._deal(view)
            case _:
                assert_never(effect)

    def _celebrate(self, view: TableView) -> None:
        from game.web.win.stage import Stage

        before, self._stage = self._stage, None
        if before:
            before.clear()
        if view.figure:
            for pile in FOUNDATIONS:  # a suit then overlaps the one before it
                for each in view.piles[pile].cards:
                    self._raise(each.card)
            self._stage = Stage(self.element, self._sprites, view)
            # A figure is worked out for one size of table, and does not start again on another.
            self._stage.show("still" if before else view.figure)

    def _deal(self, view: TableView) -> None:
        stock_x, stock_y = view.layout.slots[STOCK]
        columns = [view.piles[pile].cards for pile in COLUMNS]
        rows = range(max(map(len, columns)))  # a linked puzzle has more than a new game's seven
        row_by_row = [cards[row] for row in rows for cards in columns if row < len(cards)]
        for nth, (card, up, spot, _) in enumerate(row_by_row):
            self._raise(card)
            self._motion.deal(self._sprites[card], (stock_x - spot.x, stock_y - spot.y), nth, up=up)

    # Drawing

    def _lay_out(self, layout: Layout) -> None:
        sizes = (layout.card_width, layout.card_height, layout.index_size)
        self.element.style.cssText = "--w:{}px;--h:{}px;--index:{}px".format(*sizes)
        self.element.toggleAttribute("data-plain", layout.plain_faces)
        for pile, slot in self._slots.items():
            slot.style.transform = translate(layout.slots[pile])
        for badge in self._left, by_id("pass"):
            badge.style.transform = translate(layout.slots[STOCK])

    def _draw_pile(
        self, pile: Pile, view: PileView, old: PileView | None, animate: bool
    ) -> list[tuple[Card, Point, int | None]]:
        """Returns the cards to move, each with where to and after how long (None: at once)."""
        slot = self._slots[pile]
        set_attribute(slot, "aria-label", view.label)
        if pile == STOCK:
            if not old or view.sign != old.sign:
                set_attribute(slot, "data-sign", view.sign)
            if view.note != (old.note if old else ""):
                by_id("pass").textContent = view.note
            self._left.textContent = len(view.cards) or ""

        before = old.cards if old else ()
        stayed = untouched = sum(takewhile(bool, map(is_, before, view.cards)))
        shared = min(len(before), len(view.cards))
        while stayed < shared and before[stayed].card == view.cards[stayed].card:
            stayed += 1
        moves: list[tuple[Card, Point, int | None]] = []
        for index, now in enumerate(view.cards[untouched:], untouched):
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
        sprite = self._sprites[view.card]
        box = sprite.box
        old_pile, old_index, old = self._drawn.get(view.card, (None, None, None))
        self._drawn[view.card] = (pile, index, view)
        if pile != old_pile:
            set_attribute(box, "data-pile", pile)
        if index != old_index:
            set_attribute(box, "data-index", index)
        if not old or view.up != old.up:
            set_attribute(box, "data-face", "up" if view.up else "down")
            if animate:
                self._motion.flip(sprite, up=view.up)
        if view.label != (old.label if old else ""):
            set_attribute(box, "aria-label", view.label or None)
        if bool(view.label) != bool(old and old.label):
            set_attribute(box, "aria-hidden", None if view.label else "true")
            set_attribute(box, "tabindex", "-1" if view.label else None)
            self._flags.pop((view.card, "tabindex"), None)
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
                self._motion.slide(card, self._sprites[card], start, end, delay)
            self._place(card, end)

    def _place(self, card: Card, point: Point) -> None:
        self._points[card] = point
        self._sprites[card].style.transform = translate(point)

    def _raise(self, card: Card) -> None:
        self._height += 1
        self._sprites[card].style.zIndex = self._height

    def _draw_flags(self, view: TableView) -> None:
        flags: dict[tuple[str, str], str] = {(n, "data-mark"): m for n, m in view.rings.items()}
        flags |= {(card, "data-selected"): "" for card in view.selected}
        flags |= {(card, "aria-pressed"): "true" for card in view.selected[:1]}
        flags |= {(card, "data-lifted"): "" for card in view.lifted}
        flags |= {(name, "data-pressed"): "" for name in view.pressed}
        flags[view.focus, "tabindex"] = "0"
        for name, attribute in self._flags.keys() - flags.keys():
            named = name in self._slots or self._drawn[Card(name)][2].label
            rest = "-1" if attribute == "tabindex" and named else None
            set_attribute(self._named(name), attribute, rest)
        for (name, attribute), value in flags.items():
            if self._flags.get((name, attribute)) != value:
                set_attribute(self._named(name), attribute, value)
        self._flags = flags
