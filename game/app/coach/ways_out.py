"""What is offered in a game that cannot be won any more."""

from game.app.coach.state import CoachState
from game.app.context import Context
from game.app.messages import Action
from game.app.notices import Notice
from game.app.reviewable import why_no_review


def ways_out(context: Context, *, can_rewind: bool) -> tuple[Action, ...]:
    has_review = not why_no_review(context.session.attempt)
    rewind: tuple[Action, ...] = ("rewind",) if can_rewind else ()
    return (*rewind, "review" if has_review else "restart")


def lost_notice(context: Context, state: CoachState, text: str) -> Notice:
    """A deal that never could be won has no way back."""
    if state.known.was_never_winnable(context.session.game):
        # On a friend's table a new game would replace the player's own, which is out of sight.
        offers: tuple[Action, ...] = () if context.session.visit else ("again",)
        return Notice(context.say("rewind.never"), offers, verdict="unwinnable")
    return Notice(text, ("rewind",), verdict="unwinnable")


def dead_end_notice(context: Context, state: CoachState) -> Notice:
    can_rewind = not state.known.was_never_winnable(context.session.game)
    return Notice(context.say("notice.stuck"), ways_out(context, can_rewind=can_rewind))
