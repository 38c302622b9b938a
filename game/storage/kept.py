"""The attempts that were put aside, each under a name of its own, and the limit on how many.

A name follows from the steps, so two tabs never write different attempts under the same one.
"""

from binascii import crc32
from collections.abc import Iterable
from contextlib import suppress
from functools import partial

from game.engine.history import Game
from game.engine.notation import Unreadable
from game.storage import attempts
from game.storage.attempts import Attempt
from game.storage.parsing import dump, parse
from game.storage.store import Store

CURRENT, PREVIOUS = "hand", "previous"  # the names of the two that have a place of their own
PREFIX = "kept:"
LIMIT = 100  # the newest of each kind stay, and of unfinished games also the most played


def read(text: str) -> Attempt:
    return attempts.from_json(parse(text))


def read_whole(text: str) -> tuple[Attempt, Game]:
    attempt = read(text)
    game = attempts.replay(attempt)
    return attempt.with_position(game), game


def write(attempt: Attempt) -> str:
    return dump(attempts.to_json(attempt))


def name_of(attempt: Attempt) -> str:
    played = f"{attempt.number} {attempt.draw} {attempt.scoring} {attempt.steps}"
    return f"{PREFIX}{attempt.id}:{crc32(played.encode()):08x}"


def load(store: Store, *game_ids: str) -> list[Attempt]:
    """The attempts at these games, or else at all. Nothing is replayed."""
    starts = tuple(PREFIX + game_id for game_id in game_ids or [""])
    names = [name for name in store.names(PREFIX) if name.startswith(starts)]
    found = (store.read(name, partial(_read_named, name)) for name in names)
    return [attempt for attempt in found if attempt]


def _read_named(name: str, text: str) -> Attempt:
    attempt = read(text)
    if name_of(attempt) != name:
        raise Unreadable("the steps do not match the checksum in the name")
    return attempt


def changes(ours: list[Attempt], added: Iterable[Attempt]) -> dict[str, str]:
    """What to store, by name, to merge these into ours: the new texts, and then the removals."""
    before = {name_of(attempt): attempt for attempt in ours}
    after = {name_of(attempt): attempt for attempt in attempts.merge([*ours, *added])}
    texts = {name: write(attempt) for name, attempt in after.items() if attempt != before.get(name)}
    return texts | {name: "" for name in before if name not in after}


def add(store: Store, attempt: Attempt, *, instead_of: str) -> None:
    """Keep an attempt. The entry `instead_of` is not overwritten until this one is stored."""
    if not attempt.is_worth_keeping:
        return
    before = load(store, attempt.id)
    for latest in attempts.merge([*before, attempt]):
        name = name_of(latest)
        if latest not in before:
            store.change(name, partial(_merged_with_stored, latest))
        store.postpone(instead_of, until=name)
        for older in (name_of(each) for each in before if latest.covers(each)):
            if older != name:  # it goes only once the later copy is safe
                store.postpone(older, until=name)
                store.replace(older, store.text(older), "")


def _merged_with_stored(attempt: Attempt, stored: str) -> str:
    """Another tab may have stored the same steps while this one waited for room."""
    with suppress(Unreadable):
        if attempt.covers(other := read(stored)):
            return write(attempts.merge([attempt, other])[0])
    return write(attempt)


def make_room_for(store: Store, attempt: Attempt) -> None:
    """Past the limit, one attempt of its kind goes for each that is newly put aside.

    So what a restore has added beyond the limit is not dropped at the next game.
    """
    if not (attempt.is_worth_keeping and store.is_saving and len(store.names(PREFIX)) >= LIMIT):
        return
    others = load(store)
    alike = [each for each in others if _kind(each) == _kind(attempt)]
    if any(attempt.covers(each) for each in alike):
        return
    newest = sorted([attempt, *alike], key=lambda each: (each.order, each), reverse=True)
    spare = newest[LIMIT:]
    if _kind(attempt) == "played":
        least_played = sorted(newest, key=lambda each: each.effort, reverse=True)[LIMIT:]
        spare = [each for each in least_played if each in spare]
    if spare:
        # What a win superseded goes with it, or it would turn up in the list again.
        unfinished = [each for each in others if not each.was_won]
        remove(store, [spare[-1], *attempts.superseded([spare[-1], *unfinished])])


def _kind(attempt: Attempt) -> str:
    if attempt.was_won:
        return "won"
    return "looked at" if attempt.is_glance else "played"


def remove(store: Store, unwanted: Iterable[Attempt]) -> None:
    for attempt in unwanted:
        store.write(name_of(attempt), "")
