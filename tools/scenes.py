"""Games that show something, for the tests, the benchmarks and the screenshots."""

import json
import time
from datetime import timedelta
from itertools import count
from pathlib import Path
from random import Random
from typing import NamedTuple

from game.app.practice import collection
from game.app.practice.puzzle import Puzzle
from game.coach.guess import guess
from game.deals import catalogue
from game.engine.history import Game
from game.engine.notation import read_moves
from game.solver import solve
from game.stats.dates import local_date
from game.storage import ids, marks, practice, results
from game.storage.attempts import Attempt
from game.storage.games import Games
from game.storage.logs import COACH_WINS
from game.storage.memory import MemoryStorage
from game.storage.results import Result
from game.storage.store import Store


class Scene(NamedTuple):
    deal: int
    draw: int
    moves: str

    def game(self, count: int | None = None) -> Game:
        return Game.start(self.deal, self.draw).play(*read_moves(self.moves)[:count])

    def all_open(self) -> Game:
        """As far as the move that turns up the last closed card."""
        game = self.game()
        return self.game(next(n for n, each in enumerate(game.positions) if not any(each.closed)))


# Six closed cards under king-to-ace, in the last column.
TALLEST = Scene(
    2740,
    1,
    "draw " * 10
    + "QD>t7 JS>t7 "
    + "draw " * 14
    + "recycle draw draw draw TD>t7 9S>t7 8H>t7 draw draw draw 7C>t7 draw draw 6D>t7 5C>t7 "
    + "draw " * 5
    + "4D>t7 3C>t7 2H>t7 AS>t7",
)
# Winnable deals: one played into a loss that still has moves, and one into a dead end.
LOST = Scene(6, 1, "QS>t2 9D>t5 3H>t4 7S>t7 KH>t1 2C>t4 draw KD>t2 6H>t7 draw JD>t1 TC>t1 KS>t3")
# Its last move loses a game in which every card has been seen.
BLUNDER = Scene(
    925515448,
    3,
    "AH>f1 KH>t1 2H>f1 9C>t5 3H>f1 draw draw 3D>t2 draw draw AD>f2 draw draw draw draw recycle "
    "draw 2D>f2 3D>f2 draw QC>t1 draw AS>f3 JH>t1 QS>t6 draw 8D>t5 4D>f2 draw 8S>t3 7H>t3 draw "
    "draw draw recycle draw TC>t1 9H>t1 3C>t3 6C>t1 draw draw draw JD>t6 7S>t5 6D>t5 TS>t6 draw "
    "recycle draw 5S>t7 4D>t7 3C>t7 4H>f1 draw 5H>t1 4S>t1 AC>f4 2C>f4 3C>f4 KD>t2 4D>f2 draw "
    "draw recycle draw 4C>f4 5C>f4 QH>t3 JS>t3 TH>t3 6H>t5 7C>t7 8H>t6 5H>t5 6C>f4 6S>t1 5D>f2 "
    "KC>t4",
)
STUCK = Scene(1690, 3, "7C>t4 JH>t3 8H>t5")

_ROWS = (Path(__file__).parents[1] / "tests/data/wins.jsonl").read_text().splitlines()
WINS = [Scene(**json.loads(row)) for row in _ROWS]
_games = count(1000 * 1_790_000_000 << 12)  # ids of games dealt in September 2026


def by_guesses(game: Game) -> Game:
    """Played on by the coach's rules of thumb, to a win or until they find no move."""
    while moves := guess(game.position):
        game = game.play(*moves)
    return game


def puzzle_with_trap(lesson: str, draw: int) -> Puzzle:
    """The first of its kind."""
    entries = (it for it in collection.entries() if (it.lesson, it.draw) == (lesson, draw))
    puzzles = (collection.by_number(entry.number) for entry in entries)
    return next(puzzle for puzzle in puzzles if puzzle and puzzle.trap)


def stored(game: Game | None = None, **settings: object) -> dict[str, str]:
    """The storage of a player with this current game and these settings, in version 1's form."""
    items = {"klondike:settings": json.dumps({"version": 1, "told_taps": True} | settings)}
    if game:
        hand = {
            "id": f"{next(_games):014x}",
            "deal": str(game.number),
            "draw": game.draw,
            "scoring": game.scoring,
            "moves": " ".join(game.moves),
            "cursor": game.cursor,
            "joined": sorted(game.joined),
            "leap": game.leap,
            "day": 0,
            "milliseconds": 2300 * game.cursor,
            "begun": bool(game.moves),
            "won": False,
            "helped": False,
            "held": "",
        }
        items["klondike:game"] = json.dumps({"version": 1, "hand": hand, "previous": None})
    return items


