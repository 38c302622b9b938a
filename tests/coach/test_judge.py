"""One judge behind the review, the tries, the rewind and the tips.

On the games in `disputed.jsonl`, judges that each had their own rules would disagree.
"""

import json
from functools import cache
from pathlib import Path
from random import Random

import pytest

from game.coach.analysis import judge as judging
from game.coach.analysis import stages, wording
from game.coach.analysis.judge import Proven, Sight, judge, weigh
from game.coach.analysis.observed import ObservedGame
from game.coach.analysis.results import Judgement
from game.coach.proving import finished
from game.coach.questions import HintQuestion, ReviewQuestion, RewindQuestion, TryQuestion
from game.coach.sight import turned_by_cursor
from game.coach.worker import answers
from game.engine.history import Game
from game.engine.notation import read_moves
from game.solver import Solution
from game.texts.words import Words
from tests.coach.reviews import SCENES
from tests.positions import position, reshuffled
from tools.bench.review import agreement
from tools.bench.review.players import Hasty
from tools.scenes import LOST

DUTCH = Words("nl")
ROWS = (Path(__file__).parents[1] / "data/disputed.jsonl").read_text("utf-8").splitlines()
GAMES = {
    row["deal"]: Game.start(row["deal"], row["draw"]).play(*row["moves"])
    for row in map(json.loads, ROWS)
}


def last(question):
    *_, answer = filter(None, answers(question))
    return answer


@cache
def review(deal):
    *_, analysis = filter(None, stages.story(ReviewQuestion(GAMES[deal])))
    return analysis


def tried(deal, cursor, moves, **options):
    game, seen = GAMES[deal], turned_by_cursor(GAMES[deal])
    game = game._replace(cursor=cursor).play(*moves.split())
    return last(TryQuestion(game, seen[cursor], seen[-1], **options))


def said(deal, cursor, move):
    table = GAMES[deal].positions[cursor]
    return wording.try_text(DUTCH, table, (move,), tried(deal, cursor, move))


def test_a_move_that_kept_the_win_is_no_moment_but_counts_in_the_mark():
    found = tried(100525, 2, "9S>t5")
    assert (found.word, found.cost, found.better, found.after) == ("good", 15, (), "winnable")
    assert "een gok" in said(100525, 2, "9S>t5")
    assert 2 not in [moment.cursor for moment in review(100525).moments]
    assert review(100525).given_away >= 15


def test_the_best_bet_that_loses_hears_both_facts():
    found = tried(100525, 2, "9C>t5")
    assert (found.word, found.blame, found.chance) == ("loses", "luck", 0)
    assert said(100525, 2, "9C>t5") == DUTCH.say("try.best_bet")


def test_a_try_that_loses_is_not_praised_for_being_better_than_the_move_made():
    found = tried(100345, 66, "TH>t3")
    assert (found.word, found.blame, found.better[-1]) == ("loses", "unclear", "8H>t6")
    assert said(100345, 66, "TH>t3").startswith("Zo kun je niet meer winnen. Onder hartenacht")


def test_each_try_is_judged_from_where_it_is_made():
    first, second = tried(100547, 76, "7S>f4"), tried(100547, 76, "7S>f4 8S>f4")
    assert first == second
    assert (second.word, second.is_idle) == ("good", True)
    assert 0.5 < second.chance < 1


def test_a_line_is_judged_as_a_whole():
    line = tried(100547, 76, "7S>f4 KC>t6", length=2, may_peek=False)
    assert (line.word, line.after, line.better[0]) == ("worse", "unknown", "KH>t6")


def test_a_costly_move_is_worse_and_names_its_cost_unless_it_was_a_tip():
    found = tried(101125, 34, GAMES[101125].moves[34])
    assert (found.word, found.cost, found.lesson) == ("worse", 35, "biggest_pile")
    assert said(101125, 34, GAMES[101125].moves[34]).startswith("Dat kost zo'n 35% winkans. Onder")
    assert tried(101125, 34, GAMES[101125].moves[34], is_tip=True)[:2] == ("good", 0)


