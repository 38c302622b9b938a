"""A friend's table: a game like any other, but in storage of its own that is then thrown away."""

from collections.abc import Callable
from typing import NamedTuple

from game.deals.linked_games import LinkedGame
from game.storage import ids
from game.storage.games import Games
from game.storage.memory import MemoryStorage
from game.storage.store import Store
from game.texts.words import Words


class Visit(NamedTuple):
    """The link that the table came from."""

    linked: LinkedGame
    day: int  # if it is a daily deal

    @property
    def is_asked(self) -> bool:
        """Otherwise it is a reply, to a question from another device."""
        return self.linked.purpose == "help"

    def title(self, words: Words) -> str:
        name = self.linked.name or words.say("together.nameless")
        return words.say(f"together.table_{self.linked.purpose}", name=name)

    def games(self, epoch: Callable[[], float]) -> Games:
        linked = self.linked
        standing = linked.game.cursor if self.is_asked else linked.asked_at
        game = linked.game.restart().play(*linked.game.moves[:standing])
        games = Games(Store(MemoryStorage({})), epoch, lambda: (game, 0))
        facts = games.current._replace(milliseconds=1000 * linked.seconds, helped=linked.helped)
        games.replace_current(facts._replace(id=ids.VISIT, begun=True))
        return games
