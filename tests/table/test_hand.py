"""The benchmark's unsteady hand plays whole games without a browser, on many screens."""

from collections import Counter
from math import dist
from random import Random

import pytest

from tools.hand.app import AppScreen
from tools.hand.fingers import Fingers
from tools.hand.game import Hand
from tools.hand.gestures import Setup
from tools.hand.habits import HELD_OUT, TUNING
from tools.hand.sight import Box, Sight
from tools.scenes import WINS

SIZES = [(1180, 820), (1024, 684), (1366, 964), (820, 1180), (768, 900), (600, 960), (1024, 1340)]
SIZES += [(390, 844), (360, 700), (320, 568), (844, 390), (667, 375)]


class Watched(AppScreen):
    """Notes each move that differs from what the table showed just before the finger lifted."""

    def start(self, game):
        super().start(game)
        self.unseen = getattr(self, "unseen", [])

    def touch(self, touches):
        fingers = set()
        for touch in touches:
            if touch.phase != "up":
                fingers.add(touch.finger)
                super().touch([touch])
                continue
            view, before, sight = self.tab.view, self.tab.game, self.look()
            super().touch([touch])
            game = self.tab.game
            move = game.moves[before.cursor] if game.cursor > before.cursor else ""
            seen = view, sight, touch.point
            if ">" in move and not self._showed(*seen, *move.split(">"), len(fingers)):
                self.unseen.append(move)

    @staticmethod
    def _showed(view, sight, finger, card, pile, fingers):
        if not view.drag or (fingers > 1 and view.drag.cards[0] != card):
            return card in (*view.table.pressed, *view.table.selected[:1]) or fingers > 1
        left, top, right, bottom = sight.boxes[card]
        _, cards, dx, dy = view.drag
        place = sight.whole(pile).grown(4)  # the lift is one report further than what showed
        is_over = left + dx < place.right and right + dx > place.left
        is_over &= bottom + dy > place.top and (pile[0] == "t" or top + dy < place.bottom)
        place = place._replace(bottom=sight.felt.bottom) if pile[0] == "t" else place
        return cards[0] == card and (is_over or place.grown(8).distance(finger) == 0)


def play(seed):
    """The gestures that landed nearest their target."""
    chance = Random(seed)
    left_hand, large, low, single_tap, slow_tap = (chance.random() < 0.35 for _ in range(5))
    setup, size = Setup(single_tap, slow_tap), SIZES[seed % len(SIZES)]
    screen = Watched(size, left_hand=left_hand, large=large, low=low, **setup._asdict())
    outcomes = Hand(screen, seed, TUNING, setup).play(chance.choice(WINS).game())
    assert screen.tab.game.position.won
    assert screen.unseen == []
    return [each for each in outcomes if each.is_nearest]


@pytest.mark.parametrize("seeds", [(0, 3, 7, 10), pytest.param(range(24), marks=pytest.mark.slow)])
def test_an_unsteady_hand_loses_hardly_a_gesture_and_makes_no_wrong_move(seeds):
    outcomes = [(seed, each) for seed in seeds for each in play(seed)]
    assert [(seed, each) for seed, each in outcomes if each.result == "wrong"] == []
    lost = Counter(each.kind for _, each in outcomes if each.result == "lost")
    assert lost.total() <= 0.01 * len(outcomes), lost


def test_the_hand_notices_a_table_that_takes_every_slide_for_a_drag(monkeypatch):
    monkeypatch.setattr("game.table.pointers.slide_allowed", lambda *_: 4)
    results = Counter(each.result for each in play(0))
    assert results["lost"] > 0.05 * results.total()


@pytest.mark.parametrize("habits", [TUNING, HELD_OUT])
def test_the_hand_is_no_steadier_than_the_older_adults_of_sultana_and_moffatt(habits):
    screen = Box(0, 0, 390, 844)
    fingers = Fingers(Random(1), habits, Sight({}, {}, screen, screen, {}))
    offsets, misses, slips = [], 0, 0
    for millimetres in (4.88, 7.22, 9.22) * 500:  # their round targets
        radius = millimetres * fingers.mm / 2
        touches = fingers.tap(fingers.aim(Box(*screen.middle * 2).grown(radius)))
        down, up = (dist(touches[n].point, screen.middle) for n in (0, -1))
        offsets.append(up / fingers.mm)
        misses += min(down, up) > radius
        slips += down <= radius < up
    assert sum(offsets) / len(offsets) >= 3.36
    assert misses / len(offsets) >= 0.2787
    assert slips / len(offsets) >= 0.0429
