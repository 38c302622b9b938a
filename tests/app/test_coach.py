"""The coach, with the real solver behind a worker that answers when the test says."""

import re
from html import escape
from itertools import pairwise

import pytest

from game.app.coach.wording import advice_text
from game.app.effects import ShowMove
from game.app.messages import Clicked, Replied
from game.coach.analysis.results import Proof
from game.coach.questions import CheckAnswer, HintAnswer, Reply, RewindAnswer, VerdictAnswer
from game.coach.tips import Advice
from game.deals import catalogue
from game.engine.history import Game
from game.engine.notation import STOCK_MOVES, goes_up, parts
from game.engine.rules import is_legal, replay
from game.fair import WeightsError, estimates, weights
from game.solver import solve
from game.table.buttons import Target
from game.texts.words import Words
from tests.app.tabs import at
from tests.fakes import TODAY, Tab
from tools.scenes import BLUNDER, LOST, STUCK, WINS, by_guesses


@pytest.fixture
def no_weights(monkeypatch):
    def missing():
        raise WeightsError("missing")

    monkeypatch.setattr("game.fair.weights.stored", missing)
    for cached in [weights.network_for, *vars(estimates).values()]:
        getattr(cached, "cache_clear", lambda: None)()


def at_a_tip_for_the_stock(tab):
    while tab.act("hint").think().notice.hint not in STOCK_MOVES:
        tab.play(tab.notice.hint)
    return tab


def follow_tips(tab):
    """Returns how many it took to win."""
    for tips in range(400):
        if tab.game.position.won:
            return tips
        tab.play(tab.act("hint").think().notice.hint)
    pytest.fail("the tips do not win")


@pytest.mark.parametrize("draw", [1, 3])
@pytest.mark.parametrize("nth", range(2))
def test_tips_alone_win_without_a_loop(draw, nth):
    tab = Tab(deal=catalogue.numbers(draw)[nth], draw=draw)
    line = solve(tab.game.position, states=10**6).moves
    follow_tips(tab)
    game = tab.game
    assert game.cursor <= 2 * len(line)
    assert len(set(game.positions)) == len(game.positions)


def test_tips_also_win_while_safe_cards_go_up_and_mark_the_calendar():
    tab = Tab().set(auto_up=True).daily(TODAY - 3)
    assert follow_tips(tab) < tab.game.cursor
    assert tab.act("calendar").view.dialog.html.count(", gewonnen") == 1
    assert 'aria-label="22 december, gewonnen"' in tab.view.dialog.html


def test_a_tip_is_thought_about_once_and_goes_with_another_move():
    tab = Tab(deal=1).act("hint")
    assert tab.notice.verdict == "thinking"
    first = tab.think().notice
    assert f'data-hint="{escape(first.hint)}"' in tab.view.line["notice"]
    assert tab.act("hint").notice == first
    assert not tab.play("AH>f4").notice


@pytest.mark.parametrize("settings", [{}, {"fair_tips": True}])
def test_a_tip_stays_until_its_card_has_moved_and_names_no_unseen_card(settings):
    tab = at_a_tip_for_the_stock(Tab(deal=100001).set(**settings))
    names = tab.context.words.cards
    while tab.notice.hint in STOCK_MOVES:
        position = tab.game.position
        assert tab.view.table.rings == {position.top("stock") or "stock": "tip"}
        unseen = () if position.recycles else position.stock
        assert not [card for card in unseen if names[card] in tab.notice.text]
        tab.play(tab.notice.hint)
    tip, (card, target) = tab.notice, parts(tab.notice.hint)
    assert tab.view.table.rings[card] == "tip"
    assert tab.asked_for(ShowMove)
    assert tab.tap(card).view.table.selected[0] == card
    assert tab.notice == tip
    assert not tab.send(Clicked(Target("table", target))).notice


def test_taps_for_a_card_that_has_been_seen_count_down_and_are_said_once():
    tab = Tab(deal=100001).play(["draw"] * 24)
    while not (taps := re.search(r"Draai (\d+) keer", tab.act("hint").think().notice.text)):
        tab.play(tab.notice.hint)
    for left in range(int(taps[1]), 1, -1):
        assert f"Draai {left} keer" in tab.notice.text
        assert len(tab.play(tab.notice.hint).spoken) == 1
        assert tab.notice.text not in tab.spoken[0]
    assert tab.play(tab.notice.hint).notice.text in tab.spoken[0]


