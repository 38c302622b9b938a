"""The games in `reviews.jsonl`, and what their reviews say."""

import json
from pathlib import Path

from game.coach.analysis import wording
from game.texts.words import Words
from tools.scenes import Scene

_ROWS = (Path(__file__).parents[1] / "data/reviews.jsonl").read_text("utf-8").splitlines()
REVIEWS = {Scene(**row["game"]): row["review"] for row in map(json.loads, _ROWS)}
SCENES = {scene.deal: scene for scene in REVIEWS}


def told(game, analysis):
    """A review as it stands in that file."""
    dutch = Words("nl")
    rows = [
        (
            wording.moment_title(dutch, moment),
            wording.moment_question(dutch, moment),
            wording.moment_text(dutch, game, moment),
            " ".join(moment.better),
        )
        for moment in analysis.moments
    ]
    return [
        wording.opening(dutch, game, analysis),
        *(" | ".join(filter(None, parts)) for parts in rows),
        wording.habit_text(dutch, analysis),
        f"{analysis.given_away} points, mark {analysis.mark}",
        *(f"{lesson} {points}" for lesson, points in analysis.costs),
    ]
