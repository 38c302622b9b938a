"""The link and the message for the game on the table."""

from game.app.context import Context
from game.app.dialogs.dates import date_name
from game.app.effects import Share
from game.app.together.wording import result_of
from game.deals import linked_games
from game.deals.linked_games import LinkedGame, Purpose
from game.deals.links import query_for
from game.storage import friends


def message(context: Context, purpose: Purpose) -> Share:
    """Raises `linked_games.Refused` for a game that is too long."""
    words, linked, day = context.words, _on_table(context, purpose), _day(context)
    if purpose == "result":
        deal = (
            words.say("together.of_day", date=date_name(words, day))
            if day
            else words.say("together.of_number", deal=linked.game.number)
        )
        text = words.say("together.text_result", deal=deal, facts=result_of(words, linked))
    else:
        text = words.say(f"together.text_{purpose}")
    link = context.device.address + query_of(linked, day)
    return Share(text, link, f"{text} {link}")


def query(context: Context, purpose: Purpose) -> str:
    """Of a game that is too long, only the deal."""
    try:
        return query_of(_on_table(context, purpose), _day(context))
    except linked_games.Refused:
        return query_for(context.session.game, _day(context))


def query_of(linked: LinkedGame, day: int) -> str:
    return f"{query_for(linked.game, day)}#{linked_games.write(linked)}"


def _day(context: Context) -> int:
    visit = context.session.visit
    return visit.day if visit else context.session.attempt.day


def _on_table(context: Context, purpose: Purpose) -> LinkedGame:
    session, game, visit = context.session, context.session.game, context.session.visit
    seconds = 0 if context.settings.hide_clock else session.milliseconds // 1000
    name, asked_at = friends.name(context.device.store), game.cursor
    if visit:  # the reply starts where the moves part, which after an undo is before the question
        pairs = zip(game.moves[: game.cursor], visit.linked.game.moves, strict=False)
        parted = next((at for at, (ours, theirs) in enumerate(pairs) if ours != theirs), asked_at)
        asked_at = min(parted, visit.linked.asked_at)
        name = visit.linked.name if purpose == "help" else name
    # Playing on after a review is help, also on another device.
    helped = session.attempt.helped or (purpose == "help" and session.attempt.reviewed)
    return LinkedGame(purpose, game, asked_at, seconds, helped, name)
