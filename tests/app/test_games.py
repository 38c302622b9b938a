"""Keeping, leaving and counting games; Mijn spellen; the calendar; links; the clock; two tabs."""

import pytest

from game.app.effects import Share
from game.app.messages import Sent
from game.deals import catalogue
from tests.app.tabs import listed
from tests.fakes import TODAY, Storage, Tab
from tools.scenes import STUCK, WINS, crowded

WIN = WINS[0].moves.split()


def begun(**query):
    return Tab(deal=1, **query).play(WIN[:3])


def test_a_first_visit_deals_a_winnable_game_and_says_nothing():
    tab = Tab()
    assert catalogue.grade_of(tab.game.number, 1)
    assert (tab.view.line["notice"], tab.view.dialog) == ("", None)
    assert Tab(tab.storage).game == tab.game


def test_a_reload_keeps_undo_and_redo():
    tab = Tab(begun().act("undo").storage)
    assert tab.act("redo").game.cursor == 3
    assert tab.act("undo").act("undo").game.cursor == 1


@pytest.mark.parametrize("slips", ["new", "restart", "new new new", "restart new", "new restart"])
def test_a_slip_does_not_cost_the_game(slips):
    tab = begun()
    game = tab.game
    for slip in slips.split():
        tab.act(slip)
    assert not tab.game.moves
    assert Tab(tab.storage).act("back").game == game


def test_a_link_does_not_cost_the_game():
    first = begun()
    tab = Tab(first.storage, deal=2, draw=3)
    assert (tab.game.number, tab.game.draw, tab.notice.actions) == (2, 3, ("back",))
    assert tab.act("back").game == first.game


def test_the_link_of_the_game_in_hand_resumes_it():
    assert Tab(begun().storage, deal=1, draw=1).game.cursor == 3


def test_a_link_played_before_is_only_offered():
    later = begun().act("new").play("draw")
    tab = Tab(later.storage, deal=1)
    assert (tab.game, tab.notice.actions) == (later.game, ("offer",))
    assert tab.act("offer").game.number == 1
    assert Tab(tab.storage, deal=1, draw=3).game.draw == 3


def test_a_link_ignores_the_players_own_draw_and_pass_limit():
    storage = Tab().set(draw=3, scoring="vegas").storage
    assert Tab(storage, deal=5).game.position.rules == (1, None)
    assert Tab(storage, deal=5, scoring="vegas").game.position.rules == (1, 1)
    assert Tab(storage).act("new").game.position.rules == (3, 3)


def test_rules_in_an_address_without_a_deal_are_choices():
    assert Tab(draw=3).game.draw == 3
    assert Tab(Tab().storage, draw=3).game.draw == 3
    tab = Tab(begun().storage, draw=3)
    assert (tab.game.cursor, tab.act("new").game.draw) == (3, 3)


@pytest.mark.parametrize(
    "query", [{"deal": "0"}, {"deal": "abc"}, {"deal": 2, "draw": "2"}, {"deal": 2, "scoring": "x"}]
)
def test_a_bad_link_is_named_and_changes_nothing(query):
    first = begun()
    tab = Tab(first.storage, **query)
    assert tab.game == first.game
    assert f"‘{list(query.values())[-1]}’" in tab.notice.text


def test_a_change_of_rules_starts_with_the_next_game():
    tab = begun().set(draw=3, scoring="standard")
    assert (tab.act("restart").game.draw, tab.game.score) == (1, None)
    assert (tab.act("new").game.draw, tab.game.score) == (3, 0)


def test_a_proof_with_unlimited_passes_does_not_make_a_vegas_deal_winnable():
    number = min(set(catalogue.numbers(1)) - set(catalogue.numbers(1, vegas=True)))
    assert "te winnen" in Tab(deal=number).act("menu").view.dialog.html
    assert "te winnen" not in Tab(deal=number, scoring="vegas").act("menu").view.dialog.html


