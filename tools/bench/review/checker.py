"""Reads a lesson's Dutch sentence, and checks it against both lines by playing them.

It shares no code with the explainer: only the engine, and the names of the cards. A sentence passes
if what it says holds for the better line and fails for the move made.
"""

import re
from collections.abc import Callable, Sequence
from typing import Any

from game.engine.cards import COLUMNS, DECK, FOUNDATIONS, KING, WASTE, Card, is_red, rank, suit
from game.engine.notation import STOCK_MOVES, Move, parts
from game.engine.position import Position
from game.engine.rules import is_legal, play, stock_move
from game.texts.words import Words

_CARDS = {name: card for card, name in Words("nl").cards.items()}
_BLANKS = {"abc": "|".join(_CARDS), "nm": r"\d+"}


class Trace:
    """What a line does, up to the first closed card that it uncovers."""

    def __init__(self, start: Position, line: Sequence[Move]) -> None:
        self.start = self.end = self.after_first = start
        self.line = line
        self.moved: list[Card] = []
        self.up: list[Card] = []
        self.laid: list[tuple[Card, Card | None]] = []  # with what it was laid on
        self.turned_by: Card | None = None
        for move in line:
            before, self.end = self.end, play(self.end, move)
            self.after_first = self.after_first if self.moved else self.end
            if move in STOCK_MOVES:
                continue
            card, pile = parts(move)
            self.moved.append(card)
            if pile in FOUNDATIONS:
                self.up.append(card)
            else:
                self.laid.append((card, before.top(pile)))
            if self.end.closed != start.closed:
                self.turned_by = card
                break

    def lays(self, card: Card) -> bool:
        return any(card == each for each, _ in self.laid)

    def starts(self, card: Card) -> bool:
        return self.moved[:1] == [card]

    def starts_laying(self, card: Card) -> bool:
        return self.starts(card) and self.up[:1] != [card]

    def in_stock(self, card: Card) -> bool:
        return card in self.start.stock + self.start.waste

    def closed_under(self, card: Card) -> int | None:
        """None unless it is the first open card of a column."""
        pile, index = self.start.find(card)
        return index if pile in COLUMNS and index == self.start.closed_in(pile) else None

    def waiting(self) -> list[Card]:
        return [card for card in DECK if self.closed_under(card)]

    def has_place(self, position: Position, card: Card) -> bool:
        """A card that has only just turned up is no place: nobody knew of it."""
        piles = zip(position.columns, position.closed, self.start.closed, strict=True)
        return any(
            _fits(card, pile[-1]) if pile else rank(card) == KING
            for pile, closed, before in piles
            if closed == before
        )

    def missing(self, card: Card) -> int:
        return rank(card) - 1 - self.start.height(suit(card))


def _fits(card: Card, parent: Card) -> bool:
    return rank(parent) - rank(card) == 1 and is_red(card) != is_red(parent)


def _same_places(a: Card, b: Card) -> bool:
    return rank(a) == rank(b) and (rank(a) == KING or is_red(a) == is_red(b))


def _comes_on_top(position: Position, card: Card) -> bool:
    for _ in range(52):
        if position.top(WASTE) == card or not is_legal(position, stock_move(position)):
            break
        position = play(position, stock_move(position))
    return position.top(WASTE) == card


def _fewer(good: Trace, bad: Trace, a: Card, b: Card, n: int = 1, m: int = 0) -> bool:
    has_counts = (good.closed_under(a), good.closed_under(b)) == (n, m) and n > m
    return has_counts and good.turned_by == a and b in bad.moved and a not in bad.moved


def _takes_place(good: Trace, bad: Trace, a: Card, b: Card) -> bool:
    is_taken = bad.in_stock(b) and bad.starts_laying(b) and not bad.has_place(bad.after_first, a)
    return _same_places(a, b) and is_taken and (good.lays(a) or good.has_place(good.end, a))


