"""All that a player reads, by topic, each in Dutch and English. `start` is the loading screen."""

Text = str | tuple[str, str]  # a pair is the singular and the plural, by `n`


class Texts(dict[str, Text]):
    """One language by key. Only the table's texts are imported before the game is playable."""

    def __init__(self, lang: str) -> None:
        from game.texts import table

        self._name = lang.upper()
        super().__init__(getattr(table, self._name))

    def __missing__(self, key: str) -> Text:
        if key not in self.complete():
            raise KeyError(key)
        return self[key]

    def complete(self) -> "Texts":
        from game.texts import (
            backup,
            coach,
            daily,
            dialogs,
            games,
            lessons,
            practice,
            review,
            statistics,
            together,
            win,
        )

        for topic in (
            backup,
            coach,
            daily,
            dialogs,
            games,
            lessons,
            practice,
            review,
            statistics,
            together,
            win,
        ):
            self.update(getattr(topic, self._name))
        return self