def test_the_daily_deal_is_everyones_and_resumes():
    tab = Tab().set(draw=3, scoring="vegas").daily(TODAY).play("draw")
    assert (tab.game.number, tab.game.position.rules) == (catalogue.daily(TODAY), (1, None))
    assert tab.daily(TODAY).game.cursor == 1
    assert tab.act("new").daily(TODAY).game.cursor == 1


def test_the_clock_runs_from_the_first_move_and_only_in_view():
    tab = Tab(deal=1).wait(50).play("draw").wait(7)
    tab.send("hidden").wait(500).send("shown").wait(1)
    assert tab.view.line["clock"] == "0:08"
    assert Tab(tab.storage).view.line["clock"] == "0:07"


def test_nothing_ticks_when_no_clock_runs():
    assert not Tab(deal=1).wait(5).timers
    assert not begun().set(hide_clock=True).wait(5).timers


def test_a_deal_without_a_move_is_not_played():
    assert Tab().act("new").act("new").totals().played == 0


def test_a_game_left_is_lost_until_the_player_goes_back():
    tab = begun().act("new")
    assert tab.totals()[:2] == (1, 0)
    assert tab.act("back").totals()[:2] == (0, 0)
    assert tab.play(WIN[3:]).totals()[:2] == (1, 1)


def test_a_restart_does_not_wipe_out_a_loss():
    assert begun().act("restart").act("new").totals()[:2] == (1, 0)


def test_a_game_counts_once_however_often_it_is_won():
    tab = Tab(deal=1).play(WIN).act("undo").act("redo").act("restart").play(WIN)
    tab = Tab(tab.storage).act("undo").act("new").act("back").act("redo").act("new")
    assert tab.totals()[:3] == (1, 1, 1)


def test_a_win_with_help_is_not_a_win_without():
    assert begun().act("hint").play(WIN[3:]).totals()[:3] == (1, 1, 0)


def test_erasing_asks_first():
    tab = begun().act("new").act("reset")
    assert (tab.view.dialog.name, tab.totals().played) == ("reset", 1)
    assert tab.act("erase").totals().played == 0


def test_two_tabs_play_one_game():
    one = Tab(deal=1)
    other = Tab(one.storage)
    for number, move in enumerate(WIN):
        (one, other)[number % 2].play(move)
    one.send("hidden")
    assert Tab(one.storage).game.position.won
    assert one.totals()[:2] == (1, 1)


def test_two_tabs_keep_each_others_settings():
    one = Tab()
    Tab(one.storage).set(large=True)
    assert one.set(sound=True).settings.large


def test_a_later_release_in_another_tab_is_not_written_over():
    tab = begun()
    tab.act("new").play("draw").storage.put("klondike:hand", '{"version":3}')
    before = dict(tab.storage.items)
    assert "nieuwere versie" in tab.play("draw").notice.text
    tab.act("new").set(large=True).act("reset").act("erase")
    assert tab.storage.items == before


@pytest.mark.parametrize("storage", [Storage(blocked=True), Storage(room=0)])
def test_without_storage_the_game_goes_on_and_says_so_once(storage):
    tab = Tab(storage, deal=1)
    assert "niet bewaard" in tab.notice.text
    tab.act("dismiss").play(WIN)
    assert (tab.notice, tab.totals().won) == (None, 1)
    assert "Niet bewaard" in tab.view.line["warning"]


class Killed(BaseException):
    pass


@pytest.mark.parametrize("writes", [0, 1])
def test_a_page_killed_during_the_winning_move_loses_at_most_that_move(writes, monkeypatch):
    tab = Tab(deal=1).play(WIN[:-1])
    allowed = [tab.storage.put] * writes

    def put(key, text):
        if not allowed:
            raise Killed
        allowed.pop()(key, text)

    monkeypatch.setattr(tab.storage, "put", put)
    with pytest.raises(Killed):
        tab.play(WIN[-1:])
    assert Tab(Storage(tab.storage.items)).play(WIN[-1:]).totals()[:2] == (1, 1)


