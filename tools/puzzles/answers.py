"""A puzzle's solution and wrong tries as the judge has them, and its line in `puzzles.txt`."""

from collections.abc import Iterator
from itertools import chain, islice

from game.app.practice.puzzle import Puzzle, turns_up, with_taps
from game.app.practice.reasons import reason_to_stay
from game.coach.analysis.lessons import explain
from game.coach.analysis.results import MISTAKE, Lesson
from game.coach.analysis.steps import can_follow, card_moves, steps_of
from game.coach.lines import Line
from game.engine.notation import parts
from game.engine.position import Position
from game.engine.rules import replay
from game.fair.estimates import best_line
from tools.puzzles.lines import judged, lines_from, options

MOST_CARD_MOVES = 5

_MOST_LINES = 600
_TECHNIQUES = ("take_down", "split_run", "empty_column", "count_threes")


def answered(puzzle: Puzzle) -> Puzzle | None:
    """With the shortest good line that shows the lesson, or else a short one that is no mistake.

    A solution that it has already comes before any other.
    """
    start, first = puzzle.start, [puzzle.solution] if puzzle.solution else []
    fitting = (
        line
        for line in _tries(start)
        if turns_up(start, line) and puzzle.lesson in lessons(start, puzzle.tempting, line)
    )
    nearly = None
    for line in chain(first, fitting):
        found = judged(start, line)
        if found.word == "good":
            return puzzle._replace(solution=line, leeway=0)
        if found.cost < MISTAKE:
            nearly = nearly or puzzle._replace(solution=line, leeway=found.cost)
    return nearly


def with_best_line(puzzle: Puzzle) -> Puzzle:
    """For a number whose short lines are all mistakes. The lesson follows the line."""
    best = with_taps(puzzle.start, card_moves(best_line(puzzle.start)))
    lesson = next(lessons(puzzle.start, puzzle.tempting, best), puzzle.lesson)
    return puzzle._replace(lesson=lesson, solution=best, leeway=0)


def mistakes(puzzle: Puzzle) -> list[Line]:
    """The moves away from the solution that count as a failed try, the cheapest first."""
    start, depth = puzzle.start, len(card_moves(puzzle.solution))
    tries = lines_from(start, depth, lambda line: puzzle.rest_after(line) is not None)
    costs = {line: judged(start, line).cost for line in tries}
    return sorted((line for line in costs if costs[line] >= MISTAKE), key=costs.__getitem__)


def has_one_idea(puzzle: Puzzle) -> bool:
    """Whether the trap is a mistake, and so is every way to turn up another card."""
    start, goal = puzzle.start, parts(puzzle.solution[-1])[0]
    others = (it for it in _tries(start) if turns_up(start, it) and parts(it[-1])[0] != goal)
    return all(judged(start, it).cost >= MISTAKE for it in filter(None, (puzzle.tempting, *others)))


def lessons(start: Position, trap: Line, solution: Line) -> Iterator[Lesson]:
    """Those that fit. A technique that the solution needs comes before the fault of the trap."""
    if (reason := reason_to_stay(start, solution)) and reason.lesson == "not_up_early":
        yield "not_up_early"
    if (reason := explain(start, [], solution)) and reason.lesson in _TECHNIQUES:
        if trap or reason.lesson != "count_threes":  # those are common enough to ask for a trap
            yield reason.lesson
    elif trap:
        steps = steps_of(start, solution)
        spoils = turns_up(start, trap) or not can_follow(replay(start, trap), steps)
        # Nobody falls for a trap beside a card that can plainly be turned up.
        if (reason := explain(start, trap, solution)) and (spoils or len(steps) > 1):
            yield reason.lesson
        # With the stock open, looking first means passing a card for one that lies further on.
        if spoils and parts(trap[0])[0] in start.waste and steps[0].card in start.stock:
            yield "look_first"


def written(puzzle: Puzzle) -> str:
    """What `collection.from_line` reads."""
    game, leeway = puzzle.game, str(puzzle.leeway or "")
    head = f"{puzzle.lesson} {game.draw} {_difficulty(puzzle)} {game.number}"
    lines = (" ".join(card_moves(it)) for it in (game.moves, puzzle.tempting, puzzle.solution))
    return "|".join([head, *lines, leeway])


def _tries(start: Position) -> Iterator[Line]:
    found = lines_from(start, MOST_CARD_MOVES, lambda line: judged(start, line).cost < MISTAKE)
    return islice(found, _MOST_LINES)


def _difficulty(puzzle: Puzzle) -> int:
    """A longer solution is harder to see, and so is one among many cards that can move."""
    movable = {parts(line[-1])[0] for line in options(puzzle.start)}
    moves = len(card_moves(puzzle.solution))
    return 4 * moves + (len(puzzle.solution) - moves) // 4 + len(movable)
