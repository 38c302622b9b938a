"""Every way to another game: new, again, back, the daily deal, a number, a link."""

from random import Random

from game.app.address import Link
from game.app.hand import Hand
from game.app.ports import Effect
from game.app.stage import Notice, Stage
from game.engine.history import Game
from game.engine.score import Scoring
from game.player import catalogue, dealer, results
from game.player.settings import from_record, to_record

_SHOWN_OF_A_FAULT = 24  # characters


def next_game(stage: Stage) -> Game:
    settings = stage.settings
    number = dealer.next_number(stage.around.shelf, settings, Random())
    return Game.start(number, settings.draw, settings.scoring)


def linked_game(stage: Stage, link: Link) -> Game | None:
    """A link means the same game to everyone, whatever their own rules are."""
    if link.number is None or link.faults.keys() - {"lang"}:
        return None
    defaults = {"draw": 1, "scoring": _without_pass_limit(stage.settings.scoring)}
    rules = from_record(to_record(stage.settings) | defaults | link.settings)
    return Game.start(link.number, rules.draw, rules.scoring)


def _without_pass_limit(scoring: Scoring) -> Scoring:
    return "none" if scoring == "vegas" else scoring


def _is_same_deal(one: Game, other: Game) -> bool:
    return (one.number, one.position.rules) == (other.number, other.position.rules)


class Dealing:
    def __init__(self, stage: Stage, hand: Hand) -> None:
        self._stage, self._hand = stage, hand
        self._offered: Game | None = None

    def new(self) -> None:
        self._begin(next_game(self._stage))

    def by_number(self, number: int) -> None:
        self._begin(Game.start(number, self._stage.settings.draw, self._stage.settings.scoring))

    def daily(self, day: int) -> None:
        if self._hand.sitting.day == day and not self._hand.position.won:
            return
        previous = self._hand.unfinished
        if previous and previous.day == day:
            self.go_back()
        else:
            scoring = _without_pass_limit(self._stage.settings.scoring)
            self._begin(Game.start(catalogue.daily(day), 1, scoring), day)

    def restart(self) -> None:
        if self._hand.game.moves:
            self._hand.restart()
            self._dealt("notice.restarted", offer_back=True)

    def go_back(self) -> None:
        if self._hand.save.previous:
            self._hand.go_back()
            self._stage.remark(self._stage.say("notice.back", deal=self._hand.game.number))

    def take_offer(self) -> None:
        game, previous = self._offered, self._hand.unfinished
        if game and previous and _is_same_deal(game, previous.game):
            self.go_back()
        elif game:
            self._begin(game)

    def open_link(self, link: Link) -> None:
        stage, hand = self._stage, self._hand
        game = linked_game(stage, link)
        if not hand.resumed:
            stage.effects.append(Effect("deal"))
        elif game and not _is_same_deal(game, hand.game):
            self._open(game)
        elif not link.faults and not hand.sitting.begun:
            # Nothing is lost by dealing an untouched game again under the rules asked for.
            rules = {"draw": hand.game.draw, "scoring": hand.game.scoring}
            if any(link.settings.get(name, rule) != rule for name, rule in rules.items()):
                self._begin(game or next_game(stage))
        for name, value in list(link.faults.items())[:1]:
            shown = value if len(value) <= _SHOWN_OF_A_FAULT else value[:_SHOWN_OF_A_FAULT] + "…"
            stage.show(Notice(stage.say(f"link.{name}", value=shown)))

    def _open(self, game: Game) -> None:
        """People reopen the same message for weeks; that must not end the game they are in."""
        if results.was_played(self._stage.around.shelf, game):
            self._offered = game
            self._stage.show(Notice(self._stage.say("link.known", deal=game.number), ("offer",)))
        else:
            self._begin(game)

    def _begin(self, game: Game, day: int = 0) -> None:
        self._hand.begin(game, day)
        self._dealt("notice.dealt", offer_back=self._hand.unfinished is not None)
        if self._stage.around.shelf.is_saving:  # an update reloads the page
            self._stage.effects.append(Effect("between_games"))

    def _dealt(self, key: str, *, offer_back: bool) -> None:
        stage = self._stage
        text = stage.say(key, deal=self._hand.game.number)
        if offer_back:
            stage.show(Notice(text, ("back",)), seconds=20)
        else:
            stage.announce(text)
        stage.effects.append(Effect("deal"))
        stage.sound("deal")
