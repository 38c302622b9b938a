"""The puzzles that ship, and what the judge says of them."""

import re
from collections import Counter
from functools import cache
from itertools import permutations
from pathlib import Path
from zlib import crc32

import pytest

from game.app.practice import collection, reasons
from game.app.practice.puzzle import alike, turns_up, with_taps
from game.coach.analysis.results import LESSONS, MISTAKE
from game.coach.analysis.stages import story
from game.coach.analysis.steps import card_moves
from game.coach.questions import ReviewQuestion
from game.engine.rules import Illegal
from game.storage import logs, practice
from game.storage.store import Store
from game.texts.lessons import NL as WHY
from game.texts.words import Words
from tests.fakes import Storage
from tools.bench.review import puzzles as bench
from tools.puzzles import answers, candidates
from tools.puzzles.lines import judged
from tools.scenes import BLUNDER

DUTCH = Words("nl")


@cache
def every_puzzle():
    return [collection.by_number(entry.number) for entry in collection.entries()]


def test_there_are_300_and_every_lesson_has_enough_for_two_rounds():
    entries = collection.entries()
    assert len(entries) >= 300
    assert min(len(collection.entries(lesson)) for lesson in LESSONS) >= 8
    assert min(Counter(entry.draw for entry in entries)[draw] for draw in (1, 3)) >= 120


def test_a_number_keeps_its_position():
    piles = [(it.start.stock, it.start.waste, it.start.columns) for it in every_puzzle()[:405]]
    assert crc32(repr(piles).encode()) == 1127479657


@pytest.mark.parametrize(
    "part", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 15))]
)
def test_the_answers_that_ship_are_the_judges(part):
    for puzzle in every_puzzle()[part::15]:
        solution = judged(puzzle.start, puzzle.solution)
        assert turns_up(puzzle.start, puzzle.solution)
        assert puzzle.standing(puzzle.solution, solution) == "solved", puzzle.name
        assert puzzle.leeway < MISTAKE
        assert not puzzle.trap or judged(puzzle.start, puzzle.tempting).word == "worse", puzzle.name


@pytest.mark.parametrize("number", [251, 389, 398, 7, 207])
def test_no_line_that_solves_a_puzzle_costs_as_much_as_a_mistake(number):
    text, is_met = bench.costly_lines([bench.accepted(number)])
    assert is_met, text


def test_the_measure_finds_a_puzzle_that_accepts_a_mistake(monkeypatch):
    lenient = collection.by_number(398)._replace(leeway=100)
    monkeypatch.setattr(collection, "by_number", lambda _: lenient)
    assert not bench.costly_lines([bench.accepted(398)])[1]


def test_mistakes_that_the_third_release_stored_open_and_are_explained_by_the_moves_of_the_tips():
    lines = (Path(__file__).parents[1] / "data/own-mistakes.txt").read_text().splitlines()
    stored = practice.mistakes(Store(Storage({"klondike:mistakes": logs.MISTAKES.text(lines)})))
    own = [collection.from_mistake(mistake) for mistake in stored]
    assert [it.lesson for it in own] == [line.split()[4] for line in lines]
    assert all(map(bench.keeps_to_its_mistake, own))
    assert not bench.keeps_to_its_mistake(own[0]._replace(tempting=own[0].solution))


def test_the_tips_and_the_reason_of_an_own_mistake_are_about_that_mistake():
    game = BLUNDER.game()
    *_, analysis = filter(None, story(ReviewQuestion(game)))
    text, is_met = bench.own_mistakes([(game, analysis)])
    assert (is_met, text.endswith(" of 0")) == (True, False), text


def test_another_order_of_the_solution_needs_no_worker_if_it_ends_alike():
    orders = Counter()
    for puzzle in every_puzzle():
        *way, last = card_moves(puzzle.solution)
        for order in list(permutations(way))[1:] if len(way) < 5 else ():
            try:
                line = with_taps(puzzle.start, (*order, last))
            except Illegal:
                continue
            is_alike = alike(puzzle.start, line, puzzle.solution)
            assert bool(puzzle.known(line)) == is_alike, (puzzle.name, order)
            orders[is_alike] += 1
    assert orders[True] > 10
    assert orders[False]


def test_each_solution_is_explained_by_its_own_lesson_and_with_its_cards():
    for puzzle in every_puzzle():
        said = reasons.why_right(DUTCH, puzzle, puzzle.solution).text.lower()
        forms = [text for key, text in WHY.items() if key.startswith(f"why.{puzzle.lesson}.")]
        forms += [DUTCH.say("puzzle.further_on", card="{a}")] * (puzzle.lesson == "look_first")
        assert any(has_form(said, form) for form in forms), (puzzle.name, said)


def has_form(said, form):
    forms = form if isinstance(form, tuple) else (form,)
    return any(all(part in said for part in re.split("{.}", it.lower())) for it in forms)


@pytest.mark.slow
def test_the_tool_writes_a_line_that_reads_back_and_finds_a_puzzle_in_a_deal():
    puzzle = collection.by_number(9)
    assert collection.from_line(9, answers.written(puzzle)) == puzzle
    found = collection.from_line(1, next(candidates.in_deal(200_001, 1, ["table_first"])))
    assert (found.lesson, answers.has_one_idea(found)) == ("table_first", True)
    assert judged(found.start, found.solution).word == "good"
