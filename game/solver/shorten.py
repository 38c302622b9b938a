"""From the first plan found, which is full of detours, to one that a person would follow."""

from collections.abc import Generator, Iterator

from game.solver.bits import NEXT_UP, each, with_room
from game.solver.board import Board
from game.solver.plan import Plan, Table, first_table, follow

Work = Generator[None, None, Plan]  # yields once for each plan that it checks


class Shortener:
    def __init__(self, board: Board, plan: Plan) -> None:
        self.board = board
        self.start = first_table(board)
        self.best = plan

    def work(self) -> Iterator[None]:
        """Improve `best`, which is a winning plan at every moment."""
        plan = yield from self._trim(self.best)
        self.best = plan
        for eager in (True, False, True):
            plan = yield from self._schedule(plan, eager)
            plan = yield from self._trim(plan)
            if self._length(plan) <= self._length(self.best):
                self.best = plan

    def _length(self, plan: Plan) -> int:
        end = follow(self.board, self.start, plan)
        return end[-1] if end else 1 << 30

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

    def _schedule(self, plan: Plan, eager: bool) -> Work:
        """Always make the most natural move after which the rest of the plan still works."""
        board, table = self.board, self.start
        done: Plan = []
        while plan:
            for step in self._natural(table, plan, eager):
                after = follow(board, table, [step])
                if after:
                    rest = _rest(plan, step)
                    if step == plan[0] and len(rest) + 1 == len(plan):
                        break
                    yield
                    if follow(board, after, rest):
                        break
            else:
                step, *rest = plan
                after = follow(board, table, [step]) or table
            done.append(step)
            table, plan = after, rest
        return done

    def _natural(self, table: Table, plan: Plan, eager: bool) -> Iterator[int]:
        """Moves in the order in which a person looks for them."""
        board, stock = self.board, self.board.stock
        up, home, room, waste, _, _ = table
        due, safe = NEXT_UP[up]
        bare = with_room(room)
        fits = bare >> 4 | (15 << 48 if room >> 52 else 0)
        heads = board.heads[home & board.tableau]
        yield from each(due & bare & (heads | safe & ~home))
        yield from (step for step in plan if step < 0 and -step & heads & fits)
        if eager:
            yield from each(due & bare & ~home)
        if not abs(plan[0]) & home & stock.cards:
            yield plan[0]
        row = [card for card in stock.row if card & home]
        top = max(waste - 1, 0)
        for card in row[top:] + row[:top]:
            if card & due:
                yield card
            if card & fits and (stock.draw == 1 or -card in plan):
                yield -card


def _rest(plan: Plan, step: int) -> Plan:
    """What is left of a plan when a step is made before its turn."""
    if step > 0:
        return [other for other in plan if abs(other) != step]
    first = next(at for at, other in enumerate(plan) if abs(other) == -step)
    return plan[:first] + plan[first + 1 :] if plan[first] == step else plan


def _without(plan: Plan, at: int) -> Iterator[Plan]:
    """Plans that do without the move to the tableau at an index."""
    card = -plan[at]
    up_again = plan.index(card, at)
    between, after = plan[at + 1 : up_again], plan[up_again + 1 :]
    if card in plan[:at]:
        went_up = at - 1 - plan[at - 1 :: -1].index(card)
        yield plan[:at] + between + after  # it stays up
        yield plan[:went_up] + plan[went_up + 1 : at] + plan[at + 1 :]  # it stays down
        yield [*plan[:went_up], -card, *plan[went_up + 1 : at], *plan[at + 1 :]]
    else:
        yield [*plan[:at], card, *between, *after]  # it goes up at once
        yield plan[:at] + plan[at + 1 :]  # it waits at home until it can go up
