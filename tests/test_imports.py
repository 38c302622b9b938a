"""Imports go one way: each part of game/ may import only the parts below it."""

import sys

import pytest

from tools.imports import imports_of
from tools.setup import ROOT

MAY_IMPORT = {
    "engine": set(),
    "solver": {"engine"},
    "fair": {"engine"},
    "coach": {"engine", "fair", "solver"},
    "player": {"engine"},
    "table": {"engine"},
    "app": {"engine", "solver", "coach", "player", "table"},
    "web": {"app", "table", "js", "pyodide", "pyscript"},
    "cli": {"engine", "fair", "solver", "segno"},
    "__main__.py": {"cli"},
    "__init__.py": set(),
}
FOR_TYPES = {"web": {"engine"}}
EXCEPTIONS = {"game/web/worker.py": {"coach"}}


def violations(path, source):
    part = path.split("/")[1]
    allowed = {part} | MAY_IMPORT[part] | EXCEPTIONS.get(path, set())
    found = []
    for each in imports_of(path, source):
        top = each.target.removeprefix("game.").partition(".")[0]
        typed = each.for_types and top in FOR_TYPES.get(part, ())
        if not (top in allowed or top in sys.stdlib_module_names or typed):
            found.append(f"{path}:{each.line} imports {each.target}")
    return found


def test_the_game_keeps_to_its_import_directions():
    files = sorted(ROOT.glob("game/**/*.py"))
    assert ROOT / "game/engine/rules.py" in files
    found = [violations(file.relative_to(ROOT).as_posix(), file.read_bytes()) for file in files]
    assert [line for lines in found for line in lines] == []


@pytest.mark.parametrize(
    ("path", "source", "allowed"),
    [
        ("game/engine/x.py", "import json\nfrom . import cards", True),
        ("game/engine/x.py", "from game import solver", False),
        ("game/engine/x.py", "def late():\n from ..table.layout import Layout", False),
        ("game/app/x.py", "import js", False),
        ("game/app/x.py", "from pyodide.ffi import to_js", False),
        ("game/cli/x.py", "import tools.setup", False),
        ("game/web/x.py", "from game.engine.cards import Card", False),
        ("game/web/x.py", "if TYPE_CHECKING:\n from game.engine.cards import Card", True),
        ("game/web/x.py", "if TYPE_CHECKING: pass\nelse:\n import game.engine.cards", False),
        ("game/web/x.py", "import game.coach.tips", False),
        ("game/web/worker.py", "import game.coach.tips", True),
    ],
)
def test_the_check_tells_right_from_wrong(path, source, allowed):
    assert (violations(path, source) == []) == allowed
