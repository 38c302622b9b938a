"""Chooses a tip in the worker: sound play first, then a proof that it wins.

Following tips cannot loop. The page follows each advice to its end, and each advice does something
for good, or is one step of a player who never takes a move back.
"""

from collections.abc import Generator, Iterator
from itertools import chain, islice

from game import fair
from game.coach.lines import Line, with_first
from game.coach.proving import NO_LIMIT, Thoughts, proven, solve
from game.coach.questions import Finding, Question
from game.coach.sight import Seen, first_of_stock, hidden
from game.coach.tips import Advice, by_habit, compared, from_proof, is_for_good
from game.engine.notation import STOCK_MOVES
from game.engine.position import Position
from game.engine.rules import play, replay

_FIRST_CHOICE, _OTHER_CHOICE = 12_000, 2_000  # states to prove that it wins
_CHOICES = 5
# Of choices that are nearly as good, the one with the fewest taps on the stock comes first.
_NEARLY, _PER_MOVE = 0.05, 0.002  # in chance to win
_A_LOOK = 10  # moves: to draw past a card that could be played costs part of another pass


def sound_lines(position: Position, seen: Seen) -> Iterator[Line]:
    """The fair player's choices, best first. After a look in the stock, it chooses again."""
    known = fair.Known.of(position, seen)
    choices = list(islice(fair.ranked(known), _CHOICES))
    good_enough = max((choice.chance for choice in choices), default=0) - _NEARLY

    def preference(choice: fair.Choice) -> tuple[bool, float]:
        moves = _A_LOOK if choice.moves[-1] in STOCK_MOVES else len(choice.moves)
        return choice.chance < good_enough, _PER_MOVE * moves - choice.chance

    for moves, _ in sorted(choices, key=preference):
        after = replay(position, moves)
        if moves[-1] in STOCK_MOVES and None in known.stock:
            further = sound_lines(after, seen.union(after.waste))
            yield moves + next(further, ())
            yield from (moves + rest for rest in further)
        elif None in known.stock or is_for_good(position, after) or after.won:
            yield moves


def tip(question: Question) -> Thoughts:
    game = question.game
    seen = first_of_stock(game, question.seen[-1])
    yield from advise(game.position, game.cursor, seen, question.line)


def fair_tip(question: Question) -> Thoughts:
    """A tip that never peeks. The solver has a say only where nothing is hidden."""
    position, seen = question.game.position, first_of_stock(question.game, question.seen[-1])
    if not hidden(position, seen):
        moves = (yield from solve(position, _FIRST_CHOICE)).moves
        if moves:
            yield Finding(advice=Advice(moves))
            return
    lines, finding = _choices(position, seen)
    yield finding._replace(advice=Advice(next(lines, ())))


def advise(position: Position, cursor: int, seen: Seen, line: Line) -> Thoughts:
    """The best sound play that provably wins, or else the proof's own. `line` wins, or is empty."""
    if not hidden(position, seen):
        answer = yield from solve(position, _FIRST_CHOICE if line else NO_LIMIT)
        line = min(filter(None, (answer.moves, line)), key=len, default=())
        yield Finding(cursor, line, advice=Advice(line)) if line else proven(answer, cursor)
        return

    lines, finding = _choices(position, seen)
    sound = next(lines, ())
    yield (finding := finding._replace(advice=Advice(sound)))  # for if nothing can be proven
    moves, proof = sound, (yield from _win_starting_with(position, sound, line, _FIRST_CHOICE))
    if not (proof or line):
        answer = yield from solve(position, NO_LIMIT)
        line = answer.moves
        if not line:
            yield finding._replace(lost=proven(answer, cursor).lost)
            return
    others = islice(lines, _CHOICES - 1)
    while not proof and (moves := next(others, ())):
        yield finding._replace(winnable=cursor, line=line, advice=from_proof(position, line, sound))
        proof = yield from _win_starting_with(position, moves, line, _OTHER_CHOICE)
    advice = compared(moves, sound) if proof else from_proof(position, line, sound)
    yield finding._replace(winnable=cursor, line=proof or line, advice=advice)


def _choices(position: Position, seen: Seen) -> tuple[Iterator[Line], Finding]:
    """Habits stand in where the fair player cannot play. The finding tells of any trouble."""
    if position.rules.passes:
        return iter([by_habit(position)]), Finding()
    lines = sound_lines(position, seen)
    try:
        return chain(list(islice(lines, 1)), lines), Finding()
    except fair.WeightsError:
        return iter([by_habit(position)]), Finding(trouble="weights")


def _win_starting_with(
    position: Position, moves: Line, known: Line, states: int
) -> Generator[None, None, Line]:
    """A known line often needs only another order, which spares a search."""
    if not moves:
        return ()
    rest = known
    for move in moves:
        rest = (with_first(position, rest, move) or ())[1:]
        position = play(position, move)
    rest = rest or (yield from solve(position, states)).moves
    return moves + rest if rest or position.won else ()
