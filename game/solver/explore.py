"""A complete search of a board that is ordered to find wins early."""

from collections.abc import Iterator
from heapq import heappop, heappush

from game.solver.bits import ALL
from game.solver.board import HOME, Board, State
from game.solver.deadlock import is_deadlocked


class Explorer:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.came_from: dict[State, State] = {}
        self.path: list[State] | None = None

    def work(self) -> Iterator[None]:
        """Yields once per state. When it ends, `path` is a win or there is none."""
        board, seen = self.board, self.came_from
        state = board.settle(board.start)
        seen[state] = 0
        if state & ALL == ALL:
            self.path = [state]
            return
        tableau, closed = board.tableau << HOME, (board.tableau ^ board.bottoms) << HOME
        waiting, visits = {state & tableau: [state]}, {state & tableau: 0}
        queue = [(0, state & tableau)]
        while queue:
            yield
            layer = heappop(queue)[1]
            states = waiting[layer]
            state = states.pop()
            visits[layer] += 1
            if not ((seen[state] ^ state) & tableau and is_deadlocked(board, state)):
                for child in board.steps(state):
                    if child in seen or (child := board.settle(child)) in seen:
                        continue
                    seen[child] = state
                    if child & ALL == ALL:
                        self.path = []
                        while child:
                            self.path.insert(0, child)
                            child = seen[child]
                        return
                    to = child & tableau
                    others = waiting.setdefault(to, [])
                    if not others and to != layer:
                        cost = (to & closed).bit_count() + visits.setdefault(to, 0).bit_length()
                        heappush(queue, (cost, to))
                    others.append(child)
            if states:
                heappush(queue, ((layer & closed).bit_count() + visits[layer].bit_length(), layer))
