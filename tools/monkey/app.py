"""The monkey without a browser: it finds what raises, at a fraction of the cost of a step."""

from collections import Counter
from collections.abc import Callable
from html.parser import HTMLParser
from random import Random
from typing import get_args

from game.app import effects, messages
from game.app.messages import Clicked, PointerDown, PointerMoved, PointerUp
from game.app.play.shortcuts import SHORTCUTS
from game.engine.cards import DECK, PILES, STOCK
from game.engine.notation import STOCK_MOVES, parts
from game.engine.rules import legal_moves
from game.table.buttons import Target
from game.table.pointers import Touch
from tools.fakes import Storage, Tab
from tools.scenes import BLUNDER, LOST, STUCK, WINS, stored

_KEYS = [*SHORTCUTS, "arrowleft", "arrowright", "arrowup", "arrowdown", "enter", " ", "1", "7", "w"]
_TYPED = ("1", "493", "0", "", "twee", "9" * 30)
_SIZES = ((1180, 756), (820, 1040), (390, 704), (844, 330))
_WIDTHS = (0, 30, 30, 30, 129, 300, 2000)
_EVENTS: tuple[messages.PageEvent, ...] = ("went_back", "dialog_closed", "blurred")


class Controls(HTMLParser):
    """The buttons, settings and forms in some markup."""

    def __init__(self, html: str, owner: str, *, in_dialog: bool) -> None:
        super().__init__()
        self.buttons: list[Target] = []
        self.fields: list[messages.SettingChosen] = []
        self.forms: list[str] = []
        self._owner, self._in_dialog = owner, in_dialog
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        said = {name: value or "" for name, value in attrs}
        if "data-do" in said and "disabled" not in said:
            name, value = said["data-do"], said.get("data-value", "")
            self.buttons.append(Target("button", name, value, self._in_dialog, self._owner))
        elif "data-setting" in said:
            value = said.get("value", str("checked" not in said).lower())
            self.fields.append(messages.SettingChosen(said["name"], value))
        elif "data-submit" in said:
            self.forms.append(said["data-submit"])


