"""`klondike autoplay`: let the fair player play deals, without peeking."""

import argparse
import json
import sys
from functools import partial
from time import perf_counter
from typing import NamedTuple

from game import fair
from game.cli import batch
from game.cli.formats import Deal
from game.engine.position import Rules
from game.engine.rules import replay


class Played(NamedTuple):
    """One deal's line of JSON."""

    deal: str
    won: bool
    chance: float  # before the first move
    moves: fair.Line
    seconds: float


def add_arguments(parser: argparse.ArgumentParser) -> None:
    batch.add_arguments(parser)


def run(args: argparse.Namespace) -> int:
    deals = batch.read_deals(args)
    wins = 0
    try:
        for played in batch.each(partial(play, draw=args.draw), deals, args.jobs):
            wins += played.won
            print(json.dumps(played._asdict()) if args.json else _headline(played), flush=True)
    except fair.WeightsError as error:
        print(f"{args.prog}: {error}", file=sys.stderr)
        return 1
    if len(deals) > 1 and not args.json:
        print(f"{len(deals):,} deals: {wins:,} won ({wins / len(deals):.1%}).")
    return 0


def play(deal: Deal, draw: int) -> Played:
    began = perf_counter()
    start = deal.position(Rules(draw))
    chance, moves = fair.chance(fair.Known.of(start)), fair.play_out(start)
    won = replay(start, moves).won
    return Played(deal.name, won, round(chance, 4), moves, round(perf_counter() - began, 4))


def _headline(played: Played) -> str:
    length = f"{len(played.moves)} {'move' if len(played.moves) == 1 else 'moves'}"
    outcome = f"won in {length}" if played.won else f"lost after {length}"
    return f"Deal {played.deal}: {outcome} (chance {played.chance:.0%}, {played.seconds:.2f} s)"
