"""Reads games and results as version 1 stored them, in storage or in a backup."""

import re
from functools import lru_cache

from game.deals import catalogue, days
from game.engine.deals import read_number
from game.engine.history import Game
from game.engine.notation import Unreadable, read_moves
from game.engine.rules import Illegal
from game.engine.score import SCORINGS, Scoring
from game.storage import attempts, ids, results
from game.storage.attempts import Attempt
from game.storage.parsing import JsonObject, check_version, count, dump, field, one_of, parse
from game.storage.results import Result

VERSION = 1

# id, deal, draw and scoring, outcome, seconds, moves, seconds since dealing, day
LINE = (
    r"[0-9a-f]{14} (?!0++ )[0-9]{1,20} [13][nsv] [LHW]"
    r" [0-9]{1,9} [0-9]{1,9} [0-9]{1,12} [0-9]{1,7}"
)

_SCORING = {scoring[0]: scoring for scoring in SCORINGS}
_VEGAS_WON = 5 * 52 - 52


def read_save(text: str) -> tuple[Attempt, Attempt | None]:
    return save_from_json(parse(text))


def save_from_json(data: JsonObject) -> tuple[Attempt, Attempt | None]:
    """The current game and the previous one. Every move is replayed."""
    check_version(field(data, "version", int), VERSION)
    current = _attempt(field(data, "hand", dict))
    if data.get("previous") is None:
        return current, None
    return current, _attempt(field(data, "previous", dict))


def longest_game(save: JsonObject, most: int) -> int:
    """In moves. Counting stops just past `most`, so that millions of moves take no memory."""
    games = (each for each in save.values() if isinstance(each, dict))
    return max((len(field(x, "moves", str).split(maxsplit=most)) for x in games), default=0)


def salvage_save(text: str) -> str:
    """A fault in the previous game need not cost the current game."""
    try:
        rest = dump(parse(text) | {"previous": None})
        read_save(rest)
    except Unreadable:
        return ""
    return rest


def convert(lines: list[str], now: int) -> list[str]:
    """Lines of results, in today's form."""
    converted, order = [], 0
    for line in lines:
        old_id, deal, rules, outcome, seconds, moves, later, day = line.split(" ")
        number, draw, scoring, won = int(deal), int(rules[0]), _SCORING[rules[1]], outcome != "L"
        ended = ids.seconds(_dealt(old_id) + int(later))
        # A date in the future came from a wrong clock, so that line keeps its place in the log.
        order = ended if ended <= now + ids.DAY_SECONDS else order + 1
        game = (_id(old_id, int(day), number, draw, scoring), won, order, number, draw, scoring)
        score = _VEGAS_WON if won and scoring == "vegas" else None
        result = Result(*game, outcome == "H", int(seconds), int(moves), score, ended)
        converted.append(results.line_of(result))
    return converted


def _dealt(old_id: str) -> int:
    return int(old_id[:-3], 16) // 1000


def _id(old_id: str, day: int, number: int, draw: int, scoring: Scoring) -> str:
    """Version 1 did not know a day's deal that was opened by its link."""
    if not day and draw == 1 and scoring != "vegas":
        day = _deals_around(ids.utc_day(_dealt(old_id))).get(number, 0)
    return ids.of_day(day) if day else old_id


@lru_cache(maxsize=1)
def _deals_around(day: int) -> dict[int, int]:
    """The days that it may have been in any time zone, by their deals."""
    around = range(max(day - 1, days.FIRST_DAY), day + 2)
    return {catalogue.daily(each): each for each in around}


def _attempt(data: JsonObject) -> Attempt:
    old_id, game = field(data, "id", str), _game(data)
    if not re.fullmatch("[0-9a-f]{14}", old_id):
        raise Unreadable("id is not an id")
    deal = (game.number, game.draw, game.scoring)
    milliseconds = count(data, "milliseconds", attempts.MOST_MILLISECONDS)
    played = ids.seconds(_dealt(old_id) + milliseconds // 1000)
    attempt = Attempt(
        _id(old_id, count(data, "day", ids.LAST_DAY), *deal),
        *deal,
        steps=attempts.steps_to(game),
        milliseconds=milliseconds,
        order=played,
        played=played,
        held=attempts.held_cards(data),
        begun=field(data, "begun", bool),
        helped=field(data, "helped", bool),
    )
    return attempt.with_position(game._replace(cursor=len(game.moves))).with_position(game)


def _game(data: JsonObject) -> Game:
    number, moves = read_number(field(data, "deal", str)), read_moves(field(data, "moves", str))
    start = Game.start(number, one_of(data, "draw", (1, 3)), one_of(data, "scoring", SCORINGS))
    joined = field(data, "joined", list)
    if not all(type(index) is int and 0 < index < len(moves) for index in joined):
        raise Unreadable("joined lists what is not a move")
    cursor, leap = count(data, "cursor", len(moves)), count(data, "leap", len(moves))
    try:
        game = start.play(*moves)
    except Illegal as error:
        raise Unreadable(str(error)) from error
    return game._replace(cursor=cursor, joined=frozenset(joined), leap=leap)
