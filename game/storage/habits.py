"""Which habits the last few reviews told of, so that the next need not repeat itself."""

from collections.abc import Iterable

from game.storage.logs import TOLD, subject_of
from game.storage.store import Store

LATELY = 4  # reviews


def note_told(store: Store, game_id: str, now: int, lessons: Iterable[str]) -> None:
    """A review that is read again keeps its place among the others."""
    if game_id not in TOLD.subjects(store):
        TOLD.add(store, now, " ".join([game_id, *lessons]))


def told_before(store: Store, game_id: str) -> set[str]:
    lines = TOLD.load(store)
    end = next((at for at, line in enumerate(lines) if subject_of(line) == game_id), len(lines))
    return {lesson for line in lines[:end][-LATELY:] for lesson in line.split(" ")[2:]}
