"""The analysis of whole games.

The sentences in `reviews.jsonl` were read before they were put there. Its moves and points are
what the analysis gave then, so that a change in them is noticed.
"""

from functools import cache

import pytest

from game import fair
from game.coach.analysis import stages, wording
from game.coach.analysis.moments import other_moments, way_on
from game.coach.analysis.observed import ObservedGame
from game.coach.analysis.proof import prove
from game.coach.analysis.results import Analysis, Judgement, Moment, Proof, Reason
from game.coach.proving import finished
from game.coach.questions import ReviewQuestion
from game.engine.history import Game
from game.engine.rules import replay
from game.solver import solve
from game.texts.words import Words
from tests.coach.reviews import REVIEWS, SCENES, told
from tests.positions import position
from tools.bench.review.checker import holds
from tools.scenes import BLUNDER, LOST, WINS

DUTCH = Words("nl")

_QUICK = 21  # the others show the same kinds of moment again
each_game = pytest.mark.parametrize(
    "scene",
    [
        pytest.param(scene, id=str(scene.deal), marks=[pytest.mark.slow] * (nth >= _QUICK))
        for nth, scene in enumerate(REVIEWS)
    ],
)


def last(answers):
    *_, answer = filter(None, answers)
    return answer


def observed_at(table):
    """A game that starts here, with the whole stock seen."""
    return ObservedGame(Game.start(1)._replace(positions=(table,)), [24])


def story_of(game, **facts):
    return last(stages.story(ReviewQuestion(game, **facts)))


@cache
def story(scene):
    return story_of(scene.game())


@cache
def in_stages(scene):
    return list(filter(None, stages.analyse(ReviewQuestion(scene.game()))))


@each_game
def test_the_review_is_as_it_was_read(scene):
    assert told(scene.game(), story(scene)) == REVIEWS[scene]


@each_game
def test_the_losing_move_is_the_last_of_at_most_three_moments(scene):
    game, analysis = scene.game(), story(scene)
    cursors = [moment.cursor for moment in analysis.moments]
    assert cursors == sorted(cursors)[:3]
    if lost_at := analysis.proof.lost_at:
        assert cursors[-1] == lost_at - 1
        assert replay(game.positions[lost_at - 1], analysis.proof.line).won


@each_game
def test_each_reason_is_true_of_the_one_line_and_false_of_the_other(scene):
    game = scene.game()
    for moment in filter(lambda it: it.kind == "mistake" and it.reason, story(scene).moments):
        sentence = wording.reason_text(DUTCH, moment.reason)
        assert holds(sentence, game.positions[moment.cursor], moment.played, moment.better)


def test_stopping_costs_only_once_the_game_has_ended():
    game = SCENES[101284].game()
    going_on = story_of(game, has_ended=False)
    assert (going_on.outcome, going_on.moments[-1].kind) == ("in_progress", "way_on")
    assert going_on.given_away < story(SCENES[101284]).given_away - 80
    assert story_of(WINS[0].game(5), has_ended=False).moments == ()


def test_a_game_that_was_given_up_shows_the_way_on_even_if_that_was_obvious():
    assert [moment.kind for moment in story_of(WINS[0].game(5)).moments] == ["way_on"]


def test_the_chart_comes_first_and_claims_no_chance_from_the_loss_on():
    first, *_, whole = in_stages(LOST)
    assert (len(first.chances), first.outcome, first.proof.lost_at) == (1, None, 12)
    assert all(0.01 <= chance <= 0.99 for chance in whole.chances[:12])
    assert whole.chances[12:] == (0, 0)
    assert whole.outcome == story(LOST).outcome


def test_the_chart_is_sure_only_once_nothing_is_hidden():
    game, chances = WINS[0].game(), in_stages(WINS[0])[-1].chances
    assert [it == 1 for it in chances] == [not any(it.closed) for it in game.positions]


