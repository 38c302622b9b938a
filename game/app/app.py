"""Wires the parts together, and sends each named action to the one that does it."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from game.app import chrome
from game.app.address import read_link
from game.app.dealing import Dealing, linked_game, next_game
from game.app.finishing import Finishing
from game.app.hand import Hand
from game.app.playing import Playing
from game.app.ports import Cancel, Effect, Surroundings
from game.app.stage import Notice, Stage
from game.app.view import TableView, TableViewer
from game.player.saves import Sitting
from game.player.settings import Settings, choices
from game.table.keys import SHORTCUTS

if TYPE_CHECKING:
    from game.app.coaching import Coaching
    from game.app.dialogs import Dialog, Dialogs


class View(NamedTuple):
    table: TableView
    settings: Settings
    status: Mapping[str, str]
    notice: str
    can_undo: bool
    dialog: "Dialog | None"


class App:
    def __init__(self, around: Surroundings) -> None:
        self.stage = stage = Stage(around)
        link = read_link(around.query)
        # With a deal, draw and scoring are that game's alone; without, they are choices.
        wishes = {
            k: v for k, v in link.settings.items() if k == "lang" or "deal" not in around.query
        }
        if wishes:
            stage.change(**wishes)
        self.hand = Hand(
            around.shelf, around.clock, lambda: linked_game(stage, link) or next_game(stage)
        )
        self.hand.watchers.append(self._changed)
        self.playing = Playing(stage, self.hand)
        self.dealing = Dealing(stage, self.hand)
        self.finishing = Finishing(stage, self.hand)
        self._viewer = TableViewer()
        self._coaching: Coaching | None = None
        self._dialogs: Dialogs | None = None
        self._cancel_tick: Cancel | None = None
        self._just_won = False

        self.dealing.open_link(link)
        if around.query and around.shelf.is_saving:  # so that a reload is only a reload
            stage.effects.append(Effect("clear_address"))
        if around.installs_by_hand and not stage.settings.told_install:
            pictures = ("export", "caret-right", "plus-square")
            stage.stand("install", lambda: Notice(stage.say("notice.install"), pictures=pictures))
        if self.hand.position.won and not stage.passing:
            self.dialogs.open("win")

    # The coach and the dialogs are imported on first use, when the table is already playable.

    @property
    def coaching(self) -> "Coaching":
        if not self._coaching:
            from game.app.coaching import Coaching

            self._coaching = Coaching(self.stage, self.hand)
        return self._coaching

    @property
    def dialogs(self) -> "Dialogs":
        if not self._dialogs:
            from game.app.dialogs import Dialogs

            self._dialogs = Dialogs(self.stage, self.hand, self.dealing)
        return self._dialogs

    def wake_coach(self) -> None:
        if not self._coaching:
            self.coaching.watch()

    def follow_other_tabs(self) -> None:
        was_outdated = self.hand.is_outdated
        self.hand.follow_other_tabs()
        if self.hand.is_outdated and not was_outdated:
            self.stage.stand("trouble", lambda: Notice(self.stage.say("trouble.outdated")))

    def storage_changed(self) -> None:
        self.follow_other_tabs()
        self.stage.reload_settings()

    def act(self, name: str, value: str = "") -> None:
        self.finishing.stop()
        if name not in ("send_up", "dismiss", "let_go"):
            self.playing.let_go()
        if action := self._actions().get(name):
            if self._dialogs:
                self._dialogs.close()
            action()
        else:
            self.dialogs.act(name, value)

    def key(self, key: str) -> bool:
        """Whether the key meant something. Dialogs handle their own."""
        if key in SHORTCUTS:
            self.act(SHORTCUTS[key])
            return True
        if not self.playing.key(key):
            return False
        self.finishing.stop()
        return True

    def activate(self, name: str) -> None:
        self.finishing.stop()
        self.playing.activate(name)

    def set(self, name: str, value: str) -> None:
        chosen = {str(choice).lower(): choice for choice in choices(name)}[value]
        self.stage.change(**{name: chosen})
        if name == "sound":
            self.stage.sound("up")
        if name == "lang":
            self.dialogs.refresh()

    def view(self) -> View:
        stage, hand = self.stage, self.hand
        self._tell_win()
        self._tell_troubles()
        self._keep_time()
        self.playing.fit()
        dialog = self._dialogs.shown if self._dialogs else None
        finish = bool(self._coaching and self._coaching.finish) and not self.finishing.is_busy
        return View(
            table=self._viewer.view(stage, self.playing, hand.position),
            settings=stage.settings,
            status=chrome.status(stage, hand),
            notice=chrome.notice(stage.words, stage.notice, finish=finish, actions=not dialog),
            can_undo=hand.game.can_undo,
            dialog=dialog,
        )

    def _actions(self) -> dict[str, Callable[[], None]]:
        playing, dealing = self.playing, self.dealing
        return {
            "undo": playing.undo,
            "redo": playing.redo,
            "draw": playing.draw,
            "send_up": playing.send_up,
            "let_go": playing.let_go,
            "new": dealing.new,
            "again": dealing.new,
            "restart": dealing.restart,
            "back": dealing.go_back,
            "offer": dealing.take_offer,
            "hint": lambda: self.coaching.ask("tip"),
            "verdict": lambda: self.coaching.ask("verdict"),
            "rewind": lambda: self.coaching.ask("rewind"),
            "finish": self._finish,
            "dismiss": self._dismiss,
            "single_tap": self._choose_single_tap,
        }

    def _finish(self) -> None:
        if line := self.coaching.finish:
            self.finishing.start(line)

    def _dismiss(self) -> None:
        self.stage.dismiss()
        if self._coaching:
            self._coaching.hush()

    def _choose_single_tap(self) -> None:
        self.stage.change(single_tap=True)
        self.stage.show(Notice(self.stage.say("notice.single_tap")), seconds=8)

    def _changed(self, before: Sitting) -> None:
        stage, won = self.stage, self.hand.position.won
        stage.passing = None
        self._just_won = won and before.id == self.hand.sitting.id and not before.game.position.won
        if self._dialogs:
            self._dialogs.game_changed()

    def _tell_win(self) -> None:
        """Last, so that a screen reader hears the winning move first."""
        if self._just_won:
            self._just_won = False
            self.stage.announce(self.stage.say("win.told"))
            self.stage.sound("win")
            self.stage.effects += [Effect("celebrate"), Effect("persist")]

    def _tell_troubles(self) -> None:
        say, troubles = self.stage.say, self.stage.around.shelf.troubles
        told = [(kind, name.partition(":")[0]) for kind, name in troubles]

        def notice() -> Notice:
            texts = (say(f"trouble.{kind}", what=say(f"stored.{name}")) for kind, name in told)
            return Notice(" ".join(dict.fromkeys(texts)))

        if troubles:
            troubles.clear()
            self.stage.stand("trouble", notice)

    def _keep_time(self) -> None:
        """Wake once a second while a clock shows and runs, and otherwise never."""

        def tick() -> None:
            self._cancel_tick = None

        if self.hand.is_running and not self.stage.settings.hide_clock and not self._cancel_tick:
            wait = 1.01 - self.hand.milliseconds % 1000 / 1000
            self._cancel_tick = self.stage.around.clock.after(wait, tick)