def test_a_card_that_goes_up_is_said_to_go_up():
    game = WINS[0].game()
    cursor = next(n for n, move in enumerate(game.moves) if move[0] == "2" and goes_up(move))
    words, move = Words("nl"), game.moves[cursor]
    text = advice_text(words, game.positions[cursor], Advice((move,)), frozenset())
    assert text.startswith(f"Leg {words.cards[move[:2]]} naar boven: ")


@pytest.mark.parametrize(("peeks_at", "is_said"), [(None, False), (0, True), (1, False)])
def test_the_coach_says_so_when_it_has_peeked(peeks_at, is_said):
    line, tab = WINS[0].game().moves, Tab(deal=1).act("hint")
    tab.reply(HintAnswer(Proof(0, line), Advice(line[:2], peeks_at)))
    assert ("gespiekt" in tab.notice.text) == is_said


def test_a_tip_that_never_peeks_does_not_know_of_a_loss():
    tab = at(LOST.game()).set(fair_tips=True).act("verdict").think().act("hint").think()
    assert is_legal(tab.game.position, tab.notice.hint)
    assert not tab.notice.verdict


def test_the_sign_is_off_until_it_is_asked_for_and_is_help():
    tab = at(LOST.game(0)).think()
    assert (tab.view.line["sign"], tab.context.session.attempt.helped) == ("", False)
    assert 'data-winnable="winnable"' in tab.set(sign=True).think().view.line["sign"]
    assert tab.context.session.attempt.helped
    assert 'data-winnable="thinking"' in tab.play(LOST.moves).view.line["sign"]
    assert 'data-winnable="unwinnable"' in tab.think().view.line["sign"]
    assert not tab.notice


def test_in_vegas_a_lost_deal_still_gets_tips_for_points():
    tab = Tab(deal=29, scoring="vegas")
    while hint := tab.act("hint").think().notice.hint:
        assert "punten" in tab.notice.text
        tab.play(hint)
    assert tab.game.position.cards_up
    assert not tab.game.position.stock


def test_in_vegas_the_stock_shows_its_pass():
    tab = Tab(deal=1, draw=3, scoring="vegas")
    assert tab.view.table.piles["stock"].note == "ronde 1 van 3"
    stock = tab.play(["draw"] * 8 + ["recycle"]).view.table.piles["stock"]
    assert stock.note == "ronde 2 van 3"
    assert stock.note in stock.label
    assert not Tab(deal=1).view.table.piles["stock"].note


def test_a_draw_of_three_is_three_cards():
    tab = Tab(deal=1, draw=3).play("draw").act("undo")
    assert tab.spoken == ["Ongedaan: het omdraaien van 3 kaarten."]


def test_an_answer_about_an_earlier_position_is_never_shown():
    tab = Tab(deal=1).act("verdict")
    earlier = tab.question
    tab.play("draw").act("verdict").send(
        Replied(earlier, Reply(VerdictAnswer(Proof(lost_at=0)), True))
    )
    assert tab.notice.verdict == "thinking"
    assert not tab.play("draw").think().wait(20).notice


@pytest.mark.parametrize(
    ("game", "verdict"), [(LOST.game(0), "winnable"), (LOST.game(), "unwinnable")]
)
def test_the_verdict(game, verdict):
    assert at(game).act("verdict").think().notice.verdict == verdict


def test_the_coach_volunteers_nothing_about_a_loss_that_it_has_proven():
    tab = at(LOST.game()).wait(1)
    assert not tab.reply(CheckAnswer(Proof(lost_at=tab.game.cursor))).notice
    assert tab.act("verdict").notice.verdict == "unwinnable"


def test_after_fifteen_seconds_it_does_not_know_and_a_tip_is_a_guess():
    tab = Tab(deal=1).act("verdict")
    assert tab.reply(is_final=False).wait(14.9).notice.verdict == "thinking"
    assert "te moeilijk" in tab.wait(0.2).notice.text
    assert "gok" in tab.act("hint").reply(is_final=False).wait(15).notice.text
    assert "gok" in tab.play(tab.notice.hint).act("hint").reply(is_final=False).wait(3).notice.text


def test_a_worker_that_is_slow_to_start_is_waited_for():
    tab = Tab(deal=1).act("verdict").wait(40)
    assert (tab.notice.verdict, "opstarten" in tab.notice.text) == ("thinking", True)
    assert tab.think().notice.verdict == "winnable"


