"""Games, settings and results: what goes in comes out, and what is unreadable is kept."""

import json
from random import Random

import pytest
from hypothesis import given

from game.engine.notation import Unreadable
from game.storage import attempts, kept, results, settings, sketches, version1
from game.storage.attempts import Attempt
from game.storage.parsing import Newer, check_lines
from game.storage.results import Result
from game.storage.store import Store
from tests.fakes import Storage
from tests.positions import games
from tests.storage.devices import Device
from tools.scenes import LOST, stored


def attempt_of(game):
    deal = (game.number, game.draw, game.scoring)
    return Attempt("0123456789abcd", *deal, attempts.steps_to(game), held="2H").with_position(game)


def result(number, **fields):
    plain = Result(f"{number:014x}", True, number, 7, 1, "none", False, 100, 120, None, number)
    return plain._replace(**fields)


@given(games)
def test_an_attempt_round_trips(game):
    for each in (game, game.undo(), game.undo().rewind(game.cursor // 2)):
        assert kept.read_whole(kept.write(attempt_of(each))) == (attempt_of(each), each)


@given(games)
def test_a_sketch_has_the_open_cards_and_no_closed_one(game):
    position = game.position
    sketch = sketches.of(position)
    assert sketches.cards_up(sketch) == position.cards_up
    closed, cards = sketches.piles(sketch)["t7"]
    assert (closed, tuple(cards)) == (position.closed[6], position.columns[6][closed:])
    assert not any(card in sketch for card in position.stock + position.columns[6][:closed])


@pytest.mark.parametrize(
    "fault",
    [
        {"steps": "KS>f1 "},
        {"steps": "hello "},
        {"steps": "draw"},
        {"steps": "draw @2 "},
        {"cursor": True},
        {"number": 6},
        {"number": "0"},
        {"draw": 2},
        {"draw": True},
        {"scoring": "golf"},
        {"id": "<b>"},
        {"sketch": "<b>"},
        {"held": "1X"},
        {"played": 10**12},
        {"seen": 25},
        {"milliseconds": 1.5},
    ],
    ids=str,
)
def test_an_attempt_is_checked_whole(fault):
    with pytest.raises(Unreadable):
        kept.read_whole(json.dumps(attempts.to_json(attempt_of(LOST.game())) | fault))


@pytest.mark.parametrize(
    "fault",
    [
        {"moves": "KS>f1", "cursor": 1},
        {"cursor": 99},
        {"cursor": -1},
        {"joined": [0]},
        {"joined": ["1"]},
        {"id": "<b>"},
        {"day": 10**9},
    ],
    ids=str,
)
def test_a_save_of_version_1_is_checked_whole(fault):
    record = json.loads(stored(LOST.game())["klondike:game"])
    record["hand"] |= fault
    with pytest.raises(Unreadable):
        version1.save_from_json(record)


def test_a_later_version_is_told_apart():
    with pytest.raises(Newer):
        kept.read('{"version": 3}')


@pytest.mark.parametrize("text", ["[" * 100_000, '{"a":' * 50_000 + "1" + "}" * 50_000])
def test_deep_nesting_is_refused_before_it_is_parsed(text):
    with pytest.raises(Unreadable, match="nested"):
        kept.read(text)


def test_each_unreadable_text_is_set_aside_once():
    storage = Storage()
    for text in ("{one", "{two", "{one"):
        storage.put("klondike:hand", text)
        assert Store(storage).read("hand", kept.read) is None
    assert sorted(storage.items.values()) == ["{one", "{two"]


def test_without_room_for_its_copy_the_original_is_not_overwritten():
    storage = Storage({"klondike:hand": "x" * 900}, room=1000)
    store = Store(storage)
    store.read("hand", kept.read)
    store.write("hand", "new")
    assert (storage.items, store.is_saving) == ({"klondike:hand": "x" * 900}, False)

    storage.room = None
    store.write("hand", "newer")
    assert storage.items == {"klondike:hand": "newer", "klondike:aside:0:hand": "x" * 900}
    assert store.is_saving


def test_a_damaged_previous_game_does_not_cost_the_one_in_hand():
    text = json.dumps(json.loads(stored(LOST.game())["klondike:game"]) | {"previous": {"id": 3}})
    device = Device(Storage({"klondike:game": text}))
    assert device.game == LOST.game()
    assert text in device.storage.items.values()


def test_a_kept_game_that_breaks_the_rules_is_set_aside_when_it_is_taken_up():
    device = Device().moves("AH>f1").new(2)
    device.storage.items = {k: v.replace("AH>f1", "KS>f1") for k, v in device.storage.items.items()}
    assert not device.resume(device.previous())
    assert (device.game.number, device.played(), device.previous()) == (2, [], None)
    assert any("KS>f1" in text for text in device.storage.items.values())


def test_one_mistyped_setting_costs_no_other():
    text = '{"version": 1, "large": true, "draw": "three", "sound": 1}'
    storage = Storage({"klondike:settings": text})
    assert settings.load(Store(storage)) == settings.Settings(large=True)
    assert text in storage.items.values()


def test_settings_that_waited_for_room_undo_no_other_tabs():
    storage = Storage(room=0)
    full = Store(storage)
    settings.save(full, settings.Settings(sound=True))
    storage.room = None
    settings.save(Store(storage), settings.Settings(large=True))
    full.retry_waiting()
    assert settings.load(Store(storage)) == settings.Settings(sound=True, large=True)


@pytest.mark.parametrize(
    "fields", [{}, {"won": False, "helped": True, "score": -47}, {"ended": 5, "score": 0}]
)
def test_a_result_round_trips(fields):
    [line] = check_lines(results.line_of(result(9, **fields)) + "\n", results.LINE)
    assert results.result_of(line) == result(9, **fields)


def test_a_result_touches_only_the_last_page():
    storage = Storage()
    store, lines = Store(storage), [results.line_of(result(number)) for number in range(1201)]
    store.write_all(results.changes(store, lines[:-1]))
    before = dict(storage.items)
    results.add(store, result(1200))
    assert [key for key in before if before[key] != storage.items[key]] == ["klondike:log:00002"]
    assert results.load(store) == lines


@pytest.mark.parametrize("seed", range(10))
def test_the_last_pages_give_the_same_latest_results_as_all_do(seed, monkeypatch):
    monkeypatch.setattr(results, "PAGE_LINES", 8)
    chance, store = Random(seed), Store(Storage())

    def any_result():
        game = chance.randrange(300)
        return result(game, won=chance.random() < 0.5, order=chance.randrange(999))._replace(
            id=f"{'ff' if game < 40 else '00'}{game:012x}", number=1 + game % 100
        )

    for _ in range(6):
        restored = [results.line_of(any_result()) for _ in range(chance.randrange(30))]
        store.write_all(results.changes(store, restored))
        for _ in range(8):
            results.add(store, any_result())
    lately, everything = results.counted_lately(store, 12), results.counted(results.load(store))
    assert 0 < len(lately) < len(everything)
    assert lately == everything[-len(lately) :]


def test_a_page_cut_short_keeps_its_whole_lines():
    lines = [results.line_of(result(number)) for number in range(4)]
    page = "\n".join(["version 2", *lines[:3]])[:-1]
    storage = Storage({"klondike:log:00000": page})
    results.add(Store(storage), result(3))
    assert results.load(Store(storage)) == [*lines[:2], lines[3]]
    assert page in storage.items.values()
