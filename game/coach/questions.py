"""What the page asks the worker and what it hears back, as the JSON that passes between them."""

import json
from typing import Any, Literal, NamedTuple

from game.coach.lines import Line
from game.coach.tips import Advice
from game.engine.cards import Card
from game.engine.history import Game
from game.engine.notation import Move, read_moves

# docs/coach.md says when each is asked.
Topic = Literal["tip", "fair_tip", "verdict", "rewind", "review", "watch", "sign"]
Blame = Literal["luck", "mistake", "unclear"]
Trouble = Literal["worker", "weights"]


class Question(NamedTuple):
    """It is about the position at the game's cursor, or about the moves up to there."""

    topic: Topic
    game: Game
    seen: tuple[int, ...] = ()  # by cursor, how many cards of the stock had been seen there
    line: Line = ()  # a win from here, if the page knows one
    suspect: Move | None = None  # a move that lost the game before, and can be made again


class Moment(NamedTuple):
    """A move after which the chance to win was much different."""

    cursor: int  # from where the move was made
    kind: Literal["mistake", "bad_luck", "good_luck"]
    before: float
    after: float
    better: Line = ()


class Finding(NamedTuple):
    """What the worker knows by now. Positions are given by their cursor in the question's game."""

    # Proven
    winnable: int | None = None  # the latest position known to be winnable
    line: Line = ()  # wins from there
    lost: int | None = None  # the earliest position known to be lost
    stuck: bool = False
    is_trap: bool = False  # the game can be won, but not after the suspect move
    # Judged
    advice: Advice | None = None
    blame: Blame = "unclear"
    blocked: tuple[Card, ...] = ()  # a card, and the one that it stays under if there is one
    chances: tuple[float, ...] = ()  # by cursor
    moments: tuple[Moment, ...] = ()

    trouble: Trouble | None = None
    final: bool = False  # thinking longer would add nothing


def write_question(question: Question) -> str:
    topic, game, *rest = question
    moves = " ".join(game.moves[: game.cursor])
    return json.dumps([topic, str(game.number), game.draw, game.scoring, moves, *rest])


def read_question(text: str, earlier: Game | None = None) -> Question:
    """`earlier` is the game last asked about, which saves replaying the moves that it shares."""
    topic, number, draw, scoring, listed, *rest = _tuples(json.loads(text))
    game, moves = Game.start(int(number), draw, scoring), read_moves(listed)
    if earlier and earlier.positions[0] == game.position:
        pairs = zip(earlier.moves, moves, strict=False)
        shared = min(len(earlier.moves), len(moves))
        cursor = next((n for n, (old, new) in enumerate(pairs) if old != new), shared)
        game = earlier._replace(cursor=cursor)
    return Question(topic, game.play(*moves[game.cursor :]), *rest)


def write_finding(finding: Finding) -> str:
    return json.dumps(finding)


def read_finding(text: str) -> Finding:
    finding = Finding._make(_tuples(json.loads(text)))
    advice = Advice._make(finding.advice) if finding.advice else None
    return finding._replace(advice=advice, moments=tuple(map(Moment._make, finding.moments)))


def _tuples(value: Any) -> Any:
    return tuple(map(_tuples, value)) if isinstance(value, list) else value
