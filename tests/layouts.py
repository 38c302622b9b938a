"""Deal 1, in each format that the commands read."""

import json
import re

from game.engine.cards import RANKS, SUITS
from game.engine.deals import deal
from game.engine.position import Rules

DEAL = deal(1, Rules())
PYSOL = """\
Talon: 4H AC 4D 7S 3S TD 4S TH 8H 2C JH 7D 6D 8S 8D QS 6C 3D 8C TC 6S 9C 2H 6H
QH
<7H> TS
<5D> <9S> 5C
<JC> <KC> <KH> 4C
<9H> <KD> <QC> <KS> 3C
<2D> <5H> <AD> <2S> <QD> AH
<JD> <7C> <5S> <3H> <9D> <JS> AS
"""
FIELDS = {
    "tableau piles": [
        [*(card[0] + card[1].lower() for card in column[:-1]), column[-1]]
        for column in DEAL.columns
    ],
    "stock": DEAL.stock,
}
JSON = json.dumps(FIELDS, indent=1).replace('"T', '"10')
DIGITS = "".join(
    f"{RANKS.index(card[0]) + 1:02}{SUITS.index(card[1]) + 1}"
    for card in [
        *(column[row] for row in range(7) for column in DEAL.columns[row:]),
        *reversed(DEAL.stock),
    ]
)
CARDS = re.findall("...", DIGITS)
SPACED = " ".join(CARDS)