def as_hand(game: Game) -> str:
    """What a tab that has this game on its table stores under `klondike:hand`."""
    storage = MemoryStorage(stored(game))
    Games(Store(storage), time.time, lambda: (game, 0))
    return storage.items["klondike:hand"]


def old_results(wins: int) -> dict[str, str]:
    """The pages of so many wins, in version 1's form."""
    lines = [f"{n << 24:014x} {100_001 + n} 1n W 312 128 340 0\n" for n in range(1, wins + 1)]
    return {
        f"klondike:results:{at // 500:05}": "version 1\n" + "".join(lines[at : at + 500])
        for at in range(0, wins, 500)
    }


def crowded(unfinished: int, wins: int) -> dict[str, str]:
    """Today's storage of a player with so many unfinished games and wins, playing deal 1."""
    storage = MemoryStorage(stored() | old_results(wins))
    games = Games(Store(storage), time.time, lambda: (Game.start(1), 0))
    for number in range(unfinished):
        scene = WINS[number % len(WINS)]
        games.deal(scene.game(0))
        for move in read_moves(scene.moves)[: 20 + number % 80]:
            games.play(move)
    games.deal(Game.start(1))
    return storage.items


def regular(**settings: object) -> dict[str, str]:
    """Today's storage of someone who has played for months, with marks and a month of days won."""
    storage, chance, today = MemoryStorage(stored(None, **settings)), Random(3), time.time()
    store, now = Store(storage), [today]
    this_month = local_date(int(today)).replace(day=1)
    last_month = (this_month - timedelta(days=1)).replace(day=1)
    for days_ago in range(170, 3, -1):
        when = int(today) - days_ago * 24 * 3600
        day = local_date(when).toordinal()
        is_daily = day >= last_month.toordinal()
        if is_daily or chance.random() < 0.7:
            game_id = ids.of_day(day) if is_daily else ids.fresh(when)
            won = (is_daily and day < this_month.toordinal()) or chance.random() < 0.6
            deal = catalogue.daily(day)
            figures = (chance.random() < 0.2, chance.randint(200, 900), chance.randint(99, 160))
            result = (game_id, won, when, deal, 1, "none", *figures, None, when)
            results.add(store, Result._make(result))
            if days_ago < 40:
                mark = min(10, round(2 * chance.gauss(8.5 - days_ago / 15, 0.7)) / 2)
                attempt = Attempt(game_id, deal, 1, "none", played=when)
                costs = {"biggest_pile": 8}
                marks.add(store, attempt, mark=mark, given_away=8, lesson=min(costs), costs=costs)
    practice.note_opened(store, int(today))

    games = Games(store, lambda: now[0], lambda: (Game.start(1), 0))
    lengths = (None, 60, 1, None, 35, 90, 2, 24)
    for hours_ago, scene, length in zip(range(77, -1, -11), WINS, lengths, strict=True):
        now[0] = today - 3600 * hours_ago
        games.deal(scene.game(0))
        for number, move in enumerate(scene.game(length).moves):
            games.set_clock(2300 * number)
            games.play(move)
    return storage.items


def painter(*, this_month: int = 13, **settings: object) -> dict[str, str]:
    """Today's storage of someone who plays the daily deal, and is one move from winning today's.

    They won so many other days of this month, as far as it has gone; the coach finished the third.
    """
    storage, today = MemoryStorage(stored(None, **settings)), local_date(int(time.time()))
    store, first = Store(storage), today.replace(day=1)
    days = list(range(first.toordinal(), today.toordinal()))[:this_month]
    by_coach = days[2:3]
    for won in (31, 31, 24, 31, 31, 22, 31, 12, 31, 20, 7):  # back from last month
        last = first - timedelta(days=1)
        first = last.replace(day=1)
        days[:0] = range(first.toordinal(), last.toordinal() + 1)[:won]
    for day in days:
        when = int(time.time()) - (today.toordinal() - day) * ids.DAY_SECONDS
        result = (ids.of_day(day), True, when, catalogue.daily(day), 1, "none", day in by_coach)
        results.add(store, Result._make((*result, 400, 120, None, when)))
        if day in by_coach:
            COACH_WINS.add(store, when, f"{ids.of_day(day)}@{when:08x}")

    start = Game.start(catalogue.daily(today.toordinal()))
    games = Games(store, time.time, lambda: (start, today.toordinal()))
    for number, move in enumerate(solve(start.position, states=10**6).moves[:-1]):
        games.set_clock(2300 * number)
        games.play(move)
    return storage.items
