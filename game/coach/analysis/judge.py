"""How good a move is, or a line as a whole. All that the coach says of a choice comes from here.

`weigh` estimates the cost, before the card that turns up is known. It does so twice, and the lower
cost counts: on the stock that the player had seen by then, and on the stock as far as it was seen
later. So hindsight can only speak for the player, and no card that stayed hidden has any say.

`judge` adds what the solver proves, so that nobody is faulted for a line that loses, or is sent
into a loss with praise.
"""

from collections.abc import Generator
from itertools import islice, permutations
from typing import NamedTuple

from game.coach.analysis.lessons import explain
from game.coach.analysis.results import MISTAKE, WORSE, Judgement, Reason, Word, is_like
from game.coach.analysis.steps import (
    card_moves,
    in_next_pass,
    start_of,
    within_reach,
    without_last_taps,
)
from game.coach.hints import advise, sound_lines
from game.coach.lines import Line
from game.coach.proving import HARDEST, STEP, decide, solve
from game.coach.sight import Seen, hidden
from game.engine.cards import DECK, Card
from game.engine.notation import DRAW, RECYCLE, STOCK_MOVES, goes_up, parts
from game.engine.position import Position
from game.engine.rules import replay
from game.engine.safe import is_safe
from game.fair import Known
from game.fair.estimates import (
    Visible,
    best_end,
    best_line,
    chance,
    quick_chance,
    worth,
)
from game.solver import Verdict

_WORTH_A_LOOK = 0.015  # the least drop of the quick estimate
_UNDERSTATED = 1.15  # play-outs find a cost so many times the estimate; see `bench review`
_LEAST = 0.01  # a smaller cost is noise
# A line in plain sight is shown if it gains this much of what looking first gains.
_SHARE_OF_LOOKING = 0.6
# Faults that show on the table, whatever the rest of the stock holds.
_IN_PLAIN_VIEW = {"place", "column", "rival", "waiting", "no_king"}
_FEW_HIDDEN = 4  # so that the solver can try every order
_EACH_ORDER, _BETTER_WINS, _FOR_A_TIP = 2_000, 12_000, 30_000  # states

_Judging = Generator[None, None, Judgement]


class Sight(NamedTuple):
    """A position, and the stock cards that the player had seen when choosing in it, and later."""

    position: Position
    seen: Seen = frozenset(DECK)
    seen_later: Seen = frozenset(DECK)

    @property
    def known(self) -> Known:
        return Known.of(self.position, self.seen)

    @property
    def with_hindsight(self) -> Position:
        """The position with the stock as it was seen later, and made-up cards for all the rest."""
        return Known.of(self.position, self.seen_later).imagine()


class Proven(NamedTuple):
    """What the solver says on both sides of a line."""

    before: Verdict
    after: Verdict
    win: Line = ()  # from before a line that loses


class _Better(NamedTuple):
    line: Line = ()
    gain: float = 0
    looks_first: bool = False


def weigh(sight: Sight, line: Line, followed: Line = (), *, in_full: bool = False) -> _Judging:
    """By the estimate alone. The line ends, at the latest, when a closed card turns up.

    The moves that `followed` it have a say in the reason, and none in the cost. Only a line that
    lowers the quick estimate is looked into, unless `in_full`: a whole game would take too long.
    """
    position = sight.with_hindsight
    before, after = Visible.after(position), Visible.after(position, line)
    if before == after:
        return Judgement(is_idle=replay(position, line).closed == position.closed)
    if not in_full and quick_chance(before) - quick_chance(after) < _WORTH_A_LOOK:
        return Judgement()
    better = yield from _better(sight, position, line)
    if better.gain < _LEAST:
        return Judgement()
    cost, reason = round(100 * better.gain), _reason(sight, line, followed, better)
    word: Word = "worse" if cost >= WORSE else "good"
    return Judgement(word, cost, better.line, reason, better.looks_first)


