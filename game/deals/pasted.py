"""Finds the link in a message that was pasted, or given to a command."""

import re

from game.deals.links import Link, read_link, unescaped
from game.engine.deals import visible

MOST_CHARACTERS = 100_000

# Its parameters end at white space, but its game may have been broken over lines.
_QUERY = r"(?i)\?[^\s?]{0,500}?\b(?:deal|puzzle)=[^\s#]*+#?"


def links_in(message: str) -> list[Link]:
    """Each different one, also if a mail program has wrapped it in a link of its own."""
    text = visible(unescaped(re.sub(r"=\r?\n", "", message[:MOST_CHARACTERS])))
    found: dict[object, Link] = {}
    for query in re.finditer(_QUERY, text):
        link = read_link(query[0] + (text[query.end() :] if query[0].endswith("#") else ""))
        start_of_game = link.game[:11].lower()  # up to its checksum
        found.setdefault((link.number, link.draw, link.scoring, link.puzzle, start_of_game), link)
        if len(found) > 1:
            break  # that is ambiguous already
    return list(found.values())
