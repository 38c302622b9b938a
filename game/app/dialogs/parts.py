"""What every screen is given, and the controls that they share."""

from typing import NamedTuple

from game.app.hand import Hand
from game.app.markup import Html, tag
from game.app.stage import Stage
from game.player import results
from game.player.settings import choices

Screen = list[str]  # the title, then the body


class Context(NamedTuple):
    stage: Stage
    hand: Hand
    value: str  # what the button that opened it carried
    message: str

    def say(self, key: str, /, **values: object) -> str:
        return self.stage.say(key, **values)

    def results(self) -> list[results.Result]:
        return results.tally(results.lines(self.stage.around.shelf), self.hand.sitting.id)

    def outcome(self) -> str:
        """The message takes the focus: live regions outside a dialog are not heard."""
        if not self.message:
            return ""
        return tag("p", self.message, class_="outcome", tabindex=-1, autofocus=True)


def note(text: str) -> Html:
    return tag("p", text, class_="note")


def switch(context: Context, name: str) -> Html:
    on = getattr(context.stage.settings, name)
    box = tag("input", type="checkbox", role="switch", name=name, checked=on, data_setting=True)
    title, _, detail = context.say(f"setting.{name}").partition("|")
    text = tag("span", title, tag("small", f" {detail}") if detail else "")
    return tag("label", text, box, class_="switch")


def options(context: Context, name: str) -> Html:
    current = getattr(context.stage.settings, name)
    title, _, detail = context.say(f"setting.{name}").partition("|")

    def option(value: object) -> Html:
        state = {"id": f"{name}-{value}", "checked": value == current}
        radio = tag("input", type="radio", name=name, value=value, data_setting=True, **state)
        text = tag("span", context.say(f"{name}.{value}"), lang=value if name == "lang" else None)
        return tag("label", radio, text, class_=f"{name}-{value}")

    legend = tag("legend", title, tag("small", f" {detail}") if detail else "")
    listed = tag("div", *map(option, choices(name)), class_="options")
    vegas = tag("p", context.say("scoring.vegas_note"), class_="note if-vegas")
    return tag("fieldset", legend, listed, vegas if name == "scoring" else "")
