"""The fair player's wins, estimates and speed: `python3 -m tools bench fair`."""

import argparse
import math
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Sequence
from functools import cache, partial
from pathlib import Path
from statistics import fmean, median
from time import process_time
from typing import Any, NamedTuple

import numpy as np
from numba import njit

from game import fair
from game.cli import autoplay, batch
from game.cli.formats import Deal
from game.engine.position import Rules
from game.engine.rules import replay
from game.fair.further import STRENGTH, best_path, glance
from game.fair.known import state_of
from game.fair.lines import line_along, standard
from game.fair.network import SURE
from game.fair.state import State
from game.fair.weights import stored
from tools.setup import ROOT, program
from tools.train.compiled import Arrays, shipped

FIRST_DEAL = 1_000_001  # training shuffles for itself, and meets no numbered deal
BARS = {1: 0.72, 3: 0.48}
LONGEST_SECONDS = 1.0
WIDEST_GAP = 0.05
FEWEST_GAMES = 200  # in a tenth; with fewer, luck alone often exceeds that gap
PROBE = Path(__file__).with_name("fair_probe.py")

Check = tuple[str, bool]


class Outcome(NamedTuple):
    """A game, with the estimate before each choice."""

    won: bool
    moves: fair.Line
    chances: list[float]


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="python3 -m tools bench fair", description=__doc__)
    add = parser.add_argument
    add("--deals", type=batch.count, default=10_000, help="with a compiled search (default: 10000)")
    add("--sample", type=batch.count, default=100, help="of those, as shipped (default: 100)")
    add("--draw", type=int, choices=BARS, help="default: both")
    add("--jobs", type=batch.count, default=1, help="deals at a time (default: 1)")
    add("--only", choices=("deals", "speed"), help="the games, or the time for one question")
    args = parser.parse_args(argv)
    misses = 0
    for draw in [] if args.only == "speed" else [args.draw] if args.draw else BARS:
        deals = [Deal(str(FIRST_DEAL + nth)) for nth in range(args.deals)]
        outcomes = list(batch.each(partial(_play, draw=draw), deals, args.jobs))
        print(f"Draw {draw}, deals {deals[0].name} to {deals[-1].name}")
        for text, is_met in (
            *_wins(outcomes, BARS[draw]),
            *_as_shipped(deals[: args.sample], outcomes, draw),
            *_tenths("first move", [(each.chances[:1], each.won) for each in outcomes]),
            *_tenths("every choice", [(each.chances, each.won) for each in outcomes]),
        ):
            print(f"  {text}{'' if is_met else '  MISSED'}", flush=True)
            misses += not is_met
    if args.only != "deals":
        _speed()
    return 1 if misses else 0


@njit
def _think(state: State, row: Any, net: Any) -> tuple[int, list[State]]:
    return glance(state, list(row), net), best_path(state, list(row), net, STRENGTH)


@cache
def _network(draw: int) -> Arrays:
    return shipped(stored()[draw])


def _play(deal: Deal, draw: int) -> Outcome:
    """As `autoplay`, but for the search, which runs compiled. The engine replays the line."""
    chances = []

    def choose(known: fair.Known) -> fair.Line:
        position = known.imagine()
        state, row = state_of(position)
        chance, path = _think(standard(state), np.array(row, np.int64), _network(draw))
        chances.append(chance / SURE)
        return line_along(position, path) if path else ()

    start = deal.position(Rules(draw))
    moves = fair.play_out(start, choose)
    return Outcome(replay(start, moves).won, moves, chances)


def _wins(outcomes: Sequence[Outcome], bar: float) -> Iterable[Check]:
    share = fmean(each.won for each in outcomes)
    doubt = 1.96 * math.sqrt(share * (1 - share) / len(outcomes))
    yield f"won: {share:.2%} ± {doubt:.2%} at 95% confidence (bar {bar:.0%})", share >= bar
    if lengths := [len(each.moves) for each in outcomes if each.won]:
        yield f"median winning line: {median(lengths):g} moves", True


def _as_shipped(deals: Sequence[Deal], outcomes: Sequence[Outcome], draw: int) -> Iterable[Check]:
    seconds, alike = [], 0
    for deal, outcome in zip(deals, outcomes, strict=False):
        began = process_time()
        played = autoplay.play(deal, draw)
        seconds.append(process_time() - began)
        alike += (played.moves, played.chance) == (outcome.moves, round(outcome.chances[0], 4))
    yield f"the same moves and chance in plain Python: {alike} of {len(deals)}", alike == len(deals)
    text = f"CPU seconds a game: mean {fmean(seconds):.2f}, most {max(seconds):.2f}"
    yield f"{text} (bar {LONGEST_SECONDS:g})", max(seconds) <= LONGEST_SECONDS


def _tenths(when: str, games: Sequence[tuple[list[float], bool]]) -> Iterable[Check]:
    """Estimates against the share really won. That a game is over counts as no estimate."""
    tenths: list[list[tuple[int, float, bool]]] = [[] for _ in range(10)]
    for number, (chances, won) in enumerate(games):
        for chance in chances:
            if 0 < chance < 1:
                tenths[int(10 * chance)].append((number, chance, won))
    for rows in filter(None, tenths):
        numbers, estimates, wins = zip(*rows, strict=True)
        count, gap = len(set(numbers)), fmean(wins) - fmean(estimates)
        text = f"{when}: said {fmean(estimates):.1%}, won {fmean(wins):.1%} ({count} games)"
        yield text, abs(gap) <= WIDEST_GAP or count < FEWEST_GAMES


def _speed() -> None:
    print("CPython", flush=True)
    subprocess.run([sys.executable, "-m", "tools.bench.fair_probe"], cwd=ROOT, check=True)
    print("Pyodide", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(ROOT / "game", Path(folder) / "game")
        runner = ROOT / "tools/build/pyodide.mjs"
        subprocess.run([program("node"), runner, PROBE, folder], cwd=ROOT, check=True)
