"""The moves that a player has made in a puzzle, and what the judge has said of them."""

from collections.abc import Hashable
from typing import Literal

from game.app.practice.puzzle import Puzzle, Standing, essence, follow
from game.coach.analysis.results import Judgement
from game.coach.analysis.steps import Step, steps_of
from game.coach.lines import Line
from game.coach.questions import TryQuestion
from game.engine.position import Position
from game.engine.rules import replay

# `waiting`: the line is complete, and the judge has not spoken yet.
Phase = Standing | Literal["waiting"]


class Solving:
    """Until a line is complete, the player goes on without waiting for the judge."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.line: Line = ()
        self._heard: dict[Hashable, tuple[Judgement, list[Step]]] = {}  # with its way on

    @property
    def phase(self) -> Phase:
        if judgement := self.judgement(self.line):
            return self.puzzle.standing(self.line, judgement)
        return "waiting" if self.puzzle.is_complete(self.line) else "asking"

    @property
    def position(self) -> Position:
        """Only a solution turns up its card: a lucky one would make a wrong try look right."""
        position = self.after(self.line)
        is_solved = self.phase == "solved"
        return position if is_solved else position._replace(closed=self.puzzle.start.closed)

    def after(self, line: Line) -> Position:
        return replay(self.puzzle.start, line)

    def question(self, line: Line) -> TryQuestion:
        """The whole stock lies open, and no closed card has a say."""
        return TryQuestion(self.puzzle.game.play(*line), length=len(line), may_peek=False)

    def hear(self, line: Line, judgement: Judgement) -> None:
        position = self.after(line)
        self._heard[essence(position)] = judgement, steps_of(position, judgement.way_on)

    def judgement(self, line: Line) -> Judgement | None:
        if known := self.puzzle.known(line):
            return known
        position = self.after(line)
        if not (heard := self._heard.get(essence(position))):
            return None
        return heard[0]._replace(way_on=follow(position, heard[1]) or ())

    def to_judge(self) -> Line:
        """The line itself. Once that is wrong, its starts, back to where it was still good."""
        line = self.line
        while found := self.judgement(line):
            if self.puzzle.standing(line, found) != "wrong":
                return ()
            line = line[:-1]
        return line

    def last_good(self, line: Line) -> tuple[Line, Line]:
        """The longest start of a line from which a good way on is known, and that way."""
        while line:
            found = self.judgement(line)
            if found and found.way_on and self.puzzle.standing(line, found) == "asking":
                return line, found.way_on
            line = line[:-1]
        return (), self.puzzle.solution