def _carries_only(good: Trace, bad: Trace, a: Card, b: Card, c: Card) -> bool:
    is_stranded = not bad.has_place(bad.after_first, c) and c not in bad.moved
    return _same_places(a, b) and bad.starts_laying(b) and (c, a) in good.laid and is_stranded


def _needs_it_more(good: Trace, bad: Trace, a: Card, b: Card) -> bool:
    is_swap = _same_places(a, b) and good.lays(a) and bad.starts_laying(b) and a not in bad.moved
    return is_swap and bad.missing(b) < bad.missing(a)


def _may_be_of_use(good: Trace, bad: Trace, a: Card, b: Card) -> bool:
    after = bad.after_first
    is_due = after.height(suit(b)) + 1 == rank(b)
    is_stranded = not (is_due or bad.has_place(after, b))
    return bad.starts(a) and a in bad.up and a not in good.up and _fits(b, a) and is_stranded


def _is_idle(good: Trace, bad: Trace, a: Card) -> bool:
    helps = any(_fits(card, a) for card in bad.waiting())
    return bad.in_stock(a) and bad.starts_laying(a) and not helps and a not in good.moved


def _comes_first(good: Trace, bad: Trace, a: Card, b: Card, c: Card) -> bool:
    """The better line moves `c` while `b` is not yet covered by `a`."""
    is_first = a not in good.moved[: good.moved.index(c)] if c in good.moved else False
    return bad.starts(a) and bad.laid[:1] == [(a, b)] and is_first and c not in bad.moved


def _no_king(good: Trace, bad: Trace, a: Card, b: Card) -> bool:
    is_emptied = bad.starts(a) and bad.laid[:1] == [(a, b)] and bad.closed_under(a) == 0
    return is_emptied and a not in good.moved and all(rank(it) < KING for it in bad.waiting())


def _for_king(good: Trace, bad: Trace, a: Card, b: Card) -> bool:
    is_cleared = good.closed_under(a) == 0 and a in good.moved and all(good.start.columns)
    return is_cleared and good.turned_by == b and (b, None) in good.laid and b not in bad.moved


def _comes_down(good: Trace, bad: Trace, a: Card, b: Card) -> bool:
    is_taken_down = (good.start.find(a)[0] in FOUNDATIONS or a in good.up) and good.lays(a)
    return is_taken_down and (b, a) in good.laid and (b, a) not in bad.laid


def _splits(good: Trace, bad: Trace, a: Card, b: Card) -> bool:
    pile, index = good.start.find(a)
    lies_on = (a, b) in good.laid or good.start.find(b) == (pile, index - 1)
    return lies_on and good.lays(a) and b in good.up and b not in bad.up


def _drops_out(good: Trace, bad: Trace, a: Card, b: Card | None = None) -> bool:
    is_cause = bad.starts(b) and bad.in_stock(b) if b else not bad.moved
    is_lost = _comes_on_top(bad.start, a) and not _comes_on_top(bad.after_first, a)
    is_kept = a in good.moved or _comes_on_top(good.end, a)
    return is_cause and is_lost and is_kept and a not in bad.moved


def _comes_in(good: Trace, bad: Trace, a: Card, b: Card) -> bool:
    taken = [card for card in dict.fromkeys(good.moved) if good.in_stock(card)]
    is_next = a in taken and b in taken and taken.index(a) == taken.index(b) + 1
    is_next |= taken[-1:] == [b] and _comes_on_top(good.end, a)
    return is_next and not _comes_on_top(bad.after_first, a) and a not in bad.moved


