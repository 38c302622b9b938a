"""Holds the two languages together, and the code to them."""

from importlib import import_module
from pkgutil import iter_modules
from typing import get_args

import pytest

import game.texts
from game.app.messages import DIALOG_NAMES
from game.coach.tips import Purpose
from game.deals.links import Parameter
from game.engine.rules import Refusal
from game.storage.settings import Setting, Settings
from game.storage.store import Trouble
from game.texts import Texts
from game.texts.words import Words
from tests.fakes import Tab
from tools import texts
from tools.build.python import game_files
from tools.scenes import WINS

NL, EN = Texts("nl").complete(), Texts("en").complete()
SAME_IN_BOTH = {
    "title",
    "date.name",
    "do.menu",
    "scoring.vegas",
    "kind.vegas",
    "share.link",
    "lang.nl",
    "lang.en",
    "key.menu",
    "rules.stock",
    "rules.waste",
    "rules.foundations",
    "rules.tableau",
}


def shape(text):
    forms = text if isinstance(text, tuple) else (text,)
    return [(texts.placeholders(form), form.count("|"), form.count("\n")) for form in forms]


def test_both_have_the_same_keys_placeholders_and_plurals():
    assert {k: shape(v) for k, v in NL.items()} == {k: shape(v) for k, v in EN.items()}


def test_no_key_stands_in_two_topics():
    names = {module.name for module in iter_modules(game.texts.__path__)} - {"start", "words"}
    assert sum(len(import_module(f"game.texts.{name}").NL) for name in names) == len(NL)


def test_nothing_is_left_untranslated():
    assert {key for key, text in NL.items() if EN[key] == text} == SAME_IN_BOTH


def test_every_key_that_the_code_names_exists():
    assert texts.faults(game_files()) == []


@pytest.mark.parametrize(
    ("call", "is_right"),
    [
        ('say("status.moves", n=1)', True),
        ('words.say("status.moves")', False),
        ('say("status.moevs", n=1)', False),
        ('say("do.undo" if so else "do.redoo")', False),
        ('say(f"do.{name}")', True),
        ('say(f"doo.{name}")', False),
        ("say(key)", False),
    ],
)
def test_the_check_of_keys_tells_right_from_wrong(call, is_right):
    assert (texts.faults({"x.py": call.encode()}) == []) == is_right


@pytest.mark.parametrize(
    ("prefix", "kind"),
    [
        ("refused", Refusal),
        ("reason", Purpose),
        ("trouble", Trouble),
        ("link", Parameter),
        ("setting", Setting),
    ],
)
def test_every_member_of_a_closed_type_has_its_text(prefix, kind):
    assert {f"{prefix}.{name}" for name in get_args(kind)} <= NL.keys()


def test_the_names_of_the_settings_are_their_fields():
    assert set(get_args(Setting)) == {n for n in Settings._fields if not n.startswith("told_")}


def test_plurals_and_card_names():
    dutch, english = Words("nl"), Words("en")
    assert [dutch.say("status.moves", n=n) for n in (0, 1, 2)] == ["0 zetten", "1 zet", "2 zetten"]
    assert [dutch.cards[c] for c in ("QH", "JC", "TD")] == [
        "hartenvrouw",
        "klaverboer",
        "ruitentien",
    ]
    assert english.cards["AS"] == "ace of spades"


def test_every_dialog_opens_in_each_language():
    tabs = [Tab(deal=1, lang=lang).play(WINS[0].moves) for lang in ("nl", "en")]
    for name in DIALOG_NAMES:
        dutch, english = (tab.act("close").act(name).view.dialog for tab in tabs)
        assert dutch.name == english.name == name
        assert ('"Sluiten"' in dutch.html, '"Close"' in english.html) == (True, True)
