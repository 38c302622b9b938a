"""The benchmark's unsteady hand plays whole games on the table alone, at many sizes."""

from collections import Counter
from random import Random

from game.engine.cards import PILES
from game.engine.rules import is_legal
from game.table.aim import Scene
from game.table.gestures import Gestures
from game.table.layout import lay_out
from game.table.pointers import Touch
from game.table.selection import Play, Select
from tools.hand.game import Hand
from tools.hand.sight import Box, Sight
from tools.player import table_of
from tools.scenes import WINS

# What tablets and phones leave for the table, both ways up.
SIZES = [(1180, 756), (1024, 620), (1366, 900), (820, 1040), (768, 760), (600, 820), (1024, 1200)]
SIZES += [(390, 704), (360, 560), (320, 430), (760, 344), (600, 310)]


class TableScreen:
    def __init__(self, size, layout, single_tap):
        self.size, self.layout, self.single_tap = size, layout, single_tap

    def start(self, game):
        self.game, self.selected, self.gestures = game, None, Gestures()

    def let_go(self):
        self.selected = None
        self.gestures.reset()

    def look(self):
        layout, position = self.layout, self.game.position
        corners = dict(layout.slots)
        for pile in PILES:
            corners.update(zip(position.cards(pile), layout.spots(position, pile), strict=True))
        boxes = {
            name: Box(x, y, x + layout.card_width, y + layout.card_height)
            for name, (x, y, *_) in corners.items()
        }
        felt = Box(0, 0, *self.size)
        return Sight(table_of(position), boxes, felt, felt, {}, self.selected)

    def touch(self, touches):
        for time, finger, phase, point, width in touches:
            scene = Scene(self.layout, self.game.position, self.selected, self.single_tap)
            touch = Touch(finger, *point, time, width=width)
            if phase == "down":
                self.gestures.press(scene, touch)
            elif phase == "move":
                self.gestures.move(touch)
                if self.gestures.is_carrying:
                    self.selected = None
            elif intent := self.gestures.release(scene, touch):
                self.selected = intent.card if isinstance(intent, Select) else None
                if isinstance(intent, Play) and is_legal(scene.position, intent.move):
                    self.game = self.game.play(intent.move)


def play(seed):
    chance, size = Random(seed), SIZES[seed % len(SIZES)]
    mirrored, large, low, single_tap = (chance.random() < 0.35 for _ in range(4))
    screen = TableScreen(size, lay_out(*size, mirrored=mirrored, large=large, low=low), single_tap)
    outcomes = Hand(screen, seed, single_tap=single_tap).play(chance.choice(WINS).game())
    assert screen.game.position.won
    return outcomes


def test_an_unsteady_hand_loses_hardly_a_gesture_and_makes_no_wrong_move():
    outcomes = [(seed, each) for seed in range(2 * len(SIZES)) for each in play(seed)]
    assert [(seed, each) for seed, each in outcomes if each.result == "wrong"] == []
    lost = Counter(each.kind for _, each in outcomes if each.result == "lost")
    assert lost.total() <= 0.005 * len(outcomes), lost


def test_the_hand_notices_a_table_that_takes_every_slide_for_a_drag(monkeypatch):
    monkeypatch.setattr("game.table.pointers.slide_allowed", lambda *_: 12)
    results = Counter(each.result for each in play(0))
    assert results["lost"] > 0.1 * results.total()