class AppMonkey:
    """Starts somewhere in a game, so that it comes across wins, losses and reviews."""

    def __init__(self, seed: int, *, thinks: bool = True) -> None:
        """Unless it `thinks`, the coach's worker always fails, which is far quicker."""
        self.counts: Counter[str] = Counter()
        self._chance, self._thinks = Random(seed), thinks
        scene = self._chance.choice([*WINS, BLUNDER, LOST, STUCK])
        self._tab = Tab(Storage(stored(scene.game(self._chance.choice((0, 30, -8, -1, None))))))
        self._fingers: dict[int, tuple[Touch, Target]] = {}
        self._awaited: list[effects.Effect] = []  # files and share sheets
        self._file = "not a backup"
        self._links: list[str] = []  # all that were ever sent, either way
        self._address = ""

    def run(self, steps: int) -> None:
        actions: dict[Callable[[], None], float] = {
            self._legal_move: 10,
            self._click: 18,
            self._finger_down: 20,
            self._finger_up: 22,
            self._slide: 5,
            self._key: 8,
            self._fill_in: 3,
            self._page_event: 3,
            self._wait: 6,
            self._answer: 5,
            self._resize: 0.5,
            self._other_tab: 0.5,
            self._hide: 0.5,
            self._reload: 0.3,
            self._friend: 0.7,
            self._old_link: 0.5,
        }
        for step in range(steps):
            (action,) = self._chance.choices(list(actions), list(actions.values()))
            try:
                action()
                self._check()
            except Exception as error:
                error.add_note(f"at step {step}, in {action.__name__}")
                raise

    def _check(self) -> None:
        tab = self._tab
        before, view = dict(tab.storage.items), tab.view
        if tab.storage.items != before:
            raise AssertionError("drawing the view has changed storage")
        self.counts[view.dialog.name if view.dialog else "panel" if view.panel else "table"] += 1
        self._awaited += tab.asked_for(effects.Share | effects.SaveFile | effects.PickFile)
        for effect in tab.effects:
            if isinstance(effect, effects.SetAddress):
                self._address = effect.query
            elif isinstance(effect, effects.Share):
                self._links.append(effect.link)
        tab.effects = []
        if not self._fingers and (tab.table.lifted or tab.table.pressed or view.pressing):
            raise AssertionError("something is still held, with no finger on the glass")

    def _controls(self) -> Controls:
        view, screen = self._tab.view, self._tab.screen
        if screen:
            return Controls(screen.html, screen.id, in_dialog=bool(view.dialog))
        return Controls("".join([*view.labels.values(), *view.line.values()]), "", in_dialog=False)

    def _button(self) -> Target:
        """Each name is as likely as any other, however many days or games there are."""
        buttons = self._controls().buttons
        name = self._chance.choice(sorted({each.name for each in buttons}))
        return self._chance.choice([each for each in buttons if each.name == name])

    def _legal_move(self) -> None:
        _move(self._tab, self._chance)

    def _click(self) -> None:
        self._tab.send(Clicked(self._button()))

    def _finger_down(self) -> None:
        chance, tab, finger = self._chance, self._tab, self._chance.randint(2, 4)
        if finger in self._fingers:
            return
        target = Target("table")
        if tab.view.dialog and chance.random() < 0.1:
            target = tab.on_screen(Target("backdrop", in_dialog=True))
        elif tab.view.dialog or chance.random() < 0.6:
            target = self._button()
        x, y = tab.point(chance.choice(DECK + PILES))
        touch = Touch(finger, x, y, tab.clock.time, False, chance.choice(_WIDTHS))
        self._fingers[finger] = touch, target
        tab.send(PointerDown(touch, target))

    def _slide(self) -> None:
        if self._fingers:
            touch, target = self._chance.choice([*self._fingers.values()])
            x, y = self._tab.point(self._chance.choice(DECK + PILES))
            touch = touch._replace(x=x, y=y, time=self._tab.clock.time)
            self._fingers[touch.pointer] = touch, target
            if not self._tab.app.drag(touch):
                self._tab.send(PointerMoved(touch))

    def _finger_up(self) -> None:
        if self._fingers:
            touch, target = self._fingers.pop(self._chance.choice([*self._fingers]))
            # As in the page, a button that has gone from its own screen takes the press along.
            screen = self._tab.screen
            is_home = target.kind == "button" and target.owner == (screen.id if screen else "")
            has_gone = is_home and target not in self._controls().buttons
            touch = touch._replace(time=self._tab.clock.time)
            self._tab.send(PointerUp(touch, has_gone or self._chance.random() < 0.05))

    def _key(self) -> None:
        self._tab.keys(self._chance.choice(_KEYS))

    def _fill_in(self) -> None:
        controls = self._controls()
        if controls.forms and self._chance.random() < 0.5:
            self._tab.submit(controls.forms[0], self._chance.choice((*_TYPED, *self._links[-2:])))
        elif controls.fields:
            self._tab.send(self._chance.choice(controls.fields))

    def _page_event(self) -> None:
        self._tab.send(self._chance.choice(_EVENTS))

    def _wait(self) -> None:
        self._tab.wait(self._chance.choice((0.1, 0.6, 2.5, 9)))

    def _answer(self) -> None:
        """The worker, a share sheet or a file picker has finished, perhaps long after."""
        tab = self._tab
        match self._awaited.pop() if self._awaited else None:
            case effects.PickFile(photo_length=length) if length:
                tab.send(messages.FilePicked("foto.jpg", "data:image/jpeg;base64,/9j/" + "A" * 999))
            case effects.PickFile():
                tab.send(messages.FilePicked("kopie.json", self._file))
            case None if tab.question:
                tab.think() if self._thinks and self._chance.random() < 0.9 else tab.fail()
            case effects.SaveFile() | effects.Share() as effect:
                self._file = effect.text
                tab.send(messages.Sent(self._chance.choice(get_args(messages.Outcome))))

    def _resize(self) -> None:
        self._tab.send(messages.Resized(*self._chance.choice(_SIZES)))

    def _other_tab(self) -> None:
        Tab(self._tab.storage).keys(self._chance.choice("dnu"))
        self._tab.send("storage_changed")

    def _hide(self) -> None:
        self._tab.send("hidden", "shown")

    def _reload(self) -> None:
        self._tab = Tab(self._tab.storage, search=self._address)
        self._fingers, self._awaited = {}, []

    def _friend(self) -> None:
        """Someone answers a link, or sends a game of their own, which may be won."""
        chance = self._chance
        if chance.random() < 0.3:
            friend = Tab(Storage(stored(chance.choice(WINS).game(chance.choice((30, -3, None))))))
        else:
            self._send_link(self._tab)
            friend = Tab(search=_query(self._links[-1]) if self._links else "")
        for _ in range(chance.choice((0, 2, 9))):
            _move(friend, chance)
        self._send_link(friend)
        if self._links:
            self._open(self._links[-1])

    def _send_link(self, tab: Tab) -> None:
        tab.send(messages.Command("share"))
        if (dialog := tab.view.dialog) and dialog.name in ("share", "win"):
            sent = tab.submit("send", "").effects
            self._links += [each.link for each in sent if isinstance(each, effects.Share)]

    def _old_link(self) -> None:
        if self._links:
            self._open(self._chance.choice(self._links)[: self._chance.choice((None, None, -5))])

    def _open(self, link: str) -> None:
        self._address = _query(link)
        if self._chance.random() < 0.5:
            self._tab.send(messages.LinkFollowed(self._address))
        else:
            self._reload()


def _query(link: str) -> str:
    return link[link.index("?") :]


def _move(tab: Tab, chance: Random) -> None:
    if not tab.view.dialog and (moves := legal_moves(tab.game.position)):
        move = chance.choice(moves)
        for name in (STOCK,) if move in STOCK_MOVES else parts(move):
            tab.tap(name)
