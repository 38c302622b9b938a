"""Copies out the source of every library module that the imports in /job/job.json can lead to.

Writes /job/sources.json (path → text) and /job/reasons.json (module → its first importer).
"""

import _imp
import ast
import json
import sys
import zipfile
from collections import deque
from collections.abc import Iterator
from pathlib import Path

JOB = Path("/job")
COMMAND_LINE = {"main", "_main", "_test", "test"}


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def available() -> dict[str, str]:
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as archive:
        paths = [path for path in archive.namelist() if path.endswith(".py")]
        sources = {path: archive.read(path).decode(errors="replace") for path in paths}
    return sources | {f"pyscript/{f.name}": f.read_text() for f in Path("/pyscript").iterdir()}


def imports(statements: list[ast.AST], package: list[str]) -> Iterator[str]:
    """Every name that may be a module, leaving out what only a module's command line imports."""
    for node in statements:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = package[: len(package) + 1 - node.level] if node.level else []
            module = ".".join([*base, *filter(None, [node.module])])
            yield from (f"{module}.{alias.name}" for alias in node.names)
        elif not is_command_line(node):
            for field in ("body", "orelse", "finalbody", "handlers", "cases"):
                yield from imports(getattr(node, field, []), package)


def is_command_line(node: ast.AST) -> bool:
    if isinstance(node, ast.If):
        return ast.unparse(node.test) == "__name__ == '__main__'"
    return isinstance(node, ast.FunctionDef) and node.col_offset == 0 and node.name in COMMAND_LINE


def with_parents(name: str) -> list[str]:
    parts = name.split(".")
    return [".".join(parts[: count + 1]) for count in range(len(parts))]


def main() -> None:
    job = json.loads((JOB / "job.json").read_text())
    sources = available()
    paths = {module_name(path): path for path in sources}
    sources |= {
        paths.setdefault(name, f"{name}.py"): text for name, text in job["replaced"].items()
    }
    reasons: dict[str, str] = {}
    queue = deque((name, "") for name in job["roots"])
    while queue:
        target, importer = queue.popleft()
        names = with_parents(target)
        if set(names) & set(job["unreached"].get(importer, ())):
            continue
        for name in names:
            if name in paths and name not in reasons:
                reasons[name] = importer
                found = imports([ast.parse(sources[paths[name]])], paths[name].split("/")[:-1])
                queue.extend((each, name) for each in found)
    # A frozen module is inside the interpreter already, though what it imports may not be.
    shipped = [paths[name] for name in reasons if not _imp.is_frozen(name)]
    (JOB / "sources.json").write_text(json.dumps({path: sources[path] for path in shipped}))
    (JOB / "reasons.json").write_text(json.dumps(reasons))


if __name__ == "__main__":
    main()
