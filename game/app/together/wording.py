"""A friend and their result in words, and two results side by side."""

from game.app.context import Context
from game.app.markup import Html, icon, tag
from game.deals.linked_games import LinkedGame
from game.texts.words import Words, duration


def sender(words: Words, linked: LinkedGame) -> str:
    return linked.name or words.say("together.nameless")


def result_of(words: Words, linked: LinkedGame) -> str:
    return ", ".join(_facts(words, linked.move_count, linked.seconds, helped=linked.helped))


def both_results(
    context: Context, theirs: LinkedGame, moves: int, seconds: int, *, helped: bool
) -> Html:
    """The player's own and the friend's. Fewer moves get the crown."""
    words, has_times = context.words, not context.settings.hide_clock

    def row(name: str, facts: list[str], *, is_best: bool, rival: int | None = None) -> Html:
        head = tag("dt", icon("crown-simple") if is_best else "", name)
        return tag("div", head, tag("dd", ", ".join(facts)), data_rival=rival)

    count = theirs.move_count
    own = _facts(words, moves, seconds * has_times, helped=helped)
    other = _facts(words, count, theirs.seconds * has_times, helped=theirs.helped)
    return tag(
        "dl",
        row(words.say("together.you"), own, is_best=moves <= count),
        row(sender(words, theirs), other, is_best=count <= moves, rival=count),
        class_="both",
    )


def _facts(words: Words, moves: int, seconds: int, *, helped: bool) -> list[str]:
    facts = [words.say("status.moves", n=moves), duration(seconds) if seconds else ""]
    return [*filter(None, facts), *[words.say("together.helped")] * helped]
