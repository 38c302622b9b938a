"""The built site as a set of files: where it is, and how to write it to a folder."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

RECORD = "klondike-files.json"
"""Lists what we wrote to a folder, with hashes, so that we know our own files next time."""


class SiteError(Exception):
    """The message says what is wrong and what to do."""


def locate() -> Path:
    """The site inside the installed package, or else the checkout's own build."""
    here = Path(__file__).resolve().parent
    for folder in (here / "built", here.parents[1] / "dist"):
        if (folder / RECORD).is_file():
            return folder
    raise SiteError("The site is not built. Run: python3 -m tools build")


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def read(folder: Path) -> dict[str, bytes]:
    return {name: (folder / name).read_bytes() for name in _recorded(folder)}


def write(files: Mapping[str, bytes], folder: Path, *, overwrite: bool = False) -> None:
    """Make `folder` hold these files instead of those we wrote before, and leave the rest.

    Without `overwrite`, nothing changes if a file that is not ours is in the way.
    """
    recorded = _recorded(folder)
    hashes = {name: digest(content) for name, content in files.items()}
    found = {name: _digest_at(folder, name) for name in {*files, *recorded}}
    foreign = [
        name for name in files if found[name] not in {None, hashes[name], recorded.get(name)}
    ]
    if not recorded and _digest_at(folder, RECORD):
        foreign.append(RECORD)
    if foreign and not overwrite:
        names = ", ".join(sorted(foreign))
        raise SiteError(
            f"Nothing was written: {folder} has files of its own in the way ({names}). "
            "Move them, or choose another folder."
        )
    # The page and the service worker last: a host never names files that it does not have yet.
    for name in sorted(files, key=lambda name: (name in {"index.html", "sw.js"}, name)):
        if found[name] != hashes[name]:
            _replace(folder / name, files[name])
    for name in recorded.keys() - files.keys():
        if found[name] == recorded[name]:
            _remove(folder, name)
    _replace(folder / RECORD, json.dumps({"klondike": hashes}, indent=1, sort_keys=True).encode())


def _recorded(folder: Path) -> dict[str, str]:
    try:
        record = json.loads((folder / RECORD).read_bytes())["klondike"]
        return {name: str(value) for name, value in record.items() if _stays_inside(name)}
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return {}


def _stays_inside(name: str) -> bool:
    path = PurePosixPath(name)
    return not (path.is_absolute() or ".." in path.parts or "\\" in name or ":" in name)


def _digest_at(folder: Path, name: str) -> str | None:
    """None if the place is free, and no hash at all if a link, folder or file blocks the way."""
    path = folder / name
    parents = [folder / parent for parent in Path(name).parents[:-1]]
    if path.is_dir() or path.is_symlink() or any(p.is_symlink() or p.is_file() for p in parents):
        return "blocked"
    return digest(path.read_bytes()) if path.exists() else None


def _replace(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.klondike-partial")
    # Whatever lies at that name goes first: opening a link would write to where it leads.
    partial.unlink(missing_ok=True)
    with partial.open("xb") as file:
        file.write(content)
    partial.replace(path)


def _remove(folder: Path, name: str) -> None:
    (folder / name).unlink()
    for parent in Path(name).parents[:-1]:
        if not any((folder / parent).iterdir()):
            (folder / parent).rmdir()
