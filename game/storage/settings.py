"""A player's choices."""

from contextlib import suppress
from typing import Any, Literal, NamedTuple

from game.engine.notation import Unreadable
from game.engine.score import SCORINGS, Scoring
from game.storage.parsing import JsonObject, check_version, dump, field, one_of, parse
from game.storage.store import Store

VERSION = 1
NAME = "settings"


class Settings(NamedTuple):
    """Every choice, with its default."""

    lang: str = "nl"
    # The next game
    level: str = "winnable"
    draw: int = 1
    scoring: Scoring = "none"
    # Playing
    quick: bool = False  # does all that `single_tap`, `auto_up` and `fast` do, and finishes a game
    single_tap: bool = False
    auto_up: bool = False
    slow_tap: bool = False
    mark_targets: bool = False
    # The coach
    fair_tips: bool = False
    sign: bool = False
    # Seeing and hearing
    large: bool = False
    left_hand: bool = False
    low: bool = False
    sound: bool = False
    four_colours: bool = False
    contrast: bool = False
    dutch_letters: bool = False
    fast: bool = False
    hide_clock: bool = False
    felt: str = "green"
    back: str = "delft"
    # Things that are said once
    told_taps: bool = False
    told_slow_tap: bool = False
    told_install: bool = False

    @property
    def moves_at_one_tap(self) -> bool:
        return self.quick or self.single_tap


# The names of the settings that have a control.
Setting = Literal[
    "lang", "level", "draw", "scoring", "single_tap", "auto_up", "slow_tap", "mark_targets",
    "large", "left_hand", "sound", "four_colours", "contrast", "dutch_letters", "fast",
    "hide_clock", "low", "felt", "back", "fair_tips", "sign", "quick",
]  # fmt: skip

PLAIN_BACKS = ("delft", "blue", "red", "teal", "plum")
TILE_BACKS = tuple(f"tile-{month}" for month in range(1, 13))  # earned with the daily deal

# Every other setting is on or off.
CHOICES: dict[str, tuple[Any, ...]] = {
    "lang": ("nl", "en"),
    "level": ("winnable", "easy", "medium", "hard", "random"),
    "draw": (1, 3),
    "scoring": SCORINGS,
    "felt": ("green", "blue", "wine", "slate"),
    "back": (*PLAIN_BACKS, *TILE_BACKS, "photo"),
}


def choices(name: str) -> tuple[Any, ...]:
    return CHOICES.get(name, (False, True))


def to_json(settings: Settings) -> JsonObject:
    """Earlier releases refuse a back that they do not know, so the photo has a field of its own."""
    data = {"version": VERSION, **settings._asdict(), "photo": settings.back == "photo"}
    return data | {"back": Settings().back} if data["photo"] else data


def from_json(data: JsonObject) -> Settings:
    """A setting that is missing has its default, so that a release can add one."""
    check_version(field(data, "version", int), VERSION)
    if data.get("photo") is True:
        data = data | {"back": "photo"}
    names = [name for name in Settings._fields if name in data]
    return Settings(**{name: one_of(data, name, choices(name)) for name in names})


def read(text: str) -> Settings:
    return from_json(parse(text))


def load(store: Store) -> Settings:
    return store.read(NAME, read, _salvage) or Settings()


def save(store: Store, settings: Settings) -> None:
    """Writes only what differs, so that a write that had to wait keeps another tab's choices."""
    before, after = to_json(load(store)), to_json(settings)
    changed = {name: value for name, value in after.items() if value != before[name]}
    store.change(NAME, lambda text: dump(after | parse(_salvage(text)) | changed))


def chosen_in(settings: Settings) -> JsonObject:
    """What the player has changed. What they have been told once is no choice."""
    usual = Settings()._asdict()
    changed = {name: value for name, value in settings._asdict().items() if value != usual[name]}
    return {name: value for name, value in changed.items() if not name.startswith("told_")}


def _salvage(text: str) -> str:
    """The valid settings, so that one bad value does not reset the others."""
    good: JsonObject = {"version": VERSION}
    with suppress(Unreadable):
        data = parse(text)
        for name in (*Settings._fields, "photo"):
            with suppress(Unreadable):
                good[name] = one_of(data, name, choices(name))
    return dump(good)
