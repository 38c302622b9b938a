"""Nabespreking: the panel. What the analysis finds is tested in tests/coach."""

import re
from itertools import pairwise

import pytest

from game.app.review.chart import COLUMNS, SPAN, first_columns
from game.coach.analysis.results import Analysis, Proof
from game.engine.history import Game
from game.solver import solve
from game.storage import practice
from tests.app.reviews import MISTAKE, STORY, main, on_tile, press, shown, table, text, told
from tests.app.tabs import at
from tests.fakes import Storage, Tab
from tools.scenes import BLUNDER, LOST, STUCK, WINS, by_guesses


def test_it_opens_on_the_moment_that_mattered_with_the_mark_and_the_outcome():
    tab = told()
    assert tab.spoken[0] in text(tab)
    assert on_tile(tab) == ("6,5", "cijfer")
    assert "Leerpunt: de grootste stapel eerst" in text(tab)
    assert shown(tab) == table(LOST.game(0).position)
    assert tab.table.rings == {"QS": "flag", LOST.game(0).position.top("t2"): "flag"}


def test_the_first_page_names_and_rings_the_card_that_stayed_blocked():
    tab = told(STORY._replace(moments=(MISTAKE._replace(blocked=("AC", "7S")),)))
    assert "klaveraas vastzitten onder schoppenzeven" in text(tab)
    assert tab.table.rings.keys() == {"7S", "QS"}


def test_a_win_without_a_moment_opens_where_it_looked_hardest_and_never_on_an_empty_table():
    game = WINS[0].game()
    chances = tuple(0.3 if at == 7 else 0.6 for at in range(game.cursor + 1))
    tab = Tab(deal=1).play(WINS[0].moves).wait(5).act("review")
    assert shown(tab) == table(game.positions[0])
    tab.reply(Analysis(Proof(game.cursor), chances, "well_played", mark=9, is_helped=True))
    assert shown(tab) == table(game.positions[7])
    assert on_tile(tab) == ("9", "met hulp")
    assert not main(tab).panel


def test_the_analysis_does_not_move_a_player_who_has_begun_to_step():
    tab = at(LOST.game()).act("review").act("step_back").reply(STORY)
    assert shown(tab) == table(LOST.game(12).position)


def test_the_main_button_leads_through_each_moment_to_the_advice():
    late = MISTAKE._replace(cursor=11, kind="turning_point", loses=True, reason=None)
    late = late._replace(better=("draw",), played=("TC>t1",))
    tab, titles = told(STORY._replace(moments=(MISTAKE, late))), []
    for _ in range(3):
        titles += re.findall('id="panel-title"[^>]*>(.*?)[:<]', main(tab).panel)
        if 'data-do="show" id="review-main"' in tab.panel:
            tab.act("show")
    assert titles == ["Zet 12", "Zet 1", "Je leerpunt"]
    assert on_tile(tab.act("overview")) == ("6,5", "cijfer")


def test_page_keys_go_to_the_moment_before_and_after():
    tab, first, last = told(), table(LOST.game(0).position), table(LOST.game(11).position)
    assert [shown(tab.keys("pagedown")) for _ in range(3)] == [first, last, last]
    assert shown(tab.keys("arrowleft", "pagedown")) == last
    assert shown(tab.keys("arrowleft", "pageup")) == first
    assert shown(told().keys("pageup")) == last


def test_the_chart_is_a_slider():
    tab = told().submit("step_to", "5")
    assert shown(tab) == table(LOST.game(5).position)
    assert 'max="13" value="5"' in tab.panel
    assert on_tile(tab) == ("50%", "kans")


def advice_in(storage, deal, story=STORY):
    tab = Tab(storage, deal=deal).play("draw").act("review")
    return tab.reply(story._replace(moments=(), proof=Proof(1), chances=(0.5, 0.5))).act("advice")


def test_a_habit_that_was_told_lately_gets_one_line_and_the_next_one_the_room():
    storage, say = Storage(), Tab().context.say
    first, second, third, again = (advice_in(storage, deal) for deal in (1, 2, 3, 1))
    paragraphs = say("habit.biggest_pile"), say("habit.look_first")
    assert [[it in text(tab) for it in paragraphs] for tab in (first, second, third, again)] == [
        [True, False],
        [False, True],
        [False, False],
        [True, False],
    ]
    assert ["Let ook hierop" in text(tab) for tab in (first, second)] == [False, True]
    assert all("grootste stapel" in text(tab) for tab in (second, third))
    lessons = [
        re.search('"practise"[^>]* data-value="(.*?)"', it.panel)[1] for it in (second, third)
    ]
    assert lessons == ["look_first", "biggest_pile"]


def test_the_chart_appears_as_it_is_worked_out():
    tab = at(LOST.game()).act("review")
    assert 'class="curve"' not in tab.panel
    tab.reply(Analysis(chances=(0.5, 1.0)), is_final=False)
    assert 'class="curve" d="M0.0 66.0L7.7 34.0"' in tab.panel
    assert 'data-review="thinking"' in tab.panel
    assert 'data-review="complete"' in tab.think().panel


def test_a_lost_position_has_no_chance_and_an_estimate_is_no_proof():
    tab = told()
    assert tab.keys("end", "arrowleft").spoken[0].endswith("Hier is het niet meer te winnen.")
    assert tab.keys("arrowleft", "arrowleft").spoken[0].endswith("Winkans ongeveer 50%.")


