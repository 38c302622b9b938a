"""Totals, derived from the results that count whenever they are shown."""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from functools import reduce
from typing import NamedTuple

from game.deals import catalogue
from game.stats.dates import local_date
from game.stats.records import Records
from game.storage import results
from game.storage.results import Result


class Totals(NamedTuple):
    """Of one draw mode, with Vegas apart."""

    played: int
    won: int
    unaided: int
    streak: int
    best_streak: int
    best_seconds: int | None
    fewest_moves: int | None
    best_score: int | None

    @property
    def percent(self) -> int | None:
        return round(100 * self.won / self.played) if self.played else None


class Tally(NamedTuple):
    """How many games were played, and how many of those won."""

    played: int
    won: int


def totals(counted: list[Result], draw: int, *, vegas: bool) -> Totals:
    games = [result for result in counted if (result.draw, result.vegas) == (draw, vegas)]
    records = reduce(Records.after, games, Records())
    # A record is the player's own.
    scores = (game.score for game in games if game.score is not None and not game.helped)
    return Totals(
        played=len(games),
        won=records.wins,
        unaided=records.unaided,
        streak=records.streak,
        best_streak=records.best_streak,
        best_seconds=records.seconds if records.unaided else None,
        fewest_moves=records.moves if records.unaided else None,
        best_score=max(scores, default=None),
    )


def results_that_count(lines: list[str], current_id: str) -> list[Result]:
    """Each game once, oldest first. One that was left more than once has its best score."""
    counted = [results.result_of(line) for line in results.counted(lines, current_id)]
    lines, _ = results.with_original_ids(lines)
    best: dict[str, int] = {}
    for left in (results.result_of(line) for line in lines if not results.is_win(line)):
        if left.score is not None:
            best[left.id] = max(left.score, best.get(left.id, left.score))
    return [each if each.won else each._replace(score=best.get(each.id)) for each in counted]


def fastest(counted: Iterable[Result], most: int) -> list[Result]:
    """Wins without help, the fastest first. Of equal times, the earlier one stays ahead."""
    own = (game for game in counted if game.won and not game.helped)
    return sorted(own, key=lambda game: game.seconds)[:most]


def vegas_balance(counted: Iterable[Result], draw: int) -> int:
    """Without the games whose score version 1 did not store."""
    return sum(game.score or 0 for game in counted if game.vegas and game.draw == draw)


def by_grade(counted: Iterable[Result]) -> dict[str, Tally]:
    """Of the deals that are in the catalogue for their rules."""
    graded = Counter(
        (catalogue.grade_of(game.number, game.draw, vegas=game.vegas), game.won) for game in counted
    )
    return {
        grade: Tally(graded[grade, True] + graded[grade, False], graded[grade, True])
        for grade in catalogue.GRADES
    }


def by_month(counted: Iterable[Result], now: int, months: int) -> dict[date, Tally]:
    """The last months in which a game ended, oldest first, each by its first day in local time."""
    this_month, found = local_date(now).replace(day=1), dict[date, Tally]()
    for game in sorted(counted, key=lambda game: game.ended, reverse=True):
        month = local_date(game.ended).replace(day=1)
        # Older months would share their names, and later ones come from a wrong clock.
        if month <= this_month.replace(year=this_month.year - 1):
            break
        if month <= this_month:
            played, won = found.get(month, (0, 0))
            found[month] = Tally(played + 1, won + game.won)
    return dict(sorted(found.items())[-months:])
