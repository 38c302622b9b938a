"""A tab with a given game on its table, and what its screens show."""

import re

from tests.fakes import Storage, Tab
from tools.scenes import stored


def at(game):
    return Tab(Storage(stored(game)))


def listed(tab):
    """The deal numbers in the open list, each with its button's choice and value."""
    found = r'data-do="(\w+)" data-value="([^"]+)"[^>]* data-game="(\d+)"'
    return [(int(deal), *press) for *press, deal in re.findall(found, tab.view.dialog.html)]
