"""Looks for the best ways to turn up the next card."""

from heapq import heappop, heappush
from typing import NamedTuple

from game.fair.features import features
from game.fair.network import SURE, Network, estimate
from game.fair.state import Row, State, covering, is_won, settle
from game.fair.steps import steps


class Effort(NamedTuple):
    """How far a search goes."""

    ends: int  # how many it looks for
    margin: int  # how far below the best one the others may be
    states: int  # how many it may evaluate once it has an end
    patience: int  # and how many while it has none


class Tree(NamedTuple):
    """The states that a search has met, by number. The first is where it began."""

    states: list[State]
    chances: list[int]
    parents: list[int]
    ends: list[int]  # where a card is about to turn up or the game is won, best first
    opened: list[tuple[int, int]]  # the states whose steps were tried, each with its best chance


def search(start: State, row: Row, network: Network, effort: Effort, lean: bool = False) -> Tree:
    """Best first. If patience runs out before an end, the best state so far stands for one.

    A `lean` search never puts off a move that turns up a card: what it would do first can as well
    be done after, when more is known.
    """
    start = settle(start, row)
    states, parents, numbers = [start], [0], {start: 0}
    chances = [_chance(start, row, network) if start.turning else SURE]
    put_off = [(0, 0)]  # for each state, the heads that could have gone up, or to a parent, before
    queue = [(-chances[0], 0)]
    ends: list[int] = []
    opened = []
    best = 0
    while queue and len(ends) < effort.ends and best < SURE:
        at = -heappop(queue)[1]
        state = states[at]
        if chances[at] < best - effort.margin:
            break
        if state.turning or is_won(state, row):
            ends.append(at)
            best = max(best, chances[at])
        elif len(states) <= (effort.states if ends else effort.patience):
            best_step = 0
            ups, downs = put_off[at]
            for step in steps(state, row):
                head = covering(state) & ~step.heads
                if head & (put_off[at][0] if head & step.up else put_off[at][1]):
                    continue
                if lean and step.stock == state.stock and not state.up & ~step.up:
                    ups, downs = ups | head & step.up, downs | head & ~step.up
                after = settle(step, row)
                number = numbers.setdefault(after, len(states))
                if number == len(states):
                    states.append(after)
                    parents.append(at)
                    chances.append(_chance(after, row, network))
                    heappush(queue, (-chances[number], -number))
                best_step = max(best_step, chances[number] if number else 0)
            put_off += [(ups, downs)] * (len(states) - len(put_off))
            opened.append((at, best_step))
        elif not ends:
            ends.append(at)
            break
    ends = [at for _, at in sorted([(-chances[at], at) for at in ends])]
    return Tree(states, chances, parents, ends, opened)


def _chance(state: State, row: Row, network: Network) -> int:
    return SURE if is_won(state, row) else estimate(network, features(state, row))


def path_to(tree: Tree, at: int) -> list[State]:
    path = [tree.states[at]]
    while at:
        at = tree.parents[at]
        path.append(tree.states[at])
    return path[::-1]


def best_chance(tree: Tree) -> int:
    return tree.chances[tree.ends[0]] if tree.ends else 0
