"""Reading stored JSON and lines, which may be cut short, mistyped or written by a later release."""

import json
import re
from typing import Any, TypeVar

from game.engine.notation import Unreadable

JsonObject = dict[str, Any]
_T = TypeVar("_T")

_MAX_BRACKETS = 200
_ENCODER = json.JSONEncoder(separators=(",", ":"))  # made once, as every move writes one


class Newer(Unreadable):
    """Written by a later release than this one."""


def parse(text: str) -> JsonObject:
    # Deep nesting overflows the browser's stack, which Python cannot catch.
    if _brackets(text) > _MAX_BRACKETS < _brackets(_nesting(text)):
        raise Unreadable("nested too deeply")
    try:
        data = json.loads(text)
    except ValueError as error:
        raise Unreadable("not JSON") from error
    if not isinstance(data, dict):
        raise Unreadable("not a JSON object")
    return data


def dump(data: JsonObject) -> str:
    return _ENCODER.encode(data)


def check_version(version: int, current: int) -> None:
    if version != current:
        raise (Newer if version > current else Unreadable)(f"version {version}")


def header(version: int) -> str:
    """The first line of a text that is stored as lines."""
    return f"version {version}\n"


def read_lines(text: str, version: int, pattern: str) -> list[str]:
    found = re.match(r"version ([0-9]{1,9})\n", text)
    if not found:
        raise Unreadable("the version is missing")
    check_version(int(found[1]), version)
    return check_lines(text[found.end() :], pattern)


def check_lines(text: str, pattern: str) -> list[str]:
    """The lines of a text in which every line, the last too, ends in a newline."""
    if not re.fullmatch(f"(?:{pattern}\n)*+", text):
        raise Unreadable("a line is damaged")
    return text.split("\n")[:-1]


def read_list(lines: object, pattern: str) -> list[str]:
    """The same of a list in JSON."""
    if not (isinstance(lines, list) and all(isinstance(line, str) for line in lines)):
        raise Unreadable("a line is mistyped")
    if any("\n" in line for line in lines):
        raise Unreadable("a line is several lines")
    return check_lines("".join(line + "\n" for line in lines), pattern)


def salvage_lines(text: str, version: int, pattern: str) -> str:
    """A damaged text with only its whole lines."""
    return header(version) + "".join(re.findall(f"(?m)^{pattern}\n", text))


def field(data: JsonObject, name: str, kind: type[_T]) -> _T:
    value = data.get(name)
    if not isinstance(value, kind) or type(value) is not kind:  # True is an int too
        raise Unreadable(f"{name} is missing or mistyped")
    return value


def count(data: JsonObject, name: str, most: int) -> int:
    value = field(data, name, int)
    if not 0 <= value <= most:
        raise Unreadable(f"{name} is out of range")
    return value


def one_of(data: JsonObject, name: str, choices: tuple[_T, ...]) -> _T:
    value = field(data, name, type(choices[0]))
    if value not in choices:
        raise Unreadable(f"{name} is not one of {choices}")
    return value


def _brackets(text: str) -> int:
    return text.count("[") + text.count("{")


def _nesting(text: str) -> str:
    """JSON without its strings, and without the objects that have nothing nested in them."""
    return re.sub(r"\{[^][{}]*+\}", "", re.sub(r'"(?:[^"\\]++|\\.)*+"?', "", text))
