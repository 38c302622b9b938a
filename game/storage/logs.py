"""Short logs beside the results: marks, practice, and the days that were won.

A log is stored as one text of lines such as `6b49d3f5 SUBJECT …`: a time in hexadecimal, what the
line is about, and its figures. A log has only the latest line about each subject, and only so many
lines. Merging two logs applies the same two rules, so its order makes no difference.
"""

import re
from collections.abc import Callable, Container, Iterable
from typing import NamedTuple

from game.storage import ids
from game.storage.parsing import header, read_lines, salvage_lines
from game.storage.store import Store

VERSION = 1
LESSON = "[a-z][a-z0-9_-]{0,39}"

_POINTS = r"-?[0-9]{1,5}\.[0-9]"
_MOVE = "(?:draw|recycle|[^ ,/\n]{2}>[^ ,/\n]{2})"
_MOVES = f"{_MOVE}(?:,{_MOVE})*+"


class Log(NamedTuple):
    """Where a log is stored, and what it may hold."""

    name: str
    figures: str  # the pattern of a line, after its time
    most_lines: int  # of each kind
    is_erased: bool  # with the statistics
    kind_of: Callable[[str], object] = bool  # so that lines of one kind push out no others

    @property
    def pattern(self) -> str:
        return "[0-9a-f]{8} " + self.figures

    def read(self, text: str) -> list[str]:
        return read_lines(text, VERSION, self.pattern)

    def load(self, store: Store) -> list[str]:
        """The lines, oldest first."""
        lines = store.read(
            self.name, self.read, lambda text: salvage_lines(text, VERSION, self.pattern)
        )
        return lines or []

    def subjects(self, store: Store) -> list[str]:
        return [subject_of(line) for line in self.load(store)]

    def add(self, store: Store, when: int, figures: str, spare: Container[str] = ()) -> None:
        self.add_all(store, [(when, figures)], spare)

    def add_all(
        self, store: Store, entries: Iterable[tuple[int, str]], spare: Container[str] = ()
    ) -> None:
        added = [f"{ids.seconds(when):08x} {figures}" for when, figures in entries]
        if wrong := [line for line in added if not re.fullmatch(self.pattern, line)]:
            raise ValueError(f"not a line of {self.name}: {wrong[0]}")
        self.load(store)  # sets aside what is damaged, before it is written over
        store.change(
            self.name, lambda old: self.text(self.merged([*old.splitlines()[1:], *added], spare))
        )

    def merged(self, lines: Iterable[str], spare: Container[str] = ()) -> list[str]:
        """Past the limit the `spare` subjects go first, and then the oldest."""
        latest = {subject_of(line): line for line in sorted(filter(_has_subject, lines))}
        kinds: dict[object, list[str]] = {}
        for subject in sorted(latest, key=lambda each: (each not in spare, latest[each])):
            kinds.setdefault(self.kind_of(latest[subject]), []).append(latest[subject])
        return sorted(line for alike in kinds.values() for line in alike[-self.most_lines :])

    def text(self, lines: Iterable[str]) -> str:
        return header(VERSION) + "".join(line + "\n" for line in lines)


def time_of(line: str) -> int:
    return int(line[:8], 16)


def subject_of(line: str) -> str:
    return line.split(" ", 2)[1]


def _has_subject(line: str) -> bool:
    return " " in line


# game and attempt, length of its steps, draw and help, mark, given away, main lesson, each cost
MARKS = Log(
    "marks",
    rf"{ids.PATTERN}(?:#[0-9a-f]{{6}})? [0-9]{{9}} [13]h? {_POINTS} {_POINTS} (?:-|{LESSON})"
    rf"(?: {LESSON}={_POINTS}){{0,50}}",
    most_lines=500,
    is_erased=True,
    kind_of=lambda line: tuple(line.split(" ")[3:4]),  # its draw and help
)
# checksum of the position, deal, draw, lesson, the accepted/harmless/better/played moves, and the
# moves up to there
MISTAKES = Log(
    "mistakes",
    rf"m[0-9a-f]{{8}} [1-9][0-9]{{0,19}} [13] {LESSON} {_MOVES}(?:/(?:{_MOVES})?){{3}}"
    rf"(?: {_MOVE})*+",
    most_lines=60,
    is_erased=True,
)
# solved or failed, and the puzzle's number or the mistake's checksum
TRIES = Log(
    "tries",
    "[+-](?:[0-9]{1,9}|m[0-9a-f]{8})",
    most_lines=3_000,
    is_erased=False,
    kind_of=lambda line: "m" in line,  # mistakes keep coming, and must not push out puzzles
)
# a part of the game that the player has found
OPENED = Log("opened", "[a-z]{1,20}", most_lines=20, is_erased=False)
# a game whose review gave advice, and the habits that it named
TOLD = Log("told", f"{ids.PATTERN}(?: {LESSON}){{0,9}}", most_lines=20, is_erased=True)
# a daily deal that "Doe het voor" won, and again the time, as each such win has its own line
COACH_WINS = Log("coach-wins", "day[0-9]{11}@[0-9a-f]{8}", most_lines=10_000, is_erased=True)
# a day that was won, and by whom, from results that have since been erased
TILES = Log("tiles", "day[0-9]{11}:(?:player|coach)", most_lines=30_000, is_erased=False)
# a friend's win or reply, the deal that it is about, and the game as its link had it
RECEIVED = Log(
    "received",
    "(?:result|reply):ff[0-9a-f]{12} g[0-9a-v]{1,9999}",
    most_lines=100,
    is_erased=False,
    kind_of=lambda line: " reply:" in line,
)
# the first name that goes with a link, as UTF-8 in hexadecimal
NAME = Log("name", "name x(?:[0-9a-f]{2}){0,99}", most_lines=1, is_erased=False)

ALL = (MARKS, MISTAKES, TRIES, OPENED, TOLD, COACH_WINS, TILES, RECEIVED, NAME)