def test_until_a_slow_worker_has_started_a_tip_is_a_guess():
    tab = Tab(deal=1).act("hint").wait(11)
    assert tab.notice.text.startswith("De coach is nog aan het opstarten… Dit is een gok.")
    assert is_legal(tab.game.position, tab.notice.hint)
    assert "gok" not in tab.think().notice.text


def test_a_worker_that_never_answers_is_not_taken_for_a_hard_position():
    notice = Tab(deal=1).act("verdict").wait(60).fail().notice
    assert (notice.verdict, "werkt nu niet" in notice.text) == ("unknown", True)


def test_a_failed_worker_is_said_once_and_tried_again_when_asked():
    tab = Tab(deal=1)
    assert "werkt nu niet" in tab.fail().notice.text
    assert not tab.play("draw").wait(1).question
    assert "werkt nu niet. Dit is een gok" in tab.act("hint").fail().notice.text
    assert "gok" not in tab.act("hint").think().notice.text


@pytest.mark.usefixtures("no_weights")
def test_without_the_weights_tips_still_win_and_nobody_is_blamed():
    tab = at(LOST.game()).act("verdict").think().act("rewind").think()
    assert (tab.notice.blame, "niet alles laden" in tab.notice.text) == ("unclear", True)
    assert 'data-review="failed"' in tab.act("review").think().panel
    assert "niet alles laden" in tab.act("close").act("hint").think().notice.text
    follow_tips(tab)


def test_rewind_finds_the_fatal_move_and_redo_reverses_it():
    tab = at(LOST.game()).act("hint").think()
    assert (tab.notice.hint, tab.notice.actions) == (None, ("rewind",))
    game = tab.act("rewind").think().game
    either_side = game.positions[game.cursor : game.cursor + 2]
    assert [solve(p, states=10**6).verdict for p in either_side] == ["winnable", "unwinnable"]
    assert tab.notice.text.startswith("Hier ging het mis: klavertien op ruitenboer.")
    assert solve(replay(game.position, [tab.notice.hint]), states=10**6).verdict == "winnable"
    assert tab.act("redo").game == LOST.game()


def test_a_move_is_not_called_fatal_unless_both_sides_are_proven():
    tab = at(LOST.game()).act("verdict").think().act("rewind")
    line = solve(tab.game.positions[0], states=10**6).moves
    tab.reply(RewindAnswer(Proof(0, line, lost_at=5)), is_final=False).wait(15)
    assert tab.game.cursor == 0
    assert (tab.notice.blame, "weet ik niet zeker" in tab.notice.text) == ("unclear", True)


@pytest.mark.parametrize(("deal", "cover"), [(100432, "9D"), (104165, "5C")])
def test_bad_luck_is_called_luck_and_the_blocked_card_is_shown(deal, cover):
    tab = at(by_guesses(Game.start(deal))).act("verdict").think().act("rewind").think()
    assert 'data-blame="luck"' in tab.view.line["notice"]
    card, position = tab.notice.flagged[0], tab.game.position
    pile, index = position.find(card)
    assert index < position.closed_in(pile)
    assert cover in position.cards(pile)[index:]
    assert tab.view.table.rings[card] == "flag"
    assert re.search(f"blijft {tab.context.words.cards[card]} .+ niet weten", tab.notice.text)


def test_a_losing_move_with_nothing_hidden_is_a_mistake():
    tab = at(BLUNDER.game()).act("verdict").think().act("rewind").think()
    assert (tab.game.cursor, tab.notice.blame) == (BLUNDER.game().cursor - 1, "mistake")
    assert "liever" in tab.notice.text
    assert "niet weten" not in tab.notice.text


def test_with_a_pass_limit_nobody_is_blamed():
    starts = (Game.start(number, 3, "vegas") for number in range(1, 99))
    ends = (by_guesses(game) for game in starts if solve(game.position, 2000).moves)
    tab = at(next(game for game in ends if not game.position.won))
    notice = tab.act("verdict").think().act("rewind").think().notice
    assert (notice.blame, "mis" in notice.text) == ("unclear", False)
    assert is_legal(tab.game.position, notice.hint)


def test_the_coach_warns_while_the_fatal_move_would_lose_again():
    tab = at(LOST.game()).act("verdict").think().act("rewind").think()
    fatal = tab.game.moves[tab.game.cursor]
    assert tab.think().act("dismiss").notice.text.startswith("Pas op: met klavertien op ruitenboer")
    assert "Pas op" in tab.play("draw").think().notice.text
    assert "ook mis" in tab.play(fatal).notice.text
    assert not tab.act("undo").think().notice


