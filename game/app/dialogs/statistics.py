"""The statistics, and erasing them."""

from typing import Literal, Never

from game.app.context import Context
from game.app.dialogs.dialog import Dialog, note
from game.app.markup import Html, button, tag
from game.app.messages import Choose
from game.app.words import duration
from game.player.statistics import Figures, figures

_NONE = "\u2013"


class Statistics(Dialog[Never]):
    """The figures per draw mode, with Vegas apart."""

    def sheet(self) -> list[str]:
        results = self.context.session.results()
        tables = [
            _table(
                self.context, [figures(results, draw, vegas=vegas) for draw in (1, 3)], vegas=vegas
            )
            for vegas in (False, True)
            if not vegas or any(result.vegas for result in results)
        ]
        return [
            self.say("do.statistics"),
            *tables,
            note(self.say("statistics.about")),
            button("reset", self.say("statistics.reset"), "trash", disabled=not results),
        ]


class Erasing(Dialog[Literal["erase"]]):
    """Asks before the statistics go."""

    def choose(self, choice: Literal["erase"], value: str) -> Choose:
        self.context.session.erase_results()
        return Choose("statistics")

    def sheet(self) -> list[str]:
        say = self.say
        return [
            say("reset.title"),
            tag("p", say("reset.about"), id="dialog-about"),
            tag(
                "div",
                button("statistics", say("reset.no"), class_="main", autofocus=True),
                self.button("erase", say("reset.yes"), "trash", class_="danger"),
                class_="tiles",
            ),
        ]


def _table(context: Context, modes: list[Figures], *, vegas: bool) -> Html:
    say = context.say
    columns = [_cells(mode) for mode in modes]
    corner = tag("th", say("scoring.vegas" if vegas else "statistics.plain"), scope="col")
    head = tag("tr", corner, *(tag("th", say(f"draw.{draw}"), scope="col") for draw in (1, 3)))
    rows = (
        tag(
            "tr",
            tag("th", say(f"statistics.{name}"), scope="row"),
            *(tag("td", column[name]) for column in columns),
        )
        for name in columns[0]
    )
    return tag("table", tag("thead", head), tag("tbody", *rows))


def _cells(mode: Figures) -> dict[str, str]:
    return {
        "played": str(mode.played),
        "won": str(mode.won),
        "rate": _NONE if mode.percent is None else f"{mode.percent}%",
        "unaided": str(mode.unaided),
        "streak": str(mode.streak),
        "best_streak": str(mode.best_streak),
        "best_time": _NONE if mode.best_seconds is None else duration(mode.best_seconds),
        "fewest_moves": _NONE if mode.fewest_moves is None else str(mode.fewest_moves),
    }
