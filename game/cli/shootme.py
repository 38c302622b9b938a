"""The form of ShootMe's Klondike-Solver: three digits a card, 156 in all."""

import re

from game.engine.cards import RANKS, SUITS, Card
from game.engine.deals import MAX_DIGITS
from game.engine.notation import Unreadable

DIGITS = 156

# So many different cards in a row are no list of deal numbers: 101 to 134 hold only 16.
_TELLING = 17
_START = r"(?<![^\s,;])"
_GAP = rf"(?:[\s,;]++(?![0-9]{{{DIGITS}}}))?"  # a deal in one piece is never joined to another
_CARD = rf"(?:0{_GAP}[1-9]|1{_GAP}[0-3]){_GAP}[1-4]{_GAP}"
_ANY_THREE = rf"(?:[0-9]{_GAP}){{3}}"
_WITHOUT_ZEROS = re.compile(rf"{_START}(?:(?:0?[1-9]|1[0-3])[1-4](?:[\s,;]++|$)){{{_TELLING},}}+")
_IN_PIECES = re.compile(
    rf"{_START}(?![0-9]{{{DIGITS}}})"
    rf"(?={_CARD}(?:{_ANY_THREE}){{0,34}}?(?:{_CARD}){{{_TELLING - 1}}})"  # a few may be mistyped
    rf"(?:{_GAP}[0-9]){{1,{DIGITS}}}(?:[ \t,;]*[0-9])*+"  # what follows on its last line is a fault
)


def joined(text: str) -> str:
    """Make one word of a deal that is spaced out or broken over lines. Lines keep their numbers."""

    def pad(cards: re.Match[str]) -> str:  # a spreadsheet drops the zero in front
        return re.sub("[0-9]+", lambda card: card[0].zfill(3), cards[0])

    def join(pieces: re.Match[str]) -> str:
        digits = re.sub("[^0-9]", "", pieces[0])
        if len(set(re.findall("...", digits))) < _TELLING:
            return pieces[0]
        return digits + "\n" * pieces[0].count("\n")

    return _IN_PIECES.sub(join, _WITHOUT_ZEROS.sub(pad, text))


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
