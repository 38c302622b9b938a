"""The win."""

from game.app.daily import painting
from game.app.daily.tile import Tiles
from game.app.dialogs.dates import date_name
from game.app.dialogs.share import ShareDialog
from game.app.markup import Html, button, tag
from game.app.messages import FilePicked, Sent
from game.app.reviewable import why_no_review
from game.app.win.news import news
from game.texts.words import duration


class Win(ShareDialog):
    """How the game went, what that means to the player, and for a daily deal the tile."""

    def on_outcome(self, ending: Sent | FilePicked) -> None:
        super().on_outcome(ending)  # but it stays open, for another game

    def content(self) -> list[str]:
        say, session = self.say, self.context.session
        further = (
            button("calendar", say("win.calendar"), "calendar-check")
            if session.attempt.day
            else button("statistics", say("do.statistics"), "chart-bar")
        )
        has_review = not why_no_review(session.attempt)
        result = tag("div", self._facts(), news(self.context), id="dialog-about")
        choices = (
            button(
                "again", say("win.again"), "cards", class_="main", autofocus=not self.how_it_went()
            ),
            button("review", say("do.review"), "chart-line") if has_review else "",
            tag(
                "div",
                self.button("send", say("do.share"), "share-network", data_value="deal"),
                further,
                class_="tiles plain",
            ),
            *self.how_it_went(),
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

    def _facts(self) -> Html:
        session = self.context.session
        facts = {"moves": str(session.game.cursor)}
        if not self.context.settings.hide_clock:
            facts["time"] = duration(session.milliseconds // 1000)
            if session.game.score is not None:
                facts["score"] = str(session.game.score)
        rows = (tag("div", tag("dt", self.say(f"win.{n}")), tag("dd", v)) for n, v in facts.items())
        return tag("dl", *rows)
