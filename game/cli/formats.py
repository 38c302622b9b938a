"""Deals as people and other solvers write them. Every fault is an `Unreadable` of one line."""

import codecs
import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from game.engine.cards import DECK, RANKS, SUITS, Card
from game.engine.deals import MAX_DIGITS, deal, opening, read_number
from game.engine.notation import Unreadable
from game.engine.position import Position, Rules

MAX_BYTES = 10_000_000
MAX_DEALS = 1_000_000
SHOOTME_DIGITS = 156

_NUMBERS = re.compile(r"([0-9]+)(?:(?:-|–|\.\.)([0-9]+))?")
_TALON = re.compile(r"talon\s*:", re.IGNORECASE)
_INVISIBLE = re.compile("[\ufeff\u200b\x1a]")  # byte order marks, and what copying leaves behind

Written = tuple[Card, bool]  # a card, and whether it is marked as closed


class Deal(NamedTuple):
    name: str
    layout: Position | None = None  # without it, the name is the deal's number

    def position(self, rules: Rules) -> Position:
        return self.layout._replace(rules=rules) if self.layout else deal(int(self.name), rules)


def is_written_out(word: str) -> bool:
    """Whether a word stands for deals by itself, and so is no file name."""
    return bool(_NUMBERS.fullmatch(word))


def read_word(word: str) -> list[Deal]:
    """A number, a range or ShootMe's digits."""
    match = _NUMBERS.fullmatch(word)
    if not match:
        raise Unreadable(f"{shown(word)} is no deal number, range or {SHOOTME_DIGITS} digits")
    if match[2] is None and len(word) > MAX_DIGITS:
        return [Deal(word, _from_digits(word))]
    first, last = read_number(match[1]), read_number(match[2] or match[1])
    if first > last:
        raise Unreadable(f"the range {word} runs backwards")
    check_count(last - first + 1)
    return [Deal(str(number)) for number in range(first, last + 1)]


def read_file(data: bytes, name: str) -> list[Deal]:
    """All deals in a file. Those that have no number or digits are named after the file."""
    text = _decode(data)
    try:
        is_json = text.lstrip().startswith(("{", "["))
        deals = list(_from_json(text) if is_json else _from_lines(text))
    except RecursionError:
        raise Unreadable("the JSON is nested too deeply") from None
    if not deals:
        raise Unreadable("there is no deal in it")
    return [
        each._replace(name=each.name or (f"{name}#{count}" if len(deals) > 1 else name))
        for count, each in enumerate(deals, 1)
    ]


def check_count(deals: int) -> None:
    if deals > MAX_DEALS:
        raise Unreadable(f"too many deals: at most {MAX_DEALS:,} at a time")


def shown(value: object, width: int = 30) -> str:
    """A piece of the input, fit for a message of one line."""
    text = repr(value)
    return text if len(text) <= width else text[: width - 3] + "..."


def _decode(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise Unreadable(f"too large: more than {MAX_BYTES // 1_000_000} MB")
    is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if is_wide else "utf-8")
    except UnicodeDecodeError:
        text = data.decode("cp1252", "replace")
    if "\0" in text:
        raise Unreadable("this is not a text file")
    return _INVISIBLE.sub("", text)


def _from_lines(text: str) -> Iterator[Deal]:
    stripped = enumerate((line.partition("#")[0].strip() for line in text.splitlines()), 1)
    lines = ((number, line) for number, line in stripped if line)
    count = 0
    for number, line in lines:
        try:
            if talon := _TALON.match(line):
                columns = [row for _, (_, row) in zip(range(7), lines, strict=False)]
                deals = [Deal("", _from_pysol(line[talon.end() :], columns))]
            else:
                words = re.findall(r"[^\s,;]+", line)
                deals = []
                for word in words:
                    deals += read_word(word)
                    check_count(len(deals))
            count += len(deals)
            check_count(count)
        except Unreadable as error:
            where = "the deal from line" if _TALON.match(line) else "line"
            raise Unreadable(f"{where} {number}: {error}") from None
        yield from deals


