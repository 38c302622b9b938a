"""Imports go one way: each part of game/ may import only the parts below it.

Tests use tools, and never the other way round. What two test modules share is in a third module.
"""

import re
import sys
from graphlib import CycleError, TopologicalSorter

import pytest

from tools.imports import imports_of
from tools.setup import ROOT

MAY_IMPORT = {
    "engine": set(),
    "solver": {"engine"},
    "fair": {"engine"},
    "coach": {"engine", "fair", "solver", "texts"},
    "deals": {"engine"},
    "storage": {"engine", "deals"},
    "stats": {"engine", "deals", "storage"},
    "texts": {"engine"},
    "table": {"engine"},
    "app": {"engine", "solver", "coach", "deals", "storage", "stats", "table", "texts"},
    "web": {"js", "pyodide", "pyscript"},
    "cli": {"engine", "deals", "fair", "solver", "coach", "texts", "segno"},
    "__main__.py": {"cli"},
    "__init__.py": set(),
}
# All that the page knows of the game: the door, what passes through it, and the table's geometry.
FOR_THE_PAGE = re.compile(
    r"game\.app\.(app\.App|(messages|effects|view|frame|ports)(\.\w+)?)"
    r"|game\.table\.(layout\.Layout|pointers\.Touch|buttons\.Target|gestures\.Drag|[A-Z]\w+)"
)
EXCEPTIONS = {
    "game/web/coach.py": {"coach"},
    "game/web/worker.py": {"coach"},
    "game/web/weights.py": {"fair"},
}


def violations(path, source):
    part = path.split("/")[1]
    allowed = {part} | MAY_IMPORT[part] | EXCEPTIONS.get(path, set())
    found = []
    for each in imports_of(path, source):
        top = each.target.removeprefix("game.").partition(".")[0]
        is_door = part == "web" and FOR_THE_PAGE.fullmatch(each.target)
        if is_door and each.name == "App":
            is_door = path == "game/web/runtime.py"
        if not (top in allowed or top in sys.stdlib_module_names or is_door):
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
        ("game/web/x.py", "from game.app.messages import Key", True),
        ("game/web/x.py", "from game.app.session import Session", False),
        ("game/web/x.py", "from game.table.gestures import Gestures", False),
        ("game/web/x.py", "from game.app.app import App", False),
        ("game/web/runtime.py", "from game.app.app import App", True),
        ("game/web/x.py", "import game.coach.tips", False),
        ("game/web/worker.py", "import game.coach.tips", True),
    ],
)
def test_the_check_tells_right_from_wrong(path, source, allowed):
    assert (violations(path, source) == []) == allowed


def load_order(sources):
    """Late imports and those for types count too. Raises `CycleError` for a circle."""
    modules = {
        path.removesuffix(".py").removesuffix("/__init__").replace("/", "."): path
        for path in sources
    }
    graph = {
        module: {
            each.target if each.target in modules else each.module
            for each in imports_of(path, sources[path])
        }
        for module, path in modules.items()
    }
    return list(TopologicalSorter(graph).static_order())


def test_no_imports_go_round_in_a_circle():
    sources = {
        file.relative_to(ROOT).as_posix(): file.read_bytes() for file in ROOT.glob("game/**/*.py")
    }
    order = load_order(sources)
    assert order.index("game.web.inputs") < order.index("game.web.runtime")
    sources["game/web/inputs.py"] += b"def late(): from game.web import runtime"
    with pytest.raises(CycleError):
        load_order(sources)


def borrowings(path, source):
    """What a tool imports from the tests, or a test from a test module or a conftest."""
    banned = r"tests\b" if path.startswith("tools/") else r"tests\b.*\.(test_\w+|conftest)\b"
    found = imports_of(path, source)
    return [f"{path}:{x.line} imports {x.target}" for x in found if re.match(banned, x.target)]


@pytest.mark.parametrize("folder", ["tools", "tests"])
def test_nothing_imports_a_test_module_and_no_tool_needs_the_tests(folder):
    files = sorted(ROOT.glob(f"{folder}/**/*.py"))
    assert files
    found = [borrowings(file.relative_to(ROOT).as_posix(), file.read_bytes()) for file in files]
    assert [line for lines in found for line in lines] == []


@pytest.mark.parametrize(
    ("path", "source", "allowed"),
    [
        ("tests/app/test_x.py", "from tests.fakes import Tab\nimport tools.scenes", True),
        ("tests/app/test_x.py", "from tests.app.test_y import at", False),
        ("tests/app/test_x.py", "from . import test_y", False),
        ("tests/app/tabs.py", "from tests.conftest import x", False),
        ("tools/x.py", "from tests.fakes import Tab", False),
        ("tools/x.py", "from tools import test", True),
    ],
)
def test_the_check_of_tests_and_tools_tells_right_from_wrong(path, source, allowed):
    assert (borrowings(path, source) == []) == allowed
