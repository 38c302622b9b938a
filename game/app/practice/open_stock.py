"""The stock as a puzzle lays it open."""

from game.app.markup import Html, tag
from game.app.practice.puzzle import waste_offset
from game.app.small_cards import stock_laid_out
from game.engine.cards import Card
from game.engine.position import Position
from game.texts.words import Words


def open_stock(words: Words, position: Position, named: tuple[Card, ...]) -> Html:
    """Once a card has been taken in draw three, this pass and the next fall differently."""
    rows = {words.say(f"puzzle.stock_{position.rules.draw}"): position}
    if waste_offset(position):
        rest = position._replace(waste=())
        rows = {words.say("puzzle.this_pass"): rest, words.say("puzzle.next_pass"): position}
    marked = [card for card in named if card in position.stock + position.waste]
    marked = marked or list(position.waste[-1:])
    figures = (
        tag("figure", tag("figcaption", name), stock_laid_out(row, words, marked))
        for name, row in rows.items()
        if row.stock or row.waste
    )
    return tag("div", *figures, class_=f"stocks draw-{position.rules.draw}")
