"""Doing a puzzle on the fake device."""

import re
from html import unescape

from game.app.messages import Clicked
from game.engine.notation import STOCK_MOVES, parts
from game.storage import practice
from game.table.buttons import Target


def attribute(tab, name):
    found = re.search(f'data-{name}="(.*?)"', tab.panel)
    return found and unescape(found[1])


def text(tab):
    return unescape(re.sub("<.*?>", "", tab.panel))


def table(tab):
    piles = tab.view.table.piles.items()
    return {pile: [c.card if c.up else c.card.lower() for c in view.cards] for pile, view in piles}


def attempt(tab, *moves):
    for move in " ".join(moves).split():
        names = ("stock",) if move in STOCK_MOVES else parts(move)
        tab.send(*(Clicked(Target("table", name)) for name in names))
    return tab


def bar(tab, action):
    return tab.send(Clicked(Target("button", action)))


def solve_by_tips(tab):
    for _ in range(80):
        if attribute(tab, "puzzle") == "solved":
            return tab
        if not attribute(tab, "hint"):
            bar(tab, "hint")
        attempt(tab, *filter(None, [attribute(tab, "hint")]))
    raise AssertionError(text(tab))


def state(tab):
    return attribute(tab, "puzzle")


def outcomes(tab):
    return [each.solved for each in practice.tries(tab.store)]
