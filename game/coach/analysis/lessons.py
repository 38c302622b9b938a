"""Names the difference between a worse line and a better one as a lesson.

Each rule gives a reason that holds for one line and not for the other, or nothing. The first that
fits is the answer, so the rules that point at one card come before the general ones. No rule looks
at a closed card.
"""

from collections.abc import Container, Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from game.coach.analysis.results import Reason
from game.coach.analysis.steps import (
    Step,
    are_rivals,
    can_follow,
    heads,
    steps_of,
    to_go,
    within_reach,
)
from game.engine.cards import DECK, KING, Card, fits_on, is_red, rank
from game.engine.notation import STOCK_MOVES, Move
from game.engine.position import Position
from game.engine.rules import legal_moves, place_for, play, replay

_SHORT = 3  # card moves that still read as one plan
# The cases whose sentence speaks for a move. The others speak against one, which a tip need not.
_FOR_TIPS = {
    ("biggest_pile", "fewer"),
    ("biggest_pile", "none"),
    ("table_first", "ready"),
    ("right_card", "king"),
    ("right_card", "child"),
    ("right_card", "nearer"),
    ("right_card", "due"),
    ("not_up_early", "carries"),
    ("leave_in_stock", "taken"),
    ("leave_in_stock", "covers"),
    ("empty_column", "for_king"),
    ("take_down", "carries"),
    ("split_run", "frees"),
    ("count_threes", "passed"),
    ("count_threes", "gained"),
}


class _Lines(NamedTuple):
    position: Position
    after: Position  # the worse line's first move of a card; a card that it turns up stays closed
    end: Position  # of the better line, likewise
    worse: list[Step]
    better: list[Step]
    stock: list[Card]  # the cards of stock and waste that the player has seen

    @property
    def made(self) -> Step:
        return self.worse[0]

    def uses(self, card: Card) -> bool:
        """Whether the better line moves this card."""
        return any(step.card == card for step in self.better)

    def is_new(self, card: Card) -> bool:
        """Whether the worse line leaves this card alone."""
        return all(step.card != card for step in self.worse)

    def is_missed(self, step: Step) -> bool:
        """Whether a step of the better line is left undone, or is made impossible."""
        way = self.better[: self.better.index(step) + 1]
        return self.is_new(step.card) and not (self.worse and can_follow(self.after, way))

    def rival(self) -> Step | None:
        """The better line's step that gives the place of the card played to another."""
        if self.made.goes_up:
            return None
        for step in self.better:
            if step.card == self.made.card and not step.goes_up:
                return None
            if not step.goes_up and are_rivals(step.card, self.made.card):
                return step if self.is_new(step.card) else None
        return None


def explain(
    position: Position, worse: Sequence[Move], better: Sequence[Move], seen: Container[Card] = DECK
) -> Reason | None:
    """Why `better` is better. The first card move of `worse` is the one at fault.

    `worse` may be empty, or only tap the stock: then the fault is what was left undone.
    The reason names no stock card outside `seen`.
    """
    count = next((at for at, move in enumerate(worse, 1) if move not in STOCK_MOVES), None)
    lines = _Lines(
        position,
        replay(position, worse[:count])._replace(closed=position.closed),
        _end_of(position, better),
        steps_of(position, worse),
        steps_of(position, better),
        [card for card in position.waste + position.stock if card in seen],
    )
    unseen = set(position.stock).difference(lines.stock)
    rules = _ALL_RULES if lines.worse else _UNDONE_RULES
    reasons = filter(None, (rule(lines) for rule in rules)) if lines.better else ()
    return next((reason for reason in reasons if unseen.isdisjoint(reason.cards)), None)


def reasons_for(
    position: Position, line: Sequence[Move], seen: Container[Card]
) -> Iterator[tuple[Move, Reason]]:
    """Other moves in view, or a tap on the stock, each with why the line's first card is better."""
    card = line[0][:2]
    cards = (at for at, move in enumerate(line) if move not in STOCK_MOVES)
    line = line[: next(islice(cards, _SHORT, None), None)]
    for other in sorted(legal_moves(position), key=lambda it: it in STOCK_MOVES):
        if other[:2] != card and all(map(_is_plain, steps_of(position, [other]))):
            reason = explain(position, [other], line, seen)
            if reason and card in reason.cards and reason[:2] in _FOR_TIPS:
                yield other, reason


def _is_plain(step: Step) -> bool:
    """Whether a hasty player would think of this move."""
    return step.goes_up or step.source == "stock" or step.closed > 0 or step.empties_column


def _end_of(position: Position, line: Sequence[Move]) -> Position:
    closed = position.closed
    for move in line:
        position = play(position, move)
        if position.closed != closed:
            break
    return position._replace(closed=closed)


