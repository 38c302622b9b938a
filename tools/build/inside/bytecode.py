"""Compiles the sources in /job/job.json (path → text) to /job/PATHc, without docstrings."""

import importlib.util
import json
import marshal
from pathlib import Path

JOB = Path("/job")
UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)  # PEP 552: never look for the source


def main() -> None:
    for path, source in json.loads((JOB / "job.json").read_text()).items():
        code = compile(source, path, "exec", dont_inherit=True, optimize=2)
        target = JOB / f"{path}c"
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + marshal.dumps(code))


if __name__ == "__main__":
    main()
