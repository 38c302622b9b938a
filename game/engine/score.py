"""Points. They follow from the moves that stand, so undo gives back exactly what a move gave."""

from typing import Literal

from game.engine.cards import FOUNDATIONS, WASTE
from game.engine.notation import DRAW, RECYCLE, Move, parts
from game.engine.position import Position, Rules

Scoring = Literal["none", "standard", "vegas"]
SCORINGS: tuple[Scoring, ...] = ("none", "standard", "vegas")


def rules_for(draw: int, scoring: Scoring) -> Rules:
    """Vegas allows one pass in draw one and three in draw three."""
    return Rules(draw, passes=draw if scoring == "vegas" else None)


def vegas_score(position: Position) -> int:
    return 5 * position.cards_up - 52


def standard_score(score: int, before: Position, move: Move, after: Position) -> int:
    """The score after a move, given the score before it."""
    if move == DRAW:
        return score
    if move == RECYCLE:
        cost = 100 if before.rules.draw == 1 else 20 if after.recycles >= 3 else 0
        return max(0, score - cost)
    card, target = parts(move)
    source, _ = before.find(card)
    if target in FOUNDATIONS:
        score += 10
    elif source == WASTE:
        score += 5
    elif source in FOUNDATIONS:
        score -= 15
    return max(0, score + 5 * (sum(before.closed) - sum(after.closed)))