def judge(
    sight: Sight,
    line: Line,
    followed: Line = (),
    proven: Proven | None = None,
    *,
    is_tip: bool = False,
) -> _Judging:
    """By the estimate and the proofs. A tip is the coach's own choice, so it is never faulted."""
    position = sight.position
    proven = proven or (yield from prove_around(position, line))
    has_estimate = not (is_tip or position.rules.passes)  # the fair player knows no pass limit
    found = (yield from weigh(sight, line, followed)) if has_estimate else Judgement()
    if proven[:2] == ("winnable", "unwinnable"):
        if has_estimate:
            found = yield from _losing(sight, line, followed, found, proven.win)
        elif is_tip and hidden(position, sight.seen):
            found = Judgement(blame="luck")
        found = found._replace(word="loses", out_of_reach=_out_of_reach(sight, line, proven.win))
    elif found.word == "worse":
        is_lost = proven.before == "unwinnable"
        if not (is_lost or (yield from _can_be_won(position, found.better))):
            found = Judgement(cost=found.cost)
        elif (yield from _is_the_tip(sight, line, is_lost=is_lost)):
            found = Judgement()
    else:
        found = Judgement(cost=found.cost, is_idle=found.is_idle)
    return found._replace(before=proven.before, after=proven.after)


def prove_around(position: Position, line: Line) -> Generator[None, None, Proven]:
    after = (yield from decide(replay(position, line), HARDEST)).verdict
    if after != "unwinnable":
        return Proven(after, after)
    before = yield from solve(position, HARDEST)
    return Proven(before.verdict, after, before.moves)


