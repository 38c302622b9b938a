"""The daily deal: a month at a time, with the days won."""

from datetime import date, timedelta
from typing import Literal, assert_never

from game.app.dialogs.dialog import Dialog, note
from game.app.markup import Html, icon, tag
from game.app.messages import Deal
from game.app.words import Words

_FIRST_YEAR = 2000

Choice = Literal["month", "daily"]


class Calendar(Dialog[Choice]):
    """Every day up to today is a button that deals that day's game."""

    _shown_day = 0  # a day of the month that shows, once the player has turned to another

    def choose(self, choice: Choice, value: str) -> Deal | None:
        match choice:
            case "month":
                self._shown_day = int(value)
                return None
            case "daily":
                return Deal(day=int(value))
        assert_never(choice)

    def sheet(self) -> list[str]:
        say, words, today = self.say, self.context.words, self.context.device.clock.today()
        first = date.fromordinal(self._shown_day or today).replace(day=1)
        following = (first + timedelta(days=31)).replace(day=1)
        won = {result.day for result in self.context.session.results() if result.won}
        days = range(first.toordinal(), following.toordinal())

        def turn(picture: str, name: str, day: int, *, enabled: bool) -> Html:
            state = {"aria_label": say(f"calendar.{name}"), "disabled": not enabled}
            return self.button("month", "", picture, id=name, data_value=day, **state)

        def day_button(day: int) -> Html:
            name = date_name(words, day)
            return tag(
                "button",
                str(day - days[0] + 1),
                icon("crown-simple") if day in won else "",
                type="button",
                class_="won" if day in won else None,
                data_do="daily",
                data_value=day,
                disabled=day > today,
                aria_current="date" if day == today else None,
                aria_label=say("calendar.won", date=name) if day in won else name,
            )

        return [
            say("do.calendar"),
            tag(
                "div",
                turn("caret-left", "earlier", days[0] - 1, enabled=first > date(_FIRST_YEAR, 1, 1)),
                tag("h3", f"{_month_name(words, first)} {first.year}"),
                turn("caret-right", "later", days.stop, enabled=days.stop <= today),
                class_="month",
            ),
            tag(
                "div",
                *(tag("b", name, aria_hidden="true") for name in say("calendar.weekdays").split()),
                *[tag("span")] * first.weekday(),
                *map(day_button, days),
                class_="days",
            ),
            note(say("calendar.about", n=len(won.intersection(days)))),
            self.button(
                "daily", say("calendar.today"), "calendar-check", data_value=today, class_="main"
            ),
        ]


def date_name(words: Words, day: int) -> str:
    when = date.fromordinal(day)
    return words.say("calendar.date", day=when.day, month=_month_name(words, when))


def _month_name(words: Words, when: date) -> str:
    return words.say("calendar.months").split()[when.month - 1]
