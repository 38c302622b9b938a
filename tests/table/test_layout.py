from itertools import combinations, pairwise

import pytest
from hypothesis import assume, example, given
from hypothesis.strategies import booleans, integers

from game.engine.cards import PILES
from game.table.hits import Hit, hit_at
from game.table.layout import lay_out
from tests.positions import position

TALLEST = "2c 3c 4c 5c 6c 7c KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS"
TABLE = position(*[""] * 6, TALLEST, waste="KD QD JD TD", draw=3)


@given(integers(320, 2560), integers(270, 1440), booleans(), booleans(), booleans())
@example(320, 430, False, True, True)
@example(490, 274, True, True, True)
@example(2560, 1360, False, False, False)
def test_all_fits_and_every_open_card_can_be_read_and_hit(width, height, mirrored, large, low):
    assume(width >= 490 or height >= 430)  # what a 320 by 568 screen leaves, either way up
    layout = lay_out(width, height, mirrored=mirrored, large=large, low=low)
    wide, high = layout.card_width, layout.card_height
    boxes = {pile: {spot[:2] for spot in layout.spots(TABLE, pile)} for pile in PILES}
    for pile, corners in boxes.items():
        corners.add(layout.slots[pile])
        assert all(4 <= x <= width - wide - 4 and 0 <= y <= height - high for x, y in corners)
    for one, other in combinations(boxes.values(), 2):
        assert all(abs(x - u) >= wide or abs(y - v) >= high for x, y in one for u, v in other)

    column = layout.spots(TABLE, "t7")[6:]
    for spot, over in pairwise(column):
        size = layout.index_size * spot.index_scale
        assert size >= 15
        assert over.y - spot.y >= 0.85 * size  # down to the rank's baseline
    for pile, first in (("t7", 6), ("waste", 1)):
        for card, spot in list(zip(TABLE.cards(pile), layout.spots(TABLE, pile), strict=True))[
            first:
        ]:
            assert hit_at(layout, TABLE, spot.x + 12, spot.y + 12) == Hit(pile, card)


@pytest.mark.parametrize(
    ("size", "least"), [((1180, 756), 138), ((820, 1040), 104), ((390, 704), 50), ((760, 344), 65)]
)
def test_cards_are_large(size, least):
    assert lay_out(*size).card_width >= least


# What tablets and phones leave for the table when held upright, with and without a browser's bars.
@pytest.mark.parametrize(
    "size", [(820, 1040), (768, 760), (1024, 1150), (600, 760), (390, 704), (360, 500), (320, 430)]
)
@pytest.mark.parametrize("low", [False, True])
@pytest.mark.parametrize("closed", [0, 3, 6])
def test_upright_eight_open_cards_show_half_a_width_and_more_tighten_smoothly(size, low, closed):
    layout, cards = lay_out(*size, low=low), TALLEST.split()
    width, steps = layout.card_width, {}
    for count in range(2, 14):
        column = position(" ".join(cards[6 - closed : 6 + count]))
        spots = layout.spots(column, "t1")[closed:]
        steps[count] = (spots[-1].y - spots[0].y) / (count - 1)
        if count <= 8:
            assert all(over.y - spot.y >= width / 2 for spot, over in pairwise(spots))
            assert all(layout.index_size * spot.index_scale >= 0.45 * width for spot in spots)
    for fewer, more in pairwise(steps.values()):
        assert 0.75 * fewer <= more <= fewer + 0.5


@pytest.mark.parametrize(
    ("size", "least"),
    [((1180, 756), 8), ((820, 1040), 7), ((390, 704), 6), ((760, 344), 6), ((490, 274), 4)],
)
def test_closed_cards_can_be_counted_under_the_longest_run(size, least):
    spots = lay_out(*size).spots(TABLE, "t7")[:7]
    assert min(over.y - spot.y for spot, over in pairwise(spots)) >= least


def test_a_deal_reaches_well_past_the_middle_of_an_upright_tablet():
    layout = lay_out(820, 1040)
    last = layout.spots(position(*[""] * 6, "2c 3c 4c 5c 6c 7c KS"), "t7")[-1]
    assert last.y + layout.card_height >= 1040 * 2 / 3


@pytest.mark.parametrize("size", [(1180, 756), (820, 1040), (760, 344)])
def test_low_puts_the_stock_and_foundations_along_the_bottom_and_the_columns_on_top(size):
    usual, low = lay_out(*size), lay_out(*size, low=True)
    margin = usual.slots["stock"][1]
    assert low.slots["stock"][1] == low.slots["f4"][1] == size[1] - margin - low.card_height
    assert low.slots["t1"][1] == margin
    assert [x for x, _ in low.slots.values()] == [x for x, _ in usual.slots.values()]


def test_the_stock_is_top_left_and_the_foundations_top_right_unless_mirrored():
    usual, mirrored = (lay_out(1180, 756, mirrored=m).slots for m in (False, True))
    assert usual["stock"] < usual["waste"] < usual["f1"] < usual["f4"]
    assert usual["stock"][1] == usual["f4"][1] < usual["t1"][1]
    assert mirrored["f4"] < mirrored["waste"] < mirrored["stock"] == usual["f4"]


def test_a_deal_reaches_well_past_the_middle_of_a_phone():
    layout = lay_out(390, 704)
    last = layout.spots(position(*[""] * 6, "2c 3c 4c 5c 6c 7c KS"), "t7")[-1]
    assert last.y + layout.card_height >= 0.63 * 704


@pytest.mark.parametrize("size", [(1180, 756), (1024, 620), (1366, 900), (820, 1040), (390, 704)])
def test_large_print_stays_large_in_the_longest_column(size):
    layout = lay_out(*size, large=True)
    assert layout.index_size >= 1.15 * lay_out(*size).index_size
    assert min(spot.index_scale for spot in layout.spots(TABLE, "t7")) >= 0.7
