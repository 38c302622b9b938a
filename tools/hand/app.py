"""The app on plain Python as the hand's screen: no browser, and a hundred times as many games."""

from game.app.messages import PointerDown, PointerMoved, PointerUp, Resized
from game.engine.history import Game
from game.table import pointers
from game.table.buttons import Target
from tools.fakes import Storage, Tab
from tools.hand.fingers import Touch
from tools.hand.sight import Box, Sight
from tools.scenes import stored

_BAR, _LINE = 64, 76  # pixels under the table; on its side, a screen has the line in the bar
_BUTTONS = ("new", "menu", "hint", "undo")


class AppScreen:
    """A row of four equal buttons stands in for the page's bar."""

    def __init__(self, size: tuple[int, int], **settings: object) -> None:
        width, height = size
        self._settings, self._screen = settings, Box(0, 0, width, height)
        self._felt = Box(0, 0, width, height - _BAR - (_LINE if height > width else 0))
        self._buttons = {
            name: Box(nth * width / 4, height - _BAR, (nth + 1) * width / 4, height)
            for nth, name in enumerate(_BUTTONS)
        }

    def start(self, game: Game) -> None:
        self.tab = Tab(Storage(stored(game, **self._settings)))
        self.tab.send(Resized(*self._felt.size))

    def look(self) -> Sight:
        view, drawn = self.tab.view, self.tab.table
        layout, piles = drawn.layout, drawn.piles
        spots = {each.card: each.spot for pile in piles.values() for each in pile.cards}
        boxes: dict[str, Box] = {
            name: Box(x, y, x + layout.card_width, y + layout.card_height)
            for name, (x, y, *_) in (layout.slots | spots).items()
        }
        table: dict[str, list[str]] = {
            name: [each.card if each.up else each.card.lower() for each in pile.cards]
            for name, pile in piles.items()
        }
        selected = next(iter(drawn.selected), None)
        return Sight(
            table, boxes, self._felt, self._screen, self._buttons, selected, bool(view.dialog)
        )

    def touch(self, touches: list[Touch]) -> None:
        for time, finger, phase, point, width in touches:
            touch = pointers.Touch(finger, *point, time, width=width)
            if phase == "down":
                self.tab.send(PointerDown(touch, self._target(point)))
            elif phase == "up":
                self.tab.send(PointerUp(touch))
            elif not self.tab.app.drag(touch):
                self.tab.send(PointerMoved(touch))

    def key(self, name: str) -> None:
        if name == "Escape" and self.tab.view.dialog:
            self.tab.send("dialog_closed")
        else:
            self.tab.keys(name.lower())

    def _target(self, point: tuple[float, float]) -> Target:
        for name, box in self._buttons.items():
            if not box.distance(point):
                return Target("button", name)
        return Target("nothing" if self._felt.distance(point) else "table")
