"""A review with a story that a test makes up, and what its panel and table show."""

import re
from html import unescape

from game.app.messages import Clicked
from game.coach.analysis.results import Analysis, Moment, Proof, Reason
from game.engine.notation import STOCK_MOVES, parts
from game.table.buttons import Target
from tests.app.tabs import at
from tests.fakes import Tab
from tools.scenes import LOST

# At the start of LOST. It need not be true: these tests are about the panel.
MISTAKE = Moment(
    0,
    "mistake",
    cost=20,
    reason=Reason("biggest_pile", "fewer", ("9D", "QS"), (5, 3)),
    better=("9D>t6",),
    played=("QS>t2",),
)
STORY = Analysis(
    Proof(11, (), 12),
    (0.5,) * 12 + (0, 0),
    "more_in_it",
    moments=(MISTAKE, Moment(11, "bad_luck", played=("TC>t1",), loses=True)),
    costs=(("biggest_pile", 20), ("look_first", 9)),
    habit="biggest_pile",
    mark=6.5,
)


def shown(tab):
    return {pile: tuple(c.card for c in view.cards) for pile, view in tab.view.table.piles.items()}


def table(position):
    return {pile: position.cards(pile) for pile in shown(Tab())}


def text(tab):
    return unescape(re.sub("<.*?>", "", tab.panel))


def told(analysis=STORY, game=None, *, is_final=True):
    return at(game or LOST.game()).act("review").reply(analysis, is_final=is_final)


def tried(tab, move):
    names = ("stock",) if move in STOCK_MOVES else parts(move)
    return tab.send(*(Clicked(Target("table", name)) for name in names))


def press(tab, choice):
    """With the value that the button has."""
    button = re.search(f'data-do="{choice}"[^>]*', tab.panel)[0]
    return tab.act(choice, "".join(re.findall('data-value="(.*?)"', button)))


def main(tab):
    """Presses the main button."""
    button = re.search('<button[^>]* id="review-main"[^>]*', tab.panel)[0]
    value = "".join(re.findall('data-value="(.*?)"', button))
    return tab.act(re.search('data-do="(.*?)"', button)[1], value)


def attribute(tab, name):
    found = re.findall(f' data-{name}="(.*?)"', tab.panel)
    assert len(found) <= 1
    return unescape(found[0]) if found else None


def on_tile(tab):
    return re.search('"figure-tile"><strong>(.*?)</strong><small>(.*?)<', tab.panel).groups()
