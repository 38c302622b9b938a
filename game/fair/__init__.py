"""The fair player: it chooses moves and estimates the chance to win, without peeking."""

from game.fair.estimates import chance
from game.fair.known import Known
from game.fair.lines import Line
from game.fair.player import Choice, choice, play_out, ranked
from game.fair.weights import WeightsError, read_weights_with

__all__ = [
    "Choice",
    "Known",
    "Line",
    "WeightsError",
    "chance",
    "choice",
    "play_out",
    "ranked",
    "read_weights_with",
]
