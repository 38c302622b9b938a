"""How each game ended: a log of one line a game, in pages, of which play touches only the last.

Lines are only ever added. A game may be listed more than once; `tally` counts it once.
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.engine.history import Game
from game.engine.notation import Unreadable
from game.player.records import check_version
from game.player.saves import Sitting, time_of
from game.player.shelf import Shelf

VERSION = 1
_PAGE = "results:"
_HEADER = f"version {VERSION}\n"
_PAGE_LINES = 500
# id, deal, draw and scoring, outcome, seconds, moves, seconds since dealing, day
_LINE = r"[0-9a-f]{14} [0-9]{1,20} [13][nsv] [LHW] [0-9]{1,9} [0-9]{1,9} [0-9]{1,12} [0-9]{1,7}"


class Result(NamedTuple):
    id: str
    draw: int
    vegas: bool
    won: bool
    helped: bool
    seconds: int
    moves: int
    ended: int  # seconds since 1970
    day: int


def line_of(sitting: Sitting, now: float) -> str:
    game = sitting.game
    outcome = "L" if not game.position.won else "H" if sitting.helped else "W"
    later = max(0, int(now) - time_of(sitting.id))  # shorter to store than the time itself
    figures = f"{sitting.milliseconds // 1000} {game.cursor} {later} {sitting.day}"
    return f"{sitting.id} {game.number} {game.draw}{game.scoring[0]} {outcome} {figures}"


def check_lines(text: str) -> list[str]:
    """The lines of a text in which every line, the last too, ends in a newline."""
    if not re.fullmatch(f"(?:{_LINE}\n)*+", text):
        raise Unreadable("a result is damaged")
    return text.split("\n")[:-1]


def lines(shelf: Shelf) -> list[str]:
    return [line for name in _pages(shelf) for line in _load(shelf, name)]


def add(shelf: Shelf, new_lines: list[str]) -> None:
    pages = _pages(shelf)
    page = int(pages[-1].removeprefix(_PAGE)) if pages else 0
    waiting = (_load(shelf, pages[-1]) if pages else []) + new_lines
    for number, start in enumerate(range(0, len(waiting), _PAGE_LINES), page):
        shelf.write(f"{_PAGE}{number:05}", _page_text(waiting[start : start + _PAGE_LINES]))


def clear(shelf: Shelf) -> None:
    for name in _pages(shelf):
        shelf.remove(name)


def was_played(shelf: Shelf, game: Game) -> bool:
    """Whether the log has this deal under these rules."""
    marks = [f" {game.number} {game.draw}{s} " for s in ("v" if game.scoring == "vegas" else "ns")]
    pages = (shelf.text(name) or "" for name in reversed(_pages(shelf)))
    return any(mark in page for page in pages for mark in marks)


def id_of_day(shelf: Shelf, day: int) -> str | None:
    return next((line.split()[0] for line in lines(shelf) if line.endswith(f" {day}")), None)


def tally(all_lines: Iterable[str], in_hand: str = "") -> list[Result]:
    """Each game once, in order of ending. Its first win stands; the game in hand is not lost."""
    games: dict[str, Result] = {}
    for result in sorted(_parsed(all_lines), key=lambda result: result.ended):
        known = games.get(result.id)
        if not (known and known.won) and (result.won or result.id != in_hand):
            games.pop(result.id, None)
            games[result.id] = result
    return list(games.values())


def _parsed(all_lines: Iterable[str]) -> Iterator[Result]:
    for line in all_lines:
        identity, _, mode, outcome, seconds, moves, later, day = line.split(" ")
        rules = (int(mode[0]), mode[1] == "v")
        ending = (outcome != "L", outcome == "H")
        ended = time_of(identity) + int(later)
        yield Result(identity, *rules, *ending, int(seconds), int(moves), ended, int(day))


def _pages(shelf: Shelf) -> list[str]:
    return [name for name in shelf.names(_PAGE) if re.fullmatch(f"{_PAGE}[0-9]{{5}}", name)]


def _load(shelf: Shelf, name: str) -> list[str]:
    return shelf.read(name, _read_page, _salvage) or []


def _read_page(text: str) -> list[str]:
    header = re.match(r"version ([0-9]{1,9})\n", text)
    if not header:
        raise Unreadable("the version is missing")
    check_version(int(header[1]), VERSION)
    return check_lines(text[header.end() :])


def _page_text(page_lines: list[str]) -> str:
    return _HEADER + "".join(line + "\n" for line in page_lines)


def _salvage(text: str) -> str:
    return _page_text(re.findall(f"(?m)^({_LINE})\n", text))
