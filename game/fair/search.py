"""Looks for the best way to turn up the next card, and then one card further."""

from heapq import heappop, heappush
from typing import NamedTuple

from game.fair.bits import each
from game.fair.features import features
from game.fair.network import SURE, Network, estimate
from game.fair.state import Row, State, is_won, settle, turn_up
from game.fair.steps import steps


class Effort(NamedTuple):
    """How far a search goes."""

    ends: int  # how many it looks for
    margin: int  # how far below the best one the others may be
    states: int  # how many it may evaluate


GLANCE = Effort(1, 0, 60)
CHOOSING = Effort(5, SURE // 16, 400)
_PATIENCE = 5  # a search with no end yet may go on for this many times its states


class Tree(NamedTuple):
    """The states that a search has met, by number. The first is where it began."""

    states: list[State]
    chances: list[int]
    parents: list[int]
    ends: list[int]  # where a card is about to turn up or the game is won, best first
    opened: list[tuple[int, int]]  # the states whose steps were tried, each with its best chance


def search(start: State, row: Row, network: Network, effort: Effort) -> Tree:
    """Best first. If the effort runs out before an end, the best state so far stands for one."""
    start = settle(start, row)
    states, parents, numbers = [start], [0], {start: 0}
    chances = [_chance(start, row, network) if start.turning else SURE]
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
        elif len(states) <= effort.states or not ends:
            if len(states) > effort.states * _PATIENCE:
                ends.append(at)
                break
            best_step = 0
            for step in steps(state, row):
                after = settle(step, row)
                number = numbers.setdefault(after, len(states))
                if number == len(states):
                    states.append(after)
                    parents.append(at)
                    chances.append(_chance(after, row, network))
                    heappush(queue, (-chances[number], -number))
                best_step = max(best_step, chances[number] if number else 0)
            opened.append((at, best_step))
    ends = [at for _, at in sorted([(-chances[at], at) for at in ends])]
    return Tree(states, chances, parents, ends, opened)


def _chance(state: State, row: Row, network: Network) -> int:
    return SURE if is_won(state, row) else estimate(network, features(state, row))


def glance(state: State, row: Row, network: Network) -> int:
    """The chance to win, by a short search."""
    tree = search(state, row, network, GLANCE)
    return tree.chances[tree.ends[0]] if tree.ends else 0


def one_card_further(state: State, row: Row, network: Network) -> int:
    """The chance at an end, averaged over every card that could turn up."""
    if not state.turning:
        return _chance(state, row, network)
    total = 0
    for card in each(state.closed):
        total += glance(turn_up(state, card), row, network)
    return total // state.closed.bit_count()


def rank_ends(tree: Tree, row: Row, network: Network) -> list[tuple[int, int]]:
    """The ends of a search with their chances one card further, best first."""
    ranked = [(-one_card_further(tree.states[at], row, network), at) for at in tree.ends]
    return [(at, -chance) for chance, at in sorted(ranked)]


def path_to(tree: Tree, at: int) -> list[State]:
    path = [tree.states[at]]
    while at:
        at = tree.parents[at]
        path.append(tree.states[at])
    return path[::-1]


def best_path(state: State, row: Row, network: Network, effort: Effort) -> list[State]:
    """The settled states on the way to the best end. Nothing, if there is no end."""
    tree = search(state, row, network, effort)
    if not tree.ends:
        return tree.states[:0]
    return path_to(tree, rank_ends(tree, row, network)[0][0] if tree.ends[1:] else tree.ends[0])


def careful(state: State, row: Row, network: Network) -> int:
    """The chance to win, one card further."""
    ranked = rank_ends(search(state, row, network, CHOOSING), row, network)
    return ranked[0][1] if ranked else 0
