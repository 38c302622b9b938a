"""The habits that reviews told of."""

from game.storage import habits
from game.storage.store import Store
from tests.fakes import Storage

NOW = 1_800_000_000


def after_reviews(*told):
    store = Store(Storage())
    for nth, lessons in enumerate(told):
        habits.note_told(store, f"{nth:014x}", NOW + nth, lessons)
    return store


def test_a_habit_is_remembered_for_four_reviews():
    told = ["look_first", "split_run"], [], ["take_down"], []
    assert habits.told_before(after_reviews(*told), "f" * 14) == {*told[0], "take_down"}
    assert habits.told_before(after_reviews(*told, []), "f" * 14) == {"take_down"}


def test_a_review_that_is_read_again_knows_only_of_those_before_it():
    store = after_reviews(["look_first"], ["split_run"], ["take_down"])
    habits.note_told(store, f"{1:014x}", NOW + 9, ["split_run"])
    assert habits.told_before(store, f"{1:014x}") == {"look_first"}
