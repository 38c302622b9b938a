"""Games of the network against the cards, turned into examples to learn from by TD(λ)."""

from typing import Any, NamedTuple

import numpy as np
from numba import njit

from game.fair.bits import due, each, fitting, pairs
from game.fair.features import features
from game.fair.network import SURE
from game.fair.search import Effort, Tree, search
from game.fair.state import Row, State, cursor_at, put_down, send_up, turn_up, within_reach

TRACE = 0.5  # the λ: how much of a target comes from what happened later
QUICK = Effort(ends=1, margin=0, states=0, patience=60)
CURIOUS = Effort(ends=4, margin=SURE // 4, states=30, patience=60)
CURIOUS_TURNS = 0.1  # these take any of the best few ends, so that those are learned too
SLOPPY_GAMES = 0.2
SLOPPY_TURNS = 0.2  # in such a game, these start with a few random moves
HOPELESS = SURE // 1000  # a game is given up here
LONGEST = 40  # searches in a game

_TABLEAU = 28  # a deal is these cards by column, bottom first, and then the stock
_MOST_FEATURES = 192


class Memory(NamedTuple):
    """The latest examples, in a ring."""

    facts: Any  # for each example: how many features, and then those
    targets: Any
    count: Any  # one number: how many there have been


def memory_for(examples: int) -> Memory:
    facts = np.zeros((examples, _MOST_FEATURES), np.uint16)
    return Memory(facts, np.zeros(examples), np.zeros(1, np.int64))


@njit
def play(net: Any, memory: Memory, draw: int, games: int, dice: Any) -> int:
    """Play random deals, remember what they teach, and count the wins."""
    cards = 1 << np.arange(52)
    wins = 0
    for _ in range(games):
        dice.shuffle(cards)
        state, row = opening(cards, draw)
        sloppiness = SLOPPY_TURNS if dice.random() < SLOPPY_GAMES else 0.0
        turns = []
        for _ in range(LONGEST):
            tree = search(state, row, net, CURIOUS if dice.random() < CURIOUS_TURNS else QUICK)
            best = tree.chances[tree.ends[0]] if tree.ends else 0
            if best == SURE or best < HOPELESS:
                turns.append((tree, -1))
                wins += best == SURE
                break
            if dice.random() < sloppiness:
                turns.append((tree, -1))
                for _ in range(dice.integers(1, 5)):
                    state = reveal(_blunder(state, row, dice), cards)
            else:
                pick = dice.integers(0, len(tree.ends))
                turns.append((tree, pick))
                state = reveal(tree.states[tree.ends[pick]], cards)
        _remember(turns, row, memory)
    return wins


@njit
def opening(cards: Any, draw: int) -> tuple[State, Row]:
    state = State(0, cards[_TABLEAU:].sum(), 0, cards[:_TABLEAU].sum(), 0, 0, 0, 0, 0, 0)
    for size in range(1, 8):
        head = cards[size * (size + 1) // 2 - 1]
        state = turn_up(State(*state[:6], size, *state[7:]), head)
    return state, list(cards[_TABLEAU : 52 if draw == 3 else _TABLEAU])


@njit
def reveal(state: State, cards: Any) -> State:
    """Turn up the closed card that has nothing on it, if there is one."""
    for size in range(state.turning + 1, 8 if state.turning else 0):
        at = size * (size - 1) // 2 + state.turning - 1
        if cards[at] & state.closed and not cards[at + 1] & (state.closed | state.heads):
            return turn_up(state, cards[at])
    return state


@njit
def _blunder(state: State, row: Row, dice: Any) -> State:
    """Any move of a stock card or a head, or else some draws."""
    movable = within_reach(state, row) | state.heads
    ups = each(movable & due(state.up) & (state.stock | pairs(state.room)))
    downs = each(movable & fitting(state.room))
    pick = dice.integers(0, len(ups) + len(downs) + 1)
    if pick < len(ups):
        return send_up(state, ups[pick], row)
    if pick < len(ups) + len(downs):
        return put_down(state, downs[pick - len(ups)], row)
    waste = state.cursor + 3 * dice.integers(0, 8)
    return State(*state[:5], cursor_at(waste, state.stock.bit_count()), *state[6:])


@njit
def _remember(turns: list[tuple[Tree, int]], row: Row, memory: Memory) -> None:
    """Each turn is a search and which of its ends was played, or -1 for none.

    That end learns from what followed it, and each state on the way from its best step.
    """
    later = -1.0
    for tree, pick in turns[::-1]:
        best = tree.chances[tree.ends[0]] / SURE if tree.ends else 0.0
        if pick >= 0 and later >= 0:
            _add(memory, features(tree.states[tree.ends[pick]], row), later)
        # What follows another move than the best says nothing about the turns before.
        later = TRACE * later + (1 - TRACE) * best if pick == 0 and later >= 0 else best
        for at, best_step in tree.opened:
            _add(memory, features(tree.states[at], row), best_step / SURE)


@njit
def _add(memory: Memory, facts: list[int], target: float) -> None:
    at = memory.count[0] % len(memory.targets)
    memory.count[0] += 1
    memory.targets[at] = target
    memory.facts[at, 0] = len(facts)
    for place, fact in enumerate(facts):
        memory.facts[at, place + 1] = fact
