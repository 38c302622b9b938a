"""The solver on the reference deals: `python3 -m tools bench solver`."""

import argparse
import json
import platform
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from multiprocessing import Pool
from pathlib import Path
from statistics import median
from typing import NamedTuple

from game.cli.formats import Deal
from game.cli.solve import solve_in_time
from game.engine.deals import deal
from game.engine.position import Rules
from game.engine.rules import replay

ROOT = Path(__file__).parents[2]
PROBE = Path(__file__).with_name("solver_probe.py")
# By draw: the least share of wins and of losses decided within so many seconds.
BARS = {
    1: {("winnable", 1): 97, ("unwinnable", 1): 45, ("winnable", 10): 99.5, ("unwinnable", 10): 80},
    3: {("winnable", 1): 95, ("unwinnable", 1): 60, ("winnable", 10): 98.5, ("unwinnable", 10): 80},
}
LONGEST_MEDIAN = 150
LONELYBOT = {1_000: (67, 58), 100_000: (90.7, 86.6), 1_000_000: (98.0, 95.5)}  # % decided


class Outcome(NamedTuple):
    number: int
    expected: str
    verdict: str
    length: int
    states: int
    seconds: float

    @property
    def is_wrong(self) -> bool:
        return self.verdict not in ("unknown", self.expected)


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="python3 -m tools bench solver", description=__doc__)
    add = parser.add_argument
    add("--deals", type=int, default=1000, help="how many of the 1,000 (default: all)")
    add("--seconds", type=float, default=10, help="per deal (default: 10)")
    add("--jobs", type=int, default=1, help="deals at a time, each on one core (default: 1)")
    add("--only", choices=("deals", "speed"), help="the verdicts, or speed and memory")
    args = parser.parse_args(argv)
    if min(args.deals, args.jobs, args.seconds) <= 0:
        parser.error("--deals, --seconds and --jobs must be above 0")
    print(f"Python {platform.python_version()} on {platform.machine()}")
    misses = 0
    if args.only != "speed":
        lines = (ROOT / "tests/data/verdicts.jsonl").read_text().splitlines()
        rows = [json.loads(line) for line in lines[: args.deals]]
        for draw in BARS:
            tasks = [(row["deal"], draw, row[f"draw{draw}"], args.seconds) for row in rows]
            with Pool(args.jobs) as pool:
                misses += _report(draw, pool.starmap(_solve, tasks, chunksize=1))
    if args.only != "deals":
        _speed()
    return 1 if misses else 0


def _solve(number: int, draw: int, expected: str, seconds: float) -> Outcome:
    _, (verdict, moves, states), took = solve_in_time(Deal(str(number)), Rules(draw), seconds)
    if verdict == "winnable" and not replay(deal(number, Rules(draw)), moves).won:
        return Outcome(number, expected, "a line that does not win", 0, states, took)
    return Outcome(number, expected, verdict, len(moves), states, took)


def _report(draw: int, outcomes: Sequence[Outcome]) -> int:
    """Prints the figures of one draw mode, and returns how many miss their bar."""
    wrong = [outcome.number for outcome in outcomes if outcome.is_wrong]
    checks = [(f"wrong verdicts: {len(wrong)} {wrong or ''}", not wrong)]
    for (verdict, seconds), bar in BARS[draw].items():
        if group := [outcome for outcome in outcomes if outcome.expected == verdict]:
            found = sum(each.verdict == verdict and each.seconds <= seconds for each in group)
            share = 100 * found / len(group)
            text = f"{verdict} within {seconds} s: {found} of {len(group)}, {share:.1f}%"
            checks.append((f"{text} (bar {bar}%)", share >= bar))
    if wins := [outcome for outcome in outcomes if outcome.length]:
        length, took = median(each.length for each in wins), median(each.seconds for each in wins)
        text = f"median line: {length:g} moves (bar {LONGEST_MEDIAN}), in {took:.2f} s"
        checks.append((text, length <= LONGEST_MEDIAN))

    print(f"Draw {draw}, {len(outcomes)} deals")
    for text, is_met in checks:
        print(f"  {text}{'' if is_met else '  MISSED'}")
    decided = [outcome.states for outcome in outcomes if outcome.verdict != "unknown"]
    for states, theirs in LONELYBOT.items():
        share = 100 * sum(count <= states for count in decided) / len(outcomes)
        print(f"  decided by {states:,} states: {share:.1f}% (lonelybot {theirs[draw > 1]}%)")
    print(
        "  unknown:", *(each.number for each in outcomes if each.verdict == "unknown"), flush=True
    )
    return sum(not is_met for _, is_met in checks)


def _speed() -> None:
    print("CPython", flush=True)
    subprocess.run([sys.executable, "-m", "tools.bench.solver_probe"], cwd=ROOT, check=True)
    print("Pyodide", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(ROOT / "game", Path(folder) / "game")
        runner = ROOT / "tools/build/pyodide.mjs"
        subprocess.run(["node", runner, PROBE, folder], cwd=ROOT, check=True)