def test_the_coachs_game_can_be_watched_paused_and_stepped_through():
    moves = WINS[0].game().moves
    story = Analysis(Proof(1), outcome="in_progress", coach_wins=True, coach_moves=moves)
    tab = told(story, WINS[0].game(1)).act("watch", "coach").wait(1.35).act("pause").wait(9)
    assert shown(tab) == table(WINS[0].game(1).position)
    assert shown(tab.act("step_on").act("step_on").keys("arrowleft")) == table(
        WINS[0].game(2).position
    )
    assert "Gewonnen." in text(tab.act("pause").wait(200))
    assert (tab.act("close").game, tab.view.dialog) == (WINS[0].game(1), None)


@pytest.mark.parametrize("steps", [(), ("arrowleft",), ("arrowleft",) * 2])
def test_a_retry_starts_where_the_game_can_be_won(steps):
    tab = press(at(LOST.game()).act("review").think().keys("end", *steps), "try")
    assert (tab.panel, tab.game.cursor, tab.context.session.attempt.helped) == ("", 11, True)
    assert solve(tab.game.position, states=10**6).verdict == "winnable"


def test_there_is_no_retry_before_the_proof_nor_in_a_deal_that_cannot_be_won():
    assert press(at(LOST.game()).act("review"), "try").panel
    panel = at(by_guesses(Game.start(100019, 3))).act("review").think().panel
    assert "niet aan jou" in panel
    assert not re.search('data-do="try"|data-moment', panel)


@pytest.mark.parametrize(
    "game",
    [LOST.game(), BLUNDER.game(), STUCK.game(), by_guesses(Game.start(104165))],
    ids=lambda game: game.number,
)
def test_the_verdict_the_rewind_and_the_review_tell_one_story(game):
    tab = at(game).act("verdict").think()
    assert tab.notice.verdict == "unwinnable"
    cursor, blame = tab.act("rewind").think().game.cursor, tab.notice.blame
    kind = {"luck": "bad_luck", "mistake": "mistake", "unclear": "turning_point"}[blame]
    moments = re.findall(r'"(\d+)" data-moment="(\w+)"', tab.act("review").think().panel)
    assert moments[-1] == (str(cursor), kind)


def test_looking_changes_no_game_whatever_is_pressed():
    tab = at(LOST.game()).think().wait(1)
    session = tab.act("review").context.session
    attempt = session.attempt
    tab.reply(STORY._replace(moments=()))
    assert session.attempt == attempt._replace(reviewed=True)
    before = dict(tab.storage.items), attempt.milliseconds, LOST.game()
    tab.wait(60).tap("stock")
    tab.keys("home", "d", "u", "ctrl+z", "n", "t", "s", "enter", "arrowdown", "1", "f", "2", " ")
    assert shown(tab.keys("arrowright").act("step_on")) == table(LOST.game(2).position)
    assert not tab.keys("escape").panel
    assert (tab.storage.items, session.milliseconds, session.game) == before
    assert shown(tab) == table(LOST.game().position)
    assert session.is_running


def test_a_mistake_is_kept_for_practice_once():
    tab = at(LOST.game())
    assert not practice.has_opened(tab.store)
    tab.act("review").reply(STORY).act("close").act("review").reply(STORY)
    assert practice.has_opened(tab.store)
    (kept,) = practice.mistakes(tab.store)
    assert (kept.game(), kept.lesson, kept.better) == (LOST.game(0), "biggest_pile", MISTAKE.better)


def test_playing_on_after_a_review_is_help():
    tab = told().send("went_back")
    assert not tab.context.session.attempt.helped
    assert tab.play("draw").context.session.attempt.helped


def test_a_won_game_is_reviewed_from_its_dialog_and_from_the_list_but_never_unasked():
    tab = Tab(deal=1).play(WINS[0].moves).wait(5)
    assert 'data-action="review"' in tab.view.dialog.html
    assert not tab.panel
    game, results = tab.act("again").game, tab.context.session.results()
    name = re.search(r'"look_back"[^>]* data-value="([^"]+)"', tab.act("games").view.dialog.html)[1]
    assert shown(tab.act("look_back", name).keys("home")) == table(WINS[0].game(0).position)
    assert (tab.act("close").game, tab.context.session.results()) == (game, results)


@pytest.mark.parametrize(
    ("tab", "reason"),
    [
        (lambda: Tab(deal=1), "nog niets"),
        (lambda: Tab(deal=1, scoring="vegas").play("draw"), "Vegas"),
    ],
)
def test_where_there_is_nothing_to_review_it_says_why(tab, reason):
    tab = tab().act("review")
    assert (tab.panel, reason in tab.notice.text) == ("", True)


def test_with_a_dead_worker_it_says_so_and_the_moves_can_still_be_seen():
    tab = at(LOST.game()).act("review").fail()
    assert "werkt nu niet" in tab.panel
    assert shown(tab.act("step_back")) == table(LOST.game(12).position)


@pytest.mark.parametrize("places", [(0, 0, 0.01), (0.99, 1, 1), (0.5, 0.5), (0.2, 0.5, 0.8)])
def test_moments_keep_a_finger_apart_and_inside_the_chart(places):
    columns = first_columns(places)
    assert all(right - left >= SPAN for left, right in pairwise([-SPAN, *columns, COLUMNS]))
