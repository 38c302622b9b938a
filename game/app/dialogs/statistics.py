"""The statistics, and erasing them."""

from collections import Counter
from typing import Literal

from game.app.dialogs import pictures, progress
from game.app.dialogs.dates import month_name
from game.app.dialogs.dialog import Dialog, note
from game.app.dialogs.names import rules_name
from game.app.markup import Html, button, icon, tag
from game.app.messages import Practise
from game.stats import statistics
from game.stats.progress import own_marks
from game.storage.marks import Mark
from game.storage.results import Result
from game.texts.words import duration

_NONE = "\u2013"
_LAST_GAMES, _LAST_MONTHS = 20, 6


class Statistics(Dialog[Literal["practise"]]):
    """The last games and the totals. Then, per draw mode with Vegas apart, how it is going."""

    def choose(self, choice: Literal["practise"], value: str) -> Practise:
        return Practise(value)

    def content(self) -> list[str]:
        say, session = self.say, self.context.session
        results, marks = session.results(), session.marks()
        by_rules = _by_rules(results)
        return [
            say("do.statistics"),
            *self._last_games(by_rules[0] if by_rules else [], is_named=len(by_rules) > 1),
            self._table(results, vegas=False),
            *self._vegas([result for result in results if result.vegas]),
            *(part for games in by_rules for part in self._how_it_goes(games, marks)),
            note(say("statistics.about")),
            button("reset", say("statistics.reset"), "trash", disabled=not results),
        ]

    def _how_it_goes(self, results: list[Result], marks: list[Mark] | None) -> list[str]:
        """Of games under the same rules. The coach gives no marks in Vegas."""
        parts = [*self._grades(results), *self._months(results)]
        if marks is not None and not results[0].vegas:
            own = own_marks(marks, results[0].draw)
            parts[:0] = progress.view(self.context.words, own, self._practise)
        return [tag("h3", self._rules(results[0]), class_="rules"), *parts] if parts else []

    def _practise(self, lesson: str) -> Html:
        return self.button("practise", self.say("progress.practise"), "play", data_value=lesson)

    def _rules(self, result: Result) -> str:
        return rules_name(self.context.words, result.draw, vegas=result.vegas)

    def _last_games(self, games: list[Result], *, is_named: bool) -> list[str]:
        results = games[-_LAST_GAMES:]
        if not results:
            return []
        say, won = self.say, sum(result.won for result in results)
        icons = (
            tag("i", icon("crown-simple"), class_="won") if result.won else tag("i", icon("minus"))
            for result in results
        )
        spoken = (say("games.unaided" if each.won else "games.left") for each in results)
        label = say("statistics.marks", marks=", ".join(spoken))
        return [
            tag("h3", say("statistics.last", n=len(results), won=won)),
            note(self._rules(results[0])) if is_named else "",
            tag("div", *icons, class_="last-games", role="img", aria_label=label),
        ]

    def _vegas(self, results: list[Result]) -> list[str]:
        unknown = sum(result.score is None for result in results)
        return [
            self._table(results, vegas=True) if results else "",
            note(self.say("statistics.unscored", n=unknown)) if unknown else "",
        ]

    def _table(self, results: list[Result], *, vegas: bool) -> Html:
        say = self.say
        columns = [_cells(results, draw, vegas=vegas) for draw in (1, 3)]
        corner = tag("th", say("scoring.vegas" if vegas else "statistics.plain"), scope="col")
        head = tag("tr", corner, *(tag("th", say(f"draw.{n}"), scope="col") for n in (1, 3)))
        rows = (
            tag(
                "tr",
                tag("th", say(f"statistics.{name}"), scope="row"),
                *(tag("td", column[name]) for column in columns),
            )
            for name in columns[0]
            # A player who keeps no score is not shown one.
            if name != "best_score" or any(column[name] != _NONE for column in columns)
        )
        return tag("table", tag("thead", head), tag("tbody", *rows))

    def _grades(self, results: list[Result]) -> list[str]:
        say, grades = self.say, statistics.by_grade(results)
        rows = [
            tag(
                "div",
                tag("dt", say(f"level.{grade}")),
                tag("dd", pictures.bar(won, played), say("statistics.of", won=won, played=played)),
            )
            for grade, (played, won) in grades.items()
            if played
        ]
        heading = tag("h4", say("statistics.grades"))
        return [heading, tag("dl", *rows, class_="grades")] if rows else []

    def _months(self, results: list[Result]) -> list[str]:
        say, words = self.say, self.context.words
        months = statistics.by_month(results, self.context.session.now, _LAST_MONTHS)
        if len(months) < 2:  # one column compares nothing
            return []
        most = max(tally.played for tally in months.values())
        names, short = (
            [month_name(words, m) for m in months],
            say("statistics.short_months").split(),
        )
        spoken = ", ".join(
            f"{name} {say('statistics.of', won=won, played=played)}"
            for name, (played, won) in zip(names, months.values(), strict=True)
        )
        columns = (
            tag(
                "div",
                pictures.column(won, played, most),
                tag("b", f"{won}\u00d7"),  # a bare number would read as a date
                short[month.month - 1],
            )
            for month, (played, won) in months.items()
        )
        label = f"{say('statistics.months')}: {spoken}"
        return [
            tag("h4", say("statistics.months")),
            tag("div", *columns, class_="months", role="img", aria_label=label),
            note(say("statistics.legend")),
        ]


def _by_rules(results: list[Result]) -> list[list[Result]]:
    """Per draw mode, with Vegas apart. The rules that were played most of late come first."""
    groups: dict[tuple[int, bool], list[Result]] = {}
    for result in results:
        groups.setdefault((result.draw, result.vegas), []).append(result)
    recent = Counter((result.draw, result.vegas) for result in results[-_LAST_GAMES:])
    return [groups[rules] for rules in sorted(groups, key=lambda rules: -recent[rules])]


def _cells(results: list[Result], draw: int, *, vegas: bool) -> dict[str, str]:
    mode = statistics.totals(results, draw, vegas=vegas)
    cells = {
        "played": str(mode.played),
        "won": str(mode.won),
        "rate": _NONE if mode.percent is None else f"{mode.percent}%",
        "unaided": str(mode.unaided),
        "streak": str(mode.streak),
        "best_streak": str(mode.best_streak),
        "best_time": _NONE if mode.best_seconds is None else duration(mode.best_seconds),
        "fewest_moves": _number(mode.fewest_moves),
        "best_score": _number(mode.best_score),
    }
    return cells | {"balance": _number(statistics.vegas_balance(results, draw))} if vegas else cells


def _number(value: int | None) -> str:
    return _NONE if value is None else str(value).replace("-", "\u2212")
