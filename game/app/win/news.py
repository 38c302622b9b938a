"""The one line that says what a win means."""

from typing import NamedTuple

from game.app.context import Context
from game.app.markup import icon, tag
from game.stats.records import Standing
from game.texts.words import duration

_STREAK = 3  # wins in a row that are worth a word
_ROUND, _ROUND_EVERY = (10, 25), 50  # counts that go before a streak


class _Line(NamedTuple):
    """What is said, and in small print beneath it."""

    text: str
    small: str = ""
    is_special: bool = False


def news(context: Context) -> str:
    """Help is named in the small print. A win with help breaks no record, so that is free."""
    attempt, say = context.session.attempt, context.say
    if attempt.won_by == "coach":
        line = _Line(say("win.by_coach"))
    else:
        standing = context.session.standing()
        line = _best(context, standing) if standing else _Line("")
        if attempt.tips:
            line = line._replace(small=say("win.tips", n=attempt.tips))
        elif attempt.helped:
            line = line._replace(small=say("win.helped"))
    if not (line.text or line.small):
        return ""
    words = tag("span", line.text, " ", tag("small", line.small) if line.small else "")
    if line.is_special:
        return tag("p", icon("star"), words, class_="record")
    return tag("p", words, class_="record usual")


def _best(context: Context, standing: Standing) -> _Line:
    say, session, wins = context.say, context.session, standing.after.wins
    if wins == standing.before.wins:
        return _Line(say("win.repeat"))
    if wins == 1:
        rules = "" if standing.is_first_of_all else _rules(context) or say("win.draw", n=1)
        return _Line(say("win.first", rules=rules), is_special=True)
    if record := _record(context, standing):
        return record
    count = say("win.nth", n=wins, rules=_rules(context))
    if wins in _ROUND or not wins % _ROUND_EVERY:
        return _Line(f"{count}!", is_special=True)
    if session.attempt.day and (run := session.run_of_days()) > 1:
        return _Line(say("calendar.run", n=run))
    streak = standing.after.streak
    return _Line(say("win.streak", n=streak) if _STREAK <= streak < wins else count)


def _record(context: Context, standing: Standing) -> _Line | None:
    say, broken, before = context.say, standing.broken(), standing.before
    if "time" in broken and not context.settings.hide_clock:
        text, was = say("win.record_time"), duration(before.seconds)
    elif "moves" in broken:
        text, was = say("win.record_moves"), say("status.moves", n=before.moves)
    else:
        return None
    return _Line(text, say("win.record_was", was=was), is_special=True)


def _rules(context: Context) -> str:
    """Wins are counted per draw mode, with Vegas apart. The plain game goes without saying."""
    say, game = context.say, context.session.game
    vegas = say("win.vegas") if game.scoring == "vegas" else ""
    return vegas + (say("win.draw", n=game.draw) if game.draw > 1 else "")
