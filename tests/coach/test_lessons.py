"""Each lesson on a table made for it, and every sentence against a checker of its own."""

from random import Random

import pytest

from game.coach.analysis.lessons import explain
from game.coach.analysis.results import LESSONS, Reason
from game.coach.analysis.steps import steps_of, within_reach
from game.coach.analysis.wording import reason_text
from game.engine.deals import deal
from game.engine.notation import STOCK_MOVES, read_moves
from game.engine.position import Rules
from game.engine.rules import legal_moves, play, replay
from game.texts import lessons as texts
from game.texts.words import Words
from tests.positions import position, reshuffled
from tools.bench.review.checker import holds
from tools.bench.review.players import Hasty

DUTCH = Words("nl")

# The table, the worse line, the better line, and the reason: lesson, case, cards and counts.
CASES = [
    (position("9S", "2c 8H", "3c 4c 5c 8D"), "8H>t1", "8D>t1", "biggest_pile fewer 8D 8H 3 1"),
    (position("9S", "8H", "3c 8D"), "8H>t1", "8D>t1", "biggest_pile none 8D 8H 1 0"),
    (position("9S", "8H", "3c 4c 8D"), "8H>t1", "8D>t1", "biggest_pile none 8D 8H 2 0"),
    (position("9S", "2c 8H", "QS", "3c 4c JD"), "8H>t1", "JD>t3", "biggest_pile fewer JD 8H 2 1"),
    (position("9S", "2c 8H", waste="8D"), "8D>t1", "8H>t1", "table_first rival 8H 8D"),
    (position("9S", "2c 8H", "3c AD", waste="8D"), "8D>t1", "AD>f1", "table_first rival 8H 8D"),
    (position("9S", "8H", waste="8D"), "8D>t1", "8H>t1", "table_first column 8H 8D"),
    (position("9S", "2c AH", waste="AD"), "AD>f1", "AH>f1", "table_first ready AH AD"),
    (position(*["5C", "5D", "5H", "5S", "9S"], "2c QS", waste="KS", stock="KH"), "KS>t7", "draw KH>t7 QS>t7", "right_card king KH KS QS"),
    (position("9S", "8D 7S", "2c 7C", waste="8H"), "8D>t1", "8H>t1 7C>t1", "right_card child 8H 8D 7C"),
    (position("9S", "2c 8H", "3c 8D", up="5H"), "8H>t1", "8D>t1", "right_card nearer 8D 8H"),
    (position("9S", "2c 8H", "3c 8D", up="7H"), "8H>t1", "8D>t1", "right_card due 8D 8H"),
    (position("5H", "2c 4S", up="4H"), "5H>f1", "4S>t1", "not_up_early carries 5H 4S"),
    (position("5H", "2c AD", up="4H", stock="4S"), "5H>f1", "AD>f2", "not_up_early waiting 5H 4S"),
    (position("9S", "2c AD", waste="8H"), "8H>t1", "AD>f1", "leave_in_stock place 8H 9S"),
    (position("9S", "2c AD", waste="KH"), "KH>t3", "AD>f1", "leave_in_stock column KH"),
    (position("2c 9S", up="8S", waste="8H"), "8H>t1", "9S>f1", "leave_in_stock covers 8H 9S"),
    (position("9S", "2c 7C", up="8D", waste="8H"), "8H>t1", "8D>t1 7C>t1", "leave_in_stock taken 8H 9S 8D"),
    (position("9S", "8H", "2c AD"), "8H>t1", "AD>f1", "empty_column no_king 8H 9S"),
    (position(*["9S", "8H", "5C", "5D", "5H", "5S"], "2c KD"), "", "8H>t1 KD>t2", "empty_column for_king 8H KD"),
    (position("9S", "2c 7C", up="8D"), "", "8D>t1 7C>t1", "take_down carries 8D 7C"),
    (position("2c 9S 8H", "9C", up="8S"), "", "8H>t2 9S>f1", "split_run frees 8H 9S"),
    (position("9S", "2c AD", draw=3, waste="8H", stock="3D AS 4D 5D 6D 7D"), "8H>t1", "AD>f1", "count_threes lost AS 8H"),
    (position("9S", "2c 2S", draw=3, waste="8H", stock="3D AS 4D 5D"), "8H>t1", "draw draw recycle draw AS>f1", "count_threes lost AS 8H"),
    (position("9S", draw=3, waste="2D 3D 4D AS", stock="5D 6D 7D"), "draw", "AS>f1", "count_threes passed AS"),
    (position("9S", draw=3, stock="2D AS 8H"), "", "draw 8H>t1 AS>f1", "count_threes gained AS 8H"),
]  # fmt: skip


def written(reason):
    return " ".join(map(str, (*reason[:2], *reason.cards, *reason.counts))) if reason else None


@pytest.mark.parametrize(("table", "worse", "better", "expected"), CASES, ids=[c[3] for c in CASES])
def test_the_difference_is_named_and_holds_one_way_only(table, worse, better, expected):
    worse, better = read_moves(worse), read_moves(better)
    reason = explain(table, worse, better)
    assert written(reason) == expected
    assert holds(reason_text(DUTCH, reason), table, worse, better)
    assert not holds(reason_text(DUTCH, reason), table, better, worse)
    assert not holds(reason_text(DUTCH, reason), table, better, better)