def _looks(good: Trace, bad: Trace, a: Card, n: int = 1) -> bool:
    taps = -(-len(good.start.stock) // good.start.rules.draw)
    shows_all = list(good.line[:taps]) == ["draw"] * taps
    return shows_all and n <= len(good.start.stock) and bad.line[0].startswith(a)


_IDLE = "{a} helpt nu geen dichte kaart open, en kan blijven liggen."
_CLAIMS: dict[str, Callable[..., Any]] = {
    "onder {a} liggen {n} dichte kaarten, onder {b} maar {m}.": _fewer,
    "onder {a} liggen {n} dichte kaarten, onder {b} geen.": _fewer,
    "onder {a} ligt een dichte kaart, onder {b} niet.": _fewer,
    "{b} neemt de plek in van {a}, waarmee een dichte kaart open kan.": (
        lambda good, bad, a, b: _takes_place(good, bad, a, b) and good.closed_under(a)
    ),
    "{b} neemt de plek in van {a}, die een vak leeg kan maken.": (
        lambda good, bad, a, b: _takes_place(good, bad, a, b) and good.closed_under(a) == 0
    ),
    "met {a} gaat er meteen een dichte kaart open, en {b} kan wachten.": (
        lambda good, bad, a, b: (
            good.moved == [a] == [good.turned_by] and bad.starts(b) and bad.in_stock(b)
        )
    ),
    "{c} past wel op {a}, maar niet op {b}.": (
        lambda good, bad, a, b, c: _carries_only(good, bad, a, b, c) and not _fits(c, b)
    ),
    "na {a} kan {c} verder, na {b} niet.": _carries_only,
    "{a} heeft de plek harder nodig, want {b} kan eerder naar boven.": _needs_it_more,
    "{a} heeft de plek harder nodig, want {b} kan al naar boven.": (
        lambda good, bad, a, b: _needs_it_more(good, bad, a, b) and not bad.missing(b)
    ),
    "{a} is op tafel nog nodig: {b} kan erop.": (
        lambda good, bad, a, b: (
            bad.starts(a) and a in bad.up and (b, a) in set(good.laid) - set(bad.laid)
        )
    ),
    "{a} kan op tafel nog van pas komen: {b} past erop, en kan nu nergens anders heen.": (
        _may_be_of_use
    ),
    _IDLE + " zo houd je de plek op {b} vrij.": (
        lambda good, bad, a, b: (
            _is_idle(good, bad, a)
            and bad.laid[0] == (a, b)
            and good.end.top(good.end.find(b)[0]) == b
        )
    ),
    _IDLE + " zo houd je het lege vak vrij.": (
        lambda good, bad, a: (
            _is_idle(good, bad, a) and bad.laid[0] == (a, None) and () in good.end.columns
        )
    ),
    "{a} kan beter wachten: de plek op {b} is nodig voor {c}.": (
        lambda good, bad, a, b, c: _comes_first(good, bad, a, b, c) and (c, b) in good.laid
    ),
    "{a} kan beter wachten: eerst moet {b} naar boven.": (
        lambda good, bad, a, b: _comes_first(good, bad, a, b, b) and b in good.up
    ),
    "{a} bezet de plek op {b}, en op tafel wacht geen koning op het lege vak.": _no_king,
    "als {a} weg is, kan {b} naar het lege vak en gaat er een dichte kaart open.": _for_king,
    "als je {a} terughaalt, kan {b} erop.": _comes_down,
    "als je de reeks bij {a} splitst, kan {b} naar boven.": _splits,
    "als je {b} neemt, verschuiven de drietallen en komt {a} niet meer bovenop.": _drops_out,
    "{a} komt in de volgende ronde niet meer bovenop.": _drops_out,
    "als je eerst {b} neemt, komt {a} bovenop.": _comes_in,
    "{a} kan wachten: {n} kaarten had je nog niet omgedraaid.": _looks,
    "{a} kan wachten: één kaart had je nog niet omgedraaid.": _looks,
}


def holds(sentence: str, position: Position, worse: Sequence[Move], better: Sequence[Move]) -> bool:
    """A sentence that it does not know fails."""
    for form, claim in _CLAIMS.items():
        if match := re.fullmatch(_pattern(form), sentence.lower()):
            named = {key: _CARDS.get(text) or int(text) for key, text in match.groupdict().items()}
            return bool(claim(Trace(position, better), Trace(position, worse), **named))
    return False


def _pattern(form: str) -> str:
    blanks = {key: f"(?P<{key}>{text})" for keys, text in _BLANKS.items() for key in keys}
    return form.replace(".", r"\.").format_map(blanks)
