"""What the judge finds, in the player's language. The page and the command say the same."""

from game.coach.analysis.results import WORSE, Analysis, Judgement, Lesson, Moment, Proof, Reason
from game.coach.analysis.steps import (
    Step,
    can_follow,
    card_moves,
    in_next_pass,
    steps_of,
    within_reach,
)
from game.coach.lines import Line
from game.engine.cards import Card
from game.engine.history import Game
from game.engine.notation import STOCK_MOVES
from game.engine.position import Position
from game.engine.rules import replay
from game.texts.words import Words, sentence


def opening(words: Words, game: Game, analysis: Analysis) -> str:
    """The outcome, with the move of the key moment. It is empty while that is not known."""
    outcome, key, proof = analysis.outcome, analysis.key_moment, analysis.proof or Proof()
    if outcome in ("well_played", "won") and analysis.is_helped:
        return words.say("story.won_helped")
    if outcome not in ("won", "more_in_it", "lost", "bad_luck"):
        return words.say(f"story.{outcome}") if outcome else ""
    if not key or (outcome != "won" and proof.losing_move is None):
        is_more = outcome == "more_in_it"
        return words.say("story.more_somewhere" if is_more else "story.lost_somewhere")
    case: str = outcome
    if outcome != "won" and not key.loses:
        case = "earlier"
    elif key.blame == "luck" and outcome != "bad_luck":
        case = "sound_loss"
    made = words.move(game.positions[key.cursor], game.moves[key.cursor])
    return words.say(f"story.{case}", move=key.cursor + 1, made=made, lost=proof.lost_at)


def first_words(words: Words, game: Game, proof: Proof) -> str:
    """What the proof alone can say, while the choices are still being weighed."""
    if game.position.won:
        return words.say("story.first_won")
    if proof.lost_at:
        return words.say("story.first_lost", move=proof.lost_at)
    if proof.lost_at == 0:
        return words.say("story.never_winnable")
    return words.say("story.first_winnable") if proof.winnable == game.cursor else ""


def coach_text(words: Words, analysis: Analysis) -> str:
    """Whether the fair player wins this deal, unless the opening has said that nobody can."""
    if analysis.coach_wins is None or analysis.outcome == "never_winnable":
        return ""
    if analysis.coach_wins:
        is_lucky = analysis.outcome == "bad_luck"
        return words.say("story.coach_is_luckier" if is_lucky else "story.coach_wins")
    is_lost = analysis.proof and analysis.proof.lost_at
    return words.say("story.coach_loses_too" if is_lost else "story.coach_loses")


def habit_line(words: Words, analysis: Analysis) -> str:
    """Only its name."""
    return _named(words, analysis.habit) if analysis.habit else ""


def habit_text(words: Words, analysis: Analysis) -> str:
    if not analysis.habit:
        return ""
    late = words.say("story.habit_late") if analysis.is_habit_late else ""
    return _joined(habit_line(words, analysis), words.say(f"habit.{analysis.habit}"), late)


def mark_text(words: Words, analysis: Analysis) -> str:
    if analysis.mark is None:
        return ""
    mark = words.mark(analysis.mark)
    said = words.say("story.mark_helped" if analysis.is_helped else "story.mark", mark=mark)
    return _joined(said, words.say("story.mark_means"))


def reason_text(words: Words, reason: Reason) -> str:
    """It is in the present tense, so that it fits a review, a puzzle and a tip alike."""
    cards = dict(zip("abc", (words.cards[card] for card in reason.cards), strict=False))
    counts = dict(zip("nm", reason.counts, strict=False))
    return sentence(words.say(f"why.{reason.lesson}.{reason.case}", **cards, **counts))


def why_worse(
    words: Words, position: Position, line: Line, better: Line, reason: Reason | None
) -> str:
    """What a line costs on the table: the lesson's reason, or else what it spoils of the better."""
    if reason:
        return reason_text(words, reason)
    steps = steps_of(position, better)
    after = replay(position, line)._replace(closed=position.closed)
    moved = {move[:2] for move in card_moves(line)}
    rest = [step for step in steps if step.card not in moved]
    spoilt = (step for at, step in enumerate(rest, 1) if not can_follow(after, rest[:at]))
    if step := next(spoilt, None):
        if step.source == "stock" and step.card not in within_reach(after):
            return blocked_text(words, (step.card,))
        return words.say("story.spoilt", card=words.cards[step.card], place=_place(words, step))
    if spent := next((step for step in steps if step.card in moved), None):
        return sentence(words.say("story.too_soon", card=words.cards[spent.card]))
    made = steps_of(position, line)
    if made and made[0].source == "stock" and position.rules.draw == 3:
        shifted = set(in_next_pass(position)) - set(in_next_pass(after)) - {made[0].card}
        if shifted:
            return words.say("story.shifts")
    if made and made[0].onto:
        return words.say("story.covers", card=words.cards[made[0].onto])
    if made and made[0].goes_up:
        return sentence(words.say("story.gone_up", card=words.cards[made[0].card]))
    return words.say("story.fills") if made else ""


