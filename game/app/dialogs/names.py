"""Rules in the player's words."""

from game.texts.words import Words


def rules_name(words: Words, draw: int, *, vegas: bool) -> str:
    name = words.say("menu.draw", n=draw)
    return f"{words.say('scoring.vegas')}, {name}" if vegas else name
