"""How games ended: a set of lines, stored in pages, of which play touches only the last.

Merging is their union. A game may have several lines. They are written so that the one that counts
sorts first: the game's first win, or else the first time that it was left. Only a day that was won
with help, and later without, counts by that later win.
"""

import re
from collections.abc import Iterable
from functools import partial
from operator import itemgetter
from typing import NamedTuple

from game.engine.score import SCORINGS, Scoring
from game.storage import ids
from game.storage.parsing import header, read_lines, salvage_lines
from game.storage.store import Store

VERSION = 2
PREFIX = "log:"
RECORDS = "records:"  # the names of what is worked out from the results, and goes with them
PAGE_LINES = 500
_LINK_SECONDS = 30 * ids.DAY_SECONDS  # within which a link is taken to have been played

# id, won or left, order, deal, rules and help, seconds, moves; then any score, and any other date
LINE = (
    ids.PATTERN + r" [+-][0-9a-f]{8} (?!0++ )[0-9]{1,20}+ [13][nsv]h?+ [0-9]{1,9}+ [0-9]{1,9}+"
    r"(?: -?[0-9]{1,9}+)?+(?: @[0-9a-f]{8})?+"
)
_HEADER = header(VERSION)
_SCORING = {scoring[0]: scoring for scoring in SCORINGS}
_OUTCOME = ids.LENGTH + 1  # where in a line these parts start
_NUMBER = _OUTCOME + 10
id_of = itemgetter(slice(ids.LENGTH))
_order_of = itemgetter(slice(_OUTCOME + 1, _OUTCOME + 9))


class Result(NamedTuple):
    """How a game stood when it was won or left."""

    id: str
    won: bool
    order: int  # for sorting: `ended`, corrected if the device's clock has gone back
    number: int
    draw: int
    scoring: Scoring
    helped: bool
    seconds: int
    moves: int
    score: int | None
    ended: int  # seconds since 1970

    @property
    def day(self) -> int:
        return ids.day_of(self.id)

    @property
    def vegas(self) -> bool:
        return self.scoring == "vegas"

    @property
    def deal(self) -> ids.DealKey:
        return ids.DealKey(self.number, self.draw, self.vegas)

    def is_same_ending(self, other: "Result") -> bool:
        """The id is left out, as a game may come to count under that of another device."""
        return self._replace(id=other.id) == other


def line_of(result: Result) -> str:
    game_id, won, order, number, draw, scoring, helped, seconds, moves, score, ended = result
    line = f"{game_id} {'-+'[won]}{order:08x} {number} {draw}{scoring[0]}{'h' * helped}"
    line += f" {seconds} {moves}" if score is None else f" {seconds} {moves} {score}"
    return line if ended == order else f"{line} @{ended:08x}"


def result_of(line: str) -> Result:
    line, _, ended = line.partition(" @")
    game_id, when, number, rules, seconds, moves, *score = line.split(" ")
    return Result(
        game_id,
        when[0] == "+",
        int(when[1:], 16),
        int(number),
        int(rules[0]),
        _SCORING[rules[1]],
        len(rules) > 2,
        int(seconds),
        int(moves),
        int(score[0]) if score else None,
        int(ended or when[1:], 16),
    )


def is_win(line: str) -> bool:
    return line[_OUTCOME] == "+"


def _is_helped(line: str) -> bool:
    return line.split(" ")[3].endswith("h")


def without_id(line: str) -> str:
    return line[ids.LENGTH :]


def counted(lines: Iterable[str], current_id: str = "") -> list[str]:
    """The line that counts for each game, oldest first. Few are parsed, so this is quick.

    The current game is not lost yet, so its loss is left out, unless a later game was won:
    leaving it out then would join two streaks of wins.
    """
    lines, original_ids = with_original_ids(lines)
    ranked = sorted(lines, reverse=True)
    firsts = dict(zip(map(id_of, ranked), ranked, strict=True))
    own_days = (x for x in ranked if x.startswith(ids.DAY) and is_win(x) and not _is_helped(x))
    firsts.update((id_of(line), line) for line in own_days)
    ordered = sorted(firsts.values(), key=_order_of, reverse=True)[::-1]  # a tie goes by id
    if current := firsts.get(original_ids.get(current_id, current_id)):
        for line in reversed(ordered):
            if is_win(line):
                break
            if line is current:
                ordered.remove(line)
                break
    return ordered


def with_original_ids(lines: Iterable[str]) -> tuple[list[str], dict[str, str]]:
    """The lines with each game under its original id, and a map from other ids to that one.

    A link does not carry a game's id, so on another device the game gets one that follows from
    its deal. Earlier releases gave it a day's id if those cards had been a daily deal.
    """
    lines, original_ids = list(lines), dict[str, str]()
    for is_linked in (_is_late_day, ids.is_by_number):
        linked = {id_of(line): line for line in sorted(filter(is_linked, lines), reverse=True)}
        numbers = set(map(_number_of, linked.values()))
        origins: dict[ids.DealKey, list[Result]] = {}
        for line in lines if linked else ():
            if _number_of(line) in numbers and id_of(line) not in linked:
                origin = result_of(line)
                origins.setdefault(origin.deal, []).append(origin)
        for result in map(result_of, linked.values()):
            near = [(abs(o.ended - result.ended), o.id) for o in origins.get(result.deal, ())]
            # A day's deal may also have been dealt by chance, long before or after.
            if near and (not result.day or min(near)[0] < _LINK_SECONDS):
                original_ids[result.id] = min(near)[1]
        if original_ids:
            lines = [original_ids.get(id_of(x), id_of(x)) + without_id(x) for x in lines]
    return lines, original_ids