def blocked_text(words: Words, cards: tuple[Card, ...]) -> str:
    """A needed card that stays under another, or that no longer comes on top in the stock."""
    names = [words.cards[card] for card in cards]
    if len(names) == 2:
        return words.say("story.blocked", card=names[0], cover=names[1])
    return words.say("story.out_of_reach", card=names[0]) if names else ""


def moment_title(words: Words, moment: Moment) -> str:
    return words.say(f"story.title.{moment.kind}", move=moment.cursor + 1)


def moment_question(words: Words, moment: Moment) -> str:
    """What to ask before telling. It is empty where there is nothing to find."""
    if not moment.asks:
        return ""
    return words.say("story.ask_way_on" if moment.kind == "way_on" else "story.ask")


def moment_text(words: Words, game: Game, moment: Moment, *, is_brief: bool = False) -> str:
    """What was played and what that cost, and what was better.

    Brief, it leaves out what the opening and the title say: the move made, and that it lost.
    """
    position, reason = game.positions[moment.cursor], moment.reason
    better, why = steps_of(position, moment.better), reason_text(words, reason) if reason else ""
    if moment.kind == "good_find":
        return _joined(words.say("story.found", move=_move(words, better[0])), why)
    if moment.kind == "way_on":
        return _joined(_way_on(words, better, reason), why)
    move, blocked = moment.played[0], blocked_text(words, moment.blocked)
    made = words.say("story.made_tap")
    if move not in STOCK_MOVES:
        made = words.say("story.made", move=words.move(position, move))
    made = "" if is_brief else made
    if not moment.better:
        return _joined(made, *_without_better(words, moment, blocked))
    is_out_of_reach = len(moment.blocked) == 1 and moment.lesson != "count_threes"
    if not (reason or is_out_of_reach):
        why = why_worse(words, position, (move,), moment.better, None)
    instead = _instead(words, better, reason, looks_first=moment.looks_first)
    is_about_made = not reason or move.startswith(reason.cards[0]) or moment.looks_first
    return _joined(
        made,
        blocked if is_out_of_reach else "",
        *((why, instead) if is_about_made else (instead, why)),
        words.say("story.cost_all" if moment.cost == 100 else "story.cost", points=moment.cost),
        words.say("story.loses") if moment.loses and not is_brief else "",
    )


def try_text(words: Words, position: Position, line: Line, found: Judgement) -> str:
    """The judge's word on a try, and why. It does not give the better move away by name."""
    why = why_worse(words, position, line, found.better, found.reason) if found.better else ""
    if found.word == "loses":
        if found.out_of_reach and not found.reason:
            why = blocked_text(words, (found.out_of_reach,))
        return _joined(words.say("try.best_bet" if found.blame == "luck" else "try.loses"), why)
    if found.word == "worse":
        return _joined(words.say("try.worse", points=found.cost), why)
    if found.before == "unwinnable":
        return words.say("try.lost_already")
    if found.cost >= WORSE and found.after == "winnable":
        return words.say("try.lucky")
    return words.say("try.idle" if found.is_idle else "try.good")


def _without_better(words: Words, moment: Moment, blocked: str) -> list[str]:
    if moment.kind == "lost_by":
        return [words.say("story.lost_by")]
    why = words.say("story.sound" if moment.kind == "bad_luck" else "story.no_better")
    return [blocked or words.say("story.loses"), why]


def _instead(words: Words, better: list[Step], reason: Reason | None, *, looks_first: bool) -> str:
    """The better line's first move, and the one that matters if the reason does not name that."""
    if not better:
        return words.say("story.better_look")
    first, main = _move(words, better[0]), _main_step(better, reason)
    if looks_first:
        return words.say("story.better_look_then", then=first)
    if main is better[0]:
        return words.say("story.better", move=first)
    then = _move(words, main)
    return words.say(
        "story.better_two" if main is better[1] else "story.better_later", first=first, then=then
    )


def _way_on(words: Words, better: list[Step], reason: Reason | None) -> str:
    if not better:
        return words.say("story.on_look")
    step = _main_step(better, reason)
    if step is better[0]:
        return words.say("story.on", move=_move(words, step))
    return words.say("story.on_later", move=_move(words, better[0]), then=_move(words, step))


def _main_step(steps: list[Step], reason: Reason | None) -> Step:
    """The step that the reason is about, or else the one that the line works towards."""
    named = reason.cards if reason else ()
    return next((step for step in steps if step.card in named), steps[-1])


def _named(words: Words, lesson: Lesson) -> str:
    title = words.say(f"lesson.{lesson}")
    return words.say("story.habit", lesson=title[0].lower() + title[1:])


def _move(words: Words, step: Step) -> str:
    return words.move(step.before, step.move)


def _place(words: Words, step: Step) -> str:
    return words.place(step.before, step.move)


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
