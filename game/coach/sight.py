"""What a player has seen, and what is still hidden."""

from itertools import accumulate

from game.engine.cards import Card
from game.engine.history import Game
from game.engine.notation import DRAW
from game.engine.position import Position

Seen = frozenset[Card]  # cards that were dealt to the stock


def first_of_stock(game: Game, count: int) -> Seen:
    """What turning so many cards of the stock has shown."""
    return frozenset(game.positions[0].stock[::-1][:count])


def turned_by_cursor(game: Game) -> list[int]:
    """How many cards the moves that stand had drawn."""
    drawn = (game.draw * (move == DRAW) for move in game.moves[: game.cursor])
    return list(accumulate(drawn, initial=0))


def seen_in(game: Game, count: int) -> Seen:
    """What a player has seen who had turned so many cards, and has made this game's moves."""
    return first_of_stock(game, max(count, turned_by_cursor(game)[-1]))


def hidden(position: Position, seen: Seen) -> list[Card]:
    """The closed cards of the tableau, then the stock cards that were never turned."""
    columns = zip(position.columns, position.closed, strict=True)
    closed = [card for cards, count in columns for card in cards[:count]]
    return closed + [card for card in position.stock if card not in seen]
