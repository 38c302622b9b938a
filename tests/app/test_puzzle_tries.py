"""A try in a puzzle: what the judge is asked, what counts, playing it out, and a reload."""

import pytest

from game.app.messages import Practise, Solve
from game.app.practice import collection
from game.coach.analysis.results import Judgement
from game.coach.questions import HintAnswer
from game.engine.rules import replay
from game.storage import practice
from tests.app.puzzling import attempt, attribute, bar, outcomes, solve_by_tips, state, table, text
from tests.fakes import Tab
from tools.player import table_of
from tools.scenes import LOST, puzzle_with_trap

TWINS = puzzle_with_trap("table_first", 1)
KINGS = puzzle_with_trap("right_card", 1)
DETOUR = "draw draw draw recycle draw 5H>t4 draw draw draw draw QC>t2 JD>t2"  # in 389
ELSEWHERE = "7D>t7 7C>t6 3D>t2"  # in 398: it turns up the solution's card
STAY = collection.by_number(398)


def says(tab, key, **values):
    return tab.context.say(key, **values) in text(tab)


def closed(tab):
    return sum(
        card.islower() for pile, cards in table(tab).items() if "t" < pile < "u" for card in cards
    )


def reloaded(tab):
    return Tab(tab.storage, bookmark=tab.view.bookmark)


# The judge


@pytest.mark.parametrize(("number", "line"), [(389, DETOUR), (398, ELSEWHERE)])
def test_a_line_is_judged_as_a_whole_and_its_card_stays_closed(number, line):
    tab = Tab(puzzle=number)
    before = closed(tab)
    waiting = table(attempt(tab, line))
    assert (state(tab), closed(tab), outcomes(tab)) == ("asking", before, [])
    assert says(tab, "verdict.thinking")
    assert table(tab.keys("d").tap("stock")) == waiting
    assert (state(tab.think()), closed(tab), outcomes(tab)) == ("wrong", before, [False])
    assert says(tab, "puzzle.wrong")


def test_the_question_has_the_whole_line_and_no_closed_card_has_a_say():
    question = attempt(Tab(puzzle=398), ELSEWHERE).question
    assert question.game.moves[-question.length :] == tuple(ELSEWHERE.split())
    assert (question.seen, question.may_peek) == (24, False)


def test_a_line_that_the_judge_calls_good_solves_it():
    tab = attempt(Tab(puzzle=398), ELSEWHERE).reply(Judgement("worse", 30), is_final=False)
    assert state(tab) == "asking"
    assert (state(tab.reply(Judgement())), outcomes(tab)) == ("solved", [True])
    assert table(tab) == table_of(replay(STAY.start, ELSEWHERE.split()))
    assert says(tab, "puzzle.right")


def test_a_good_line_that_does_not_show_the_lesson_is_not_explained_by_it():
    tab = attempt(Tab().send(Solve((STAY._replace(lesson="split_run"),))), ELSEWHERE)
    assert says(tab.reply(Judgement()), "puzzle.other_way")


@pytest.mark.parametrize(("cost", "key", "stored"), [(11, "nearly", []), (12, "wrong", [False])])
def test_a_try_fails_only_if_it_is_a_mistake(cost, key, stored):
    tab = attempt(Tab(puzzle=398), ELSEWHERE).reply(Judgement("worse", cost))
    assert (state(tab), says(tab, f"puzzle.{key}"), outcomes(tab)) == ("wrong", True, stored)


@pytest.mark.parametrize(("cost", "ends"), [(9, "solved"), (10, "wrong")])
def test_a_line_may_cost_as_much_as_the_solution_does(cost, ends):
    tab = attempt(Tab().send(Solve((STAY._replace(leeway=9),))), ELSEWHERE)
    assert state(tab.reply(Judgement("worse", cost))) == ends


def test_the_solution_and_the_trap_need_no_worker():
    tab = attempt(Tab(puzzle=KINGS.name), KINGS.trap)
    assert (state(tab), tab.question) == ("wrong", None)
    assert (state(attempt(tab.act("take_back"), *KINGS.solution)), tab.question) == ("solved", None)


def test_the_worker_is_started_before_the_first_try():
    tab = Tab(puzzle=398).wait(1)
    assert tab.question
    assert (state(tab.think()), outcomes(tab)) == ("asking", [])


def test_without_the_worker_another_line_is_neither_right_nor_wrong():
    tab = attempt(Tab(puzzle=398), ELSEWHERE).fail()
    assert (state(tab), says(tab, "puzzle.unjudged"), outcomes(tab)) == ("asking", True, [])
    assert state(attempt(bar(tab, "undo"), "3D>t2").think()) == "wrong"
    assert state(solve_by_tips(attempt(Tab(puzzle=398), ELSEWHERE).fail())) == "solved"


def test_an_answer_about_moves_that_were_taken_back_is_not_awaited():
    tab = bar(attempt(Tab(puzzle=398), "7D>t7"), "undo")
    assert (tab.question, state(tab)) == (None, "asking")


def test_undo_takes_back_one_move_and_the_button_all_since_the_last_good_one():
    tab = attempt(Tab(puzzle=398), ELSEWHERE).think()
    assert table(bar(tab, "undo")) == table_of(replay(STAY.start, ELSEWHERE.split()[:2]))
    tab = attempt(Tab(puzzle=398), ELSEWHERE).think()
    assert "klaverzeven" in tab.spoken[-1].lower()
    assert table(tab.act("take_back")) == table_of(replay(STAY.start, ["7D>t7"]))
    assert state(tab) == "asking"


