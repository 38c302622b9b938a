"""Every way to another game: new, again, back, the daily deal, a number, a link."""

from collections.abc import Callable
from random import Random

from game.app.context import Context
from game.app.notices import Notice
from game.app.ports import Device
from game.deals import catalogue, days
from game.deals.links import Link
from game.engine.history import Game
from game.engine.score import Scoring
from game.storage import dealer
from game.storage.attempts import Attempt
from game.storage.results import Result
from game.storage.settings import Settings

_SHOWN_OF_A_FAULT = 24  # characters
_MOST_PICKS = 20  # about one deal in eight is that of a recent day


def first_game(link: Link, device: Device, settings: Settings) -> tuple[Game, int]:
    """The game for a device that has none yet, and its day."""
    game = linked_game(link, settings)
    return (game, day_of(game, device, link)) if game else next_game(device, settings)


def linked_settings(link: Link, settings: Settings) -> Settings:
    """With a deal, a link's draw and scoring are for that game alone; without, they are choices."""
    settings = settings._replace(lang=link.lang or settings.lang)
    if link.number is not None or "deal" in (*link.faults, link.doubled):
        return settings
    return settings._replace(
        draw=link.draw or settings.draw, scoring=link.scoring or settings.scoring
    )


def next_game(device: Device, settings: Settings) -> tuple[Game, int]:
    """It passes over the deals that are a day's game, which the player may have played."""
    for _ in range(_MOST_PICKS):
        number = dealer.next_number(device.store, settings, Random())
        game = Game.start(number, settings.draw, settings.scoring)
        if not (day := day_of(game, device)):
            break
    return game, day


def grade_of(game: Game) -> str | None:
    return catalogue.grade_of(game.number, game.draw, vegas=game.scoring == "vegas")


def linked_game(link: Link, settings: Settings) -> Game | None:
    """A link means the same game to everyone, whatever their own rules are."""
    if link.number is None or not link.is_clear:
        return None
    scoring = link.scoring or _without_pass_limit(settings.scoring)
    return Game.start(link.number, link.draw or 1, scoring)


def day_of(game: Game, device: Device, link: Link | None = None) -> int:
    """One rule for a deal that is dealt, typed or linked, so that it has one name for everyone."""
    if game.draw != 1 or game.scoring == "vegas":
        return 0
    is_daily = bool(link and link.is_daily)
    return days.day_of_deal(game.number, device.clock.today(), is_daily=is_daily)


def _without_pass_limit(scoring: Scoring) -> Scoring:
    return "none" if scoring == "vegas" else scoring


