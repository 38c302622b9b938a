"""Which puzzles a player gets: a few of one lesson, or three by what they get wrong."""

from collections import Counter

from game.app.practice import collection
from game.app.practice.collection import Entry
from game.app.practice.puzzle import Puzzle
from game.storage import marks, practice
from game.storage.store import Store

IN_A_LESSON = 4
_IN_A_ROUND, _MOST_OF_ONE_LESSON = 3, 2
_RECENT_GAMES, _RECENT_PUZZLES = 10, 12
_WEIGHT_OF_GAMES = 5  # all that recent games gave away counts as so many failed puzzles


def for_lesson(store: Store, lesson: str, draw: int) -> tuple[Puzzle, ...]:
    """From easy to hard. Puzzles of the other draw mode fill in where there are too few."""
    solved = _solved(store)
    every = sorted(_of_lesson(lesson), key=lambda it: it.difficulty)
    own = [it for it in every if it.draw == draw]
    pools = ([it for it in pool if it.number not in solved] for pool in (own, every))
    pool = next((pool for pool in pools if len(pool) >= IN_A_LESSON), every)
    return _set_up([pool[nth * len(pool) // IN_A_LESSON] for nth in range(IN_A_LESSON)])


def three(store: Store, draw: int, now: int) -> tuple[Puzzle, ...]:
    """The last is one of the player's own mistakes, if one is due."""
    due = next(filter(None, map(collection.from_mistake, practice.due_mistakes(store, now))), None)
    last_tried = {each.puzzle: each.when for each in practice.tries(store)}
    pool = [it for it in collection.entries() if it.draw == draw]
    practised: dict[str, int] = {}
    for it in pool:
        practised[it.lesson] = max(practised.get(it.lesson, 0), last_tried.get(it.number, 0))
    needs = _needs(store, draw)
    picked: list[Entry] = []

    def order(entry: Entry) -> tuple[float, ...]:
        """New puzzles first, of the lesson that is most needed or was practised longest ago."""
        taken = sum(it.lesson == entry.lesson for it in picked)
        return (
            entry in picked or taken >= _MOST_OF_ONE_LESSON,
            last_tried.get(entry.number, 0),
            -(1 + needs.get(entry.lesson, 0)) / (1 + taken),
            practised[entry.lesson],
            entry.difficulty,
        )

    while len(picked) < _IN_A_ROUND - bool(due):
        picked.append(min(pool, key=order))
    return (*_set_up(sorted(picked, key=lambda it: it.difficulty)), *filter(None, [due]))


def another(store: Store, lesson: str, draw: int, shown: tuple[Puzzle, ...]) -> tuple[Puzzle, ...]:
    """One that is not among those shown, if there is any. `lesson` may be empty."""
    solved, names = _solved(store), {puzzle.name for puzzle in shown}
    pool = _of_lesson(lesson) if lesson else collection.entries()
    rest = [it for it in pool if it.number not in names]
    rest.sort(key=lambda it: (it.number in solved, it.draw != draw, it.difficulty))
    return _set_up(rest[:1])


def solved_in(store: Store) -> Counter[str]:
    """How many puzzles the player has solved, by lesson."""
    solved = _solved(store)
    return Counter(entry.lesson for entry in collection.entries() if entry.number in solved)


def _needs(store: Store, draw: int) -> dict[str, float]:
    """By lesson: its share in what recent games gave away, and one for each puzzle that failed."""
    needs: dict[str, float] = {}
    games = [mark for mark in marks.load(store) if mark.draw == draw][-_RECENT_GAMES:]
    costs = [(name, cost) for mark in games for name, cost in mark.costs.items() if cost > 0]
    total = sum(cost for _, cost in costs)
    for lesson, cost in costs:
        needs[lesson] = needs.get(lesson, 0) + _WEIGHT_OF_GAMES * cost / total
    tries = practice.tries(store)
    recent = list(dict.fromkeys(each.puzzle for each in reversed(tries)))[:_RECENT_PUZZLES]
    failed = {each.puzzle for each in tries if not each.solved}.intersection(recent)
    for entry in collection.entries():
        needs[entry.lesson] = needs.get(entry.lesson, 0) + (entry.number in failed)
    return needs


def _of_lesson(lesson: str) -> list[Entry]:
    return [entry for entry in collection.entries() if entry.lesson == lesson]


def _solved(store: Store) -> set[int | str]:
    return {each.puzzle for each in practice.tries(store) if each.solved}


def _set_up(entries: list[Entry]) -> tuple[Puzzle, ...]:
    return tuple(filter(None, (collection.by_number(entry.number) for entry in entries)))
