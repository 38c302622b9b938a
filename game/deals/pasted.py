"""Finds the link in a message that was pasted, or given to a command."""

import re

from game.deals.links import Link, read_link, unescaped
from game.engine.deals import visible

MOST_CHARACTERS = 100_000

# Its parameters end at white space, unless a game follows: such a link may be broken over lines.
_QUERY = (
    r"(?i)\?[^\s?]{0,500}?\b(?:deal|puzzle)=[^\s#]*+"
    r"(?P<wrapped>[\s>]++[\w&;=]*+(?=#g[0-9]))?#?"
)


def links_in(message: str) -> list[Link]:
    """Each different one, also if a mail program has wrapped it in a link of its own."""
    text = visible(unescaped(re.sub(r"=\r?\n", "", message[:MOST_CHARACTERS])))
    found: dict[object, Link] = {}
    queries = list(re.finditer(_QUERY, text))
    ends = [*(query.start() for query in queries[1:]), len(text)]
    for query, end in zip(queries, ends, strict=False):
        parameters = re.sub(r"[\s>]", "", query[0]) if query["wrapped"] else query[0]
        link = read_link(parameters + (text[query.end() : end] if parameters.endswith("#") else ""))
        start_of_game = re.sub(r"\W", "", link.game)[:11].lower()  # up to its checksum
        found.setdefault((link.number, link.draw, link.scoring, link.puzzle, start_of_game), link)
        if len(found) > 1:
            break  # that is ambiguous already
    return list(found.values())
