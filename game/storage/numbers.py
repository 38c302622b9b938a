"""Numbers that a device remembers for itself. Losing one is no harm, so no backup has them."""

import re
from typing import Literal

from game.storage.store import Store

Name = Literal[
    "day_opened",
    "day_picked",
    "day_picked_on",
    "celebrations",
    "is_newcomer",
    "sound_offered",
    "home_screen_offered",
]


def load(store: Store, name: Name) -> int:
    text = store.text(name)
    return int(text) if re.fullmatch("[0-9]{1,9}", text) else 0


def save(store: Store, name: Name, number: int) -> None:
    store.write_all({name: str(number)})
