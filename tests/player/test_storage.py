"""Saves, settings and results: what goes in comes out, and what is unreadable is kept."""

import json

import pytest
from hypothesis import given

from game.engine.notation import Unreadable
from game.player import results, saves, settings
from game.player.records import Newer
from game.player.saves import Save, Sitting
from game.player.shelf import Shelf
from game.player.statistics import Figures, figures, new_records
from tests.fakes import Storage
from tests.positions import games
from tools.scenes import LOST

SAVE = Save(Sitting("0" * 14, LOST.game()))


def line(number, outcome="W", seconds=100, moves=120, mode="1n"):
    return f"{number:014x} 7 {mode} {outcome} {seconds} {moves} 0 0"


@given(games, games)
def test_a_save_round_trips(game, other):
    hand = Sitting(
        "0123456789abcd", game.undo(), 739_000, 1234, True, False, True, frozenset({"2H"})
    )
    save = Save(hand, Sitting("f" * 14, other.rewind(other.cursor // 2)))
    assert saves.read(saves.write(save)) == save


@pytest.mark.parametrize(
    "fault",
    [
        {"moves": "KS>f1", "cursor": 1},
        {"moves": "hello", "cursor": 1},
        {"cursor": 99},
        {"cursor": -1},
        {"cursor": True},
        {"deal": 6},
        {"deal": "0"},
        {"draw": 2},
        {"draw": True},
        {"scoring": "golf"},
        {"joined": [0]},
        {"joined": ["1"]},
        {"id": "<b>"},
        {"held": "1X"},
        {"day": 10**9},
        {"milliseconds": 1.5},
    ],
    ids=str,
)
def test_a_save_is_checked_whole(fault):
    record = saves.to_record(SAVE)
    record["hand"] |= fault
    with pytest.raises(Unreadable):
        saves.from_record(record)


def test_a_later_version_is_told_apart():
    with pytest.raises(Newer):
        saves.read('{"version": 2}')


def test_deep_nesting_is_refused_before_it_is_parsed():
    with pytest.raises(Unreadable, match="nested"):
        saves.read("[" * 100_000)


def test_each_unreadable_save_is_set_aside_once():
    storage = Storage()
    for text in ("{one", "{two", "{one"):
        storage.put("klondike:game", text)
        assert Shelf(storage).read("game", saves.read) is None
    assert sorted(text for key, text in storage.items.items() if "aside" in key) == ["{one", "{two"]


def test_without_room_for_its_copy_the_original_is_not_overwritten():
    storage = Storage({"klondike:game": "x" * 900}, room=1000)
    shelf = Shelf(storage)
    shelf.read("game", saves.read)
    shelf.write("game", "new")
    assert (storage.items, shelf.is_saving) == ({"klondike:game": "x" * 900}, False)

    storage.room = None
    shelf.write("game", "newer")
    assert storage.items == {"klondike:game": "newer", "klondike:aside:0:game": "x" * 900}
    assert shelf.is_saving


def test_a_damaged_previous_game_does_not_cost_the_one_in_hand():
    text = json.dumps(saves.to_record(SAVE) | {"previous": {"id": 3}})
    assert Shelf(Storage({"klondike:game": text})).read("game", saves.read, saves.salvage) == SAVE


def test_one_mistyped_setting_costs_no_other():
    text = '{"version": 1, "large": true, "draw": "three", "sound": 1}'
    storage = Storage({"klondike:settings": text})
    assert settings.load(Shelf(storage)) == settings.Settings(large=True)
    assert text in storage.items.values()


def test_a_result_touches_only_the_last_page():
    storage = Storage()
    shelf, lines = Shelf(storage), [line(number) for number in range(1200)]
    results.add(shelf, lines)
    before = dict(storage.items)
    results.add(shelf, [line(1200)])
    assert [key for key in before if before[key] != storage.items[key]] == [
        "klondike:results:00002"
    ]
    assert results.lines(shelf) == [*lines, line(1200)]


def test_a_page_cut_short_keeps_its_whole_lines():
    page = f"version 1\n{line(1)}\n{line(2)}\n{line(3)[:-3]}"
    storage = Storage({"klondike:results:00000": page})
    results.add(Shelf(storage), [line(4)])
    assert results.lines(Shelf(storage)) == [line(1), line(2), line(4)]
    assert page in storage.items.values()


def test_figures_per_mode():
    outcomes = [
        line(1),
        line(2, "H", 90),
        line(3, "L", 5, 3),
        line(4, moves=110),
        line(5, mode="3n"),
    ]
    counted = results.tally([*outcomes, line(6, mode="1v"), line(1, "L"), line(1, seconds=1)])
    assert figures(counted, 1, vegas=False) == Figures(4, 3, 2, 1, 2, 90, 110)
    assert figures(counted, 1, vegas=False).percent == 75
    assert figures(counted, 3, vegas=True) == Figures(0, 0, 0, 0, 0, None, None)


@pytest.mark.parametrize(
    ("earlier", "records"),
    [
        ([], ["first"]),
        ([line(1), line(2, "L")], []),
        ([line(1, seconds=101, moves=121), line(2, "L")], ["time", "moves"]),
        ([line(1)], ["streak"]),
    ],
)
def test_new_records(earlier, records):
    counted = results.tally([*earlier, line(9)])
    assert new_records(counted, counted[-1]) == records
