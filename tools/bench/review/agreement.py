"""Asks the coach about one game in each of the ways that a player can, and counts where it differs.

Each function gives a truth value for each case that it tried: whether the coach was at fault.
"""

import re
from itertools import islice
from random import Random
from typing import NamedTuple, TypeVar

from game.app.messages import Clicked, Command
from game.coach.analysis import stages, wording
from game.coach.analysis.observed import ObservedGame
from game.coach.analysis.proof import prove
from game.coach.analysis.results import Analysis, Judgement, Moment, Proof
from game.coach.analysis.steps import card_moves
from game.coach.hints import hint
from game.coach.lines import Line
from game.coach.proving import decide, finished
from game.coach.questions import HintAnswer, HintQuestion, Question, ReviewQuestion, TryQuestion
from game.coach.sight import turned_by_cursor
from game.coach.worker import answers
from game.engine.history import Game
from game.engine.notation import STOCK_MOVES, Move, parts
from game.engine.rules import legal_moves, replay
from game.storage import marks
from game.table.buttons import Target
from game.texts.words import Words
from tools.fakes import Tab

_DUTCH = Words("nl")
_TO_PROVE = 200_000  # states, which is more than the judge has
_TO_A_TIP = 500  # steps of the worker, after which the page would give a guess

_Answer = TypeVar("_Answer")


class Agreement(NamedTuple):
    """Each field has the cases of one measure."""

    tries: list[bool]
    better_lines: list[bool]
    tips: list[bool]
    unrecorded_tips: list[bool]  # as the `review` command sees them, which is not told of tips
    asked_tips: list[bool]
    stored_marks: list[bool]
    sentences: list[bool]


def of(game: Game, analysis: Analysis) -> Agreement:
    """It tries the moves of the moments, one more of the game, and one that was not made."""
    dice = Random(game.number)
    at_moments = [it.cursor for it in analysis.moments if it.kind != "way_on"]
    anywhere = dice.randrange(game.cursor)
    cursors = [*at_moments, anywhere]
    own = [_try(game, each, game.moves[each]) for each in cursors]
    at = dice.choice(cursors)
    other = _other_move(game, at, dice)
    tried = _try(game, at, other)
    faulted = [(it.cursor, it.better) for it in analysis.moments if it.is_fault]
    faulted += [(at, tried.better), (anywhere, own[-1].better)]
    by_tips = by_tips_alone(game.restart())
    return Agreement(
        [differs(game, analysis, *each) for each in zip(cursors, own, strict=True)]
        + [_differs_if_played(game, at, other, tried)],
        [is_sent_into_a_loss(game, *each) for each in faulted if each[1]],
        _faulted_tips(by_tips, tuple(range(by_tips.cursor))),
        _faulted_tips(by_tips, ()),
        [_is_asked_tip_faulted(game, at)],
        stored_mark_differs(game, rewinds=bool(game.number % 2)),
        [not says_enough(game, it) for it in analysis.moments if it.kind == "mistake"],
    )


def differs(game: Game, analysis: Analysis, cursor: int, tried: Judgement) -> bool:
    """Whether a try is judged otherwise than the review judges this game's move."""
    proof = analysis.proof or Proof()
    played = finished(ObservedGame(game).judged(cursor, proof))
    shown = next((it for it in analysis.moments if it.cursor == cursor), None)
    if shown and shown.kind != "lost_by":
        word = "loses" if shown.loses else "worse" if shown.is_fault else "good"
        if word != tried.word or (shown.is_fault and shown.cost != tried.cost):
            return True
    return (played.word, played.cost, played.blame) != (tried.word, tried.cost, tried.blame)


def is_sent_into_a_loss(game: Game, cursor: int, better: Line) -> bool:
    position = game.positions[cursor]
    if finished(decide(replay(position, better), _TO_PROVE)).verdict != "unwinnable":
        return False
    return finished(decide(position, _TO_PROVE)).verdict == "winnable"


def by_tips_alone(game: Game) -> Game:
    """As the page follows tips: each to its end, and with the win that it has heard of."""
    line: Line = ()
    while not game.position.won:
        proof, advice = _tip(HintQuestion(game, 0, line=line))
        if not (advice and proof.line):
            break
        game, line = game.play(*advice.moves), proof.line[len(advice.moves) :]
    return game


