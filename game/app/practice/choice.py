"""Which puzzles a player gets: a few of one lesson, the failed ones, or three that they need."""

from collections.abc import Iterable

from game.app.practice import collection
from game.app.practice.collection import Entry
from game.app.practice.progress import IN_A_LESSON, Tries, last_tries, progress
from game.app.practice.puzzle import Puzzle
from game.storage import marks, practice
from game.storage.store import Store

_IN_A_ROUND, _MOST_OF_ONE_LESSON = 3, 2
_RECENT_GAMES, _RECENT_PUZZLES = 10, 12
_WEIGHT_OF_GAMES = 5  # all that recent games gave away counts as so many failed puzzles


def for_lesson(store: Store, lesson: str, draw: int) -> tuple[Puzzle, ...]:
    """From easy to hard. While there are enough new ones, they are spread over that range."""
    tries = last_tries(store)
    waiting = _in_turn(tries, lesson, draw)
    new = [it for it in waiting if it.number not in tries and it.draw == waiting[0].draw]
    pool = new if len(new) >= IN_A_LESSON else waiting[:IN_A_LESSON]
    return _easiest_first([pool[nth * len(pool) // IN_A_LESSON] for nth in range(IN_A_LESSON)])


def failed(store: Store, lesson: str = "") -> tuple[Puzzle, ...]:
    """Those whose last try failed, from the one that was tried longest ago."""
    return _set_up(progress(last_tries(store), lesson).failed)


def three(store: Store, draw: int, now: int) -> tuple[Puzzle, ...]:
    """The last is one of the player's own mistakes, if one is due."""
    due = next(filter(None, map(collection.from_mistake, practice.due_mistakes(store, now))), None)
    tries = last_tries(store)
    last_tried = {name: each.when for name, each in tries.items()}
    pool = [it for it in collection.entries() if it.draw == draw]
    practised: dict[str, int] = {}
    for it in pool:
        practised[it.lesson] = max(practised.get(it.lesson, 0), last_tried.get(it.number, 0))
    needs = _needs(store, draw)
    picked: list[Entry] = []

    def order(entry: Entry) -> tuple[float, ...]:
        """New, failed, solved; of the lesson that is most needed or was practised longest ago."""
        taken = sum(it.lesson == entry.lesson for it in picked)
        return (
            entry in picked or taken >= _MOST_OF_ONE_LESSON,
            entry.number in tries and tries[entry.number].solved,
            last_tried.get(entry.number, 0),
            -(1 + needs.get(entry.lesson, 0)) / (1 + taken),
            practised[entry.lesson],
            entry.difficulty,
        )

    while len(picked) < _IN_A_ROUND - bool(due):
        picked.append(min(pool, key=order))
    return (*_easiest_first(picked), *filter(None, [due]))


def another(store: Store, lesson: str, draw: int, shown: tuple[Puzzle, ...]) -> tuple[Puzzle, ...]:
    """One that is not among those shown, if there is any. `lesson` may be empty."""
    names = {puzzle.name for puzzle in shown}
    waiting = _in_turn(last_tries(store), lesson, draw)
    return _set_up([it.number for it in waiting if it.number not in names][:1])


def _in_turn(tries: Tries, lesson: str, draw: int) -> list[Entry]:
    """Unsolved first, and then the longest unseen. Of new ones, the player's draw mode leads."""

    def order(entry: Entry) -> tuple[int, ...]:
        _, is_solved, when = tries.get(entry.number, (0, False, -1))
        return is_solved, when, entry.draw != draw, entry.difficulty

    return sorted(collection.entries(lesson), key=order)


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


def _easiest_first(entries: list[Entry]) -> tuple[Puzzle, ...]:
    return _set_up([it.number for it in sorted(entries, key=lambda it: it.difficulty)])


def _set_up(numbers: Iterable[int]) -> tuple[Puzzle, ...]:
    return tuple(filter(None, map(collection.by_number, numbers)))
