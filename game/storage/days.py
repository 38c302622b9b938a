"""The daily deals that were won. They paint the tiles, which outlast the statistics."""

from typing import Literal

from game.storage import ids, results
from game.storage.logs import COACH_WINS, TILES
from game.storage.store import Store

Winner = Literal["player", "coach"]


def add_coach_win(store: Store, day: int, when: int) -> None:
    COACH_WINS.add(store, when, _coach_win(day, when))


def coach_wins(store: Store, day: int) -> int:
    """How often "Doe het voor" has won that day."""
    return sum(each.startswith(ids.of_day(day)) for each in COACH_WINS.subjects(store))


def won(store: Store, lines: list[str]) -> dict[int, Winner]:
    """By `date.toordinal()`, in the order of winning. `lines` are results.

    A day is the coach's if "Doe het voor" finished every win of it.
    """
    days: dict[int, Winner] = {}
    for subject in [*TILES.subjects(store), *(subject for subject, _ in _wins(store, lines))]:
        game_id, _, winner = subject.partition(":")
        if (day := ids.day_of(game_id)) and days.get(day) != "player":
            days[day] = "coach" if winner == "coach" else "player"
    return days


def keep(store: Store, lines: list[str]) -> None:
    """Store what these results have painted, so that they can be erased."""
    if firsts := dict(reversed(_wins(store, lines))):
        TILES.add_all(store, [(results.result_of(x).order, name) for name, x in firsts.items()])


def _wins(store: Store, lines: list[str]) -> list[tuple[str, str]]:
    """Each daily win as the log of tiles names it, with its result."""
    by_coach = set(COACH_WINS.subjects(store))
    shown = {each.partition("@")[0] for each in by_coach}  # only these are worth parsing

    def winner(line: str) -> Winner:
        if results.id_of(line) not in shown:
            return "player"
        win = results.result_of(line)
        return "coach" if _coach_win(win.day, win.ended) in by_coach else "player"

    wins = (x for x in lines if results.id_of(x).startswith(ids.DAY) and results.is_win(x))
    return [(f"{results.id_of(line)}:{winner(line)}", line) for line in wins]


def _coach_win(day: int, when: int) -> str:
    return f"{ids.of_day(day)}@{when:08x}"
