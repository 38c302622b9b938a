"""The code of earlier releases, imported beside today's."""

import importlib
import sys
from functools import cache
from types import SimpleNamespace
from unittest.mock import patch

from tools import releases


def first():
    """It wrote version 1."""
    names = (f"player.{name}" for name in ("backup", "results", "settings", "shelf"))
    return _imported(releases.FIRST, "app.hand", "engine.history", *names)


def second():
    """It wrote version 2, and counted a game twice if it went to another device by link."""
    names = (f"player.{name}" for name in ("backup", "games", "settings", "statistics", "store"))
    return _imported(releases.SECOND, "engine.history", *names)


def third():
    """It added the logs."""
    names = ("backup", "games", "logs", "marks", "practice", "settings", "store")
    more = ("engine.history", "stats.daily", "stats.statistics")
    return _imported(releases.THIRD, *more, *(f"storage.{name}" for name in names))


@cache
def _imported(commit, *names):
    path = [str(releases.source(commit)), *sys.path]
    with patch.dict(sys.modules), patch.object(sys, "path", path):
        for name in [name for name in sys.modules if name.partition(".")[0] == "game"]:
            del sys.modules[name]
        loaded = {name.split(".")[1]: importlib.import_module(f"game.{name}") for name in names}
    return SimpleNamespace(**loaded)