@pytest.mark.parametrize("scene", [LOST, WINS[0]], ids=["lost", "won"])
def test_the_coachs_game_is_the_fair_players(scene):
    start, whole = scene.game(0).position, in_stages(scene)[-1]
    assert whole.coach_moves == fair.play_out(start)
    assert whole.coach_wins == replay(start, whole.coach_moves).won


def test_a_slow_proof_is_told_when_it_comes(monkeypatch):
    monkeypatch.setattr(stages, "_QUICK_PROOF", 1)
    steps = list(filter(None, stages.analyse(ReviewQuestion(LOST.game()))))
    assert next(it.outcome for it in steps if it.outcome) in ("unproven", "lost")
    assert steps[-1] == in_stages(LOST)[-1]


def test_a_loss_whose_start_is_not_proven_blames_no_move(monkeypatch):
    monkeypatch.setattr(stages, "prove", lambda _: iter([Proof(3, (), 13)]))
    analysis = story_of(LOST.game())
    assert [(it.cursor, it.kind) for it in analysis.moments][-1:] == [(12, "lost_by")]
    assert wording.opening(DUTCH, LOST.game(), analysis).endswith("weet ik niet zeker.")
    assert wording.moment_text(DUTCH, LOST.game(), analysis.moments[-1]).endswith("eerder niet.")


@pytest.mark.parametrize("game", [LOST.game(), BLUNDER.game()], ids=["draw 1", "draw 3"])
def test_the_proof_agrees_with_the_solver_on_both_sides_of_the_loss(game):
    *_, proof = prove(game)
    verdicts = [solve(game.positions[at]).verdict for at in (proof.winnable, proof.lost_at)]
    assert (proof.losing_move, verdicts) == (proof.lost_at - 1, ["winnable", "unwinnable"])


@pytest.mark.parametrize(("in_time", "is_late"), [(9, True), (11, False)])
def test_a_habit_is_late_if_under_a_third_of_its_cost_came_before_the_loss(in_time, is_late):
    analysis = Analysis(habit="take_down", costs=(("take_down", 30),))
    costs = {
        cursor: Judgement(cost=cost, reason=Reason("take_down", ""))
        for cursor, cost in ((4, in_time), (5, 30 - in_time))
    }
    assert stages._is_late(analysis, costs, lost_at=5) == is_late


@pytest.mark.parametrize(
    ("facts", "is_helped"),
    [
        ({}, False),
        ({"helped_from": 11}, True),
        ({"helped_from": 12}, False),  # the twelfth move had lost the game
        ({"helped_from": 12, "tipped": (12,)}, True),
    ],
)
def test_help_counts_only_if_it_came_before_the_loss_or_chose_a_move(facts, is_helped):
    assert story_of(LOST.game(), **facts).is_helped == is_helped


@pytest.mark.parametrize(
    ("table", "costs"),
    [
        (position("9S", "2c 7C", "3c 2H", up="8D AC", stock="QD"), True),  # take the eight down
        (position("9S", "2c 8H", stock=""), False),  # the way on is obvious
        (position("9S", "2c 5H", stock=""), False),  # there is none
    ],
)
def test_stopping_costs_only_if_a_way_on_was_overlooked(monkeypatch, table, costs):
    monkeypatch.setattr("game.coach.analysis.observed.worth", lambda _: 0.5)
    assert observed_at(table).stopping().cost == 50 * costs


def test_a_hard_position_waits_for_a_round_with_a_larger_budget(monkeypatch):
    game, proofs = SCENES[9].game(), []
    monkeypatch.setattr("game.coach.analysis.proof.STEP", 5)
    for rounds in [(1,), (1, 100_000), (100_000,)]:
        monkeypatch.setattr("game.coach.analysis.proof._ROUNDS", rounds)
        proofs.append(last(prove(game)).losing_move)
    assert proofs == [None, 21, 21]


def test_the_first_move_can_be_the_losing_one():
    moment = Moment(0, "mistake", loses=True)
    analysis = Analysis(Proof(0, (), 1), outcome="more_in_it", moments=(moment,))
    assert "Tot zet 1, " in wording.opening(DUTCH, LOST.game(), analysis)


