"""Installs what a command needs into ignored folders, from the locks. Standard library only."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CACHE = ROOT / ".cache"
NODE_MODULES = ROOT / "node_modules"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_NODE = "20.8"


class ToolError(Exception):
    """The message says what is wrong and what to do."""


def program(name: str) -> str:
    """The path of `node` or `npm`."""
    path = shutil.which(name)
    if path is None:
        raise ToolError(
            f"`{name}` is not on the PATH. Install Node.js {OLDEST_NODE} or later, "
            "which includes npm: https://nodejs.org/"
        )
    return path


def node_packages() -> None:
    version = subprocess.run(
        [program("node"), "--version"], capture_output=True, text=True, check=False
    ).stdout.strip()
    if _numbers(version) < _numbers(OLDEST_NODE):
        raise ToolError(f"Node.js {OLDEST_NODE} or later is needed; this is {version or 'broken'}.")
    lock = ROOT / "package-lock.json"
    if not _stamp(NODE_MODULES, lock).exists():
        command = [program("npm"), "ci", "--include=dev", "--loglevel=error"]
        _install("the npm packages", command, NODE_MODULES, lock)


def python_packages(group: str) -> None:
    """Fill .venv from tools/locks/GROUP.txt."""
    lock = ROOT / "tools" / "locks" / f"{group}.txt"
    if PYTHON.exists() and _stamp(VENV, lock).exists():
        return
    pip = [str(PYTHON), "-m", "pip", "--disable-pip-version-check", "--quiet"]
    usable = PYTHON.exists() and _succeeds([*pip, "--version"])
    if not usable and not _succeeds([sys.executable, "-m", "venv", "--clear", str(VENV)]):
        raise ToolError(
            "Python could not make a virtual environment. "
            "On Debian and Ubuntu, install the package python3-venv."
        )
    command = [*pip, "install", "--no-deps", "--require-hashes", "--requirement", str(lock)]
    _install("the Python packages", command, VENV, lock)


def in_venv() -> bool:
    return Path(sys.prefix).resolve() == VENV.resolve()


def _numbers(version: str) -> list[int]:
    return [int(part) for part in re.findall(r"\d+", version)]


def _succeeds(command: list[str]) -> bool:
    return subprocess.run(command, capture_output=True, check=False).returncode == 0


def _stamp(folder: Path, lock: Path) -> Path:
    return folder / f".installed-{lock.stem}-{hashlib.sha256(lock.read_bytes()).hexdigest()[:16]}"


def _install(what: str, command: list[str], folder: Path, lock: Path) -> None:
    print(f"Installing {what} into {folder.name}/ ...", flush=True)
    for old in folder.glob(f".installed-{lock.stem}-*"):
        old.unlink()
    if subprocess.run(command, cwd=ROOT, check=False).returncode:
        raise ToolError(f"Installing {what} failed. Check the network and run this again.")
    _stamp(folder, lock).touch()
