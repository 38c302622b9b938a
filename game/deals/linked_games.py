"""A whole game as the text after a link's `#`. The form is frozen: see docs/links.md."""

import re
from binascii import crc32
from typing import Literal, NamedTuple

from game.engine import rules
from game.engine.cards import ACE, COLUMNS, FOUNDATIONS, KING, WASTE, Card, rank
from game.engine.history import Game
from game.engine.notation import STOCK_MOVES, Move, Unreadable, move_of
from game.engine.position import Position

VERSION = 1
MOST_MOVES = 5_000
MOST_LETTERS = 20  # in a name

Purpose = Literal["help", "result", "reply"]
Fault = Literal["cut", "altered", "newer", "too_long"]

_PURPOSES: tuple[Purpose, ...] = ("help", "result", "reply")
_DIGITS = "0123456789abcdefghijklmnopqrstuv"  # capitals are read too, and nothing needs escaping
_LENGTH, _CHECKSUM = 3, 6  # digits
_MOST_NAME_BYTES = 24
_MOST_WITH_LOOPS = 2_000  # moves; some programs cut a link of more than 2,000 characters
_MOST_READ = 40_000  # characters
# In bits: purpose, help, seconds, moves left out, moves before the answer, moves, bytes of the name
_WIDTHS = (2, 1, 20, 18, 13, 16, 5)


class Refused(Unreadable):
    """A link whose game is not shown."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault


class LinkedGame(NamedTuple):
    """A game as far as it stands, and why it was sent."""

    purpose: Purpose
    game: Game
    asked_at: int  # so many moves are those of who asked for help, and the rest is the answer
    seconds: int = 0  # 0 from a player who hides the clock
    helped: bool = False
    name: str = ""
    left_out: int = 0  # moves that only went round in a loop

    @property
    def move_count(self) -> int:
        """As its player's status showed it."""
        return self.game.cursor + self.left_out


def clean_name(typed: str) -> str:
    """One line of visible characters, within the limits."""
    words = "".join(c if c.isprintable() else " " for c in typed[: 10 * MOST_LETTERS]).split()
    name = " ".join(words)[:MOST_LETTERS].encode()[:_MOST_NAME_BYTES]
    return name.decode(errors="ignore").strip()


def write(linked: LinkedGame) -> str:
    """Raises `Refused` if the game is too long, even without its loops."""
    game, asked_at = linked.game, linked.asked_at
    standing = list(range(game.cursor))
    if len(standing) > _MOST_WITH_LOOPS:
        asked = _without_loops(game, 0, asked_at)
        standing, asked_at = asked + _without_loops(game, asked_at, game.cursor), len(asked)
    if len(standing) > MOST_MOVES:
        raise Refused("too_long")
    name, left_out = clean_name(linked.name).encode(), linked.move_count - len(standing)
    purpose = _PURPOSES.index(linked.purpose)
    header = (purpose, linked.helped, linked.seconds, left_out, asked_at, len(standing), len(name))
    fields = [(min(n, 2**width - 1), width) for n, width in zip(header, _WIDTHS, strict=True)]
    fields += [(byte, 8) for byte in name]
    for at in standing:
        choices = _choices(game.positions[at])
        fields.append((choices.index(game.moves[at]), _width(choices)))
    bits = "".join(f"{number:0{width}b}" for number, width in fields if width)
    body = "".join(
        _DIGITS[int(bits[at : at + 5].ljust(5, "0"), 2)] for at in range(0, len(bits), 5)
    )
    return f"g{VERSION}{_in_digits(len(body), _LENGTH)}{_checksum(game, body)}{body}"


def read(text: str, start: Game) -> LinkedGame:
    """`text` may go on with a message, and `start` is the link's deal. Raises `Refused`."""
    bits = _Bits(_body(text, start))
    purpose, helped, seconds, left_out, asked_at, count, name_bytes = map(bits.take, _WIDTHS)
    if count > MOST_MOVES:
        raise Refused("too_long")
    name = bytes(bits.take(8) for _ in range(name_bytes)).decode(errors="ignore")
    position, moves = start.position, list[Move]()
    try:
        for _ in range(count):
            choices = _choices(position)
            moves.append(choices[bits.take(_width(choices))])
            position = rules.play(position, moves[-1])
        why = _PURPOSES[purpose]
    except IndexError:
        raise Refused("altered") from None
    if asked_at > count or (why == "result" and not position.won):
        raise Refused("altered")
    figures = (seconds, bool(helped), clean_name(name), left_out)
    return LinkedGame(why, start.play(*moves), asked_at, *figures)


def _same_table(position: Position) -> Position:
    """Equal for positions that play alike: the passes used count only under a limit."""
    return position if position.rules.passes else position._replace(recycles=0)


class _Bits:
    def __init__(self, digits: str) -> None:
        self._bits, self._at = f"{int('1' + digits, 32):b}"[1:], 0

    def take(self, width: int) -> int:
        self._at += width
        if self._at > len(self._bits):
            raise Refused("altered")
        return int("0" + self._bits[self._at - width : self._at], 2)


def _body(text: str, start: Game) -> str:
    """Its length says where it ends, so a line break in it or a word after it does no harm."""
    text = re.sub("[^0-9a-z]", "", text[:_MOST_READ].lower())
    if re.match(f"g[{VERSION + 1}-9]", text):
        raise Refused("newer")
    if not f"g{VERSION}".startswith(text[:2]):
        raise Refused("altered")
    length, rest = text[2 : 2 + _LENGTH], text[2 + _LENGTH :]
    if length.strip(_DIGITS):
        raise Refused("altered")
    end = _CHECKSUM + int("0" + length, 32)
    if len(rest) < end:
        raise Refused("cut")
    body = rest[_CHECKSUM:end]
    if rest[:_CHECKSUM] != _checksum(start, body) or not re.fullmatch("[0-9a-v]*", body):
        raise Refused("altered")
    return body


def _checksum(game: Game, body: str) -> str:
    """It covers the deal, as the same moves can be legal in another."""
    whole = f"{game.number} {game.draw} {game.position.rules.passes or 0} {body}"
    return _in_digits(crc32(whole.encode()), _CHECKSUM)


def _in_digits(number: int, count: int) -> str:
    return "".join(_DIGITS[number >> 5 * at & 31] for at in reversed(range(count)))


def _choices(position: Position) -> list[Move]:
    """`sorted(rules.legal_moves(position))`, found sooner by trying only the ranks that may fit."""
    by_rank: dict[int, list[Card]] = {}
    for pile in (WASTE, *FOUNDATIONS, *COLUMNS):
        for card in rules.playable(position, pile):
            by_rank.setdefault(rank(card), []).append(card)
    moves = list(STOCK_MOVES)
    for piles, first, step in ((FOUNDATIONS, ACE, 1), (COLUMNS, KING, -1)):
        for pile in piles:
            wanted = rank(top) + step if (top := position.top(pile)) else first
            moves += [move_of(card, pile) for card in by_rank.get(wanted, ())]
    return sorted(move for move in moves if rules.is_legal(position, move))


def _width(choices: list[Move]) -> int:
    return max(0, len(choices) - 1).bit_length()


def _without_loops(game: Game, first: int, last: int) -> list[int]:
    """The indices of the moves that lead from one cursor to another with no position twice."""
    latest = {_same_table(game.positions[at]): at for at in range(first, last + 1)}
    kept, at = [], first
    while (at := latest[_same_table(game.positions[at])]) < last:
        kept.append(at)
        at += 1
    return kept
