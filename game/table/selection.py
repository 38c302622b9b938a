"""What choosing a card or a pile means, whether by tap, key or screen reader."""

from typing import Literal, NamedTuple

from game.engine.cards import COLUMNS, FOUNDATIONS, STOCK, Card
from game.engine.notation import Move, move_of
from game.engine.position import Position
from game.engine.rules import is_legal, move_up, playable, stock_move, targets
from game.table.hits import Hit


class Select(NamedTuple):
    """Select a card, or with None let go."""

    card: Card | None


class Play(NamedTuple):
    """A move to try. It may be illegal: then the rules say why."""

    move: Move


class Refuse(NamedTuple):
    """Nothing happens to this card, or to an empty place, and the player is told why."""

    card: Card | None
    reason: Literal[
        "no_foundation", "no_place", "two_places", "closed", "covered", "needs_ace", "needs_king",
        "empty_waste", "slid",
    ]  # fmt: skip


Intent = Select | Play | Refuse


def is_playable(position: Position, hit: Hit) -> bool:
    return hit.card in playable(position, hit.pile)


def choose(position: Position, selected: Card | None, hit: Hit | None) -> Intent:
    """Pick a card up, put the selected one down, draw, or let go."""
    if hit is None:
        return Select(None)
    if hit.pile == STOCK:
        return Play(stock_move(position))
    if selected and hit.pile in FOUNDATIONS + COLUMNS:
        move, is_elsewhere = move_of(selected, hit.pile), selected not in position.cards(hit.pile)
        if is_legal(position, move) or (is_elsewhere and not is_playable(position, hit)):
            return Play(move)  # also if it is illegal, so that the rules say why
    if is_playable(position, hit):
        return Select(None if hit.card == selected else hit.card)
    if selected:
        return Select(None)
    if hit.pile in COLUMNS:
        return Refuse(hit.card, "closed" if hit.card else "needs_king")
    if hit.card:
        return Refuse(hit.card, "covered")
    return Refuse(None, "needs_ace" if hit.pile in FOUNDATIONS else "empty_waste")


def send_up(position: Position, card: Card) -> Intent:
    move = move_up(position, card)
    return Play(move) if move else Refuse(card, "no_foundation")


def send_anywhere(position: Position, card: Card) -> Intent:
    """The single-tap setting: a foundation first, else the next column that takes the card."""
    source, index = position.find(card)
    places = targets(position, card)
    if source in COLUMNS:
        if not index:  # a king gains nothing by trading one empty column for another
            places = [pile for pile in places if pile in FOUNDATIONS or position.cards(pile)]
        # Going on to the right lets repeated taps reach every column that fits.
        places.sort(key=lambda pile: pile in COLUMNS and pile < source)
    return Play(move_of(card, places[0])) if places else Refuse(card, "no_place")


def activate(position: Position, selected: Card | None, hit: Hit | None, *, single: bool) -> Intent:
    """One tap, with or without the single-tap setting."""
    intent = choose(position, selected, hit)
    if single and isinstance(intent, Select) and intent.card:
        return send_anywhere(position, intent.card)
    return intent
