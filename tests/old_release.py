"""The last release that stored version 1, taken from the git history and cached."""

import importlib
import io
import subprocess
import sys
import tempfile
import zipfile
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

from tools.setup import CACHE, NODE_MODULES, ROOT

COMMIT = "d1a5e491d6062128da4a5bcd38080718caa77cbf"
LOCK = "package-lock.json"


@contextmanager
def _made(folder):
    """Gives a folder to fill, which takes its name only when whole: tests run side by side."""
    CACHE.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=CACHE) as temporary:
        yield Path(temporary) / "new"
        with suppress(OSError):  # another process was first
            (Path(temporary) / "new").rename(folder)


def source():
    folder = CACHE / f"source-{COMMIT[:7]}"
    if not folder.exists():
        command = ["git", "archive", "--format=zip", COMMIT]
        git = subprocess.run(command, cwd=ROOT, capture_output=True, check=False)
        assert not git.returncode, f"This test needs commit {COMMIT}: try git fetch --unshallow."
        with _made(folder) as new:
            zipfile.ZipFile(io.BytesIO(git.stdout)).extractall(new)
    return folder


def site():
    """Built by its own tools. They install its npm packages, unless ours are the same."""
    folder, old = CACHE / f"site-{COMMIT[:7]}", source()
    if not folder.exists():
        if (old / LOCK).read_bytes() == (ROOT / LOCK).read_bytes():
            with suppress(OSError):
                (old / "node_modules").symlink_to(NODE_MODULES, target_is_directory=True)
        with _made(folder) as new:
            subprocess.run(
                [sys.executable, "-m", "tools", "build", "--out", new], cwd=old, check=True
            )
    return folder


@cache
def code():
    """Its modules that read and write storage, imported beside today's."""
    names = ("app.hand", "engine.history", "player.backup", "player.results", "player.shelf")
    with patch.dict(sys.modules), patch.object(sys, "path", [str(source()), *sys.path]):
        for name in [name for name in sys.modules if name.partition(".")[0] == "game"]:
            del sys.modules[name]
        loaded = {name.split(".")[1]: importlib.import_module(f"game.{name}") for name in names}
    return SimpleNamespace(**loaded)
