"""Figures per mode, derived from the results whenever they are shown."""

from typing import NamedTuple

from game.player.results import Result


class Figures(NamedTuple):
    played: int
    won: int
    unaided: int
    streak: int
    best_streak: int
    best_seconds: int | None
    fewest_moves: int | None

    @property
    def percent(self) -> int | None:
        return round(100 * self.won / self.played) if self.played else None


def figures(results: list[Result], draw: int, *, vegas: bool) -> Figures:
    games = [result for result in results if (result.draw, result.vegas) == (draw, vegas)]
    wins = [game for game in games if game.won]
    streak = best_streak = 0
    for game in games:
        streak = streak + 1 if game.won else 0
        best_streak = max(best_streak, streak)
    return Figures(
        played=len(games),
        won=len(wins),
        unaided=sum(not win.helped for win in wins),
        streak=streak,
        best_streak=best_streak,
        best_seconds=min((win.seconds for win in wins), default=None),
        fewest_moves=min((win.moves for win in wins), default=None),
    )


def new_records(results: list[Result], win: Result) -> list[str]:
    """Which records of its mode a win has broken: `first`, or any of `time`, `moves`, `streak`."""
    others = [result for result in results if result.id != win.id]
    before = figures(others, win.draw, vegas=win.vegas)
    if before.best_seconds is None or before.fewest_moves is None:
        return ["first"]
    broken = {
        "time": win.seconds < before.best_seconds,
        "moves": win.moves < before.fewest_moves,
        "streak": figures(results, win.draw, vegas=win.vegas).best_streak > before.best_streak,
    }
    return [name for name, is_broken in broken.items() if is_broken]
