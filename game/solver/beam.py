"""A narrow search for a short win, which counts the draws that the complete search ignores.

It moves through the game one card at a time, keeping the few best states for each number of cards
still at home. The states of a known win are kept too, so that where it cannot find a way from the
start it can still better the rest.
"""

from collections.abc import Generator
from typing import NamedTuple

from game.engine.position import Position
from game.solver.bits import ALL, with_room
from game.solver.board import CURSOR, HOME, ROOM, TALLY, Board, State
from game.solver.order import Weights, tableau_scores
from game.solver.plan import Plan, first_table, follow, plan_of, put_down
from game.solver.stock import PASS, taps_to

_WIDTH = 10
_MOST_TAPS = 12  # for one card
# In moves, and fitted on random deals to the length of the line.
_WEIGHTS = Weights(1.8, -0.6, 0.8, 0.3, up=-0.6, same_tableau=2.5)
_PER_BARE_CARD = -0.85


class _Node(NamedTuple):
    score: float
    detour: int  # the moves so far that take no card up for good
    state: State
    before: "_Node | None"
    start: tuple[Plan, State] | None = None  # for a node of the known win


class Beam:
    def __init__(self, position: Position) -> None:
        # With a limit, even one that cannot be reached, a board tracks the real size of the waste.
        rules = position.rules
        limit = rules.passes or position.recycles + PASS
        self._board = Board(position._replace(rules=rules._replace(passes=limit)))
        self._unlimited = rules.passes is None
        self._scores = tableau_scores(self._board, _WEIGHTS)
        self._rows: list[list[_Node]] = [[] for _ in range(53)]

    def improve(self, known: Plan) -> Generator[None, None, Plan]:
        """A winning plan, mostly a shorter one. Yields before each state."""
        board, rows = self._board, self._rows
        self._add_known(known)
        while len(rows) > 1:
            for node in self._best(rows.pop()):
                yield
                self._expand(node)
        node = min(rows[0], key=lambda node: node.detour)
        path = [node.state]
        while node.before:
            node = node.before
            path.insert(0, node.state)
        steps, start = node.start or ([], board.start)
        return steps + plan_of(board, start, path)

    def _add_known(self, plan: Plan) -> None:
        table = first = first_table(self._board)
        for at in range(len(plan) + 1):
            up, home, room, waste, recycles, moves = table
            cursor = waste + (first[4] - recycles) * PASS
            state = up | home << HOME | room << ROOM | cursor << CURSOR
            detour = moves - up.bit_count() + first[0].bit_count()
            self._add(detour, state, None, (plan[:at], state))
            table = follow(self._board, table, plan[at : at + 1]) or table

    def _add(
        self, detour: int, step: State, before: _Node | None, start: tuple[Plan, State] | None
    ) -> None:
        state = self._board.settle(step)
        home = state >> HOME & ALL
        score = (
            detour
            + self._scores[home & self._board.tableau]
            + _WEIGHTS.up * (state & ALL).bit_count()
            + _PER_BARE_CARD * with_room(state >> ROOM & TALLY).bit_count()
        )
        self._rows[home.bit_count()].append(_Node(score, detour, state, before, start))

    def _best(self, row: list[_Node]) -> list[_Node]:
        """The best of a row, spread over different tableaus, and one node of the known win."""
        tableau = self._board.tableau << HOME
        matters = (PASS << CURSOR) - 1 if self._unlimited else -1
        nodes: dict[State, tuple[float, _Node]] = {}
        alike: dict[int, int] = {}
        for node in sorted(row, key=lambda node: node.score):
            if node.state & matters not in nodes:
                count = alike[node.state & tableau] = alike.get(node.state & tableau, 0) + 1
                nodes[node.state & matters] = node.score + _WEIGHTS.same_tableau * count, node
        ranked = [node for _, node in sorted(nodes.values(), key=lambda pair: pair[0])]
        return ranked[:_WIDTH] + [node for node in ranked[_WIDTH:] if node.start][:1]

    def _expand(self, node: _Node) -> None:
        state, stock = node.state, self._board.stock
        left = state >> HOME & stock.cards
        for step in self._board.steps(state):
            left_home = (state ^ step) >> HOME & ALL
            taps = 0
            if left_home & left:
                place, waste = (step >> CURSOR) % PASS + 1, (state >> CURSOR) % PASS
                taps = taps_to(place, waste, left.bit_count(), stock.draw)[0]
            if left_home and taps <= _MOST_TAPS:
                self._add(node.detour + taps + put_down(state, step).bit_count(), step, node, None)