class Dealer:
    """Changes the current game for another, and tells the player."""

    def __init__(self, context: Context, can_finish: Callable[[], bool]) -> None:
        """`can_finish` says whether the game has "Afmaken"."""
        self._context, self._session, self._device = context, context.session, context.device
        self._can_finish = can_finish
        self._nearly_won: Attempt | None = None  # the last game that was left with "Afmaken"
        self._offered: tuple[Game, Link] | None = None  # a linked deal that was played before

    def new(self) -> None:
        self._leave()
        self._session.deal(*next_game(self._device, self._context.settings))
        self._tell_game()

    def by_number(self, number: int) -> None:
        settings = self._context.settings
        self._open(Game.start(number, settings.draw, settings.scoring))

    def daily(self, day: int) -> None:
        if self._session.attempt.day != day or self._session.position.won:
            scoring = _without_pass_limit(self._context.settings.scoring)
            self._leave()
            self._session.open(Game.start(catalogue.daily(day), 1, scoring), day)
            self._tell_game()

    def resume(self, game: Attempt | Result, *, afresh: bool = False) -> None:
        """Go on with an attempt, or play a finished game again."""
        self._leave()
        if afresh or isinstance(game, Result):
            self._session.play_again(game)
            self._tell_game()
        elif self._session.resume(game):
            self._tell_back()

    def restart(self) -> None:
        if self._session.game.moves:
            self._leave()
            self._session.restart()
            self._tell_dealt(self._context.say("notice.restarted"), offer_back=True)

    def apply_rules(self) -> None:
        """Deal an untouched game again, under the draw and scoring that were just chosen."""
        settings, old = self._context.settings, self._session.game
        game = Game.start(old.number, settings.draw, settings.scoring)
        if self._session.visit or old.moves or (old.draw, old.scoring) == (game.draw, game.scoring):
            return
        # A catalogue deal can be won under its own rules only.
        is_unproven = grade_of(old) and game.position.rules != old.position.rules
        if is_unproven or self._session.attempt.begun:
            self._session.deal(*next_game(self._device, settings))
        else:
            self._session.open(game, self._session.attempt.day)
        self._context.outbox.add("deal")

    def apply_level(self) -> None:
        """Change an untouched game for one of the grade that was just chosen."""
        settings, game = self._context.settings, self._session.game
        if not (game.moves or self._session.visit) and grade_of(game) != settings.level:
            self._session.deal(*next_game(self._device, settings))
            self._context.outbox.add("deal")

    def go_back(self) -> None:
        if previous := self._session.previous:
            self.resume(previous)

    def undo_switch(self) -> None:
        if self._session.undo_switch():
            self._context.sound("move")
            self._tell_back()

    def take_offer(self) -> None:
        if self._offered:
            self._open(*self._offered)

    def open_link(self, link: Link) -> None:
        context, ours = self._context, self._session.attempt
        game = linked_game(link, context.settings)
        asked = (link.draw or ours.draw, link.scoring or ours.scoring)
        if game and not ours.is_deal(game.number, game.draw, game.scoring):
            self._open_linked(game, link)
        elif link.is_clear and asked != (ours.draw, ours.scoring) and not ours.begun:
            # Nothing is lost by dealing an untouched game again under the rules asked for.
            if game:
                self._open(game, link)
            else:
                self.new()
        if link.doubled:
            context.notices.show(Notice(context.say("link.doubled", name=link.doubled)))
        for name, value in list(link.faults.items())[:1]:
            shown = value if len(value) <= _SHOWN_OF_A_FAULT else value[:_SHOWN_OF_A_FAULT] + "…"
            text = context.say(f"link.{name}", value=shown) if value else context.say("link.cut")
            context.notices.show(Notice(text))

    def _open_linked(self, game: Game, link: Link) -> None:
        """People reopen the same message for weeks; that must not end the game they are in."""
        if self._session.results_of(game):
            self._offered = (game, link)
            text = self._context.say("link.known", deal=game.number)
            self._context.notices.show(Notice(text, ("offer",)))
        else:
            self._open(game, link)

    def _open(self, game: Game, link: Link | None = None) -> None:
        day = day_of(game, self._device, link)
        if day and not (link and link.is_daily):
            # These cards may be under way as a game of their own, which is then the one meant.
            kept = self._session.unfinished_at(game.number)
            same = (each.day for each in kept if each.is_deal(game.number, game.draw, game.scoring))
            day = next(same, day)
        self._leave()
        self._session.open(game, day)
        self._tell_game()

    def _leave(self) -> None:
        if self._can_finish():
            self._nearly_won = self._session.attempt

    def _tell_nearly_won(self, text: str) -> bool:
        """If the way back leads to such a game. It stays until the next move."""
        previous = self._nearly_won and self._session.previous
        if not (previous and self._nearly_won and previous.has_same_steps(self._nearly_won)):
            return False
        self._context.outbox.announce(text)
        self._context.notices.show(Notice(self._context.say("notice.nearly_won"), ("back",)))
        return True

    def _tell_game(self) -> None:
        if self._session.game.moves:
            self._tell_back()
            return
        offer_back = self._session.has_left_a_game
        self._tell_dealt(self._context.say("notice.dealt"), offer_back=offer_back)
        if self._device.store.is_saving:  # an update reloads the page
            self._context.outbox.add("take_update")

    def _tell_back(self) -> None:
        text = self._context.say("notice.back", deal=self._session.game.number)
        if not self._tell_nearly_won(text):
            self._context.notices.remark(text)

    def _tell_dealt(self, text: str, *, offer_back: bool) -> None:
        context = self._context
        if not offer_back:
            context.outbox.announce(text)
        elif not self._tell_nearly_won(text):
            context.notices.show(Notice(text, ("back",)), seconds=20)
        context.outbox.add("deal")
        context.sound("deal")
