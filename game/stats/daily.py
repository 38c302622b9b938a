"""The daily deals that were won."""

from collections.abc import Container

from game.storage import days
from game.storage.games import Games

Winner = days.Winner


def days_won(games: Games) -> dict[int, Winner]:
    return days.won(games.store, games.day_lines())


def run_of_days(won: Container[int], today: int) -> int:
    """How many days in a row are won, up to today. Today is not missed until it is over."""
    last = today if today in won else today - 1
    day = last
    while day in won:
        day -= 1
    return last - day
