"""An easier game with far fewer states. A loss here is a loss in the real game; a win is no proof.

All but the first few stock cards are *ghosts*. A ghost can be had at any time, may go back to the
stock from wherever it is bare, and may change places with its twin from the stock or a foundation.
These extra moves count as supply, so the rules of `Board` stay sound. As no use of a ghost is
final, little more than the tableau cards tells two states apart.
"""

from game.engine.position import Position
from game.solver.bits import ALL, EVEN, NEXT_UP, OWN, PARENT, with_room
from game.solver.board import HOME, ROOM, TALLY, Board, State


class EasyBoard(Board):
    def __init__(self, position: Position, ordered: int) -> None:
        super().__init__(position, ordered)
        self.ghosts = self.at_will

    def settle(self, state: State, log: list[int] | None = None) -> State:
        """Also puts the ghosts in one fixed place, by moves that can all be reversed."""
        while True:
            state = super().settle(state, log)
            up, home = state & ALL, state >> HOME & ALL
            waiting, loose = self.ghosts & home, self.ghosts & ~(up | home)
            due = NEXT_UP[up][0]
            if cards := waiting & due:
                state ^= cards | cards << HOME
            elif cards := loose & with_room(state >> ROOM & TALLY):
                card = cards & -cards
                state += (card << HOME) + (PARENT[card] - OWN[card] << ROOM)
            # Of two twins, the one to serve as a parent is the one that is not due, or the first.
            elif cards := loose & ((waiting & EVEN) << 1 | waiting >> 1 & EVEN) & (due | ~EVEN):
                state ^= OWN[cards & -cards] * 3 << HOME
            else:
                return state
