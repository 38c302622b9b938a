"""Why a tip's move is better than another in view. It says so only if the judge agrees."""

from collections.abc import Generator

from game.coach.analysis.judge import Sight, weigh
from game.coach.analysis.lessons import reasons_for
from game.coach.analysis.results import Reason
from game.coach.lines import Line
from game.coach.sight import Seen
from game.coach.tips import Advice
from game.engine.notation import STOCK_MOVES
from game.engine.position import Position
from game.engine.rules import play


def with_reasons(position: Position, seen: Seen, advice: Advice) -> Generator[None, None, Advice]:
    """There are none with a pass limit, or once every card of the tableau is open."""
    if position.rules.passes or not any(position.closed):
        return advice
    reasons = []
    for at, move in enumerate(advice.moves):
        sight, line = Sight(position, seen, seen), advice.moves[at:]
        reasons.append(None if move in STOCK_MOVES else (yield from _reason(sight, line)))
        position = play(position, move)
        seen = seen.union(position.waste)
    return advice._replace(reasons=tuple(reasons))


def _reason(sight: Sight, line: Line) -> Generator[None, None, Reason | None]:
    for other, reason in reasons_for(sight.position, line, sight.seen):
        if (yield from weigh(sight, (other,))).cost:
            return reason
    return None
