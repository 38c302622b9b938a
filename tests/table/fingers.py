"""A small table, and fingers that touch it."""

from game.table.aim import Scene
from game.table.gestures import Gestures
from game.table.layout import lay_out
from game.table.pointers import Touch
from game.table.selection import Select
from tests.positions import position

LAYOUT = lay_out(1180, 756)
TABLE = position("3d 9C 8H", "4d TD", "TS", "2c AH", "", "KS", "5d TH", waste="2S 7S")
FELT = (600, 740)
PHONE = lay_out(390, 704)


def at(name, dx=20, dy=5, layout=LAYOUT, table=TABLE):
    if name in layout.slots:
        x, y = layout.slots[name]
    else:
        pile, index = table.find(name)
        x, y = layout.spots(table, pile)[index][:2]
    return x + dx, y + dy


class Fingers:
    def __init__(self, mouse=False, layout=LAYOUT, table=TABLE, **scene):
        self.mouse = mouse
        self.gestures, self.scene, self.time = Gestures(), Scene(layout, table, **scene), 100

    def down(self, point, finger=1):
        self.gestures.press(self.scene, Touch(finger, *point, self.time, self.mouse))

    def slide(self, point, finger=1):
        self.gestures.move(Touch(finger, *point, self.time, self.mouse))

    def up(self, point, finger=1):
        intent = self.gestures.release(self.scene, Touch(finger, *point, self.time, self.mouse))
        if intent:
            selected = intent.card if isinstance(intent, Select) else None
            self.scene = self.scene._replace(selected=selected)
        return intent

    def stroke(self, start, end, finger=1):
        self.down(start, finger)
        return self.up(end, finger)

    def glide(self, start, *shifts, seconds=0.1, finger=1):
        """Down at `start`, then so far from there each time, and up."""
        self.down(start, finger)
        for dx, dy in shifts:
            self.time += seconds / len(shifts)
            self.slide((start[0] + dx, start[1] + dy), finger)
        return self.up((start[0] + dx, start[1] + dy), finger)

    def tap(self, where, after=0.1, finger=1):
        self.time += after
        point = at(where) if isinstance(where, str) else where
        return self.stroke(point, point, finger)
