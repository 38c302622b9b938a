"""What a tip says: the review's reasons, and nothing untrue of any card."""

import re
from itertools import islice
from random import Random

import pytest

from game.app.coach.wording import advice_text
from game.coach.analysis.lessons import reasons_for
from game.coach.hints import sound_lines
from game.coach.sight import hidden
from game.coach.tips import Advice
from game.engine.cards import DECK, FOUNDATIONS, WASTE
from game.engine.deals import deal
from game.engine.notation import STOCK_MOVES, goes_up, parts, read_moves
from game.engine.position import Rules
from game.engine.rules import is_legal, legal_moves, play, replay, stock_move
from game.texts.words import Words
from tests.positions import position, reshuffled
from tools.bench.review.checker import holds
from tools.bench.review.players import Hasty

DUTCH = Words("nl")
CARDS = {name: card for card, name in DUTCH.cards.items()}
A_CARD = f"({'|'.join(CARDS)})"


def tip(table, moves, voice="tip", seen=frozenset(DECK)):
    """With the first reason that a lesson has, whatever the judge would say of it."""
    advice = Advice(tuple(moves))
    taps, there = len(advice.draws), replay(table, advice.draws)
    found = reasons_for(there, moves[taps:], seen) if moves[taps:] else ()
    reasons = (None,) * taps + tuple(reason for _, reason in islice(found, 1))
    return advice_text(DUTCH, table, advice._replace(reasons=reasons), seen, voice)


@pytest.mark.parametrize(
    ("table", "line", "expected"),
    [
        (
            position("9S", "2c 8H", "3c 4c 5c 8D"),
            "8D>t1",
            (
                "Leg ruitenacht op schoppennegen. "
                "Onder ruitenacht liggen 3 dichte kaarten, onder hartenacht maar 1."
            ),
        ),
        (
            position("9S", "2c 3c 8H", "4c 8D"),
            "8D>t1",
            "Leg ruitenacht op schoppennegen: zo gaat er een dichte kaart open.",
        ),
        (
            position("5H", "2c 4S", up="4H"),
            "4S>t1",
            (
                "Leg schoppenvier op hartenvijf. "
                "Hartenvijf is op tafel nog nodig: schoppenvier kan erop."
            ),
        ),
        (
            position("9S", "2c 7C", up="8D"),
            "8D>t1 7C>t1",
            (
                "Leg ruitenacht terug op schoppennegen. "
                "Als je ruitenacht terughaalt, kan klaverzeven erop."
            ),
        ),
        (
            position("9S", draw=3, waste="2D 3D 4D AS", stock="5D 6D 7D"),
            "AS>f1",
            (
                "Leg schoppenaas naar boven. "
                "Schoppenaas komt in de volgende ronde niet meer bovenop."
            ),
        ),
        (position("KD", up="QD"), "KD>f1", "Leg ruitenkoning naar boven."),
        (position("9S", waste="8H"), "8H>t1", "Leg hartenacht op schoppennegen."),
    ],
)
def test_a_tip_gives_the_lesson_or_a_plain_purpose_or_no_reason(table, line, expected):
    assert tip(table, read_moves(line)) == expected


def test_a_card_on_the_table_is_not_looked_for_in_the_stock():
    table, line = position("7S", "6D", stock="2C 5C"), read_moves("draw draw 6D>t1 5C>t1")
    assert tip(table, line) == "Draai kaarten om tot klavervijf bovenop ligt."
    assert tip(table, line, "demo") == "Ik draai tot klavervijf bovenop ligt."
    table = position("7S", "6D", waste="5C", stock="")
    assert tip(table, ["recycle", "6D>t1"], "demo") == "Ik draai eerst een kaart om."


def any_line(table, dice):
    """Some taps, and moves of any kind up to a card that turns up."""
    line, closed = [], table.closed
    for _ in range(dice.choice((0, 0, 1, 3))):
        if is_legal(table, move := stock_move(table)):
            table, line = play(table, move), [*line, move]
    while len(line) < 6 and table.closed == closed and (moves := legal_moves(table)):
        move = dice.choice([it for it in moves if it not in STOCK_MOVES] or moves)
        table, line = play(table, move), [*line, move]
    return line


def tips():
    """Along hasty games: the fair player's line now and then, and lines at random."""
    for number in range(1, 17):
        dice, table, seen = Random(number), deal(number, Rules(1 + number % 2 * 2)), frozenset()
        for count, move in enumerate(Hasty()(table, dice)):
            if count == 60:
                yield table, next(sound_lines(table, seen), ()), seen
            if count % 4 == 0:
                yield table, any_line(table, dice), seen
            table = play(table, move)
            seen = seen.union(table.waste)


def test_no_tip_says_anything_false_about_where_a_card_lies():
    met = set()
    for table, line, seen in (it for it in tips() if it[1]):
        taps = Advice(tuple(line)).draws
        there, rest = replay(table, taps), line[len(taps) :]
        for voice in ("tip", "rather", "demo"):
            text = tip(table, line, voice, seen).lower()
            named = {CARDS[name] for name in re.findall(A_CARD, text)}
            assert named.isdisjoint(hidden(table, seen)), text
            for form in "draai tot {} bovenop", "om tot {} bovenop", "om en leg {}":
                if match := re.search(form.format(A_CARD), text):
                    assert there.top(WASTE) == CARDS[match[1]], text
                    met.add(form)
            if match := re.search(f"leg (?:liever )?{A_CARD}( terug)?", text):
                card, pile = parts(rest[0])
                comes_down = there.find(card)[0] in FOUNDATIONS and not goes_up(rest[0])
                assert (CARDS[match[1]], bool(match[2])) == (card, comes_down), text
                onto = f"op {DUTCH.cards[there.top(pile)]}" if there.top(pile) else "lege vak"
                assert ("naar boven" if goes_up(rest[0]) else onto) in text
                met.add(match[2])
            if reason := text.partition(". ")[2]:
                others = legal_moves(there)
                assert any(holds(reason, there, [it], rest) for it in others), text
                met.add("a lesson")
    assert len(met) == 6


def test_a_tip_says_the_same_whatever_the_closed_cards_are():
    dice = Random(1)
    for table, line, seen in (it for it in tips() if it[1]):
        other = reshuffled(table, table.stock, dice)
        assert tip(other, line, seen=seen) == tip(table, line, seen=seen)
