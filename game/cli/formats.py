"""Deals as people and other solvers write them. Every fault is an `Unreadable` of one line."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from game.cli import links, shootme
from game.engine.cards import DECK, Card
from game.engine.deals import MAX_DIGITS, deal, opening, read_number, visible
from game.engine.history import Game
from game.engine.notation import Unreadable
from game.engine.position import Position, Rules

MAX_BYTES = 10_000_000
MAX_DEALS = 1_000_000
MAX_NOTES = 100  # about one file

_NUMBER = r"[1-9][0-9]{0,2}(?:[.'’][0-9]{3})++|[0-9]++"
_NUMBERS = re.compile(rf"({_NUMBER})(?:(?:-|–|\.\.)({_NUMBER}))?")
_LIST_OR_THOUSANDS = re.compile(
    r"(?<![\w,.'’–-])(?<![0-9] )[1-9][0-9]{0,2}([, ])[0-9]{3}(?:\1[0-9]{3}){0,5}"
    r"(?![\w.'’–-]|\1[0-9])"
)
_COMMENT = re.compile(r"#.*")
_DOUBTFUL_COMMENT = re.compile(
    r"(?m)^[^#\n]*+#(?:(?P<number>[0-9].*|[^\S\n]*+[0-9](?:[0-9.,]|[^\S\n])*+$)"
    r"|(?:N/[AB]|[A-Z/0]++[!?])[,;\t].*[0-9].*)"  # a spreadsheet's error, which hides its row
)
_LINE = re.compile(r"\S.*")
_WORD = re.compile(r"[^\s,;]+")
_DIGIT_OR_GAP = str.maketrans("0123456789\t\n,;", "0000000000    ")
_CODE_FENCE = re.compile(r"```\w*")
_FOREIGN_NUMBER = re.compile(r"(?i)^(game|seed)(\W|[0-9]|$)|green\W?felt|^#?ms[0-9]")
_PYSOL_CARD = re.compile(r"<[^<>\s]*>|[^\s,]+")
_TALON = re.compile(r"talon\s*:", re.IGNORECASE)
_FOUNDATIONS = re.compile(r"foundations\s*:(?P<empty>(?:\s*+[CDHS]-0)*+$)?", re.IGNORECASE)
# What copying and editors leave behind. The escapes are bytes of Windows-1252.
_PLAIN = str.maketrans(
    dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060\xad\x1a", "")
    | dict.fromkeys("\xa0\u2009\u202f\udca0", " ")
    | dict.fromkeys("\r\v\f\x1c\x1d\x1e\x85\u2028\u2029", "\n")
    | {"\udc96": "-"}
)
_MOST_BRACKETS = 500_000  # a deal in JSON has some ten, and takes 250 characters or more

Note = Callable[[str], None]  # hears of input that may have been meant otherwise
Written = tuple[Card, bool]  # a card, and whether it is marked as closed


class Deal(NamedTuple):
    name: str
    layout: Position | None = None  # without it, the name is the deal's number
    linked: Game | None = None  # a link has its own rules, and may be in the middle of a game

    def position(self, rules: Rules) -> Position:
        if self.linked:
            return self.linked.position
        return self.layout._replace(rules=rules) if self.layout else deal(int(self.name), rules)


Found = Deal | range  # numbers become deals only once the whole input is known to be good


def is_written_out(argument: str) -> bool:
    """Whether an argument stands for deals by itself, and so is no file name."""
    words = _WORD.findall(_argument(argument))
    return bool(words) and all(map(_NUMBERS.fullmatch, words))


def read_arguments(arguments: Sequence[str], note: Note) -> list[Deal]:
    """Arguments that are written out. The shell cuts ShootMe's spaced digits into many."""
    text = shootme.joined("\n".join(map(_argument, arguments)))
    if shootme.find_damaged(text) is not None:
        raise Unreadable(shootme.DAMAGED)
    return _deals(found for line in text.splitlines() for found in _from_words(line, note))


def read_link(text: str) -> Deal:
    game = links.read(text)
    return Deal(str(game.number), linked=game)


def read_word(word: str) -> list[Deal]:
    """A number, a range or ShootMe's digits."""
    return _deals([_from_word(word)])


def read_file(data: bytes, name: str, note: Note) -> list[Deal]:
    """All deals in a file. Those that have no number or digits are named after the file."""
    text = decode(data)
    notes: list[str] = []

    def keep(text: str) -> None:
        if len(notes) < MAX_NOTES:
            notes.append(text)

    try:
        is_json = text.lstrip().startswith(("{", "["))
        deals = _deals(_from_json(text) if is_json else _from_lines(text, keep))
    except RecursionError:
        raise Unreadable("the JSON is nested too deeply") from None
    if not deals:
        raise Unreadable("; ".join(["there is no deal in it", *notes[:1]]))
    for each_note in notes:
        note(each_note)
    return [
        each._replace(name=each.name or (f"{name}#{count}" if len(deals) > 1 else name))
        for count, each in enumerate(deals, 1)
    ]


def check_count(deals: int) -> None:
    if deals > MAX_DEALS:
        raise Unreadable(f"too many deals: at most {MAX_DEALS:,} at a time")


def whose_numbers(word: str) -> str:
    """The end of a refusal, if the word looks like another program's game number."""
    if not _FOREIGN_NUMBER.search(word):
        return ""
    return (
        "; deal numbers here are PySolFC's, and those of ShootMe's solver, Green Felt or "
        "Microsoft mean other cards, so give the cards themselves"
    )


