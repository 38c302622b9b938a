"""The game in hand and the one before it, as stored. Reading one replays every move."""

from random import getrandbits
from typing import NamedTuple

from game.engine.cards import DECK, Card
from game.engine.deals import read_number
from game.engine.history import Game
from game.engine.notation import Unreadable, read_moves
from game.engine.rules import Illegal
from game.engine.score import SCORINGS
from game.player.records import Record, check_version, count, dump, field, one_of, parse

VERSION = 1
NAME = "game"

ID_DIGITS = 14
LAST_DAY = 3_652_059  # 31 December 9999, as `date.toordinal` counts
MOST_MILLISECONDS = 10**12 - 1


class Sitting(NamedTuple):
    """A game, and what its moves do not tell. A restart is the same sitting."""

    id: str  # what makes a game count once
    game: Game
    day: int = 0  # the date of a daily deal
    milliseconds: int = 0
    begun: bool = False
    won: bool = False  # at some time, even if undone since
    helped: bool = False
    held: frozenset[Card] = frozenset()  # taken down or undone, so not to go up by themselves

    @property
    def is_under_way(self) -> bool:
        return bool(self.game.moves) and not self.game.position.won


class Save(NamedTuple):
    hand: Sitting
    previous: Sitting | None = None


def new_id(now: float) -> str:
    """The time of dealing in milliseconds, and three digits at random."""
    return f"{int(1000 * now) % 16**11:011x}{getrandbits(12):03x}"


def time_of(identity: str) -> int:
    """When a game was dealt, in seconds since 1970."""
    return int(identity[:-3], 16) // 1000


def to_record(save: Save) -> Record:
    previous = _sitting_record(save.previous) if save.previous else None
    return {"version": VERSION, "hand": _sitting_record(save.hand), "previous": previous}


def from_record(record: Record) -> Save:
    check_version(field(record, "version", int), VERSION)
    hand = _sitting(field(record, "hand", dict))
    if record.get("previous") is None:
        return Save(hand)
    return Save(hand, _sitting(field(record, "previous", dict)))


def read(text: str) -> Save:
    return from_record(parse(text))


def write(save: Save) -> str:
    return dump(to_record(save))


def salvage(text: str) -> str:
    """A fault in the previous game need not cost the game in hand."""
    try:
        return write(from_record(parse(text) | {"previous": None}))
    except Unreadable:
        return ""


def _sitting_record(sitting: Sitting) -> Record:
    game = sitting.game
    return {
        "id": sitting.id,
        "deal": str(game.number),
        "draw": game.draw,
        "scoring": game.scoring,
        "moves": " ".join(game.moves),
        "cursor": game.cursor,
        "joined": sorted(game.joined),
        "leap": game.leap,
        "day": sitting.day,
        "milliseconds": sitting.milliseconds,
        "begun": sitting.begun,
        "won": sitting.won,
        "helped": sitting.helped,
        "held": " ".join(sorted(sitting.held)),
    }


def _sitting(record: Record) -> Sitting:
    identity, held = field(record, "id", str), frozenset(field(record, "held", str).split())
    if len(identity) != ID_DIGITS or identity.strip("0123456789abcdef"):
        raise Unreadable("id is not an id")
    if not held.issubset(DECK):
        raise Unreadable("held lists what is not a card")
    return Sitting(
        id=identity,
        game=_game(record),
        day=count(record, "day", LAST_DAY),
        milliseconds=count(record, "milliseconds", MOST_MILLISECONDS),
        begun=field(record, "begun", bool),
        won=field(record, "won", bool),
        helped=field(record, "helped", bool),
        held=frozenset(map(Card, held)),
    )


def _game(record: Record) -> Game:
    number, moves = read_number(field(record, "deal", str)), read_moves(field(record, "moves", str))
    start = Game.start(number, one_of(record, "draw", (1, 3)), one_of(record, "scoring", SCORINGS))
    joined = field(record, "joined", list)
    if not all(type(index) is int and 0 < index < len(moves) for index in joined):
        raise Unreadable("joined lists what is not a move")
    cursor, leap = count(record, "cursor", len(moves)), count(record, "leap", len(moves))
    try:
        return start.play(*moves)._replace(cursor=cursor, joined=frozenset(joined), leap=leap)
    except Illegal as error:
        raise Unreadable(str(error)) from error