def test_every_sentence_has_a_case_here_and_every_lesson_its_words():
    tried = {"why." + ".".join(case[3].split()[:2]) for case in CASES} | {"why.look_first.unseen"}
    assert tried == {key for key in texts.NL if key.startswith("why.")}
    assert {f"{kind}.{it}" for kind in ("lesson", "habit") for it in LESSONS} <= texts.NL.keys()


@pytest.mark.parametrize(
    ("table", "worse", "better"),
    [
        (position("9S", "2c 8H", "3c 8D"), "8H>t1", "8D>t1"),  # nothing tells these twins apart
        (position("9S", "2c 3c 8H", "4c 8D"), "8H>t1", "8D>t1"),  # the smaller pile was better
        (position("9S", "2c 5C", "6D", "6H"), "5C>t3", "5C>t4"),  # the five fits on either six
        (position("9S", "2c 7C", "3c AH", up="8D"), "AH>f2", "8D>t1 7C>t1"),  # that can still be done
        (position("9S", "2c 7C", "AD", waste="8H"), "8H>t1", "AD>f1"),  # a card waits for the eight
        (position("9S", "8H", "2c KD", "AD"), "8H>t1", "AD>f1"),  # a king waits for the column
        (position("5H", "5D", "AD", up="4H", stock="4S"), "5H>f1", "AD>f2"),  # there is another five
        (position("9S", "2c 8H", "QS", "3c 4c JD", "AD"), "AD>f1 8H>t1", "JD>t3"),  # the ace had no part in it
        (position("9S", waste="8H"), "8H>t1", ""),
    ],
)  # fmt: skip
def test_what_is_as_true_of_the_move_made_is_no_reason(table, worse, better):
    assert explain(table, read_moves(worse), read_moves(better)) is None


def test_no_reason_names_a_stock_card_that_was_not_seen():
    table, lines = position("5H", "2c AD", up="4H", stock="4S"), (("5H>f1",), ("AD>f2",))
    assert explain(table, *lines, seen={"4S"}).cards == ("5H", "4S")
    assert explain(table, *lines, seen=()) is None


def test_a_sentence_names_its_cards_and_counts():
    reason = Reason("biggest_pile", "fewer", ("7H", "7D"), (5, 3))
    assert reason_text(DUTCH, reason) == (
        "Onder hartenzeven liggen 5 dichte kaarten, onder ruitenzeven maar 3."
    )
    assert not holds("Zo gaat er een dichte kaart open.", CASES[0][0], ["8H>t1"], ["8D>t1"])


def wander(table, dice):
    """A few moves of cards, each after some taps."""
    line, closed = [], table.closed
    for _ in range(dice.choice((1, 1, 2, 3, 5))):
        for _ in range(12):
            moves = legal_moves(table)
            move = dice.choice(moves + [it for it in moves if it in STOCK_MOVES] * 2 or [None])
            if not move or table.closed != closed:
                return line
            table, line = play(table, move), [*line, move]
            if move not in STOCK_MOVES:
                break
    return line


def pairs_of_lines(deals):
    for number in deals:
        dice, start = Random(number), deal(number, Rules(1 + number % 2 * 2))
        moves = Hasty()(start, dice)
        for cursor in dice.sample(range(len(moves)), min(len(moves), 8)):
            table = replay(start, moves[:cursor])
            lines = [wander(table, dice) for _ in range(4)]
            for worse in (line for line in lines if line and line[0] not in STOCK_MOVES):
                yield from ((table, worse, better) for better in lines)


def test_on_any_two_lines_a_reason_passes_the_checker_and_rests_on_no_closed_card():
    dice, lessons = Random(1), set()
    for table, worse, better in pairs_of_lines(range(1, 13)):
        reason = explain(table, worse, better)
        assert explain(reshuffled(table, table.stock, dice), worse, better) == reason
        if reason:
            assert holds(reason_text(DUTCH, reason), table, worse, better), (table, worse, better)
            lessons.add(reason.lesson)
    assert len(lessons) >= 6


def test_the_cards_within_reach_are_those_that_taps_bring_on_top():
    table = position(draw=3, waste="2D 3D 4D AS", stock="5D 6D 7D 8D")
    assert within_reach(table) == ["AS", "7D", "8D", "4D", "6D"]


def test_steps_end_at_the_first_card_that_turns_up():
    steps = steps_of(position("9S", "ac 8H"), ["8H>t1", "AC>f1"])
    assert [step[1:7] for step in steps] == [("8H", "head", False, "9S", None, 1)]


@pytest.mark.parametrize(
    ("move", "empties"),
    [("8H>t1", True), ("AD>f1", True), ("KS>t7", False), ("8D>t1", False), ("7C>t2", False)],
)
def test_a_column_is_emptied_only_if_there_is_one_more_empty_after_it(move, empties):
    table = position("9S", "8H", "AD", "KS", "2c 8D", waste="7C")
    assert steps_of(table, [move])[0].empties_column == empties
