"""One go at a game as it is stored, and how copies of it are merged.

An attempt is its steps: every move, undo and redo, in order, each followed by a space. Steps are
only ever added, so an older copy is the beginning of a later one, and any other has diverged.

    9C>t4   a move                  @7     undo or redo, to where 7 moves stand
    +9C>f1  joined to the last one  ^7     a rewind to there, which one redo reverses
    #3fa91c a restart, whose digits set it apart from the earlier attempts
"""

import re
from collections.abc import Collection, Iterable
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

from game.engine.cards import DECK
from game.engine.deals import read_number
from game.engine.history import Game
from game.engine.notation import Move, Unreadable
from game.engine.rules import Illegal
from game.engine.score import SCORINGS, Scoring
from game.storage import ids, sketches
from game.storage.ids import DealKey
from game.storage.parsing import JsonObject, check_version, count, field, one_of

VERSION = 2
MOST_MILLISECONDS = 10**12 - 1
STOCK_CARDS = 24
TAKEN_OVER = "#000000 "  # how an attempt starts that came from another device by link

_STEPS = r"(?:\+?(?:draw|recycle|..>..) |[@^][0-9]{1,9} |#[0-9a-f]{6} )*+"
_MOST_DRAWS_IN_A_GLANCE = 3
_ADDED_LATER = ("retake", "won_by", "reviewed", "unaided", "tips", "tipped")  # so may be missing


class Attempt(NamedTuple):
    """A game's steps, and all that a list of games needs without replaying them."""

    id: str
    number: int
    draw: int
    scoring: Scoring
    steps: str = ""
    milliseconds: int = 0
    order: int = 0  # for sorting: `played`, corrected if the device's clock has gone back
    played: int = 0  # when it last changed, in seconds since 1970
    held: str = ""  # cards taken down or undone, which do not go up by themselves
    stuck: bool = False  # the player has been told that this is a dead end
    # These follow from the steps.
    cursor: int = 0
    sketch: str = ""
    # These are about the game, so all attempts at it share them.
    begun: bool = False
    helped: bool = False
    seen: int = 0  # the most cards of the stock ever turned in the first pass
    # How often "Doe het voor" had won this day before. The help in those wins no longer counts.
    retake: int = 0
    # Who made the winning move, so that a result for which there was no room is not lost.
    won_by: Literal["", "player", "coach"] = ""
    # A review of it has shown the way while it was unfinished, so the next step counts as help.
    reviewed: bool = False
    # These are about this attempt alone.
    unaided: int = 0  # how many of its moves were made before any help
    tips: int = 0  # how many the player asked for
    tipped: str = ""  # the cursors from which the move was a tip, each followed by a space

    @property
    def day(self) -> int:
        return ids.day_of(self.id)

    @property
    def is_won(self) -> bool:
        return sketches.cards_up(self.sketch) == len(DECK)

    @property
    def was_won(self) -> bool:
        """Whether its last move wins the game, even if that move is undone now."""
        if self.steps.count(">f") < len(DECK):  # spares nearly every lost game a replay
            return False
        return self.is_won or _ends_in_a_win(self)

    @property
    def effort(self) -> tuple[int, int]:
        """How much it was played: the cards moved, and then the taps on the stock."""
        return self.steps.count(">"), self.steps.count("draw")

    @property
    def has_moves(self) -> bool:
        return self.effort > (0, 0)

    @property
    def is_worth_keeping(self) -> bool:
        return self.has_moves or self.helped

    @property
    def is_glance(self) -> bool:
        """Whether the deal was only looked at: no card was moved, and few were drawn."""
        return self.effort <= (0, _MOST_DRAWS_IN_A_GLANCE)

    @property
    def deal(self) -> DealKey:
        return DealKey(self.number, self.draw, self.scoring == "vegas")

    def is_deal(self, number: int, draw: int, scoring: Scoring) -> bool:
        return self.deal == DealKey(number, draw, scoring == "vegas")

    def is_same_game(self, other: "Attempt") -> bool:
        return self.id == other.id and self.scoring == other.scoring and self.deal == other.deal

    def covers(self, other: "Attempt") -> bool:
        """Whether `other` is this attempt, as it is now or as it was."""
        return self.steps.startswith(other.steps) and self.is_same_game(other)

    def has_same_steps(self, other: "Attempt") -> bool:
        return self.steps == other.steps and self.is_same_game(other)

    def continues(self, other: "Attempt") -> bool:
        """Whether this goes on from `other`, which is the same game on another device."""
        is_linked = ids.is_by_number(self.id) != ids.is_by_number(other.id)
        is_linked |= self.steps.startswith(TAKEN_OVER) or other.steps.startswith(TAKEN_OVER)
        if not is_linked or self.deal != other.deal:
            return False
        ours, theirs = _standing_moves(self), _standing_moves(other)
        return ours[: len(theirs)] == theirs

    def with_game_facts(self, others: Iterable["Attempt"]) -> "Attempt":
        """With `begun`, `helped`, `reviewed` and `seen` taken from all attempts at this game."""
        same = [self, *(other for other in others if other.id == self.id)]
        return self._replace(
            begun=any(each.begun for each in same),
            helped=any(each.helped for each in same if each.retake == self.retake),
            reviewed=any(each.reviewed for each in same if each.retake == self.retake),
            seen=max(each.seen for each in same),
        )

    def with_position(self, game: Game) -> "Attempt":
        """With the fields that follow from the game that its steps lead to."""
        position = game.position
        turned = STOCK_CARDS - (0 if position.recycles else len(position.stock))
        return self._replace(
            cursor=game.cursor, sketch=sketches.of(position), seen=max(self.seen, turned)
        )