def test_the_warning_ends_when_the_move_is_safe_or_when_it_is_closed():
    tab = at(LOST.game()).act("verdict").think().act("rewind").think().think()
    assert not tab.act("dismiss").act("dismiss").play("draw").think().notice

    tab = at(LOST.game()).act("verdict").think().act("rewind").think().think()
    while not (hint := tab.act("hint").think().notice.hint).startswith("TC"):
        tab.play(hint).think()
    assert not tab.think().act("dismiss").notice


def test_a_deal_that_never_could_be_won_is_not_the_players_fault():
    assert "niet aan jou" in Tab(deal=29).act("verdict").think().notice.text
    tab = Tab(deal=29).play("draw draw").act("verdict").think().act("rewind").think()
    assert "niet aan jou" in tab.notice.text
    assert tab.game.cursor == 2
    for request in ("verdict", "hint"):
        assert tab.play("draw").act(request).think().notice.actions == ("again",)


def test_no_moves_left_is_said_once_and_blocks_nothing():
    tab = at(STUCK.game()).think()
    assert (tab.notice.actions, len(tab.spoken)) == (("rewind", "review"), 1)
    assert tab.play("draw").notice
    assert not tab.think().spoken
    assert not tab.act("dismiss").play("draw").think().notice


def test_no_moves_left_goes_with_the_move_that_caused_it():
    assert not at(STUCK.game()).think().act("undo").notice


@pytest.mark.parametrize("scene", WINS, ids=lambda scene: scene.deal)
def test_finish_takes_three_seconds_and_one_undo(scene):
    assert "finish" not in at(scene.all_open().undo()).think().view.line["shortcut"]
    tab = at(scene.all_open()).think()
    start = tab.game.position
    assert 'data-action="finish"' in tab.view.line["shortcut"]
    assert not tab.act("finish").wait(2).game.position.won
    assert tab.wait(1.1).game.position.won
    assert Tab(tab.storage).act("undo").game.position == start


@pytest.mark.parametrize("interrupt", [lambda t: t.touch((1, 1)), lambda t: t.keys("arrowleft")])
def test_finish_can_be_interrupted(interrupt):
    tab = interrupt(at(WINS[0].all_open()).think().act("finish").wait(1))
    cursor = tab.game.cursor
    assert tab.wait(5).game.cursor == cursor > WINS[0].all_open().cursor
    assert "finish" in tab.view.line["shortcut"]


@pytest.mark.parametrize("action", ["dismiss", "verdict"])
def test_advice_that_has_gone_does_not_come_back(action):
    tab = at_a_tip_for_the_stock(Tab(deal=1))
    hint = tab.notice.hint
    assert not tab.act(action).play(hint).notice


def test_rewind_falls_back_on_what_was_proven_earlier():
    tab = at(LOST.game(0)).act("verdict").think().play(LOST.moves).act("verdict").think()
    game = tab.act("rewind").fail().game
    assert game.can_redo
    assert solve(game.position, states=10**6).verdict == "winnable"


def test_a_deal_that_starts_without_moves_has_no_way_back():
    tab = Tab(deal=10, draw=3).think()
    assert tab.notice.actions == ("restart",)
    assert "niet aan jou" in tab.act("hint").notice.text


def test_the_fatal_move_straight_after_the_rewind_is_pointed_out_but_not_its_redo():
    for again, is_said in (
        (lambda tab: tab.play("TC>t1"), True),
        (lambda tab: tab.act("redo"), False),
    ):
        tab = again(at(LOST.game()).act("verdict").think().act("rewind").think().think())
        assert bool(tab.notice and "ook mis" in tab.notice.text) == is_said


def test_a_tip_outlasts_a_tap_too_many_on_the_stock_and_its_undo():
    tab = at_a_tip_for_the_stock(Tab(deal=100001))
    while tab.notice.hint in STOCK_MOVES:
        tab.play(tab.notice.hint)
    assert tab.play("draw").think().notice.hint
    assert tab.act("undo").think().notice.hint


def test_tips_send_no_card_up_only_to_take_it_down():
    tab = Tab(deal=100003, draw=3)
    for _ in range(30):
        tab.play(tab.act("hint").think().notice.hint)
    pairs = pairwise(tab.game.moves)
    assert not [up for up, then in pairs if goes_up(up) and then.startswith(up[:2])]


def test_with_a_dead_worker_the_sign_does_not_pretend_to_think():
    tab = Tab(deal=1).set(sign=True).fail().play("draw").wait(1)
    assert 'data-winnable="unknown"' in tab.view.line["sign"]