def test_the_offer_of_a_link_goes_back_to_its_unfinished_game():
    first = begun()
    game = first.game
    assert Tab(first.act("new").play("draw").storage, deal=1).act("offer").game == game


def test_a_link_may_change_the_scoring_of_an_untouched_game_only():
    assert Tab(Tab(deal=1).storage, deal=1, scoring="standard").game.score == 0
    assert Tab(begun().storage, deal=1, scoring="standard").game.cursor == 3


def test_going_back_to_a_won_game_is_no_new_win():
    assert not Tab(deal=1).play(WIN).act("new").act("back").view.table.figure


def test_a_daily_deal_counts_once():
    tab = Tab()
    for _ in range(3):
        tab.daily(TODAY).play("draw " * 4).act("new").play("draw " * 4).act("new")
    assert tab.totals().played == 3 + 1


def test_a_streak_goes_by_when_games_ended():
    tab = begun().act("new").play("draw " * 4).act("back").play(WIN[3:])  # dealt first, won last
    assert (tab.totals().played, tab.totals().streak) == (2, 1)


def test_a_warning_outlasts_a_change_of_language():
    assert "not being saved" in Tab(Storage(blocked=True)).act("language").notice.text


def pick(tab, number):
    press = next(press for deal, *press in listed(tab.act("games")) if deal == number)
    return tab.act(*press)


@pytest.mark.parametrize(
    "push_out",
    [
        lambda tab: tab.act("new").play("draw").act("new"),
        lambda tab: Tab(tab.storage, deal=2).play(WINS[1].moves).act("again"),
        lambda tab: Tab(tab.storage, deal=2).play("draw").act("restart"),
        lambda tab: tab.act("restart").play("draw").act("restart").act("new"),
    ],
)
def test_no_unfinished_game_is_pushed_out_by_another(push_out):
    tab = begun(scoring="standard").wait(42).act("undo")
    game = tab.game
    tab = pick(Tab(push_out(tab).storage), 1)
    assert (tab.game, tab.view.line["clock"], tab.view.dialog) == (game, "0:42", None)


def test_a_finished_game_can_be_passed_on_and_played_again():
    tab = Tab(deal=3, draw=3).play(WINS[4].moves).act("new").act("games")
    [(_, _, game_id)] = listed(tab)
    assert tab.act("pass_on", game_id).asked_for(Share)[0].link.endswith("?deal=3&draw=3")
    assert "gekopieerd" in tab.send(Sent("copied")).view.dialog.html
    assert pick(tab, 3).game == WINS[4].game(0)
    assert tab.play(WINS[4].moves).totals(3)[:2] == (1, 1)


def test_the_list_can_be_narrowed_and_lengthened():
    tab = Tab(Storage(crowded(unfinished=2, wins=30))).act("games")
    assert len(listed(tab)) == 2 + 20
    assert len(listed(tab.act("more"))) == 2 + 30
    assert [deal for deal, *_ in listed(tab.act("select", "not_won"))] == [2, 1]


def test_what_can_be_played_on_is_first_and_the_rest_is_one_press_away():
    tab = Tab(Storage(crowded(unfinished=2, wins=1)), deal=STUCK.deal, draw=3)
    tab = Tab(tab.play(STUCK.moves).think().storage, deal=4).play(WINS[2].moves).act("games")
    assert [deal for deal, *_ in listed(tab)] == [2, 1, 4, STUCK.deal, 100_002]
    assert [deal for deal, *_ in listed(tab.act("select", "not_won"))] == [2, 1, STUCK.deal]
    assert [deal for deal, *_ in listed(tab.act("select", "won"))] == [4, 100_002]
    assert pick(tab, STUCK.deal).game == STUCK.game()


def test_a_dead_end_can_be_started_again_from_the_list():
    tab = Tab(deal=STUCK.deal, draw=3).play(STUCK.moves).think()
    tab = Tab(tab.storage, deal=1).play("AH>f1").act("games")
    [name] = [value for deal, _, value in listed(tab) if deal == STUCK.deal]
    assert tab.act("afresh", name).game == STUCK.game(0)
    assert tab.act("undo").game.moves == ("AH>f1",)


