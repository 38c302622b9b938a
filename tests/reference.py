"""The reference deals and games in `tests/data`."""

import json
from pathlib import Path

DATA = Path(__file__).parent / "data"


def rows(name):
    return [json.loads(line) for line in (DATA / f"{name}.jsonl").read_text().splitlines()]


VERDICTS = rows("verdicts")
TRAPS = rows("traps")
WINS = rows("wins")