def _from_pysol(talon: str, rows: list[str]) -> Position:
    def cards(row: str) -> list[Written]:
        words = re.findall(r"<[^<>\s]*>|[^\s,]+", row)
        closed = [word[0] == "<" and word[-1] == ">" for word in words]
        return [
            (_card(word[1:-1] if is_closed else word), is_closed)
            for word, is_closed in zip(words, closed, strict=True)
        ]

    return _opening([cards(row) for row in rows], [card for card, _ in cards(talon)])


def _from_json(text: str) -> Iterator[Deal]:
    """One object, a list of them, or several after each other."""
    # No number means anything here, and `int` refuses very long ones with an error of its own.
    decoder, space = json.JSONDecoder(parse_int=float), re.compile(r"\s*")
    values: list[Any] = []
    at = 0
    while (gap := space.match(text, at)) and gap.end() < len(text):
        try:
            value, at = decoder.raw_decode(text, gap.end())
        except json.JSONDecodeError as error:
            raise Unreadable(f"line {error.lineno}: not valid JSON: {error.msg}") from None
        values += value if isinstance(value, list) else [value]
    for count, value in enumerate(values, 1):
        try:
            yield Deal("", _from_object(value))
        except Unreadable as error:
            raise Unreadable(f"deal {count}: {error}" if len(values) > 1 else error) from None


def _from_object(value: Any) -> Position:
    fields = {key.lower(): item for key, item in value.items()} if isinstance(value, dict) else {}
    piles, stock = fields.get("tableau piles"), fields.get("stock")
    if not (isinstance(piles, list) and all(isinstance(pile, list) for pile in piles)):
        raise Unreadable('a deal in JSON needs "tableau piles", a list of lists of cards')
    if not isinstance(stock, list):
        raise Unreadable('a deal in JSON needs "stock", a list of cards')
    for key in "waste", "foundation", "foundations":
        if isinstance(fields.get(key), list) and any(fields[key]):
            raise Unreadable(f'"{key}" holds cards, but only the start of a game can be read')
    columns = [[(_card(word), word.strip()[-1].islower()) for word in pile] for pile in piles]
    return _opening(columns, [_card(word) for word in reversed(stock)])


def _from_digits(digits: str) -> Position:
    if len(digits) != SHOOTME_DIGITS:
        raise Unreadable(
            f"{len(digits)} digits: a deal number has at most {MAX_DIGITS}, "
            f"and ShootMe's form has {SHOOTME_DIGITS}"
        )
    cards = []
    for at in range(0, SHOOTME_DIGITS, 3):
        rank, suit = int(digits[at : at + 2]), int(digits[at + 2])
        if not (1 <= rank <= len(RANKS) and 1 <= suit <= len(SUITS)):
            raise Unreadable(f"{digits[at : at + 3]}, from digit {at + 1}, is not a card")
        cards.append(Card(RANKS[rank - 1] + SUITS[suit - 1]))
    columns: list[list[Written]] = [[] for _ in range(7)]
    for row in range(7):
        for column in columns[row:]:
            column.append((cards.pop(0), False))
    return _opening(columns, cards)


def _card(word: object) -> Card:
    card = word.strip().upper().replace("10", "T") if isinstance(word, str) else None
    if card is None or card not in DECK:
        raise Unreadable(f"{shown(word)} is not a card")
    return Card(card)


def _opening(columns: Sequence[Sequence[Written]], stock: Sequence[Card]) -> Position:
    if len(columns) != 7:
        raise Unreadable(f"there are {len(columns)} columns instead of 7")
    piles = [[card for card, _ in column] for column in columns]
    counts = Counter(card for pile in (*piles, stock) for card in pile)
    faults = {
        "doubled": [card for card in DECK if counts[card] > 1],
        "missing": [card for card in DECK if not counts[card]],
    }
    if causes := [f"{fault}: {' '.join(cards)}" for fault, cards in faults.items() if cards]:
        raise Unreadable("; ".join(causes))
    # Where all cards are written alike, that says nothing about which are closed.
    is_marked = len({closed for column in columns for _, closed in column}) > 1
    for size, column in enumerate(columns, 1):
        if len(column) != size:
            raise Unreadable(f"column {size} has {len(column)} cards instead of {size}")
        if is_marked and [closed for _, closed in column] != [True] * (size - 1) + [False]:
            raise Unreadable(f"in column {size}, the last card must be open and the others closed")
    return opening(piles, stock, Rules())