def shown(value: object, width: int = 30) -> str:
    """A piece of the input, fit for a message of one line."""
    text = repr(value)
    return text if len(text) <= width else text[: width - 3] + "..."


def decode(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise Unreadable(f"too large: more than {MAX_BYTES // 1_000_000} MB")
    try:
        text = data.decode(json.detect_encoding(data), "surrogateescape")
    except UnicodeDecodeError:
        raise Unreadable("this is not a text file") from None
    if "\0" in text:
        raise Unreadable("this is not a text file")
    return _CODE_FENCE.sub("", text.replace("\r\n", "\n").translate(_PLAIN))


def _argument(argument: str) -> str:
    return visible(argument).removeprefix("#")


def _deals(all_found: Iterable[Found]) -> list[Deal]:
    checked, count = [], 0
    for found in all_found:
        checked.append(found)
        check_count(count := count + (found.stop - found.start if isinstance(found, range) else 1))
    deals: list[Deal] = []
    for found in checked:
        deals += map(Deal, map(str, found)) if isinstance(found, range) else [found]
    return deals


def _without_comments(text: str, note: Note) -> str:
    for comment in islice(_DOUBTFUL_COMMENT.finditer(text), MAX_NOTES):
        skipped = shown("#" + comment[0].partition("#")[2].rstrip())
        advice = "; for a deal, leave out the #" if comment["number"] else ""
        note(f"line {_line_at(text, comment.start())}: skipped {skipped} as a comment{advice}")
    return _COMMENT.sub("", text)


def _with_game_escaped(line: re.Match[str]) -> str:
    is_link = links.has_link(line[0].partition("#")[0])
    return line[0].replace("#", "%23") if is_link else line[0]


def _line_at(text: str, at: int) -> int:
    return text.count("\n", 0, at) + 1


def _from_lines(text: str, note: Note) -> Iterator[Found]:
    if links.has_link(text):  # its `#` starts no comment
        text = _LINE.sub(_with_game_escaped, text)
    text = _without_comments(text, note) if "#" in text else text
    text = text.replace('"', " ")  # as a spreadsheet quotes its cells
    # Counting is quick, and spares a file with too many numbers all further work.
    numbers = f"{text} ".translate(_DIGIT_OR_GAP).count("0 ")
    if numbers > MAX_DEALS:
        check_count(numbers - shootme.most_words_joined(text))
    text = shootme.joined(text)
    if (start := shootme.find_damaged(text)) is not None:
        raise Unreadable(f"line {_line_at(text, start)}: {shootme.DAMAGED}")

    lines, number, at = _LINE.finditer(text), 1, 0

    def note_here(text: str) -> None:
        note(f"line {number}: {text}")

    for found in lines:
        number += text.count("\n", at, at := found.start())
        line = found[0].rstrip()
        try:
            if talon := _TALON.match(line):
                columns = [row[0].rstrip() for row in islice(lines, 7)]
                yield Deal("", _from_pysol(line[talon.end() :], columns))
            elif foundations := _FOUNDATIONS.match(line):
                if foundations["empty"] is None:
                    raise Unreadable("cards are up, but only the start of a game can be read")
            elif links.has_link(line):
                yield read_link(line)
            else:
                yield from _from_words(line, note_here)
        except Unreadable as error:
            where = "the deal from line" if _TALON.match(line) else "line"
            raise Unreadable(f"{where} {number}: {error}") from None


def _from_words(line: str, note: Note) -> Iterator[Found]:
    def list_or_number(found: re.Match[str]) -> str:
        """Commas and spaces part a list, but nobody writes 017 after 52 in one."""
        groups = found[0].split(found[1])
        if any(group.startswith("0") for group in groups):
            return "".join(groups)
        note(f"read {shown(found[0])} as {len(groups)} deals; for one, write {''.join(groups)}")
        return found[0]

    for word in _WORD.finditer(_LIST_OR_THOUSANDS.sub(list_or_number, line)):
        yield _from_word(word[0])


def _from_word(word: str) -> Found:
    if word.isascii() and word.isdigit() and len(word) > MAX_DIGITS:
        columns, stock = shootme.read(word)
        return Deal(word, _opening([[(card, False) for card in pile] for pile in columns], stock))
    match = _NUMBERS.fullmatch(word)
    if not match:
        forms = f"deal number, range or {shootme.DIGITS} digits"
        raise Unreadable(f"{shown(word)} is no {forms}{whose_numbers(word)}")
    first = read_number(match[1])
    last = read_number(match[2]) if match[2] else first
    if first > last:
        raise Unreadable(f"the range {word} runs backwards")
    return range(first, last + 1)


def _from_pysol(talon: str, rows: list[str]) -> Position:
    def cards(row: str) -> list[Written]:
        words = [word[0] for word in islice(_PYSOL_CARD.finditer(row), len(DECK) + 1)]
        closed = [word[0] == "<" and word[-1] == ">" for word in words]
        return [
            (_card(word[1:-1] if is_closed else word), is_closed)
            for word, is_closed in zip(words, closed, strict=True)
        ]

    # ShootMe's solver prints arrows round the stock, and a colon before each column.
    stock = cards(talon.strip().removeprefix("==>").removesuffix("<=="))
    return _opening([cards(row.removeprefix(":")) for row in rows], [card for card, _ in stock])


def _from_json(text: str) -> Iterator[Deal]:
    """One object, a list of them, or several after each other."""
    if text.count("[") + text.count("{") > _MOST_BRACKETS:
        raise Unreadable("the JSON has more lists and objects than any file of deals")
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
        if not isinstance(value, dict | list):
            break  # it is refused below, whatever follows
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
