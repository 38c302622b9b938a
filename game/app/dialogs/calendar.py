"""The daily deal: a month at a time, with the days won."""

from datetime import date, timedelta

from game.app.dialogs.parts import Context, Screen, note
from game.app.markup import Html, button, icon, tag

_FIRST_YEAR = 2000


def date_name(context: Context, day: int) -> str:
    when = date.fromordinal(day)
    return context.say("calendar.date", day=when.day, month=_month_name(context, when))


def calendar(context: Context) -> Screen:
    say, today = context.say, context.stage.around.clock.today()
    first = date.fromordinal(int(context.value or today)).replace(day=1)
    following = (first + timedelta(days=31)).replace(day=1)
    won = {result.day for result in context.results() if result.won}
    days = range(first.toordinal(), following.toordinal())

    def turn(picture: str, name: str, day: int, *, enabled: bool) -> Html:
        label = say(f"calendar.{name}")
        return button(
            "calendar", "", picture, id=name, data_value=day, aria_label=label, disabled=not enabled
        )

    def day_button(day: int) -> Html:
        name = date_name(context, day)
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
            tag("h3", f"{_month_name(context, first)} {first.year}"),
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
        button("daily", say("calendar.today"), "calendar-check", data_value=today, class_="main"),
    ]


def _month_name(context: Context, when: date) -> str:
    return context.say("calendar.months").split()[when.month - 1]
