"""The fair player: it chooses moves and estimates the chance to win, without peeking."""

from game.fair.known import Known, seen_in
from game.fair.lines import Line
from game.fair.player import Choice, careful_chance, chance, choice, play_out, ranked
from game.fair.weights import WeightsError, read_weights_with

__all__ = [
    "Choice",
    "Known",
    "Line",
    "WeightsError",
    "careful_chance",
    "chance",
    "choice",
    "play_out",
    "ranked",
    "read_weights_with",
    "seen_in",
]
