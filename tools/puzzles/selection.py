"""Keeps the candidates whose solution wins by a wide margin, and spreads them over the lessons."""

import sys
from collections import Counter
from statistics import median

from game.app.practice.collection import from_line
from game.coach.analysis.results import LESSONS, Lesson
from game.deals.catalogue import DRAWS
from tools.bench.review.compiled import speed_up
from tools.puzzles import answers, candidates
from tools.puzzles.margins import margin, wins
from tools.resume import Journal

FIRST_DEAL = 200_001  # past the catalogues, so that no puzzle gives away a game that is dealt
MOST_OF_A_KIND = 24  # per lesson and draw mode
SHUFFLES, MARGIN = 100, 15  # the solution wins this many more games than any wrong try

# Most candidates are settled by the first shuffles: by a margin below the one, or from the other.
_FIRST_SHUFFLES, _HOPELESS, _CERTAIN = 30, 4, 12
_FRESH_SEED = 1_000_000


def puzzles(shipped: list[str], deals: int, journal: Journal) -> list[str]:
    """The shipped ones keep their numbers and get the judge's answers. Later deals add more."""
    speed_up()
    lines = [journal.call(answered, line) for line in shipped]
    heads = [line.split("|")[0].split() for line in lines]
    counts = {draw: Counter(it[0] for it in heads if int(it[1]) == draw) for draw in DRAWS}
    for number in range(int(heads[-1][3]) + 1, FIRST_DEAL + deals):
        for draw, count in counts.items():
            wanted = [lesson for lesson in LESSONS if count[lesson] < MOST_OF_A_KIND]
            if line := journal.call(puzzle_in, number, draw, wanted):
                lines.append(line)
                count[line.split()[0]] += 1
        if number % 100 == 0:
            print(f"deal {number}: {len(lines)} puzzles, {counts}", file=sys.stderr)
    return lines


def answered(line: str) -> str:
    puzzle = from_line(0, line)
    found = answers.answered(puzzle) or answers.with_best_line(puzzle)
    return line if found == puzzle else answers.written(found)


def puzzle_in(number: int, draw: int, wanted: list[Lesson]) -> str | None:
    """A deal gives one puzzle at most, as its positions look alike."""
    return next(filter(_has_margin, candidates.in_deal(number, draw, wanted)), None)


def check(lines: list[str], journal: Journal) -> None:
    speed_up()
    margins = [margin(journal.call(wins, line, _FRESH_SEED, SHUFFLES)) for line in lines]
    print(f"{len(lines)} puzzles, {SHUFFLES} fresh shuffles each, median margin {median(margins)}")
    for least in 1, 5, 10, MARGIN:
        print(f"A margin of {least} or more: {sum(each >= least for each in margins)}")
    print("Under 5:", *(number for number, each in enumerate(margins, 1) if each < 5))


def _has_margin(line: str) -> bool:
    first = wins(line, 0, _FIRST_SHUFFLES)
    if not _HOPELESS <= margin(first) < _CERTAIN:
        return margin(first) >= _CERTAIN
    return margin(first, wins(line, _FIRST_SHUFFLES, SHUFFLES - _FIRST_SHUFFLES)) >= MARGIN
