"""The player's own photo for the back of the cards, stored as the `data:` address of a JPEG."""

import re

from game.engine.notation import Unreadable
from game.storage.store import PHOTO, Store

MAX_MEGABYTES = 50  # of the file that is picked
MAX_LENGTH = 49_000  # under 100 kB also in a browser that stores two bytes a character

# Nothing in it can end an address in a style sheet. static/picture.js holds it to the same.
_FORM = "data:image/jpeg;base64,/9j/[A-Za-z0-9+/]++={0,2}"


def is_photo(text: str) -> bool:
    return len(text) <= MAX_LENGTH and bool(re.fullmatch(_FORM, text))


def read(text: object) -> str:
    if not (isinstance(text, str) and is_photo(text)):
        raise Unreadable("the photo is no small JPEG")
    return text


def load(store: Store) -> str:
    """Empty if there is none."""
    return store.read(PHOTO, read) or ""