def stored_mark_differs(game: Game, *, rewinds: bool) -> list[bool]:
    """Plays the game in the app and reviews it. Then it leaves, perhaps after a rewind."""
    tab = Tab(deal=game.number, draw=game.draw)
    for move in game.moves:
        for name in ("stock",) if move in STOCK_MOVES else parts(move):
            tab.send(Clicked(Target("table", name)))
    assert tab.game.moves == game.moves
    if rewinds and not game.position.won:
        tab.send(Command("verdict")).think().send(Command("rewind")).think()
    question = tab.wait(10).think().send(Command("close"), Command("review")).question
    assert isinstance(question, ReviewQuestion)
    *_, review = filter(None, stages.story(question))
    tab.send(Command("close"), Command("new")).wait(10).think().wait(10).think()
    if review.outcome == "in_progress":  # its mark is one "so far"
        return []
    stored = [(it.mark, it.lesson, it.helped) for it in marks.load(tab.store)]
    if not review.mark or len(card_moves(game.moves)) < marks.FEWEST_MOVES:
        return [bool(stored)]
    return [stored != [(review.mark, review.habit, False)]]


def says_enough(game: Game, moment: Moment) -> bool:
    """Whether a mistake's text has the first better move, the points, and what else it cost."""
    sentences = re.split(r"(?<=\.) ", wording.moment_text(_DUTCH, game, moment))
    first = next((move for move in moment.better if move not in STOCK_MOVES), None)
    name = _DUTCH.cards[parts(first)[0]] if first else "draaien"
    advice = [it for it in sentences if it.startswith(("Beter was", "Je had beter"))]
    points = [it for it in sentences if f" {moment.cost}% " in it]
    why = set(sentences[1:]) - {*advice, *points, _DUTCH.say("story.loses")}
    return bool(advice and name in advice[0] and points and why)


def _answer(question: Question, kind: type[_Answer]) -> _Answer:
    *_, last = filter(None, answers(question))
    assert isinstance(last, kind)
    return last


def _tip(question: HintQuestion) -> HintAnswer:
    steps = islice(hint(question), _TO_A_TIP)
    return [HintAnswer(), *filter(None, steps)][-1]


def _try(game: Game, cursor: int, move: Move) -> Judgement:
    seen = turned_by_cursor(game)
    tried = game._replace(cursor=cursor).play(move)
    return _answer(TryQuestion(tried, seen[cursor], seen[-1]), Judgement)


def _other_move(game: Game, cursor: int, dice: Random) -> Move:
    moves = legal_moves(game.positions[cursor])
    return dice.choice([it for it in moves if it != game.moves[cursor]] or moves)


def _differs_if_played(game: Game, cursor: int, move: Move, tried: Judgement) -> bool:
    """The other game ends with this move. Its player has seen as much of the stock."""
    other, seen = game._replace(cursor=cursor).play(move), turned_by_cursor(game)
    counts = (*seen[: cursor + 1], max(seen[-1], turned_by_cursor(other)[-1]))
    proof = Proof()
    for proof in prove(other):
        if proof.verdict_at(cursor) == "unwinnable":
            break  # where it was lost makes no difference
    played = finished(ObservedGame(other, counts).judged(cursor, proof))
    return (played.word, played.cost, played.blame) != (tried.word, tried.cost, tried.blame)


def _faulted_tips(game: Game, tipped: tuple[int, ...]) -> list[bool]:
    """A case is a game that was won by tips alone."""
    if not game.position.won:
        return []
    *_, review = filter(None, stages.story(ReviewQuestion(game, tipped=tipped)))
    return [bool(review.habit) or any(moment.is_fault for moment in review.moments)]


def _is_asked_tip_faulted(game: Game, cursor: int) -> bool:
    """The coach's move in a review, tried without telling the judge that it is a tip."""
    seen = turned_by_cursor(game)[cursor]
    advice = _tip(HintQuestion(game._replace(cursor=cursor), seen)).advice
    return bool(advice and advice.moves and _try(game, cursor, advice.moves[0]).word != "good")
