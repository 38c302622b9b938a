"""A friend's win of the same deal, beside the player's own."""

from game.app.coach.coach import Coach
from game.app.context import Context
from game.app.review.board import PlayedGame
from game.app.review.page import ReviewedGame
from game.coach.analysis.results import Analysis
from game.coach.questions import Reply, ReviewQuestion
from game.coach.sight import turned_by_cursor
from game.storage import friends

_RIVAL = "rival"


def add(context: Context, reviewed: ReviewedGame) -> None:
    """Only once the player has won, as before that it would give the game away."""
    game, attempt = reviewed.game, reviewed.attempt
    theirs = friends.received(context.device.store, "result", game) if game.position.won else None
    if theirs:
        from game.app.together.wording import both_results, sender

        name, own = sender(context.words, theirs), (game.cursor, attempt.milliseconds // 1000)
        reviewed.others[_RIVAL] = PlayedGame(theirs.game, turned_by_cursor(theirs.game), name)
        reviewed.both_results = both_results(context, theirs, *own, helped=attempt.helped)


def ask_for_chances(coach: Coach, reviewed: ReviewedGame) -> None:
    """After the player's own analysis, which this question would replace."""

    def on_reply(reply: Reply) -> None:
        if rival and isinstance(reply.answer, Analysis):
            rival.chances = reply.answer.chances
            if len(rival.chances) > rival.game.cursor:
                coach.drop(ReviewQuestion)

    if rival := reviewed.others.get(_RIVAL):
        coach.ask(ReviewQuestion(rival.game), on_reply)
