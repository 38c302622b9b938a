"""A game: a deal, its rules, a list of moves and a cursor. All else is derived from those."""

from typing import NamedTuple

from game.engine import rules
from game.engine.deals import deal
from game.engine.notation import Move
from game.engine.position import Position
from game.engine.score import Scoring, rules_for, standard_score, vegas_score


class Game(NamedTuple):
    number: int
    scoring: Scoring
    moves: tuple[Move, ...]
    cursor: int  # how many of the moves stand; the rest can be redone
    joined: frozenset[int]  # indices of moves that undo and redo take with the move before
    leap: int  # after a rewind, the cursor that one redo returns to; otherwise 0
    # Derived, one entry per cursor value, so that a move costs the same at any length.
    positions: tuple[Position, ...]
    points: tuple[int, ...]

    @staticmethod
    def start(number: int, draw: int = 1, scoring: Scoring = "none") -> "Game":
        position = deal(number, rules_for(draw, scoring))
        return Game(number, scoring, (), 0, frozenset(), 0, (position,), (0,))

    @property
    def position(self) -> Position:
        return self.positions[self.cursor]

    @property
    def draw(self) -> int:
        return self.positions[0].rules.draw

    @property
    def score(self) -> int | None:
        if self.scoring == "vegas":
            return vegas_score(self.position)
        return self.points[self.cursor] if self.scoring == "standard" else None

    @property
    def was_won(self) -> bool:
        """Whether its last move wins, even if that move is undone now."""
        return self.positions[-1].won

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.moves)

    def play(self, *moves: Move, join: bool = False) -> "Game":
        """Make moves, dropping what could be redone. `join` ties the first to the one before."""
        at = self.cursor
        positions, points = list(self.positions[: at + 1]), list(self.points[: at + 1])
        for move in moves:
            positions.append(rules.play(positions[-1], move))
            points.append(standard_score(points[-1], positions[-2], move, positions[-1]))
        joined = frozenset(index for index in self.joined if index < at)
        return self._replace(
            moves=self.moves[:at] + moves,
            cursor=at + len(moves),
            joined=joined | {at} if join and at else joined,
            leap=0,
            positions=tuple(positions),
            points=tuple(points),
        )

    def undo(self) -> "Game":
        cursor = max(0, self.cursor - 1)
        while cursor in self.joined:
            cursor -= 1
        return self._replace(cursor=cursor, leap=0)

    def redo(self) -> "Game":
        cursor = self.leap or min(len(self.moves), self.cursor + 1)
        while cursor in self.joined:
            cursor += 1
        return self._replace(cursor=cursor, leap=0)

    def rewind(self, cursor: int) -> "Game":
        """Go back to an earlier position, in a way that one redo reverses."""
        return self._replace(cursor=cursor, leap=self.cursor) if cursor < self.cursor else self

    def restart(self) -> "Game":
        return Game.start(self.number, self.draw, self.scoring)
