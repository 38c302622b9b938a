"""Chooses the moments of a review, from what the judge says of the moves."""

from collections.abc import Generator, Mapping, Sequence

from game import fair
from game.coach.analysis.judge import Sight, weigh
from game.coach.analysis.lessons import explain
from game.coach.analysis.observed import ObservedGame
from game.coach.analysis.results import (
    MISTAKE,
    Blame,
    Judgement,
    Kind,
    Lesson,
    Moment,
    Proof,
    is_like,
)
from game.coach.analysis.steps import card_moves, start_of
from game.coach.guess import guess
from game.coach.lines import Line
from game.engine.cards import Card, rank, suit
from game.engine.notation import STOCK_MOVES
from game.engine.position import Position
from game.engine.rules import replay
from game.fair.estimates import Visible, quick_chance

_MAX_MOMENTS = 3
_MOST_JUDGED = 8  # moves, in the search for those moments
_GOOD_FIND = 8  # points: the least gain over the obvious move
_LOSING: dict[Blame, Kind] = {"mistake": "mistake", "luck": "bad_luck", "unclear": "turning_point"}


def losing_moment(observed: ObservedGame, proof: Proof) -> Generator[None, None, Moment | None]:
    cursor = proof.losing_move
    if cursor is None:
        return None
    found = yield from observed.judged(cursor, proof)
    after = observed.game.positions[cursor + 1]
    blocked: tuple[Card, ...] = ()
    if found.out_of_reach:
        blocked = (found.out_of_reach,)
    elif not after.rules.passes:
        blocked = yield from _blocked(after)
    moment = _moment(observed, cursor, _LOSING[found.blame], found)
    return moment._replace(loses=True, blocked=blocked)


def way_on(observed: ObservedGame, stopping: Judgement, proof: Proof) -> Moment:
    """Where the fair player sees no way on, the solver's line shows one."""
    better = stopping.better or start_of(observed.game.position, proof.line)
    return _moment(observed, observed.game.cursor, "way_on", stopping._replace(better=better))


def other_moments(
    observed: ObservedGame,
    proof: Proof,
    costs: Mapping[int, Judgement],
    habit: Lesson | None,
    first: Moment | None,
) -> Generator[None, None, tuple[Moment, ...]]:
    """`first` is always one. Then the worst mistakes, an example of the habit, and a good find."""
    cursors = range(observed.game.cursor if proof.lost_at is None else proof.winnable or 0)
    moments = [first] if first else []
    suspects = [at for at in cursors if at in costs and costs[at].word == "worse"]
    suspects.sort(key=lambda at: -costs[at].cost)

    def faulted(candidates: Sequence[int]) -> Generator[None, None, list[Moment]]:
        """The first that is new, and that the proofs bear out."""
        for at in candidates[:_MOST_JUDGED]:
            if not _is_told(observed, at, costs[at].better, moments):
                found = yield from observed.judged(at, proof)
                if found.word == "worse":
                    kind: Kind = "mistake" if found.cost >= MISTAKE else "inaccuracy"
                    return [_moment(observed, at, kind, found)]
            suspects.remove(at)
        return []

    for at in [at for at in suspects if costs[at].cost >= MISTAKE][:_MOST_JUDGED]:
        if len(moments) < _MAX_MOMENTS:
            moments += yield from faulted([at])
    if habit and all(moment.lesson != habit for moment in moments):
        example = yield from faulted([at for at in suspects if costs[at].lesson == habit])
        if not (example or any(moment.better for moment in moments)):
            example = yield from faulted([*suspects])  # the largest slip stands in
        if example and example[0].kind == "mistake":
            del moments[_MAX_MOMENTS - 1 :]
        moments += example
    if len(moments) < _MAX_MOMENTS:
        own = [at for at in cursors if at not in costs and at not in observed.tipped]
        moments += yield from _good_find(observed, own)
    return tuple(sorted(moments[:_MAX_MOMENTS]))


def _moment(observed: ObservedGame, cursor: int, kind: Kind, found: Judgement) -> Moment:
    played = () if kind == "way_on" else observed.played(cursor)
    cost = found.cost if found.better else 0
    return Moment(
        cursor, kind, cost, found.reason, found.better, played, looks_first=found.looks_first
    )


def _is_told(observed: ObservedGame, cursor: int, better: Line, moments: Sequence[Moment]) -> bool:
    """Whether a moment already shows the way to the same closed card."""
    closed = [position.closed for position in observed.game.positions]
    return any(
        closed[it.cursor] == closed[cursor] and it.better[-1:] == better[-1:] for it in moments
    )


def _good_find(
    observed: ObservedGame, cursors: Sequence[int]
) -> Generator[None, None, list[Moment]]:
    """The move that gained most over the obvious one, if a lesson says why."""
    game, finds = observed.game, []
    for cursor in cursors:
        position, move = game.positions[cursor], game.moves[cursor]
        if move in STOCK_MOVES or not any(position.closed):
            continue
        seen, obvious = observed.sight(cursor).seen, _obvious_line(position)
        is_obvious = any(is_like(move, other) for other in card_moves(obvious)[:1])
        if is_obvious or not seen.issuperset(position.stock):
            continue
        yield None
        played = observed.played(cursor)
        reason = explain(position, obvious, played)
        ours, theirs = Visible.after(position, played), Visible.after(position, obvious)
        if not (reason and ours.state.turning and move[:2] in reason.cards):
            continue
        gain = round(100 * (quick_chance(ours) - (quick_chance(theirs) if obvious else 0)))
        if gain >= _GOOD_FIND:
            finds.append(Moment(cursor, "good_find", gain, reason, played, obvious))
    best = max(finds, key=lambda find: find.cost, default=None)
    if not best:
        return []
    # The quick estimate chose it. The judge must agree: with the find, and against the other move.
    sight, obvious = Sight(game.positions[best.cursor]), best.played
    first = next((at for at, move in enumerate(obvious, 1) if move not in STOCK_MOVES), 0)
    if first and (yield from weigh(sight, obvious[:first])).cost < _GOOD_FIND:
        return []
    return [best] if (yield from weigh(sight, best.better)).word == "good" else []


def _obvious_line(position: Position) -> Line:
    line: Line = ()
    closed = position.closed
    while position.closed == closed and (more := guess(position)):
        line, position = line + more, replay(position, more)
    return line


def _blocked(position: Position) -> Generator[None, None, tuple[Card, ...]]:
    """Where good play from a lost position gets stuck: a card that is needed, and what covers it.

    A card in the stock comes alone.
    """
    while (line := fair.choice(fair.Known.of(position))) and any(position.closed):
        position = replay(position, line)
        yield None
    columns = zip(position.columns, position.closed, strict=True)
    stuck: list[tuple[Card, ...]] = [
        (card, cards[closed]) for cards, closed in columns for card in cards[:closed]
    ]
    stuck = stuck or [(card,) for card in position.waste + position.stock]

    def urgency(cards: tuple[Card, ...]) -> tuple[int, int]:
        return rank(cards[0]) - position.height(suit(cards[0])), rank(cards[0])

    return min(stuck, key=urgency, default=())
