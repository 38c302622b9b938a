"""Why a solution works and a wrong try does not, in the coach's words where those fit."""

from typing import NamedTuple

from game.app.practice.puzzle import Puzzle, alike, taps_for, turns_up
from game.coach.analysis.lessons import explain
from game.coach.analysis.results import Reason
from game.coach.analysis.steps import card_moves, steps_of
from game.coach.analysis.wording import reason_text, why_worse
from game.coach.lines import Line
from game.engine.cards import Card
from game.engine.notation import STOCK_MOVES, parts
from game.engine.position import Position
from game.engine.rules import move_up, replay
from game.texts.words import Words

_STILL_NEEDED = ("not_up_early", "carries")


class Remark(NamedTuple):
    """A text, and the cards to point out with it."""

    text: str = ""
    cards: tuple[Card, ...] = ()


def first_tip(words: Words, puzzle: Puzzle) -> Remark:
    """It names the card to free, unless moving that is the whole answer."""
    text, moves = words.say(f"first_tip.{puzzle.lesson}"), card_moves(puzzle.solution)
    if len(moves) < 2 or puzzle.is_own:
        return Remark(text)
    goal = parts(moves[-1])[0]
    return Remark(f"{words.say('puzzle.aim', card=words.cards[goal])} {text}", (goal,))


def why_right(words: Words, puzzle: Puzzle, line: Line) -> Remark:
    """Only the puzzle's own lesson gives the reason, and only if the player's line shows it."""
    start, lesson = puzzle.start, puzzle.lesson
    if is_solution := alike(start, line, puzzle.solution):
        line = puzzle.solution
    for reason in () if puzzle.is_own else (explain(start, [], line), reason_to_stay(start, line)):
        if reason and reason.lesson == lesson:
            return Remark(reason_text(words, reason))
    reason = explain(start, puzzle.tempting, line) if puzzle.trap else None
    first = steps_of(start, line)[0].card
    if reason and reason.lesson == lesson:
        why = reason_text(words, reason)
    elif lesson == "look_first" and first in start.stock:
        why = words.say("puzzle.further_on", card=words.cards[first])
    else:
        why = words.say(f"habit.{lesson}" if is_solution else "puzzle.other_way")
    return Remark(f"{_trap_text(words, puzzle)} {why}".strip())


def why_wrong(words: Words, position: Position, tried: Line, better: Line) -> Remark:
    reason = explain(position, tried, better)
    if not reason and turns_up(position, tried):
        return Remark(words.say("puzzle.other_card"))
    text = why_worse(words, position, tried, better, reason) or words.say("puzzle.costly")
    return Remark(text, reason.cards if reason else ())


def warning(words: Words, position: Position, tried: Line, better: Line) -> Remark | None:
    """A card went up that the way on needs. That is not wrong yet, as it can come back down."""
    reason = explain(position, tried, better)
    if reason and reason[:2] == _STILL_NEEDED:
        return Remark(reason_text(words, reason), reason.cards)
    return None


def reason_to_stay(position: Position, solution: Line) -> Reason | None:
    """A card could go up, but the solution lays another on it."""
    for card in filter(None, (step.onto for step in steps_of(position, solution))):
        taps = taps_for(position, card)
        if up := move_up(replay(position, taps), card):
            return explain(position, (*taps, up), solution)
    return None


def _trap_text(words: Words, puzzle: Puzzle) -> str:
    if not puzzle.trap:
        return ""
    if puzzle.trap in STOCK_MOVES:
        return words.say("puzzle.you_drew")
    move = words.move(puzzle.start, puzzle.trap)
    return words.say("puzzle.you_laid" if puzzle.is_own else "puzzle.tempting", move=move)
