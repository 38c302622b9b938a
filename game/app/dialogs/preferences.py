"""The settings: the five that most people want, and the rest under one more tap."""

from game.app.dialogs.parts import Context, Screen, options, switch
from game.app.markup import Html, tag
from game.player.settings import CHOICES

_FIRST = ("large", "single_tap", "draw", "left_hand", "sound")
_MORE = {
    "playing": ("auto_up", "mark_targets", "slow_tap", "fast", "hide_clock", "scoring"),
    "seeing": ("four_colours", "contrast", "dutch_letters", "felt", "back", "lang"),
}


def settings(context: Context) -> Screen:
    def control(name: str) -> Html:
        return (options if name in CHOICES else switch)(context, name)

    more = [
        part
        for heading, names in _MORE.items()
        for part in (tag("h3", context.say(f"settings.{heading}")), *map(control, names))
    ]
    return [
        context.say("do.settings"),
        *map(control, _FIRST),
        tag("details", tag("summary", context.say("more")), tag("div", *more)),
    ]
