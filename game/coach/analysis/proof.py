"""Finds where a game was lost: every position before a winnable one is winnable too."""

from collections.abc import Iterator
from itertools import islice

from game.coach.analysis.results import Proof
from game.coach.analysis.steps import within_reach
from game.coach.proving import HARDEST, STEP
from game.engine.history import Game
from game.engine.notation import STOCK_MOVES
from game.solver import Search

_ROUNDS = (1_000, 5_000, 25_000, HARDEST)  # states for a position; a harder one waits a round
_IN_ALL = 150_000


def prove(game: Game) -> Iterator[Proof]:
    """What is proven so far, after each slice of work. The last one is the answer."""
    if game.position.won:
        yield Proof(game.cursor)
    else:
        yield from islice(_bisect(game), _IN_ALL // STEP)


def _bisect(game: Game) -> Iterator[Proof]:
    groups = _equal_positions(game)
    searches: dict[int, Search] = {}  # by group; a later round goes on where the last one stopped
    proof, winnable, lost = Proof(), -1, len(groups)
    for states in _ROUNDS:
        doubtful = lost
        while winnable + 1 < doubtful:
            # The last position comes first: if it can be won, there is nothing more to find.
            at = doubtful - 1 if doubtful == len(groups) else (winnable + doubtful) // 2
            first, last = groups[at]
            search = searches.setdefault(at, Search(game.positions[last]))
            while not (search.run(STEP) or search.found_win or search.so_far().states >= states):
                yield proof
            answer = search.so_far()
            if answer.verdict == "winnable":
                winnable, proof = at, proof._replace(winnable=last, line=answer.moves)
            elif answer.verdict == "unwinnable":
                lost = doubtful = at
                proof = proof._replace(lost_at=first)
            else:
                doubtful = at
            searches = {each: it for each, it in searches.items() if winnable <= each < lost}
            yield proof
    while winnable >= 0 and not searches[winnable].run(STEP):  # it shortens its line
        yield proof
    yield proof._replace(line=searches[winnable].so_far().moves) if winnable >= 0 else proof


def _equal_positions(game: Game) -> list[tuple[int, int]]:
    """The first and last cursor of each stretch in which taps on the stock change nothing."""
    groups = [(0, 0)]
    for cursor, move in enumerate(game.moves[: game.cursor], 1):
        before, after = game.positions[cursor - 1 : cursor + 1]
        is_free = move in STOCK_MOVES and not before.rules.passes
        if is_free and set(within_reach(before)) == set(within_reach(after)):
            groups[-1] = groups[-1][0], cursor
        else:
            groups.append((cursor, cursor))
    return groups
