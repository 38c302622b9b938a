"""What the page asks the worker, and the type of answer that each question gets.

A question is about the position at its game's cursor, or about the moves up to there.
"""

from typing import Literal, NamedTuple

from game.coach.analysis.results import Analysis, Blame, Judgement, Proof, Reason
from game.coach.lines import Line
from game.coach.tips import Advice
from game.engine.cards import Card
from game.engine.history import Game
from game.engine.notation import Move

Failure = Literal["starting", "worker", "weights"]


class VerdictQuestion(NamedTuple):
    """Can this still be won?"""

    game: Game


class VerdictAnswer(NamedTuple):
    proof: Proof = Proof()


class HintQuestion(NamedTuple):
    """What should be played next?"""

    game: Game
    seen: int  # how many cards of the stock the player has seen
    may_peek: bool = True
    line: Line = ()  # a win from here, if the page knows one


class HintAnswer(NamedTuple):
    proof: Proof = Proof()
    advice: Advice | None = None


class RewindQuestion(NamedTuple):
    """This game is lost. Where did that happen, and could the player have known?"""

    game: Game
    seen: tuple[int, ...]  # by cursor, how many cards of the stock had been seen there
    tipped: tuple[int, ...] = ()  # the cursors from which the move was a tip


class RewindAnswer(NamedTuple):
    proof: Proof = Proof()
    advice: Advice | None = None  # instead of the losing move
    reason: Reason | None = None  # why that is better
    blame: Blame = "unclear"
    blocked: tuple[Card, ...] = ()  # a card, and the one that it stays under if there is one


class CheckQuestion(NamedTuple):
    """Asked after every move: is this a dead end, and can an all-open game be finished?"""

    game: Game
    wants_verdict: bool = False
    losing_move: Move | None = None  # it lost this game before, and can be made again


class CheckAnswer(NamedTuple):
    proof: Proof = Proof()
    is_stuck: bool = False
    loses_again: bool = False  # the game can be won, but not after `losing_move`


class TryQuestion(NamedTuple):
    """How good was the last move, or the last few as one line? The answer is a `Judgement`."""

    game: Game
    seen: int = 24  # cards of the stock, where the tries began
    seen_later: int = 24  # and by the end of the game that they branch from
    length: int = 1  # of the line, which ends at the latest when a closed card turns up
    is_tip: bool = False
    may_peek: bool = True  # else there is only the estimate
    was_lost: bool = False  # it is proven already that the game was lost before the line


class ReviewQuestion(NamedTuple):
    """What is the story of this game? The answer is an `Analysis`."""

    game: Game
    seen: tuple[int, ...] = ()  # by cursor; by default, what the moves show
    has_ended: bool = True  # the player has left it, or has been told that it is stuck
    tipped: tuple[int, ...] = ()  # the cursors from which the move was a tip
    helped_from: int | None = None  # how many moves were made before any help


class MarkQuestion(NamedTuple):
    """The same as a review asks, for a game that has ended, and only as far as its mark."""

    game: Game
    seen: tuple[int, ...]
    has_ended: bool
    tipped: tuple[int, ...]
    helped_from: int | None


Question = (
    VerdictQuestion
    | HintQuestion
    | RewindQuestion
    | CheckQuestion
    | TryQuestion
    | ReviewQuestion
    | MarkQuestion
)
Answer = VerdictAnswer | HintAnswer | RewindAnswer | CheckAnswer | Judgement | Analysis


class Reply(NamedTuple):
    """What the worker knows so far. It sends one about every tenth of a second."""

    answer: Answer | None = None
    is_final: bool = False
    failure: Failure | None = None
