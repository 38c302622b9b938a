"""Which games are kept and listed, how they count, and what a move and a start touch."""

import pytest

from game.deals import catalogue
from game.engine.history import Game
from game.stats import statistics
from game.stats.listing import listing
from game.stats.statistics import Tally, Totals
from game.storage import attempts, kept, results
from tests.fakes import Storage
from tests.storage.devices import A_TRY, NOW, Device
from tools.scenes import WINS, crowded

WIN = WINS[0].moves.split()
DAY, YEARS = 739_975, 5 * 365 * 24 * 3600


def numbers(listed):
    return [attempt.number for attempt in listed]


def test_the_last_hundred_stay_and_of_older_ones_the_least_played_goes():
    device = Device().moves(WIN[:9]).new(2).moves(A_TRY)
    for deal in range(3, 103):
        device.new(deal).moves(A_TRY + " draw")
    kept_now = numbers(device.new(999).all_attempts())
    assert kept_now == [999, *range(102, 2, -1), 1]


def test_the_moves_of_the_last_wins_stay(monkeypatch):
    monkeypatch.setattr(kept, "LIMIT", 2)
    device = Device().win().new(2).win().new(4).win().new(5)
    finished = listing(device, "all", 9).finished
    assert [(each.result.number, bool(each.attempt)) for each in finished] == [
        (4, True),
        (2, True),
        (1, False),
    ]
    assert attempts.replay(finished[0].attempt) == WINS[2].game()


def test_the_list_has_the_unfinished_the_finished_and_the_glances_apart():
    device = Device().win().new(2).moves("4S>t6").new(3).moves("draw").new(4).win().new(6).new(7)
    device.restore(
        Device(Storage({"klondike:results:00000": f"version 1\n{0:014} 8 1n L 9 9 0 0\n"}))
    )

    def shown(selection, most=9):
        unfinished, finished, has_more, glanced = listing(device, selection, most)
        return numbers(unfinished), [f.result.number for f in finished], has_more, numbers(glanced)

    assert shown("all") == ([2], [4, 1, 8], False, [3])
    assert shown("all", 2) == ([2], [4, 1], True, [3])
    assert shown("won") == ([], [4, 1], False, [])
    assert shown("not_won") == ([2], [8], False, [3])


def test_a_restart_keeps_the_earlier_attempt_even_with_the_same_moves():
    device = Device().moves(WIN[:3])
    device.restart()
    assert device.moves(WIN[:1]).new().played() == [WIN[0], " ".join(WIN[:3])]
    assert device.totals()[:2] == (1, 0)


def test_trying_from_a_position_loses_no_game_and_changes_no_result():
    device = Device().win().new(2).moves("draw")
    won, result = device.previous(), device.results()[0]
    device.try_from(won, 5)
    assert (device.game.position, device.current.helped) == (WINS[0].game(5).position, True)
    assert device.moves("draw").previous().number == 2
    assert " ".join(WIN) in device.played()
    assert device.new().results()[0] == result


def test_the_stock_cards_seen_outlast_an_undo_and_a_restart():
    device = Device().moves("draw draw")
    device.undo()
    device.restart()
    assert device.moves("draw").copy().current.seen == 2
    assert device.new(1, 3).moves(["draw"] * 8 + ["recycle"]).current.seen == 24


@pytest.mark.parametrize("moves", [0, 2])
def test_help_with_a_day_is_remembered(moves):
    device = Device()
    device.open(Game.start(1), DAY)
    device.moves(WIN[:moves]).set_helped()
    device.new(2).moves("draw").new(4)
    if moves:  # the result remembers it too
        kept.remove(device.store, kept.load(device.store))
    device.open(Game.start(1), DAY)
    assert device.win().totals()[1:3] == (1, 0)


def test_a_loss_keeps_its_place_when_it_is_taken_up_and_left_again():
    device = Device().record("WWLWWW")
    before = device.totals()
    device.resume(listing(device, "all", 9).unfinished[0])
    assert device.moves("draw").totals() == before
    assert device.new().totals() == before
    assert before[3:5] == (3, 3)


