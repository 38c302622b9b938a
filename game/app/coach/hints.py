"""Tip: finding the advice for a position, and keeping it in view while it is followed."""

from game.app.coach.state import CoachState, Hint
from game.app.coach.ways_out import lost_notice, ways_out
from game.app.coach.wording import advice_text, show_move
from game.app.context import Context
from game.app.events import Moved, Redone, Undone
from game.app.notices import Notice
from game.coach.analysis.results import Proof, is_like
from game.coach.questions import Failure, HintAnswer, HintQuestion
from game.coach.sight import Seen, first_of_stock
from game.coach.tips import Advice, from_proof, guessed_line
from game.engine.cards import WASTE
from game.engine.notation import STOCK_MOVES, parts
from game.engine.rules import play


def seen(context: Context) -> Seen:
    return first_of_stock(context.session.game, context.session.attempt.seen)


def find(context: Context, state: CoachState) -> Hint | None:
    """The hint, if it is known already. Otherwise this asks the worker."""
    game, may_peek = context.session.game, not context.settings.fair_tips
    hint = state.hints.get(game.position) if may_peek == state.hints_may_peek else None
    # Asking for the same hint again is reason to try again what failed.
    is_retry = hint and hint.failure and game.position == next(iter(state.hints))
    if hint and hint.advice.moves and not is_retry:
        return hint
    if may_peek and state.known.is_lost(game):
        return remember(context, state, HintAnswer(Proof(lost_at=game.cursor)))
    line = state.known.carry_over(game) or ()
    state.ask(HintQuestion(game, context.session.attempt.seen, may_peek, line))
    return None


def remember(
    context: Context,
    state: CoachState,
    answer: HintAnswer,
    failure: Failure | None = None,
    *,
    may_peek: bool = True,
) -> Hint:
    """Keep the worker's advice for each position along it. A guess stands in if it gave none."""
    game, position, proof = context.session.game, context.session.position, answer.proof
    advice = answer.advice or Advice(guessed_line(position))
    line = state.known.carry_over(game) if may_peek else None
    if line:
        is_proven = proof.winnable == game.cursor
        hint = Hint(advice if is_proven else from_proof(position, line, advice.moves), "proof")
    elif proof.lost_at is not None:
        hint = Hint(advice if position.rules.passes else Advice(()), "lost")  # Vegas has points
    else:
        hint = Hint(advice, "guess" if may_peek or failure else "fair")
    hint = hint._replace(failure=failure)
    state.hints, state.hints_may_peek = {position: hint}, may_peek
    for count, move in enumerate(hint.advice.moves[:-1], 1):
        position = play(position, move)
        state.hints[position] = hint._replace(advice=hint.advice.after(count))
    return hint


def introduction(context: Context, state: CoachState, hint: Hint) -> Notice:
    """What must be said before the advice: that it is a guess, or that the coach has peeked."""
    say, (advice, basis, failure) = context.say, hint
    if basis == "lost":
        if not context.session.position.rules.passes:
            return lost_notice(context, state, say("tip.lost"))
        return Notice(say("tip.points" if advice.moves else "tip.no_points"), verdict="unwinnable")
    doubt = say(f"coach.{failure}") if failure else say("tip.unsure") if basis == "guess" else ""
    if not advice.moves:
        text = f"{doubt} {say('tip.none')}".strip()
        return Notice(text, ways_out(context, can_rewind=False), verdict="unknown")
    how = say("tip.guess") if basis == "guess" else say("tip.peeked") if advice.has_peeked else ""
    return Notice(f"{doubt} {how}".strip())


def show(context: Context, state: CoachState, hint: Hint, *, silently: bool = False) -> None:
    notice = introduction(context, state, hint)
    if hint.advice.moves:
        text = advice_text(context.words, context.session.position, hint.advice, seen(context))
        notice = notice._replace(text=f"{notice.text} {text}".strip())
    point_out(context, state, hint.advice, notice, silently=silently)


def point_out(
    context: Context, state: CoachState, advice: Advice, notice: Notice, *, silently: bool = False
) -> None:
    """Show a notice, with the advice's first move on the table."""
    first = advice.moves[0] if advice.moves else None
    state.shown = advice if first else None
    context.notices.show(notice._replace(hint=first), silently=silently)
    show_move(context.outbox, context.session.position, first)


def note_if_followed(context: Context, state: CoachState, event: Moved | Undone | Redone) -> None:
    """The review does not hold a tip against the player."""
    hint = state.hints.get(event.before.position)
    if isinstance(event, Moved) and hint and hint.advice.moves:
        advised = hint.advice.moves[0]
        if event.move == advised or is_like(event.move, advised):
            context.session.set_tipped()


def keep_showing(context: Context, state: CoachState, event: Moved | Undone | Redone) -> None:
    """A hint stays until its card has moved: through taps on the stock, also one too many."""
    advice, before, game = state.shown, event.before, context.session.game
    if not advice:
        return
    first, last = sorted((before.cursor, game.cursor))
    moves = game.moves[first:last]
    is_from_stock = bool(advice.draws) or parts(advice.moves[0])[0] == before.position.top(WASTE)
    is_other_safe_card = (
        isinstance(event, Moved) and event.by == "auto" and moves != advice.moves[:1]
    )
    if not (is_other_safe_card or (is_from_stock and set(moves) <= set(STOCK_MOVES))):
        state.shown = None
    elif hint := find(context, state):
        is_as_told = moves == advice.draws[:1]
        show(context, state, hint, silently=is_as_told and bool(hint.advice.draws))
