"""A link of the game as an argument or a line, alone or in its message."""

import re

from game.deals import linked_games, pasted
from game.deals.links import Link
from game.engine.history import Game
from game.engine.notation import Unreadable

_LINK = re.compile(r"(?i)(?:\?|%3F)(?:[^\s?]{0,500}?(?:[&;]|%26))?deal(?:=|%3D)")
_FAULTS: dict[linked_games.Fault, str] = {
    "cut": "the link was cut short",
    "altered": "the link was altered or cut short",
    "newer": "the link is from a later release",
    "too_long": f"the link's game has more than {linked_games.MOST_MOVES:,} moves",
}


def has_link(text: str) -> bool:
    return bool(_LINK.search(text))


def read(text: str) -> Game:
    """As far as it was played, under the link's own rules."""
    links = pasted.links_in(text)
    if len(links) > 1:
        raise Unreadable("there are several links; give each its own line or argument")
    link = links[0] if links else Link()
    if not (link.number and link.is_clear):
        raise Unreadable("the link's deal or rules cannot be read")
    start = Game.start(link.number, link.draw or 1, link.scoring or "none")
    try:
        return linked_games.read(link.game, start).game if link.game else start
    except linked_games.Refused as refused:
        raise Unreadable(_FAULTS[refused.fault]) from None
