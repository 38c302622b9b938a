"""Nabespreking: the panel. What the analysis finds is tested in tests/coach."""

import re
from html import unescape
from itertools import pairwise

import pytest

from game.app.messages import Clicked
from game.app.review.chart import COLUMNS, SPAN, first_columns
from game.coach.analysis.results import Analysis, Moment, Proof, Reason
from game.engine.history import Game
from game.engine.notation import parts
from game.engine.rules import replay
from game.solver import solve
from game.storage import practice
from game.table.buttons import Target
from tests.app.tabs import at
from tests.fakes import Tab
from tools.scenes import BLUNDER, LOST, STUCK, WINS, by_habits

# At the start of LOST. It need not be true: these tests are about the panel.
MISTAKE = Moment(
    0,
    "mistake",
    cost=20,
    reason=Reason("biggest_pile", "fewer", ("9D", "QS"), (5, 3)),
    better=("9D>t6",),
    played=("QS>t2",),
    as_good=("9D>t6", "7S>t7"),
)
STORY = Analysis(
    Proof(11, (), 12),
    (0.5,) * 12 + (0, 0),
    "more_in_it",
    moments=(MISTAKE, Moment(11, "bad_luck", played=("TC>t1",), loses=True)),
    habit="biggest_pile",
    mark=6.5,
    has_all_answers=True,
)


def shown(tab):
    return {pile: tuple(c.card for c in view.cards) for pile, view in tab.view.table.piles.items()}


def table(position):
    return {pile: position.cards(pile) for pile in shown(Tab())}


def text(tab):
    return unescape(re.sub("<.*?>", "", tab.panel))


def told(analysis=STORY, game=None, *, is_final=True):
    return at(game or LOST.game()).act("review").reply(analysis, is_final=is_final)


def attempt(tab, move):
    return tab.send(*(Clicked(Target("table", name)) for name in parts(move)))


def press(tab, choice):
    """With the value that the button has."""
    button = re.search(f'data-do="{choice}"[^>]*', tab.panel)[0]
    return tab.act(choice, "".join(re.findall('data-value="(.*?)"', button)))


def test_it_opens_with_the_outcome_the_mark_and_the_habit():
    tab = told()
    assert tab.spoken[0] in text(tab)
    assert "12" in tab.spoken[0]
    assert "<strong>6,5</strong>" in tab.panel
    assert re.search('data-do="practise"[^>]* data-value="biggest_pile"', tab.panel)
    assert shown(tab) == table(LOST.game().position)


def test_the_chart_appears_as_it_is_worked_out():
    tab = at(LOST.game()).act("review")
    assert 'class="curve"' not in tab.panel
    tab.reply(Analysis(chances=(0.5, 1.0)), is_final=False)
    assert 'class="curve" d="M0.0 66.0L7.7 34.0"' in tab.panel
    assert 'data-review="thinking"' in tab.panel
    assert 'data-review="complete"' in tab.think().panel


def test_a_lost_position_has_no_chance_and_an_estimate_is_no_proof():
    tab = told()
    assert tab.keys("arrowleft").spoken[0].endswith("Hier is het niet meer te winnen.")
    assert tab.keys("arrowleft").spoken[0].endswith("Winkans ongeveer 50%.")


def test_a_moment_asks_before_it_tells():
    tab = told().act("moment", 0)
    assert "Zie je die?" in tab.spoken[0]
    assert "ruitennegen" not in text(tab)
    assert tab.view.table.rings == {"QS": "flag"}
    assert "ruitennegen" in text(tab.act("show"))


@pytest.mark.parametrize(("move", "praise"), [("9D>t6", "Goed gezien"), ("7S>t7", "ook goed")])
def test_any_move_that_is_as_good_is_right(move, praise):
    tab = attempt(told().act("moment", 0), move)
    assert praise in text(tab)
    assert "ruitennegen" in text(tab)
    assert shown(tab.wait(5)) == table(LOST.game(0).play(move).position)
    assert tab.game == LOST.game()


