from hypothesis import given

from game.engine.cards import COLUMNS, DECK, FOUNDATIONS, PILES, is_red, rank, suit
from game.engine.rules import is_legal, legal_moves, playable
from tests.positions import games

EVERY_MOVE = ["draw", "recycle"] + [f"{c}>{pile}" for c in DECK for pile in FOUNDATIONS + COLUMNS]


@given(games)
def test_there_are_always_52_cards(game):
    for position in game.positions:
        assert sorted(card for pile in PILES for card in position.cards(pile)) == sorted(DECK)


@given(games)
def test_open_cards_are_always_in_order(game):
    for pile in COLUMNS:
        run = playable(game.position, pile)
        assert bool(run) == bool(game.position.cards(pile))
        assert len({(rank(card) + n, is_red(card) ^ n % 2) for n, card in enumerate(run)}) <= 1
    for up in game.position.foundations:
        assert [(rank(c), suit(c)) for c in up] == [(n + 1, suit(up[0])) for n in range(len(up))]


@given(games)
def test_listed_moves_are_exactly_the_legal_ones(game):
    legal = [move for move in EVERY_MOVE if is_legal(game.position, move)]
    assert sorted(legal_moves(game.position)) == sorted(legal)


@given(games)
def test_undo_restores_and_redo_repeats(game):
    for move in legal_moves(game.position):
        played = game.play(move)
        undone = played.undo()
        assert (undone.position, undone.score) == (game.position, game.score)
        assert undone.redo() == played
