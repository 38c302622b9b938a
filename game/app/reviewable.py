"""Which games have a review. It stands apart, so that a button for one does not load the review."""

from typing import Literal

from game.storage.attempts import Attempt


def why_no_review(attempt: Attempt) -> Literal["vegas", "none"] | None:
    """The coach has no chance to give under a pass limit, and nothing to say before a move."""
    if attempt.scoring == "vegas":
        return "vegas"
    return None if attempt.cursor else "none"