@pytest.mark.parametrize("after", ["undo new", "new reset erase"])
def test_a_win_keeps_its_game_off_the_unfinished_ones(after):
    tab = begun().act("restart").play(WIN).act("close")
    for action in after.split():
        tab.act(action)
    assert "resume" not in [press for _, press, _ in listed(tab.act("games"))]


def test_a_number_that_was_played_before_is_that_same_game():
    tab = begun().act("new").play("draw " * 4).act("choose").submit("number", "1")
    assert tab.game.cursor == 3
    tab.play(WIN[3:]).act("new").act("choose").submit("number", "1")
    assert tab.play(WIN).totals()[:2] == (2, 1)


@pytest.fixture
def easy_days(monkeypatch):
    """Today's deal is 1 and yesterday's is 2, for which winning lines are known."""
    monkeypatch.setattr(catalogue, "daily", lambda day: {TODAY: 1, TODAY - 1: 2}.get(day, 4))


@pytest.mark.usefixtures("easy_days")
def test_a_day_is_one_game_however_it_is_opened():
    tab = Tab(Tab(deal=2).play(WINS[1].moves).storage, deal=1).play(WIN[:3]).act("new")
    assert tab.daily(TODAY).game.cursor == 3
    tab.play(WIN[3:]).daily(TODAY - 1).play(WINS[1].moves)
    assert (tab.totals()[:2], tab.context.session.run_of_days()) == ((2, 2), 2)
    html = tab.act("calendar").view.dialog.html
    assert all(words in html for words in ("25 december, gewonnen", "2 dagen op rij"))


def test_a_dead_end_is_told_once_also_after_a_reload():
    tab = Tab(deal=STUCK.deal, draw=3).play(STUCK.moves).think()
    assert "Geen zetten meer" in tab.notice.text
    assert not Tab(tab.storage).think().notice


def test_the_statistics_say_in_words_what_their_pictures_show():
    tab = Tab(deal=1, scoring="vegas").play(WIN[:2]).act("new")
    tab = Tab(tab.storage, deal=4).play("draw " * 4)
    tab = Tab(tab.storage, deal=2).play(WINS[1].moves)
    html = tab.act("close").act("statistics").view.dialog.html
    assert 'aria-label="Van oud naar nieuw: niet gewonnen, gewonnen"' in html
    assert "Saldo</th><td>\u221242</td>" in html


def test_a_win_takes_its_earlier_attempts_off_the_list():
    tab = begun().act("restart").play(WIN[:2]).act("restart").act("games")
    assert [press for _, press, _ in listed(tab)] == ["resume", "resume"]
    assert tab.view.dialog.html.count("eerdere poging") == 1
    assert [press for _, press, _ in listed(tab.act("close").play(WIN).act("games"))] == ["replay"]


def test_a_link_won_on_two_devices_counts_once():
    one, other = (Tab(storage, deal=1).play(WIN) for storage in (None, Tab().storage))
    assert other.restore(one.context.session.write_backup()).totals()[:2] == (1, 1)


def test_the_notice_that_nothing_is_saved_goes_once_there_is_room():
    tab = Tab(Storage(room=0), deal=1)
    tab.storage.room = None
    assert not tab.play("draw").notice


@pytest.mark.parametrize("end", ["&dra", "&d", "&amp;sco…", "&draw=", "&draw"])
def test_a_link_that_was_cut_short_opens_nothing(end):
    first = begun()
    tab = Tab(first.storage, search=f"?deal=131{end}")
    assert (tab.game, "afgebroken" in tab.notice.text) == (first.game, True)


@pytest.mark.parametrize("typed", ["Spel 319", "spelnummer 319", "Deal #319"])
def test_a_number_can_be_typed_as_the_game_writes_it(typed):
    assert Tab().act("choose").submit("number", typed).game.number == 319
