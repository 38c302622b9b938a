"""What the site takes from npm packages: the runtime and the licences."""

import json
import re

from tools.build import insides
from tools.build.cache import Files
from tools.setup import NODE_MODULES, ROOT

PYODIDE = NODE_MODULES / "pyodide"
PYSCRIPT = NODE_MODULES / "@pyscript" / "core"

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
    # Many hosts do not know that .mjs is a script, and a browser then refuses it.
    files = {f"{script.stem}.js": source_map.sub(b"", script.read_bytes()) for script in scripts}
    insides.check(files)
    return files | {"pyodide.asm.wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes()}


def pyodide_info() -> dict[str, str]:
    return dict(json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"])


def credits_text() -> str:
    """With a byte order mark, since not every host says that a text file is UTF-8."""
    parts = [(ROOT / "CREDITS.md").read_text(encoding="utf-8")]
    for name, file in LICENCE_FILES.items():
        parts.append(f"## The licence of {name}\n\n{file.read_text(encoding='utf-8')}")
    return "\ufeff" + "\n\n".join(parts)
