"""The winning lines and losses that are known for one game, and how far they carry over."""

from game.engine.history import Game
from game.engine.notation import Move, goes_up, parts
from game.engine.position import Position
from game.engine.rules import is_legal, move_up, play

Line = tuple[Move, ...]

_CARRY_MOVES = 8  # how far from a known line the player may be before the solver is asked again
_MOST_POSITIONS = 5000


class Knowledge:
    """All that the worker has proven about one deal."""

    def __init__(self) -> None:
        self._lines: dict[Position, Line] = {}
        self._lost: set[Position] = set()

    def learn_win(self, position: Position, line: Line) -> None:
        """Only a shorter line replaces another."""
        if len(self._lines) > _MOST_POSITIONS:
            self._lines.clear()
        for index, move in enumerate(line):
            known = self.line(position)
            if known is None or len(line) - index <= len(known):
                self._lines[_key(position)] = line[index:]
            position = play(position, move)

    def learn_loss(self, position: Position) -> None:
        self._lost.add(_key(position))

    def line(self, position: Position) -> Line | None:
        return () if position.won else self._lines.get(_key(position))

    def is_lost(self, game: Game) -> bool:
        """Whatever follows a lost position is lost too."""
        reached = game.positions[: game.cursor + 1] if self._lost else ()
        return any(_key(position) in self._lost for position in reversed(reached))

    def was_never_winnable(self, game: Game) -> bool:
        return _key(game.positions[0]) in self._lost

    def last_winnable(self, game: Game) -> int | None:
        """The latest cursor, up to the game's own, from which a line is known."""
        cursors = range(game.cursor, -1, -1)
        return next((cursor for cursor in cursors if self.line(game.positions[cursor])), None)

    def carry_over(self, game: Game) -> Line | None:
        """The line for a game, also if its last moves were a known line's in another order."""
        for start in range(game.cursor, max(-1, game.cursor - _CARRY_MOVES), -1):
            line = self.line(game.positions[start])
            if line is None:
                continue
            for at in range(start, game.cursor):
                line = with_first(game.positions[at], line, game.moves[at])
                if line is None:
                    return None
                line = line[1:]
            return line
        return None


def with_first(position: Position, line: Line, first: Move) -> Line | None:
    """The same line with one of its moves brought forward, if it then still wins."""
    errands = [_errand(move) for move in line]
    if _errand(first) not in errands or not is_legal(position, first):
        return None
    at = errands.index(_errand(first))
    moves, position = [first], play(position, first)
    for planned in line[:at] + line[at + 1 :]:
        # An ace that goes up early may claim another foundation than the line gave it.
        move = move_up(position, parts(planned)[0]) if goes_up(planned) else planned
        if not (move and is_legal(position, move)):
            return None
        moves.append(move)
        position = play(position, move)
    return tuple(moves) if position.won else None


def _errand(move: Move) -> str:
    """A move, but for which foundation it goes to."""
    return parts(move)[0] if goes_up(move) else move


def _key(position: Position) -> Position:
    return position if position.rules.passes else position._replace(recycles=0)
