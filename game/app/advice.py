"""The coach's answers, in words."""

from game.app.notices import Notice, Verdict
from game.app.words import Words, sentence
from game.coach.lines import Line
from game.coach.tips import tip_from
from game.engine.cards import FOUNDATIONS
from game.engine.notation import parts
from game.engine.position import Position


def tip_notice(words: Words, position: Position, line: Line, preface: str = "") -> Notice:
    """One sentence: what to do, and what it is good for."""
    tip = tip_from(position, line)
    card, target = parts(tip.move)
    deed = words.say(
        "tip.send" if target in FOUNDATIONS else "tip.lay",
        card=words.cards[card],
        place=words.place(tip.position, target),
    )
    if tip.draws:
        deed = words.say("tip.after_draws", n=len(tip.draws), deed=deed)
    purpose = words.say(f"tip.{tip.purpose}", other=words.cards[tip.other] if tip.other else "")
    return Notice(f"{preface} {sentence(deed)}: {purpose}.".strip(), hint=tip.first)


def verdict_notice(words: Words, verdict: Verdict) -> Notice:
    return Notice(words.say(f"verdict.{verdict}"), verdict=verdict)


def never_winnable(words: Words) -> Notice:
    return Notice(words.say("rewind.never"), ("again",), verdict="unwinnable")
