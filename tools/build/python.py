"""The Python that the browser gets: the trimmed library and the game, as zips of bytecode."""

import io
import json
import subprocess
import tempfile
import tomllib
import zipfile
from collections.abc import Mapping
from pathlib import Path

from tools.build.cache import Files, cached, read_tree
from tools.imports import imports_of
from tools.setup import ROOT, ToolError, program

HERE = Path(__file__).parent
WEIGHTS = "game/fair/weights.bin"  # ships as a file of its own, which the start does not wait for


def game_files() -> Files:
    files = read_tree(ROOT / "game")
    wanted = (name for name in files if not name.startswith(("cli/", "__main__.py")))
    return {f"game/{name}": files[name] for name in wanted if f"game/{name}" != WEIGHTS}


def outside_imports(files: Files) -> list[str]:
    """What the game imports from the library, on any path through its code."""
    targets = {
        found.target
        for path, source in files.items()
        if path.endswith(".py")
        for found in imports_of(path, source)
        if not found.for_types
    }
    # datetime's C code imports this, with calendar and locale, only when it is used.
    if any(b"strptime" in source for source in files.values()):
        targets.add("_strptime")
    return sorted(target for target in targets if target.partition(".")[0] != "game")


def library_sources(wanted: list[str]) -> dict[str, str]:
    job = tomllib.loads((HERE / "library.toml").read_text(encoding="utf-8"))
    job["roots"] += wanted
    found = cached(
        "closure",
        dict.fromkeys(wanted, b""),
        lambda: in_pyodide(HERE / "inside" / "library.py", job)["sources.json"],
    )
    return dict(json.loads(found))


def library_zip(wanted: list[str]) -> bytes:
    sources = library_sources(wanted)
    return cached("library", dict.fromkeys(sources, b""), lambda: archive(_compile(sources)))


def game_zip(files: Files, library: bytes) -> bytes:
    def make() -> bytes:
        sources = {path: text.decode() for path, text in files.items() if path.endswith(".py")}
        data = {path: content for path, content in files.items() if path not in sources}
        return archive(_compile(sources, library) | data)

    return cached("game", files, make)


def _compile(sources: Mapping[str, str], library: bytes | None = None) -> Files:
    return in_pyodide(HERE / "inside" / "bytecode.py", sources, library)


def in_pyodide(script: Path, job: object, library: bytes | None = None) -> Files:
    """Run a script on /job/job.json and return what it wrote to /job.

    With a `library`, Pyodide starts on that instead of its own, and several times faster.
    """
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary, "job")
        folder.mkdir()
        (folder / "job.json").write_text(json.dumps(job))
        command = [program("node"), str(HERE / "pyodide.mjs"), str(script), str(folder)]
        if library:
            Path(temporary, "library.zip").write_bytes(library)
            command.append(str(Path(temporary, "library.zip")))
        result = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
        if result.returncode:
            raise ToolError(f"{script.name} failed in Pyodide:\n{result.stderr[-3000:]}")
        (folder / "job.json").unlink()
        return read_tree(folder)


def archive(files: Mapping[str, bytes]) -> bytes:
    """A reproducible zip. Stored, not deflated: it is gzipped whole, which is smaller."""
    # zipimport needs an entry for a folder that has no __init__.
    folders = {f"{path.rpartition('/')[0]}/" for path in files if "/" in path}
    bare = {folder: b"" for folder in folders if f"{folder}__init__.pyc" not in files}
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as zipped:
        for path, content in sorted({**files, **bare}.items()):
            entry = zipfile.ZipInfo(path)
            entry.create_system = 3
            zipped.writestr(entry, content)
    return buffer.getvalue()