def test_a_win_after_erasing_counts():
    device = Device().win()
    device.erase_results()
    device.restart()
    assert device.win().totals()[:2] == (1, 1)


@pytest.mark.parametrize("off", [YEARS, -YEARS, -2 * NOW, 100 * YEARS])
def test_a_wrong_clock_does_no_lasting_harm(off):
    device = Device().record("W")
    device.off = off
    device.record("L")
    device.off = 0
    device.record("WW").moves(WIN[:2]).new()
    assert [result.won for result in device.results()] == [True, False, True, True, False]
    assert device.all_attempts()[1].cursor == 2
    months = statistics.by_month(device.results(), device.now, 12).values()
    assert sum(month.played for month in months) == 4


def test_figures_per_mode():
    device = Device().new(1, 1, "standard").win().record("LW").new(3, 3).win()
    device.new(1, 1, "vegas").moves(WIN[:1]).new()
    device.resume(device.previous())
    counted = device.moves(WIN[1:2]).new(2, 1, "vegas").moves(A_TRY).new().results()
    best = Game.start(1, 1, "standard").play(*WIN).score
    assert device.totals() == Totals(3, 2, 2, 1, 1, 0, len(WIN), best)
    assert (device.totals().percent, device.totals(3).played) == (67, 1)
    assert statistics.totals(counted, 3, vegas=True) == Totals(0, 0, 0, 0, 0, None, None, None)
    assert statistics.vegas_balance(counted, 1) == -42 - 52


def test_wins_by_grade_go_by_the_catalogue_of_the_games_rules():
    win, loss = Device().record("WL").results()
    easy = min(set(catalogue.numbers(1, "easy")) & set(catalogue.numbers(1, "hard", vegas=True)))
    counted = [win, win._replace(number=easy), loss._replace(number=easy)]
    assert statistics.by_grade([*counted, win._replace(number=easy, scoring="vegas")]) == {
        "easy": Tally(2, 1),
        "medium": Tally(0, 0),
        "hard": Tally(1, 1),
    }


class Watched(Storage):
    def __init__(self, items):
        super().__init__(items)
        self.read, self.written = set(), set()

    def get(self, key):
        self.read.add(key)
        return super().get(key)

    def put(self, key, text):
        self.written.add(key)
        super().put(key, text)


def test_a_start_and_a_move_touch_only_the_game_in_hand():
    storage = Watched(crowded(unfinished=5, wins=1200))
    Device(storage).moves("draw").undo()
    assert storage.read == {"klondike:hand", "klondike:game"}
    assert storage.written == {"klondike:hand"}


def test_the_list_replays_nothing(monkeypatch):
    device = Device(Storage(crowded(unfinished=5, wins=1200)))
    monkeypatch.delattr(attempts, "replay")
    assert len(listing(device, "all", 20).unfinished) == 5


@pytest.mark.parametrize(
    ("moves", "lost"), [("draw draw draw", 0), (A_TRY, 1), ("AH>f1", 1), ("AH>f1 restart", 1)]
)
def test_a_deal_that_was_only_looked_at_is_no_loss(moves, lost):
    device = Device().moves(moves.removesuffix(" restart"))
    if moves.endswith("restart"):
        device.restart()
    assert device.new().totals().played == lost


@pytest.mark.parametrize(
    ("games", "previous"),
    [
        (["AH>f1", "draw", ""], 1),
        (["AH>f1", A_TRY, "draw"], 2),
        (["draw", "", ""], 1),
        (["draw", "draw"], 2),
        (["", ""], 1),
        ([WIN, ""], 2),
    ],
)
def test_the_previous_game_skips_deals_that_were_only_looked_at(games, previous):
    device = Device()
    for number, moves in enumerate(games, 2):
        device.moves(moves).new(number)
    assert device.previous().number == previous