def test_in_a_lost_game_no_move_loses():
    for was_lost in (False, True):
        found = last(TryQuestion(LOST.game(), was_lost=was_lost))
        assert (found.word, found.before, found.chance) == ("good", "unwinnable", 0)
    text = wording.try_text(DUTCH, LOST.game(12).position, LOST.game().moves[12:], found)
    assert text == DUTCH.say("try.lost_already")


def test_the_estimate_is_the_same_whatever_is_hidden():
    game, seen = GAMES[100526], frozenset(GAMES[100526].positions[0].stock)
    tables = game.positions[61], reshuffled(game.positions[61], seen, Random(1))
    ours, theirs = (finished(weigh(Sight(each), game.moves[61:62])) for each in tables)
    assert ours == theirs
    assert ours.cost == 36


@pytest.mark.parametrize("deal", GAMES)
def test_a_try_gets_the_word_of_the_moment_and_the_rewind_its_advice(deal):
    game, analysis = GAMES[deal], review(deal)
    for moment in analysis.moments:
        found = tried(deal, moment.cursor, game.moves[moment.cursor])
        assert not agreement.differs(game, analysis, moment.cursor, found)
        assert moment.kind != "mistake" or agreement.says_enough(game, moment)
    back, losing = last(RewindQuestion(game, tuple(turned_by_cursor(game)))), analysis.moments[-1]
    assert (back.blame, back.blocked) == (analysis.blame, losing.blocked)
    assert not losing.better or back.advice.moves == losing.better


def test_the_comparison_notices_another_word_or_cost():
    game, analysis = GAMES[101125], review(101125)
    found = tried(101125, 34, game.moves[34])
    for other in (found._replace(word="good"), found._replace(cost=1)):
        assert agreement.differs(game, analysis, 34, other)
    assert agreement.is_sent_into_a_loss(GAMES[100525], 2, ("9C>t5",))
    assert not agreement.says_enough(game, analysis.moments[0]._replace(better=()))


def test_luck_is_not_the_outcome_beside_a_habit():
    analysis = review(100525)
    assert (analysis.blame, analysis.outcome, bool(analysis.habit)) == ("luck", "lost", True)
    assert "pech" not in wording.opening(DUTCH, GAMES[100525], analysis)


def test_a_tipped_move_is_no_moment_and_costs_nothing():
    *_, tipped = filter(None, stages.story(ReviewQuestion(GAMES[101125], tipped=(34,))))
    assert 34 in [moment.cursor for moment in review(101125).moments]
    assert 34 not in [moment.cursor for moment in tipped.moments]
    assert tipped.given_away == review(101125).given_away - 35


def test_a_game_by_tips_alone_is_not_faulted_even_if_the_judge_is_not_told():
    game = agreement.by_tips_alone(Game.start(100401, 3))
    *_, analysis = filter(None, stages.story(ReviewQuestion(game)))
    assert (analysis.outcome, analysis.habit) == ("well_played", None)


def test_a_tip_gives_a_lesson_only_against_a_move_that_costs_something(monkeypatch):
    question = HintQuestion(GAMES[100526]._replace(cursor=61), 24)
    assert last(question).advice.reason.cards[0] == "4H"
    monkeypatch.setattr(judging, "_WORTH_A_LOOK", 2)
    assert last(question).advice.reason is None


def test_with_a_pass_limit_a_tip_speaks_of_no_next_pass():
    table = position("9S", draw=3, waste="2D 3D 4D AS", stock="5D 6D 7D", passes=1)
    game = Game.start(1)._replace(positions=(table,))
    advice = last(HintQuestion(game, 24, may_peek=False)).advice
    assert (advice.moves, advice.reason) == (("AS>f1",), None)


def test_with_a_pass_limit_a_move_that_loses_is_not_blamed():
    sight = Sight(position("9S", "2c 8H", passes=1))
    found = finished(judge(sight, ("8H>t1",), proven=Proven("winnable", "unwinnable")))
    assert (found.word, found.cost, found.blame) == ("loses", 0, "unclear")


