"""What the commands that work through deals share: naming the deals, and one process a core."""

import argparse
import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from multiprocessing import Pool
from pathlib import Path
from typing import TypeVar

from game.cli import formats, links
from game.cli.formats import Deal
from game.engine.notation import Unreadable

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")

_MAX_NOTES = 5


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """The deals, `--draw`, `--jobs` and `--json`."""
    add = parser.add_argument
    add(
        "deals",
        nargs="*",
        metavar="DEAL",
        help="a number as in PySolFC, a range such as 1-100, ShootMe's 156 digits, a link of the "
        "game, a file, or - for standard input; files hold any of these, or deals from "
        "pysol_cards, Solvitaire or lonelybot",
    )
    add("--draw", type=int, choices=(1, 3), default=1, help="cards per draw (default: 1)")
    add("--jobs", type=count, default=1, metavar="N", help="deals at a time (default: 1)")
    add("--json", action="store_true", help="print a line of JSON per deal")


def count(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 10 and int(text)):
        raise argparse.ArgumentTypeError(f"{formats.shown(text)} is not a whole number from 1 up")
    return int(text)


def read_deals(args: argparse.Namespace) -> list[Deal]:
    """All that the arguments name. `main` reports a fault; doubts go to standard error here."""
    if not args.deals and (sys.stdin is None or sys.stdin.isatty()):
        raise Unreadable(f"name a deal, as in: {args.prog} 1")
    deals: list[Deal] = []
    notes: list[str] = []
    for written_out, words in groupby(args.deals or ["-"], formats.is_written_out):
        if written_out:
            deals += formats.read_arguments(list(words), notes.append)
        else:
            for word in words:
                is_link = links.has_link(word)
                deals += [formats.read_link(word)] if is_link else _read_file(word, notes.append)
                formats.check_count(len(deals))
        formats.check_count(len(deals))
    if len(notes) > _MAX_NOTES:
        more = len(notes) - _MAX_NOTES if len(notes) < formats.MAX_NOTES else "many"
        notes[_MAX_NOTES:] = [f"and {more} more like these"]
    for note in notes:
        print(f"{args.prog}: {note}", file=sys.stderr)
    return deals


def each(work: Callable[[Item], Outcome], deals: Sequence[Item], jobs: int) -> Iterator[Outcome]:
    """The outcomes, in the order of the deals."""
    # More jobs than cores would take each deal's seconds away from it.
    jobs = min(jobs, len(deals), os.cpu_count() or 1)
    if jobs == 1:
        yield from map(work, deals)
        return
    with Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(work, deals)


def _read_file(path: str, note: formats.Note) -> list[Deal]:
    name = "stdin" if path == "-" else path
    label = name if name.isprintable() and 0 < len(name) < 200 else formats.shown(name)
    try:
        if path == "-":
            data = sys.stdin.buffer.read(formats.MAX_BYTES + 1) if sys.stdin else b""
        else:
            with Path(path).open("rb") as file:
                data = file.read(formats.MAX_BYTES + 1)
        return formats.read_file(data, name, lambda text: note(f"{label}: {text}"))
    except FileNotFoundError:
        hint = formats.whose_numbers(path)
        raise Unreadable(f"{label}: no such file, and not a deal number or range{hint}") from None
    except OSError as error:
        raise Unreadable(f"{label}: {error.strerror}") from None
    except Unreadable as error:
        raise Unreadable(f"{label}: {error}") from None
