"""Compiles the sources in /job/job.json (path → text) to /job/PATHc, without docstrings.

This also runs on the trimmed library, which has no pathlib.
"""
# ruff: noqa: PTH103, PTH120, PTH123

import ast
import importlib.util
import json
import marshal
import os

UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)  # PEP 552: never look for the source


def drop_signature_types(tree: ast.AST) -> None:
    """Each annotated function gets a second one that nothing calls: a tenth of our code."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None


def drop_field_types(tree: ast.AST) -> None:
    """A `NamedTuple` becomes a `namedtuple`, which takes half the time. A start makes dozens."""
    for node in ast.walk(tree):
        if isinstance(node, ast.ClassDef) and list(map(ast.unparse, node.bases)) == ["NamedTuple"]:
            fields = [each for each in node.body if isinstance(each, ast.AnnAssign)]
            names = [ast.unparse(each.target) for each in fields]
            defaults = ", ".join(ast.unparse(each.value) for each in fields if each.value)
            base = f"__import__('collections').namedtuple('Fields', {names}, defaults=[{defaults}])"
            node.bases = [ast.parse(base, mode="eval").body]
            node.body = [each for each in node.body if each not in fields]
            node.body += ast.parse("__slots__ = ()").body


def drop_columns(tree: ast.AST) -> None:
    """A traceback without source shows only lines, and the columns compress badly."""
    for node in ast.walk(tree):
        if "col_offset" in node._attributes:
            vars(node).update(col_offset=0, end_col_offset=0, end_lineno=vars(node)["lineno"])


def main() -> None:
    with open("/job/job.json", "rb") as job:
        sources = json.load(job)
    for path, source in sources.items():
        tree = ast.parse(source, path)
        if path.startswith("game/"):  # Pyodide reads some of the library's
            drop_signature_types(tree)
            drop_field_types(tree)
        drop_columns(tree)
        code = compile(tree, path, "exec", dont_inherit=True, optimize=2)
        os.makedirs(os.path.dirname(f"/job/{path}"), exist_ok=True)
        with open(f"/job/{path}c", "wb") as target:
            target.write(importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + marshal.dumps(code))


if __name__ == "__main__":
    main()
