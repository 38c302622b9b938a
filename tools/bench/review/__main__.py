"""How well the review judges and teaches. These are counts, the same on any machine."""

import argparse
import sys
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import sqrt
from random import Random
from statistics import fmean, pstdev

from game.app.practice import collection
from game.cli import batch
from game.coach.analysis.results import LESSONS, Lesson
from game.engine.deals import deal
from game.engine.history import Game
from game.engine.position import Rules
from game.engine.rules import replay
from tools.bench.review import compiled, measure, puzzles
from tools.bench.review.measure import Pair
from tools.bench.review.players import HELD_OUT

FIRST_DEAL = 2_000_001  # the analysis was tuned on deals from 500,001

Check = tuple[str, bool]

# The fields of an `Agreement`, each with the largest share of its cases that may fail.
_AGREEMENT = {
    "tries": ("tries that are judged otherwise than the same move in a game", 0),
    "better_lines": ("better lines that are proven to lose a game that could be won", 0),
    "tips": ("games by tips alone with a move or a habit faulted", 0),
    "unrecorded_tips": ("the same, where the judge is not told which moves were tips", None),
    "asked_tips": ("the coach's moves in a review that are faulted when tried", 0),
    "stored_marks": ("stored marks or lessons that are not the review's", 0),
    "sentences": ("mistakes told without the first better move or what was lost", 0.02),
}


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="python3 -m tools bench review", description=__doc__)
    add = parser.add_argument
    add("--deals", type=int, default=200, help="to review in each draw mode; 0 for none")
    add("--shuffles", type=batch.count, default=24, help="to play out for each marked mistake")
    add("--pupil", type=int, default=1500, help="deals for each lesson and draw mode; 0 for none")
    add("--puzzles", type=int, default=len(collection.entries()), help="to search; 0 for none")
    add("--first", type=batch.count, default=FIRST_DEAL, help="the first deal")
    add("--jobs", type=batch.count, default=1)
    args = parser.parse_args(argv)
    compiled.speed_up()
    misses = 0
    for draw in (1, 3) if args.deals else ():
        work = partial(_pair, draw=draw, shuffles=args.shuffles)
        pairs = list(batch.each(work, range(args.first, args.first + args.deals), args.jobs))
        print(f"Draw {draw}, {args.deals} deals", *_by_player(pairs), sep="\n  ")
        own = puzzles.own_mistakes((_hasty_game(it, draw), it.hasty.analysis) for it in pairs)
        misses += _misses([*_checks(pairs), *_agreement(pairs), own])
    if args.puzzles:
        print(f"{args.puzzles} puzzles")
        found = batch.each(puzzles.accepted, range(1, args.puzzles + 1), args.jobs)
        misses += _misses([puzzles.costly_lines(list(found))])
    for draw in (1, 3) if args.pupil else ():
        deals = range(args.first, args.first + args.pupil)
        wins = list(batch.each(partial(_pupil_wins, draw=draw), deals, args.jobs))
        print(f"Draw {draw}, {args.pupil} deals by a pupil", *_gains(wins), sep="\n  ", flush=True)
    return 1 if misses else 0


def _misses(checks: Sequence[Check]) -> int:
    """Prints them all."""
    for text, is_met in checks:
        print(f"  {'ok  ' if is_met else 'MISS'} {text}", flush=True)
    return sum(not is_met for _, is_met in checks)


def _player_for(number: int) -> str:
    return list(HELD_OUT)[number % len(HELD_OUT)]


def _pair(number: int, draw: int, shuffles: int) -> Pair:
    name = _player_for(number)
    return measure.pair(number, draw, name, HELD_OUT[name], shuffles)


def _hasty_game(pair: Pair, draw: int) -> Game:
    start = Game.start(pair.number, draw)
    return start.play(*HELD_OUT[pair.player](start.position, Random(pair.number)))


