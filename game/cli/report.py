"""What `solve` prints."""

import json
import textwrap
from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from statistics import median
from typing import NamedTuple

from game.cli.formats import Deal
from game.engine.cards import COLUMNS, FOUNDATIONS
from game.engine.notation import DRAW, Move
from game.engine.position import Position, Rules
from game.solver import Solution

_BAR = 30
_GLUE = "\0"  # keeps "draw x3" on one line


class Result(NamedTuple):
    deal: Deal
    answer: Solution
    seconds: float


def as_json(result: Result) -> str:
    deal, (verdict, moves, states), seconds = result
    fields = {"verdict": verdict, "moves": moves, "states": states, "seconds": round(seconds, 4)}
    return json.dumps({"deal": deal.name, **fields})


def headline(result: Result) -> str:
    deal, (verdict, moves, states), seconds = result
    length = f" in {len(moves)} moves" if moves else ""
    effort = f"{states:,} {'state' if states == 1 else 'states'}, {seconds:.2f} s"
    return f"Deal {deal.name}: {verdict}{length} ({effort})"


def in_full(result: Result, rules: Rules) -> str:
    parts = [headline(result), _table(result.deal.position(rules))]
    if result.answer.moves:
        parts.append(_line(result.answer.moves))
    if result.answer.verdict == "unknown":
        parts.append("The search reached its limit of time or memory. More --seconds may help.")
    return "\n\n".join(parts)


def progress_bar(done: int, total: int) -> str:
    return f"[{'#' * (_BAR * done // total):{_BAR}}] {done:,} of {total:,}"


class Summary:
    def __init__(self) -> None:
        self._verdicts: Counter[str] = Counter()
        self._lengths: list[int] = []
        self._seconds = 0.0

    def add(self, result: Result) -> None:
        self._verdicts[result.answer.verdict] += 1
        self._seconds += result.seconds
        if result.answer.moves:
            self._lengths.append(len(result.answer.moves))

    def __str__(self) -> str:
        total = self._verdicts.total()
        shares = ", ".join(
            f"{self._verdicts[verdict]:,} {verdict} ({self._verdicts[verdict] / total:.1%})"
            for verdict in ("winnable", "unwinnable", "unknown")
        )
        line = f" Median winning line: {median(self._lengths):g} moves." if self._lengths else ""
        return f"{total:,} deals in {self._seconds:.1f} s: {shares}.{line}"


def _table(position: Position) -> str:
    passes = position.rules.passes or "unlimited"
    rows = [f"rules  draw {position.rules.draw}, passes: {passes}"]
    rows.append("stock  " + " ".join(reversed(position.stock)))
    if position.waste:
        rows.append("waste  " + " ".join(position.waste))
    rows += [f"{pile:7}{position.top(pile)}" for pile in FOUNDATIONS if position.top(pile)]
    for pile, cards, closed in zip(COLUMNS, position.columns, position.closed, strict=True):
        shown = [f"<{card}>" if at < closed else card for at, card in enumerate(cards)]
        rows.append(f"{pile:7}{' '.join(shown)}")
    return "\n".join(rows)


def _line(moves: Sequence[Move]) -> str:
    words = []
    for move, run in groupby(moves):
        count = len(list(run))
        words.append(f"{DRAW}{_GLUE}x{count}" if count > 1 else move)
    return textwrap.fill(", ".join(words), 78).replace(_GLUE, " ")
