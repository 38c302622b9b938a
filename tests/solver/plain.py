"""Small positions, and a search of them that knows only the engine's moves."""

from game.engine.cards import RANKS, SUITS, is_red, rank
from game.engine.position import Position, Rules
from game.engine.rules import legal_moves, play

RULES = [Rules(1), Rules(3), Rules(1, 1), Rules(3, 3), Rules(1, 2), Rules(3, 1)]


def small_position(chance, rules, cards_left):
    """Most cards are up; the rest lie in the stock, the waste and a few columns, runs included."""
    heights = dict.fromkeys(SUITS, 13)
    weights = [chance.random() ** 2 + 0.05 for _ in SUITS]
    while 52 - sum(heights.values()) < cards_left:
        (suit,) = chance.choices(SUITS, weights)
        heights[suit] = max(0, heights[suit] - 1)
    cards = [name + suit for suit in SUITS for name in RANKS[heights[suit] :]]
    chance.shuffle(cards)
    row = [cards.pop() for _ in range(chance.randint(0, cards_left // 2))]
    columns = [[] for _ in range(7)]
    used = chance.choice([1, 2, 3, 4, 7])
    loose = [cards.pop() for _ in range(chance.randint(0, len(cards) // 3))]
    for at, card in enumerate(cards):
        columns[at % used].append(card)
    closed = [max(0, len(column) - 1) for column in columns]
    for card in sorted(loose, key=rank, reverse=True):
        parents = (column for column in columns if column and _fits(card, column[-1]))
        next(parents, row).append(card)
    waste = chance.randint(0, len(row))
    return Position(
        rules=rules,
        stock=tuple(row[waste:]),
        waste=tuple(row[:waste]),
        foundations=tuple(tuple(name + suit for name in RANKS[: heights[suit]]) for suit in SUITS),
        columns=tuple(map(tuple, columns)),
        closed=tuple(closed),
        recycles=chance.randrange(rules.passes or 1),
    )


def _fits(card, parent):
    return is_red(card) != is_red(parent) and rank(card) + 1 == rank(parent)


def reaches(position, is_goal, limit):
    """Whether legal moves lead to a goal; None if that takes more positions than the limit."""
    seen, waiting = {_same(position)}, [position]
    while waiting and len(seen) <= limit:
        position = waiting.pop()
        if is_goal(position):
            return True
        after = [play(position, move) for move in legal_moves(position)]
        for child in sorted(after, key=lambda child: (-sum(child.closed), child.cards_up)):
            if _same(child) not in seen:
                seen.add(_same(child))
                waiting.append(child)
    return None if waiting else False


def _same(position):
    """The order of the columns is no part of the rules, nor is a pass count without a limit."""
    columns = frozenset(zip(position.columns, position.closed, strict=True))
    return columns, position.stock, position.waste, position.rules.passes and position.recycles
