"""Marks, practice and the coach's days: stored, erased, and carried by a backup."""

import pytest

from game.engine.history import Game
from game.stats import daily
from game.storage import logs, marks, practice
from game.storage.marks import Mark
from game.storage.practice import Mistake, Try
from tests.storage.devices import NOW, Device
from tools.scenes import WINS

WIN = WINS[0].moves.split()
DAY, A_DAY = 739_975, 24 * 3600
MISTAKE = Mistake(1, 1, tuple(WIN[:5]), "too_early", ("draw", "4H>t3"), NOW)


def give_marks(device, mark=7.5):
    for attempt in marks.unmarked(device):
        costs = {"twin": 3.04, "too_early": 9}
        marks.add(device.store, attempt, mark=mark, given_away=12, lesson="too_early", costs=costs)
    return device


def unmarked(device):
    return [(each.number, each.cursor) for each in marks.unmarked(device)]


def win_the_day(device, *, by_coach):
    device.open(Game.start(1), DAY)
    device.moves(WIN[:-1]).play(WIN[-1], by_coach=by_coach)
    return device


def test_a_mark_is_stored_with_what_its_attempt_says():
    device = Device().new(3, 3)
    device.set_helped()
    won = give_marks(device.win()).current
    costs = {"too_early": 9.0, "twin": 3.0}
    assert marks.load(device.copy().store) == [
        Mark(won.id, won.played, 3, True, 7.5, 12.0, "too_early", costs)
    ]
    marks.add(
        device.store, won._replace(played=NOW * 2), mark=10, given_away=0, lesson=None, costs={}
    )
    assert marks.load(device.store)[0][4:] == (10.0, 0.0, None, {})


def test_only_attempts_that_ended_after_real_play_wait_for_a_mark():
    device = Device().moves(WIN[:30])
    assert unmarked(device) == []
    device.restart()
    assert unmarked(device) == [(1, 30)]
    device.moves(WIN[:3]).new(1, 1, "vegas").moves(WIN[:20]).new(2).win()
    assert unmarked(device) == [(2, 127), (1, 30)]
    assert unmarked(give_marks(device).new()) == []


def test_an_attempt_that_is_played_on_gets_a_new_mark_instead_of_the_old():
    device = give_marks(Device().moves(WIN[:30]).new(2), 4)
    device.resume(device.previous())
    assert unmarked(device) == []
    assert [each.mark for each in marks.load(give_marks(device.win(), 9).store)] == [9]
    device.undo()
    assert unmarked(device.new()) == []


def test_a_lesson_that_could_not_be_read_back_is_not_stored():
    device = Device().win()
    with pytest.raises(ValueError, match="marks"):
        marks.add(device.store, device.current, mark=5, given_away=1, lesson="Two words", costs={})


def test_the_last_solve_and_the_last_failure_of_a_puzzle_are_kept():
    store = Device().store
    for seconds, puzzle, solved in [
        (1, 7, False),
        (2, 7, True),
        (3, 7, False),
        (4, "m0000abcd", True),
    ]:
        practice.add_try(store, puzzle, NOW + seconds, solved=solved)
    assert practice.tries(store) == [
        Try(7, True, NOW + 2),
        Try(7, False, NOW + 3),
        Try("m0000abcd", True, NOW + 4),
    ]


def test_a_mistake_comes_back_until_it_is_solved_at_once():
    store = Device().store
    practice.add_mistake(store, MISTAKE)

    def due(days):
        return list(practice.due_mistakes(store, NOW + days * A_DAY))

    assert (due(1), due(2)) == ([], [MISTAKE])
    practice.add_try(store, MISTAKE.name, NOW + 2 * A_DAY, solved=False)
    practice.add_try(store, MISTAKE.name, NOW + 2 * A_DAY + 60, solved=True)
    assert (due(3), due(4)) == ([], [MISTAKE])
    practice.add_try(store, MISTAKE.name, NOW + 4 * A_DAY, solved=True)
    assert due(99) == []


@pytest.mark.parametrize(("hours", "is_due"), [(11, True), (13, False)])
def test_solving_a_mistake_counts_only_after_half_a_day(hours, is_due):
    store = Device().store
    practice.add_mistake(store, MISTAKE)
    practice.add_try(store, MISTAKE.name, NOW + 3600 * hours, solved=True)
    assert any(practice.due_mistakes(store, NOW + 3 * A_DAY)) == is_due


def test_no_mistake_is_due_that_breaks_the_rules_or_takes_too_much_room():
    store = Device().store
    lines = [("KS>f1",), (), ("draw",), ("draw", "draw"), ("draw",) * 501]
    for seconds, moves in enumerate(lines):
        practice.add_mistake(store, MISTAKE._replace(moves=moves, when=seconds))
    assert [each.moves for each in practice.mistakes(store)] == lines[:4]
    assert [each.moves for each in practice.due_mistakes(store, NOW)] == lines[1:4]


def test_no_mistake_is_due_whose_answer_is_no_move():
    store = Device().store
    practice.add_mistake(store, MISTAKE._replace(accepted=("4X>t3",)))
    assert len(practice.mistakes(store)) == 1
    assert list(practice.due_mistakes(store, NOW + 9 * A_DAY)) == []


def test_a_log_keeps_its_newest_lines_in_any_order_of_merging():
    log, lines = logs.TRIES._replace(most_lines=2), ["01 +1", "02 +2", "03 +1", "04 +3"]
    assert log.merged(lines) == log.merged([*log.merged(lines[2:]), *lines[:2]]) == lines[2:]


def test_a_damaged_log_is_set_aside_and_its_whole_lines_stay():
    device = Device()
    device.storage.items["klondike:tries"] = text = "version 1\n00000001 +7\n0000"
    practice.add_try(device.store, 8, 2, solved=False)
    assert practice.tries(device.store) == [Try(7, True, 1), Try(8, False, 2)]
    assert text in device.storage.items.values()


def test_a_day_is_the_coachs_until_the_player_wins_it():
    device = win_the_day(Device(), by_coach=True)
    device.undo()
    device.redo()
    assert daily.days_won(device) == {DAY: "coach"}
    assert daily.days_won(win_the_day(device, by_coach=False)) == {DAY: "player"}
    assert daily.days_won(win_the_day(device, by_coach=True)) == {DAY: "player"}


@pytest.fixture
def learner():
    device = give_marks(win_the_day(Device(), by_coach=True))
    practice.note_opened(device.store, NOW)
    practice.add_mistake(device.store, MISTAKE)
    practice.add_try(device.store, 7, NOW, solved=True)
    return device


def learnt(device):
    store = device.store
    return (
        len(marks.load(store)),
        practice.mistakes(store),
        daily.days_won(device),
        len(practice.tries(store)),
        practice.has_opened(store),
    )


def test_a_backup_adds_all_of_it_to_what_a_device_has(learner):
    other = give_marks(Device(deal=2).win())
    practice.add_try(other.store, 8, NOW, solved=False)
    assert learnt(other) == (1, [], {}, 1, False)
    assert learnt(other.restore(learner).restore(learner)) == (
        2,
        [MISTAKE],
        {DAY: "coach"},
        2,
        True,
    )


def test_erasing_the_statistics_leaves_the_puzzles_and_the_tiles(learner):
    learner.new(2).moves(WINS[1].moves.split()[:30]).new().erase_results()
    assert (learnt(learner), unmarked(learner)) == ((0, [], {739_975: "coach"}, 1, True), [])
    assert "klondike:coach-wins" not in learner.storage.items