def _wrong_rival(lines: _Lines) -> Reason | None:
    """Two cards want one place, and the wrong one got it."""
    made, rival = lines.made, lines.rival()
    if not rival:
        return None
    cards = rival.card, made.card
    if made.source == "head" and rival.closed > made.closed:
        return _piles(rival, made)
    if place_for(lines.after, rival.card):
        return None
    if made.source == "stock" and (rival.closed or rival.empties_column):
        return Reason("table_first", "rival" if rival.closed else "column", cards)
    child = next((step.card for step in lines.better if step.onto == rival.card), None)
    if child and lines.is_new(child) and not place_for(lines.after, child):
        is_twin = is_red(rival.card) == is_red(made.card)
        return Reason("right_card", "child" if is_twin else "king", (*cards, child))
    return None


def _further_from_home(lines: _Lines) -> Reason | None:
    """Of two twins, the one that can go up sooner needs the place less."""
    made, rival = lines.made, lines.rival()
    if not rival or rival.source != made.source or rank(made.card) == KING:
        return None
    near = to_go(lines.position, made.card)
    if 0 <= near < to_go(lines.position, rival.card):
        return Reason("right_card", "nearer" if near else "due", (rival.card, made.card))
    return None


def _waiting_rival(lines: _Lines) -> Reason | None:
    """A stock card took the place of one that lies on closed cards."""
    made = lines.made
    if made.source != "stock" or made.goes_up or lines.uses(made.card):
        return None
    for head in heads(lines.position):
        is_kept_out = are_rivals(head, made.card) and not place_for(lines.after, head)
        if is_kept_out and lines.is_new(head) and place_for(lines.end, head):
            return Reason("table_first", "rival", (head, made.card))
    return None


def _up_too_early(lines: _Lines) -> Reason | None:
    made = lines.made
    if not made.goes_up or any(step.onto == made.card for step in lines.worse):
        return None
    child = next((step.card for step in lines.better if step.onto == made.card), None)
    return Reason("not_up_early", "carries", (made.card, child)) if child else None


def _up_while_wanted(lines: _Lines) -> Reason | None:
    """The better line keeps the card, and one that fits on it has no other place."""
    made, after = lines.made, lines.after
    if not made.goes_up or lines.uses(made.card):
        return None
    for card in (*heads(lines.position), *lines.stock):
        is_stranded = to_go(after, card) and not place_for(after, card)
        if fits_on(card, made.card) and is_stranded and lines.is_new(card):
            return Reason("not_up_early", "waiting", (made.card, card))
    return None


def _out_of_reach(lines: _Lines) -> Reason | None:
    """In draw three, the better line takes a card that no longer comes on top."""
    lost = set(within_reach(lines.position)).difference(within_reach(lines.after))
    for step in lines.better:
        if step.card in lost and lines.is_new(step.card):
            if lines.worse and lines.made.source == "stock":
                return Reason("count_threes", "lost", (step.card, lines.made.card))
            return Reason("count_threes", "passed", (step.card,))
    return None


def _wanted_out_of_reach(lines: _Lines) -> Reason | None:
    """As `_out_of_reach`, where the better line only keeps a useful card within reach."""
    position, waiting = lines.position, heads(lines.position)
    kept = set(within_reach(lines.end)).difference(within_reach(lines.after))
    for card in within_reach(position) if lines.made.source == "stock" else ():
        is_wanted = not to_go(position, card) or any(fits_on(head, card) for head in waiting)
        if card in kept and is_wanted and lines.is_new(card):
            return Reason("count_threes", "lost", (card, lines.made.card))
    return None


def _into_reach(lines: _Lines) -> Reason | None:
    """In draw three, taking one card brings another on top that was out of reach."""
    reach = within_reach(lines.position) + within_reach(lines.after)
    taken = [step for step in lines.better if step.source == "stock"]
    for first, then in pairwise(taken):
        is_gained = then.card not in reach + within_reach(first.before)
        is_same_start = lines.worse and first.card == lines.made.card
        if is_gained and not is_same_start and lines.is_missed(then):
            return Reason("count_threes", "gained", (then.card, first.card))
    return None


def _wanted_into_reach(lines: _Lines) -> Reason | None:
    """As `_into_reach`, where the better line ends before it plays the card that it gains."""
    taken = [step for step in lines.better if step.source == "stock"]
    if not taken or taken[-1].card == lines.made.card:
        return None
    tables = lines.position, lines.after, taken[-1].before
    reach = {card for table in tables for card in within_reach(table)}
    for card in within_reach(lines.end):
        is_wanted = not to_go(lines.end, card) or place_for(lines.end, card)
        if card not in reach and is_wanted and lines.is_new(card):
            return Reason("count_threes", "gained", (card, taken[-1].card))
    return None


