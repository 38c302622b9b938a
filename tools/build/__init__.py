"""Builds the static site.

index.html  sw.js  manifest.webmanifest  credits.txt  icons/
runtime-HASH/   PyScript and Pyodide
library-HASH/   the trimmed standard library
weights-HASH/   the fair player's weights, for the worker alone
game-HASH/      the game's bytecode, styles, art and boot scripts

Binary files end in .data, because download managers seize a .bin, .gz or .zip.
"""

import gzip
import json
import tempfile
from pathlib import Path, PurePosixPath

from game.cli import site
from game.cli.server import TYPES
from tools import setup, texts
from tools.build import page, pictures, python, vendor
from tools.build.cache import Files, fingerprint, read_tree
from tools.setup import ROOT, ToolError

STATIC = ROOT / "static"
BOOT_MODULES = (
    "copy",
    "main", "interpreter", "download", "failure", "offline", "touch", "window", "wasm"
)  # fmt: skip
WORKER_SCRIPT = b"""\
from game.web.weights import fetch_weights
from game.web.worker import think
await fetch_weights()
__export__ = ["think"]
"""
# A last rule, which matches nothing: styles that a host has minified are whole if they have it.
END_OF_STYLES = "end-of-the-styles"
UNSTAMPED = "RELEASE-NOT-YET-KNOWN"


def build(out: Path, address: str = "") -> None:
    """Only in dist/, which is the build's own, may a file that it did not write be replaced."""
    setup.node_packages()
    is_ours = out.resolve() == ROOT / "dist"
    try:
        site.write(site_files(python.game_files(), address), out, overwrite=is_ours)
    except site.SiteError as error:
        raise ToolError(str(error)) from error


def site_files(sources: Files, address: str = "") -> Files:
    """The whole site, for these contents of game/. An `address` ends in a slash."""
    from tools import art

    if faults := texts.faults(sources):
        raise ToolError("\n".join(faults))
    library_zip = python.library_zip(python.outside_imports(sources))
    runtime_files = vendor.runtime()
    library_files = {"library.data": _gzip(library_zip)}
    runtime, library = _folder("runtime", runtime_files), _folder("library", library_files)
    weights_files = {"weights.data": (ROOT / python.WEIGHTS).read_bytes()}
    weights = _folder("weights", weights_files)

    with tempfile.TemporaryDirectory() as temporary:
        art.write(Path(temporary))
        game_files = read_tree(Path(temporary))
    game_files |= {f"{n}.js": (STATIC / "boot" / f"{n}.js").read_bytes() for n in BOOT_MODULES}
    game_files |= {
        "game.data": _gzip(python.game_zip(sources, library_zip)),
        "styles.css": _styles(),
        "trails.js": (STATIC / "trails.js").read_bytes(),
        "worker.py": WORKER_SCRIPT,
    }
    wasm = runtime_files["pyodide.asm.wasm"]
    downloads = {
        "wasm": {"path": f"../{runtime}/pyodide.asm.wasm", "size": len(wasm)},
        "library": _gzipped(f"../{library}/library.data", library_files["library.data"]),
        "game": _gzipped("game.data", game_files["game.data"]),
    }
    game_files["release.js"] = _constants(
        "export const",
        RUNTIME=f"../{runtime}/",
        ERROR_PLUGIN=next(name for name in runtime_files if name.startswith("error-")),
        PYODIDE_INFO=vendor.pyodide_info(),
        DOWNLOADS=downloads,
        WEIGHTS=f"../{weights}/weights.data",
    )
    game = _folder("game", game_files)

    folders = {
        game: game_files,
        library: library_files,
        runtime: runtime_files,
        weights: weights_files,
    }
    files = {f"{at}/{name}": data for at, each in folders.items() for name, data in each.items()}
    files |= {
        "index.html": page.index(UNSTAMPED, game, list(files), art.sprite(), address).encode(),
        "manifest.webmanifest": page.manifest().encode(),
        "credits.txt": vendor.credits_text().encode(),
        "icons/icon.svg": (STATIC / "icon.svg").read_bytes(),
    }
    # The browser fetches the large icons itself, and only chat apps fetch the preview.
    return _with_service_worker(files, game) | pictures.rendered()


def download_size(files: Files) -> int:
    """The bytes of a first visit, its offline copy included, from a host that gzips."""
    left_out = pictures.rendered()
    sent = [content for name, content in files.items() if name not in left_out]
    return sum(min(len(content), len(gzip.compress(content, 6))) for content in sent)


def _styles() -> bytes:
    """All sheets as one, led by the one that orders the layers."""
    sheets = sorted(STATIC.glob("styles/*.css"), key=lambda file: (file.stem != "layers", file))
    styles = b"\n".join(file.read_bytes() for file in sheets)
    return styles + f"\n#{END_OF_STYLES} {{\n  order: 1;\n}}\n".encode()


def _gzipped(path: str, content: bytes) -> dict[str, object]:
    return {"path": path, "size": len(content), "unpacked": len(gzip.decompress(content))}


def _with_service_worker(files: Files, game: str) -> Files:
    script = (STATIC / "sw.js").read_bytes()
    release = fingerprint(files | {"sw.js": script})
    files = files | {
        "index.html": files["index.html"].replace(UNSTAMPED.encode(), release.encode())
    }
    suffixes = sorted({PurePosixPath(name).suffix for name in files})
    own = {
        "id": release,
        "files": {name: site.digest(content) for name, content in sorted(files.items())},
        # Some hosts add a script to every page, and some minify styles.
        "marks": {"index.html": release, f"{game}/styles.css": END_OF_STYLES},
        "unpacked": {
            name: site.digest(gzip.decompress(content))
            for name, content in sorted(files.items())
            if name.endswith(("game.data", "library.data"))
        },
        "types": {suffix: TYPES[suffix] for suffix in suffixes},
    }
    return files | {"sw.js": _constants("const", OWN=own) + script}


def _folder(name: str, files: Files) -> str:
    return f"{name}-{fingerprint(files)}"


def _gzip(content: bytes) -> bytes:
    return gzip.compress(content, 9, mtime=0)


def _constants(keyword: str, **values: object) -> bytes:
    return "".join(f"{keyword} {k} = {json.dumps(v)};\n" for k, v in values.items()).encode()
