"""The coach's mark for each attempt that has ended."""

from collections.abc import Mapping
from typing import NamedTuple

from game.storage import ids, kept, results
from game.storage.attempts import Attempt
from game.storage.games import Games
from game.storage.logs import MARKS
from game.storage.store import Store

FEWEST_MOVES = 10  # of cards; a shorter game says nothing about the player
_RECENT_RESULTS = 20


class Mark(NamedTuple):
    """How well an attempt was played. The figures are stored to one decimal."""

    attempt: str  # as `attempt_name` gives it
    when: int  # the attempt ended, in seconds since 1970
    draw: int
    helped: bool
    mark: float  # from 1 to 10
    given_away: float  # points of chance
    lesson: str | None  # the habit that cost most, if any is worth a word
    costs: dict[str, float]  # points of chance, by lesson

    @property
    def game_id(self) -> str:
        return self.attempt[: ids.LENGTH]


def add(
    store: Store,
    attempt: Attempt,
    *,
    mark: float,
    given_away: float,
    lesson: str | None,
    costs: Mapping[str, float],
) -> None:
    """Takes the place of the mark that this attempt had before it was played on."""
    words = [f"{attempt.draw}{'h' * attempt.helped} {mark:.1f} {given_away:.1f} {lesson or '-'}"]
    words += [f"{name}={cost:.1f}" for name, cost in sorted(costs.items())]
    MARKS.add(store, attempt.played, " ".join([attempt_name(attempt), _length(attempt), *words]))


def load(store: Store) -> list[Mark]:
    """Oldest first. A game that was restarted has a mark for each attempt."""
    return [_mark_of(line) for line in MARKS.load(store)]


def unmarked(games: Games) -> list[Attempt]:
    """The attempts at the last games that were won or left and have no mark yet, newest first.

    Vegas is left out, as the coach cannot judge a game with a pass limit.
    """
    store, current = games.store, games.current
    recent = {results.id_of(line) for line in results.latest(store)[-_RECENT_RESULTS:]}
    ended = [each for each in kept.load(store, *recent, current.id) if not current.covers(each)]
    if current.is_won and current.id in recent:
        ended.append(current)
    marked = {}
    for line in MARKS.load(store):
        when, subject, length, _ = line.split(" ", 3)
        marked[subject] = (int(when, 16), length)
    found = [
        each
        for each in ended
        if each.effort[0] >= FEWEST_MOVES
        and (each.cursor >= FEWEST_MOVES or _is_rewound(each))
        and each.scoring != "vegas"
        and (each.is_won or not each.was_won)
        and marked.get(attempt_name(each), (0, "")) < (each.played, _length(each))
    ]
    return sorted(found, key=lambda attempt: attempt.order, reverse=True)


def attempt_name(attempt: Attempt) -> str:
    """The game's id, and for a later attempt the digits that it starts with."""
    return attempt.id + (attempt.steps[:7] if attempt.steps.startswith("#") else "")


def _is_rewound(attempt: Attempt) -> bool:
    """Then the mark is for the game that was lost."""
    return attempt.steps.rsplit(maxsplit=1)[-1].startswith("^")


def _length(attempt: Attempt) -> str:
    """With zeros in front, so that of two marks of one second the later sorts last."""
    return f"{len(attempt.steps):09}"


def _mark_of(line: str) -> Mark:
    when, subject, _, rules, mark, given_away, lesson, *costs = line.split(" ")
    return Mark(
        attempt=subject,
        when=int(when, 16),
        draw=int(rules[0]),
        helped=rules.endswith("h"),
        mark=float(mark),
        given_away=float(given_away),
        lesson=None if lesson == "-" else lesson,
        costs={name: float(cost) for name, cost in (each.split("=") for each in costs)},
    )
