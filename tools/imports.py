"""Reads the imports of our own modules, wherever in the module they stand."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePosixPath


@dataclass(frozen=True)
class Import:
    module: str
    name: str | None
    """The `name` of `from module import name`, which may itself be a module."""
    for_types: bool
    line: int

    @property
    def target(self) -> str:
        return f"{self.module}.{self.name}" if self.name else self.module


def imports_of(path: str, source: str | bytes) -> list[Import]:
    """`path` is relative to the repository, as in game/web/page.py."""
    return list(_walk(ast.parse(source, path), PurePosixPath(path).parent.parts, for_types=False))


def _walk(node: ast.AST, package: tuple[str, ...], *, for_types: bool) -> Iterator[Import]:
    if isinstance(node, ast.Import):
        for alias in node.names:
            yield Import(alias.name, None, for_types, node.lineno)
    elif isinstance(node, ast.ImportFrom):
        base = package[: len(package) + 1 - node.level] if node.level else ()
        module = ".".join([*base, *filter(None, [node.module])])
        for alias in node.names:
            yield Import(module, alias.name, for_types, node.lineno)
    typed: list[ast.stmt] = []
    if isinstance(node, ast.If) and ast.unparse(node.test).endswith("TYPE_CHECKING"):
        typed = node.body
    for child in ast.iter_child_nodes(node):
        yield from _walk(child, package, for_types=for_types or child in typed)
