"""What the page asks the worker and what it hears back, as the JSON that passes between them."""

import json
from typing import Literal, NamedTuple

from game.engine.history import Game
from game.engine.notation import Move

# `tip` and `verdict` solve the position, `rewind` finds the last winnable one before it,
# and `watch` looks, unasked, for a dead end or a finish.
Topic = Literal["tip", "verdict", "rewind", "watch"]


class Finding(NamedTuple):
    """All of it is proven. Positions are given by their cursor in the game that was asked about."""

    winnable: int | None = None  # the latest position known to be winnable
    line: tuple[Move, ...] = ()  # wins from there
    lost: int | None = None  # the earliest position known to be lost
    stuck: bool = False
    final: bool = False  # thinking longer would add nothing


def write_question(topic: Topic, game: Game) -> str:
    moves = " ".join(game.moves[: game.cursor])
    return json.dumps([topic, str(game.number), game.draw, game.scoring, moves])


def read_question(text: str, earlier: Game | None = None) -> tuple[Topic, Game]:
    """`earlier` is the game last asked about, which saves replaying the moves that it shares."""
    topic, number, draw, scoring, listed = json.loads(text)
    game, moves = Game.start(int(number), draw, scoring), tuple(listed.split())
    if earlier and earlier.positions[0] == game.position:
        pairs = zip(earlier.moves, moves, strict=False)
        shared = min(len(earlier.moves), len(moves))
        cursor = next((n for n, (old, new) in enumerate(pairs) if old != new), shared)
        game = earlier._replace(cursor=cursor)
    return topic, game.play(*moves[game.cursor :])


def write_finding(finding: Finding) -> str:
    return json.dumps(finding)


def read_finding(text: str) -> Finding:
    winnable, line, lost, stuck, final = json.loads(text)
    return Finding(winnable, tuple(line), lost, stuck, final)