@pytest.mark.parametrize(("last_move", "cursors"), [("8D>t1", [1]), ("8H>t1", [1, 2])])
def test_two_mistakes_on_the_way_to_one_closed_card_are_one_moment(last_move, cursors):
    costs = {
        1: Judgement("worse", 30, ("draw", "9S>t2", "8D>t1")),
        2: Judgement("worse", 20, ("9S>t2", last_move)),
    }

    class Judged(ObservedGame):
        def judged(self, cursor, _):
            yield None
            return costs[cursor]

    observed = Judged(Game.start(1).play("draw", "draw", "draw"))
    found = finished(other_moments(observed, Proof(), costs, None, None))
    assert [moment.cursor for moment in found] == cursors


@pytest.mark.parametrize(
    ("kinds", "key"),
    [
        ("inaccuracy bad_luck", "inaccuracy"),
        ("good_find bad_luck", "bad_luck"),
        ("mistake inaccuracy bad_luck", "mistake"),
        ("mistake turning_point", "turning_point"),
        ("good_find", "good_find"),
    ],
)
def test_the_key_moment_is_a_choice_that_lost_or_else_the_costliest(kinds, key):
    def moment(kind):
        better = () if kind == "bad_luck" else ("draw",)
        loses = kind in ("bad_luck", "turning_point")
        return Moment(0, kind, 5 * len(better), better=better, loses=loses)

    assert Analysis(moments=tuple(map(moment, kinds.split()))).key_moment.kind == key


def test_without_a_way_on_of_its_own_it_shows_six_moves_of_the_solvers():
    game = WINS[0].all_open()
    line = WINS[0].game().moves[game.cursor :]
    better = way_on(ObservedGame(game), Judgement(), Proof(line=line)).better
    assert (better, sum(">" in move for move in better)) == (line[: len(better)], 6)


@pytest.mark.parametrize(
    ("game", "proof", "said"),
    [
        (WINS[0].game(), Proof(), "Gewonnen."),
        (LOST.game(), Proof(11, (), 12), "Na zet 12 was het niet meer te winnen."),
        (LOST.game(), Proof(13), "De laatste stand is nog te winnen."),
        (LOST.game(), Proof(5), ""),
        (Game.start(319, 3), Proof(lost_at=0), DUTCH.say("story.never_winnable")),
    ],
)
def test_the_first_words_say_only_what_is_proven(game, proof, said):
    assert wording.first_words(DUTCH, game, proof) == said


@pytest.mark.parametrize(
    ("analysis", "said"),
    [
        (Analysis(), ""),
        (Analysis(coach_wins=True), "Ik win dit spel zonder te spieken."),
        (Analysis(outcome="bad_luck", coach_wins=True), DUTCH.say("story.coach_is_luckier")),
        (Analysis(coach_wins=False), "Zonder te spieken verlies ik dit spel."),
        (Analysis(Proof(4), coach_wins=False), "Zonder te spieken verlies ik dit spel."),
        (Analysis(Proof(4, (), 5), coach_wins=False), "Zonder te spieken verlies ik dit spel ook."),
        (Analysis(outcome="never_winnable", coach_wins=False), ""),
    ],
)
def test_it_says_whether_the_coach_wins(analysis, said):
    assert wording.coach_text(DUTCH, analysis) == said


def test_a_mark_is_written_as_each_language_does_and_says_when_there_was_help():
    assert wording.mark_text(DUTCH, Analysis(mark=6.5)).startswith("Je cijfer: 6,5. ")
    assert "6.5" in wording.mark_text(Words("en"), Analysis(mark=6.5))
    assert "met hulp: 7." in wording.mark_text(DUTCH, Analysis(mark=7.0, is_helped=True))
    assert wording.mark_text(DUTCH, Analysis()) == ""


@pytest.mark.parametrize(("points", "mark"), [(0, 10), (1, 9.5), (16, 8), (100, 5), (10_000, 1)])
def test_the_mark_falls_ever_more_slowly(points, mark):
    assert stages.mark_for(points) == mark
