"""Which state to search next. This can make a search quick or slow, but never wrong.

A search that only follows a score digs itself into one dead end. So a state also pays for every
earlier state that was like it in some way, and the search keeps moving to what it has not tried.
The weights were fitted on random deals, to the number of states before a win.
"""

from math import log2
from typing import NamedTuple

from game.solver.bits import ALL, PARENT, SUIT, each
from game.solver.board import CURSOR, HOME, Board, State
from game.solver.stock import PASS


class Weights(NamedTuple):
    # For each card at home on the tableau.
    on_closed: float
    at_bottom: float
    per_parent_under: float
    per_lower_of_suit_under: float
    # For each card in the stock; how low and how late it is run from -1 to 1.
    in_stock: float = 0
    low_in_stock: float = 0
    late_in_stock: float = 0
    # For each card that is up, and for being out of step with a fresh pass.
    up: float = 0
    shifted: float = 0
    # With a pass limit: for each recycle, and each card in the waste before or in the last pass.
    recycle: float = 0
    in_waste: float = 0
    in_final_waste: float = 0
    # For each doubling of the states seen with the same ...
    same_tableau: float = 0
    same_tableau_and_up: float = 0
    same_sizes: float = 0
    same_stock: float = 0
    same_first_six: float = 0
    same_first_twelve: float = 0


_ANY_ORDER = Weights(
    on_closed=1,
    at_bottom=-0.1,
    per_parent_under=0.8,
    per_lower_of_suit_under=0.3,
    in_stock=-0.6,
    up=-0.5,
    same_tableau=2,
    same_tableau_and_up=1,
    same_sizes=1,
)
_IN_ORDER = Weights(
    on_closed=1,
    at_bottom=-0.35,
    per_parent_under=0.75,
    per_lower_of_suit_under=0,
    in_stock=0.1,
    low_in_stock=0.4,
    late_in_stock=0.9,
    up=-0.4,
    shifted=-0.65,
    same_tableau=1,
    same_tableau_and_up=0.85,
    same_sizes=1.7,
    same_stock=1.2,
    same_first_six=0.5,
    same_first_twelve=0.65,
)
_LIMITED = Weights(
    on_closed=1,
    at_bottom=-0.3,
    per_parent_under=0.75,
    per_lower_of_suit_under=0,
    in_stock=0.7,
    low_in_stock=0.2,
    late_in_stock=-0.2,
    up=-0.3,
    recycle=7,
    in_waste=0.2,
    in_final_waste=0.95,
    same_tableau=0.5,
    same_tableau_and_up=0.1,
    same_sizes=1.3,
    same_stock=1.1,
    same_first_six=0.4,
    same_first_twelve=0.7,
)


class Sums(dict[int, float]):
    """From a set of cards to the sum of a score for each."""

    def __init__(self, scores: dict[int, float]) -> None:
        self.scores = scores

    def __missing__(self, cards: int) -> float:
        total = self[cards] = sum(self.scores[card] for card in each(cards))
        return total


def tableau_scores(board: Board, weights: Weights) -> Sums:
    scores = {}
    for card, under in board.under.items():
        buried, lower = 0, under
        while lower:
            buried, lower = buried | lower, board.under[lower]
        scores[card] = (
            (weights.on_closed if under else 0 if card & board.seated else weights.at_bottom)
            + weights.per_parent_under * (buried & PARENT[card] * 3).bit_count()
            + weights.per_lower_of_suit_under * (buried & SUIT[card] & card - 1).bit_count()
        )
    return Sums(scores)


class Order:
    def __init__(self, board: Board) -> None:
        row = board.stock.row
        self._board = board
        weights = _IN_ORDER if board.stock.ordered else _ANY_ORDER
        self._weights = weights = weights if board.stock.recycles is None else _LIMITED
        self._tableau_score = tableau_scores(board, weights)
        self._stock_score = Sums(
            {
                card: weights.in_stock
                + weights.low_in_stock * (1 - (card.bit_length() - 1) // 4 / 6)
                + weights.late_in_stock * ((2 * at + 1) / len(row) - 1)
                for at, card in enumerate(row)
            }
        )
        self._six, self._twelve = sum(row[:6]), sum(row[:12])
        self._seen: list[dict[int, int]] = [{} for _ in range(6)]

    def cost(self, state: State) -> int:
        """Lower is sooner. Ask once for each state, as asking counts it as seen."""
        board, weights = self._board, self._weights
        up, home = state & ALL, state >> HOME
        tableau, stock = home & board.tableau, home & board.stock.cards
        front = stock & self._twelve
        # Spelled out, since this runs for every state.
        tableaus, ups, sizes, stocks, sixes, twelves = self._seen
        same_tableau = tableaus[tableau] = tableaus.get(tableau, 0) + 1
        key = tableau << HOME | up
        same_up = ups[key] = ups.get(key, 0) + 1
        key = (tableau & ~board.bottoms).bit_count() << 5 | stock.bit_count()
        same_sizes = sizes[key] = sizes.get(key, 0) + 1
        cost = (
            self._tableau_score[tableau]
            + self._stock_score[front]  # in two halves, which repeat far more often
            + self._stock_score[stock ^ front]
            + weights.up * up.bit_count()
            + weights.same_tableau * log2(same_tableau)
            + weights.same_tableau_and_up * log2(same_up)
            + weights.same_sizes * log2(same_sizes)
        )
        if weights.same_stock:
            same_stock = stocks[stock] = stocks.get(stock, 0) + 1
            key = stock & self._six
            same_six = sixes[key] = sixes.get(key, 0) + 1
            same_twelve = twelves[front] = twelves.get(front, 0) + 1
            cost += (
                weights.same_stock * log2(same_stock)
                + weights.same_first_six * log2(same_six)
                + weights.same_first_twelve * log2(same_twelve)
                + (weights.shifted if state >> CURSOR else 0)
            )
        if weights.recycle:
            recycled, waste = divmod(state >> CURSOR, PASS)
            is_final = recycled == board.stock.recycles
            cost += weights.recycle * recycled
            cost += (weights.in_final_waste if is_final else weights.in_waste) * waste
        return int(cost * 64)
