"""Oefenen: the course, the three puzzles, and a puzzle on the table."""

import re
import subprocess
import sys
from random import Random

import pytest

from game.app.messages import Practise, Solve
from game.app.practice import choice, collection
from game.app.practice.puzzle import turns_up
from game.coach.analysis.results import LESSONS
from game.coach.analysis.steps import card_moves
from game.engine.cards import DECK, PILES
from game.engine.notation import parts
from game.storage import marks, practice
from game.storage.ids import DAY_SECONDS
from tests.app.puzzling import attempt, attribute, bar, solve_by_tips, table, text
from tests.app.tabs import at
from tests.fakes import Tab
from tools.player import table_of
from tools.scenes import BLUNDER, LOST, WINS, puzzle_with_trap
from tools.setup import ROOT

TWINS = puzzle_with_trap("table_first", 1)
KINGS = puzzle_with_trap("right_card", 1)
THREES = puzzle_with_trap("count_threes", 3)
# Early in LOST. It need not be true.
OWN = practice.Mistake(LOST.deal, 1, ("QS>t2",), "biggest_pile", ("9D>t5",), 0)


def lessons(puzzles):
    return [puzzle.lesson for puzzle in puzzles]


@pytest.mark.parametrize("entry", collection.entries()[::25], ids=lambda entry: entry.number)
def test_a_link_opens_a_puzzle_that_tips_solve(entry):
    tab = Tab(puzzle=entry.number)
    assert (attribute(tab, "puzzle"), attribute(tab, "lesson")) == ("asking", None)
    assert table(tab) == table_of(collection.by_number(entry.number).start)
    assert attribute(solve_by_tips(tab), "lesson") == entry.lesson


def test_a_first_tip_points_the_way_and_a_second_shows_the_move():
    solution, tab = KINGS.solution, Tab(puzzle=KINGS.name).keys("t")
    assert attribute(tab, "hint") is None
    assert tab.view.table.rings == {parts(solution[-1])[0]: "flag"}
    assert attribute(tab.keys("t"), "hint") == solution[0]
    assert tab.context.words.cards[parts(card_moves(solution)[0])[0]] in tab.spoken[0]


def test_the_whole_stock_lies_open():
    tab, start = Tab(puzzle=THREES.name), THREES.start
    assert all(tab.context.words.cards[card] in text(tab) for card in start.stock + start.waste)


@pytest.mark.parametrize(
    "take_back",
    [
        lambda tab: tab.act("take_back"),
        lambda tab: bar(tab, "undo"),
        lambda tab: tab.tap("t1"),
        lambda tab: tab.keys("enter"),
    ],
)
def test_a_wrong_try_is_explained_and_can_be_taken_back(take_back):
    tab = attempt(Tab(puzzle=TWINS.name), TWINS.trap)
    (right,) = TWINS.solution
    assert attribute(tab, "puzzle") == "wrong"
    assert tab.context.words.cards[parts(right)[0]] in tab.spoken[-1]
    wrong = table(tab)
    assert table(tab.keys("d")) == wrong != table_of(TWINS.start)
    take_back(tab)
    assert (attribute(tab, "puzzle"), table(tab)) == ("asking", table_of(TWINS.start))
    assert not tab.view.can_undo
    assert attribute(attempt(tab, right), "puzzle") == "solved"
    assert [each.solved for each in practice.tries(tab.store)] == [False, True]


def test_a_wrong_try_turns_up_no_card():
    puzzles = map(collection.by_number, range(1, len(collection.entries()) + 1))
    puzzle = next(it for it in puzzles if it.trap and turns_up(it.start, it.tempting))
    tab = attempt(Tab(puzzle=puzzle.name), puzzle.trap)
    pile, index = puzzle.start.find(parts(puzzle.trap)[0])
    assert table(tab)[pile] == table_of(puzzle.start)[pile][:index]
    assert attribute(tab.keys(pile[1], "arrowup", "arrowdown", "f"), "puzzle") == "wrong"


@pytest.mark.parametrize("game", [LOST.game(), WINS[0].game()])
def test_a_puzzle_leaves_the_game_and_its_statistics_alone(game):
    storage = at(game).think().storage
    before = dict(storage.items)
    tab = Tab(storage, puzzle=THREES.name, deal=5, draw=3)
    assert not tab.view.dialog
    solve_by_tips(attempt(tab, THREES.trap).keys("k", "r", "u", "u")).wait(60).act("close")
    assert table(tab) == table_of(game.position)
    changed = {key for key, value in storage.items.items() if before.get(key) != value}
    assert changed == {"klondike:tries", "klondike:opened"}


def test_the_menu_opens_over_a_puzzle_and_leaves_it_as_it_was():
    tab = Tab(at(LOST.game()).storage, puzzle=1)
    assert attribute(bar(tab, "menu").act("close"), "puzzle") == "asking"


def test_escape_puts_a_card_down_before_it_leaves():
    tab = Tab(puzzle=TWINS.name).keys("w", "enter", "escape")
    assert (attribute(tab, "puzzle"), tab.view.table.selected) == ("asking", ())
    assert not tab.keys("escape").panel


@pytest.mark.parametrize("value", [len(collection.entries()) + 1, "9" * 20, 0, -1, "<b>x"])
def test_a_puzzle_that_does_not_exist_gets_a_message(value):
    tab = Tab(at(LOST.game()).storage, puzzle=value)
    assert str(value) in tab.notice.text
    assert (tab.panel, table(tab)) == ("", table_of(LOST.game().position))


