"""What the worker advises and judges. Nothing here depends on the exact weights."""

from random import Random

import pytest

from game.coach.hints import advise, sound_lines
from game.coach.tips import Advice, compared
from game.engine.cards import DECK
from game.engine.rules import replay
from game.solver import solve
from game.storage.attempts import Attempt, seen_by_cursor
from tests.positions import reshuffled
from tools.scenes import LOST, WINS

ALL_SEEN = frozenset(DECK)


@pytest.mark.parametrize("scene", [WINS[0], WINS[4]], ids=["draw 1", "draw 3"])
def test_sound_play_is_the_same_whatever_is_hidden(scene):
    chance, seen = Random(1), frozenset()
    for cursor, table in enumerate(scene.game(48).positions):
        seen = seen.union(table.waste)
        if cursor % 8 == 0:
            lines = [sound_lines(each, seen) for each in (table, reshuffled(table, seen, chance))]
            assert next(lines[0])[0] == next(lines[1])[0]


def test_a_tip_wins_and_has_peeked_just_where_it_leaves_sound_play():
    chance, peeks = Random(2), set()
    before_the_loss = LOST.game(11).position
    for table in [
        before_the_loss,
        *(reshuffled(before_the_loss, ALL_SEEN, chance) for _ in range(5)),
    ]:
        *_, finding = filter(None, advise(table, 0, ALL_SEEN, (), sound_lines(table, ALL_SEEN)))
        if finding.proof.lost_at is None:
            moves, peeks_at, _ = finding.advice
            assert finding.proof.line[: len(moves)] == moves
            assert replay(table, finding.proof.line).won
            assert moves[:peeks_at] == next(sound_lines(table, ALL_SEEN))[: len(moves)][:peeks_at]
            peeks.add(peeks_at)
    assert None in peeks


def test_where_sound_play_loses_the_tip_wins_and_says_that_it_peeked():
    table, fatal = LOST.game(11).position, LOST.game().moves[11:12]
    *_, finding = filter(None, advise(table, 0, ALL_SEEN, (), iter([fatal])))
    assert finding.advice.has_peeked
    assert solve(replay(table, finding.advice.moves)).verdict == "winnable"


def test_peeking_is_told_with_the_move_that_needed_it():
    advice = compared(("AS>f1", "draw", "2S>f1"), ("AS>f1", "draw", "draw"))
    assert advice == Advice(advice.moves, 2)
    assert [advice.after(count).has_peeked for count in range(3)] == [False, True, True]


def test_what_was_seen_by_then_includes_undone_draws():
    attempt = Attempt("", 1, 3, "none", "AH>f1 draw draw @1 AS>f2 draw draw draw @3 ", seen=9)
    assert seen_by_cursor(attempt) == (0, 6, 6, 9)
