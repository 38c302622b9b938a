"""`klondike autoplay`: let the fair player play deals, without peeking."""

import argparse
import json
import sys
from functools import partial
from time import perf_counter
from typing import NamedTuple

from game import fair
from game.cli import batch, shootme
from game.cli.formats import Deal
from game.engine.notation import Unreadable
from game.engine.position import Rules
from game.engine.rules import replay


class Played(NamedTuple):
    """One deal's line of JSON."""

    deal: str
    won: bool
    chance: float  # before the first move
    moves: fair.Line
    seconds: float
    draw: int
    cards: str  # of the deal, in ShootMe's digits
    before: fair.Line  # the moves of a linked game, after which the fair player took over


def add_arguments(parser: argparse.ArgumentParser) -> None:
    batch.add_arguments(parser)


def run(args: argparse.Namespace) -> int:
    deals = batch.read_deals(args)
    if any(deal.linked and deal.linked.position.rules.passes for deal in deals):
        raise Unreadable("the fair player does not play with a limit on passes")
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
    seconds, linked = round(perf_counter() - began, 4), deal.linked
    cards = shootme.written(linked.positions[0] if linked else start)
    before = linked.moves[: linked.cursor] if linked else ()
    return Played(deal.name, won, round(chance, 4), moves, seconds, start.rules.draw, cards, before)


def _headline(played: Played) -> str:
    length = f"{len(played.moves)} {'move' if len(played.moves) == 1 else 'moves'}"
    outcome = f"won in {length}" if played.won else f"lost after {length}"
    return f"Deal {played.deal}: {outcome} (chance {played.chance:.0%}, {played.seconds:.2f} s)"
