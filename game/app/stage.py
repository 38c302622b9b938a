"""What every part of the app shares: the settings, the words, the notice line and the effects."""

from collections.abc import Callable
from typing import NamedTuple

from game.app.ports import Effect, Surroundings
from game.app.words import Words
from game.engine.notation import Move
from game.player import settings

# Notices that stay until they are dismissed or stop being true, the most pressing first.
_STANDING = ("trouble", "stuck", "install")


class Notice(NamedTuple):
    text: str
    actions: tuple[str, ...] = ()
    hint: Move = Move("")  # the move that a tip shows
    verdict: str = ""
    pictures: tuple[str, ...] = ()


class Stage:
    def __init__(self, around: Surroundings) -> None:
        self.around = around
        self.settings = settings.load(around.shelf)
        self.words = Words(self.settings.lang)
        self.effects: list[Effect] = []
        self.passing: Notice | None = None  # gone with the next move
        self.standing: dict[str, Callable[[], Notice]] = {}  # worded when shown

    @property
    def notice(self) -> Notice | None:
        standing = (self.standing[name]() for name in _STANDING if name in self.standing)
        return self.passing or next(standing, None)

    def say(self, key: str, /, **values: object) -> str:
        return self.words.say(key, **values)

    def announce(self, text: str) -> None:
        self.effects.append(Effect("announce", (text,)))

    def sound(self, name: str) -> None:
        if self.settings.sound:
            self.effects.append(Effect("sound", (name,)))

    def show(self, notice: Notice, seconds: float = 0) -> None:
        def expire() -> None:
            if self.passing is notice:
                self.passing = None

        self.passing = notice
        self.announce(notice.text)
        if seconds:
            self.around.clock.after(seconds, expire)

    def remark(self, text: str) -> None:
        """Something small, which does not push the coach's answer aside."""
        if self.is_coaching:
            self.announce(text)
        else:
            self.show(Notice(text), seconds=5)

    @property
    def is_coaching(self) -> bool:
        return bool(self.passing and (self.passing.hint or self.passing.verdict))

    def stand(self, name: str, notice: Callable[[], Notice]) -> None:
        self.standing[name] = notice
        self.announce(notice().text)

    def dismiss(self) -> None:
        if self.passing:
            self.passing = None
        elif name := next((name for name in _STANDING if name in self.standing), None):
            del self.standing[name]
            if name == "install":
                self.change(told_install=True)

    def reload_settings(self) -> None:
        self.adopt(settings.load(self.around.shelf))

    def change(self, **changes: object) -> None:
        """Starts from what is stored, so as not to undo a change made in another tab."""
        stored = settings.to_record(settings.load(self.around.shelf))
        self.adopt(settings.from_record(stored | changes))
        settings.store(self.around.shelf, self.settings)

    def adopt(self, chosen: settings.Settings) -> None:
        self.settings = chosen
        if chosen.lang != self.words.lang:
            self.words = Words(chosen.lang)
            self.passing = None  # it was worded in the other language
