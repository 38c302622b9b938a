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
        # After other moves than these, the test finds too little to earn its time.
        if (came_from[state] ^ state) & self._tableau and is_deadlocked(board, state):
            return
        for step in board.steps(state):
            if step in came_from:
                continue
            child = board.settle(step)
            if child in came_from:
                continue
            came_from[child] = state
            if child & ALL == ALL:
                while child:
                    self.path.insert(0, child)
                    child = came_from[child]
                return
            heappush(self._queue, self._cost(child) << STATE_BITS | child)