def _by_player(pairs: Sequence[Pair]) -> Iterator[str]:
    games = {name: [it.hasty for it in pairs if it.player == name] for name in HELD_OUT}
    games["the fair player"] = [it.fair for it in pairs]
    for name, played in ((name, played) for name, played in games.items() if played):
        marks = [it.analysis.mark for it in played if it.analysis.mark] or [0]
        yield (
            f"{name}: won {fmean(it.won for it in played):.0%},"
            f" gave away {fmean(it.analysis.given_away for it in played):.0f},"
            f" mark {fmean(marks):.1f}"
        )
    habits = Counter(it.hasty.analysis.habit for it in pairs)
    yield "habits: " + ", ".join(f"{name} {count}" for name, count in habits.most_common())


def _checks(pairs: Sequence[Pair]) -> Iterator[Check]:
    games = [game for it in pairs for game in (it.hasty, it.fair)]
    wrong = sum(game.contradictions for game in games)
    yield f"moments after the loss, or at odds with the rewind: {wrong}", not wrong
    avoidable = (it.hasty for it in pairs if it.fair.won and not it.hasty.won)
    yield _share("avoidable losses with a lesson", (it.analysis.habit for it in avoidable), 0.75)
    habits = (it.fair.analysis.habit for it in pairs)
    yield _share("the fair player's games without one", (not it for it in habits), 0.9)

    mistakes = [mistake for game in games for mistake in game.mistakes]
    yield _share("mistakes with a lesson", (it.moment.lesson for it in mistakes), 0.8)
    reasons = (it.is_reason_true for it in mistakes if it.moment.lesson)
    yield _share("reasons that pass the checker", reasons, 1)
    differing = (it.real_cost > 0 for it in mistakes if it.real_cost)
    yield _share("better lines that win more, where the two differ", differing, 0.85)
    said = fmean([it.moment.cost for it in mistakes] or [0])
    real = fmean([it.real_cost for it in mistakes] or [0])
    yield f"their mean cost: said {said:.1f}, played out {real:.1f}", abs(said - real) <= 5

    fair = sorted(it.fair.analysis.given_away for it in pairs)
    hasty = (it.hasty.analysis.given_away for it in pairs)
    told = fmean(bisect_left(fair, it) + bisect_right(fair, it) for it in hasty) / 2 / len(fair)
    yield f"one game tells a hasty player from the fair one: {told:.1%} (bar 85%)", told >= 0.85


def _agreement(pairs: Sequence[Pair]) -> Iterator[Check]:
    for field, (title, bar) in _AGREEMENT.items():
        cases = [case for it in pairs for case in getattr(it.agreement, field)]
        deals = [it.number for it in pairs if any(getattr(it.agreement, field))]
        told = f"{title}: {sum(cases)} of {len(cases)}" + (f", in {deals[:8]}" if deals else "")
        if bar is None:
            yield f"{told} (no bar)", True
        else:
            yield f"{told} (bar {bar:.0%})", bool(cases) and fmean(cases) <= bar


def _share(title: str, cases: Iterable[object], bar: float) -> Check:
    hits = [bool(case) for case in cases]
    share = fmean(hits or [0])
    return f"{title}: {sum(hits)} of {len(hits)}, {share:.1%} (bar {bar:.0%})", share >= bar


_COURSES: dict[str, tuple[Lesson, ...]] = {
    "no lesson": (),
    **{lesson: (lesson,) for lesson in LESSONS},
    "all lessons": LESSONS,
}


def _pupil_wins(number: int, draw: int) -> list[bool]:
    start, player = deal(number, Rules(draw)), HELD_OUT[_player_for(number)]
    pupils = (replace(player, follows=lessons) for lessons in _COURSES.values())
    return [replay(start, pupil(start, Random(number))).won for pupil in pupils]


def _gains(wins: Sequence[list[bool]]) -> Iterator[str]:
    """Against the same player on the same deals, with the standard error."""
    for at, name in enumerate(_COURSES):
        gains = [100 * (game[at] - game[0]) for game in wins]
        gain = f", {fmean(gains):+.1f} ± {pstdev(gains) / sqrt(len(gains)):.1f}" if at else ""
        yield f"{name}: won {fmean(game[at] for game in wins):.1%}{gain}"


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
