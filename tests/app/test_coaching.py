"""The coach, with the real solver behind a worker that answers when the test says."""

import pytest

from game.app.messages import Heard
from game.coach.questions import Finding, write_finding
from game.engine.rules import is_legal, replay
from game.player import catalogue
from game.solver import solve
from tests.fakes import TODAY, Storage, Tab
from tools.scenes import LOST, STUCK, WINS, stored


def at(game):
    return Tab(Storage(stored(game)))


def follow_tips(tab):
    while not tab.game.position.won:
        assert tab.game.cursor < 400
        tab.play(tab.act("hint").think().notice.hint)
    return tab


@pytest.mark.parametrize("draw", [1, 3])
@pytest.mark.parametrize("nth", range(4))
def test_tips_alone_win_in_about_the_solvers_number_of_moves(draw, nth):
    tab = Tab(deal=catalogue.numbers(draw)[nth], draw=draw)
    line = solve(tab.game.position, states=10**6).moves
    game = follow_tips(tab).game
    assert game.cursor <= len(line) + 3
    assert len(set(game.positions)) == len(game.positions)


def test_tips_also_win_while_safe_cards_go_up_and_mark_the_calendar():
    tab = follow_tips(Tab().set(auto_up=True).daily(TODAY - 3))
    assert tab.act("calendar").view.dialog.html.count(", gewonnen") == 1
    assert 'aria-label="22 december, gewonnen"' in tab.view.dialog.html


def test_the_next_tips_need_no_worker_and_a_move_removes_a_tip():
    tab = Tab(deal=1).act("hint")
    assert tab.notice.verdict == "thinking"
    first = tab.think().notice
    assert tab.act("hint").notice == first
    assert "data-hint" not in tab.play(first.hint).view.line["notice"]
    assert is_legal(tab.game.position, tab.act("hint").notice.hint)


def test_several_draws_are_one_piece_of_advice_that_counts_down():
    tab = Tab(deal=1)
    while "keer op de Stock" not in tab.act("hint").think().notice.text:
        tab.play(tab.notice.hint)
    advice = tab.notice
    tab.play(advice.hint)
    assert advice.hint in ("draw", "recycle")
    assert tab.notice.text.split(" en ")[1] == advice.text.split(" en ")[1]
    assert not tab.notice.hint
    assert len(tab.spoken) == 1


def test_an_answer_about_an_earlier_position_is_never_shown():
    tab = Tab(deal=1).act("verdict")
    earlier = tab.question
    tab.play("draw").act("verdict").send(Heard(earlier, write_finding(Finding(lost=0, final=True))))
    assert tab.notice.verdict == "thinking"
    assert not tab.play("draw").think().wait(20).notice


@pytest.mark.parametrize(
    ("game", "verdict"), [(LOST.game(0), "winnable"), (LOST.game(), "unwinnable")]
)
def test_the_verdict(game, verdict):
    assert at(game).act("verdict").think().notice.verdict == verdict


def test_the_coach_volunteers_nothing_about_a_loss():
    assert not at(LOST.game()).think().notice


def test_after_fifteen_seconds_it_does_not_know_and_a_tip_is_a_guess():
    tab = Tab(deal=1).act("verdict")
    assert tab.wait(14.9).notice.verdict == "thinking"
    assert tab.wait(0.2).notice.verdict == "unknown"
    assert "gok" in tab.act("hint").wait(15).notice.text
    assert is_legal(tab.game.position, tab.notice.hint)


def test_a_failed_worker_is_said_once_and_tried_again_when_asked():
    tab = Tab(deal=1)
    assert "werkt nu niet" in tab.fail().notice.text
    assert not tab.play("draw").wait(1).question
    assert "gok" in tab.act("hint").fail().notice.text
    assert "gok" not in tab.act("hint").think().notice.text


def test_rewind_finds_the_fatal_move_and_redo_reverses_it():
    tab = at(LOST.game()).act("hint").think()
    assert (tab.notice.hint, tab.notice.actions) == (None, ("rewind",))
    game = tab.act("rewind").think().game
    either_side = game.positions[game.cursor : game.cursor + 2]
    assert [solve(p, states=10**6).verdict for p in either_side] == ["winnable", "unwinnable"]
    assert tab.context.words.move(game.position, game.moves[game.cursor]) in tab.notice.text
    assert solve(replay(game.position, [tab.notice.hint]), states=10**6).verdict == "winnable"
    assert tab.act("redo").game == LOST.game()


def test_a_move_is_not_called_fatal_unless_both_sides_are_proven():
    tab = at(LOST.game()).act("verdict").think().act("rewind")
    line = solve(tab.game.positions[0], states=10**6).moves
    tab.send(Heard(tab.question, write_finding(Finding(0, line, lost=5)))).wait(15)
    assert tab.game.cursor == 0
    assert "Het ging mis" not in tab.notice.text


def test_a_deal_that_never_could_be_won_is_not_the_players_fault():
    assert "niet aan jou" in Tab(deal=29).act("verdict").think().notice.text
    tab = Tab(deal=29).play("draw draw").act("verdict").think().act("rewind").think()
    assert "niet aan jou" in tab.notice.text
    assert tab.game.cursor == 2


def test_no_moves_left_is_said_once_and_blocks_nothing():
    tab = at(STUCK.game()).think()
    assert (tab.notice.actions, len(tab.spoken)) == (("rewind", "restart", "again"), 1)
    assert tab.play("draw").notice
    assert not tab.think().spoken
    assert not tab.act("dismiss").play("draw").think().notice


def test_no_moves_left_goes_with_the_move_that_caused_it():
    assert not at(STUCK.game()).think().act("undo").notice


@pytest.mark.parametrize("scene", WINS, ids=lambda scene: scene.deal)
def test_finish_takes_three_seconds_and_one_undo(scene):
    assert "finish" not in at(scene.all_open().undo()).think().view.line["notice"]
    tab = at(scene.all_open()).think()
    start = tab.game.position
    assert 'data-action="finish"' in tab.view.line["notice"]
    assert not tab.act("finish").wait(2).game.position.won
    assert tab.wait(1.1).game.position.won
    assert Tab(tab.storage).act("undo").game.position == start


def test_finish_can_be_interrupted():
    tab = at(WINS[0].all_open()).think().act("finish").wait(1).keys("escape")
    cursor = tab.game.cursor
    assert tab.wait(5).game.cursor == cursor > WINS[0].all_open().cursor
    assert "finish" in tab.view.line["notice"]


@pytest.mark.parametrize("action", ["dismiss", "verdict"])
def test_advice_that_has_gone_does_not_come_back(action):
    tab = Tab(deal=1)
    while "keer op de Stock" not in tab.act("hint").think().notice.text:
        tab.play(tab.notice.hint)
    hint = tab.notice.hint
    assert not tab.act(action).play(hint).notice


def test_rewind_falls_back_on_what_was_proven_earlier():
    tab = at(LOST.game(0)).act("verdict").think().play(LOST.moves).act("verdict").think()
    game = tab.act("rewind").fail().game
    assert game.can_redo
    assert solve(game.position, states=10**6).verdict == "winnable"


def test_rewind_from_a_deal_that_starts_without_moves():
    assert "niet aan jou" in Tab(deal=10, draw=3).think().act("rewind").notice.text
