"""Links: what the address of the page asks for, and the address of a game."""

from collections.abc import Mapping
from typing import NamedTuple

from game.engine.deals import read_number
from game.engine.history import Game
from game.engine.notation import Unreadable
from game.player.settings import choices


class Link(NamedTuple):
    number: int | None
    settings: dict[str, object]  # of draw, scoring and lang, those that it names
    faults: dict[str, str]  # the parameters that could not be read, with their values


def read_link(query: Mapping[str, str]) -> Link:
    number, settings, faults = None, dict[str, object](), {}
    if "deal" in query:
        try:
            number = read_number(query["deal"])
        except Unreadable:
            faults["deal"] = query["deal"]
    for name in ("draw", "scoring", "lang"):
        if name in query:
            known = {str(choice): choice for choice in choices(name)}
            if (value := query[name].strip().lower()) in known:
                settings[name] = known[value]
            else:
                faults[name] = query[name]
    return Link(number, settings, faults)


def query_for(game: Game) -> str:
    scoring = "" if game.scoring == "none" else f"&scoring={game.scoring}"
    return f"?deal={game.number}&draw={game.draw}{scoring}"
