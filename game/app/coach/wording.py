"""The coach's advice, in words and on the table."""

from typing import Literal

from game.app.effects import ShowMove
from game.app.outbox import Outbox
from game.coach.analysis.wording import reason_text
from game.coach.sight import Seen, hidden
from game.coach.tips import Advice, purpose
from game.engine.cards import WASTE
from game.engine.notation import STOCK_MOVES, Move, parts
from game.engine.position import Position
from game.engine.rules import play, run_from
from game.texts.words import Words, sentence

# Who makes the move, and when: "leg …", "leg liever …" or "ik leg …".
Voice = Literal["tip", "rather", "demo"]


def advice_text(
    words: Words,
    position: Position,
    advice: Advice,
    seen: Seen,
    voice: Voice = "tip",
    *,
    with_reason: bool = True,
) -> str:
    """What to do, and why if that can be seen. It names no card that was not seen."""
    unseen, draws = hidden(position, seen), advice.draws
    cards = words.say("tip.cards", n=position.rules.draw)
    for draw in draws:
        position = play(position, draw)
        if draws == advice.moves or position.top(WASTE) in unseen:
            return sentence(words.say(f"{voice}.look", cards=cards))
    line, top = advice.moves[len(draws) :], position.top(WASTE)
    if draws and parts(line[0])[0] != top:  # a card on the table moves first
        taps = words.say(f"{voice}.taps", card=words.cards[top]) if top else ""
        return sentence(taps or words.say(f"{voice}.look", cards=cards))
    card, place = words.cards[parts(line[0])[0]], words.place(position, line[0])
    if draws:
        deed = sentence(
            words.say(f"{voice}.after_draws", n=len(draws), cards=cards, card=card, place=place)
        )
    else:
        deed = sentence(words.say(f"{voice}.lay", card=card, place=place))
    if with_reason and (reason := advice.reason) and set(unseen).isdisjoint(reason.cards):
        return f"{deed}. {reason_text(words, reason)}"
    if with_reason and (found := purpose(position, line)):
        why, other = found
        return f"{deed}: {words.say(f'reason.{why}', other=words.cards[other] if other else '')}."
    return f"{deed}."


def show_move(outbox: Outbox, position: Position, move: Move | None) -> None:
    """Send a ghost of the cards to where they would go. The stock has only its ring."""
    if move and move not in STOCK_MOVES:
        outbox.add(ShowMove(run_from(position, parts(move)[0])))
