"""The only owner of the settings, and of the language that follows from them."""

from collections.abc import Mapping

from game.storage import settings
from game.storage.settings import Settings
from game.storage.store import Store
from game.texts.words import Words


class Preferences:
    """The settings in force, kept in step with storage."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.settings = self._at_start = settings.load(store)
        self.words = Words(self.settings.lang, dutch_letters=self.settings.dutch_letters)

    def choose(self, chosen: Settings) -> None:
        """Stores only what differs, so as not to undo a change made in another tab."""
        old, stored = self.settings._asdict(), settings.load(self._store)
        changes = {name: value for name, value in chosen._asdict().items() if value != old[name]}
        if changes:
            self._adopt(stored._replace(**changes))
            settings.save(self._store, self.settings)

    def choose_by_name(self, name: str, spelled: str) -> None:
        value = {str(choice).lower(): choice for choice in settings.choices(name)}[spelled]
        self.choose(self.settings._replace(**{name: value}))

    def recover(self, lost: Mapping[str, str]) -> None:
        """Take the second copy's settings, but for those that were changed since the start."""
        from game.storage.recovery import lost_settings

        if theirs := lost_settings(lost):
            each = zip(self._at_start, self.settings, theirs, strict=True)
            self.choose(Settings._make(copy if now == old else now for old, now, copy in each))

    def reload(self) -> None:
        self._adopt(settings.load(self._store))

    def _adopt(self, chosen: Settings) -> None:
        before, self.settings = self.settings, chosen
        if (chosen.lang, chosen.dutch_letters) != (before.lang, before.dutch_letters):
            self.words = Words(chosen.lang, dutch_letters=chosen.dutch_letters)
