"""Where every card lies."""

from typing import NamedTuple

from game.engine.cards import COLUMNS, FOUNDATIONS, STOCK, WASTE, Card, Pile, rank, suit

Cards = tuple[Card, ...]

_INDEX = {pile: index for piles in (FOUNDATIONS, COLUMNS) for index, pile in enumerate(piles)}
_LIKELIEST_FIRST = (WASTE, *COLUMNS, *FOUNDATIONS, STOCK)


class Rules(NamedTuple):
    draw: int = 1
    passes: int | None = None  # trips through the stock; None is unlimited


class Position(NamedTuple):
    """Every pile lists its bottom card first, so the last card of `stock` is drawn next."""

    rules: Rules
    stock: Cards
    waste: Cards
    foundations: tuple[Cards, ...]
    columns: tuple[Cards, ...]
    closed: tuple[int, ...]  # how many cards of each column lie face down
    recycles: int = 0

    def cards(self, pile: Pile) -> Cards:
        if pile == STOCK:
            return self.stock
        if pile == WASTE:
            return self.waste
        return (self.columns if pile in COLUMNS else self.foundations)[_INDEX[pile]]

    def top(self, pile: Pile) -> Card | None:
        cards = self.cards(pile)
        return cards[-1] if cards else None

    def closed_in(self, pile: Pile) -> int:
        if pile in COLUMNS:
            return self.closed[_INDEX[pile]]
        return len(self.stock) if pile == STOCK else 0

    def find(self, card: Card) -> tuple[Pile, int]:
        """The pile that holds a card, and the card's index from the bottom."""
        for at, cards in enumerate((self.waste, *self.columns, *self.foundations, self.stock)):
            if card in cards:
                return _LIKELIEST_FIRST[at], cards.index(card)
        raise LookupError(card)

    def height(self, of_suit: str) -> int:
        """The rank that a suit has reached on the foundations."""
        return next((len(up) for up in self.foundations if up and suit(up[0]) == of_suit), 0)

    def is_due(self, card: Card) -> bool:
        """Whether a card is the next of its suit to go up, wherever it lies."""
        return self.height(suit(card)) == rank(card) - 1

    @property
    def cards_up(self) -> int:
        return sum(map(len, self.foundations))

    @property
    def won(self) -> bool:
        return self.cards_up == 52

    @property
    def has_pass_left(self) -> bool:
        return self.rules.passes is None or self.recycles + 1 < self.rules.passes

    def with_pile(self, pile: Pile, cards: Cards) -> "Position":
        """The same but for one pile. A closed card that comes to lie on top turns up."""
        rules, stock, waste, foundations, columns, closed, recycles = self
        if pile == STOCK:
            stock = cards
        elif pile == WASTE:
            waste = cards
        elif pile in FOUNDATIONS:
            at = _INDEX[pile]
            foundations = (*foundations[:at], cards, *foundations[at + 1 :])
        else:
            at = _INDEX[pile]
            columns = (*columns[:at], cards, *columns[at + 1 :])
            if cards and closed[at] == len(cards):
                closed = (*closed[:at], closed[at] - 1, *closed[at + 1 :])
        return Position(rules, stock, waste, foundations, columns, closed, recycles)
