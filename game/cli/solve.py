"""`klondike solve`: say whether deals can be won, and how."""

import argparse
import math
import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from time import perf_counter

from game.cli import formats, report
from game.cli.formats import Deal
from game.cli.report import Result
from game.engine.notation import Unreadable
from game.engine.position import Rules
from game.solver import Search

_SLICE = 50  # states between two looks at the clock
_RESERVE = 0.02  # seconds kept for the last slice and for replaying the line


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "deals",
        nargs="*",
        metavar="DEAL",
        help="a number, a range such as 1-100, ShootMe's 156 digits, a file, or - for standard "
        "input; files hold any of these, or deals from pysol_cards, Solvitaire or lonelybot",
    )
    add = parser.add_argument
    add("--draw", type=int, choices=(1, 3), default=1, help="cards per draw (default: 1)")
    add("--passes", type=_count, metavar="N", help="trips through the stock (default: unlimited)")
    add("--seconds", type=_seconds, default=10.0, metavar="S", help="per deal (default: 10)")
    add("--jobs", type=_count, default=1, metavar="N", help="deals at a time (default: 1)")
    add("--json", action="store_true", help="print a line of JSON per deal")
    add("--moves", action="store_true", help="show cards and moves also for several deals")


def run(args: argparse.Namespace) -> int:
    try:
        deals = _read(args.deals)
    except Unreadable as error:
        print(f"klondike solve: {error}", file=sys.stderr)
        return 2
    rules = Rules(args.draw, args.passes)
    results = _each(partial(solve_in_time, rules=rules, seconds=args.seconds), deals, args.jobs)
    try:
        if args.json:
            for result in results:
                print(report.as_json(result), flush=True)
        else:
            _show(results, len(deals), rules, args.moves or len(deals) == 1)
    except BrokenPipeError:  # as after `| head`; Python would complain again on its way out
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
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


def _each(solve: Callable[[Deal], Result], deals: Sequence[Deal], jobs: int) -> Iterator[Result]:
    # More jobs than cores would take each deal's seconds away from it.
    jobs = min(jobs, len(deals), os.cpu_count() or 1)
    if jobs == 1:
        yield from map(solve, deals)
        return
    with Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(solve, deals)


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
        print(_printable(text), end="\n\n" if in_full and total > 1 else "\n", flush=True)
        status(report.progress_bar(done, total))
    status("")
    if total > 1:
        print(summary, flush=True)


def _printable(text: str) -> str:
    """A file's name may hold characters that the terminal does not have."""
    encoding = sys.stdout.encoding or "utf-8"
    return text.encode(encoding, "replace").decode(encoding)


def _read(words: Sequence[str]) -> list[Deal]:
    if not words and (sys.stdin is None or sys.stdin.isatty()):
        raise Unreadable("name a deal, as in: klondike solve 1")
    deals: list[Deal] = []
    for word in words or ["-"]:
        if formats.is_written_out(word.strip()):
            deals += formats.read_word(word.strip())
        else:
            deals += _read_file(word)
        formats.check_count(len(deals))
    return deals


def _read_file(path: str) -> list[Deal]:
    name = "stdin" if path == "-" else path
    label = name if name.isprintable() and 0 < len(name) < 200 else formats.shown(name)
    try:
        if path == "-":
            data = sys.stdin.buffer.read(formats.MAX_BYTES + 1) if sys.stdin else b""
        else:
            with Path(path).open("rb") as file:
                data = file.read(formats.MAX_BYTES + 1)
        return formats.read_file(data, name)
    except FileNotFoundError:
        raise Unreadable(f"{label}: no such file, and not a deal number or range") from None
    except OSError as error:
        raise Unreadable(f"{label}: {error.strerror}") from None
    except Unreadable as error:
        raise Unreadable(f"{label}: {error}") from None


def _count(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 10 and int(text)):
        raise argparse.ArgumentTypeError(f"{formats.shown(text)} is not a whole number from 1 up")
    return int(text)


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < math.inf:
        raise argparse.ArgumentTypeError(f"{formats.shown(text)} is not a number above 0")
    return seconds
