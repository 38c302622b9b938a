"""The menu, the rules, the win and passing a game on."""

import re

import pytest

from game.app.effects import Share
from game.app.messages import DIALOG_NAMES, Sent
from game.deals import catalogue
from game.solver import solve
from game.texts import Texts
from game.texts.words import Words
from tests.fakes import TODAY, Tab
from tools.scenes import WINS


def test_the_menu_has_the_public_actions_and_at_most_twelve_choices():
    tab = Tab(deal=1).play("draw " * 4).act("new").play("draw").send("installable")
    html = tab.act("menu").view.dialog.html
    public = {"verdict", "redo", "restart", "games", "statistics", "demo", "review", "share"}
    assert set(re.findall(r'data-action="(\w+)"', html)) == public
    assert html.partition('class="sheet"')[2].count("<button") <= 12
    further = re.findall(r'data-do="(\w+)"', tab.act("more_menu").view.dialog.html)
    assert further == ["close", "choose", "rules", "back", "install"]


def test_help_stands_together_and_says_what_it_counts_as():
    def help_in(tab):
        return re.search("<fieldset>.*</fieldset>", tab.act("menu").view.dialog.html)[0]

    tab = Tab(deal=1).play("draw")
    assert re.findall(r'data-do="(\w+)"', help_in(tab)) == ["verdict", "demo", "review", "practice"]
    assert "Win je daarna, dan is dat ‘met hulp’" in help_in(tab)
    assert "telt al als ‘met hulp’" in help_in(tab.act("verdict").think())
    assert "met hulp" not in help_in(Tab(deal=1).play(WINS[0].moves).act("close"))


@pytest.mark.parametrize("name", ["fast", "auto_up", "fair_tips", "slow_tap", "dutch_letters"])
def test_a_setting_that_few_need_shows_only_to_whoever_has_it_on(name):
    tab = Tab(deal=1, lang="en")
    assert f'name="{name}"' not in tab.act("settings").view.dialog.html
    tab = Tab(tab.set(**{name: True}).storage).act("settings")
    assert f'name="{name}" checked' in tab.view.dialog.html
    assert f'name="{name}" data' in tab.set(**{name: False}).view.dialog.html


@pytest.mark.parametrize("ipad", [False, True])
def test_a_newcomer_has_one_way_to_the_rules_until_they_have_got_going(ipad):
    tab = Tab(deal=1, ipad=ipad)
    assert "".join(tab.view.line.values()).count('data-do="rules"') == 1
    assert not tab.view.dialog
    tab.play(WINS[0].moves.split()[:10])
    for visit in (tab, Tab(tab.storage, ipad=ipad)):
        assert 'data-do="rules"' not in "".join(visit.view.line.values())


def test_the_rules_link_the_court_cards_to_their_letters():
    tab = Tab(deal=1).act("rules")
    assert "boer (J), vrouw (Q) en koning (K)" in tab.view.dialog.html
    assert "boer (B), vrouw (V) en heer (H)" in tab.set(dutch_letters=True).view.dialog.html


def test_a_king_is_a_heer_in_the_plural_too():
    plain, lettered = Words("nl"), Words("nl", dutch_letters=True)
    texts = Texts("nl").complete()
    keys = [key for key, text in texts.items() if "koningen" in text and "{" not in text]
    assert keys
    for key in keys:
        assert lettered.say(key) == plain.say(key).replace("koningen", "heren").replace(
            "koning", "heer"
        )


def test_each_setting_has_one_home():
    tab = (
        Tab(deal=1).play(WINS[0].moves).set(fast=True, auto_up=True, fair_tips=True, slow_tap=True)
    )
    sheets = [tab.act("close").act(name).view.dialog.html for name in DIALOG_NAMES]
    homes = [name for html in sheets for name in set(re.findall(r'<input[^>]* name="(\w+)"', html))]
    assert sorted(homes) == sorted(name for name in tab.settings._fields if "told_" not in name)


def test_the_rules_are_those_of_this_player():
    plain = Tab(deal=1).act("rules").view.dialog.html
    other = Tab(deal=1, draw=3, scoring="vegas").set(left_hand=True, single_tap=True).act("rules")
    pairs = [
        ("ligt links de Stock", "ligt rechts de Stock"),
        ("er gaat een kaart open", "er gaan drie kaarten open"),
        ("van voren af aan", "3 keer door de Stock"),
        ("tik erop en dan", "Eén tik is genoeg"),
    ]
    for html, own in ((plain, 0), (other.view.dialog.html, 1)):
        assert all(pair[own] in html and pair[1 - own] not in html for pair in pairs)


def test_a_daily_win_names_the_day_and_the_run_and_is_passed_on_with_its_result():
    tab = Tab()
    for day in (TODAY - 1, TODAY):
        line = solve(tab.daily(day).game.position, states=10**6).moves
        html = tab.play(line).wait(5).view.dialog.html
    assert "Spel van 25 december" in html
    assert "2 dagen op rij gewonnen" in html
    assert 'data-do="calendar"' in html
    (shared,) = tab.act("share").act("send").asked_for(Share)
    assert f"Ik heb de patience van 25 december uit! {len(line)} zetten" in shared.text
    assert f"?deal={catalogue.daily(TODAY)}&draw=1&daily=1#g1" in shared.link
    assert shared.to_copy == f"{shared.text} {shared.link}"
    assert tab.send(Sent("shared")).view.dialog.name == "win"


@pytest.mark.parametrize(
    ("outcome", "said"), [("copied", "gekopieerd"), ("failed", "Kopieer dit"), ("cancelled", None)]
)
def test_a_link_that_was_not_shared_can_be_copied(outcome, said):
    html = Tab(deal=7).act("share").act("send", "deal").send(Sent(outcome)).view.dialog.html
    assert ("?deal=7" in html) == bool(said)
    assert not said or said in html


def test_the_menu_names_the_grade_of_a_vegas_deal():
    tab = Tab(deal=catalogue.numbers(1, "easy", vegas=True)[0], scoring="vegas")
    assert "Vegas, 1 ronde · te winnen, makkelijk" in tab.act("menu").view.dialog.html


def test_the_menu_has_no_review_in_vegas_and_keeps_the_rules_in_a_puzzle():
    assert '"review"' not in Tab(deal=1, scoring="vegas").act("menu").view.dialog.html
    assert 'data-do="rules"' in Tab(puzzle=1).act("more_menu").view.dialog.html
    menu = Tab(puzzle=1).act("menu").view.dialog.html
    works = re.findall(r'data-do="(\w+)"(?![^>]*disabled)', menu)
    assert {"practice", "games", "settings", "more_menu"} <= set(works)
    assert "verdict" not in works
