"""Links: what an address asks for, also after a chat app or a mail program has handled it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Literal, NamedTuple

from game.engine.deals import read_number, visible
from game.engine.history import Game
from game.engine.notation import Unreadable
from game.engine.score import SCORINGS, Scoring

Parameter = Literal["deal", "draw", "scoring", "lang", "puzzle"]
PARAMETERS: tuple[Parameter, ...] = ("deal", "draw", "scoring", "lang", "puzzle")

_CHOICES = {"draw": (1, 3), "scoring": SCORINGS, "lang": ("nl", "en")}
_LONGEST_VALUE = 200  # characters

# Patterns are compiled on first use, so a start without a link does not pay for them.
_OURS = "(?:deal|draw|scoring|lang|puzzle)"
_FOREIGN = rf"(?i)(?<![^?&#;])(?!{_OURS}=)[\w.-]+=[^?&#;]*"
_ESCAPE = r"%(?:25)*([0-9A-Fa-f]{2})"  # each further encoding puts 25 after the percent sign
_SEPARATOR = rf"(?i)[?&]|(?<!=)#|;(?=\D)|[,/ ](?={_OURS}=)"
_NAME_AND_VALUE = rf"(?i) ?({_OURS})(?![a-z_-]) ?[=:]? ?(.*)"
_CUT_SHORT = r"(?i)[&;](dr?a?|sc?o?r?i?n?)(?:…|\.\.+)?$"  # the link may have been for other rules
_DAILY = r"(?i)[?&#;]daily=(?:3D)?1"
# A game starts with `g` and its version. A long run of letters and digits is one that was altered.
_GAME = (
    r"(?i)(?<!=)(?:#|%(?:25)*23)(?:%[0-9a-f]{2}|[^\w%#]){0,40}+"
    r"(?=g(?:[0-9]|\W*$)|(?=[a-z0-9]*[a-z])[a-z0-9]{24,}+(?![=%]))"
)
_AMID_A_MESSAGE = r"[\"'‘“<(\[]*(.*?[^\W_])(?:[\W_]*|[^\w ]* \D*)"


class Link(NamedTuple):
    """What an address names. A value is None if it is absent, unreadable or doubled."""

    number: int | None = None
    draw: int | None = None
    scoring: Scoring | None = None
    lang: str | None = None
    faults: dict[Parameter, str] = {}  # noqa: RUF012  # the values that could not be read
    doubled: Parameter | None = None  # named twice with different values; the first, if several
    is_daily: bool = False  # the sender played it as a day's deal
    puzzle: int | None = None
    game: str = ""  # for `linked_games.read`: from where a game starts, to the end

    @property
    def is_clear(self) -> bool:
        """Whether there is no doubt about the deal and its rules."""
        return {*self.faults, self.doubled} <= {"lang", "puzzle", None}


def read_link(search: str) -> Link:
    """Read `location.search + location.hash`.

    >>> read_link("?Deal=52.017&amp;draw=3).")[:2]
    (52017, 3)
    """
    search, game = _split_off_game(search)
    named: dict[Parameter, set[Any]] = {name: set() for name in PARAMETERS}
    faults: dict[Parameter, str] = {}
    for name, text in _parameters(search) if search else ():
        value = _value(name, text)
        if value is None:
            faults[name] = text
        else:
            named[name].add(value)
    doubled = next((name for name in PARAMETERS if len(named[name]) > 1), None)
    number, draw, scoring, lang, puzzle = (
        values.pop() if len(values) == 1 and name not in faults else None
        for name, values in named.items()
    )
    if puzzle:  # the current game stays as it is, whatever else is named
        return Link(lang=lang, puzzle=puzzle)
    is_daily = bool(number and re.search(_DAILY, unescaped(search)))
    return Link(number, draw, scoring, lang, faults, doubled, is_daily, game=game)


def query_for(game: Game, day: int = 0) -> str:
    scoring = "" if game.scoring == "none" else f"&scoring={game.scoring}"
    return f"?deal={game.number}&draw={game.draw}{scoring}" + ("&daily=1" if day else "")


def _split_off_game(search: str) -> tuple[str, str]:
    found = re.search(_GAME, search) if "#" in search or "%2" in search else None
    if not found:
        return search, ""
    game = visible(unescaped(search[found.end() :]))
    # Parameters may have been put after it.
    after = re.match(r"\w*+([?&;]\S*)", game)
    return search[: found.start()] + (after[1] if after else ""), game


def _parameters(search: str) -> Iterator[tuple[Parameter, str]]:
    if search.count("=") == search.count("=3D"):  # the raw text of a mail
        search = search.replace("=3D", "=")
    # Others' parameters go before decoding, as one may hold an address with another deal in it.
    text = visible(unescaped(re.sub(_FOREIGN, "", search)))
    # Splitting at the semicolon also reads `&amp;` and `&#38;`.
    for part in re.split(_SEPARATOR, text):
        if found := re.match(_NAME_AND_VALUE, part):
            yield from ((name, found[2].strip()) for name in PARAMETERS if name == found[1].lower())
    if cut := re.search(_CUT_SHORT, text):
        yield "draw" if cut[1][0] in "dD" else "scoring", ""


def unescaped(text: str) -> str:
    """As `urllib.parse.unquote_plus`, which the browser's library leaves out."""
    raw = text.encode(errors="replace")
    raw = re.sub(_ESCAPE.encode(), lambda escape: bytes([int(escape[1], 16)]), raw)
    return raw.decode(errors="replace").replace("+", " ")


def _value(name: Parameter, text: str) -> object:
    """The value without the punctuation and words that a message stuck to it, or None."""
    found = re.fullmatch(_AMID_A_MESSAGE, text) if len(text) <= _LONGEST_VALUE else None
    if not found:
        return None
    if name in _CHOICES:
        return {str(choice): choice for choice in _CHOICES[name]}.get(found[1].lower())
    # Dots mark a link that was cut short, and what is left of its number is another deal.
    if not text.startswith(("…", ".."), found.end(1)):
        with suppress(Unreadable):
            return read_number(found[1])
    return None
