"""The games in `reviews.jsonl`, and what their reviews say."""

import json
from pathlib import Path

from tools.scenes import Scene

_ROWS = (Path(__file__).parents[1] / "data/reviews.jsonl").read_text("utf-8").splitlines()
REVIEWS = {Scene(**row["game"]): row["review"] for row in map(json.loads, _ROWS)}
SCENES = {scene.deal: scene for scene in REVIEWS}
