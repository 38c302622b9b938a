"""The choices behind a new game."""

import re
from typing import Literal

from game.app.context import Context
from game.app.dealer import grade_of
from game.app.dialogs.dialog import Dialog, outcome
from game.app.dialogs.names import rules_name
from game.app.dialogs.settings import control
from game.app.markup import button, tag
from game.app.messages import Deal, OpenLink, Resume
from game.app.mode import Mode
from game.deals import pasted
from game.engine.deals import read_number
from game.engine.notation import Unreadable
from game.storage.attempts import Attempt

_ITS_NAME = r"(?i)^\s*(spel(nummer)?|deal)\s*"  # as the game itself writes a number

Choice = Literal["number", "resume", "afresh"]


class ChooseGame(Dialog[Choice]):
    """The kind of deal and the rules, or a deal by its number."""

    _mistyped: str | None = None
    _kept: Attempt | None = None  # at the number that was typed, but under other rules

    def __init__(self, context: Context, mode: Mode) -> None:
        super().__init__(context)
        self._mode = mode

    def choose(self, choice: Choice, value: str) -> Deal | Resume | OpenLink | None:
        if choice == "number":
            return self._open(value)
        if self._kept:
            return Resume(self._kept) if choice == "resume" else Deal(number=self._kept.number)
        return None

    def _open(self, typed: str) -> Deal | OpenLink | None:
        if len(links := pasted.links_in(typed)) == 1:
            return OpenLink(links[0])
        try:
            number = read_number(re.sub(_ITS_NAME, "", typed))
        except Unreadable:
            self._mistyped = typed
            return None
        settings, kept = self.context.settings, self.context.session.unfinished_at(number)
        if kept and not any(each.is_deal(number, settings.draw, settings.scoring) for each in kept):
            self._kept = kept[0]
            return None
        return Deal(number=number)

    def _question(self, kept: Attempt) -> list[str]:
        say, words, settings = self.say, self.context.words, self.context.settings
        old = rules_name(words, kept.draw, vegas=kept.scoring == "vegas")
        new = rules_name(words, settings.draw, vegas=settings.scoring == "vegas")
        return [
            say("games.deal", deal=kept.number),
            outcome(say("choose.kept", rules=old)),
            self.button("resume", say("games.resume"), "play", class_="main"),
            self.button("afresh", say("choose.afresh", rules=new), "cards"),
        ]

    def _is_on_the_table(self) -> bool:
        """Whether the untouched game is one that these choices could have dealt."""
        settings, game = self.context.settings, self.context.session.game
        has_grade = settings.level in ("winnable", "random", grade_of(game))
        has_rules = (game.draw, game.scoring) == (settings.draw, settings.scoring)
        return has_grade and has_rules and not (game.moves or self._mode.labels.title)

    def content(self) -> list[str]:
        if self._kept:
            return self._question(self._kept)
        say, wrong = self.say, self._mistyped is not None
        fault = {"autofocus": True, "aria_invalid": "true", "aria_describedby": "number-fault"}
        field = tag(
            "input", id="number", value=self._mistyped, inputmode="numeric", autocomplete="off",
            **fault if wrong else {},
        )  # fmt: skip
        by_number = tag(
            "form",
            tag("label", say("choose.number"), for_="number"),
            tag("div", field, tag("button", say("choose.open")), class_="row"),
            tag("p", say("choose.bad_number"), id="number-fault", class_="outcome")
            if wrong
            else "",
            data_submit="number",
        )
        return [
            say("do.choose"),
            *(control(self.context, name) for name in ("draw", "level", "scoring")),
            button("close", say("choose.play"), "play", class_="main")
            if self._is_on_the_table()
            else button("again", say("do.new"), "cards", class_="main"),
            by_number,
        ]
