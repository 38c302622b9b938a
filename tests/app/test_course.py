"""Oefenen's lessons: their pictures, how far the player is, and which puzzles come next."""

import re

import pytest

from game.app.messages import Practise
from game.app.practice import choice, collection
from game.coach.analysis.results import LESSONS
from game.storage import practice
from tests.fakes import Tab

RIGHT_CARD = [entry.number for entry in collection.entries("right_card")]


def tried(*tries):
    """A minus is a failed try. They are made in this order."""
    tab = Tab()
    for when, number in enumerate(tries, 1):
        practice.add_try(tab.store, abs(number), when, solved=number > 0)
    return tab


def tiles(tab):
    html = tab.act("practice").view.dialog.html
    return dict(re.findall(r'data-value="(\w+)"(.*?)</button>', html))


def beads(tile, kind):
    path = re.search(f'<path d="([^"]*)" class="{kind}"', tile)
    return len(set(path[1].split("M")[1:])) if path else 0


def names(puzzles):
    return [puzzle.name for puzzle in puzzles]


def test_each_lesson_has_a_picture_of_its_own():
    pictures = {name: tile.split("</svg>")[0] for name, tile in tiles(Tab()).items()}
    assert (tuple(pictures), len(set(pictures.values()))) == (LESSONS, len(LESSONS))
    assert pictures["split_run"].split("<svg")[1] in Tab().send(Practise("split_run")).screen.html


def test_a_lesson_shows_what_was_solved_and_what_failed_by_the_last_try():
    a, b, c, d = RIGHT_CARD[:4]
    shown = tiles(tried(-a, a, b, -b, c, d))
    tile, other = shown["right_card"], shown["take_down"]
    assert (beads(tile, "solved"), beads(tile, "failed")) == (3, 1)
    assert f"3 van {len(RIGHT_CARD)} opgelost" in tile
    assert "1 niet gelukt" in tile
    assert ("48 puzzels" in other, "gelukt" in other, beads(other, "solved")) == (True, False, 0)


@pytest.mark.parametrize(("solved", "is_painted"), [(3, False), (4, True)])
def test_the_corners_are_painted_after_four_puzzles(solved, is_painted):
    tile = tiles(tried(*RIGHT_CARD[:solved]))["right_card"]
    assert ('#ornaments">' in tile) == is_painted


def test_failed_puzzles_come_back_on_request_from_the_longest_ago():
    a, b, c = RIGHT_CARD[:3]
    assert 'data-do="failed"' not in tried(-a, a).act("practice").screen.html
    tab = tried(-b, -1, -a, -c, c)
    assert "Doe 3 puzzels over" in tab.act("practice").screen.html
    assert re.search(f"Puzzel {b}<.*1 van 3", tab.act("failed").panel)
    assert "1 van 2" in tab.send(Practise("right_card")).act("failed").panel
    assert names(choice.failed(tab.store, "right_card")) == [b, a]


def test_a_lesson_gives_its_last_unsolved_puzzles_and_then_the_longest_unseen():
    *solved, failed, new = RIGHT_CARD
    store = tried(*solved, -failed).store
    assert set(names(choice.for_lesson(store, "right_card", 1))) == {new, failed, *solved[:2]}


@pytest.mark.parametrize("solved", [True, False])
@pytest.mark.parametrize("draw", [1, 3])
def test_a_lesson_goes_round_all_its_puzzles_again_and_again(draw, solved):
    store, rounds = Tab().store, []
    for when in range(12):
        rounds.append(names(choice.for_lesson(store, "right_card", draw)))
        for number in rounds[-1]:
            practice.add_try(store, number, when, solved=solved)
    assert {collection.entries()[number - 1].draw for number in rounds[0]} == {draw}
    for half in rounds[:6], rounds[6:]:
        assert set().union(*half) == set(RIGHT_CARD)


def test_another_puzzle_is_one_that_failed_before_one_that_was_solved():
    first, *solved, failed = RIGHT_CARD
    store, shown = tried(*solved, -failed).store, (collection.by_number(first),)
    assert names(choice.another(store, "right_card", 1, shown)) == [failed]
