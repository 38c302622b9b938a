"""The win."""

from typing import Never

from game.app.dialogs.dialog import Dialog
from game.app.markup import button, icon, tag
from game.app.words import duration
from game.player.statistics import new_records


class Win(Dialog[Never]):
    """How the game went, and any records that it broke."""

    def sheet(self) -> list[str]:
        say, session, results = self.say, self.context.session, self.context.session.results()
        seconds, game = session.milliseconds // 1000, session.game
        facts = {"moves": str(game.cursor)}
        if not self.context.settings.hide_clock:
            facts["time"] = duration(seconds)
            if game.score is not None:
                facts["score"] = str(game.score)
        # Only a game's first win counts, so winning it again breaks no record.
        this_win = (session.attempt.id, True, seconds, game.cursor)
        counted = [
            each for each in results if (each.id, each.won, each.seconds, each.moves) == this_win
        ]
        records = new_records(results, counted[0]) if counted else []
        return [
            say("win.title"),
            tag("div", icon("crown-simple"), class_="crown"),
            tag(
                "dl",
                *(tag("div", tag("dt", say(f"win.{n}")), tag("dd", v)) for n, v in facts.items()),
                id="dialog-about",
            ),
            *(tag("p", icon("star"), say(f"record.{name}"), class_="record") for name in records),
            button("again", say("win.again"), "cards", class_="main", autofocus=True),
            tag(
                "div",
                button("share", say("do.share"), "share-network"),
                button("statistics", say("do.statistics"), "chart-bar"),
                class_="tiles plain",
            ),
        ]
