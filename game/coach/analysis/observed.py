"""A game as the judge needs it: at each move, what its player had seen."""

from collections.abc import Container, Generator, Iterator, Sequence

from game.coach.analysis.judge import Proven, Sight, judge, look_through, prove_around, weigh
from game.coach.analysis.lessons import explain
from game.coach.analysis.results import Judgement, Proof
from game.coach.analysis.steps import steps_of, without_last_taps
from game.coach.guess import guess
from game.coach.lines import Line
from game.coach.questions import TryQuestion
from game.coach.sight import first_of_stock, seen_in, turned_by_cursor
from game.engine.history import Game
from game.engine.rules import replay
from game.fair import Known
from game.fair.estimates import Visible, best_line, chance, worth

_LONGEST_LINE = 60  # moves
_CHART_STOCKS = 4  # imagined for a point of the chart; more would hold up the story


class ObservedGame:
    """`seen` is how many stock cards had been seen at each cursor; by default, what the moves show.

    `tipped` has the cursors from which the move was a tip.
    """

    def __init__(self, game: Game, seen: Sequence[int] = (), tipped: Container[int] = ()) -> None:
        self.game, self.tipped = game, tipped
        self._counts = seen or turned_by_cursor(game)

    def sight(self, cursor: int) -> Sight:
        game, counts = self.game, self._counts
        seen, later = (first_of_stock(game, counts[at]) for at in (cursor, game.cursor))
        return Sight(game.positions[cursor], seen, later)

    def played(self, cursor: int) -> Line:
        """The player's moves from here to the next card that turned up."""
        game, end = self.game, cursor + 1
        last = min(game.cursor, cursor + _LONGEST_LINE)
        while end < last and game.positions[end].closed == game.positions[cursor].closed:
            end += 1
        return game.moves[cursor : cursor + 1] + without_last_taps(game.moves[cursor + 1 : end])

    def costs(self) -> Generator[None, None, dict[int, Judgement]]:
        """The estimate of each of the player's own moves that cost anything, by cursor."""
        found = {}
        for cursor in range(self.game.cursor):
            if cursor not in self.tipped:
                played = self.played(cursor)
                found[cursor] = yield from weigh(self.sight(cursor), played[:1], played[1:])
            yield None
        return {cursor: each for cursor, each in found.items() if each.cost}

    def judged(self, cursor: int, proof: Proof) -> Generator[None, None, Judgement]:
        """The move from this cursor, with what is proven of the game."""
        played, is_tip = self.played(cursor), cursor in self.tipped
        proven = Proven(proof.verdict_at(cursor), proof.verdict_at(cursor + 1), proof.line)
        return (yield from judge(self.sight(cursor), played[:1], played[1:], proven, is_tip=is_tip))

    def stopping(self) -> Judgement:
        """How the game could have gone on. That costs only if no obvious move was left.

        A player who stops with an obvious move in view chose to stop, and overlooked nothing.
        """
        sight = self.sight(self.game.cursor)
        known, position = sight.known, sight.with_hindsight
        if None in known.stock:
            return Judgement(better=look_through(known), looks_first=True)
        better = best_line(position)
        after, obvious = replay(position, better), steps_of(position, guess(position))
        is_plain = any(step.goes_up or step.source != "run" for step in obvious)
        leads_on = after.closed != position.closed or after.won
        cost = worth(Visible.after(position, better)) if leads_on and not is_plain else 0
        reason = explain(position, (), better)
        return Judgement(cost=round(100 * cost), better=better, reason=reason)


def chance_to_show(known: Known, *, is_winnable: bool) -> float:
    """Of a position that is not proven lost. It is 1 only with a proof, and nothing hidden."""
    if is_winnable and not any(known.closed) and None not in known.stock:
        return 1
    return min(0.99, max(0.01, round(chance(known, stocks=_CHART_STOCKS), 3)))


def judge_try(question: TryQuestion) -> Iterator[Judgement | None]:
    """The estimate first, since a proof may take long."""
    game, start = question.game, question.game.cursor - question.length
    line, position = game.moves[start : game.cursor], game.positions[start]
    seen = seen_in(game._replace(cursor=game.cursor - 1), question.seen)
    sight = Sight(position, seen, seen_in(game, max(question.seen, question.seen_later)))
    known = Known.of(game.position, seen_in(game, question.seen))
    is_all = not question.may_peek  # no proof follows, so the estimate takes no short cut
    found = Judgement() if question.is_tip else (yield from weigh(sight, line, in_full=is_all))
    if is_all and game.position.closed == position.closed:
        found = found._replace(way_on=best_line(game.position))
    yield found._replace(chance=chance_to_show(known, is_winnable=game.position.won))
    if question.may_peek:
        lost = Proven("unwinnable", "unwinnable")
        proven = lost if question.was_lost else (yield from prove_around(position, line))
        found = yield from judge(sight, line, proven=proven, is_tip=question.is_tip)
        shown = chance_to_show(known, is_winnable=proven.after == "winnable")
        yield found._replace(chance=0 if proven.after == "unwinnable" else shown)
