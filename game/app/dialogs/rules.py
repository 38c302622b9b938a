"""The rules, for someone who has never played, as they apply with this player's settings."""

from typing import Never

from game.app.context import Context
from game.app.dialogs.dialog import Dialog
from game.app.markup import Html, button, icon, symbol, tag
from game.engine.cards import Card, printed_rank
from game.engine.position import Rules

_BACK = tag("i", class_="down")


class RulesDialog(Dialog[Never]):
    """A picture that names the piles, then each rule with the cards that show it."""

    def __init__(self, context: Context, rules: Rules) -> None:
        """`rules` are those of the position on the table."""
        super().__init__(context)
        self._rules = rules

    def content(self) -> list[str]:
        say, settings, (draw, passes) = self.say, self.context.settings, self._rules
        next_to = icon("caret-right")
        jack, queen, king = "BVH" if settings.dutch_letters else "JQK"
        stock = [
            say(f"rules.draw_{draw}"),
            say("rules.passes", n=passes) if passes else say("rules.recycle"),
            say(f"rules.other_than_{draw}"),
        ]
        lessons = {
            "goal": (
                say("rules.goal_text", jack=jack, queen=queen, king=king),
                *map(self._face, ("AH", "2H")),
                next_to,
                *map(self._face, ("JH", "QH", "KH")),
            ),
            "build": (
                say("rules.build_text"),
                tag("span", *map(self._face, ("TD", "9C", "8H")), class_="run"),
            ),
            "open": (say("rules.open_text"), _BACK, next_to, self._face("6S")),
            "empty": (say("rules.empty_text"), self._face("KS"), next_to, tag("i", class_="place")),
            "draw": (" ".join(stock), _BACK, next_to, self._face("8D")),
        }
        parts: list[str] = []
        for name, (text, *cards) in lessons.items():
            example = tag("div", *cards, class_="example", aria_hidden="true")
            words = tag("div", tag("h3", say(f"rules.{name}")), tag("p", text))
            parts.append(tag("div", example, words, class_="lesson"))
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
            self._table(),
            *parts,
            tag("h3", say("rules.moving")),
            tag("p", say("rules.one_tap" if settings.moves_at_one_tap else "rules.two_taps")),
            tag("p", say("rules.undo")),
            tag("h3", say("rules.better")),
            tag("p", say("rules.better_text")),
            button("practice", say("do.practice"), "student"),
            tag("details", tag("summary", say("more")), tag("div", *more)),
        ]

    def _face(self, card: str) -> Html:
        letters = {"J": "B", "Q": "V", "K": "H"} if self.context.settings.dutch_letters else {}
        rank, suit = letters.get(card[0], printed_rank(Card(card))), card[1]
        return tag("i", rank, symbol(f"suit-{suit}", "mark"), class_=f"face {suit}")

    def _table(self) -> Html:
        say, settings = self.say, self.context.settings

        def pile(name: str, *cards: str) -> Html:
            return tag("div", tag("b", say(f"rules.{name}")), tag("div", *cards), class_=name)

        tops = ("KS", "7H", "TD", "9C", "3D", "JS", "5H")
        columns = (
            tag("span", *[_BACK] * closed, self._face(top)) for closed, top in enumerate(tops)
        )
        row = [
            pile("stock", _BACK),
            pile("waste", self._face("8D")),
            tag("span"),
            pile("foundations", *map(self._face, ("AC", "AD", "AS", "AH"))),
        ]
        row, tableau = row[::-1] if settings.left_hand else row, pile("tableau", *columns)
        side = say("rules.right" if settings.left_hand else "rules.left")
        label = say(
            "rules.picture", side=side, edge=say("rules.bottom" if settings.low else "rules.top")
        )
        piles = (tableau, *row) if settings.low else (*row, tableau)
        return tag("div", *piles, class_="diagram", role="img", aria_label=label)
