"""Leaves a picture of the table, which `static/picture.js` shows while the next visit loads."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress

import js
from pyodide.ffi import JsException

from game.web.browser import PICTURE_KEY
from game.web.dom import by_id

_VERSION = 1
_PARTS = ("line", "often", "seldom")
# Of closed and covered cards. Drawing them would only hold up the next start.
_UNSEEN_FACES = ".card:not([aria-label], [data-fanned]) .body > :not(.back)"


def leave(look: Mapping[str, str], deal: int) -> None:
    table = by_id("table")
    copy = table.cloneNode(True)
    for face in copy.querySelectorAll(_UNSEEN_FACES):
        face.remove()
    html = copy.outerHTML + "".join(by_id(part).outerHTML for part in _PARTS)
    for passing in ("notice", "shortcut", "welcome", "ghosts", "arrow"):
        html = html.replace(by_id(passing).outerHTML, "")
    html = re.sub(r' (data-(selected|mark|on-table)|aria-\w+|role|tabindex)="[^"]*"', "", html)
    picture = {
        "version": _VERSION,
        "deal": str(deal),
        "look": dict(look),
        "size": [table.clientWidth, table.clientHeight],
        # The page's policy forbids style attributes in markup.
        "html": html.replace(' style="', ' data-style="'),
    }
    with suppress(JsException, AttributeError):  # it is only a nicety
        js.localStorage.setItem(PICTURE_KEY, json.dumps(picture))
