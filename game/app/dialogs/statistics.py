"""Statistieken: a picture of how it is going, the totals, and the best times."""

from collections import Counter
from datetime import date
from typing import Literal

from game.app.dialogs import pictures, progress
from game.app.dialogs.dates import day_seen_from, month_name
from game.app.dialogs.dialog import Dialog, note
from game.app.dialogs.names import rules_name
from game.app.markup import Html, button, icon, tag
from game.app.messages import Practise
from game.stats import statistics
from game.stats.dates import local_date
from game.stats.progress import own_marks
from game.storage.marks import Mark
from game.storage.results import Result
from game.texts.words import duration

_NONE = "\u2013"
_LAST_GAMES, _LAST_MONTHS, _BEST_TIMES = 20, 6, 5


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
            self._picture(by_rules[0] if by_rules else [], is_named=len(by_rules) > 1),
            *self._totals(results),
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
        parts[:0] = self._best_times(results)
        return [tag("h3", self._rules(results[0]), class_="rules"), *parts] if parts else []

    def _practise(self, lesson: str) -> Html:
        return self.button("practise", self.say("progress.practise"), "play", data_value=lesson)

    def _rules(self, result: Result) -> str:
        return rules_name(self.context.words, result.draw, vegas=result.vegas)

    def _picture(self, games: list[Result], *, is_named: bool) -> Html:
        """A plate with the share of these games that was won, and a tile for each of the last."""
        say, last = self.say, games[-_LAST_GAMES:]
        if not games:
            parts = (pictures.plate(None), tag("p", say("statistics.none")))
            return tag("div", *parts, class_="at-a-glance")
        totals = statistics.totals(games, games[0].draw, vegas=games[0].vegas)
        share = say("statistics.share", won=totals.won, played=totals.played)
        tiles = (
            tag("i", icon("crown-simple"), class_="won") if result.won else tag("i")
            for result in last
        )
        spoken = (say("games.unaided" if each.won else "games.left") for each in last)
        label = say("statistics.marks", marks=", ".join(spoken))
        won = sum(result.won for result in last)
        recent = (
            tag("h3", say("statistics.first_win") if won == len(games) == 1 else share),
            note(self._rules(games[0])) if is_named else "",
            tag("div", *tiles, class_="last-games", role="img", aria_label=label),
            note(say("statistics.last", n=len(last), won=won)) if len(games) > len(last) else "",
        )
        plate = pictures.plate(totals.percent)
        return tag("div", plate, tag("div", *recent), class_="at-a-glance")

    def _totals(self, results: list[Result]) -> list[str]:
        say = self.say
        if not results:
            row = tag("tr", tag("th", say("statistics.won"), scope="row"), tag("td", "0"))
            return [tag("table", tag("tbody", row))]
        plain, vegas = (
            Counter(each.draw for each in results if each.vegas == is_vegas)
            for is_vegas in (False, True)
        )
        # Beside a mode that has wins, one that has none is a sentence. Vegas has its balance.
        shown = {each.draw for each in results if each.won and not each.vegas} or set(plain)
        unknown = sum(result.vegas and result.score is None for result in results)
        return [
            self._table(results, sorted(shown), vegas=False) if plain else "",
            *(
                note(say("statistics.no_win", rules=say("menu.draw", n=draw), played=plain[draw]))
                for draw in plain.keys() - shown
            ),
            self._table(results, sorted(vegas), vegas=True) if vegas else "",
            note(say("statistics.unscored", n=unknown)) if unknown else "",
        ]

    def _table(self, results: list[Result], draws: list[int], *, vegas: bool) -> Html:
        """Only the rows that have something to say."""
        say = self.say
        columns = [_cells(results, draw, vegas=vegas) for draw in draws]
        needless = {name for name in columns[0] if all(x[name] == _NONE for x in columns)}
        if all(column["unaided"] == column["won"] or column["won"] == "0" for column in columns):
            needless.add("unaided")
        main = _by_rules(results)[0][0]
        if (draws, vegas) == ([main.draw], main.vegas):
            needless.add("rate")  # it is on the plate
        corner = tag("th", say("scoring.vegas" if vegas else "statistics.plain"), scope="col")
        head = tag("tr", corner, *(tag("th", say(f"draw.{n}"), scope="col") for n in draws))
        rows = (
            tag(
                "tr",
                tag("th", say(f"statistics.{name}"), scope="row"),
                *(tag("td", column[name]) for column in columns),
            )
            for name in columns[0]
            if name not in needless
        )
        return tag("table", tag("thead", head), tag("tbody", *rows))

    def _best_times(self, results: list[Result]) -> list[str]:
        say, best = self.say, statistics.fastest(results, _BEST_TIMES)
        if len(best) < 2:  # the table has that one
            return []
        today = date.fromordinal(self.context.device.clock.today())
        rows = (
            tag(
                "li",
                tag("b", duration(each.seconds)),
                tag("span", say("status.moves", n=each.moves)),
                tag("span", day_seen_from(self.context.words, local_date(each.ended), today)),
            )
            for each in best
        )
        return [tag("h4", say("statistics.best_times")), tag("ol", *rows, class_="best-times")]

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
        "rate": f"{mode.percent}%" if mode.won else _NONE,
        "unaided": _number(mode.unaided or None),
        "streak": _number(mode.streak or None),
        "best_streak": _number(mode.best_streak or None),
        "best_time": _NONE if mode.best_seconds is None else duration(mode.best_seconds),
        "fewest_moves": _number(mode.fewest_moves),
        "best_score": _number(mode.best_score),
    }
    return cells | {"balance": _number(statistics.vegas_balance(results, draw))} if vegas else cells


def _number(value: int | None) -> str:
    return _NONE if value is None else str(value).replace("-", "\u2212")
