"""What playing together leaves on a device: the games that came by link, and one's own name."""

from contextlib import suppress
from functools import lru_cache
from typing import TYPE_CHECKING, Literal

from game.engine.history import Game
from game.engine.notation import Unreadable
from game.engine.score import Scoring
from game.storage import ids
from game.storage.logs import NAME, RECEIVED, Log, subject_of, time_of
from game.storage.store import Store

if TYPE_CHECKING:
    from game.deals.linked_games import LinkedGame


def keep(store: Store, linked: "LinkedGame", now: int) -> None:
    """It takes the place of an earlier one of its kind about that deal."""
    from game.deals import linked_games

    figures = f"{_subject(linked.purpose, linked.game)} {linked_games.write(linked)}"
    _add_as_latest(RECEIVED, store, now, figures)


def received(store: Store, purpose: Literal["result", "reply"], game: Game) -> "LinkedGame | None":
    """About the deal of `game`."""
    for line in RECEIVED.load(store):
        if subject_of(line) == _subject(purpose, game):
            linked = _read(line.rpartition(" ")[2], game.number, game.draw, game.scoring)
            return linked if linked and linked.purpose == purpose else None
    return None


def has_a_reply(store: Store) -> bool:
    return " reply:" in store.text(RECEIVED.name)


def name(store: Store) -> str:
    stored = "".join(line.rpartition("x")[2] for line in NAME.load(store)[-1:])
    return bytes.fromhex(stored).decode(errors="ignore")


def set_name(store: Store, text: str, now: int) -> None:
    if text != name(store):
        _add_as_latest(NAME, store, now, f"name x{text.encode().hex()}")


@lru_cache(2)  # a reply is asked for at every move, and reading replays it
def _read(text: str, number: int, draw: int, scoring: Scoring) -> "LinkedGame | None":
    from game.deals import linked_games  # most players never get here

    with suppress(Unreadable):
        return linked_games.read(text, Game.start(number, draw, scoring))
    return None


def _subject(purpose: str, game: Game) -> str:
    return f"{purpose}:{ids.of_deal(ids.deal_of(game))}"


def _add_as_latest(log: Log, store: Store, now: int, figures: str) -> None:
    log.add(store, ids.after(max(map(time_of, log.load(store)), default=0), now), figures)
