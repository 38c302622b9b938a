"""The marks in the statistics and in Mijn spellen."""

import re
from random import Random

import pytest

from game.app.messages import FilePicked
from game.deals import catalogue
from game.stats import progress
from game.storage import ids, logs, marks, practice, results
from game.storage.attempts import Attempt
from tests.fakes import Storage, Tab
from tools.scenes import STUCK, WINS

NOW = 1_800_000_000  # in January 2027
WIN = WINS[0].moves.split()


def played(tab, given, *, draw=1, helped=False, lesson=None, costs=(), days_ago=0):
    """Adds a won game for each mark."""
    number = catalogue.numbers(draw, "easy")[0]
    for mark in given:
        when = NOW - days_ago * ids.DAY_SECONDS - 999 + len(results.load(tab.store))
        game = Attempt(ids.fresh(when), number, draw, "none", played=when, helped=helped)
        result = (game.id, True, when, number, draw, "none", helped, 60, 99, None, when)
        results.add(tab.store, results.Result(*result))
        marks.add(tab.store, game, mark=mark, given_away=9, lesson=lesson, costs=dict(costs))
    return tab


def learner():
    tab = Tab(deal=1)
    practice.note_opened(tab.store, NOW)
    return tab


def text(tab, dialog="statistics"):
    return " ".join(re.sub("<[^>]*>", " ", tab.act(dialog).view.dialog.html).split())


def test_a_player_who_only_plays_sees_no_mark():
    tab = played(Tab(), [7] * 12, lesson="take_down")
    for dialog in ("statistics", "games"):
        assert not re.search("(?i)cijfer|kaart terug", text(tab, dialog))


def test_the_games_won_come_first_and_no_trend_before_ten_games_without_help():
    tab = played(played(learner(), [4, 9] * 4 + [9]), [9] * 5, helped=True)
    assert re.match("Statistieken 100% 14 van de 14 gewonnen .* nog 1 spel z", text(tab))
    assert 'class="trend"' not in tab.view.dialog.html
    assert "laatste 5 spellen had je gemiddeld een 8, daarvoor een 6." in text(played(tab, [9]))
    assert "oud naar nieuw: 4; 9; 4; 9; 4; 9; 4; 9; 9; 9" in tab.view.dialog.html


def test_the_draw_modes_stay_apart_and_the_one_played_most_of_late_is_first():
    tab = played(played(learner(), [5] * 6 + [7.5] * 6), [8] * 6 + [6] * 6, draw=3)
    played(tab, [7.5], helped=True)
    three, one = text(tab).split("Minste zetten")[1].split("1 kaart per keer")
    assert re.search(r"3 kaarten per keer .* wat minder.* een 6, daarvoor een 8\..* 12 van", three)
    assert re.search(r"Je gaat vooruit.* een 7,5, daarvoor een 5\..* 13 van de 13", one)
    assert "12 van de 12 gewonnen 3 kaarten per keer" in text(tab)
    assert "averaged 7.5 out of 10" in text(tab.set(lang="en"))


def test_a_player_who_does_not_change_is_seldom_told_so_and_one_who_does_mostly_is():
    def told(games, gain):
        halves = ([chance.gauss(mean, 1.5) for _ in range(games)] for mean in (6, 6 + gain))
        return progress.Trend(*halves).direction

    chance = Random(1)
    for games in (5, 15):
        assert [told(games, 0) for _ in range(500)].count("same") > 450
    assert [told(15, 1.5) for _ in range(500)].count("better") > 350
    assert progress.Trend([7] * 5, [7.4] * 5).direction == "same"
    assert progress.Trend([7] * 5, [7.5] * 5).direction == "better"


@pytest.mark.parametrize(("games", "first", "half"), [(10, 0, 5), (11, 1, 5), (40, 10, 15)])
def test_the_trend_is_of_the_recent_games(games, first, half):
    own = marks.load(played(Tab(), range(games)).store)
    assert progress.trend(own) == ([*range(first, first + half)], [*range(first + half, games)])


def test_a_second_attempt_at_a_game_is_not_in_the_trend():
    tab = Tab(deal=1)
    for mark in (5, 9):
        attempt = tab.play(WIN[:2]).context.session.attempt
        marks.add(tab.store, attempt, mark=mark, given_away=0, lesson=None, costs={})
        tab.act("restart")
    assert [each.mark for each in progress.own_marks(marks.load(tab.store), 1)] == [5]


def test_the_habit_is_the_one_that_costs_most_now():
    tab = played(learner(), [4] * 9, lesson="take_down", costs={"take_down": 50})
    played(tab, [6] * 4, lesson="split_run", costs={"split_run": 9, "look_first": 8})
    played(tab, [7] * 5, lesson="biggest_pile", costs={"biggest_pile": 5, "look_first": 4})
    assert "leerpunt: Haal een kaart terug Een kaart die boven ligt" in text(tab)
    played(tab, [5], lesson="from_a_later_release", costs={"from_a_later_release": 99})
    assert "leerpunt: Splits een reeks" in text(tab)
    assert 'data-do="practise" data-value="split_run"' in tab.view.dialog.html
    assert "Cijfer 5 Nog een keer" in text(tab, "games")


def test_no_month_is_empty():
    tab = played(Tab(), [7], days_ago=400)
    assert "per maand" not in text(played(tab, [7], days_ago=95))
    html = played(played(tab, [7, 7]), [7], draw=3).act("statistics").view.dialog.html
    assert re.findall('per maand: ([^"]*)', html) == ["oktober 1 van de 1, januari 2 van de 2"]


def test_the_list_has_the_mark_and_lesson_of_each_game_that_ended():
    def end(tab, mark, lesson=None):
        attempt = tab.context.session.attempt
        marks.add(tab.store, attempt, mark=mark, given_away=0, lesson=lesson, costs={})
        return tab

    tab = end(learner().play(WIN), 8.5, "take_down")
    tab = end(Tab(tab.storage, deal=STUCK.deal, draw=3).play(STUCK.moves).think(), 4)
    tab = end(Tab(tab.storage, deal=2).act("hint").play(WINS[1].moves.split()[:9]), 6)
    assert "Cijfer 6" not in text(tab, "games")  # it is still being played
    assert re.search(
        "Verder spelen Spel 2 .* Cijfer 6, met hulp .* Afgelopen Spel 1690 Vastgelopen .* Cijfer 4 "
        ".* Spel 1 .* Cijfer 8,5 Les: Haal een kaart terug",
        text(tab.act("new"), "games"),
    )


def test_marks_and_practice_move_with_a_backup_and_merge():
    old, new = played(learner(), [5] * 5, days_ago=3), played(Tab(), [8] * 5)
    practice.add_try(old.store, 12, NOW, solved=True)
    file = old.context.session.write_backup()
    new.act("backup").act("import").send(FilePicked("kopie.json", file))
    assert "je cijfers en wat je geoefend hebt" in new.view.dialog.html
    assert "een 8, daarvoor een 5" in text(new.act("restore").restore(file))
    assert practice.tries(new.store) == [(12, True, NOW)]
    assert "daarvoor" not in text(new.act("reset").act("erase"))


@pytest.mark.parametrize("log", logs.ALL, ids=lambda log: log.name)
def test_a_damaged_log_is_named(log):
    tab = Tab(Storage({f"klondike:{log.name}": "version 1\nnonsense\n"}))
    assert "onleesbaar" in tab.act("backup").act("export").notice.text
