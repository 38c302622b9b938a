"""What the player has practised: puzzles, and their own mistakes, which come back."""

from binascii import crc32
from collections.abc import Iterator
from typing import NamedTuple

from game.engine import rules
from game.engine.history import Game
from game.engine.notation import STOCK_MOVES, Move, Unreadable, parts
from game.storage.ids import DAY_SECONDS
from game.storage.logs import MISTAKES, OPENED, TRIES, subject_of, time_of
from game.storage.store import Store

DAYS_UNTIL_DUE = 2

_MOST_MOVES = 500  # before a mistake; a longer game would take too much room
_LESSONS = "lessons"


class Mistake(NamedTuple):
    """A position from one of the player's games, in which there was a clearly better move."""

    number: int
    draw: int
    moves: tuple[Move, ...]  # up to that position
    lesson: str
    accepted: tuple[Move, ...]  # at least one good first move, for a mistake without `better`
    when: int  # it was made, in seconds since 1970
    harmless: tuple[Move, ...] = ()  # in stored lines only: the judge now says what may come first
    better: tuple[Move, ...] = ()  # the coach's line
    played: tuple[Move, ...] = ()  # the player's

    @property
    def name(self) -> str:
        """The same for the same position, on every device."""
        position = " ".join([str(self.number), str(self.draw), *self.moves])
        return f"m{crc32(position.encode()):08x}"

    def game(self) -> Game:
        return Game.start(self.number, self.draw).play(*self.moves)


class Try(NamedTuple):
    """The last time that a puzzle was solved, or the last time that it was failed."""

    puzzle: int | str  # its number, or the name of a mistake
    solved: bool
    when: int


def note_opened(store: Store, now: int) -> None:
    """The player has opened a review or Oefenen."""
    if not has_opened(store):
        OPENED.add(store, now, _LESSONS)


def has_opened(store: Store) -> bool:
    return any(line.endswith(_LESSONS) for line in OPENED.load(store))


def add_try(store: Store, puzzle: int | str, now: int, *, solved: bool) -> None:
    TRIES.add(store, now, f"{'+' if solved else '-'}{puzzle}")


def tries(store: Store) -> list[Try]:
    """Oldest first."""
    found = ((line[:8], line[9], line[10:]) for line in TRIES.load(store))
    return [
        Try(int(puzzle) if puzzle.isdigit() else puzzle, sign == "+", int(when, 16))
        for when, sign, puzzle in found
    ]


def add_mistake(store: Store, mistake: Mistake) -> None:
    number, draw, moves, lesson, accepted, when, *more = mistake
    if len(moves) <= _MOST_MOVES:
        answers = "/".join(",".join(each) for each in (accepted, *more))
        words = [mistake.name, str(number), str(draw), lesson, answers, *moves]
        # It may be from an old game, so it takes the place of a learnt one or else of the oldest.
        others = MISTAKES.load(store)
        spare = learnt(others, TRIES.load(store)) or set(map(subject_of, others))
        MISTAKES.add(store, when, " ".join(words), spare - {mistake.name})


def mistakes(store: Store) -> list[Mistake]:
    """Oldest first."""
    return [_mistake_of(line) for line in MISTAKES.load(store)]


def due_mistakes(store: Store, now: int) -> Iterator[Mistake]:
    """Those made or failed some days ago and not learnt, oldest first."""
    lines, tried = MISTAKES.load(store), TRIES.load(store)
    done, went_wrong = learnt(lines, tried), _last_wrong(lines, tried)
    for line in lines:
        has_rested = now >= went_wrong[subject_of(line)] + DAYS_UNTIL_DUE * DAY_SECONDS
        if has_rested and subject_of(line) not in done and _is_legal(found := _mistake_of(line)):
            yield found


def learnt(mistake_lines: list[str], try_lines: list[str]) -> set[str]:
    """The mistakes that were solved half a day or more after they were last made or failed."""
    last = {subject_of(line): time_of(line) for line in try_lines}
    went_wrong = _last_wrong(mistake_lines, try_lines).items()
    return {name for name, when in went_wrong if last.get(f"+{name}", 0) > when + DAY_SECONDS // 2}


def _last_wrong(mistake_lines: list[str], try_lines: list[str]) -> dict[str, int]:
    last = {subject_of(line): time_of(line) for line in try_lines}
    made = {subject_of(line): time_of(line) for line in mistake_lines}
    return {name: max(when, last.get(f"-{name}", 0)) for name, when in made.items()}


def _mistake_of(line: str) -> Mistake:
    when, _, number, draw, lesson, answers, *moves = line.split(" ")
    accepted, *more = (
        tuple(map(Move, each.replace(",", " ").split())) for each in answers.split("/")
    )
    before = tuple(map(Move, moves))
    return Mistake(int(number), int(draw), before, lesson, accepted, int(when, 16), *more)


def _is_legal(mistake: Mistake) -> bool:
    try:
        start = mistake.game().position
        for line in mistake.better, mistake.played:
            rules.replay(start, line)
        for move in {*mistake.accepted, *mistake.harmless}.difference(STOCK_MOVES):
            parts(move)  # raises for what is no move
    except (Unreadable, rules.Illegal):
        return False
    return True
