"""Small positions, and a search of them that knows only the engine's moves."""

from heapq import heappop, heappush

from game.engine.cards import COLUMNS, FOUNDATIONS, KING, RANKS, SUITS, is_red, rank
from game.engine.notation import move_of
from game.engine.position import Position, Rules
from game.engine.rules import is_legal, play, stock_move

RULES = [Rules(1), Rules(3), Rules(1, 1), Rules(3, 3), Rules(1, 2), Rules(3, 1)]


def small_position(chance, rules, size):
    """`size` cards lie in the stock, the waste and some columns, and all others are up."""
    heights = dict.fromkeys(SUITS, 13)
    weights = [chance.random() ** 2 + 0.05 for _ in SUITS]
    while 52 - sum(heights.values()) < size:
        (suit,) = chance.choices(SUITS, weights)
        heights[suit] = max(0, heights[suit] - 1)
    cards = [name + suit for suit in SUITS for name in RANKS[heights[suit] :]]
    chance.shuffle(cards)
    row = [cards.pop() for _ in range(chance.randint(0, size // 2))]
    loose = [cards.pop() for _ in range(chance.randint(0, len(cards) // 3))]
    columns = [[] for _ in range(7)]
    used = chance.choice([1, 2, 3, 7, 7])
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
    seen, queue = {_same(position)}, [(0, 0, position)]
    while queue and len(seen) <= limit:
        position = heappop(queue)[2]
        if is_goal(position):
            return True
        for move in moves(position):
            child = play(position, move)
            if (key := _same(child)) not in seen:
                seen.add(key)
                left = 2 * sum(child.closed) + len(child.stock + child.waste) - child.cards_up
                heappush(queue, (left, -len(seen), child))
    return None if queue else False


def moves(position):
    """The engine's legal moves, but to one empty column only. Asking it about all is too slow."""
    tops = [cards[-1] for cards in (position.waste, *position.foundations) if cards]
    runs = zip(position.columns, position.closed, strict=True)
    cards = tops + [card for column, closed in runs for card in column[closed:]]
    wanted = {}
    for pile, up in zip(FOUNDATIONS, position.foundations, strict=True):
        wanted.setdefault(len(up) + 1, []).append(pile)
    for pile, column in zip(COLUMNS, position.columns, strict=True):
        if column or pile == COLUMNS[position.columns.index(())]:
            wanted.setdefault(rank(column[-1]) - 1 if column else KING, []).append(pile)
    tries = [move_of(card, pile) for card in cards for pile in wanted.get(rank(card), ())]
    return [move for move in [*tries, stock_move(position)] if is_legal(position, move)]


def outcomes(position, some_moves):
    return {_same(play(position, move)) for move in some_moves} - {_same(position)}


def _same(position):
    """The order of the columns is no part of the rules, nor is a pass count without a limit."""
    columns = frozenset(zip(position.columns, position.closed, strict=True))
    return columns, position.stock, position.waste, position.rules.passes and position.recycles
