"""A game that goes from one device to another, by link or by number."""

import re

import pytest

from game.app.effects import Share
from game.deals import catalogue
from game.storage import dealer
from tests.app.tabs import listed
from tests.fakes import TODAY, Tab
from tools.scenes import WINS

WIN = WINS[0].moves.split()


def sent(tab):
    link = tab.act("share").act("send", "deal").asked_for(Share)[0].link
    tab.act("close")
    return link[link.index("?") :]


def name(tab):
    menu = tab.act("menu").view.dialog.html
    return tab.game.number, tab.view.line["day"], re.findall(r"Spel van [^<·]*", menu)


@pytest.mark.parametrize("days_ago", [-9, -1, 0, 1, 2, 8, 366, 367])
def test_a_dealt_game_has_one_name_although_it_was_some_days_deal(days_ago, monkeypatch):
    number = catalogue.daily(TODAY - days_ago)
    monkeypatch.setattr(dealer, "next_number", lambda *_: number)
    sender = Tab()
    by_link, by_number = Tab(search=sent(sender)), Tab(deal=1).act("choose")
    assert name(sender) == name(by_link) == name(by_number.submit("number", str(number)))
    assert bool(sender.view.line["day"]) == (-1 <= days_ago <= 366)


def test_nieuw_spel_passes_over_the_deals_that_are_a_days_game(monkeypatch):
    tab, numbers = Tab(deal=1), iter(catalogue.daily(TODAY - ago) for ago in (0, 200, 400))
    monkeypatch.setattr(dealer, "next_number", lambda *_: next(numbers))
    assert (tab.act("new").game.number, tab.view.line["day"]) == (catalogue.daily(TODAY - 400), "")


@pytest.mark.parametrize("days_ago", [2, 365])
def test_the_number_of_a_days_deal_wins_that_day_for_a_year(days_ago, monkeypatch):
    monkeypatch.setattr(catalogue, "daily", lambda day: 1 if day == TODAY - days_ago else 4)
    tab = Tab(deal=2).act("choose").submit("number", "1").play(WIN)
    assert list(tab.context.session.days_won()) == [TODAY - days_ago]


def test_the_number_of_a_game_under_way_resumes_it_although_it_has_become_a_days_deal():
    number = catalogue.daily(TODAY + 5)
    tab = Tab(deal=number).play("draw").act("new")
    tab.clock.day += 10
    tab.act("choose").submit("number", str(number))
    assert (tab.game.cursor, tab.view.line["day"]) == (1, "")


@pytest.mark.parametrize(("said", "day"), [("", 0), ("&daily=1", TODAY - 8)])
def test_only_a_link_from_a_days_game_goes_before_the_same_cards_under_way(said, day):
    number, tab = catalogue.daily(TODAY - 8), Tab(deal=1)
    tab.clock.day -= 30
    tab.act("choose").submit("number", str(number)).play("draw").act("new")
    assert Tab(tab.storage, search=f"?deal={number}{said}").context.session.attempt.day == day


@pytest.mark.parametrize("days_ago", [0, 8, 400])
@pytest.mark.parametrize("handled", [str, lambda link: link.replace("&", "&amp;") + ")."])
def test_a_days_game_is_that_days_for_the_receiver(days_ago, handled):
    sender = Tab(deal=1)
    sender.clock.day -= days_ago
    link = handled(sent(sender.daily(TODAY - days_ago)))
    for receiver in (Tab(search=link), Tab(Tab(deal=1).storage, search=link)):
        assert receiver.context.session.attempt.day == TODAY - days_ago


def test_a_days_game_keeps_its_day_when_it_is_passed_on_from_the_list(monkeypatch):
    monkeypatch.setattr(catalogue, "daily", lambda day: 1 if day == TODAY - 8 else 4)
    sender = Tab(deal=2).daily(TODAY - 8).play(WIN).act("new").act("games")
    link = sender.act("pass_on", listed(sender)[0][2]).asked_for(Share)[0].link
    receiver = Tab(search=link[link.index("?") :])
    assert receiver.view.line["day"] == "Spel van 17 december"
    again = Tab(receiver.play(WIN).act("new").storage, search="?deal=1&daily=1").act("offer")
    assert again.view.line["day"] == "Spel van 17 december"


def test_an_old_link_to_a_past_day_opens_its_cards_and_resumes_that_day():
    number = catalogue.daily(TODAY - 8)
    assert Tab(deal=number, draw=1).game.number == number
    begun = Tab(deal=1).daily(TODAY - 8).play("draw").act("new")
    tab = Tab(begun.storage, deal=number, draw=1)
    assert (tab.game.cursor, tab.view.line["day"]) == (1, "Spel van 17 december")


def test_a_game_from_nieuw_spel_counts_once_on_both_devices(monkeypatch):
    monkeypatch.setattr(dealer, "next_number", lambda *_: 1)
    sender = Tab(deal=2).act("new")
    receiver = Tab(search=sent(sender)).play(WIN)
    files = [tab.context.session.write_backup() for tab in (receiver, sender.play(WIN))]
    for tab, file in zip((sender, receiver), files, strict=True):
        assert tab.restore(file).totals()[:5] == (1, 1, 1, 1, 1)


@pytest.mark.parametrize(
    ("rules", "named"), [({"scoring": "vegas"}, "Vegas, 1 kaart"), ({"draw": 3}, ": 3 kaarten")]
)
def test_the_number_of_a_game_that_is_kept_under_other_rules_asks(rules, named):
    tab = Tab(deal=1, **rules).play("draw")
    game = tab.game
    assert named in tab.act("new").act("choose").submit("number", "1").view.dialog.html
    assert tab.act("resume").game == game
    tab.act("choose").submit("number", "1").act("afresh")
    assert (tab.game.number, tab.game.position.rules, tab.game.cursor) == (1, (1, None), 0)
    tab.play(WIN[:2]).act("new").act("choose").submit("number", "1")
    assert (tab.game.cursor, tab.view.dialog) == (2, None)
