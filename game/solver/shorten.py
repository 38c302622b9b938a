"""From the first plan found, which is full of detours, to one that a person would follow."""

from collections.abc import Generator, Iterator

from game.engine.position import Position
from game.solver.beam import Beam
from game.solver.bits import NEXT_UP, each, fitting, with_room
from game.solver.board import Board
from game.solver.plan import Plan, Table, first_table, follow

Work = Generator[None, None, Plan]  # yields before each plan that it checks

_IMPOSSIBLE = 1 << 30


class Shortener:
    def __init__(self, position: Position, plan: Plan) -> None:
        self._position = position
        self._board = Board(position)
        self._start = first_table(self._board)
        self.best = plan

    def work(self) -> Iterator[None]:
        """Improve `best`, which is a winning plan at every moment."""
        self.best = yield from self._trim(self.best)
        self.best = yield from self._hurry(self.best)
        other = yield from Beam(self._position).improve(self.best)
        other = yield from self._trim(other)
        self.best = min(other, self.best, key=self._length)
        self.best = yield from self._hurry(self.best)
        self.best = yield from self._trim(self.best)

    def _length(self, plan: Plan, table: Table | None = None) -> int:
        end = follow(self._board, table or self._start, plan)
        return end[-1] if end else _IMPOSSIBLE

    def _trim(self, plan: Plan) -> Work:
        """Drop each move to the tableau that the win can do without."""
        length, size = self._length(plan), 0
        while size != len(plan):
            size = at = len(plan)
            while (at := min(at, len(plan)) - 1) >= 0:
                if plan[at] < 0:
                    for shorter in _without(plan, at):
                        yield
                        if (new := self._length(shorter)) <= length:
                            plan, length = shorter, new
                            break
        return plan

    def _hurry(self, plan: Plan) -> Work:
        """Make each natural move as early as it can be made without making the line longer."""
        table, length = self._start, self._length(plan)
        done: Plan = []
        while plan:
            for step in self._natural(table, plan):
                sooner = _first(step, plan)
                if sooner == plan:
                    break
                yield
                if (new := self._length(sooner, table)) <= length:
                    plan, length = sooner, new
                    break
            table = follow(self._board, table, plan[:1]) or table
            done, plan = done + plan[:1], plan[1:]
        return done

    def _natural(self, table: Table, plan: Plan) -> Iterator[int]:
        """Moves in the order in which a person looks for them."""
        board = self._board
        up, home, room, waste, _, _ = table
        due, safe = NEXT_UP[up]
        bare, fits = with_room(room), fitting(room)
        heads = board.heads[home & board.tableau]
        uncovering = heads & ~board.bottoms
        yield from each(safe & bare & (heads | ~home))
        yield from each(due & ~safe & bare & uncovering)
        yield from (step for step in plan if step < 0 and -step & uncovering & fits)
        if abs(plan[0]) & home & board.stock.cards:
            row = [card for card in board.stock.row if card & home]
            top = max(waste - 1, 0)
            for card in row[top:] + row[:top]:
                if card & due:
                    yield card
                if card & fits:
                    yield -card


def _first(step: int, plan: Plan) -> Plan:
    """A plan that starts with a step, and drops what that makes needless."""
    if step > 0:
        return [step] + [other for other in plan if abs(other) != step]
    at = next(at for at, other in enumerate(plan) if abs(other) == -step)
    return [step, *plan[:at], *plan[at + (plan[at] == step) :]]


def _without(plan: Plan, at: int) -> Iterator[Plan]:
    """Plans that do without the move to the tableau at an index."""
    card = -plan[at]
    up_again = plan.index(card, at)
    between, after = plan[at + 1 : up_again], plan[up_again + 1 :]
    if card in plan[:at]:
        went_up = at - 1 - plan[at - 1 :: -1].index(card)
        yield plan[:at] + between + after  # it stays up
        yield plan[:went_up] + plan[went_up + 1 : at] + plan[at + 1 :]  # it stays where it was
        yield [
            *plan[:went_up],
            -card,
            *plan[went_up + 1 : at],
            *plan[at + 1 :],
        ]  # it skips going up
    else:
        yield [*plan[:at], card, *between, *after]  # it goes up at once
        yield plan[:at] + plan[at + 1 :]  # it waits until it can go up
