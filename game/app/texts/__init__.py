"""All that a player reads: `nl` and `en` for the game, `start` for the loading screen."""

from collections.abc import Mapping

Texts = Mapping[str, str | tuple[str, str]]  # a pair is the singular and the plural, by `n`


def texts_for(lang: str) -> Texts:
    if lang == "en":
        from game.app.texts.en import TEXTS  # most players never load it
    else:
        from game.app.texts.nl import TEXTS
    return TEXTS