def test_a_win_that_was_undone_is_not_unfinished_until_it_is_played_otherwise():
    device = Device().win()
    device.undo()
    for _ in ("on the table", "put aside"):
        found = listing(device, "all", 9)
        assert (found.unfinished, found.finished[0].attempt.number) == ([], 1)
        device.new(2)
    assert len(device.result_lines()) == 1
    device.resume(found.finished[0].attempt)
    device.rewind(0)
    assert numbers(listing(device.moves("AS>f1"), "all", 9).unfinished) == [1]


@pytest.mark.parametrize("after_the_win", [lambda device: device, Device.new])
def test_erasing_brings_back_no_attempt_that_a_win_took_off_the_list(after_the_win):
    device = Device(deal=2).moves(A_TRY).new(1).moves(WIN[:5])
    device.restart()
    after_the_win(device.win()).erase_results()
    assert numbers(listing(device, "all", 9).unfinished) == [2]
    assert not any(each.is_won for each in kept.load(device.store))


def test_a_game_that_is_stuck_is_listed_apart_until_a_card_turns_up_or_goes_up():
    device = Device().moves("draw")
    device.set_stuck()
    found = listing(device.moves("draw"), "all", 9)
    assert (found.unfinished, numbers(found.finished)) == ([], [1])
    assert listing(device.moves("AH>f1"), "all", 9).finished == []


def test_at_the_limit_a_game_only_pushes_out_one_of_its_kind(monkeypatch):
    monkeypatch.setattr(kept, "LIMIT", 1)
    device = Device().moves(WIN[:3])
    device.restart()
    device.win().new(5).moves(WINS[3].moves.split()[:30])
    device.new(6).moves("draw").new(7).moves("draw").new(2).win().new(9)
    assert numbers(device.all_attempts()) == [9, 2, 7, 5]


def test_a_win_that_is_pushed_out_takes_the_attempts_before_it_along(monkeypatch):
    monkeypatch.setattr(kept, "LIMIT", 1)
    device = Device().moves(A_TRY)
    device.restart()
    assert numbers(device.win().new(2).win().new(9).all_attempts()) == [9, 2]


def test_a_game_that_was_played_stays_begun_through_a_restart_and_its_undo():
    device = Device().moves(A_TRY)
    device.restart()
    device.undo()
    assert (device.game.moves, device.current.begun) == ((), True)


def test_a_number_opens_the_same_game_also_once_its_moves_have_gone():
    device = Device().new(7).moves(A_TRY)
    game_id = device.current.id
    kept.remove(device.store, kept.load(device.new(8).store))
    device.open(Game.start(7))
    assert device.current.id == game_id


@pytest.mark.parametrize(
    ("scoring", "game_id"), [("none", "ff00000000001d"), ("vegas", "ff00000000001c")]
)
def test_a_deal_by_number_has_the_id_that_earlier_releases_gave_it(scoring, game_id):
    device = Device()
    device.open(Game.start(7, 1, scoring))
    assert device.current.id == game_id


def test_a_recycle_means_that_the_whole_stock_was_seen():
    game = Game.start(1, 3).play(*["draw"] * 8, "recycle")
    assert attempts.Attempt("", 1, 3, "none").with_position(game).seen == 24


def test_moves_that_one_undo_takes_back_are_still_joined_after_a_reload():
    device = Device().moves("AH>f1")
    device.play("AS>f2", join=True)
    reloaded = Device(device.storage)
    reloaded.undo()
    assert reloaded.game.cursor == 0


def test_a_tab_that_a_later_release_has_stopped_restores_nothing():
    device = Device()
    device.store.is_frozen = True
    assert (device.store.write_all({"dealt": "x"}), device.store.text("dealt")) == (False, "")


def test_the_newest_results_leave_out_none_that_is_newer_than_they_are(monkeypatch):
    monkeypatch.setattr(results, "PAGE_LINES", 2)
    device = Device()
    for number in range(10, 24):
        device.new(number).moves(A_TRY)
    lately = results.counted_lately(device.new().store, most_lines=10)
    assert lately == results.counted(device.result_lines())[-4:]
