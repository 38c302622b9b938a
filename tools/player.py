"""Plays the built site with real input, for the browser tests, benchmarks and screenshots."""

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Browser, Locator, Page

from game.engine.cards import COLUMNS, FOUNDATIONS, PILES, RANKS, WASTE
from game.engine.notation import STOCK_MOVES, Move, parts
from game.engine.position import Position
from game.table.pointers import DOUBLE_TAP

Point = tuple[float, float]
Table = dict[str, list[str]]  # per pile, bottom card first; a closed card is in lower case

TABLET, TABLET_UPRIGHT = (1180, 820), (820, 1180)
PHONE, PHONE_SIDEWAYS = (390, 844), (844, 390)

_OFFERED = ("rewind", "finish")  # never in the menu, so worth waiting for
_REACHED_BY = {"backup": "settings"} | dict.fromkeys(
    ("choose", "rules", "back", "install", "home_screen"), "more_menu"
)

_TABLE = """() => {
  const piles = {};
  for (const slot of document.querySelectorAll("[data-slot]")) piles[slot.dataset.slot] = [];
  for (const { dataset: { card, pile, index, face } } of document.querySelectorAll("[data-card]"))
    piles[pile][index] = face === "up" ? card : card.toLowerCase();
  return piles;
}"""
# Where an element comes to rest, whatever is still in flight.
_BOX = """name => {
  const element = document.querySelector(`[data-card="${name}"], [data-slot="${name}"]`);
  const { e, f } = new DOMMatrix(element.style.transform);
  const { left, top } = element.parentNode.getBoundingClientRect();
  return [left + e, top + f, element.offsetWidth, element.offsetHeight];
}"""
TWO_FRAMES = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"


def table_of(position: Position) -> Table:
    """What `Player.table` gives when the page shows this position."""
    return {
        pile: [
            card.lower() if index < position.closed_in(pile) else card
            for index, card in enumerate(position.cards(pile))
        ]
        for pile in PILES
    }


class Player:
    def __init__(self, page: Page, site: str, *, touch: bool = False) -> None:
        self.page, self.site, self.touch = page, site, touch
        self.errors: list[str] = []
        self.devtools = page.context.new_cdp_session(page)
        self._fingers: dict[int, Point] = {}
        self._tapped = ""  # the button, if that was the last thing touched
        page.set_default_timeout(40_000)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on(
            "console", lambda line: self.errors.append(line.text) if line.type == "error" else None
        )

    def open(self, query: str = "") -> "Player":
        self.page.goto(self.site + query)
        self.page.wait_for_selector("html[data-state=ready]")
        return self

    def resize(self, size: tuple[int, int]) -> None:
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.page.evaluate(TWO_FRAMES)

    def reload(self) -> None:
        self.page.reload()
        self.page.wait_for_selector("html[data-state=ready]")

    # Looking

    def table(self) -> Table:
        table: Table = self.page.evaluate(_TABLE)
        return table

    def selected(self) -> list[str]:
        cards: list[str] = self.page.locator("[data-selected]").evaluate_all(
            "all => all.map(element => element.dataset.card)"
        )
        return cards

    def element(self, name: str) -> Locator:
        return self.page.locator(f'[data-card="{name}"], [data-slot="{name}"]')

    def point(self, name: str) -> Point:
        """On the strip of a card that stays visible, or the same spot of a pile's place."""
        left, top, width, _ = self.page.evaluate(_BOX, name)
        return left + width / 2, top + 7

    def settle(self) -> None:
        self.page.wait_for_function(
            "() => document.getAnimations().every(each => each.playState !== 'running')"
        )

    # Pointing

    def down(self, point: Point, finger: int = 0) -> None:
        if self.touch:
            self._fingers[finger] = point
            self._send("touchStart", self._fingers)
        else:
            self.page.mouse.move(*point)
            self.page.mouse.down()

    def slide(self, point: Point, finger: int = 0) -> None:
        if self.touch:
            self._fingers[finger] = point
            self._send("touchMove", self._fingers)
        else:
            self.page.mouse.move(*point)

    def up(self, finger: int = 0) -> None:
        if self.touch:
            self._send("touchEnd", {finger: self._fingers.pop(finger)})
        else:
            self.page.mouse.up()

    def cancel(self) -> None:
        self._fingers.clear()
        self._send("touchCancel", {})

    def tap(self, name: str, times: int = 1) -> None:
        x, y = point = self.point(name)
        if times == 1:
            self.down(point)
            self.up()
            return
        # All at one moment, or a busy machine would make two taps of a double tap.
        now = time.time()
        for is_down in (True, False) * times:
            if self.touch:
                self._send("touchStart" if is_down else "touchEnd", {0: point}, timestamp=now)
            else:
                kind = "mousePressed" if is_down else "mouseReleased"
                click = {"type": kind, "button": "left", "clickCount": 1, "timestamp": now}
                self.devtools.send("Input.dispatchMouseEvent", {"x": x, "y": y, **click})

    def drag(self, card: str, target: str) -> None:
        (x, y), end = self.point(card), self.point(target)
        self.down((x, y))
        self.slide(((x + end[0]) / 2, (y + end[1]) / 2))
        self.slide(end)
        self.up()

    def play(self, moves: Iterable[str], *, drag: bool = False) -> None:
        for move in map(Move, moves):
            if move in STOCK_MOVES:
                self.tap("stock")
            elif drag:
                self.drag(*parts(move))
            else:
                for name in parts(move):
                    self.tap(name)

    def play_last_card(self) -> None:
        """When one king is all that is left."""
        table = self.table()
        (king,) = (card for pile in (WASTE, *COLUMNS) for card in table[pile])
        self.play(f"{king}>{pile}" for pile in FOUNDATIONS if len(table[pile]) == len(RANKS) - 1)

    def press(self, action: str) -> None:
        """A button, by way of the menu if it is not in view."""
        button = self.page.locator(f"[data-do={action}]:visible").last
        if not button.count() and action not in _OFFERED:
            self.press(_REACHED_BY.get(action, "menu"))
        if self.touch:
            if action == self._tapped:  # or it would be the second half of a double tap
                self.page.wait_for_timeout(1000 * DOUBLE_TAP)
            self._tapped = action if action != "undo" else ""
            button.tap()
        else:
            button.click()

    def _send(self, kind: str, fingers: dict[int, Point], **more: float) -> None:
        self._tapped = ""
        points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in fingers.items()]
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points} | more)


@contextmanager
def seated(
    browser: Browser,
    site: str,
    size: tuple[int, int] = TABLET,
    *,
    touch: bool = False,
    storage: dict[str, str] | None = None,
    offline: bool = True,
    **more: Any,
) -> Iterator[Player]:
    """A player who has not opened the page yet. `more` is for Playwright's context.

    Without `offline` the browser has no service workers, which spares it the offline copy.
    """
    viewport = {"width": size[0], "height": size[1]}
    options: dict[str, Any] = {"viewport": viewport, "has_touch": touch, "locale": "nl-NL"} | more
    if storage:
        items = [{"name": name, "value": value} for name, value in storage.items()]
        options["storage_state"] = {
            "origins": [{"origin": site.rstrip("/"), "localStorage": items}]
        }
    with browser.new_context(**options) as context:
        if not offline:
            context.add_init_script("delete Navigator.prototype.serviceWorker")
        yield Player(context.new_page(), site, touch=touch)
