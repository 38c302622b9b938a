"""The rules."""

from typing import Never

from game.app.context import Context
from game.app.dialogs.dialog import Dialog
from game.app.markup import Html, button, symbol, tag
from game.engine.cards import SUITS


class Rules(Dialog[Never]):
    """How to play, with a picture that names the piles."""

    def sheet(self) -> list[str]:
        say = self.say
        more = [
            part
            for topic in ("coach", "scoring", "keeping")
            for part in (tag("h3", say(f"rules.{topic}")), tag("p", say(f"rules.{topic}_text")))
        ]
        more += [
            button("keys", say("do.keys"), "keyboard"),
            tag("a", say("rules.credits"), href="credits.txt", target="_blank", rel="noopener"),
        ]
        return [
            say("do.rules"),
            _picture(self.context),
            tag("ul", *(tag("li", rule) for rule in say("rules.list").split("\n"))),
            tag("details", tag("summary", say("more")), tag("div", *more)),
        ]


def _picture(context: Context) -> Html:
    def pile(name: str, *cards: str) -> Html:
        label = tag("b", context.say(f"rules.{name}"))
        return tag("div", label, tag("div", *cards), class_=name)

    def face(index: str, suit: str) -> Html:
        return tag("i", index, symbol(f"suit-{suit}", "mark"), class_=f"face {suit}")

    back = tag("i", class_="down")
    tops = zip(("K", "7", "10", "9", "3", "J", "5"), "SHDCDSH", strict=True)
    columns = (tag("span", *[back] * n, face(*top)) for n, top in enumerate(tops))
    return tag(
        "div",
        pile("stock", back),
        pile("waste", face("8", "D")),
        pile("foundations", *(face("A", suit) for suit in SUITS)),
        pile("tableau", *columns),
        class_="diagram",
        role="img",
        aria_label=context.say("rules.picture"),
    )
