"""Nabespreking: trying moves, asking for the coach's, and a moment's page."""

import re

import pytest

from game.app.messages import Clicked, Replied
from game.coach.analysis.results import Analysis, Judgement, Moment, Proof
from game.coach.questions import HintAnswer, HintQuestion, ReviewQuestion, TryQuestion
from game.coach.tips import Advice
from game.engine.rules import replay
from game.table.buttons import Target
from tests.app.reviews import (
    MISTAKE,
    STORY,
    attribute,
    main,
    on_tile,
    shown,
    table,
    text,
    told,
    tried,
)
from tests.app.tabs import at
from tools.scenes import BLUNDER, LOST

GOOD = Judgement("good", chance=0.62)
IDLE = GOOD._replace(is_idle=True)
WORSE = Judgement("worse", 20, ("7S>t7",), chance=0.3)
START = LOST.game(0)


def stepping():
    """At the start of the game, where there is no moment."""
    return told(STORY._replace(moments=())).keys("home")


def asking():
    return told().act("moment", 0)


def test_each_try_gets_the_judges_word_and_the_new_chance():
    tab = tried(stepping(), "9D>t6")
    assert attribute(tab, "try") == "thinking"
    assert attribute(tab.reply(WORSE, is_final=False), "try") == "thinking"
    assert (attribute(tab.reply(GOOD), "try"), on_tile(tab)[0]) == ("good", "62%")
    assert attribute(tried(tab, "QS>t2"), "try") == "thinking"
    assert tab.question.game.moves == ("9D>t6", "QS>t2")
    assert (attribute(tab.reply(WORSE), "try"), on_tile(tab)[0]) == ("worse", "30%")
    assert shown(tab) == table(START.play("9D>t6", "QS>t2").position)
    assert tab.game == LOST.game()


@pytest.mark.parametrize("way", [lambda tab: tab.act("undo"), lambda tab: tab.keys("arrowleft")])
def test_a_try_is_taken_back_and_the_one_before_has_its_word_again(way):
    tab = way(tried(tried(stepping(), "9D>t6").reply(GOOD), "QS>t2").reply(WORSE))
    assert (attribute(tab, "try"), shown(tab)) == ("good", table(START.play("9D>t6").position))


def test_a_try_that_was_overtaken_is_judged_when_it_is_the_last_again():
    tab = tried(stepping(), "9D>t6")
    overtaken = tab.question
    tried(tab, "QS>t2").act("undo")
    assert tab.question == overtaken
    assert attribute(tab.reply(GOOD), "try") == "good"


def test_one_press_returns_to_the_game_as_it_was_played():
    tab = stepping().keys("arrowright", "arrowright")
    before = tab.panel
    main(tried(tried(tab, "draw"), "draw"))
    assert (tab.panel, shown(tab), tab.question) == (before, table(LOST.game(2).position), None)


def test_the_judge_hears_what_the_player_had_seen_there_and_later():
    game = BLUNDER.game()
    tab = at(game).act("review")
    seen = tab.question.seen
    question = tried(tab.submit("step_to", "7"), "3D>t2").question
    assert (question.seen, question.seen_later) == (seen[7], seen[-1])
    assert seen[7] < seen[-1]
    assert tab.act("hint").question.seen == seen[7]
    assert not question.was_lost
    assert tried(told().keys("end"), "draw").question.was_lost


def test_the_analysis_goes_on_after_a_try():
    tab = tried(at(LOST.game()).act("review").keys("home"), "9D>t6")
    assert isinstance(tab.question, TryQuestion)
    assert isinstance(tab.reply(GOOD).question, ReviewQuestion)
    assert attribute(tab.think(), "review") == "complete"


def test_the_losing_move_of_a_game_loses_as_a_try_too_and_the_coachs_move_does_not():
    game = BLUNDER.game()
    tab = at(game).act("review").think().keys("end", "arrowleft")
    assert attribute(tried(tab, game.moves[-1]).think(), "try") == "loses"
    assert on_tile(tab)[0] == "0%"
    main(tab)
    for _ in range(4):
        move = attribute(tab.act("hint").think(), "hint")
        assert attribute(tried(tab, move).think(), "try") == "good"


def test_the_coach_has_a_move_in_a_position_that_is_lost():
    tab = at(LOST.game()).act("review").think().keys("end").act("hint").think()
    assert LOST.game().play(attribute(tab, "hint"))


def test_a_hint_is_shown_on_the_table_and_stays_until_its_card_has_moved():
    tab = stepping().act("hint")
    assert isinstance(tab.question, HintQuestion)
    assert attribute(tab, "hint") is None
    tab.reply(HintAnswer(advice=Advice(("draw", "9D>t6"))))
    assert attribute(tab, "hint") == "draw"
    assert tried(tab, "draw").question.is_tip
    assert (attribute(tab, "hint"), tab.table.rings["9D"]) == ("9D>t6", "tip")
    assert not tried(tab, "QS>t2").question.is_tip
    assert (attribute(tab, "hint"), tab.table.rings) == (None, {})


