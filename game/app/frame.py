"""The page's elements, made once. They have no words, so a change of language leaves them be."""

from game.app.markup import Html, join, symbol, tag
from game.engine.cards import DECK, FOUNDATIONS, PILES, STOCK, WASTE, Card, Pile, printed_rank


def frame() -> Html:
    cards = tag("div", *map(_slot, PILES), *map(_card, DECK), tag("div", id="run"), id="cards")
    over_the_cards = (
        tag("b", id="left", aria_hidden="true"),
        tag("b", id="pass", aria_hidden="true"),
        tag("div", id="ghosts", aria_hidden="true"),
        tag("i", id="arrow", hidden=True),
    )
    names = ("day", "moves", "clock", "score", "sign", "warning")
    status = (tag("span", id=name, role="timer" if name == "clock" else None) for name in names)
    beside = (tag("div", id=name) for name in ("shortcut", "welcome", "notice"))
    line = (tag("p", *status, id="status"), *beside)
    return join(
        [
            tag("dialog", id="dialog", aria_labelledby="dialog-title"),
            tag("h1", id="title", class_="unseen"),
            tag(
                "div",
                cards,
                *over_the_cards,
                id="table",
                role="group",
                aria_labelledby="table-name",
            ),
            tag("span", id="table-name", hidden=True),
            tag("div", id="panel"),
            tag("div", tag("div", *line), id="line"),
            tag("div", id="often", class_="buttons"),
            tag("div", id="seldom", class_="buttons"),
            tag("div", id="voice", class_="unseen", aria_live="polite"),
        ]
    )


def _slot(pile: Pile) -> Html:
    if pile == STOCK:
        inside = join([symbol("icon-arrow-clockwise", "recycle"), symbol("icon-x", "spent")])
    else:
        letter = "A" if pile in FOUNDATIONS else "" if pile == WASTE else "K"
        inside = tag("i", data_letter=letter, aria_hidden="true")
    return tag("div", inside, class_="slot", data_slot=pile, role="button", tabindex=-1)


def _card(card: Card) -> Html:
    # Plain text rather than `tag`: this runs 52 times while the player waits.
    rank, suit = card[0], card[1]
    index = printed_rank(card)
    if rank in "JQK":
        face: str = symbol(f"court-{suit}", "court")
    else:
        face = symbol(f"pips-{card}", "pips") + symbol(f"suit-{suit}", "emblem")
    return Html(
        f'<div class="card {suit} of-{rank}" data-card="{card}" role="button" aria-hidden="true">'
        f'<div class="body" aria-hidden="true"><b class="rank" data-rank="{index}"></b>'
        f'{symbol(f"suit-{suit}", "suit")}{face}<i class="back"></i></div></div>'
    )