def test_after_a_harmless_move_tips_go_on_from_there():
    tab = attempt(Tab(puzzle=11), "draw draw draw draw 3H>f2").think()
    before = table(tab)
    assert table(tab.keys("t", "t")) == before
    while attribute(tab, "hint"):
        attempt(tab, attribute(tab, "hint")).think().keys("t")
    assert state(tab) == "solved"


def test_a_card_that_goes_up_too_early_gets_a_warning_and_may_come_back():
    tab = attempt(Tab(puzzle=2), "4H>f2").reply(Judgement())
    assert (state(tab), "op tafel nog nodig" in text(tab)) == ("asking", True)


def test_a_tip_stays_while_the_stock_is_turned_to_its_card():
    puzzle = next(
        it for n in range(1, 99) if (it := collection.by_number(n)).solution[:2] == ("draw",) * 2
    )
    tab = Tab(puzzle=puzzle.name).keys("t", "t")
    assert attribute(attempt(tab, "draw"), "hint") == "draw"


# What counts


def test_an_answer_that_was_shown_is_not_solved_also_after_starting_again_or_a_reload():
    tab = solve_by_tips(Tab(puzzle=TWINS.name))
    assert (says(tab, "puzzle.shown"), outcomes(tab)) == (True, [False])
    assert outcomes(attempt(bar(tab, "restart"), *TWINS.solution)) == [False]
    assert outcomes(attempt(reloaded(tab), *TWINS.solution)) == [False]
    assert "1 niet gelukt" in tab.act("practice").screen.html
    assert outcomes(attempt(tab.act("failed"), *TWINS.solution)) == [False, True]


def test_a_first_tip_still_solves_it_and_trying_things_afterwards_changes_nothing():
    tab = attempt(Tab(puzzle=TWINS.name).keys("t"), *TWINS.solution)
    assert says(tab, "puzzle.solved")
    solve_by_tips(attempt(bar(tab, "undo"), TWINS.trap))
    assert (outcomes(tab), says(tab, "puzzle.shown")) == ([True], False)


# Playing a wrong try out


def test_a_wrong_try_is_played_out_by_tips_with_cards_that_turn_up():
    tab = attempt(Tab(puzzle=398), ELSEWHERE).think()
    before, game = closed(tab), tab.game
    assert closed(tab.act("play_on").think()) == before - 1
    assert "Kans om te winnen" in text(tab)
    position = replay(STAY.start, ELSEWHERE.split())
    for _ in range(6):
        move = attribute(tab.keys("t").think(), "hint")
        position = replay(position, [move])
        assert (state(attempt(tab, move)), table(tab)) == ("wrong", table_of(position))
    assert attribute(tab, "hint") is None
    assert (closed(tab.act("take_back")), state(tab)) == (before, "asking")
    assert (tab.game, outcomes(tab)) == (game, [False])


def test_undo_leads_back_through_the_moves_played_out_and_then_the_try():
    tab = attempt(Tab(puzzle=TWINS.name), TWINS.trap)
    wrong = table(tab)
    assert table(tab.act("play_on").keys("d")) != wrong
    assert (table(bar(tab, "undo")), state(tab)) == (wrong, "wrong")
    assert (table(bar(tab.keys("t"), "undo")), state(tab)) == (table_of(TWINS.start), "asking")
    assert tab.question is None


def test_a_tip_in_a_try_that_is_played_out_says_when_it_has_none():
    tab = attempt(Tab(puzzle=TWINS.name), TWINS.trap).act("play_on").think()
    assert says(tab.keys("t").reply(HintAnswer()), "puzzle.stuck")
    assert says(tab.keys("t").fail(), "coach.broken")


# A reload


def test_a_reload_keeps_the_series_and_the_place_in_it():
    tab = bar(Tab().send(Practise("split_run")).act("begin"), "new")
    again = reloaded(tab)
    assert "Splits een reeks2 van 4" in text(again)
    assert table(again) == table(tab)
    assert table(bar(again, "new")) == table(bar(tab, "new"))
    assert not reloaded(tab.act("close")).panel


def test_a_reload_keeps_an_own_mistake_unless_it_was_erased():
    mistake = practice.Mistake(LOST.deal, 1, ("QS>t2",), "biggest_pile", ("9D>t5",), 0)
    tab = Tab().send(Solve((collection.from_mistake(mistake),)))
    assert not reloaded(tab).panel
    practice.add_mistake(tab.store, mistake)
    assert says(reloaded(tab), "puzzle.own_title")


@pytest.mark.parametrize("bookmark", ["other", "/2/1 2/", "/0/9999/", "nothing/0/1/"])
def test_a_bookmark_that_names_no_puzzle_opens_the_game(bookmark):
    assert not Tab(bookmark=bookmark).panel


# Own mistakes


def test_an_own_mistake_whose_line_turns_up_no_card_asks_for_that_move():
    better = ("draw", "draw", "JD>t5")
    mistake = practice.Mistake(LOST.deal, 1, (), "leave_in_stock", better[-1:], 0, (), better)
    tab = Tab().send(Solve((collection.from_mistake(mistake),)))
    assert says(tab, "puzzle.ask_own")
    assert state(attempt(tab, *better[:-1])) == "asking"
    assert state(attempt(tab, better[-1])) == "solved"
    attempt(bar(tab, "restart"), "7S>t7").reply(Judgement(is_idle=True))
    assert state(tab) == "asking"
