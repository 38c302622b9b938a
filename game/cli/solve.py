"""`klondike solve`: say whether deals can be won, and how."""

import argparse
import math
import sys
from collections.abc import Iterator
from functools import partial
from time import perf_counter

from game.cli import batch, formats, report
from game.cli.formats import Deal
from game.cli.report import Result
from game.engine.position import Rules
from game.solver import Search

_SLICE = 50  # states between two looks at the clock
_RESERVE = 0.02  # seconds kept for the last slice and for replaying the line


def add_arguments(parser: argparse.ArgumentParser) -> None:
    batch.add_arguments(parser)
    add = parser.add_argument
    add("--passes", type=batch.count, metavar="N", help="trips through the stock (default: any)")
    add("--seconds", type=_seconds, default=10.0, metavar="S", help="per deal (default: 10)")
    add("--moves", action="store_true", help="show cards and moves also for several deals")


def run(args: argparse.Namespace) -> int:
    deals, rules = batch.read_deals(args), Rules(args.draw, args.passes)
    solve = partial(solve_in_time, rules=rules, seconds=args.seconds)
    results = batch.each(solve, deals, args.jobs)
    if args.json:
        for result in results:
            print(report.as_json(result), flush=True)
    else:
        _show(results, len(deals), rules, args.moves or len(deals) == 1)
    return 0


def solve_in_time(deal: Deal, rules: Rules, seconds: float) -> Result:
    """When time runs out during shortening, the line is the best so far."""
    start = perf_counter()
    until = start + max(seconds * 0.99 - _RESERVE, seconds / 2)
    search = Search(deal.position(rules))
    answer = None
    while answer is None and perf_counter() < until:
        answer = search.run(_SLICE)
    return Result(deal, answer or search.so_far(), perf_counter() - start)


def _show(results: Iterator[Result], total: int, rules: Rules, in_full: bool) -> None:
    def status(text: str) -> None:
        if total > 1 and sys.stderr.isatty():
            print(f"\r{text:60}\r", end="", file=sys.stderr, flush=True)

    summary = report.Summary()
    status(report.progress_bar(0, total))
    for done, result in enumerate(results, 1):
        summary.add(result)
        status("")
        text = report.in_full(result, rules) if in_full else report.headline(result)
        print(text, end="\n\n" if in_full and total > 1 else "\n", flush=True)
        status(report.progress_bar(done, total))
    status("")
    if total > 1:
        print(summary, flush=True)


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < math.inf:
        raise argparse.ArgumentTypeError(f"{formats.shown(text)} is not a number above 0")
    return seconds