def merge(attempts: Iterable[Attempt]) -> list[Attempt]:
    """The latest copy of each attempt, whatever the order of the copies."""
    by_game: dict[str, list[Attempt]] = {}
    for attempt in attempts:
        by_game.setdefault(attempt.id, []).append(attempt)
    latest = []
    for copies in by_game.values():
        by_retake = {copy.retake: copy for copy in copies}
        facts = [each.with_game_facts(copies) for each in by_retake.values()]
        # Sorted by their steps, a copy comes just before one that covers it.
        ranked = sorted(copy.with_game_facts(facts) for copy in copies)
        latest += [copy for copy, later in pairwise(ranked) if not later.covers(copy)] + ranked[-1:]
    return sorted(latest)


def superseded(attempts: Collection[Attempt]) -> set[Attempt]:
    """The unfinished attempts that were given up for a later one that won the same deal."""
    wins = sorted((each.order, each.deal) for each in attempts if each.was_won)
    last_win = {deal: order for order, deal in wins}
    return {a for a in attempts if a.order <= last_win.get(a.deal, -1) and not a.was_won}


def unfinished(attempts: Collection[Attempt], current: Attempt) -> list[Attempt]:
    """Those with a move that the player can go back to."""
    given_up = {each for each in superseded(attempts) if not each.covers(current)}
    going = [a for a in attempts if a.has_moves and not a.was_won and a not in given_up]
    # A game that went to another device by link has two ids, and is listed once.
    by_deal: dict[DealKey, list[Attempt]] = {}
    for attempt in sorted(going, key=lambda each: (each.covers(current), each.order)):
        by_deal.setdefault(attempt.deal, []).append(attempt)
    doubles = {
        attempt
        for alike in by_deal.values()
        for at, attempt in enumerate(alike)
        if any(
            other.continues(attempt) and (later > at or not attempt.continues(other))
            for later, other in enumerate(alike)
        )
    }
    return [attempt for attempt in going if attempt not in doubles]


def steps_to(game: Game) -> str:
    """The shortest steps that lead to this game."""
    steps = [f"+{move}" if at in game.joined else move for at, move in enumerate(game.moves)]
    if (stop := game.leap or game.cursor) < len(game.moves):
        steps.append(f"@{stop}")
    if game.leap:
        steps.append(f"^{game.cursor}")
    return "".join(f"{step} " for step in steps)


def replay(attempt: Attempt) -> Game:
    """The game that the steps lead to. Raises `Unreadable` if the rules do not allow it."""
    moves: list[Move] = []
    joined: list[int] = []
    cursor = leap = 0
    for step in attempt.steps.split():
        if step[0] in "@^":
            cursor, leap = int(step[1:]), cursor if step[0] == "^" else 0
            if cursor > len(moves):
                raise Unreadable("a step goes beyond the last move")
        elif step[0] != "#":
            del moves[cursor:]
            while joined and joined[-1] >= cursor:
                joined.pop()
            if step[0] == "+" and cursor:
                joined.append(cursor)
            moves.append(Move(step.removeprefix("+")))
            cursor, leap = cursor + 1, 0
    try:
        game = Game.start(attempt.number, attempt.draw, attempt.scoring).play(*moves)
    except Illegal as error:
        raise Unreadable(str(error)) from error
    return game._replace(cursor=cursor, joined=frozenset(joined), leap=leap)


