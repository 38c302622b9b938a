"""The fair player's games at compiled speed, for the tools that need thousands of them.

Compiling takes about a minute. The result is kept in `.cache/numba` for later processes.
"""

import ast
import hashlib
from collections.abc import Callable, Container, Iterable
from functools import cache
from pathlib import Path
from statistics import fmean
from typing import Any

import numba
import numpy as np
from numba import njit

from game.engine.cards import DECK, Card
from game.engine.position import Position
from game.engine.rules import replay
from game.fair import Known, Line, estimates, further, player
from game.fair.bits import BIT
from game.fair.further import STRENGTH, Strength, next_card_chance, race
from game.fair.known import state_of
from game.fair.network import SURE
from game.fair.search import search
from game.fair.state import State, is_won, turn_up
from game.fair.weights import DRAWS, network_for, stored
from tools.setup import ROOT
from tools.train import compiled

QUICK = STRENGTH._replace(first=further.GLANCE)  # takes the first end that it finds
_MOST_CHOICES = 60  # a game has 21 closed cards, and few choices turn up none


def share_won(
    position: Position,
    line: Line = (),
    seeds: Iterable[int] = range(32),
    *,
    seen: Container[Card] = DECK,
    quick: bool = False,
) -> float:
    """How often the fair player wins after `line`, with the hidden cards shuffled once per seed.

    Hidden are the closed cards, and the stock cards that are not in `seen`. The line may not move
    one. A seed gives the same shuffle for every line, so lines can be compared on few shuffles.
    `quick` is a slightly weaker player, who does not look one card further.
    """
    known = Known.of(position, seen)
    return fmean(wins(replay(known.imagine(seed), line), quick=quick) for seed in seeds)


def wins(position: Position, *, quick: bool = False, within: float = 0, seed: int = 0) -> bool:
    """Whether the fair player wins with the cards as they lie.

    With `within`, it picks at random among the choices whose chance is that close to the best.
    The game is played on the search's states, so it may differ from `fair.play_out` in a tie.
    """
    state, row = state_of(position)
    covered = [
        (BIT[cards[at]], BIT[cards[at + 1]])
        for cards, closed in zip(position.columns, position.closed, strict=True)
        for at in range(closed)
    ]
    won: bool = _play(
        state,
        np.array(row, np.int64),
        np.array(covered, np.int64).reshape(-1, 2),
        _arrays()[network_for(position.rules.draw)],
        QUICK if quick else STRENGTH,
        round(within * SURE),
        seed,
    )
    return won


def speed_up() -> None:
    """Make `game.fair` use the compiled search in this process. Its answers stay the same."""

    def adapted(function: Callable[..., Any]) -> Callable[..., Any]:
        return lambda state, row, network, *rest: function(
            state, np.array(row, np.int64), _arrays()[network], *rest
        )

    for module, functions in (
        (player, (_best_path, _good_paths, _other_paths)),
        (estimates, (_best_path, _glance, _next_card_chance)),
    ):
        for function in functions:
            setattr(module, function.__name__.lstrip("_"), adapted(function))


@cache
def _arrays() -> dict[object, compiled.Arrays]:
    return {network_for(draw): compiled.shipped(stored()[draw]) for draw in DRAWS}


def _code_hash() -> str:
    """Numba notices changes to this file, but not to the functions that it calls."""
    files = [*sorted((ROOT / "game/fair").glob("*.py")), Path(compiled.__file__)]
    code = "".join(ast.dump(ast.parse(file.read_bytes())) for file in files)
    return hashlib.sha256(code.encode()).hexdigest()[:16]


numba.config.CACHE_DIR = str(ROOT / ".cache/numba" / _code_hash())


@njit(cache=True)
def _play(
    state: State, cards: Any, covered: Any, net: Any, strength: Strength, within: int, seed: int
) -> bool:
    """`covered` pairs each closed card with the card that lies on it."""
    row = list(cards)
    np.random.seed(seed)
    for _ in range(_MOST_CHOICES):
        tree = search(state, row, net, strength.first, True)
        if not tree.ends:
            break
        order = race(tree, row, net, strength)
        near = [end for behind, end in order if behind <= within] if within else [order[0][1]]
        state = tree.states[near[np.random.randint(len(near))]]
        if is_won(state, row):
            return True
        for card, cover in covered:
            if card & state.closed and not cover & (state.closed | state.heads):
                state = turn_up(state, card)
                break
    return False


@njit(cache=True)
def _glance(state: State, row: Any, net: Any) -> Any:
    return further.glance(state, list(row), net)


@njit(cache=True)
def _next_card_chance(state: State, row: Any, net: Any) -> Any:
    return next_card_chance(state, list(row), net)


@njit(cache=True)
def _best_path(state: State, row: Any, net: Any, strength: Strength) -> Any:
    return further.best_path(state, list(row), net, strength)


@njit(cache=True)
def _good_paths(state: State, row: Any, net: Any) -> Any:
    return further.good_paths(state, list(row), net)


@njit(cache=True)
def _other_paths(state: State, row: Any, net: Any) -> Any:
    return further.other_paths(state, list(row), net)
