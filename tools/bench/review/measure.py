"""Plays a deal with a hasty player and with the fair one, reviews both games, and checks them."""

from random import Random
from typing import NamedTuple

from game.coach.analysis import stages, wording
from game.coach.analysis.results import Analysis, Moment, Proof
from game.coach.questions import ReviewQuestion, RewindQuestion
from game.coach.rewind import rewind
from game.coach.sight import first_of_stock, turned_by_cursor
from game.engine.history import Game
from game.engine.notation import DRAW, STOCK_MOVES
from game.texts.words import Words
from tools.bench.review import agreement
from tools.bench.review.agreement import Agreement
from tools.bench.review.checker import holds
from tools.bench.review.players import Player, by_fair_player
from tools.train.playouts import share_won

_DUTCH = Words("nl")


class Mistake(NamedTuple):
    """A marked mistake, with what the play-outs say that it cost, in points."""

    moment: Moment
    real_cost: float
    is_reason_true: bool


class Reviewed(NamedTuple):
    won: bool
    analysis: Analysis
    contradictions: int  # of the proof or of the rewind
    mistakes: list[Mistake]


class Pair(NamedTuple):
    """Two games of one deal."""

    number: int
    player: str
    hasty: Reviewed
    fair: Reviewed
    agreement: Agreement  # on the hasty game


def pair(number: int, draw: int, name: str, player: Player, shuffles: int) -> Pair:
    start = Game.start(number, draw)
    lines = (each(start.position, Random(number)) for each in (player, by_fair_player))
    hasty, fair = (start.play(*line) for line in lines)
    reviewed = _reviewed(hasty, shuffles)
    agreed = agreement.of(hasty, reviewed.analysis)
    return Pair(number, name, reviewed, _reviewed(fair, shuffles), agreed)


def _reviewed(game: Game, shuffles: int) -> Reviewed:
    *_, analysis = filter(None, stages.story(ReviewQuestion(game)))
    mistakes = [_checked(game, it, shuffles) for it in analysis.moments if it.kind == "mistake"]
    return Reviewed(game.position.won, analysis, _contradictions(game, analysis), mistakes)


def _contradictions(game: Game, analysis: Analysis) -> int:
    proof = analysis.proof or Proof()
    if proof.lost_at is None:
        return 0
    too_late = sum(moment.cursor >= proof.lost_at for moment in analysis.moments)
    *_, back = filter(None, rewind(RewindQuestion(game, tuple(turned_by_cursor(game)))))
    better = next((moment.better for moment in analysis.moments if moment.loses), ())
    is_same_loss = (back.proof[::2], back.blame) == (proof[::2], analysis.blame)
    is_same_advice = not better or (back.advice and back.advice.moves == better)
    return too_late + (not (is_same_loss and is_same_advice))


def _checked(game: Game, moment: Moment, shuffles: int) -> Mistake:
    """The move made counts at its best: the fair player takes over straight after it."""
    position, made = game.positions[moment.cursor], moment.played[:1]
    seen = first_of_stock(game, game.draw * game.moves.count(DRAW))
    better, worse = (
        share_won(position, line, range(shuffles), seen=seen) for line in (moment.better, made)
    )
    sentence = wording.reason_text(_DUTCH, moment.reason) if moment.reason else ""
    played = made if made[0] in STOCK_MOVES else moment.played
    return Mistake(moment, 100 * (better - worse), holds(sentence, position, played, moment.better))
