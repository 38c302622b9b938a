"""Which games have a review. It stands apart, so that a button for one does not load the review."""

from typing import Literal

from game.storage.attempts import Attempt
from game.storage.ids import VISIT


def why_no_review(attempt: Attempt) -> Literal["vegas", "none"] | None:
    """The coach has no chance to give under a pass limit, and nothing to say before a move.

    A friend's game gets none, as its mistakes and its mark would be stored as the player's.
    """
    if attempt.scoring == "vegas":
        return "vegas"
    return None if attempt.cursor and attempt.id != VISIT else "none"
