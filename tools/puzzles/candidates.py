"""Finds positions with one clearly best idea."""

from collections.abc import Container, Iterator
from random import Random

from game.app.practice.puzzle import Puzzle, turns_up, with_taps
from game.coach.analysis.results import Lesson
from game.coach.analysis.steps import card_moves, steps_of
from game.coach.guess import guess
from game.coach.lines import Line
from game.engine.history import Game
from game.engine.rules import Illegal
from game.fair.estimates import Visible, best_line, quick_chance
from tools.puzzles.answers import MOST_CARD_MOVES, answered, has_one_idea, lessons, written
from tools.puzzles.lines import judged, options

_TRAP = 16  # the least points that the tempting move costs, to leave a margin in play-outs
_OPEN = (0.3, 0.97)  # outside these chances to win, few choices matter
_FEWEST_CLOSED = 3
_BY_HABIT = 0.85  # of the choices; people reach positions that the fair player does not


def in_deal(number: int, draw: int, wanted: Container[Lesson]) -> Iterator[str]:
    """Lines for `puzzles.txt`, from one game of this deal."""
    game, chance = Game.start(number, draw), Random(number)
    while sum(game.position.closed) >= _FEWEST_CLOSED and _is_open(game):
        best = best_line(game.position)
        found = _puzzle_in(game, best, wanted)
        if not found and "not_up_early" in wanted and _takes_down(game, best[:1]):
            # With that card back on the table, the player has to leave it there.
            found = _puzzle_in(game.play(best[0]), best[1:], ["not_up_early"])
        if found:
            yield written(found)
        habit = guess(game.position) if chance.random() < _BY_HABIT else ()
        if not (moves := card_moves(habit or best)):
            break
        game = game.play(*with_taps(game.position, moves))


def _is_open(game: Game) -> bool:
    return _OPEN[0] < quick_chance(Visible.after(game.position)) < _OPEN[1]


def _takes_down(game: Game, line: Line) -> bool:
    return any(step.source == "foundation" for step in steps_of(game.position, line))


def _puzzle_in(game: Game, best: Line, wanted: Container[Lesson]) -> Puzzle | None:
    position = game.position
    if len(card_moves(best)) > MOST_CARD_MOVES + 1 or not turns_up(position, best):
        return None
    traps = [line for line in options(position) if judged(position, line).cost >= _TRAP]
    for line in (*traps, ()):
        ready, trap = game.play(*line[:-1]), line[-1:]
        try:
            solution = with_taps(ready.position, card_moves(best))
        except Illegal:  # the way to the trap has passed one of its cards
            continue
        for lesson in filter(wanted.__contains__, lessons(ready.position, trap, solution)):
            puzzle = answered(Puzzle(0, lesson, ready, (), trap))
            return puzzle if puzzle and not puzzle.leeway and has_one_idea(puzzle) else None
    return None
