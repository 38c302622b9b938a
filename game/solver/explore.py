"""A complete search of one board, most promising state first."""

from heapq import heappop, heappush

from game.solver.bits import ALL
from game.solver.board import CURSOR, HOME, STATE_BITS, Board, State
from game.solver.deadlock import is_deadlocked
from game.solver.order import Order

_STATE = (1 << STATE_BITS) - 1
_CARDS = (1 << CURSOR) - 1


class Explorer:
    """Call `advance` until there is a `path` to a win, or the board is `lost`."""

    def __init__(self, board: Board) -> None:
        first = board.settle(board.start)
        self.board = board
        self.path = [first] if first & ALL == ALL else []
        self._came_from: dict[State, State] = {first: 0}
        self._queue = [first]  # integers with the cost on top: small, and no work for the collector
        self._cost = Order(board).cost
        self._tableau = board.tableau << HOME
        self._options: dict[int, int] = {}  # of all cursors seen with the same cards
        self._credit: dict[int, int] = {}  # deadlock tests left for a tableau

    @property
    def lost(self) -> bool:
        return not (self._queue or self.path)

    @property
    def stored(self) -> int:
        return len(self._came_from)

    def advance(self) -> None:
        """Search one state."""
        board, came_from = self.board, self._came_from
        state = heappop(self._queue) & _STATE
        if self._is_outdone(state) or self._is_deadlocked(state):
            return
        for step in board.steps(state):
            if step in came_from:
                continue
            child = board.settle(step)
            if child in came_from or (board.stock.ordered and not self._adds_an_option(child)):
                continue
            came_from[child] = state
            if child & ALL == ALL:
                while child:
                    self.path.insert(0, child)
                    child = came_from[child]
                return
            heappush(self._queue, self._cost(child) << STATE_BITS | child)

    def _adds_an_option(self, state: State) -> bool:
        """A cursor only decides which stock card can be taken next, and in which pass.

        If earlier states with the same cards offer each of these, one of them wins if this does.
        """
        stock, cards = self.board.stock, state & _CARDS
        options = stock.reach(state >> HOME & stock.ordered, state >> CURSOR)[3]
        known = self._options.get(cards)
        if known is not None and not options & ~known:
            return False
        self._options[cards] = options | (known or 0)
        return True

    def _is_outdone(self, state: State) -> bool:
        """With passes for free, every other cursor offers all that the start of a pass does."""
        stock = self.board.stock
        if stock.recycles is not None or state not in self._options:
            return False
        return self._options[state] != stock.reach(state >> HOME & stock.ordered, 0)[3]

    def _is_deadlocked(self, state: State) -> bool:
        """The test is slow, so it runs only when the tableau changed, and only where it pays."""
        if self.board.stock.is_ending(state >> CURSOR):  # any draw can bury a card
            return is_deadlocked(self.board, state)
        tableau = state & self._tableau
        credit = self._credit.get(tableau, 4)
        if not credit or self._came_from[state] & self._tableau == tableau:
            return False
        found = is_deadlocked(self.board, state)
        self._credit[tableau] = credit + (4 if found else -1)
        return found
