import pytest

from game.engine.cards import PILES
from game.table.hits import Hit
from game.table.keys import settle, travel
from game.table.layout import lay_out
from tests.positions import position

TABLE = position("3d 9C 8H 7S", "TD", waste="2S")


def walk(keys, start="stock", layout=None):
    focus = settle(TABLE, Hit(start))
    for key in keys.split():
        focus = settle(TABLE, travel(layout or lay_out(1180, 756), TABLE, focus, key))
    return focus.card or focus.pile


@pytest.mark.parametrize(
    ("keys", "end"),
    [
        ("arrowright", "2S"),
        ("arrowleft", "t7"),
        ("arrowdown", "7S"),
        ("1 arrowup arrowup", "9C"),
        ("1 arrowup arrowup arrowup", "stock"),  # never onto a closed card
        ("1 arrowup arrowdown arrowdown", "7S"),
        ("7 arrowup", "f4"),
    ],
)
def test_where_keys_lead(keys, end):
    assert walk(keys) == end


@pytest.mark.parametrize(
    ("keys", "end"),
    [
        ("arrowdown", "stock"),
        ("arrowup", "7S"),
        ("1 arrowup arrowup arrowup", "9C"),
        ("1 arrowdown", "stock"),
        ("7 arrowdown", "f4"),
    ],
)
def test_arrows_follow_the_piles_to_the_bottom(keys, end):
    assert walk(keys, layout=lay_out(820, 1040, low=True)) == end


@pytest.mark.parametrize("size", [(1180, 756), (760, 344)])
@pytest.mark.parametrize("mirrored", [False, True])
def test_one_arrow_reaches_every_pile(size, mirrored):
    layout = lay_out(*size, mirrored=mirrored)
    assert len({walk("arrowright " * n, layout=layout) for n in range(13)}) == len(PILES)
