"""A puzzle: a position, with what the judge has said of two lines in it.

Those two need no worker. Every other line is put to the judge, as a whole.
"""

from collections.abc import Hashable, Iterable
from typing import Literal, NamedTuple

from game.coach.analysis.results import MISTAKE, Judgement, Lesson
from game.coach.analysis.steps import Step, card_moves, steps_of, taps_to, within_reach
from game.coach.lines import Line
from game.engine.cards import Card
from game.engine.history import Game
from game.engine.notation import Move, goes_up, move_of, parts
from game.engine.position import Position
from game.engine.rules import replay, targets

Standing = Literal["asking", "wrong", "solved"]


class Puzzle(NamedTuple):
    """The task is to turn up a closed card by a line that the judge does not fault."""

    name: int | str  # its number, or the name of one of the player's own mistakes
    lesson: Lesson
    game: Game  # up to the start
    solution: Line
    tempting: Line = ()  # its first move is wrong
    leeway: int = 0  # what the solution costs, where only a much longer line is better

    @property
    def start(self) -> Position:
        return self.game.position

    @property
    def trap(self) -> Move | None:
        return next(iter(self.tempting), None)

    @property
    def is_own(self) -> bool:
        """Whether it comes from one of the player's games."""
        return isinstance(self.name, str)

    @property
    def ends_in_a_card(self) -> bool:
        """Whether the solution turns one up. That of an own mistake may stop short of that."""
        return turns_up(self.start, self.solution)

    def known(self, line: Line) -> Judgement | None:
        """For the solution's moves in any order that ends alike, and for the trap."""
        if (rest := self.rest_after(line)) is not None:
            return Judgement(way_on=rest)
        if self.trap and alike(self.start, line, (self.trap,)):
            return Judgement("worse", MISTAKE)
        return None

    def standing(self, line: Line, judgement: Judgement) -> Standing:
        if judgement.word != "good" and judgement.cost > self.leeway:
            return "wrong"
        return "solved" if self.is_complete(line) and not judgement.is_idle else "asking"

    def is_complete(self, line: Line) -> bool:
        """Where the solution turns up no card, as many moves of cards end a try."""
        is_as_long = len(card_moves(line)) >= len(card_moves(self.solution))
        return turns_up(self.start, line) or (is_as_long and not self.ends_in_a_card)

    def rest_after(self, line: Line) -> Line | None:
        """What is left of the solution, or None if the line has left it."""
        start, solution = self.start, self.solution
        if solution[: len(line)] == line:
            return solution[len(line) :]
        todo = steps_of(start, solution)
        for made in steps_of(start, line):
            same = [it for it in todo if (it.card, it.goes_up) == (made.card, made.goes_up)]
            if not same:
                return None
            todo.remove(same[0])
        if todo and turns_up(start, line):
            return None
        rest = follow(replay(start, line), todo)
        return rest if rest is not None and alike(start, line + rest, solution) else None


def turns_up(position: Position, line: Line) -> bool:
    return replay(position, line).closed != position.closed


def follow(position: Position, steps: Iterable[Step]) -> Line | None:
    """The same steps from another position, with the taps that they need there."""
    line: Line = ()
    for step in steps:
        taps = taps_for(position, step.card)
        ready = replay(position, taps)
        moves = [move_of(step.card, pile) for pile in targets(ready, step.card)]
        moves.sort(key=lambda move: ready.top(parts(move)[1]) != step.onto)
        if not (move := next((it for it in moves if goes_up(it) == step.goes_up), None)):
            return None
        line, position = (*line, *taps, move), replay(ready, [move])
    return line


def taps_for(position: Position, card: Card) -> Line:
    """No taps for a card that is not in the stock, or that does not come on top."""
    return taps_to(position, card) if card in within_reach(position) else ()


def with_taps(position: Position, moves_of_cards: Iterable[Move]) -> Line:
    line: Line = ()
    for move in moves_of_cards:
        moves = (*taps_for(position, parts(move)[0]), move)
        line, position = line + moves, replay(position, moves)
    return line


def waste_offset(position: Position) -> int:
    """The size of the waste, or 0 if the rest of this pass shows nothing that the next does not."""
    drawn = len(position.waste)
    return drawn if position.stock and drawn % position.rules.draw else 0


def essence(position: Position) -> Hashable:
    """The same for positions that differ only in the order of piles, or by harmless taps."""
    return frozenset(position.columns), frozenset(position.foundations), waste_offset(position)


def alike(position: Position, line: Line, other: Line) -> bool:
    return essence(replay(position, line)) == essence(replay(position, other))
