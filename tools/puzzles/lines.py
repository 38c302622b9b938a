"""The lines that a player could try in a puzzle, and what the judge says of them."""

from collections.abc import Callable, Iterator

from game.app.practice.puzzle import essence, taps_for, turns_up
from game.coach.analysis.judge import Sight, weigh
from game.coach.analysis.results import Judgement
from game.coach.analysis.steps import card_moves, within_reach
from game.coach.lines import Line
from game.coach.proving import finished
from game.engine.notation import move_of
from game.engine.position import Position
from game.engine.rules import legal_moves, replay, targets


def judged(start: Position, line: Line) -> Judgement:
    return finished(weigh(Sight(start), line, in_full=True))


def options(position: Position) -> Iterator[Line]:
    """Each move of a card, after the taps that it needs. The table's come first."""
    yield from ((move,) for move in card_moves(legal_moves(position)))
    for card in within_reach(position):
        if taps := taps_for(position, card):
            piles = targets(replay(position, taps), card)
            yield from ((*taps, move_of(card, pile)) for pile in piles)


def lines_from(
    start: Position, depth: int, goes_on: Callable[[Line], bool] = lambda _: True
) -> Iterator[Line]:
    """One to each position within so many moves of cards, nearest first, until a card turns up."""
    queue: list[Line] = [()]
    met = {essence(start)}
    for before in queue:
        position = replay(start, before)
        for option in options(position):
            if (end := essence(replay(position, option))) not in met:
                met.add(end)
                yield (line := before + option)
                is_over = len(card_moves(line)) == depth or turns_up(position, option)
                if not is_over and goes_on(line):
                    queue.append(line)