def test_a_wrong_try_is_taken_back_and_the_question_stands():
    tab = told().act("moment", 0)
    assert "in het spel ook" in text(attempt(tab, "QS>t2"))
    assert shown(attempt(tab, "9D>t6")) == table(LOST.game(1).position)
    assert shown(tab.wait(2)) == table(LOST.game(0).position)
    assert "Goed gezien" in text(attempt(tab, "9D>t6"))


def test_looking_in_the_stock_is_no_try_and_can_be_undone():
    tab = told().act("moment", 0).keys("d").wait(5)
    assert shown(tab) == table(LOST.game(0).play("draw").position)
    assert shown(tab.keys("u")) == table(LOST.game(0).position)
    assert "Zie je die?" in text(tab)


def test_a_try_is_not_called_wrong_before_it_has_been_weighed():
    hasty = STORY._replace(moments=(MISTAKE._replace(as_good=("9D>t6",)),), has_all_answers=False)
    tab = attempt(told(hasty, is_final=False).act("moment", 0), "7S>t7").wait(5)
    assert "Even nadenken" in text(tab)
    assert "ook goed" in text(tab.reply(STORY))


def test_a_refused_move_says_why_in_the_panel():
    tab = told().act("moment", 0)
    tab.send(Clicked(Target("table", "9D"))).keys("2", "enter")
    assert tab.notice.text in text(tab)


def test_showing_plays_both_lines_out_and_returns():
    tab, seen = told().act("moment", 0).act("show"), []
    for _ in range(20):
        now = shown(tab), "".join(re.findall('class="move">(.*?)<', tab.panel))
        seen += [now] * (now not in seen[-1:])
        tab.wait(0.5)
    start = LOST.game(0).position
    assert seen == [
        (table(start), "Zo speelde jij"),
        (table(replay(start, MISTAKE.played)), "Zo speelde jij"),
        (table(start), "Zo kon het beter"),
        (table(replay(start, MISTAKE.better)), "Zo kon het beter"),
        (table(start), ""),
    ]
    assert tab.view.table.rings["9D"] == "tip"


def test_in_draw_three_the_stock_is_laid_out_before_and_after():
    game = BLUNDER.game(8)
    moment = Moment(7, "mistake", better=("draw",), played=("3D>t2",))
    tab = told(Analysis(Proof(), (0.5,) * 9, "unproven", moments=(moment,)), game)
    assert "<ol" not in tab.act("moment", 7).panel
    before, after = (
        [re.findall('unseen">(.*?)<', group) for group in stock.split("</li>")[:-1]]
        for stock in re.findall("<ol.*?</ol>", tab.act("show").panel)
    )
    assert [len(group) for group in before] == [3] * 8
    assert before[1][-1] == "ruitendrie"
    assert after[1] == [*before[1][:2], before[2][0]]


def test_the_moments_follow_each_other_and_lead_back():
    tab = press(press(told(), "moment").act("show"), "moment")
    assert shown(tab.wait(9)) == table(LOST.game(11).position)
    assert "Je cijfer" in text(press(tab, "overview"))
    assert shown(tab.keys("pageup", "pageup")) == table(LOST.game(0).position)


def test_the_coachs_game_can_be_watched_paused_and_stepped_through():
    moves = WINS[0].game().moves
    story = Analysis(Proof(1), outcome="in_progress", coach_wins=True, coach_moves=moves)
    tab = told(story, WINS[0].game(1)).act("watch").wait(1.6).act("pause").wait(9)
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
    panel = at(by_habits(Game.start(100019, 3))).act("review").think().panel
    assert "niet aan jou" in panel
    assert not re.search('data-do="try"|data-moment', panel)


@pytest.mark.parametrize(
    "game",
    [LOST.game(), BLUNDER.game(), STUCK.game(), by_habits(Game.start(104165))],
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
    assert kept[:5] == (LOST.deal, 1, (), "biggest_pile", MISTAKE.as_good)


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


def test_a_win_with_help_is_not_praised_as_the_players_own():
    tab = Tab(deal=1).act("hint").play(WINS[0].moves).wait(5)
    assert "Met hulp" in tab.view.dialog.html
    tab.act("review").reply(Analysis(outcome="well_played", mark=9, is_helped=True))
    assert "Samen gewonnen" in tab.panel
    assert "Je cijfer, met hulp" in tab.panel
