"""The worker's answer to each question, with the real solver."""

from random import Random

import pytest

from game.coach.analysis.results import Proof
from game.coach.proving import proof_of
from game.coach.questions import (
    CheckAnswer,
    CheckQuestion,
    HintQuestion,
    MarkQuestion,
    Reply,
    ReviewQuestion,
    RewindQuestion,
    VerdictQuestion,
)
from game.coach.sight import first_of_stock, hidden
from game.coach.transfer import read_reply, write_question
from game.coach.worker import Worker, answers
from game.engine.history import Game
from game.engine.rules import replay
from game.fair import WeightsError
from game.solver import Search, solve
from tools.scenes import BLUNDER, LOST, STUCK, WINS


def answer(question):
    *_, last = [None, *filter(None, answers(question))]
    return last


def seen_in(game):
    position = game.position
    return 24 if position.recycles else 24 - len(position.stock)


def with_other_hidden_cards(game, chance):
    """The same moves and all that they showed, in a deal whose unseen cards lie elsewhere."""
    cards = hidden(game.position, first_of_stock(game, seen_in(game)))
    swap = dict(zip(cards, chance.sample(cards, len(cards)), strict=True))

    def swapped(position):
        piles = (position.stock, *position.columns)
        stock, *columns = (tuple(swap.get(card, card) for card in pile) for pile in piles)
        return position._replace(stock=stock, columns=tuple(columns))

    return game._replace(positions=tuple(map(swapped, game.positions)))


@pytest.mark.parametrize("game", [LOST.game(3), LOST.game(11), BLUNDER.game(9), BLUNDER.game(30)])
def test_a_tip_that_never_peeks_is_the_same_whatever_is_hidden(game):
    others = [with_other_hidden_cards(game, Random(seed)) for seed in range(2)]
    tips = [answer(HintQuestion(each, seen_in(game), may_peek=False)) for each in (game, *others)]
    # A look in the stock shows new cards, on which the rest of the advice may depend.
    length = None if seen_in(game) == 24 else 1
    assert len({tip.advice.moves[:length] for tip in tips}) == 1
    assert tips[0].advice.moves
    assert {tip.proof for tip in tips} == {Proof()}


@pytest.mark.parametrize("game", [LOST.game(), BLUNDER.game(24)])
def test_the_mark_is_the_same_whatever_is_hidden(game):
    seen = tuple(seen_in(game._replace(cursor=cursor)) for cursor in range(game.cursor + 1))
    other = with_other_hidden_cards(game, Random(1))
    assert other.position != game.position
    ours, theirs = (answer(MarkQuestion(*ReviewQuestion(each, seen))) for each in (game, other))
    assert (ours.mark, ours.habit, ours.costs) == (theirs.mark, theirs.habit, theirs.costs)


@pytest.mark.parametrize("game", [LOST.game(0), LOST.game(11), WINS[0].all_open()])
def test_a_tip_is_the_start_of_a_proven_win(game):
    proof, advice = answer(HintQuestion(game, seen_in(game)))
    assert (proof.winnable, proof.line[: len(advice.moves)]) == (game.cursor, advice.moves)
    assert replay(game.position, proof.line).won


@pytest.mark.parametrize("game", [LOST.game(), BLUNDER.game()])
def test_a_tip_in_a_lost_game_proves_the_loss(game):
    assert answer(HintQuestion(game, 24)).proof == Proof(lost_at=game.cursor)


@pytest.mark.parametrize("may_peek", [True, False])
def test_with_nothing_hidden_a_tip_is_the_whole_win(may_peek):
    game = BLUNDER.game().undo()
    assert replay(game.position, answer(HintQuestion(game, 24, may_peek)).advice.moves).won


def test_with_a_pass_limit_a_tip_needs_no_weights(monkeypatch):
    monkeypatch.setattr("game.fair.ranked", None)
    assert answer(HintQuestion(Game.start(1, 1, "vegas"), 0, may_peek=False)).advice.moves


