"""The only owner of the settings, of the language that follows from them, and of the photo."""

from collections.abc import Mapping

from game.storage import settings
from game.storage.settings import Settings
from game.storage.store import PHOTO, Store
from game.texts.words import Words


class Preferences:
    """The settings in force, kept in step with storage."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.photo, self._has_set_photo = "", False
        self.settings = self._at_start = self._with_photo(settings.load(store))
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

    def set_photo(self, address: str) -> bool:
        """An empty one removes it. False if there is no room, and then the old one stays."""
        store = self._store
        if not address and self.settings.back == "photo":
            self.choose(self.settings._replace(back=Settings().back))
        is_stored = (store.is_saving or not address) and store.write_all({PHOTO: address})
        self._has_set_photo |= is_stored
        self._adopt(self.settings)
        return is_stored

    def recover(self, lost: Mapping[str, str]) -> None:
        """Take the second copy's settings and photo, but for what has changed since the start."""
        from game.storage.recovery import lost_photo, lost_settings

        if not self._has_set_photo and (photo := lost_photo(self._store, lost)) is not None:
            self.set_photo(photo)
        if theirs := lost_settings(lost):
            each = zip(self._at_start, self.settings, theirs, strict=True)
            self.choose(Settings._make(copy if now == old else now for old, now, copy in each))

    def reload(self) -> None:
        self._adopt(settings.load(self._store))

    def follow_photo(self) -> None:
        """Any write may have taken its room."""
        if ("photo_gone", PHOTO) in self._store.troubles:
            self._adopt(self.settings)

    def _adopt(self, chosen: Settings) -> None:
        before, self.settings = self.settings, self._with_photo(chosen)
        if (chosen.lang, chosen.dutch_letters) != (before.lang, before.dutch_letters):
            self.words = Words(chosen.lang, dutch_letters=chosen.dutch_letters)

    def _with_photo(self, chosen: Settings) -> Settings:
        """Reads the photo if it has changed. Without one, the cards have their usual back."""
        if self._store.text(PHOTO) != self.photo:
            from game.storage import photo

            self.photo = photo.load(self._store)
        is_missing = chosen.back == "photo" and not self.photo
        return chosen._replace(back=Settings().back) if is_missing else chosen
