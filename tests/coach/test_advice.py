import pytest

from game.coach.finish import plain_finish
from game.coach.hints import sound_lines
from game.coach.lines import Knowledge, with_first
from game.coach.questions import HintQuestion
from game.coach.sight import first_of_stock, hidden
from game.coach.tips import Advice, compared, from_proof, guessed_line, purpose
from game.coach.transfer import read_question, write_question
from game.engine.history import Game
from game.engine.rules import replay
from game.fair import Choice
from game.solver import solve
from tests.positions import position
from tools.scenes import LOST, WINS

LINE = tuple(WINS[0].moves.split())
OPENING = WINS[0].game(0)


@pytest.mark.parametrize(
    ("table", "line", "expected"),
    [
        (position("2c 8H", "9S"), "8H>t2", ("uncovers", None)),
        (position("8H", "9S"), "8H>t2", ("empties", None)),
        (position(waste="AH"), "AH>f1", None),
        (position("9c 2H", waste="AH"), "AH>f1 2H>f1", ("leads_to", "2H")),
        (position("9c AS", waste="AH"), "AH>f1 AS>f2", None),
        (position("9C 8H", "9S", up="8C"), "8H>t2 9C>f1", ("frees", "9C")),
        (position("9S", "2c 7C", waste="8H"), "8H>t1 7C>t1", ("carries", "7C")),
        (position("9S", "2c 7C", waste="8H"), "8H>t1", ("carries", "7C")),
        (position("9S", "7c 2C", waste="8H"), "8H>t1", None),
        (position("9S", "2c AD", waste="8H"), "8H>t1 AD>f1", None),
        (position("9S", "8D", "7C", waste="8H"), "8H>t1 7C>t2", None),
        (position("2c 2H", waste="AH", stock="5D"), "AH>f1 draw 2H>f1", None),
        (position("9S", waste="8H", stock="7C"), "8H>t1 draw 7C>t1", None),
    ],
)
def test_what_a_move_is_good_for(table, line, expected):
    assert purpose(table, tuple(line.split())) == expected


def test_a_move_is_brought_forward_only_if_the_line_still_wins():
    line = with_first(OPENING.position, LINE, "AS>f1")
    assert (line[:2], len(line)) == (("AS>f1", "AH>f2"), len(LINE))
    assert replay(OPENING.position, line).won
    assert with_first(OPENING.position, LINE, "JS>t1") is None
    assert with_first(OPENING.position, LINE[:-1], "AS>f1") is None


def test_a_line_carries_over_to_the_same_moves_in_another_order():
    known = Knowledge()
    known.learn_win(OPENING.position, LINE)
    game = OPENING.play("AS>f4", "draw")
    assert replay(game.position, known.carry_over(game)).won


def test_all_open_is_not_enough_to_finish():
    near = {"up": "KC KD KH TS", "waste": "JS QS KS", "stock": ""}
    assert replay(position(**near), plain_finish(position(**near))).won
    assert plain_finish(position(**near, passes=1)) is None
    assert plain_finish(position(**near, draw=3)) is None


def test_a_question_reaches_the_worker_with_the_moves_that_stand():
    question = HintQuestion(LOST.game(6), 3, may_peek=False, line=("draw",))
    assert read_question(write_question(question._replace(game=LOST.game(7).undo()))) == question


def test_only_a_shorter_line_replaces_a_known_one():
    known, game = Knowledge(), WINS[0].game(len(LINE) - 1)
    detour = (LINE[-1], f"{LINE[-1][:2]}>t1", LINE[-1])
    for line in (detour, LINE[-1:], detour):
        known.learn_win(game.position, line)
    assert known.line(game.position) == LINE[-1:]
    assert known.last_winnable(game) == game.cursor
    assert known.last_winnable(game.undo()) is None


def test_a_loss_holds_for_all_that_follows_it_and_for_nothing_before():
    known = Knowledge()
    known.learn_loss(LOST.game(12).position)
    assert [known.is_lost(LOST.game(count)) for count in (11, 12, 13)] == [False, True, True]
    assert not known.is_lost(LOST.game().rewind(11))
    assert not known.was_never_winnable(LOST.game())
    known.learn_loss(LOST.game(0).position)
    assert known.was_never_winnable(LOST.game())


@pytest.mark.parametrize(("scoring", "is_the_same"), [("none", True), ("vegas", False)])
def test_a_pass_through_the_stock_changes_nothing_unless_passes_are_limited(scoring, is_the_same):
    known, game = Knowledge(), Game.start(1, 3, scoring)
    known.learn_loss(game.play(*["draw"] * 8, "recycle").position)
    assert known.is_lost(game) == is_the_same


def test_a_line_does_not_carry_over_to_a_move_that_loses():
    known, game = Knowledge(), LOST.game(11)
    known.learn_win(game.position, solve(game.position).moves)
    assert known.carry_over(game)
    assert known.carry_over(LOST.game(12)) is None


def test_the_seen_cards_are_the_first_that_the_stock_turns():
    game = Game.start(1, 3).play("draw")
    assert first_of_stock(game, 3) == set(game.position.waste)
    assert len(hidden(game.position, first_of_stock(game, 3))) == 21 + 21
    assert len(hidden(game.position, first_of_stock(game, 6))) == 21 + 18


@pytest.mark.parametrize(
    ("sound", "peeks_at"), [((), 0), (("draw",), None), (("draw", "AS>f1", "draw"), None)]
)
def test_advice_has_peeked_if_sound_play_had_none(sound, peeks_at):
    assert compared(("draw", "AS>f1"), sound).peeks_at == peeks_at


@pytest.mark.parametrize(
    ("line", "length"),
    [("8H>t2 7C>t2 draw", 2), ("8H>t2 draw AS>f1 draw", 3), ("draw 8H>t2", 2)],
)
def test_advice_from_a_proof_ends_where_there_is_no_way_back(line, length):
    table, line = position("9C 8H", "9S", "2c 7C", stock="AS 5D"), tuple(line.split())
    assert from_proof(table, line, line) == Advice(line[:length])


def test_a_guess_goes_up_to_its_first_card():
    assert guessed_line(position("AS", "AH", stock="")) == ("AS>f1",)
    assert guessed_line(position("9S", stock="2C 8H 7C", passes=1)) == ("draw", "draw", "8H>t1")


@pytest.mark.parametrize(
    ("chances", "first"), [((0.8, 0.79, 0.1), "short"), ((0.8, 0.74, 0.1), "long")]
)
def test_a_short_tip_goes_before_a_long_one_only_if_it_is_nearly_as_good(
    monkeypatch, chances, first
):
    table = position("9S", "2c 8H", "3c AD", "4c AH", stock=" ".join(f"{r}S" for r in "A2345678"))
    lines = {"long": ("draw",) * 8 + (("recycle",) + ("draw",) * 8) * 4 + ("8H>t1",)}
    lines |= {"short": ("AD>f1",), "poor": ("AH>f1",)}
    monkeypatch.setattr("game.fair.ranked", lambda _: map(Choice, lines.values(), chances))
    assert next(sound_lines(table, frozenset(table.stock))) == lines[first]


def test_with_part_of_the_stock_unseen_a_tip_that_turns_up_a_card_ends_there(monkeypatch):
    monkeypatch.setattr("game.fair.ranked", lambda _: iter([Choice(("8H>t1",), 0.5)]))
    assert list(sound_lines(position("9S", "2c 8H"), frozenset())) == [("8H>t1",)]
