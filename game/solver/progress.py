"""Is there any move left that leads somewhere?"""

from game.engine.position import Position
from game.solver.bits import ALL, NEXT_UP
from game.solver.board import HOME, Board


class ProgressSearch:
    """Looks for moves that uncover a closed card or take a suit higher than it is now.

    The rules of `Board` hold for this goal too. They only put moves off, or send a card up, and
    that is either progress itself or undoes a move down.
    """

    def __init__(self, position: Position) -> None:
        board = self._board = Board(position)
        self._not_up = ALL & ~board.start
        self._on_closed = (board.tableau ^ board.bottoms) << HOME
        self._seen = {board.start}
        self._waiting = [board.start]
        # A board plays such a card only as supply, but here it is a goal.
        self._found = bool(NEXT_UP[board.start & ALL][0] & board.at_will)

    def run(self, states: int) -> bool | None:
        """Work for this many more states. False is a proof; None means: not done yet."""
        board = self._board
        for _ in range(states):
            if self._found or not self._waiting:
                break
            for step in board.steps(self._waiting.pop()):
                state = board.settle(step)
                if state & self._not_up or ~state & self._on_closed:
                    self._found = True
                    break
                if state not in self._seen:
                    self._seen.add(state)
                    self._waiting.append(state)
        return True if self._found else None if self._waiting else False