def test_the_verdict_proves_a_win_or_a_loss():
    proof = answer(VerdictQuestion(LOST.game(11))).proof
    assert (proof.winnable, replay(LOST.game(11).position, proof.line).won) == (11, True)
    assert answer(VerdictQuestion(LOST.game())).proof == Proof(lost_at=13)


def test_unasked_the_coach_proves_only_a_dead_end_or_a_finish():
    assert answer(CheckQuestion(STUCK.game())) == CheckAnswer(Proof(lost_at=3), is_stuck=True)
    assert answer(CheckQuestion(LOST.game())) is None
    assert answer(CheckQuestion(LOST.game(), wants_verdict=True)) == CheckAnswer(Proof(lost_at=13))
    game = WINS[0].all_open()
    assert replay(game.position, answer(CheckQuestion(game)).proof.line).won


@pytest.mark.parametrize(("cursor", "loses"), [(10, False), (11, True), (12, False)])
def test_a_move_loses_again_only_from_a_position_that_can_be_won(cursor, loses):
    question = CheckQuestion(LOST.game(cursor), losing_move=LOST.game().moves[cursor])
    assert answer(question).loses_again == loses


@pytest.mark.parametrize(("game", "cursor"), [(LOST.game(), 11), (BLUNDER.game(), 78)])
def test_the_rewind_names_the_losing_move_and_a_better_one(game, cursor):
    seen = tuple(seen_in(game._replace(cursor=at)) for at in range(game.cursor + 1))
    proof, advice, _, _, blocked = answer(RewindQuestion(game, seen))
    position = game.positions[cursor]
    assert (proof.winnable, proof.lost_at) == (cursor, cursor + 1)
    assert proof.line[: len(advice.moves)] == advice.moves
    assert replay(position, proof.line).won
    assert solve(game.positions[cursor + 1]).verdict == "unwinnable"
    assert blocked[0] in hidden(position, frozenset()) + list(position.waste)


def test_after_missing_weights_the_same_question_is_tried_again(monkeypatch):
    def missing(*_):
        raise WeightsError("missing")

    def last_reply():
        while not (reply := read_reply(worker.think(text))).is_final:
            pass
        return reply

    worker, text = Worker(), write_question(HintQuestion(LOST.game(0), 0, may_peek=False))
    with monkeypatch.context() as patch:
        patch.setattr("game.fair.ranked", missing)
        guessed_line = last_reply()
    assert (guessed_line.failure, bool(guessed_line.answer.advice.moves)) == ("weights", True)
    assert last_reply().failure is None


def test_the_worker_keeps_its_place_in_a_mark_through_other_questions(monkeypatch):
    monkeypatch.setattr("game.coach.worker._SLICE_SECONDS", -1)
    worker, question = Worker(), MarkQuestion(*ReviewQuestion(WINS[0].game(6)))
    replies = []
    for moves in range(1 + len(list(answers(question)))):
        replies.append(read_reply(worker.think(write_question(question))))
        worker.think(write_question(CheckQuestion(WINS[0].game(moves))))
    assert (replies[0], replies[-1]) == (Reply(), Reply(answer(question), is_final=True))


def test_a_search_that_runs_out_proves_nothing():
    assert proof_of(Search(LOST.game(0).position).so_far(), 3) == Proof()


def test_with_nothing_hidden_a_tip_that_never_peeks_asks_the_solver(monkeypatch):
    monkeypatch.setattr("game.coach.hints.sound_lines", lambda *_: iter(()))
    game = BLUNDER.game().undo()
    assert replay(game.position, answer(HintQuestion(game, 24, may_peek=False)).advice.moves).won


def test_the_rewind_asks_about_the_lost_position_and_advises_with_all_that_was_seen(monkeypatch):
    asked, game = [], LOST.game()
    monkeypatch.setattr("game.coach.rewind.hint", lambda it: asked.append(it.seen) or iter(()))
    monkeypatch.setattr(
        "game.coach.analysis.moments._blocked", lambda it: asked.append(it) or iter(())
    )
    answer(RewindQuestion(game, (0,) * 7 + (1,) * 3 + (2,) * 3 + (9,)))
    assert asked == [game.positions[12], 9]
