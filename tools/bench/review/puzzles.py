"""Whether puzzles accept only good lines, and an own mistake's tips keep to that mistake."""

import re
from collections.abc import Iterable, Iterator
from html import unescape
from itertools import chain

from game.app.messages import Clicked, Solve
from game.app.practice import collection
from game.app.practice.puzzle import Puzzle, follow, turns_up
from game.app.practice.solving import Solving
from game.coach.analysis.results import MISTAKE, Analysis, Judgement
from game.coach.analysis.steps import card_moves, steps_of
from game.coach.lines import Line
from game.coach.worker import answers
from game.engine.history import Game
from game.engine.notation import STOCK_MOVES, Move, parts
from game.engine.rules import replay
from game.fair.estimates import Visible, best_line, worth
from game.storage.practice import Mistake
from game.table.buttons import Target
from tools.bench.review.checker import holds
from tools.fakes import Tab
from tools.puzzles.lines import lines_from

DEPTH = 3  # moves of cards

_POINTS = 115  # for a whole chance, as the judge counts them
_MOST_TIPS = 200


def costly_lines(found: Iterable[list[tuple[float, Line]]]) -> tuple[str, bool]:
    """Over the results of `accepted`."""
    costs = [round(cost) for lines in found for cost, _ in lines]
    costly = sum(cost >= MISTAKE for cost in costs)
    text = f"lines that solve a puzzle and cost {MISTAKE} points: {costly} of {len(costs)}"
    return f"{text}, at most {max(costs)}", not costly


def own_mistakes(reviews: Iterable[tuple[Game, Analysis]]) -> tuple[str, bool]:
    kept = [keeps_to_its_mistake(it) for review in reviews for it in own_puzzles(*review)]
    text = "own mistakes whose tips and reason are about another move"
    return f"{text}: {kept.count(False)} of {len(kept)}", all(kept)


def accepted(number: int) -> list[tuple[float, Line]]:
    """The lines that solve a puzzle, with their cost against the best of all the lines tried.

    Tried is every line of a few moves, also with what can still be played of the solution after it.
    """
    puzzle = collection.by_number(number)
    assert puzzle
    start = puzzle.start
    short = list(lines_from(start, DEPTH))
    tried = {puzzle.solution, *chain(short, (_finished(puzzle, line) for line in short))}
    ends = {line: worth(Visible.after(start, line)) for line in tried if turns_up(start, line)}
    best = max(*ends.values(), worth(Visible.after(start, best_line(start))))
    return [(_POINTS * (best - ends[it]), it) for it in ends if solves(puzzle, it)]


def solves(puzzle: Puzzle, line: Line) -> bool:
    """As for a player who is quicker than the worker, and is not stopped half way."""
    solving = Solving(puzzle)
    solving.line = line
    if solving.phase == "waiting":
        *_, judgement = filter(None, answers(solving.question(line)))
        assert isinstance(judgement, Judgement)
        solving.hear(line, judgement)
    return solving.phase == "solved"


def own_puzzles(game: Game, analysis: Analysis) -> Iterator[Puzzle]:
    """What the review of this game brings back."""
    number, draw = game.number, game.draw
    for it in analysis.moments:
        if it.kind == "mistake" and it.lesson and it.asks:
            moves = game.moves[: it.cursor]
            mistake = Mistake(
                number, draw, moves, it.lesson, it.better[:1], 0, (), it.better, it.played
            )
            yield from filter(None, [collection.from_mistake(mistake)])


def keeps_to_its_mistake(puzzle: Puzzle) -> bool:
    """Whether the page's reason is true of the moves that the tips gave, and not of the game's."""
    tab = Tab().send(Solve((puzzle,)))
    line: Line = ()
    for _ in range(_MOST_TIPS):
        assert tab.screen
        if 'data-puzzle="solved"' in tab.screen.html:
            break
        if tip := re.search('data-hint="(.*?)"', tab.screen.html):
            line += (move := Move(unescape(tip[1])),)
            names = ("stock",) if move in STOCK_MOVES else parts(move)
            tab.send(*(Clicked(Target("table", name)) for name in names))
        else:
            tab.keys("t")
    said = " ".join(getattr(effect, "text", "") for effect in tab.effects).strip()
    sentences = re.split(r"(?<=\.) ", said)
    endings = (" ".join(sentences[-count:]) for count in (1, 2))
    return any(holds(ending, puzzle.start, puzzle.tempting, line) for ending in endings)


def _finished(puzzle: Puzzle, line: Line) -> Line:
    start, moved = puzzle.start, {parts(move)[0] for move in card_moves(line)}
    todo = [step for step in steps_of(start, puzzle.solution) if step.card not in moved]
    return line if turns_up(start, line) else line + (follow(replay(start, line), todo) or ())
