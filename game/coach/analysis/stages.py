"""The analysis of a game, in stages.

Each function yields what is known so far, or None if nothing is new, every few hundredths of a
second. Budgets count states and never time, so the same game always gives the same answer.
"""

from collections import Counter
from collections.abc import Generator, Iterable, Iterator, Mapping
from itertools import islice
from math import sqrt

from game import fair
from game.coach.analysis import moments
from game.coach.analysis.observed import ObservedGame, chance_to_show
from game.coach.analysis.proof import prove
from game.coach.analysis.results import (
    HABIT,
    WORSE,
    Analysis,
    Judgement,
    Lesson,
    Moment,
    Outcome,
    Proof,
)
from game.coach.lines import Line
from game.coach.questions import ReviewQuestion
from game.engine.history import Game
from game.engine.rules import replay

Stages = Iterator[Analysis | None]
_Costs = Mapping[int, Judgement]  # by cursor

_QUICK_PROOF = 30  # slices before the first sentence; a harder proof goes on after it
_MORE_IN_IT = 15  # points given away before the loss
_FEWEST_TURNED = 4  # closed cards; a shorter game gets no mark


def analyse(question: ReviewQuestion) -> Stages:
    """The whole review: the proof, the chart, the story, and then what takes longer."""
    game = question.game
    observed, proofs = ObservedGame(game, question.seen, question.tipped), prove(game)
    proof = Proof()
    for proof in islice(proofs, _QUICK_PROOF):  # noqa: B007
        yield None
    for chances in _chart(observed, proof):
        yield Analysis(proof, chances)
    costs = yield from observed.costs()
    analysis = yield from _story(question, observed, proof, costs)
    yield analysis._replace(chances=chances)

    quick = proof
    for proof in proofs:  # noqa: B007
        yield None
    if proof != quick:
        *_, chances = _chart(observed, proof)
        analysis = yield from _story(question, observed, proof, costs)
    yield (analysis := analysis._replace(chances=chances))
    moves = yield from _coach_game(game)
    yield analysis._replace(coach_wins=replay(game.positions[0], moves).won, coach_moves=moves)


def story(question: ReviewQuestion) -> Stages:
    """As `analyse`, without what only the review shows: the chart and the coach's own game."""
    observed, proof = ObservedGame(question.game, question.seen, question.tipped), Proof()
    for proof in prove(question.game):  # noqa: B007
        yield None
    costs = yield from observed.costs()
    yield (yield from _story(question, observed, proof, costs))


def mark_for(given_away: int) -> float:
    """In halves. The root keeps one bad move from spoiling a game.

    >>> [mark_for(points) for points in (0, 4, 16, 36, 64, 100, 400)]
    [10.0, 9.0, 8.0, 7.0, 6.0, 5.0, 1.0]
    """
    return max(2, 20 - round(sqrt(given_away))) / 2


def _chart(observed: ObservedGame, proof: Proof) -> Iterator[tuple[float, ...]]:
    """It grows by a move at a time."""
    game = observed.game
    end = game.cursor + 1 if proof.lost_at is None else proof.lost_at
    chances: tuple[float, ...] = ()
    for cursor in range(end):
        is_winnable = proof.verdict_at(cursor) == "winnable"
        chance = chance_to_show(observed.sight(cursor).known, is_winnable=is_winnable)
        yield (chances := (*chances, chance))
    yield chances + (0,) * (game.cursor + 1 - end)


def _story(
    question: ReviewQuestion, observed: ObservedGame, proof: Proof, costs: _Costs
) -> Generator[None, None, Analysis]:
    game, has_ended = question.game, question.has_ended
    stopping = Judgement() if game.position.won else observed.stopping()
    is_going_on = proof.winnable == game.cursor and not has_ended
    analysis = _marked(game, costs.values() if is_going_on else [*costs.values(), stopping])
    yield None
    first = yield from moments.losing_moment(observed, proof)
    blame = first.blame if first else "unclear"
    if proof.lost_at and not first:
        first = Moment(proof.lost_at - 1, "lost_by", played=observed.played(proof.lost_at - 1))
    if proof.winnable == game.cursor and not game.position.won and (has_ended or stopping.cost):
        first = moments.way_on(observed, stopping, proof)
    chosen = yield from moments.other_moments(observed, proof, costs, analysis.habit, first)
    if game.position.won and all(it.lesson != analysis.habit for it in chosen if it.is_fault):
        analysis = analysis._replace(habit=None)  # every move kept the win, and none shows it
    analysis = analysis._replace(
        proof=proof,
        blame=blame,
        moments=chosen,
        is_habit_late=_is_late(analysis, costs, proof.lost_at),
        is_helped=_is_helped(question, proof),
    )
    return analysis._replace(outcome=_outcome(game, analysis, costs, has_ended=has_ended))


def _marked(game: Game, choices: Iterable[Judgement]) -> Analysis:
    """The costs, the habit and the mark. Nothing hidden has a say in them."""
    by_lesson: Counter[Lesson] = Counter()
    given_away = 0
    for each in choices:
        given_away += each.cost
        if each.lesson:
            by_lesson[each.lesson] += each.cost
    ranked = tuple((+by_lesson).most_common())
    has_habit = ranked and ranked[0][1] >= HABIT and given_away >= WORSE
    turned = sum(game.positions[0].closed) - sum(game.position.closed)
    return Analysis(
        costs=ranked,
        habit=ranked[0][0] if has_habit else None,
        given_away=given_away,
        mark=mark_for(given_away) if turned >= _FEWEST_TURNED else None,
    )


def _is_helped(question: ReviewQuestion, proof: Proof) -> bool:
    """Help that came after the last move, or after the loss, changed no move that mattered."""
    end = question.game.cursor if proof.lost_at is None else proof.lost_at
    is_in_time = question.helped_from is not None and question.helped_from < end
    return is_in_time or any(cursor < question.game.cursor for cursor in question.tipped)


def _is_late(analysis: Analysis, costs: _Costs, lost_at: int | None) -> bool:
    """Whether less than a third of the habit's cost came before the loss."""
    if lost_at is None or not analysis.habit:
        return False
    in_time = (it.cost for at, it in costs.items() if at < lost_at and it.lesson == analysis.habit)
    return 3 * sum(in_time) < dict(analysis.costs)[analysis.habit]


def _outcome(game: Game, analysis: Analysis, costs: _Costs, *, has_ended: bool) -> Outcome:
    winnable, _, lost_at = analysis.proof or Proof()
    has_mistake = any(moment.kind == "mistake" for moment in analysis.moments)
    has_fault = any(moment.is_fault for moment in analysis.moments)
    if game.position.won:
        return "won" if has_fault else "well_played"
    if winnable == game.cursor:
        return "gave_up" if has_ended else "in_progress"
    if lost_at is None:
        return "unproven"
    if lost_at == 0:
        return "never_winnable"
    if winnable is None:
        return "lost"
    earlier = sum(each.cost for cursor, each in costs.items() if cursor < lost_at)
    if has_mistake or (has_fault and earlier >= _MORE_IN_IT):
        return "more_in_it"
    is_blameless = not (has_fault or analysis.habit)
    return "bad_luck" if analysis.blame == "luck" and is_blameless else "lost"


def _coach_game(game: Game) -> Generator[None, None, Line]:
    """As `fair.play_out`, a choice at a time."""
    position = game.positions[0]
    moves: Line = ()
    while line := fair.choice(fair.Known.of(position)):
        moves, position = moves + line, replay(position, line)
        yield None
    return moves
