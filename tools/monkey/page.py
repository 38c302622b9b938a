"""Random input, after every step of which the page must show the engine's position."""

from collections import Counter
from collections.abc import Callable
from random import Random

from game.engine.cards import DECK, PILES
from game.engine.history import Game
from game.engine.rules import legal_moves
from game.storage import kept
from tools.player import (
    PHONE,
    PHONE_SIDEWAYS,
    TABLET,
    TABLET_UPRIGHT,
    Player,
    Point,
    table_of,
)

_KEYS = "ArrowLeft ArrowRight ArrowUp ArrowDown Enter Space Escape Tab 1 4 7 w d f u r t k m ?"
_CONTROLS = ":is(button, input):enabled, summary"
_SPARED = ("import", "export", "send", "pick_photo")  # these wait for the player outside the page

# The save, the table and any card that lies astray, read in one go so that no timer comes between.
_LOOK = """() => {
  const piles = {}, astray = [];
  const place = element => new DOMMatrix(element.style.transform);
  for (const slot of document.querySelectorAll("[data-slot]")) piles[slot.dataset.slot] = [];
  for (const element of document.querySelectorAll("[data-card]")) {
    const { card, pile, index, face } = element.dataset;
    piles[pile][index] = face === "up" ? card : card.toLowerCase();
    const under = document.querySelector(`[data-pile=${pile}][data-index="${index - 1}"]`);
    const slot = document.querySelector(`[data-slot=${pile}]`);
    if ("lifted" in element.dataset) continue;
    if (pile !== "waste" && place(element).e !== place(slot).e) astray.push(card);
    if (under && place(under).f > place(element).f) astray.push(card);
    if (under && +under.style.zIndex >= +element.style.zIndex) astray.push(card);
  }
  const lifted = document.querySelectorAll("[data-lifted], [data-pressed]").length;
  const hasPanel = Boolean(document.querySelector("#panel > *"));
  return [localStorage["klondike:hand"], piles, astray, lifted, hasPanel];
}"""
# Only while a dialog or a panel catches it, and to the end: any other Back leaves the page.
_BACK = """async () => {
  if (!history.state || !document.querySelector("[data-owner]")) return;
  await new Promise(done => {
    addEventListener("popstate", done, { once: true });
    history.back();
  });
}"""
_SPOTS = """([controls, spared]) =>
  [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(controls)]
  .filter(element => element.checkVisibility() && !spared.includes(element.dataset.do))
  .map(element => element.getBoundingClientRect())
  .map(box => [box.x + box.width / 2, box.y + box.height / 2])
  .filter(([, y]) => y > 0 && y < innerHeight)"""


class PageMonkey:
    def __init__(self, player: Player, seed: int) -> None:
        self.counts: Counter[str] = Counter()
        self._player, self._chance = player, Random(seed)
        self._fingers: set[int] = set()
        self._behind_panel: Game | None = None  # the current game, while a panel has the table
        self._game = self._check()
        # A touch that is sent while the page leaves is never answered, and would hang the run.
        page = player.page
        page.on("framenavigated", lambda to: None if player.site in to.url else page.close())

    def run(self, steps: int) -> None:
        actions: dict[Callable[[], None], float] = {
            self._legal_move: 30,
            self._tap: 12,
            self._drag: 8,
            self._extra_finger: 14,
            self._finger_on_control: 12,
            self._back: 2,
            self._cancel: 2,
            self._key: 18,
            self._control: 10,
            self._escape: 8,
            self._resize: 1.5,
            self._reload: 0.4,
        }
        for step in range(steps):
            if step and step % 1000 == 0:
                print(f"{step} steps", flush=True)
            (action,) = self._chance.choices(list(actions), list(actions.values()))
            action()
            self.counts[action.__name__.strip("_")] += 1
            try:
                game = self._check()
            except AssertionError as error:
                error.add_note(f"at step {step}, after {action.__name__}")
                raise
            self.counts["changes"] += game.position != self._game.position
            self._game = game

    def _check(self) -> Game:
        text, table, astray, lifted, has_panel = self._player.page.evaluate(_LOOK)
        _, game = kept.read_whole(text)
        if has_panel and self._behind_panel not in (None, game):
            raise AssertionError("a panel has changed the current game")
        self._behind_panel = game if has_panel else None
        if not has_panel and table != table_of(game.position):
            raise AssertionError(f"the page shows {table}, not {table_of(game.position)}")
        if astray or (lifted and not self._fingers):
            raise AssertionError(f"cards lie astray: {astray or lifted}")
        if self._player.errors:
            raise AssertionError(f"thrown: {self._player.errors}")
        return game

    def _somewhere(self) -> Point:
        x, y = self._player.point(self._chance.choice(DECK + PILES))
        return x + self._chance.uniform(-20, 20), y + self._chance.uniform(0, 40)

    def _legal_move(self) -> None:
        if moves := legal_moves(self._game.position):
            self._player.play([self._chance.choice(moves)], drag=self._chance.random() < 0.5)

    def _tap(self) -> None:
        self._player.tap(self._chance.choice(DECK + PILES), self._chance.randint(1, 3))

    def _drag(self) -> None:
        self._player.drag(self._chance.choice(DECK), self._chance.choice(PILES))

    def _extra_finger(self) -> None:
        finger = self._chance.randint(1, 2)
        if finger not in self._fingers:
            self._fingers.add(finger)
            self._player.down(self._somewhere(), finger)
        elif self._chance.random() < 0.4:
            self._player.slide(self._somewhere(), finger)
        else:
            self._fingers.remove(finger)
            self._player.up(finger)

    def _finger_on_control(self) -> None:
        """It stays there until a later step lifts it, whatever opens or closes meanwhile."""
        finger = self._chance.randint(1, 2)
        if finger in self._fingers:
            self._fingers.remove(finger)
            self._player.up(finger)
        elif spots := self._player.page.evaluate(_SPOTS, [_CONTROLS, _SPARED]):
            self._fingers.add(finger)
            self._player.down(self._chance.choice(spots), finger)

    def _back(self) -> None:
        self._player.page.evaluate(_BACK)

    def _cancel(self) -> None:
        if self._fingers:
            self._fingers.clear()
            self._player.cancel()

    def _key(self) -> None:
        self._player.page.keyboard.press(self._chance.choice(_KEYS.split()))

    def _escape(self) -> None:
        self._player.page.keyboard.press("Escape")

    def _control(self) -> None:
        if spots := self._player.page.evaluate(_SPOTS, [_CONTROLS, _SPARED]):
            self._player.page.mouse.click(*self._chance.choice(spots))

    def _resize(self) -> None:
        self._player.resize(self._chance.choice((TABLET, TABLET_UPRIGHT, PHONE, PHONE_SIDEWAYS)))

    def _reload(self) -> None:
        self._cancel()
        self._player.reload()
