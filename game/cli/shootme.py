"""The form of ShootMe's Klondike-Solver: three digits a card, 156 in all."""

import re
from itertools import pairwise

from game.engine.cards import RANKS, SUITS, Card
from game.engine.deals import MAX_DIGITS
from game.engine.notation import Unreadable
from game.engine.position import Position

DIGITS = 156
DAMAGED = (
    f"this looks like ShootMe's form, but is no whole deal of {DIGITS} digits: "
    "a digit is missing, extra or mistyped"
)

# So many different cards in a row are no list of deal numbers: 101 to 134 hold only 16.
_FEWEST_CARDS = 17
_START = r"(?<![^\s,;])"
_GAP = rf"(?:[\s,;]++(?![0-9]{{{DIGITS}}}))?"  # a deal in one piece is never joined to another
_CARD = rf"(?:0{_GAP}[1-9]|1{_GAP}[0-3]){_GAP}[1-4]{_GAP}"
_ANY_THREE = rf"(?:[0-9]{_GAP}){{3}}"
_WITHOUT_ZEROS = re.compile(
    rf"{_START}(?:(?:0?[1-9]|1[0-3])[1-4](?:[\s,;]++|$)){{{_FEWEST_CARDS},}}+"
)
_IN_PIECES = re.compile(
    rf"{_START}(?![0-9]{{{DIGITS}}})"
    rf"(?={_CARD}(?:{_ANY_THREE}){{0,34}}?(?:{_CARD}){{{_FEWEST_CARDS - 1}}})"  # some are mistyped
    rf"(?:{_GAP}[0-9]){{1,{DIGITS}}}(?:[ \t,;]*[0-9])*+"  # what follows on its last line is a fault
)

# For a deal that is damaged
_CODE = "(?:0[1-9]|1[0-3])[1-4]"
_MOSTLY_CARDS = re.compile(rf"(?:{_CODE}){{3,}}+(?:[0-9]{{0,8}}?(?:{_CODE}){{3,}}+)*+")
_SHORT_CODE = re.compile(r"\b(?=[1-9][1-4]\b)")  # where a spreadsheet has dropped a zero
_NUMBERS_ONLY = re.compile(rf"{_START}(?:[0-9]{{1,{MAX_DIGITS}}}+(?:[\s,;]++|$)){{2,}}+")
_NO_GAPS = str.maketrans("", "", " \t\n,;")
_CODES = [f"{rank}{suit}" for rank in range(1, 14) for suit in range(1, 5)]
_FEWEST_CARDS_WITH_ZEROS = 8  # deal numbers are seldom written with a zero in front


def most_words_joined(text: str) -> int:
    """An upper bound on the words that `joined` removes: each deal in the text has every card."""
    return (len(_CODES) - 1) * min(map(text.count, _CODES))


def joined(text: str) -> str:
    """Make one word of a deal that is spaced out or broken over lines. Lines keep their numbers."""

    def pad(cards: re.Match[str]) -> str:  # a spreadsheet drops the zero in front
        return re.sub("[0-9]+", lambda card: card[0].zfill(3), cards[0])

    def join(pieces: re.Match[str]) -> str:
        digits = re.sub("[^0-9]", "", pieces[0])
        if len(set(re.findall("...", digits))) < _FEWEST_CARDS:
            return pieces[0]
        return digits + "\n" * pieces[0].count("\n")

    all_digits = _digits(text)
    if sum(code in all_digits for code in _CODES) < _FEWEST_CARDS:
        return text
    return _IN_PIECES.sub(join, _WITHOUT_ZEROS.sub(pad, text))


def find_damaged(text: str) -> int | None:
    """Where numbers start that `joined` has left, although they are mostly different cards."""
    for numbers in _NUMBERS_ONLY.finditer(text):
        fewest = _FEWEST_CARDS_WITH_ZEROS if re.search(r"\b0", numbers[0]) else _FEWEST_CARDS
        for digits in {_digits(numbers[0]), _digits(_SHORT_CODE.sub("0", numbers[0]))}:
            runs = (re.findall(_CODE, run[0]) for run in _MOSTLY_CARDS.finditer(digits))
            if any(len(set(cards)) >= fewest and _is_shuffled(cards) for cards in runs):
                return numbers.start()
    return None


def _is_shuffled(cards: list[str]) -> bool:
    """A list of deal numbers mostly goes up."""
    return 4 * sum(one > other for one, other in pairwise(cards)) >= len(cards)


def _digits(text: str) -> str:
    return text.translate(_NO_GAPS)


def read(digits: str) -> tuple[list[list[Card]], list[Card]]:
    """The columns and the stock. The digits give the tableau row by row, then the stock."""
    if len(digits) != DIGITS:
        raise Unreadable(
            f"{len(digits)} digits: a deal number has at most {MAX_DIGITS}, "
            f"and ShootMe's form has {DIGITS}"
        )
    cards = []
    for at in range(0, DIGITS, 3):
        rank, suit = int(digits[at : at + 2]), int(digits[at + 2])
        if not (1 <= rank <= len(RANKS) and 1 <= suit <= len(SUITS)):
            raise Unreadable(f"{digits[at : at + 3]}, from digit {at + 1}, is not a card")
        cards.append(Card(RANKS[rank - 1] + SUITS[suit - 1]))
    columns: list[list[Card]] = [[] for _ in range(7)]
    for row in range(7):
        for column in columns[row:]:
            column.append(cards.pop(0))
    return columns, cards


def written(opening: Position) -> str:
    """The digits of a position in which no move has been made."""
    rows = (column[row] for row in range(7) for column in opening.columns[row:])
    cards = (*rows, *reversed(opening.stock))
    return "".join(f"{RANKS.index(card[0]) + 1:02}{SUITS.index(card[1]) + 1}" for card in cards)
