"""The puzzles of one sitting, and how a reload finds them again."""

import re

from game.app.context import Context
from game.app.practice import choice, collection
from game.app.practice.puzzle import Puzzle
from game.coach.analysis.results import LESSONS
from game.storage import practice
from game.storage.store import Store

_BOOKMARK = re.compile(rf"({'|'.join(LESSONS)}|)/([0-9]+)/([0-9a-fm ]+)/([0-9a-fm ]*)")


class Series:
    """It stores the tries. Once a puzzle is solved or its answer was shown, no more count."""

    def __init__(self, puzzles: tuple[Puzzle, ...], lesson: str = "") -> None:
        self.puzzles, self.lesson, self.index = puzzles, lesson, 0
        self._shown: set[str] = set()
        self._solved: set[str] = set()

    @staticmethod
    def from_bookmark(store: Store, bookmark: str) -> "Series | None":
        """None for another text, or if a mistake that it names has since been erased."""
        if not (found := _BOOKMARK.fullmatch(bookmark)):
            return None
        lesson, index, names, shown = found.groups()
        puzzles = [_named(store, name) for name in names.split()]
        if int(index) >= len(puzzles) or not all(puzzles):
            return None
        series = Series(tuple(filter(None, puzzles)), lesson)
        series.index, series._shown = int(index), set(shown.split())
        return series

    @property
    def bookmark(self) -> str:
        names = " ".join(str(puzzle.name) for puzzle in self.puzzles)
        return f"{self.lesson}/{self.index}/{names}/{' '.join(sorted(self._shown))}"

    @property
    def puzzle(self) -> Puzzle:
        return self.puzzles[self.index]

    @property
    def is_at_end(self) -> bool:
        return self.index + 1 == len(self.puzzles)

    @property
    def was_shown(self) -> bool:
        return str(self.puzzle.name) in self._shown

    def go_on(self, store: Store) -> None:
        """To the next. It grows by one if this was its last."""
        if self.is_at_end:
            self.puzzles += choice.another(store, self.lesson, self.puzzle.game.draw, self.puzzles)
        self.index = (self.index + 1) % len(self.puzzles)

    def note_try(self, context: Context, *, solved: bool) -> None:
        name = self.puzzle.name
        if str(name) not in self._shown | self._solved:
            practice.add_try(context.device.store, name, context.session.now, solved=solved)
            if solved:
                self._solved.add(str(name))

    def note_shown(self, context: Context) -> None:
        self.note_try(context, solved=False)
        self._shown |= {str(self.puzzle.name)} - self._solved


def _named(store: Store, name: str) -> Puzzle | None:
    if name.isdigit():
        return collection.by_number(int(name))
    mistake = next((it for it in practice.mistakes(store) if it.name == name), None)
    return collection.from_mistake(mistake) if mistake else None
