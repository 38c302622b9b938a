"""Cards in a sentence, and the stock laid out."""

import re

import pytest

from game.app.small_cards import stock_laid_out, with_cards
from tests.fakes import Tab
from tools.scenes import BLUNDER

WORDS = Tab().context.words


def drawn(text, **options):
    """A small card as [name], and what stays on one line as <…>."""
    card = '<span class="small-card.*?unseen">(.*?)</span></span>'
    html = re.sub(card, r"[\1]", with_cards(text, WORDS, **options))
    return re.sub('<span class="unbroken">(.*?)</span>', r"<\1>", html)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Leg hartenaas op tafel", "Leg [hartenaas] op tafel"),
        ("Na hartenaas, niet eerder", "Na <[hartenaas],> niet eerder"),
        (
            "Op hartenaas. Ruitennegen kan op schoppentien.",
            "Op <[hartenaas].> Ruitennegen kan op <[schoppentien].>",
        ),
        ("Op hartenaas. Dan ruitennegen", "Op <[hartenaas].> Dan [ruitennegen]"),
        ("<b> hartenaas", "&lt;b&gt; [hartenaas]"),
    ],
)
def test_a_card_keeps_its_comma_and_never_follows_another_across_a_full_stop(text, expected):
    assert drawn(text) == expected


def test_too_few_cards_keep_their_names():
    assert drawn("hartenaas op ruitennegen", least=3) == "hartenaas op ruitennegen"
    assert drawn("hartenaas op ruitennegen", least=2) == "[hartenaas] op [ruitennegen]"


def test_the_last_card_of_each_three_is_the_one_that_comes_on_top():
    game = BLUNDER.game(0)
    groups = stock_laid_out(game.position, WORDS).split("</li>")[:-1]
    tops = [game.play(*["draw"] * n).position.waste[-1] for n in range(1, 9)]
    assert [re.findall('unseen">(.*?)<', it)[-1] for it in groups] == [WORDS.cards[c] for c in tops]