def _is_late_day(line: str) -> bool:
    """Whether a daily deal was played after its day, in every time zone."""
    if not line.startswith(ids.DAY):
        return False
    return ids.utc_day(int(_order_of(line), 16)) > ids.day_of(id_of(line)) + 1


def _number_of(line: str) -> str:
    return line[_NUMBER : line.find(" ", _NUMBER)]


def pages(store: Store, prefix: str = PREFIX) -> list[str]:
    return [name for name in store.names(prefix) if re.fullmatch("[a-z]+:[0-9]{5}", name)]


def load_page(store: Store, name: str, version: int = VERSION, pattern: str = LINE) -> list[str]:
    """The lines of a page. Of a damaged one, the whole lines stay in use."""
    lines = store.read(
        name,
        lambda text: read_lines(text, version, pattern),
        lambda text: salvage_lines(text, version, pattern),
    )
    return lines or []


def load(store: Store) -> list[str]:
    return [line for name in pages(store) for line in load_page(store, name)]


def latest(store: Store) -> list[str]:
    """The lines of the last two pages, which include the newest result."""
    return [line for name in pages(store)[-2:] for line in load_page(store, name)]


def counted_lately(store: Store, most_lines: int) -> list[str]:
    """The newest lines that `counted` would give, found without checking every page.

    A page is in order of time, but after a restore the pages among themselves are not.
    """
    texts = {name: store.text(name) for name in pages(store)}
    ends = sorted((_order_of(text[:-1].rpartition("\n")[2]), name) for name, text in texts.items())
    newest = sorted((x for _, name in ends[-2:] for x in load_page(store, name)), key=_order_of)
    left_out = [end for end, _ in ends[:-2]] + [*map(_order_of, newest[:-most_lines])]
    since = max(left_out, default="")
    numbers = set(map(_number_of, newest[-most_lines:]))
    found = (x for text in texts.values() for x in text.split("\n") if _number_of(x) in numbers)
    lines = counted(filter(re.compile(LINE).fullmatch, found))
    return [line for line in lines if _order_of(line) > since]


def stored_text(store: Store) -> str:
    """All pages as one text, to which play only adds."""
    return "".join(map(store.text, pages(store)))


def lines_in(text: str) -> list[str]:
    """The whole lines in any part of `stored_text`."""
    return re.findall(f"(?m)^{LINE}$", text)


def at_deal(store: Store, number: int) -> list[str]:
    """The lines of one deal. Pages without it are only searched, not checked."""
    names = [name for name in pages(store) if f" {number} " in store.text(name)]
    return [x for name in names for x in load_page(store, name) if _number_of(x) == str(number)]


def of_days(store: Store) -> list[str]:
    """The lines of daily deals. All others are only searched, not checked."""
    found = re.findall(f"\n({ids.DAY}.*)(?=\n)", stored_text(store))
    return [*filter(re.compile(LINE).fullmatch, found)]


def add(store: Store, result: Result) -> None:
    """Add a result as the latest, whatever the clock says."""
    page, lines = _last_page(store)
    if lines:
        result = result._replace(order=ids.after(int(max(map(_order_of, lines)), 16), result.order))
    line = line_of(result) + "\n"
    store.change(_name(page + (len(lines) >= PAGE_LINES)), lambda text: (text or _HEADER) + line)


def remove_loss(store: Store, game_id: str, since: int) -> None:
    """Remove the last line that says that this game was left, unless it is older than `since`."""
    for name in reversed(pages(store)[-2:]):
        for line in reversed(load_page(store, name)):
            if line.startswith(f"{game_id} -") and result_of(line).ended >= since:
                store.change(name, partial(_without, line))
                return


def _without(line: str, text: str) -> str:
    rest = text.replace(f"\n{line}\n", "\n")
    return "" if rest == _HEADER else rest


def changes(store: Store, added: Iterable[str]) -> dict[str, str]:
    """What to store, by name, to add lines. The latest of all ends up on the last page.

    New pages come first, so that no line is missing when the writing is cut off half way.
    """
    page, ours = _last_page(store)
    lines = sorted(dict.fromkeys([*ours, *added]), key=_order_of)
    starts = range(0, len(lines) if len(lines) > len(ours) else 0, PAGE_LINES)
    texts = [_HEADER + "\n".join(lines[start : start + PAGE_LINES]) + "\n" for start in starts]
    return {_name(page + at): texts[at] for at in reversed(range(len(texts)))}


def _last_page(store: Store) -> tuple[int, list[str]]:
    names = pages(store)
    return (int(names[-1].removeprefix(PREFIX)), load_page(store, names[-1])) if names else (0, [])


def _name(page: int) -> str:
    return f"{PREFIX}{page:05}"
