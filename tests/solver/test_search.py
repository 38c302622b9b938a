import gc
from itertools import pairwise
from random import Random
from statistics import median

import pytest

from game.cli.formats import read_word
from game.engine.cards import RANKS, SUITS, rank
from game.engine.deals import deal
from game.engine.notation import RECYCLE, STOCK_MOVES, parts
from game.engine.position import Position, Rules
from game.engine.rules import legal_moves, play, replay
from game.engine.safe import safe_move
from game.solver import Search, Solution, solve
from game.solver.board import Board
from game.solver.deadlock import is_deadlocked
from game.solver.easy import EasyBoard
from game.solver.explore import Explorer
from game.solver.progress import ProgressSearch
from tests.reference import TRAPS, VERDICTS, WINS
from tests.solver import plain
from tests.solver.lines import along

HARD = deal(54, Rules(1))


def verdict_within(position, states):
    """Skips the shortening."""
    search = Search(position)
    for _ in range(states // 20):
        if search.run(20) or search.found_win:
            break
    return search.so_far().verdict


def laid_out(*columns, stock="", waste="", rules=None):
    """Closed cards come before a bar. All cards that are not named are up."""
    piles = [tuple(column.replace("|", " ").split()) for column in columns]
    closed = [len(column.rpartition("|")[0].split()) for column in columns]
    named = {*stock.split(), *waste.split(), *(card for pile in piles for card in pile)}
    up = [tuple(name + suit for name in RANKS if name + suit not in named) for suit in SUITS]
    assert all(rank(cards[-1]) == len(cards) for cards in up)
    empty = 7 - len(columns)
    return Position(
        rules or Rules(),
        tuple(stock.split()[::-1]),
        tuple(waste.split()),
        tuple(up),
        (*piles, *[()] * empty),
        (*closed, *[0] * empty),
    )


@pytest.fixture(scope="module")
def lines():
    starts = [deal(number, Rules(draw)) for draw in (1, 3) for number in range(1, 12)]
    answers = [(start, solve(start, 2_000)) for start in starts]
    return [(start, answer.moves) for start, answer in answers if answer.moves]


@pytest.mark.parametrize(("draw", "least"), [(1, 96), (3, 85)])
def test_reference_verdicts(draw, least):
    found = [
        (verdict_within(deal(row["deal"], Rules(draw)), 1_500), row[f"draw{draw}"])
        for row in VERDICTS[:100]
    ]
    decided = [pair for pair in found if pair[0] != "unknown"]
    assert all(verdict == expected for verdict, expected in decided)
    assert len(decided) >= least


@pytest.mark.parametrize("trap", TRAPS, ids=lambda trap: trap["why"][:30])
def test_traps(trap):
    position = read_word(trap["deal"])[0].position(Rules(trap["draw"]))
    assert replay(position, solve(position, 5_000).moves).won


@pytest.mark.parametrize("row", WINS, ids=lambda row: f"{row['deal']}-{row['draw']}")
def test_nothing_on_a_known_winning_line_is_called_lost(row):
    moves = row["moves"].split()
    passes = moves.count(RECYCLE) + 1
    for rules in Rules(row["draw"]), Rules(row["draw"], passes):
        for position, _ in list(along(deal(int(row["deal"]), rules), moves))[::12]:
            assert verdict_within(position, 100) != "unwinnable"
            assert ProgressSearch(position).run(10_000)
            for board in Board(position), EasyBoard(position, 0), EasyBoard(position, 6):
                assert not is_deadlocked(board, board.settle(board.start))


def test_a_win_that_needs_a_card_back_off_a_foundation():
    position = laid_out("JC|QC", "KC")
    moves = solve(position).moves
    assert replay(position, moves).won
    assert parts(moves[0])[0] in ("KD", "KH")
    assert ProgressSearch(position).run(100) is True


def test_the_pass_limit_decides():
    position = deal(1, Rules(3, 1))
    assert solve(position).verdict == "unwinnable"
    moves = solve(position._replace(rules=Rules(3, 4))).moves
    assert 1 <= moves.count(RECYCLE) <= 3


def test_a_won_position_needs_no_moves():
    assert solve(laid_out()) == Solution("winnable", (), 0)
    assert ProgressSearch(laid_out()).run(1) is False


def test_an_open_end_game_is_played_straight_up():
    answer = solve(laid_out("KC QH JC", "KH QC JH", stock="KS KD"), 10)
    assert len(answer.moves) == 8 + 2


def test_an_easier_game_proves_a_loss_that_the_real_one_takes_long_over():
    position = deal(319, Rules(3))
    explorer = Explorer(Board(position))
    for _ in range(1_000):
        explorer.advance()
    assert not explorer.lost
    assert solve(position, 300).verdict == "unwinnable"


def test_a_loss_that_ghosts_hide_shows_in_plain_draw_one():
    assert solve(deal(321, Rules(3)), 3_000).verdict == "unwinnable"


@pytest.mark.parametrize("number", [2, 319])
def test_slices_make_no_difference(number):
    position = deal(number, Rules(3))
    search = Search(position)
    while (answer := search.run(7)) is None:
        pass
    assert answer == solve(position) == search.run(1)


def test_the_budget_is_kept():
    assert solve(HARD, 500) == Solution("unknown", (), 500)
    assert Search(HARD).run(500) is None


def test_at_the_memory_cap_the_answer_is_unknown():
    answer = Search(HARD, max_stored=500).run(100_000)
    assert answer.verdict == "unknown"
    assert answer.states < 1_000


def test_a_dropped_search_is_freed_at_once():
    gc.collect()
    gc.disable()
    try:
        Search(HARD).run(300)
        assert not any(isinstance(thing, Explorer) for thing in gc.get_objects())
    finally:
        gc.enable()


def test_a_line_wins_at_every_stage_of_shortening():
    position = deal(3, Rules(3))
    search, lengths = Search(position), []
    while search.run(60) is None:
        if search.found_win:
            moves = search.so_far().moves
            assert replay(position, moves).won
            lengths.append(len(moves))
    assert lengths[-1] < lengths[0]


def test_shortening_keeps_to_the_rules_in_the_middle_of_a_game():
    chance, wins = Random(2), 0
    for rules in plain.RULES * 12:
        position = plain.small_position(chance, rules, chance.randint(10, 28))
        for _ in range(chance.randrange(8)):
            position = (
                play(position, chance.choice(moves))
                if (moves := legal_moves(position))
                else position
            )
        answer = solve(position, 500)
        wins += answer.verdict == "winnable"
        assert replay(position, answer.moves).won == (answer.verdict == "winnable")
    assert wins >= 30


def test_lines_are_short(lines):
    assert len(lines) >= 18
    assert median(len(moves) for _, moves in lines) <= 125


def test_no_card_moves_twice_in_a_row(lines):
    for _, moves in lines:
        cards = [parts(move)[0] for move in moves if move not in STOCK_MOVES]
        assert all(first != second for first, second in pairwise(cards))


def test_no_pass_through_the_stock_is_idle(lines):
    for _, moves in lines:
        passes = " ".join(moves).split(RECYCLE)
        assert all(">" in one for one in passes[1:])


def test_an_open_ace_goes_up_before_anything_but_another_safe_card(lines):
    for start, moves in lines:
        for position, move in along(start, moves):
            if any(column and rank(column[-1]) == 1 for column in position.columns):
                assert safe_move(position)
                assert ">f" in move
