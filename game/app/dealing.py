"""Every way to another game: new, again, back, the daily deal, a number, a link."""

from random import Random

from game.app.context import Context
from game.app.notices import Notice
from game.engine.history import Game
from game.engine.score import Scoring
from game.player import catalogue, dealer, results
from game.player.links import Link
from game.player.settings import Settings
from game.player.shelf import Shelf

_SHOWN_OF_A_FAULT = 24  # characters


def next_game(shelf: Shelf, settings: Settings) -> Game:
    number = dealer.next_number(shelf, settings, Random())
    return Game.start(number, settings.draw, settings.scoring)


def linked_game(link: Link, settings: Settings) -> Game | None:
    """A link means the same game to everyone, whatever their own rules are."""
    if link.number is None or not link.is_clear:
        return None
    scoring = link.scoring or _without_pass_limit(settings.scoring)
    return Game.start(link.number, link.draw or 1, scoring)


def linked_settings(link: Link, settings: Settings) -> Settings:
    """With a deal, a link's draw and scoring are for that game alone; without, they are choices."""
    settings = settings._replace(lang=link.lang or settings.lang)
    if link.number is not None or "deal" in (*link.faults, link.doubled):
        return settings
    return settings._replace(
        draw=link.draw or settings.draw, scoring=link.scoring or settings.scoring
    )


def _without_pass_limit(scoring: Scoring) -> Scoring:
    return "none" if scoring == "vegas" else scoring


def _is_same_deal(one: Game, other: Game) -> bool:
    return (one.number, one.position.rules) == (other.number, other.position.rules)


class Dealing:
    """Changes the game in hand for another, and tells the player."""

    def __init__(self, context: Context) -> None:
        self._context, self._session, self._shelf = context, context.session, context.device.shelf
        self._offered: Game | None = None  # a linked deal that was played before

    def new(self) -> None:
        self._begin(next_game(self._shelf, self._context.settings))

    def by_number(self, number: int) -> None:
        settings = self._context.settings
        self._begin(Game.start(number, settings.draw, settings.scoring))

    def daily(self, day: int) -> None:
        if self._session.sitting.day == day and not self._session.position.won:
            return
        previous = self._session.unfinished
        if previous and previous.day == day:
            self.go_back()
        else:
            scoring = _without_pass_limit(self._context.settings.scoring)
            self._begin(Game.start(catalogue.daily(day), 1, scoring), day)

    def restart(self) -> None:
        if self._session.game.moves:
            self._session.restart()
            self._dealt(self._context.say("notice.restarted"), offer_back=True)

    def go_back(self) -> None:
        if self._session.can_go_back:
            self._session.go_back()
            text = self._context.say("notice.back", deal=self._session.game.number)
            self._context.notices.remark(text)

    def take_offer(self) -> None:
        game, previous = self._offered, self._session.unfinished
        if game and previous and _is_same_deal(game, previous.game):
            self.go_back()
        elif game:
            self._begin(game)

    def open_link(self, link: Link) -> None:
        context, ours = self._context, self._session.game
        game = linked_game(link, context.settings)
        has_other_rules = link.draw not in (None, ours.draw) or link.scoring not in (
            None,
            ours.scoring,
        )
        if not self._session.was_resumed:
            context.outbox.add("deal")
        elif game and not _is_same_deal(game, ours):
            self._open(game)
        elif link.is_clear and has_other_rules and not self._session.sitting.begun:
            # Nothing is lost by dealing an untouched game again under the rules asked for.
            self._begin(game or next_game(self._shelf, context.settings))
        if link.doubled:
            context.notices.show(Notice(context.say("link.doubled", name=link.doubled)))
        for name, value in list(link.faults.items())[:1]:
            shown = value if len(value) <= _SHOWN_OF_A_FAULT else value[:_SHOWN_OF_A_FAULT] + "…"
            context.notices.show(Notice(context.say(f"link.{name}", value=shown)))

    def _open(self, game: Game) -> None:
        """People reopen the same message for weeks; that must not end the game they are in."""
        if results.was_played(self._shelf, game):
            self._offered = game
            text = self._context.say("link.known", deal=game.number)
            self._context.notices.show(Notice(text, ("offer",)))
        else:
            self._begin(game)

    def _begin(self, game: Game, day: int = 0) -> None:
        self._session.begin(game, day)
        offer_back = self._session.unfinished is not None
        self._dealt(self._context.say("notice.dealt"), offer_back=offer_back)
        if self._shelf.is_saving:  # an update reloads the page
            self._context.outbox.add("take_update")

    def _dealt(self, text: str, *, offer_back: bool) -> None:
        context = self._context
        if offer_back:
            context.notices.show(Notice(text, ("back",)), seconds=20)
        else:
            context.outbox.announce(text)
        context.outbox.add("deal")
        context.sound("deal")