@pytest.mark.parametrize("search", ["?Puzzle=7).", "?utm=1&amp;puzzle%3D7", "#puzzle=007"])
def test_a_link_survives_a_chat_app(search):
    assert "Puzzel 7" in text(Tab(search=search))


@pytest.mark.parametrize("draw", [1, 3])
@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_has_four_puzzles_from_easy_to_hard(lesson, draw):
    puzzles = choice.for_lesson(Tab().store, lesson, draw)
    hardness = [collection.entries()[it.name - 1].difficulty for it in puzzles]
    assert (lessons(puzzles), len({it.name for it in puzzles})) == ([lesson] * 4, 4)
    assert hardness == sorted(hardness)


def test_a_lesson_is_read_then_played_and_gives_new_puzzles_the_next_time():
    tab = Tab().send(Practise("table_first"))
    assert tab.context.say("habit.table_first") in tab.view.dialog.html
    tab.act("begin")
    for _ in range(3):
        solve_by_tips(tab).act("next")
    solve_by_tips(tab)
    tried = {each.puzzle for each in practice.tries(tab.store)}
    assert len(tried) == 4
    assert tried.isdisjoint(it.name for it in choice.for_lesson(tab.store, "table_first", 1))


def test_a_newcomer_meets_every_lesson_of_their_draw_mode_in_turn():
    store, met = Tab().store, []
    for day in range(1, 4):
        puzzles = choice.three(store, 1, day)
        met += puzzles
        for puzzle in puzzles:
            practice.add_try(store, puzzle.name, day, solved=True)
    assert set(lessons(met)) == {it.lesson for it in collection.entries() if it.draw == 1}
    assert {it.start.rules.draw for it in met} == {1}


def test_the_three_follow_what_games_gave_away_and_which_puzzles_failed():
    tab = Tab()
    costs = {"split_run": 30, "table_first": 2}
    marks.add(
        tab.store, tab.context.session.attempt, mark=5, given_away=32, lesson=None, costs=costs
    )
    practice.add_try(tab.store, KINGS.name, 1, solved=False)
    assert sorted(lessons(choice.three(tab.store, 1, 2))) == ["right_card", *["split_run"] * 2]


@pytest.mark.parametrize(("days", "count"), [(1, 0), (2, 1)])
def test_an_own_mistake_comes_back_after_two_days(days, count):
    store = Tab().store
    practice.add_mistake(store, OWN._replace(moves=("draw",), lesson="look_first"))  # no puzzle
    practice.add_mistake(store, OWN)
    names = [it.name for it in choice.three(store, 1, days * DAY_SECONDS)]
    assert (len(names), names.count(OWN.name)) == (3, count)


def test_an_own_mistake_is_the_third_of_three_and_is_then_done_with():
    tab = Tab()
    practice.add_mistake(tab.store, OWN)
    tab.act("menu").act("practice").act("three")
    solve_by_tips(solve_by_tips(tab).act("next")).act("next")
    assert table(tab) == table_of(LOST.game(1).position)
    assert attribute(attempt(tab, "9D>t5"), "lesson") == OWN.lesson
    assert not any(it.is_own for it in choice.three(tab.store, 1, 2**32))


def test_a_mistake_from_a_review_comes_back_with_its_reason():
    tab = at(BLUNDER.game()).act("review").think()
    mistake = practice.mistakes(tab.store)[-1]
    puzzle = collection.from_mistake(mistake)
    tab.send(Solve((puzzle,)))
    assert table(tab) == table_of(BLUNDER.game(len(mistake.moves)).position)
    attempt(tab, BLUNDER.game().moves[len(mistake.moves)])
    assert attribute(tab, "puzzle") == "wrong"
    reason = tab.spoken[-1].split(tab.context.say("puzzle.wrong"))[1]
    assert reason.lower() in text(solve_by_tips(tab)).lower()


@pytest.mark.parametrize("seed", range(6))
def test_no_input_in_a_puzzle_raises_or_reaches_the_game(seed):
    chance = Random(seed)
    tab = Tab(at(LOST.game()).storage, puzzle=chance.choice(collection.entries()).number)
    keys = [*"tuudfsw1234567rk", "enter", "enter", "enter", "arrowup"]
    for _ in range(150):
        if chance.random() < 0.7:
            tab.keys(chance.choice(keys))
        else:
            tab.tap(chance.choice(DECK + PILES))
        if chance.random() < 0.3:
            tab.think()
        if 'data-do="play_on"' in tab.panel and chance.random() < 0.5:
            tab.act("play_on")
        assert attribute(tab, "puzzle") in ("asking", "wrong", "solved")
    assert tab.game.moves[: tab.game.cursor] == LOST.game().moves


def test_none_of_it_is_imported_before_the_table_is_playable():
    code = "import sys, tests.fakes as fakes; fakes.Tab().view; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert "game.app.app" in modules
    assert [name for name in modules if "practice" in name] == []


def test_a_card_that_a_tip_names_is_marked_in_the_stock_and_not_ringed_under_the_waste():
    puzzles = map(collection.by_number, range(1, 99))
    puzzle, card = next(
        (it, card)
        for it in puzzles
        if (card := parts(card_moves(it.solution)[0])[0]) in it.start.waste[1:-1]
    )
    tab = Tab(puzzle=puzzle.name).keys("t", "t")
    assert card not in tab.view.table.rings
    (marked,) = re.findall(r'marked">.*?class="unseen">(.*?)<', tab.panel)
    assert marked == tab.context.words.cards[card]
