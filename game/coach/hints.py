"""Chooses a tip in the worker: sound play first, then a proof that it wins.

Following tips cannot loop. The page follows each advice to its end, and each advice does something
for good, or is one step of a player who never takes a move back.
"""

from collections.abc import Generator, Iterator
from itertools import islice

from game import fair
from game.coach.analysis.results import Proof
from game.coach.lines import Line, with_first
from game.coach.proving import NO_LIMIT, proof_of, solve
from game.coach.questions import HintAnswer, HintQuestion
from game.coach.sight import Seen, hidden, seen_in
from game.coach.tips import Advice, compared, from_proof, guessed_line, is_for_good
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


def hint(question: HintQuestion) -> Iterator[HintAnswer | None]:
    """Without the weights it answers with a guess, and then raises `WeightsError`."""
    game, position = question.game, question.game.position
    seen = seen_in(game, question.seen)

    def choosing_from(lines: Iterator[Line]) -> Iterator[HintAnswer | None]:
        if question.may_peek:
            return advise(position, game.cursor, seen, question.line, lines)
        return _without_peeking(position, seen, lines)

    if not position.rules.passes:  # the fair player knows no limit on passes
        try:
            yield from choosing_from(sound_lines(position, seen))
        except fair.WeightsError:
            yield from choosing_from(iter([guessed_line(position)]))
            raise
    else:
        yield from choosing_from(iter([guessed_line(position)]))


def advise(
    position: Position, cursor: int, seen: Seen, line: Line, choices: Iterator[Line]
) -> Iterator[HintAnswer | None]:
    """The first of `choices` that provably wins, or else the proof's own moves.

    `line` is a win that is known already, or is empty.
    """
    if not hidden(position, seen):
        answer = yield from solve(position, _FIRST_CHOICE if line else NO_LIMIT)
        line = min(filter(None, (answer.moves, line)), key=len, default=())
        if line:
            yield HintAnswer(Proof(cursor, line), Advice(line))
        else:
            yield HintAnswer(proof_of(answer, cursor))
        return

    first = next(choices, ())
    yield HintAnswer(advice=Advice(first))  # in case nothing can be proven
    moves, win = first, (yield from win_starting_with(position, first, line, _FIRST_CHOICE))
    if not (win or line):
        answer = yield from solve(position, NO_LIMIT)
        line = answer.moves
        if not line:
            yield HintAnswer(proof_of(answer, cursor), Advice(first))
            return
    others = islice(choices, _CHOICES - 1)
    while not win and (moves := next(others, ())):
        yield HintAnswer(Proof(cursor, line), from_proof(position, line, first))
        win = yield from win_starting_with(position, moves, line, _OTHER_CHOICE)
    advice = compared(moves, first) if win else from_proof(position, line, first)
    yield HintAnswer(Proof(cursor, win or line), advice)


def _without_peeking(
    position: Position, seen: Seen, choices: Iterator[Line]
) -> Iterator[HintAnswer | None]:
    """The solver has a say only where nothing is hidden."""
    moves = () if hidden(position, seen) else (yield from solve(position, _FIRST_CHOICE)).moves
    yield HintAnswer(advice=Advice(moves or next(choices, ())))


def win_starting_with(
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
