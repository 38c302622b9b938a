"""How far a player is with the puzzles. A puzzle's last try says whether it is solved or failed."""

from typing import NamedTuple

from game.app.practice import collection
from game.storage import practice
from game.storage.store import Store

IN_A_LESSON = 4

Tries = dict[int | str, practice.Try]  # the last one of each puzzle


class Progress(NamedTuple):
    """With the puzzles of one lesson, or with all."""

    solved: int
    failed: tuple[int, ...]  # their numbers, from the one that was tried longest ago
    total: int

    @property
    def is_through(self) -> bool:
        return self.solved >= IN_A_LESSON


def last_tries(store: Store) -> Tries:
    """Of two in one second, the one that solved it came last."""
    tries = sorted(practice.tries(store), key=lambda each: (each.when, each.solved))
    return {each.puzzle: each for each in tries}


def progress(tries: Tries, lesson: str = "") -> Progress:
    numbers = [entry.number for entry in collection.entries(lesson)]
    tried = sorted((it for it in numbers if it in tries), key=lambda it: tries[it].when)
    failed = tuple(number for number in tried if not tries[number].solved)
    return Progress(len(tried) - len(failed), failed, len(numbers))
