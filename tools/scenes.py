"""Games that show something, for the tests, the benchmarks and the screenshots."""

import json
from pathlib import Path
from typing import NamedTuple

from game.engine.history import Game
from game.engine.notation import read_moves
from game.player import saves
from game.player.saves import Save, Sitting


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
STUCK = Scene(1690, 3, "7C>t4 JH>t3 8H>t5")

_ROWS = (Path(__file__).parents[1] / "tests/data/wins.jsonl").read_text().splitlines()
WINS = [Scene(**json.loads(row)) for row in _ROWS]


def stored(game: Game | None = None, **settings: object) -> dict[str, str]:
    """What is in the storage of a player with this game in hand and these settings."""
    items = {"klondike:settings": json.dumps({"version": 1, "told_taps": True} | settings)}
    if game:
        identity = f"{game.number % 16**saves.ID_DIGITS:0{saves.ID_DIGITS}x}"
        sitting = Sitting(identity, game, 0, 2300 * game.cursor, bool(game.moves))
        items["klondike:game"] = saves.write(Save(sitting))
    return items
