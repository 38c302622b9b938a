"""The way back from a lost game: the analysis names the move, and a hint what to play instead."""

from collections.abc import Iterator

from game.coach.analysis.moments import losing_moment
from game.coach.analysis.observed import ObservedGame
from game.coach.analysis.proof import prove
from game.coach.analysis.results import Proof
from game.coach.hints import hint, win_starting_with
from game.coach.questions import HintQuestion, RewindAnswer, RewindQuestion
from game.coach.tips import Advice

_STATES = 24_000  # to prove that the better line wins, and to shorten that win


def rewind(question: RewindQuestion) -> Iterator[RewindAnswer | None]:
    game, proof = question.game, Proof()
    for proof in prove(game):
        yield RewindAnswer(proof)
    moment = yield from losing_moment(ObservedGame(*question), proof)
    if not moment:
        return
    yield (answer := RewindAnswer(proof, blame=moment.blame, blocked=moment.blocked))
    game = game._replace(cursor=moment.cursor)
    if win := (yield from win_starting_with(game.position, moment.better, proof.line, _STATES)):
        advice = Advice(moment.better)
        yield answer._replace(proof=proof._replace(line=win), advice=advice, reason=moment.reason)
        return
    # This advice is for the player as they are now, with all that they have seen since.
    for found in hint(HintQuestion(game, question.seen[-1], line=proof.line)):
        if found and found.proof.line:
            won = proof._replace(line=found.proof.line)
            answer = answer._replace(proof=won, advice=found.advice)
        yield answer