def test_to_look_first_gains_no_more_than_the_lowest_of_its_estimates():
    game = SCENES[100825].game()
    found = finished(weigh(ObservedGame(game).sight(29), game.moves[29:30]))
    assert (found.looks_first, found.cost) == (True, 8)


def test_an_ace_that_loses_names_the_card_that_it_put_out_of_reach():
    table = position("9S", "2c 7C", draw=3, waste="2D 3D AS", stock="5D 6D 8H 7D")
    proven = Proven("winnable", "unwinnable", read_moves("draw draw recycle draw draw 8H>t1"))
    found = finished(judge(Sight(table), ("AS>f1",), proven=proven, is_tip=True))
    assert found.out_of_reach == "8H"
    assert wording.try_text(DUTCH, table, ("AS>f1",), found).endswith("hartenacht buiten bereik.")


@pytest.mark.parametrize(
    ("table", "move", "better", "why"),
    [
        (position("9S", "2c 8H", waste="8D"), "8D>t1", "8H>t1", "hartenacht niet meer op schop"),
        (position("9S", "5C", "2c 4H", waste="8D"), "8D>t1", "4H>t2", "plek op schoppennegen"),
        (position("5C", "2c 4H", "3S", up="2S"), "3S>f1", "4H>t1", "geen kaart meer dragen"),
        (position("5C", "2c 4H", waste="KD"), "KD>t3", "4H>t1", "een leeg vak minder"),
        (position("9S", "2c 8H", up="7H"), "8H>f1", "8H>t1", "ergens anders heen"),
    ],
)
def test_without_a_lesson_it_says_what_the_move_spoils(table, move, better, why):
    assert why in wording.why_worse(DUTCH, table, (move,), (better,), None)


def decided(verdict_of):
    def decide(table, _):
        yield None
        return Solution(verdict_of(table), (), 0)

    return decide


@pytest.mark.parametrize(
    ("closed", "unseen", "is_tried"),
    [("2c 3c 4c 5c", "", True), ("2c 3c 4c 5c 6c", "", False), ("2c", "3C", False)],
)
def test_every_order_is_tried_only_of_a_few_closed_cards(monkeypatch, closed, unseen, is_tried):
    asked, table = [], position("9S", f"{closed} 8H", stock=unseen)
    monkeypatch.setattr(judging, "decide", decided(asked.append))
    assert not finished(judging._certain_loss(Sight(table, frozenset()), ("8H>t1",), ()))
    assert bool(asked) == is_tried


def test_a_certain_loss_costs_the_share_of_orders_in_which_the_better_line_wins(monkeypatch):
    def verdict(table):
        return "winnable" if table.columns[1] == ("2C", "3C", "4C", "8H") else "unwinnable"

    monkeypatch.setattr(judging, "decide", decided(verdict))
    sight = Sight(position("9S", "2c 3c 4c 8H", stock=""))
    assert finished(judging._certain_loss(sight, ("8H>t1",), ())) == 17


def test_a_small_cost_is_still_a_good_move():
    found = Judgement(cost=3, after="winnable")
    assert wording.try_text(DUTCH, LOST.game(0).position, (), found) == DUTCH.say("try.good")


@pytest.mark.parametrize(
    ("deal", "draw"),
    [(1, 1), *(pytest.param(n, n % 2 * 2 + 1, marks=pytest.mark.slow) for n in range(2, 8))],
)
def test_the_coach_agrees_with_itself_on_a_hasty_game(deal, draw):
    start = Game.start(700_000 + deal, draw)
    game = start.play(*Hasty()(start.position, Random(deal)))
    *_, analysis = filter(None, stages.story(ReviewQuestion(game)))
    found = agreement.of(game, analysis)._replace(unrecorded_tips=[])
    assert found.tries
    assert [name for name, cases in found._asdict().items() if any(cases)] == []
