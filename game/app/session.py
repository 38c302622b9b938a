"""The game in hand and the one before it. Only this module writes saves and results."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from game.app.ports import Device
from game.engine.cards import COLUMNS, FOUNDATIONS
from game.engine.history import Game
from game.engine.notation import STOCK_MOVES, Move, Unreadable, parts
from game.engine.position import Position
from game.player import results, saves
from game.player.records import Newer
from game.player.results import Result
from game.player.saves import Save, Sitting
from game.player.shelf import Trouble


class Change(NamedTuple):
    """What has happened to the game in hand."""

    before: Game
    is_win: bool  # it is the same game, and its last card has just gone up


class Session:
    """Owns the game in hand and its clock, and saves every change."""

    def __init__(self, device: Device, first: Callable[[], Game]) -> None:
        """Resumes the saved game, or else starts the one that `first` gives."""
        self.moment = 0  # goes up whenever another position comes on the table
        self._shelf, self._clock = shelf, clock = device.shelf, device.clock
        self._before: Sitting | None = None  # as it was before the change that is not taken yet
        self._is_outdated = False  # a later release has saved from another tab
        self._has_told_outdated = False
        self._visible = True
        self._since = clock.now()
        saved = shelf.read(saves.NAME, saves.read, saves.salvage)
        self.was_resumed = saved is not None
        self._save = saved or Save(self._sitting(first()))
        self._stored = shelf.text(saves.NAME)
        if not saved:
            self._store()

    @property
    def sitting(self) -> Sitting:
        return self._save.hand

    @property
    def game(self) -> Game:
        return self._save.hand.game

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def unfinished(self) -> Sitting | None:
        """The previous game, if it is worth going back to."""
        previous = self._save.previous
        return previous if previous and previous.is_under_way else None

    @property
    def can_go_back(self) -> bool:
        return self._save.previous is not None

    @property
    def is_running(self) -> bool:
        return self._visible and self.sitting.is_under_way

    @property
    def milliseconds(self) -> int:
        running = self._clock.now() - self._since if self.is_running else 0
        return min(self.sitting.milliseconds + round(1000 * running), saves.MOST_MILLISECONDS)

    def take_change(self) -> Change | None:
        """What has happened since the last time that this was asked."""
        before, self._before = self._before, None
        if not before:
            return None
        is_win = self.position.won and before.id == self.sitting.id and not before.game.position.won
        return Change(before.game, is_win)

    def take_troubles(self) -> list[tuple[Trouble | Literal["outdated"], str]]:
        """What has gone wrong with storage since the last time, each with what it concerns."""
        troubles, self._shelf.troubles = self._shelf.troubles, []
        if self._is_outdated and not self._has_told_outdated:
            self._has_told_outdated = True
            return [("outdated", saves.NAME)]
        return [*troubles]

    def play(self, move: Move, *, join: bool = False) -> None:
        game, held = self.game, self.sitting.held
        if move not in STOCK_MOVES:
            card, target = parts(move)
            if target in FOUNDATIONS:
                held -= {card}
            elif target in COLUMNS and game.position.find(card)[0] in FOUNDATIONS:
                held |= {card}
        self._go_on(self._timed()._replace(game=game.play(move, join=join), held=held, begun=True))

    def undo(self) -> None:
        game = self.game.undo()
        undone = {card for up in self.position.foundations for card in up}
        undone -= {card for up in game.position.foundations for card in up}
        self._go_on(self._timed()._replace(game=game, held=self.sitting.held | undone))

    def redo(self) -> None:
        self._go_on(self._timed()._replace(game=self.game.redo()))

    def rewind(self, cursor: int) -> None:
        self._go_on(self._timed()._replace(game=self.game.rewind(cursor)))

    def mark_helped(self) -> None:
        if not self.sitting.helped:
            self._go_on(self._timed()._replace(helped=True))

    def begin(self, game: Game, day: int = 0) -> None:
        sitting = self._sitting(game, day)
        if day:  # another go at a daily deal is a restart, and counts once
            sitting = sitting._replace(id=results.id_of_day(self._shelf, day) or sitting.id)
        self.take_up(Save(sitting, self._save.previous))

    def restart(self) -> None:
        again = self.sitting._replace(game=self.game.restart(), milliseconds=0, held=frozenset())
        self.take_up(Save(again, self._save.previous))

    def go_back(self) -> None:
        if self._save.previous:
            self.take_up(Save(self._save.previous))

    def take_up(self, save: Save) -> None:
        """Put the game in hand aside for another. One with no moves pushes out none with some."""
        left, (hand, previous) = self._timed(), save
        if hand.id == left.id:  # an attempt before or after a restart: it is one game
            hand = hand._replace(won=hand.won or left.won, helped=hand.helped or left.helped)
        elif left.begun and not left.won:
            self._record(left)
        if left.game.moves or not (previous and previous.game.moves):
            previous = left
        self._replace(Save(hand, previous))

    def set_visible(self, visible: bool) -> None:
        was_running = self.is_running
        self._save, self._visible = self.snapshot(), visible
        self._since = self._clock.now()
        if was_running:
            self._store()

    def snapshot(self) -> Save:
        return self._save._replace(hand=self._timed())

    def results(self) -> list[Result]:
        """Each game that counts, once."""
        return results.tally(results.lines(self._shelf), self.sitting.id)

    def erase_results(self) -> None:
        results.clear(self._shelf)

    def follow_other_tabs(self) -> None:
        """Take over what another tab has saved, so that we never write over its moves."""
        text = self._shelf.text(saves.NAME)
        if not text or text == self._stored or self._is_outdated:
            return
        try:
            save = saves.read(text)
        except Newer:
            self._is_outdated = True
            self._shelf.freeze()
        except Unreadable:
            self._shelf.set_aside(saves.NAME, text)
            self._store()
        else:
            self._stored = text
            self._replace(save, store=False)

    def _sitting(self, game: Game, day: int = 0) -> Sitting:
        return Sitting(saves.new_id(self._clock.epoch()), game, day)

    def _record(self, sitting: Sitting) -> None:
        results.add(self._shelf, [results.line_of(sitting, self._clock.epoch())])

    def _timed(self) -> Sitting:
        return self.sitting._replace(milliseconds=self.milliseconds)

    def _go_on(self, sitting: Sitting) -> None:
        if sitting.game.position.won and not sitting.won:
            # The result goes first: written twice it counts once, but never written it is lost.
            self._record(sitting)
            sitting = sitting._replace(won=True)
        self._replace(self._save._replace(hand=sitting))

    def _replace(self, save: Save, *, store: bool = True) -> None:
        before = self.sitting
        self._save, self._since = save, self._clock.now()
        if store:
            self._store()
        if (before.id, before.game.cursor) != (save.hand.id, self.game.cursor) or (
            before.game.moves != self.game.moves
        ):
            self.moment += 1
            self._before = self._before or before

    def _store(self) -> None:
        self._stored = saves.write(self._save)
        self._shelf.write(saves.NAME, self._stored)
