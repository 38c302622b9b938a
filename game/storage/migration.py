"""The one way to what version 1 stored. Its format is imported only if there is any."""

from collections.abc import Callable, Iterator

from game.storage import kept, results
from game.storage.attempts import Attempt
from game.storage.parsing import JsonObject, field, read_list
from game.storage.store import Store

_GAME = "game"
_RESULTS = "results:"


class TooLong(ValueError):  # noqa: N818
    """A game in a backup has more moves than the limit."""


def move_games(store: Store, take: Callable[[Attempt, Attempt | None], None]) -> None:
    """`take` gets the current game and the previous one, and has to store the first."""
    if found := _read_games(store):
        (current, previous), text = found, store.text(_GAME)
        if previous:
            kept.add(store, previous, instead_of=_GAME)
        take(current, previous)
        store.postpone(_GAME, until=kept.CURRENT)
        store.replace(_GAME, text, "")


def move_results(store: Store, now: int) -> None:
    """A page at a time, so that it needs little room. What does not fit stays."""
    for name, page in _pages(store, now):
        if not store.write_all(results.changes(store, page) | {name: ""}):
            break


def unmoved_results(store: Store, now: int) -> list[str]:
    """The results for which there was no room yet, in today's form."""
    return [line for _, page in _pages(store, now) for line in page]


def unmoved_pages(store: Store) -> list[str]:
    return results.pages(store, _RESULTS)


def is_version_1(data: JsonObject) -> bool:
    return field(data, "version", int) == 1


def read_backup(
    data: JsonObject, now: int, most_moves: int
) -> tuple[Attempt, Attempt | None, list[str]]:
    """The current game, the previous one and the results."""
    from game.storage import version1

    save = field(data, "save", dict)
    if version1.longest_game(save, most_moves) > most_moves:
        raise TooLong
    lines = read_list(data.get("results"), version1.LINE)
    return *version1.save_from_json(save), version1.convert(lines, now)


def _read_games(store: Store) -> tuple[Attempt, Attempt | None] | None:
    if not store.text(_GAME):
        return None
    from game.storage import version1

    return store.read(_GAME, version1.read_save, version1.salvage_save)


def _pages(store: Store, now: int) -> Iterator[tuple[str, list[str]]]:
    for name in unmoved_pages(store):
        from game.storage import version1

        page = results.load_page(store, name, version1.VERSION, version1.LINE)
        yield name, version1.convert(page, now)
