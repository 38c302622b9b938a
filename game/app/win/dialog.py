"""The win."""

from typing import Never

from game.app.daily import painting
from game.app.daily.tile import Tiles
from game.app.dialogs.dates import date_name
from game.app.dialogs.dialog import Dialog
from game.app.markup import Html, button, tag
from game.app.reviewable import why_no_review
from game.app.win.news import news
from game.storage import friends
from game.texts.words import duration


class Win(Dialog[Never]):
    """How the game went, what that means to the player, and for a daily deal the tile."""

    def content(self) -> list[str]:
        say, session = self.say, self.context.session
        further = (
            button("calendar", say("win.calendar"), "calendar-check")
            if session.attempt.day
            else button("statistics", say("do.statistics"), "chart-bar")
        )
        has_review = not why_no_review(session.attempt)
        result = tag(
            "div", self._both_results() or self._facts(), news(self.context), id="dialog-about"
        )
        choices = (
            button("again", say("win.again"), "cards", class_="main", autofocus=True),
            button("review", say("do.review"), "chart-line") if has_review else "",
            tag(
                "div",
                button("share", say("do.share"), "share-network"),
                further,
                class_="tiles plain",
            ),
        )
        halves = (self._tile(), tag("div", result, tag("div", *choices)))
        return [say("win.title"), tag("div", *halves, class_="won")]

    def _tile(self) -> str:
        context, day = self.context, self.context.session.attempt.day
        if not day:
            return ""
        tile = Tiles(context.session.days_won()).of_day(day)
        caption = (
            tag("b", self.say("status.day", date=date_name(context.words, day))),
            tag("p", painting.progress(context.words, tile)),
        )
        picture = painting.painting(context, tile, fresh_day=day)
        return tag("div", picture, tag("div", *caption, class_="caption"), class_="figure")

    def _both_results(self) -> str:
        """If this deal came with a friend's result."""
        context, session = self.context, self.context.session
        theirs = friends.received(context.device.store, "result", session.game)
        if not theirs:
            return ""
        from game.app.together.wording import both_results

        own = (session.game.cursor, session.milliseconds // 1000)
        return both_results(context, theirs, *own, helped=session.attempt.helped)

    def _facts(self) -> Html:
        session = self.context.session
        facts = {"moves": str(session.game.cursor)}
        if not self.context.settings.hide_clock:
            facts["time"] = duration(session.milliseconds // 1000)
            if session.game.score is not None:
                facts["score"] = str(session.game.score)
        rows = (tag("div", tag("dt", self.say(f"win.{n}")), tag("dd", v)) for n, v in facts.items())
        return tag("dl", *rows)
