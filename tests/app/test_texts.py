"""Holds the two languages together, and the code to them."""

import re
from pathlib import Path
from typing import get_args

import pytest

import game
from game.app.dialogs import SCREENS
from game.app.texts import en, nl
from game.app.words import Words
from game.coach.tips import Purpose
from game.engine.rules import Refusal
from game.player.shelf import Trouble
from tests.fakes import Tab
from tools.scenes import WINS

SAME_IN_BOTH = {
    "title",
    "calendar.date",
    "do.menu",
    "scoring.vegas",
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
    return [(set(re.findall(r"{\w+}", form)), form.count("|"), form.count("\n")) for form in forms]


def test_both_have_the_same_keys_placeholders_and_plurals():
    assert {k: shape(v) for k, v in nl.TEXTS.items()} == {k: shape(v) for k, v in en.TEXTS.items()}


def test_nothing_is_left_untranslated():
    assert {key for key, text in nl.TEXTS.items() if en.TEXTS[key] == text} == SAME_IN_BOTH


def test_every_key_that_the_code_names_exists():
    source = "".join(path.read_text("utf-8") for path in Path(game.__file__).parent.rglob("*.py"))
    named = set(re.findall(r"""\bsay\(\s*["']([\w.]+)["']""", source))
    for prefix, kind in (("refused", Refusal), ("tip", Purpose), ("trouble", Trouble)):
        named |= {f"{prefix}.{name}" for name in get_args(kind)}
    assert len(named) > 100
    assert named <= nl.TEXTS.keys()


def test_plurals_and_card_names():
    dutch, english = Words("nl"), Words("en")
    assert [dutch.say("status.moves", n=n) for n in (0, 1, 2)] == ["0 zetten", "1 zet", "2 zetten"]
    assert [dutch.cards[c] for c in ("QH", "JC", "TD")] == [
        "hartenvrouw",
        "klaverboer",
        "ruitentien",
    ]
    assert english.cards["AS"] == "ace of spades"


@pytest.mark.parametrize("lang", ["nl", "en"])
def test_every_screen_opens_with_every_placeholder_filled(lang):
    tab = Tab(deal=1, lang=lang).play(WINS[0].moves)
    for name in SCREENS:
        dialog = tab.act("close").act(name).view.dialog
        assert dialog.name == name
        assert "{" not in dialog.html
