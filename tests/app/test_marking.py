"""The mark that a game gets when it ends."""

from game.app.messages import PointerDown, PointerUp
from game.coach.analysis.results import Analysis
from game.coach.questions import CheckAnswer, MarkQuestion, VerdictQuestion
from game.storage import marks
from game.storage.attempts import Attempt, seen_by_cursor
from game.table.buttons import Target
from game.table.pointers import Touch
from tests.coach.reviews import SCENES
from tests.fakes import Tab
from tools.scenes import WINS

ANSWER = Analysis(mark=7.5, given_away=14, habit="take_down", costs=(("take_down", 9),))


def left(tab=None):
    """A game is left half way, and the coach has had its look at the next."""
    return (tab or Tab(deal=1)).play(WINS[0].game(30).moves).act("new").wait(1).reply(CheckAnswer())


def test_a_game_that_is_left_gets_the_mark_that_its_review_gives():
    tab = left().think()
    (mark,) = marks.load(tab.store)
    name = tab.act("games").view.dialog.html.split('data-do="look_back"')[1].split('"')
    panel = tab.act("look_back", name[name.index(" data-value=") + 1]).think().panel
    assert f"<strong>{mark.mark:g}</strong>".replace(".", ",") in panel
    assert not mark.helped


def test_a_win_gets_its_mark_unseen_and_once():
    tab = Tab(deal=1).act("hint").play(WINS[0].moves).wait(5)
    assert tab.question.helped_from == 0
    tab.reply(ANSWER._replace(is_helped=True))
    (mark,) = marks.load(tab.store)
    assert mark[2:] == (1, True, 7.5, 14, "take_down", {"take_down": 9})
    assert "7,5" not in tab.view.dialog.html
    assert not tab.wait(5).question
    assert not Tab(tab.storage).wait(5).question


def test_a_mark_that_was_cut_off_is_worked_out_at_the_next_visit():
    again = Tab(left().storage).wait(1).reply(CheckAnswer())
    assert len(marks.load(again.reply(ANSWER).store)) == 1


def test_it_waits_while_a_finger_is_on_the_table():
    tab = left()
    assert isinstance(tab.question, MarkQuestion)
    touch = Touch(1, *tab.point(tab.game.position.top("t7")), 0)
    assert not tab.send(PointerDown(touch, Target("table"))).wait(5).question
    assert isinstance(tab.send(PointerUp(touch)).wait(1).question, MarkQuestion)


def test_the_players_own_question_goes_first():
    assert isinstance(left().act("verdict").question, VerdictQuestion)


def test_a_failure_is_not_mentioned_and_a_game_without_a_mark_is_asked_about_once():
    tab = left().fail()
    assert (tab.question, marks.load(tab.store)) == (None, [])
    assert not tab.notice or "coach" not in tab.notice.text
    tab = left().reply(ANSWER._replace(mark=None)).act("new").wait(1).reply(CheckAnswer())
    assert (tab.question, marks.load(tab.store)) == (None, [])


def test_after_a_rewind_the_mark_is_for_the_game_that_was_lost_and_not_helped():
    tab = Tab(deal=101717).play(SCENES[101717].game().moves).act("verdict").think()
    asked = tab.act("rewind").think().act("review").question
    assert (asked.game.cursor, asked.helped_from) == (len(asked.game.moves), asked.game.cursor)
    (mark,) = marks.load(tab.act("close").act("new").wait(1).think().wait(1).think().store)
    assert (mark.mark, mark.lesson, mark.helped) == (7, "right_card", False)


def test_tips_are_counted_and_their_moves_recorded_until_they_are_replaced():
    tab = Tab(deal=1).play("draw").act("hint").think().act("hint").think()
    first = tab.notice.hint
    attempt = tab.play([first]).context.session.attempt
    assert (attempt.unaided, attempt.tips, attempt.tipped) == (1, 1, "1 ")
    assert Tab(tab.storage).context.session.attempt.tipped == "1 "
    attempt = tab.act("undo").act("undo").play("draw").context.session.attempt
    assert (attempt.unaided, attempt.tips, attempt.tipped) == (0, 1, "")


def test_a_later_attempt_does_not_change_what_an_earlier_one_had_seen():
    attempt = Attempt("", 1, 1, "none", "draw draw @1 ", seen=24)
    assert seen_by_cursor(attempt) == (0, 2)