def test_a_hint_that_takes_long_is_the_best_move_so_far():
    tab = stepping().act("hint").reply(HintAnswer(advice=Advice(("9D>t6",), 0)), is_final=False)
    assert attribute(tab.wait(4), "hint") is None
    assert (attribute(tab.wait(2), "hint"), tab.question) == ("9D>t6", None)
    assert "gespiekt" in text(tab)


def test_a_hint_is_dropped_with_the_position_that_it_was_for():
    tab = stepping().act("hint").act("step_on")
    assert (tab.question, "nadenken" in text(tab)) == (None, False)


def test_a_hint_without_a_move_says_why():
    tab = stepping().act("hint")
    assert "werkt nu niet" in text(tab.send(Replied(tab.question, None)))
    tab.act("hint").reply(HintAnswer(advice=Advice(())))
    assert (attribute(tab, "hint"), "geen zet" in text(tab)) == (None, True)


def test_a_dead_worker_gives_a_try_no_word():
    tab = tried(stepping(), "9D>t6")
    tab.send(Replied(tab.question, None))
    assert (attribute(tab, "try"), "werkt nu niet" in text(tab)) == (None, True)


@pytest.mark.parametrize("start", [asking, told])
def test_a_refused_move_says_why_in_the_panel(start):
    tab = start().send(Clicked(Target("table", "9D"))).keys("2", "enter")
    assert tab.notice.text in text(tab)


def test_a_moment_asks_before_it_tells():
    tab = asking()
    assert "Zie je die?" in tab.spoken[0]
    assert "ruitennegen" not in text(tab)
    assert set(tab.table.rings.values()) == {"flag"}
    assert "ruitennegen" in text(tab.act("show"))


@pytest.mark.parametrize("start", [asking, told], ids=["on its page", "on the first page"])
def test_a_good_try_answers_a_moment(start):
    tab = tried(tried(start(), "draw").reply(IDLE), "7S>t7").reply(GOOD)
    assert "Goed gezien" in tab.spoken[0]
    assert "ruitennegen" in text(tab)
    assert attribute(tab, "try") == "good"


def test_after_a_wrong_or_an_idle_try_the_question_stands():
    tab = tried(asking(), "draw").reply(IDLE)
    assert "Goed gezien" not in text(tab)
    assert "Goed gezien" not in text(tried(tab, "QS>t2").reply(WORSE))
    assert "Goed gezien" not in text(tried(tab, "7S>t7").reply(GOOD))
    assert "Zie je die?" in text(main(tab))
    assert "Goed gezien" in text(tried(tab, "9D>t6").reply(GOOD))


def test_a_draw_answers_a_moment_that_is_about_looking_first():
    moment = MISTAKE._replace(looks_first=True, better=("draw",))
    tab = told(STORY._replace(moments=(moment,))).act("moment", 0)
    assert "Goed gezien" in text(tried(tab, "draw").reply(IDLE))


def test_at_a_moment_the_coachs_move_is_the_one_that_it_tells_of():
    assert attribute(asking().act("hint"), "hint") == MISTAKE.better[0]


def test_showing_plays_both_lines_out_and_returns():
    tab, seen = asking().act("show"), []
    for _ in range(20):
        now = shown(tab), re.search('id="panel-title"[^>]*>(.*?)[:<]', tab.panel)[1]
        seen += [now] * (now not in seen[-1:])
        tab.wait(0.5)
    start = START.position
    assert seen == [
        (table(start), "Zo speelde jij"),
        (table(replay(start, MISTAKE.played)), "Zo speelde jij"),
        (table(start), "Zo kon het beter"),
        (table(replay(start, MISTAKE.better)), "Zo kon het beter"),
        (table(start), "Zet 1"),
    ]
    assert tab.table.rings["9D"] == "tip"


def test_a_line_with_many_taps_is_shown_in_a_few_seconds():
    moment = MISTAKE._replace(better=("draw",) * 24 + ("recycle", "9D>t6"))
    tab = told(STORY._replace(moments=(moment,))).act("moment", 0).act("show").wait(6)
    assert shown(tab) == table(replay(START.position, moment.better))


def test_a_try_stops_what_is_being_shown():
    tab = tried(asking().act("show").wait(2), "7S>t7").reply(GOOD).wait(20)
    assert shown(tab) == table(START.play("QS>t2", "7S>t7").position)
    assert "Zo speelde jij" not in text(tab)


def test_in_draw_three_the_stock_is_laid_out_with_and_without_the_card_taken():
    moment = Moment(7, "mistake", better=("draw",), played=("3D>t2",))
    tab = told(Analysis(Proof(), (0.5,) * 9, "unproven", moments=(moment,)), BLUNDER.game(8))
    assert "<ol" not in tab.act("moment", 7).act("show").wait(20).panel
    kept, taken = (
        [re.findall('unseen">(.*?)<', group) for group in stock.split("</li>")[:-1]]
        for stock in re.findall("<ol.*?</ol>", tab.act("stock").panel)
    )
    assert [len(group) for group in kept] == [3] * 8
    assert kept[1][-1] == "ruitendrie"
    assert taken[1] == [*kept[1][:2], kept[2][0]]
    assert tab.panel.count(" marked") == 1
    assert "<ol" not in tab.act("stock").panel
    assert 'data-do="stock"' not in asking().act("show").wait(20).panel
