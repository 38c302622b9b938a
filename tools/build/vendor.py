"""What the site takes from npm packages: the runtime, the rendered icons and the licences."""

import json
import re
import subprocess
from pathlib import Path

from tools.build.cache import Files, cached
from tools.setup import NODE_MODULES, ROOT, program

PYODIDE = NODE_MODULES / "pyodide"
PYSCRIPT = NODE_MODULES / "@pyscript" / "core"

# Name → pixels, and the scale of the cards on a full square (None: the drawing as it is).
# A maskable icon must keep its subject within a circle of 80% of its width.
ICONS = {
    "icon-192": (192, None),
    "icon-512": (512, None),
    "maskable-512": (512, 0.82),
    "apple-180": (180, 1),
}
LICENCE_FILES = {
    "Klondike Solitaire": ROOT / "LICENSE",
    "PyScript": PYSCRIPT / "LICENSE",
    "Barlow Semi Condensed": NODE_MODULES / "@fontsource/barlow-semi-condensed/LICENSE",
    "Phosphor Icons": NODE_MODULES / "@phosphor-icons/core/LICENSE",
}


def runtime() -> Files:
    # PyScript loads its error plugin even to switch it off.
    chunks = [*PYSCRIPT.glob("dist/core*.js"), *PYSCRIPT.glob("dist/error-*.js")]
    scripts = [PYODIDE / "pyodide.asm.mjs", PYODIDE / "pyodide.mjs", *sorted(chunks)]
    source_map = re.compile(rb"^//# sourceMappingURL=.*\n?", re.MULTILINE)
    files = {script.name: source_map.sub(b"", script.read_bytes()) for script in scripts}
    return files | {"pyodide.asm.wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes()}


def pyodide_info() -> dict[str, str]:
    return dict(json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"])


def icons() -> Files:
    drawing = (ROOT / "static" / "icon.svg").read_text(encoding="utf-8")
    return {
        f"icons/{name}.png": _png(drawing if scale is None else _full_square(drawing, scale), size)
        for name, (size, scale) in ICONS.items()
    }


def _full_square(drawing: str, scale: float) -> str:
    zoom = f"translate(256 256) scale({scale}) translate(-256 -256)"
    drawing = re.sub(r'(id="ground".*?) rx="\d+"', r"\1", drawing)
    return drawing.replace("<!-- fan -->", f'<g transform="{zoom}">').replace(
        "<!-- /fan -->", "</g>"
    )


def _png(svg: str, size: int) -> bytes:
    def render() -> bytes:
        command = [program("node"), str(Path(__file__).with_name("png.mjs")), str(size)]
        return subprocess.run(
            command, input=svg.encode(), stdout=subprocess.PIPE, check=True
        ).stdout

    return cached("icon", {str(size): svg.encode()}, render)


def credits_text() -> str:
    """With a byte order mark, since not every host says that a text file is UTF-8."""
    parts = [(ROOT / "CREDITS.md").read_text(encoding="utf-8")]
    for name, file in LICENCE_FILES.items():
        parts.append(f"## The licence of {name}\n\n{file.read_text(encoding='utf-8')}")
    return "\ufeff" + "\n\n".join(parts)
