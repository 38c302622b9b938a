"""Looks one card further: an end is worth the mean over every card that could turn up there."""

from typing import NamedTuple

from game.fair.bits import each
from game.fair.network import SURE, Network
from game.fair.search import Effort, Tree, best_chance, path_to, search
from game.fair.state import Row, State, turn_up


class Strength(NamedTuple):
    """How hard a choice is thought about."""

    first: Effort  # for the ends to choose from
    second: Effort  # for each card that could turn up at each of them
    spread: int  # how much one card is expected to favour one end over another
    states: int  # after this many in all, no further card is tried


GLANCE = Effort(ends=1, margin=0, states=0, patience=100)
STRENGTH = Strength(
    first=Effort(ends=8, margin=SURE // 4, states=80, patience=500),
    second=Effort(ends=1, margin=0, states=0, patience=14),
    spread=SURE // 7,
    states=600,
)
_WIDE = Effort(ends=12, margin=SURE, states=400, patience=1000)
_DECIDED = SURE // 300  # this near to a win or a loss, looking further changes nothing
# The network learned the chances of a player who does not look further. One who does has better
# odds, by this many thousandths for each closed card. `bench fair` shows how well they fit.
_EDGE, _EDGE_IN_THREES = 2, 5


def glance(state: State, row: Row, network: Network) -> int:
    """The chance to win, by a short search."""
    chance = best_chance(search(state, row, network, GLANCE, True))
    more = chance * state.closed.bit_count() * (_EDGE_IN_THREES if len(row) else _EDGE) // 1000
    return SURE * (chance + more) // (SURE + more)


def next_card_chance(state: State, row: Row, network: Network) -> int:
    """The mean over every card that could turn up."""
    total = 0
    for card in each(state.closed):
        total += best_chance(search(turn_up(state, card), row, network, STRENGTH.second, True))
    return total // state.closed.bit_count()


def best_path(state: State, row: Row, network: Network, strength: Strength) -> list[State]:
    """The settled states on the way to the best end. Nothing, if there is no end."""
    tree = search(state, row, network, strength.first, True)
    if not tree.ends:
        return tree.states[:0]
    return path_to(tree, race(tree, row, network, strength)[0][1])


def good_paths(state: State, row: Row, network: Network) -> list[tuple[list[State], int]]:
    """The paths to the best ends, best first, each with its chance."""
    tree = search(state, row, network, STRENGTH.first, True)
    order = race(tree, row, network, STRENGTH) if tree.ends else tree.opened[:0]
    best = mean_chance(tree, order[0][1], row, network) if order else 0
    return [(path_to(tree, end), max(0, best - behind)) for behind, end in order]


def other_paths(state: State, row: Row, network: Network) -> list[tuple[list[State], int]]:
    """As `good_paths`, from a wider search that does not look one card further."""
    tree = search(state, row, network, _WIDE, False)
    return [(path_to(tree, end), tree.chances[end]) for end in tree.ends]


def mean_chance(tree: Tree, end: int, row: Row, network: Network) -> int:
    state = tree.states[end]
    if not state.turning:
        return tree.chances[end]
    total = 0
    for card in each(state.closed):
        total += glance(turn_up(state, card), row, network)
    return total // state.closed.bit_count()


def race(tree: Tree, row: Row, network: Network, strength: Strength) -> list[tuple[int, int]]:
    """Rank the ends, best first, as pairs of (chance lost against the best end, end).

    Every end is tried with the same closed cards turning up, one card at a time. An end is dropped
    when it is too far behind to catch up on the remaining cards. The network's estimate of the end
    itself has the weight of one card.
    """
    closed = each(tree.states[0].closed)
    if not _DECIDED < best_chance(tree) < SURE - _DECIDED:
        closed.clear()
    mixed = sorted([(card.bit_length() * 20 % 53, card) for card in closed])
    running = [(tree.chances[end], end) for end in tree.ends]  # (total chance, end)
    dropped = running[:0]
    tried, spent = 1, len(tree.states)
    for _, card in mixed:
        if len(running) < 2 or spent > strength.states:
            break
        totals = []
        for total, end in running:
            after = search(turn_up(tree.states[end], card), row, network, strength.second, True)
            totals.append((total + best_chance(after), end))
            spent += len(after.states)
        tried += 1
        lead, left = max(totals)[0], len(mixed) + 1 - tried
        bound = strength.spread**2 * tried * left // (tried + left)
        running = [(total, end) for total, end in totals if (lead - total) ** 2 <= bound]
        dropped += [
            ((lead - sum_) // tried, end) for sum_, end in totals if (lead - sum_) ** 2 > bound
        ]
    lead = max(running)[0]
    return sorted([((lead - total) // tried, end) for total, end in running]) + sorted(dropped)