def look_through(known: Known) -> Line:
    """The taps that show the rest of the stock."""
    return (DRAW,) * -(-len(known.stock) // known.draw)


# The estimate


def _better(sight: Sight, position: Position, line: Line) -> Generator[None, None, _Better]:
    known, best = sight.known, best_line(position)
    if not best or _starts_with(best, line):
        return _Better()
    if not card_moves(line):
        # To pass a card is no mistake while another pass can still reach it.
        reason = explain(position, line, best, sight.seen)
        if not (reason and reason.case == "passed") or _in_sight(known, position, best) != best:
            return _Better()
    gain = yield from _gain(position, best, line)
    if gain < _LEAST or None not in known.stock:
        return _Better(best, gain)
    return (yield from _without_hindsight(sight, line, _Better(best, gain)))


def _starts_with(moves: Line, line: Line) -> bool:
    pairs = zip(moves, line, strict=False)
    return len(line) <= len(moves) and all(a == b or is_like(a, b) for a, b in pairs)


def _gain(position: Position, better: Line, line: Line) -> Generator[None, None, float]:
    """The better line against the best way on after the other."""
    best, after = Visible.after(position, better), Visible.after(position, line)
    if best.state == after.state:
        return 0
    yield None
    next_best = best_end(after)
    if next_best and next_best.state == best.state:
        return 0
    yield None
    at_best = worth(best)
    yield None
    return min(at_best, _UNDERSTATED * (at_best - worth(next_best)))


def _without_hindsight(sight: Sight, line: Line, best: _Better) -> Generator[None, None, _Better]:
    """Part of the stock was unseen. What was better is then in plain sight, or is to look first."""
    known, position = sight.known, sight.with_hindsight
    in_sight, look = _in_sight(known, position, best.line), look_through(known)
    made = chance(known, line)
    yield None
    # A line that only sends up an ace says no more than: not this move.
    is_a_choice = Visible.after(position, in_sight) != Visible.after(position)
    by_sight = chance(known, in_sight) - made if is_a_choice else 0
    yield None
    is_enough = by_sight >= best.gain or not card_moves(line)
    by_look = 0 if is_enough else chance(known, look) - made
    yield None
    if by_sight >= _SHARE_OF_LOOKING * by_look:
        return _Better(in_sight, min(best.gain, by_sight))
    # In draw three, looking may pass a card for good: so this line is weighed for itself.
    better = look + best_line(replay(position, look))
    gain = min(best.gain, by_look, (yield from _gain(position, better, line)))
    is_real = sight.seen_later.issuperset(position.stock)
    return _Better(better if is_real else look, gain, looks_first=True)


def _in_sight(known: Known, position: Position, line: Line) -> Line:
    """The start of a line, up to the first stock card that the player had not seen."""
    unseen = set(position.stock).difference(known.stock)
    needs = (at for at, move in enumerate(line) if move not in STOCK_MOVES and move[:2] in unseen)
    return without_last_taps(line[: next(needs, None)])


def _reason(sight: Sight, line: Line, followed: Line, better: _Better) -> Reason | None:
    moved = card_moves(line)
    worse = line + followed if moved else line
    reason = explain(sight.with_hindsight, worse, better.line, sight.seen)
    if better.looks_first and not (reason and reason.case in _IN_PLAIN_VIEW):
        unseen = sight.known.stock.count(None)
        return Reason("look_first", "unseen", parts(moved[0])[:1], (unseen,))
    return reason


# The proofs


def _can_be_won(position: Position, line: Line) -> Generator[None, None, bool]:
    return (yield from decide(replay(position, line), _BETTER_WINS)).verdict == "winnable"


def _is_the_tip(sight: Sight, line: Line, *, is_lost: bool) -> Generator[None, None, bool]:
    """A tip may give up a few points, for a shorter way or for one that is proven."""
    choices = sound_lines(sight.position, sight.seen)
    tip: Line = ()
    if is_lost:
        return _starts_with(next(choices, ()), line)
    for answer in islice(advise(sight.position, 0, sight.seen, (), choices), _FOR_A_TIP // STEP):
        tip = answer.advice.moves if answer and answer.advice else tip
        yield None
    return _starts_with(tip, line)


def _losing(sight: Sight, line: Line, followed: Line, found: Judgement, win: Line) -> _Judging:
    """A mistake only if it cost much and the better line keeps the win. In doubt, it is none."""
    position, is_clear = sight.position, found.cost >= MISTAKE
    if not found.cost:
        found = yield from weigh(sight, line, followed, in_full=True)
    keeps_win = found.word == "worse" and (yield from _can_be_won(position, found.better))
    if is_clear and keeps_win:
        return found._replace(blame="mistake")
    better = start_of(position, win)
    if cost := (yield from _certain_loss(sight, line, better)):
        reason = _reason(sight, line, followed, _Better(better))
        return Judgement(cost=cost, better=better, reason=reason, blame="mistake")
    if found.word == "worse":
        return found if keeps_win else Judgement(cost=found.cost)
    return Judgement(cost=found.cost, blame="luck" if hidden(position, sight.seen) else "unclear")


def _certain_loss(sight: Sight, line: Line, better: Line) -> Generator[None, None, int]:
    """With few cards hidden, a line that loses in every order of them needs no estimate.

    It costs the share of those orders in which the better line wins.
    """
    position, wins = sight.position, []
    cards = hidden(position, sight.seen)
    if len(cards) > _FEW_HIDDEN or not set(cards).isdisjoint(position.stock):
        return 0
    for order in permutations(cards):
        swap = dict(zip(cards, order, strict=True))
        columns = tuple(tuple(swap.get(card, card) for card in pile) for pile in position.columns)
        other = position._replace(columns=columns)
        if (yield from decide(replay(other, line), _EACH_ORDER)).verdict != "unwinnable":
            return 0
        wins.append((yield from decide(replay(other, better), _EACH_ORDER)).verdict == "winnable")
        yield None
    return round(100 * sum(wins) / len(wins))


def _out_of_reach(sight: Sight, line: Line, win: Line) -> Card | None:
    """The stock card that the win takes first, if it no longer comes on top.

    A card that is safe to send up can only have lost by shifting the threes. Then it is the first
    that the win needs and that no longer comes on top, if only from the next pass on.
    """
    position, after = sight.position, replay(sight.position, line)
    left = sight.seen_later.intersection(after.waste + after.stock)
    lost = set(within_reach(position)) - set(within_reach(after))
    taken = [card for move in card_moves(win) if (card := parts(move)[0]) in left]
    if not (goes_up(line[-1]) and is_safe(position, parts(line[-1])[0])):
        return next((card for card in taken[:1] if card in lost), None)
    later = {move[:2] for move in win[win.index(RECYCLE) :]} if RECYCLE in win else set()
    lost |= {card for card in in_next_pass(position) if card in later} - set(in_next_pass(after))
    return next((card for card in taken if card in lost), None)
