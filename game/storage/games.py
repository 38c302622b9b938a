"""All of a player's games on one device: the current one, those put aside, and their results."""

from collections.abc import Callable, Iterable
from random import getrandbits

from game.engine.cards import COLUMNS, FOUNDATIONS, Card
from game.engine.history import Game
from game.engine.notation import STOCK_MOVES, Move, Unreadable, parts
from game.storage import attempts, ids, kept, migration, results
from game.storage.attempts import Attempt
from game.storage.kept import CURRENT, PREVIOUS
from game.storage.parsing import Newer
from game.storage.results import Result
from game.storage.store import Store


class Games:
    """Stores each change as it is made. A move writes only the current game."""

    current: Attempt
    game: Game  # what the steps of `current` lead to

    def __init__(
        self, store: Store, epoch: Callable[[], float], first: Callable[[], tuple[Game, int]]
    ) -> None:
        """Resumes the stored game, or else starts the game and day that `first` gives."""
        self.store, self._epoch = store, epoch
        # The text of the current game. The two differ while storage is full.
        self._last_written = self._last_stored = ""
        found = store.read(CURRENT, kept.read_whole)
        self._has_current = found is not None
        if found:
            self.current, self.game = found
            self._last_written, self._last_stored = store.text(CURRENT), store.stored(CURRENT)
        migration.move_games(store, self._take_version_1)
        migration.move_results(store, self.now)
        self.was_resumed = self._has_current
        if self.was_resumed:
            self._count_missing_win()
        else:
            self.open(*first())

    @property
    def now(self) -> int:
        return ids.seconds(self._epoch())

    @property
    def held(self) -> frozenset[Card]:
        """Cards that were taken down or undone, and so do not go up by themselves."""
        return frozenset(map(Card, self.current.held.split()))

    # Looking

    def previous(self) -> Attempt | None:
        """What "Terug naar vorig spel" goes back to."""
        previous = self.store.read(PREVIOUS, kept.read)
        return None if not previous or self.current.covers(previous) else previous

    def all_attempts(self, game_id: str = "") -> list[Attempt]:
        """The attempts at one game or at all, the current one too. The last played is first."""
        on_table = (
            [self.current] if self._has_current and self.current.id.startswith(game_id) else []
        )
        found = attempts.merge(kept.load(self.store, game_id) + on_table)
        return sorted(found, key=lambda attempt: attempt.order, reverse=True)

    def attempts_at(self, game: Game, day: int = 0) -> list[Attempt]:
        """Those at this deal under these rules, or at this day's game."""
        found = self.all_attempts(ids.of_day(day) if day else "")
        return [each for each in found if each.is_deal(game.number, game.draw, game.scoring)]

    def result_lines(self) -> list[str]:
        """Every result, in no particular order."""
        return results.load(self.store) + migration.unmoved_results(self.store, self.now)

    def day_lines(self) -> list[str]:
        """The results of daily deals, and perhaps others."""
        return results.of_days(self.store) + migration.unmoved_results(self.store, self.now)

    def counted_lately(self, most_lines: int) -> list[str]:
        """Some of the newest results that count, found without reading all. It may be none."""
        is_migrating = migration.unmoved_pages(self.store)
        return [] if is_migrating else results.counted_lately(self.store, most_lines)

    def results_of(self, game: Game) -> list[Result]:
        """Those of this deal under these rules."""
        lines = results.at_deal(self.store, game.number)
        lines += migration.unmoved_results(self.store, self.now)
        deal = ids.deal_of(game)
        return [each for each in map(results.result_of, lines) if each.deal == deal]

    def replay(self, attempt: Attempt) -> Game | None:
        """None if the rules do not allow its steps. It is then set aside, and the player told."""
        try:
            return attempts.replay(attempt)
        except Unreadable:
            for name in (kept.name_of(attempt), PREVIOUS):
                self.store.read(name, kept.read_whole)
            return None

    # The current game

    def play(self, move: Move, *, join: bool = False, by_coach: bool = False) -> None:
        """`by_coach` is for a move of "Doe het voor"."""
        held = self.held
        if move not in STOCK_MOVES:
            card, target = parts(move)
            if target in FOUNDATIONS:
                held -= {card}
            elif target in COLUMNS and self.game.position.find(card)[0] in FOUNDATIONS:
                held |= {card}
        game = self.game.play(move, join=join)
        self._count_review_as_help()  # before a winning move's result is written
        self.current = attempts.before_a_move(self.current, self.game.cursor)
        if game.position.won:
            self.current = self.current._replace(won_by="coach" if by_coach else "player")
            self._record(self.current, game, self.now)
        elif self.current.won_by:
            self.current = self.current._replace(won_by="")
        self._step(f"+{move}" if join else move, game, held)

    def undo(self) -> None:
        game = self.game.undo()
        self._step(f"@{game.cursor}", game, self.held | _cards_up(self.game) - _cards_up(game))

    def redo(self) -> None:
        game = self.game.redo()
        self._step(f"@{game.cursor}", game, self.held)

    def rewind(self, cursor: int) -> None:
        if cursor < self.game.cursor:
            self._step(f"^{cursor}", self.game.rewind(cursor), self.held)

    def set_clock(self, milliseconds: int) -> None:
        """It is stored with the next change, or by `save`."""
        self.current = self.current._replace(
            milliseconds=min(milliseconds, attempts.MOST_MILLISECONDS)
        )

    def set_helped(self) -> None:
        self._set_current(self.current._replace(helped=True), self.game)

    def count_tip(self) -> None:
        self._set_current(self.current._replace(tips=self.current.tips + 1), self.game)

    def set_tipped(self) -> None:
        """The move that was just made is the one that a tip gave."""
        tipped = f"{self.current.tipped}{self.game.cursor - 1} "
        self._set_current(self.current._replace(tipped=tipped), self.game)

    def set_reviewed(self, attempt: Attempt) -> None:
        """For all attempts at that game, which need not be the current one."""
        for each in kept.load(self.store, attempt.id):
            if each.retake == attempt.retake and not each.reviewed:
                self.store.write(kept.name_of(each), kept.write(each._replace(reviewed=True)))
        if (self.current.id, self.current.retake) == (attempt.id, attempt.retake):
            self._set_current(self.current._replace(reviewed=True), self.game)

    def forget_win(self) -> None:
        """Its result was erased, so a start must not count it again."""
        self._set_current(self.current._replace(won_by=""), self.game)

    def set_stuck(self) -> None:
        self._set_current(self.current._replace(stuck=True), self.game)

    def save(self) -> None:
        text = kept.write(self.current)
        self.store.write(CURRENT, text)
        self._last_written = text
        self._last_stored = self.store.stored(CURRENT) if self.store.is_waiting(CURRENT) else text

    # To another game. The current one is always kept.

    def deal(self, game: Game, day: int = 0) -> None:
        """Start a new game. A day has only one, so that is opened as it stands."""
        if day:
            self.open(game, day)
        else:
            self._switch(_attempt(ids.fresh(self.now), game), game)

    def open(self, game: Game, day: int = 0) -> None:
        """Go to a deal that the player named. If they have played it, this is that same game."""
        tried = self.attempts_at(game, day)
        last = next((each for each in tried if each.has_moves), None)
        if last and not last.is_won and self.resume(last):
            return
        if known := self._known_id(game, day):
            self.play_again(known, game)
        else:
            self._switch(_attempt(ids.of_deal(ids.deal_of(game)), game), game)

    def take_by_link(self, attempt: Attempt, game: Game, day: int) -> None:
        """Go on with a game from another device, as the one game that it is there."""
        game_id = self._known_id(game, day) or ids.of_deal(ids.deal_of(game))
        standing = game.restart().play(*game.moves[: game.cursor])
        steps = attempts.TAKEN_OVER + attempts.steps_to(standing)
        self.resume(attempt._replace(id=game_id, steps=steps, begun=bool(game.cursor), won_by=""))

    def play_again(self, game_id: str, start: Game) -> None:
        """A new attempt at a game, which still counts once."""
        again = _attempt(game_id, start, again=True)
        if again.day:
            from game.storage import days

            again = again._replace(retake=days.coach_wins(self.store, again.day))
        self._switch(self._with_history(again, start), start)

    def start_afresh(self, game: Game, day: int) -> None:
        """Deal a game, and keep nothing of the current one."""
        self._has_current = False
        self.deal(game, day)

    def restart(self) -> None:
        self.play_again(self.current.id, self.game.restart())

    def resume(self, attempt: Attempt) -> bool:
        """Take up an attempt where it was left, if it can be read."""
        attempt = self._latest(attempt)
        if game := self.replay(attempt):
            self._switch(self._with_history(attempt.with_position(game), game), game)
        return game is not None

    def try_from(self, attempt: Attempt, cursor: int) -> None:
        """A new attempt from a position of an earlier one, which stays. It counts as help."""
        if game := self.replay(attempt):
            game = game.restart().play(*game.moves[:cursor])
            again = _attempt(attempt.id, game, again=True)
            again = again._replace(
                milliseconds=attempt.milliseconds, helped=True, retake=attempt.retake
            )
            again = attempts.before_a_move(again._replace(tipped=attempt.tipped), cursor)
            self._switch(self._with_history(again, game), game)

    @property
    def can_undo_switch(self) -> bool:
        """Whether nothing was played since the previous game was left, which may be a slip."""
        return not self.current.has_moves and self.previous() is not None

    def undo_switch(self) -> bool:
        """Go back to the game that was last left, as if it never was. False if it is unreadable."""
        left = self._last_left()
        if not left or not (game := self.replay(latest := self._latest(left))):
            return False
        self._put_on_table(self._with_history(latest.with_position(game), game), game)
        results.remove_loss(self.store, left.id, since=left.played)
        others = [each for each in self.all_attempts() if not self.current.covers(each)]
        before = max(others, key=lambda each: (not each.is_glance, each.has_moves), default=None)
        self.store.write(PREVIOUS, kept.write(before) if before and before.has_moves else "")
        return True

    # Changes from elsewhere

    def is_out_of_sync(self) -> bool:
        """Whether `sync_with_other_tabs` may have anything to do."""
        return not self._last_written == self._last_stored == self.store.stored(CURRENT)

    def sync_with_other_tabs(self) -> None:
        """Take over what another tab has stored. Whatever only this tab has is kept as well."""
        if self.store.is_frozen:
            return
        text = self.store.stored(CURRENT)
        if text and text not in (self._last_written, self._last_stored):
            self._adopt(text)
        elif text == self._last_written:
            self._last_stored = text

    def advance_to_latest(self, others: Iterable[Attempt] = ()) -> None:
        """After a merge: go on from the latest copy of the current game."""
        latest = self._latest(self.current, others)
        # If it was won elsewhere, the table would be left with four kings.
        latest = self._with_history(self.current if latest.was_won else latest, self.game)
        if latest != self.current and (game := self.replay(latest)):
            self._set_current(latest, game)

    def take_over(self, current: Attempt, previous: Attempt | None) -> None:
        """Put a game from another tab or device on the table. Ours is kept, without a loss."""
        if game := self.replay(current):
            if self._has_current:
                self._put_aside(current)
            if previous and not (self._has_current and self.current.has_moves):
                self.set_previous(previous)
            self._set_current(current, game)

    def replace_current(self, attempt: Attempt) -> None:
        """Put a game on the table, and keep nothing of the one that was there."""
        if game := self.replay(attempt):
            self._set_current(attempt, game)

    def set_previous(self, attempt: Attempt) -> None:
        self.store.write(PREVIOUS, kept.write(attempt))

    def _count_review_as_help(self) -> None:
        if self.current.reviewed:
            self.current = self.current._replace(helped=True)

    def _known_id(self, game: Game, day: int) -> str | None:
        if day:
            return ids.of_day(day)
        return next((each.id for each in self.attempts_at(game) or self.results_of(game)), None)

    def _step(self, step: str, game: Game, held: frozenset[Card]) -> None:
        self._count_review_as_help()
        current, before, after, now = self.current, self.game.position, game.position, self.now
        current = current._replace(
            steps=f"{current.steps}{step} ",
            order=max(now, current.order),
            played=now,
            held=" ".join(sorted(held)),
            stuck=current.stuck
            and (before.closed, before.cards_up) == (after.closed, after.cards_up),
            begun=current.begun or bool(game.moves),
        )
        self._set_current(current.with_position(game), game)

    def _set_current(self, current: Attempt, game: Game) -> None:
        self.current, self.game, self._has_current = current, game, True
        self.save()

    def _switch(self, taken: Attempt, game: Game) -> None:
        if self._has_current and self.current.id != taken.id and self._is_lost_by_leaving():
            self._record(self.current, self.game, self.now)
        self._put_on_table(taken, game)

    def _last_left(self) -> Attempt | None:
        """The previous game, or a later one that it skips for having only a few draws."""
        previous = self.previous()
        if not previous:
            return None
        glances = (each for each in self.all_attempts() if each.has_moves and each.is_glance)
        return next((a for a in glances if previous.order < a.order < self.current.order), previous)

    def _is_lost_by_leaving(self) -> bool:
        """A deal that was only looked at is no loss, but one that was played and restarted is."""
        if not self.current.begun or self.current.was_won:
            return False
        return not all(each.is_glance for each in self.all_attempts(self.current.id))

    def _put_on_table(self, taken: Attempt, game: Game) -> None:
        now = order = self.now
        if self._has_current:
            if not taken.covers(self.current):
                kept.make_room_for(self.store, self.current)
            self._put_aside(taken)
            order = ids.after(self.current.order, now)
        self._set_current(taken._replace(order=max(order, taken.order), played=now), game)

    def _put_aside(self, taken: Attempt) -> None:
        left = self.current
        if taken.covers(left):
            return
        kept.add(self.store, left, instead_of=CURRENT)
        previous = self.previous()
        if not previous or taken.covers(previous) or not _is_skipped(left, previous):
            self.set_previous(left)

    def _record(self, attempt: Attempt, game: Game, when: int) -> None:
        if game.position.won and attempt.won_by == "coach" and attempt.day:
            from game.storage import days

            days.add_coach_win(self.store, attempt.day, when)
        deal = (game.number, game.draw, game.scoring)
        figures = (attempt.milliseconds // 1000, game.cursor, game.score)
        result = Result(attempt.id, game.position.won, when, *deal, attempt.helped, *figures, when)
        results.add(self.store, result)

    def _latest(self, attempt: Attempt, others: Iterable[Attempt] = ()) -> Attempt:
        copies = attempts.merge([attempt, *self.all_attempts(attempt.id), *others])
        return max((copy for copy in copies if copy.covers(attempt)), key=lambda copy: copy.order)

    def _with_history(self, attempt: Attempt, game: Game) -> Attempt:
        """With the facts of the game's other attempts, and any help that its results show."""
        attempt = attempt.with_game_facts(self.all_attempts(attempt.id))
        earlier = [] if attempt.retake else self.results_of(game)
        helped = any(each.helped and each.id == attempt.id for each in earlier)
        return attempt._replace(helped=attempt.helped or helped)

    def _adopt(self, text: str) -> None:
        try:
            theirs, game = kept.read_whole(text)
        except Newer:
            self.store.is_frozen = True
            return
        except Unreadable:
            self.store.set_aside(CURRENT, text)
            self.save()
            return
        ours, was_unsaved = self.current, self.store.is_waiting(CURRENT)
        if ours.covers(theirs) and ours.steps != theirs.steps:
            self._set_current(ours.with_game_facts([theirs]), self.game)
        elif was_unsaved:
            self.store.write(CURRENT, text)  # so that ours no longer waits to take its place
            self.take_over(theirs.with_game_facts([ours]), None)
        else:
            if not theirs.covers(ours):  # both tabs may have moved at the same instant
                kept.add(self.store, ours, instead_of=CURRENT)
            self.current, self.game = theirs.with_game_facts([ours]), game
            self._last_written = self._last_stored = text

    def _take_version_1(self, theirs: Attempt, previous: Attempt | None) -> None:
        """Its game comes on the table, unless a later copy of it is stored."""
        ours = self.all_attempts(theirs.id)
        if not (self._has_current and any(each.covers(theirs) for each in ours)):
            self.take_over(theirs.with_game_facts(ours), previous)

    def _count_missing_win(self) -> None:
        """Storage may have had room for the won table, but not for its result."""
        current = self.current
        if current.won_by and not any(each.won for each in self.results_of(self.game)):
            whole = self.game._replace(cursor=len(self.game.moves))
            self._record(current, whole, current.played)


def _is_skipped(left: Attempt, previous: Attempt) -> bool:
    """Whether `previous` stays the previous game, because `left` was played too little."""
    if previous.is_won or not left.is_glance:
        return False
    return not (previous.is_glance and left.has_moves)


def _attempt(game_id: str, game: Game, *, again: bool = False) -> Attempt:
    steps = (f"#{getrandbits(24):06x} " if again else "") + attempts.steps_to(game)
    attempt = Attempt(game_id, game.number, game.draw, game.scoring, steps, begun=bool(game.moves))
    return attempt.with_position(game)


def _cards_up(game: Game) -> set[Card]:
    return {card for foundation in game.position.foundations for card in foundation}