@lru_cache(maxsize=256)  # the list of games asks several times, of each attempt that is kept
def _ends_in_a_win(attempt: Attempt) -> bool:
    try:
        return replay(attempt).was_won
    except Unreadable:
        return False


def _standing_moves(attempt: Attempt) -> list[str]:
    moves: list[str] = []
    cursor = 0
    for step in attempt.steps.split():
        if step[0] in "@^":
            cursor = int(step[1:])
        elif step[0] != "#":
            moves[cursor:] = [step.removeprefix("+")]
            cursor += 1
    return moves[:cursor]


def seen_by_cursor(attempt: Attempt) -> tuple[int, ...]:
    """How many stock cards had been seen when each standing move was made, and then by now.

    Other attempts do not count, so that a later one does not change the review of this one.
    """
    draws = [0]  # by cursor
    seen: list[int] = []
    cursor = most = 0
    for step in attempt.steps.split():
        if step[0] in "@^":
            cursor = int(step[1:])
        elif step[0] != "#":
            draws[cursor + 1 :] = [draws[cursor] + step.endswith("draw")]
            seen[cursor:] = [min(STOCK_CARDS, most * attempt.draw)]
            cursor += 1
            most = max(most, draws[cursor])
    return (*seen[:cursor], min(STOCK_CARDS, most * attempt.draw))


def tipped_cursors(attempt: Attempt) -> tuple[int, ...]:
    return tuple(map(int, attempt.tipped.split()))


def before_a_move(attempt: Attempt, cursor: int) -> Attempt:
    """What is known of help, once the moves from this cursor on give way to a new one."""
    tipped = "".join(f"{each} " for each in tipped_cursors(attempt) if each < cursor)
    unaided = min(attempt.unaided, cursor) if attempt.helped else cursor + 1
    return attempt._replace(unaided=unaided, tipped=tipped)


def to_json(attempt: Attempt) -> JsonObject:
    # JavaScript would round a number of twenty digits.
    return {"version": VERSION, **attempt._asdict(), "number": str(attempt.number)}


def from_json(data: JsonObject) -> Attempt:
    """Checks the form of every field, and leaves the rules to `replay`."""
    check_version(field(data, "version", int), VERSION)
    data = {name: Attempt._field_defaults[name] for name in _ADDED_LATER} | data
    return Attempt(
        id=_written_as(data, "id", ids.PATTERN),
        number=read_number(field(data, "number", str)),
        draw=one_of(data, "draw", (1, 3)),
        scoring=one_of(data, "scoring", SCORINGS),
        steps=_written_as(data, "steps", _STEPS),
        milliseconds=count(data, "milliseconds", MOST_MILLISECONDS),
        order=count(data, "order", ids.MOST_SECONDS),
        played=count(data, "played", ids.MOST_SECONDS),
        held=held_cards(data),
        stuck=field(data, "stuck", bool),
        cursor=count(data, "cursor", 10**9),
        sketch=_written_as(data, "sketch", sketches.PATTERN),
        begun=field(data, "begun", bool),
        helped=field(data, "helped", bool),
        seen=count(data, "seen", STOCK_CARDS),
        retake=count(data, "retake", 10**9),
        won_by=one_of(data, "won_by", ("", "player", "coach")),
        reviewed=field(data, "reviewed", bool),
        unaided=count(data, "unaided", 10**9),
        tips=count(data, "tips", 10**9),
        tipped=_written_as(data, "tipped", "(?:[0-9]{1,9} )*+"),
    )


def held_cards(data: JsonObject) -> str:
    held = field(data, "held", str)
    if held and not (len(held) <= 3 * len(DECK) and set(held.split()).issubset(DECK)):
        raise Unreadable("held lists what is not a card")
    return held


def _written_as(data: JsonObject, name: str, pattern: str) -> str:
    text = field(data, name, str)
    if not re.fullmatch(pattern, text):
        raise Unreadable(f"{name} is damaged")
    return text
