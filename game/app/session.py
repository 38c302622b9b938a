"""The app's way to the player's games. Only this module changes games and results."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Literal

from game.app.events import Event, Moved, Mover, Redone, Switched, Undone, Won
from game.app.ports import Device
from game.engine.cards import Card
from game.engine.history import Game
from game.engine.notation import Move
from game.engine.position import Position
from game.storage import ids, results
from game.storage.attempts import Attempt, steps_to, unfinished
from game.storage.games import Games
from game.storage.kept import CURRENT
from game.storage.results import Result
from game.storage.store import Trouble

if TYPE_CHECKING:
    from game.app.together.visit import Visit
    from game.stats.daily import Winner
    from game.stats.listing import Listing, Selection
    from game.stats.records import Standing
    from game.storage.backup import Additions, Backup
    from game.storage.marks import Mark

_LEFT_ALONE = 180  # seconds without a touch or a move, after which the clock stops


class Session:
    """Runs the clock of the game on the table, and tells subscribers what happens to that game."""

    def __init__(self, device: Device, first: Callable[[], tuple[Game, int]]) -> None:
        """Resumes the saved game, or else starts the game and day that `first` gives."""
        self.revision = 0  # goes up with every event
        self._store, self._clock = device.store, device.clock
        self._own = Games(device.store, device.clock.epoch, first)
        self._games = self._own  # those of the table, which during a visit is a friend's
        self.visit: Visit | None = None
        self._subscribers: list[Callable[[Event], None]] = []
        self._first = self.attempt
        self._has_told_outdated = False
        self.is_visible, self._is_paused = True, False
        self._since = self._touched = self._clock.now()

    def subscribe(self, subscriber: Callable[[Event], None]) -> None:
        self._subscribers.append(subscriber)

    @property
    def attempt(self) -> Attempt:
        """The current game as it is stored, with its id, its day, any help and the cards seen."""
        return self._games.current

    @property
    def game(self) -> Game:
        return self._games.game

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def held(self) -> frozenset[Card]:
        """Cards that were taken down or undone, and so do not go up by themselves."""
        return self._games.held

    @property
    def now(self) -> int:
        """Seconds since 1970."""
        return self._games.now

    @property
    def is_saving(self) -> bool:
        return self._store.is_saving

    @property
    def was_resumed(self) -> bool:
        """Whether the device had a game when the page started."""
        return self._own.was_resumed

    @property
    def previous(self) -> Attempt | None:
        """What "Terug naar vorig spel" goes back to."""
        return None if self.visit else self._own.previous()

    @property
    def has_earlier_games(self) -> bool:
        return bool(self.previous or results.pages(self._store))

    @property
    def has_left_a_game(self) -> bool:
        """Whether the previous game is worth going back to."""
        previous = self.previous
        return bool(previous and previous.has_moves and not previous.is_won)

    @property
    def can_undo_switch(self) -> bool:
        """Whether undo goes back to the game that was left, as nothing was played since."""
        return self._games.can_undo_switch

    @property
    def is_running(self) -> bool:
        is_at_table = self.is_visible and not self._is_paused
        return is_at_table and bool(self.game.moves) and not self.position.won

    @property
    def is_ticking(self) -> bool:
        return self.is_running and self._clock.now() < self._touched + _LEFT_ALONE

    @property
    def milliseconds(self) -> int:
        until = min(self._clock.now(), self._touched + _LEFT_ALONE)
        running = max(0, until - self._since) if self.is_running else 0
        return self.attempt.milliseconds + round(1000 * running)

    def results(self) -> list[Result]:
        """Each game that counts, once, oldest first."""
        from game.stats.statistics import results_that_count

        return results_that_count(self._own.result_lines(), self._own.current.id)

    def results_of(self, game: Game) -> list[Result]:
        """Those of this deal under these rules."""
        return self._own.results_of(game)

    def unfinished_at(self, number: int) -> list[Attempt]:
        """The attempts at this deal, under any rules, to go on with. The last played is first."""
        found = unfinished(self._own.all_attempts(), self._own.current)
        return [each for each in found if each.number == number]

    def attempts_at(self, game: Game) -> list[Attempt]:
        """At this deal under these rules. The last played is first."""
        return self._own.attempts_at(game)

    def replay(self, attempt: Attempt) -> Game | None:
        """None if the rules do not allow its steps."""
        return self._own.replay(attempt)

    def listing(self, selection: "Selection", most_finished: int) -> "Listing":
        from game.stats.listing import listing

        return listing(self._own, selection, most_finished)

    def standing(self) -> "Standing | None":
        """The records before and after the win on the table."""
        from game.stats import records

        return records.standing(self._own)

    def marks(self) -> "list[Mark] | None":
        """Of attempts that have ended, oldest first. None until a review or Oefenen was opened."""
        from game.storage import marks, practice

        if not practice.has_opened(self._store):
            return None
        current = self._own.current
        in_play = "" if current.is_won or current.stuck else marks.attempt_name(current)
        return [mark for mark in marks.load(self._store) if mark.attempt != in_play]

    def unmarked(self) -> list[Attempt]:
        """Those that ended lately and have no mark yet."""
        from game.storage import marks

        return marks.unmarked(self._own)

    def days_won(self) -> "dict[int, Winner]":
        from game.stats import daily

        return daily.days_won(self._own)

    def has_tried(self, day: int) -> bool:
        """Whether an attempt at that day's deal is kept."""
        return bool(self._own.all_attempts(ids.of_day(day)))

    def run_of_days(self) -> int:
        """How many daily deals in a row are won, up to today."""
        from game.stats import daily

        return daily.run_of_days(self.days_won(), self._clock.today())

    def take_troubles(self) -> list[tuple[Trouble | Literal["outdated"], str]]:
        """What has gone wrong with storage since the last time, each with what it concerns."""
        troubles, self._store.troubles = self._store.troubles, []
        if self._store.is_frozen and not self._has_told_outdated:
            self._has_told_outdated = True
            return [("outdated", CURRENT)]
        return [*troubles]

    # The current game

    def play(self, move: Move, *, by: Mover = "player", join: bool = False) -> None:
        with self._changing(lambda before: Moved(before, move, by)):
            self._games.play(move, join=join, by_coach=by == "demo")

    def undo(self) -> None:
        with self._changing(Undone):
            self._games.undo()

    def redo(self) -> None:
        with self._changing(Redone):
            self._games.redo()

    def rewind(self, cursor: int) -> None:
        with self._changing(Undone):
            self._games.rewind(cursor)

    def set_helped(self) -> None:
        if not self.attempt.helped:
            with self._changing():
                self._games.set_helped()

    def count_tip(self) -> None:
        with self._changing():
            self._games.count_tip()

    def set_tipped(self) -> None:
        """The move that was just made is the one that a tip gave."""
        with self._changing():
            self._games.set_tipped()

    def set_reviewed(self, attempt: Attempt) -> None:
        """Playing on in that game will count as help."""
        with self._changing():
            self._own.set_reviewed(attempt)

    def set_stuck(self) -> None:
        """The player has been told of this dead end."""
        with self._changing():
            self._games.set_stuck()

    def note_touch(self) -> None:
        """The player is there, so a clock that had stopped goes on from now."""
        now = self._clock.now()
        if now > self._touched + _LEFT_ALONE:
            self._games.set_clock(self.milliseconds)
            self._since = now
        self._touched = now

    def set_paused(self, is_paused: bool) -> None:
        """The clock stands still while the table shows something else."""
        if is_paused != self._is_paused:
            with self._changing():
                self._is_paused, self._touched = is_paused, self._since

    def set_visible(self, visible: bool) -> None:
        with self._changing():
            if self.is_running:
                self._games.save()
            self.is_visible, self._touched = visible, self._since

    # To another game. The current one is always kept.

    def deal(self, game: Game, day: int = 0) -> None:
        with self._switching():
            self._own.deal(game, day)

    def open(self, game: Game, day: int = 0) -> None:
        """A deal that the player named, which goes on where it was left."""
        with self._switching():
            self._own.open(game, day)

    def restart(self) -> None:
        with self._changing():
            self._games.restart()

    def play_again(self, game: Attempt | Result) -> None:
        start = Game.start(game.number, game.draw, game.scoring)
        with self._switching():
            self._own.play_again(game.id, start)

    def resume(self, attempt: Attempt) -> bool:
        """False if it turns out to be unreadable."""
        with self._switching():
            return self._own.resume(attempt)

    def undo_switch(self) -> bool:
        """False if the game that was left turns out to be unreadable."""
        with self._switching():
            return self._own.undo_switch()

    def try_from(self, attempt: Attempt, cursor: int) -> None:
        """Play on from where `cursor` moves of an attempt stand. That attempt stays as it is."""
        with self._switching():
            self._own.try_from(attempt, cursor)

    def try_moves(self, attempt: Attempt, game: Game) -> None:
        """The same from a position that the attempt may no longer have."""
        self.try_from(attempt._replace(steps=steps_to(game), tipped=""), game.cursor)

    # A friend's table. The player's own games wait, untouched.

    def start_visit(self, visit: "Visit") -> None:
        with self._switching():
            self._games, self.visit = visit.games(self._clock.epoch), visit

    def end_visit(self) -> None:
        with self._switching():
            pass

    def take_visited_game(self) -> None:
        """It becomes the player's own."""
        if visit := self.visit:
            attempt, game = self.attempt._replace(milliseconds=self.milliseconds), self.game
            with self._switching():
                self._own.take_by_link(attempt, game, visit.day)

    # All games

    def erase_results(self) -> None:
        from game.storage import erasing

        erasing.erase(self._own, "statistics")

    def erase_all(self, next_game: Callable[[], tuple[Game, int]]) -> None:
        from game.storage import erasing

        with self._switching():
            erasing.erase(self._own, "everything")
            self._own.start_afresh(*next_game())

    def recover(self, lost: Mapping[str, str], *, linked: int | None) -> bool:
        """Take in the second copy. `linked` is the deal of the link that opened the page.

        Returns whether its last game has become the previous one, as the player has gone on.
        """
        from game.storage import recovery

        order = self._first.order if self.was_resumed else 0
        start = recovery.Start(order, linked, self._own.current.has_same_steps(self._first))
        with self._changing():
            return recovery.take_in(self._own, lost, start)

    def write_backup(self) -> str:
        from game.storage import backup

        with self._changing():
            return backup.write(self._own)

    def additions(self, found: "Backup") -> "Additions":
        """What restoring it would add."""
        from game.storage import backup

        return backup.additions(self._own, found)

    def restore(self, found: "Backup") -> None:
        """Raises `backup.Refused` if there is no room."""
        from game.storage import backup

        with self._changing():
            backup.restore(self._own, found)

    def sync_with_other_tabs(self) -> None:
        if self._own.is_out_of_sync():
            with self._changing():
                self._own.sync_with_other_tabs()

    @contextmanager
    def _switching(self) -> Iterator[None]:
        """Any way to another game ends a visit."""
        with self._changing():
            self._games, self.visit = self._own, None
            yield

    @contextmanager
    def _changing(self, event: Callable[[Game], Event] = Switched) -> Iterator[None]:
        """Updates the clock before a change, and sends the event if the game has changed."""
        self._games.set_clock(self.milliseconds)
        self._since = self._clock.now()
        attempt, before = self.attempt, self.game
        yield
        if not attempt.has_same_steps(self.attempt):
            is_win = self.position.won and not before.position.won and self.attempt.covers(attempt)
            self.revision, self._touched = self.revision + 1, self._since
            told = event(before)
            for each in (told, Won(isinstance(told, Switched))) if is_win else (told,):
                for subscriber in self._subscribers:
                    subscriber(each)
