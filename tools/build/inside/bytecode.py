"""Compiles the sources in /job/job.json (path → text) to /job/PATHc, without docstrings.

This also runs on the trimmed library, which has no pathlib.
"""
# ruff: noqa: PTH103, PTH120, PTH123

import importlib.util
import json
import marshal
import os

UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)  # PEP 552: never look for the source


def main() -> None:
    with open("/job/job.json", "rb") as job:
        sources = json.load(job)
    for path, source in sources.items():
        code = compile(source, path, "exec", dont_inherit=True, optimize=2)
        os.makedirs(os.path.dirname(f"/job/{path}"), exist_ok=True)
        with open(f"/job/{path}c", "wb") as target:
            target.write(importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + marshal.dumps(code))


if __name__ == "__main__":
    main()
