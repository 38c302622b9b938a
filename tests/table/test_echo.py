import pytest

from game.table.echo import Echo


@pytest.mark.parametrize(
    ("tap", "slow", "expected"),
    [
        (("daily", 105, 100, 0.2), False, True),
        (("", 100, 100, 0.2), False, True),
        (("calendar", 100, 100, 0.2), False, False),
        (("daily", 130, 100, 0.2), False, False),
        (("daily", 100, 100, 0.7), False, False),
        (("daily", 100, 100, 0.7), True, True),
    ],
)
def test_only_a_quick_tap_on_something_new_in_the_same_spot(tap, slow, expected):
    echo = Echo()
    echo.pressed("calendar", 100, 100, 0)
    assert echo.is_echo(*tap, slow=slow) is expected
    assert not echo.is_echo(*tap, slow=slow)  # a third tap counts
