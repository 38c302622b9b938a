"""The way back from a lost position, and a warning against losing it the same way again."""

from game.app.coach import hints
from game.app.coach.state import CoachState
from game.app.coach.ways_out import lost_notice
from game.app.coach.wording import advice_text
from game.app.context import Context
from game.app.events import Moved, Redone, Undone
from game.app.notices import Notice
from game.coach.analysis.results import is_like
from game.coach.analysis.wording import blocked_text, reason_text
from game.coach.questions import Failure, HintAnswer, RewindAnswer
from game.engine.cards import FOUNDATIONS
from game.engine.notation import STOCK_MOVES, Move, goes_up, move_of, parts
from game.engine.rules import targets


def go_back(
    context: Context, state: CoachState, answer: RewindAnswer, failure: Failure | None = None
) -> None:
    """To the latest position that is proven winnable."""
    say, game, known = context.say, context.session.game, state.known
    cursor = known.last_winnable(game)
    state.dead_ends.clear()
    if known.was_never_winnable(game):
        context.notices.show(lost_notice(context, state, ""))
    elif cursor is None:
        text = say("coach.broken" if failure == "worker" else "rewind.unknown")
        context.notices.show(Notice(text, ("restart",), verdict="unwinnable"))
    else:
        context.session.rewind(cursor)
        context.outbox.announce(say("rewind.back", n=game.cursor - cursor))
        if known.is_lost(game._replace(cursor=cursor + 1)):
            is_about_here = answer.proof.winnable == cursor
            _explain(context, state, answer if is_about_here else RewindAnswer(), failure)
        else:
            text = say("rewind.unsure")
            context.notices.show(Notice(text, ("redo",), verdict="winnable", blame="unclear"))


def losing_move_now(context: Context, state: CoachState) -> Move | None:
    """The move that lost this game, if its card can go to the same kind of pile now."""
    lost_by = state.losing_move
    if not lost_by:
        return None
    card = parts(lost_by)[0]
    piles = targets(context.session.position, card)
    return next((move_of(card, p) for p in piles if (p in FOUNDATIONS) == goes_up(lost_by)), None)


def warn(context: Context, state: CoachState, *, loses_again: bool) -> None:
    position, notices = context.session.position, context.notices
    move = losing_move_now(context, state) if loses_again else None
    state.warned_at = position if move else None
    if not move:
        notices.unpin("warning")
    elif not notices.is_pinned("warning"):
        notices.pin(
            "warning",
            lambda: Notice(context.say("rewind.trap", move=context.words.move(position, move))),
            silently=notices.is_from_coach,
        )


def stop_warning(context: Context, state: CoachState) -> None:
    state.losing_move = state.warned_at = None
    context.notices.unpin("warning")


def update_warning(context: Context, state: CoachState, event: Moved | Undone | Redone) -> None:
    """The warning ends once the losing move's card has moved that way again."""
    game, lost_by = context.session.game, state.losing_move
    if not lost_by:
        return
    if any(is_like(move, lost_by) for move in game.moves[event.before.cursor : game.cursor]):
        was_warned = isinstance(event, Moved) and state.warned_at == event.before.position
        stop_warning(context, state)
        if was_warned:
            context.notices.show(Notice(context.say("rewind.again"), ("undo",)))
    elif not losing_move_now(context, state):
        warn(context, state, loses_again=False)


def _explain(
    context: Context, state: CoachState, answer: RewindAnswer, failure: Failure | None
) -> None:
    """The table shows the last position that could be won."""
    say, words, game = context.say, context.words, context.session.game
    position, move, blame, seen = (
        game.position,
        game.moves[game.cursor],
        answer.blame,
        hints.seen(context),
    )
    advice = hints.remember(context, state, HintAnswer(answer.proof, answer.advice), failure).advice
    # To call it luck is to say that only a peek could have helped.
    peeked = say("tip.peeked") if advice.has_peeked and blame != "luck" else ""
    if position.rules.passes:
        said = [say("rewind.winnable"), peeked, advice_text(words, position, advice, seen)]
    else:
        said = [
            say("rewind.fatal", move=words.move(position, move)),
            blocked_text(words, answer.blocked),
            say("rewind.luck") if blame == "luck" else "",
            peeked,
            advice_text(words, position, advice, seen, "rather", with_reason=False),
            reason_text(words, answer.reason) if answer.reason else "",
            say(f"coach.{failure}") if failure else "",
        ]
    stop_warning(context, state)
    state.losing_move = None if move in STOCK_MOVES else move
    notice = Notice(" ".join(filter(None, said)), ("redo",), blame=blame, flagged=answer.blocked)
    hints.point_out(context, state, advice, notice)
