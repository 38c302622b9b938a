"""Was a move bad luck or a mistake? In doubt, it was no mistake."""

from collections.abc import Generator
from itertools import permutations

from game import fair
from game.coach.proving import solve
from game.coach.questions import Blame
from game.coach.sight import Seen, hidden
from game.engine.cards import Card, rank, suit
from game.engine.notation import Move
from game.engine.position import Position
from game.engine.rules import play, replay

# What a move may cost, in chance to win. Between the two, the coach does not say.
SOUND, MISTAKE = 0.10, 0.15

_FEW_HIDDEN = 4  # so that the solver can try every order
_EACH_ORDER = 2_000  # states


def cost(position: Position, move: Move, seen: Seen) -> Generator[None, None, float]:
    """How much chance a move gave away, before the card that it turns up is known.

    The unseen stock may speak for the player, but never against.
    """
    known, with_stock = fair.Known.of(position, seen), fair.Known.of(position)
    before = fair.careful_chance(with_stock)
    yield None
    lost = before - fair.careful_chance(with_stock, after=move)
    if lost < SOUND or known == with_stock:
        return lost
    yield None
    return min(lost, fair.chance(known) - fair.chance(known, after=move))


def blame(
    position: Position, move: Move, seen: Seen, *, sound_play_wins: bool
) -> Generator[None, None, Blame]:
    """For a move that is proven to lose a game that could be won. Passes are unlimited."""
    if (yield from _loses_whatever_is_hidden(position, move, seen)):
        return "mistake"
    lost = yield from cost(position, move, seen)
    if lost < SOUND:
        return "luck"
    return "mistake" if lost >= MISTAKE and sound_play_wins else "unclear"


def blocked(position: Position) -> Generator[None, None, tuple[Card, ...]]:
    """Where good play from a lost position gets stuck: a card that is needed, and what covers it.

    A card in the stock comes alone.
    """
    while (line := fair.choice(fair.Known.of(position))) and any(position.closed):
        position = replay(position, line)
        yield None
    columns = zip(position.columns, position.closed, strict=True)
    stuck: list[tuple[Card, ...]] = [
        (card, cards[closed]) for cards, closed in columns for card in cards[:closed]
    ]
    stuck = stuck or [(card,) for card in position.waste + position.stock]

    def urgency(cards: tuple[Card, ...]) -> tuple[int, int]:
        return rank(cards[0]) - position.height(suit(cards[0])), rank(cards[0])

    return min(stuck, key=urgency, default=())


def _loses_whatever_is_hidden(
    position: Position, move: Move, seen: Seen
) -> Generator[None, None, bool]:
    cards = hidden(position, seen)
    if len(cards) > _FEW_HIDDEN:
        return False
    for order in list(permutations(cards))[1:]:  # the first is the real one, which is proven
        swap = dict(zip(cards, order, strict=True))
        stock, *columns = (
            tuple(swap.get(card, card) for card in pile)
            for pile in (position.stock, *position.columns)
        )
        other = position._replace(stock=stock, columns=tuple(columns))
        if (yield from solve(play(other, move), _EACH_ORDER)).verdict != "unwinnable":
            return False
    return True