def _idle_column(lines: _Lines) -> Reason | None:
    made = lines.made
    has_king = any(rank(card) == KING for card in heads(lines.position))
    is_filled = any(rank(step.card) == KING and not step.goes_up for step in lines.worse)
    if not (made.empties_column and made.onto) or has_king or is_filled or lines.uses(made.card):
        return None
    return Reason("empty_column", "no_king", (made.card, made.onto))


def _column_for_king(lines: _Lines) -> Reason | None:
    king = lines.better[-1]
    if (
        rank(king.card) != KING
        or not king.closed
        or king.goes_up
        or not all(lines.position.columns)
    ):
        return None
    cleared = next((step for step in lines.better if step.empties_column), None)
    if cleared and lines.is_new(cleared.card) and lines.is_missed(king):
        return Reason("empty_column", "for_king", (cleared.card, king.card))
    return None


def _in_the_way(lines: _Lines) -> Reason | None:
    """A stock card was laid on one for which the better line has a use."""
    made = lines.made
    if made.source != "stock" or not made.onto:
        return None
    for step in lines.better:
        if step.card == made.card:
            return None
        if step.card == made.onto and step.goes_up and lines.is_missed(step):
            return Reason("leave_in_stock", "covers", (made.card, made.onto))
        if step.onto == made.onto and lines.is_missed(step):
            return Reason("leave_in_stock", "taken", (made.card, made.onto, step.card))
    return None


def _not_needed(lines: _Lines) -> Reason | None:
    """A stock card was laid that did not help to turn up a card."""
    made = lines.made
    if made.source != "stock" or made.goes_up or lines.uses(made.card):
        return None
    is_awaited = any(fits_on(head, made.card) for head in heads(lines.position))
    if is_awaited or _leads_to_turn(lines.worse):
        return None
    if not made.onto:
        return None if all(lines.end.columns) else Reason("leave_in_stock", "column", (made.card,))
    is_free = any(pile[-1:] == (made.onto,) for pile in lines.end.columns)
    return Reason("leave_in_stock", "place", (made.card, made.onto)) if is_free else None


def _take_down(lines: _Lines) -> Reason | None:
    for down in lines.better:
        if down.source == "foundation" and lines.is_new(down.card):
            for step in lines.better:
                is_carried = step.onto == down.card and step.source != "foundation"
                if is_carried and lines.is_missed(step):
                    return Reason("take_down", "carries", (down.card, step.card))
    return None


def _split_run(lines: _Lines) -> Reason | None:
    for split in lines.better:
        if split.frees and not split.goes_up and lines.is_new(split.card):
            for step in lines.better:
                if step.card == split.frees and step.goes_up and lines.is_missed(step):
                    return Reason("split_run", "frees", (split.card, step.card))
    return None


def _bigger_pile(lines: _Lines) -> Reason | None:
    """The move turns up a card, or sets out to, but on a smaller pile."""
    ours, theirs = lines.better[-1], lines.worse[-1]
    is_its_aim = len(lines.worse) <= _SHORT and not can_follow(lines.position, lines.worse[1:])
    if ours.closed > theirs.closed > 0 and (theirs is lines.made or is_its_aim):
        return _piles(ours, theirs)
    return None


def _table_was_ready(lines: _Lines) -> Reason | None:
    """A closed card could be turned up at once, and the player went to the stock."""
    first = lines.better[0]
    if first.closed and lines.made.source == "stock":
        return Reason("table_first", "ready", (first.card, lines.made.card))
    return None


def _leads_to_turn(steps: list[Step]) -> bool:
    """Whether the last step turns up a card by building on the first."""
    built = {steps[0].card}
    for step in steps:
        if step.onto in built:
            built.add(step.card)
    return steps[-1].closed > 0 and steps[-1].card in built


def _piles(ours: Step, theirs: Step) -> Reason:
    case = "fewer" if theirs.closed else "none"
    return Reason("biggest_pile", case, (ours.card, theirs.card), (ours.closed, theirs.closed))


_ALL_RULES = (
    _wrong_rival,
    _up_too_early,
    _out_of_reach,
    _further_from_home,
    _in_the_way,
    _waiting_rival,
    _wanted_out_of_reach,
    _idle_column,
    _take_down,
    _split_run,
    _column_for_king,
    _into_reach,
    _not_needed,
    _bigger_pile,
    _up_while_wanted,
    _table_was_ready,
    _wanted_into_reach,
)
_UNDONE_RULES = (_out_of_reach, _take_down, _split_run, _column_for_king, _into_reach)
