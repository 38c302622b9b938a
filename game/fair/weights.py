"""The file of trained weights, which is read when the fair player is first asked something."""

import zlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from struct import Struct

from game.fair.features import FEATURES
from game.fair.network import FILTERS, Network, Weights

DRAWS = (1, 3)
PATH = Path(__file__).with_name("weights.bin")

_ONE_DRAW = Struct(f"<{FEATURES * FILTERS}s{FILTERS}ii")


class WeightsError(Exception):
    """The weights are missing or damaged. The next question tries to read them again."""


_sources: list[Callable[[], bytes]] = [PATH.read_bytes]


def read_weights_with(source: Callable[[], bytes]) -> None:
    """Name another way to get the file's contents. It raises `OSError` if it fails."""
    _sources[0] = source
    stored.cache_clear()
    network_for.cache_clear()


def pack(weights: dict[int, Weights]) -> bytes:
    parts = (weights[draw] for draw in DRAWS)
    whole = b"".join(_ONE_DRAW.pack(part.inputs, *part.outputs, part.bias) for part in parts)
    return zlib.compress(whole, 9)


@cache
def stored() -> dict[int, Weights]:
    """The weights for each draw."""
    try:
        whole = zlib.decompress(_sources[0]())  # which also checks a checksum
    except OSError as error:
        raise WeightsError(f"the fair player's weights cannot be read: {error}") from error
    except zlib.error as error:
        raise WeightsError(f"the fair player's weights are damaged: {error}") from error
    if len(whole) != len(DRAWS) * _ONE_DRAW.size:
        raise WeightsError("the fair player's weights were made for another version")
    return {
        draw: Weights(inputs, tuple(outputs), bias)
        for draw, (inputs, *outputs, bias) in zip(DRAWS, _ONE_DRAW.iter_unpack(whole), strict=True)
    }


@cache
def network_for(draw: int) -> Network:
    return Network(stored()[draw])
