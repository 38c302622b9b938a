"""One question to the solver, worked on in slices.

The real game is searched to the end, or to a win. In turns with it, ever less easy versions of the
game are searched, since most losses show in one of those long before they do in the real one.
Under a tight pass limit most of those prove little, and `Races` takes their turns.
"""

from collections.abc import Generator, Iterator
from itertools import islice
from typing import Literal, NamedTuple

from game.engine.notation import Move
from game.engine.position import Position
from game.solver.board import Board
from game.solver.easy import EasyBoard
from game.solver.explore import Explorer
from game.solver.plan import Plan, moves_of, plan_of
from game.solver.races import Races
from game.solver.shorten import Shortener
from game.solver.stock import Stock

Verdict = Literal["winnable", "unwinnable", "unknown"]

MAX_STORED = 400_000  # states in memory

# How many stock cards keep their order in each easier game, with ghosts and without.
_GHOST_RUNGS, _PLAIN_RUNGS = (0, 6, 9, 12, 15, 18), (0, 6)
_LATER_FROM = 2_000  # states, before the second ladder gets its turns
_TURN = 100  # states of the real game between two turns of an easier one
_EARLY, _EARLY_TURN, _LATE_TURN = 2_500, 150, 25  # easier games mostly answer soon or never
_EARLY_RACES, _EARLY_RACE_TURN, _LATE_RACE_TURN = 1_200, 15, 4  # a case takes several states' time
_RACED = (0, 1, 2)  # recycles left; with more, the limit hardly matters


class Solution(NamedTuple):
    verdict: Verdict
    moves: tuple[Move, ...]
    states: int  # searched for the verdict; shortening is not counted


class Search:
    """To drop a search, forget it. How it is cut into slices makes no difference to its answer."""

    def __init__(self, position: Position, max_stored: int = MAX_STORED) -> None:
        self._position = position
        self._thinking = _Thinking(position, max_stored)
        # Held here and not by `_thinking`, so that no cycle keeps a dropped search in memory.
        self._work = self._thinking.work()
        self._answer: Solution | None = None

    @property
    def found_win(self) -> bool:
        """True as soon as a win is known, while its line may still be getting shorter."""
        return self._thinking.shortener is not None

    def run(self, states: int) -> Solution | None:
        """Work for about this many more states. None means: not done yet."""
        if self._answer is None and sum(1 for _ in islice(self._work, states)) < states:
            self._answer = self.so_far()
        return self._answer

    def so_far(self) -> Solution:
        """The answer if time is up now. The engine has replayed its line."""
        thinking = self._thinking
        if thinking.shortener:
            moves = moves_of(self._position, thinking.shortener.best)
            return Solution("winnable", moves, thinking.states)
        return Solution("unwinnable" if thinking.lost else "unknown", (), thinking.states)


def solve(position: Position, states: int = 1_000_000) -> Solution:
    """Search at most this many states, and shorten a win in full."""
    search = Search(position)
    answer = search.run(states + 1)  # the work pauses before each state, the first one too
    while answer is None and search.found_win:
        answer = search.run(1000)
    return answer or search.so_far()


class _Thinking:
    def __init__(self, position: Position, max_stored: int) -> None:
        self.position = position
        self.max_stored = max_stored
        self.states = 0
        self.lost = False
        self.shortener: Shortener | None = None

    def work(self) -> Iterator[None]:
        plan = yield from self._decide()
        if plan is not None:
            self.shortener = Shortener(self.position, plan)
            yield from self.shortener.work()

    def _decide(self) -> Generator[None, None, Plan | None]:
        position = self.position
        real = Explorer(Board(position))
        stock = real.board.stock
        races = Races(real.board) if stock.recycles in _RACED else None
        first, later = _raced_ladders(position) if races else _ladders(position, stock)
        while real.stored + first.stored + later.stored <= self.max_stored:
            yield from self._turn(real, _TURN)
            if real.path:
                return plan_of(real.board, real.board.start, real.path)
            self.lost = real.lost
            for ladder in (first, later) if self.states > _LATER_FROM else (first,):
                if not self.lost and (easier := ladder.rung()):
                    turn = _EARLY_TURN if ladder.states < ladder.early else _LATE_TURN
                    ladder.states += yield from self._turn(easier, turn)
                    self.lost = easier.lost
            if races and not self.lost:
                yield from self._race(races)
            if self.lost:
                break
        return None

    def _race(self, races: Races) -> Iterator[None]:
        for _ in range(_EARLY_RACE_TURN if races.played < _EARLY_RACES else _LATE_RACE_TURN):
            if not races.busy:
                break
            yield
            races.advance()
            self.states += 1
        self.lost = races.lost

    def _turn(self, explorer: Explorer, states: int) -> Generator[None, None, int]:
        for done in range(states):
            if explorer.path or explorer.lost:
                return done
            yield
            explorer.advance()
            self.states += 1
        return states


class _Ladder:
    """Ever less easy games. Winning one proves nothing, and leads to the next."""

    def __init__(self, boards: Iterator[Board], early: int = _EARLY) -> None:
        self.states = 0
        self.early = early  # states for which it gets long turns
        self._explorers = map(Explorer, boards)
        self._explorer: Explorer | None = None

    @property
    def stored(self) -> int:
        return self._explorer.stored if self._explorer else 0

    def rung(self) -> Explorer | None:
        if self._explorer is None or self._explorer.path:
            self._explorer = next(self._explorers, None)
        return self._explorer


def _ladders(position: Position, stock: Stock) -> tuple[_Ladder, _Ladder]:
    """Games without ghosts prove more but take longer, so they come second."""
    # With a longer front, the game would be little easier than the real one.
    longest = len(stock.row) - 4 if stock.draw > 1 else min(0, len(stock.row) - 4)
    ghostly = (EasyBoard(position, rung) for rung in _GHOST_RUNGS if rung <= longest)
    plain = (Board(position, rung) for rung in _PLAIN_RUNGS if rung <= longest and stock.ordered)
    return _Ladder(ghostly), _Ladder(plain)


def _raced_ladders(position: Position) -> tuple[_Ladder, _Ladder]:
    """Only the easiest game, for a tableau that no stock can save. It is won soon, or lost."""
    return _Ladder(iter(())), _Ladder(iter([EasyBoard(position, 0)]), early=MAX_STORED)
