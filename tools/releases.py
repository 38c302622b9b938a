"""Earlier commits, from the git history and cached: to measure against, and to update from."""

import io
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tools.setup import CACHE, NODE_MODULES, ROOT, ToolError

FIRST = "d1a5e491d6062128da4a5bcd38080718caa77cbf"
SECOND = "cc151ca575c32c664b75da103f5e24122f8d389c"
THIRD = "9758c5c4fe9a63769f6b3b877957bfc3339cd2ae"
_LOCK = "package-lock.json"


def source(commit: str = FIRST) -> Path:
    folder = CACHE / f"source-{_git('rev-parse', f'{commit}^{{commit}}').decode()[:7]}"
    if not folder.exists():
        with _made(folder) as new:
            zipfile.ZipFile(io.BytesIO(_git("archive", "--format=zip", commit))).extractall(new)
    return folder


def site(commit: str = FIRST) -> Path:
    """Built by its own tools. They install its npm packages, unless ours are the same."""
    old = source(commit)
    folder = CACHE / old.name.replace("source", "site")
    if not folder.exists():
        if (old / _LOCK).read_bytes() == (ROOT / _LOCK).read_bytes():
            with suppress(OSError):
                (old / "node_modules").symlink_to(NODE_MODULES, target_is_directory=True)
        with _made(folder) as new:
            subprocess.run(
                [sys.executable, "-m", "tools", "build", "--out", new], cwd=old, check=True
            )
    return folder


def _git(*arguments: str) -> bytes:
    git = subprocess.run(["git", *arguments], cwd=ROOT, capture_output=True, check=False)
    if git.returncode:
        raise ToolError(f"{arguments[-1]} is not in this clone. Try git fetch --unshallow.")
    return git.stdout


@contextmanager
def _made(folder: Path) -> Iterator[Path]:
    """Gives a folder to fill, which takes its name only when whole: tests run side by side."""
    CACHE.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=CACHE) as temporary:
        yield Path(temporary) / "new"
        with suppress(OSError):  # another process was first
            (Path(temporary) / "new").rename(folder)
