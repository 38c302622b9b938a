import zlib
from random import Random

import pytest

from game.engine.deals import deal
from game.engine.position import Rules
from game.fair import Known, WeightsError, chance, estimates, read_weights_with, weights
from game.fair.features import FEATURES, features
from game.fair.known import state_of
from game.fair.network import FILTERS, LOGIT_UNIT, SWAPS, logit, swapped
from tests.fair.sloppy import sloppy_positions

FILE = weights.PATH


@pytest.fixture
def source():
    def read_with(read):
        read_weights_with(read)
        for cached in (estimates.quick_chance, estimates.worth, estimates._path):
            cached.cache_clear()

    yield read_with
    read_weights_with(FILE.read_bytes)


@pytest.mark.parametrize(
    ("read", "message"),
    [
        (FILE.with_name("none.bin").read_bytes, "cannot be read"),
        (lambda: b"", "damaged"),
        (lambda: b"<!doctype html>", "damaged"),
        (lambda: FILE.read_bytes()[:-100], "damaged"),
        (lambda: FILE.read_bytes()[:-1] + bytes([FILE.read_bytes()[-1] ^ 1]), "damaged"),
        (lambda: zlib.compress(bytes(100)), "another version"),
    ],
)
def test_missing_or_damaged_weights_raise_one_error(source, read, message):
    chance(Known.of(deal(1, Rules())))
    source(read)
    with pytest.raises(WeightsError, match=message):
        chance(Known.of(deal(1, Rules())))


def test_the_weights_are_read_once_on_first_use_and_again_after_a_failure(source):
    answers = [FILE.read_bytes(), b""]
    source(answers.pop)
    with pytest.raises(WeightsError):
        chance(Known.of(deal(1, Rules())))
    assert 0 < chance(Known.of(deal(1, Rules(3)))) < chance(Known.of(deal(1, Rules()))) < 1


def test_the_file_is_small_and_is_what_packing_gives():
    assert FILE.stat().st_size < 300_000
    assert zlib.decompress(weights.pack(weights.stored())) == zlib.decompress(FILE.read_bytes())


@pytest.mark.parametrize("draw", [1, 3])
def test_the_packed_sum_is_the_plain_one(draw):
    inputs, outputs, bias = weights.stored()[draw]
    for at in Random(1).sample(sloppy_positions(draw, draw, 100), 5):
        facts = features(*state_of(at))
        assert len(facts) < 256
        assert 0 <= min(facts) <= max(facts) < FEATURES
        plain = bias + sum(
            outputs[unit]
            * max(0, sum(inputs[swapped(f, swap) * FILTERS + unit] - 128 for f in facts))
            for swap in SWAPS
            for unit in range(FILTERS)
        )
        assert logit(weights.network_for(draw), facts) == plain / LOGIT_UNIT
