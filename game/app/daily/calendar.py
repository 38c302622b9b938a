"""The dialog of the daily deal: a month with its tile, or the wall."""

from typing import Literal, assert_never

from game.app.context import Context
from game.app.daily import painting
from game.app.daily.tile import Tile, Tiles
from game.app.daily.wall import wall
from game.app.dialogs.dates import date_name, month_name
from game.app.dialogs.dialog import Dialog, note
from game.app.markup import Html, Icon, button, icon, tag
from game.app.messages import Deal, SettingChosen
from game.deals.days import FIRST_DAY
from game.stats.daily import run_of_days
from game.storage import numbers

Choice = Literal["month", "daily", "wall", "as_back"]


class Calendar(Dialog[Choice]):
    """Every day up to today is a button that deals that day's game."""

    shows_date = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        # A day of the month that shows. Without one, the calendar follows the date.
        self._shown_day = _day_being_caught_up(context)
        self._shows_wall = False

    def choose(self, choice: Choice, value: str) -> Deal | SettingChosen | None:
        match choice:
            case "month":
                self._shown_day, self._shows_wall = int(value), False
            case "wall":
                self._shows_wall = True
            case "daily":
                store, today = self.context.device.store, self.context.device.clock.today()
                numbers.save(store, "day_picked", int(value))
                numbers.save(store, "day_picked_on", today)
                return Deal(day=int(value))
            case "as_back":
                return SettingChosen("back", value)
            case _:
                assert_never(choice)
        return None

    def content(self) -> list[str]:
        say, today = self.say, self.context.device.clock.today()
        won = self.context.session.days_won()
        tiles = Tiles(won)
        if self._shows_wall:
            return [say("wall.title"), *wall(self.context, tiles), note(say("wall.about"))]
        tile, run = tiles.of_day(self._shown_day or today), run_of_days(won, today)
        month = (
            self._days(tile, today),
            tag("p", icon("star"), say("calendar.run", n=run), class_="record") if run > 1 else "",
            note(say("calendar.done" if today in won else "calendar.about")),
        )
        # It names no day, so it is right even if the page has slept through midnight.
        play = button("today", say("calendar.today"), "cards", class_="main")
        return [
            say("do.calendar"),
            self._heading(tile, today),  # first, so that nothing can shift its arrows
            "" if today in won else play,
            tag("div", self._figure(tile), tag("div", *month), class_="calendar"),
        ]

    def _figure(self, tile: Tile) -> Html:
        say, words = self.say, self.context.words
        saying = say("tile.sayings").split("|")[tile.first.month - 1]
        is_back = self.context.settings.back == tile.as_back
        use = self.button("as_back", say("tile.as_back"), "cards", data_value=tile.as_back)
        caption = (
            tag("b", painting.name(words, tile)),
            tag("p", painting.progress(words, tile)),
            tag("q", saying) if tile.is_full_month else "",
            note(say("tile.by_coach")) if "coach" in tile.won.values() else "",
        )
        return tag(
            "div",
            painting.painting(self.context, tile),
            tag("div", *caption, class_="caption"),
            tag(
                "div",
                self.button("wall", say("wall.title"), "squares-four"),
                (note(say("tile.is_back")) if is_back else use) if tile.is_whole else "",
                class_="tiles",
            ),
            class_="figure",
        )

    def _heading(self, tile: Tile, today: int) -> Html:
        def turn(picture: Icon, name: str, day: int) -> Html:
            label, is_off = self.say(f"calendar.{name}"), not FIRST_DAY <= day <= today
            return self.button(
                "month", "", picture, id=name, data_value=day, aria_label=label, disabled=is_off
            )

        return tag(
            "div",
            turn("caret-left", "earlier", tile.days.start - 1),
            tag("h3", f"{month_name(self.context.words, tile.first)} {tile.first.year}"),
            turn("caret-right", "later", tile.days.stop),
            class_="month",
        )

    def _days(self, tile: Tile, today: int) -> Html:
        def day_button(day: int) -> Html:
            name, winner = date_name(self.context.words, day), tile.won.get(day)
            return self.button(
                "daily",
                str(day - tile.days.start + 1),
                winner and ("crown-simple" if winner == "player" else "play"),
                class_=winner,
                data_value=day,
                disabled=day > today,
                aria_current="date" if day == today else None,
                aria_label=self.say(f"calendar.won_by_{winner}", date=name) if winner else name,
            )

        weekdays = self.say("calendar.weekdays").split()
        return tag(
            "div",
            *(tag("b", name, aria_hidden="true") for name in weekdays),
            *[tag("span")] * tile.first.weekday(),
            *map(day_button, tile.days),
            class_="days",
        )


def _day_being_caught_up(context: Context) -> int:
    """That of the game on the table, or else the last one picked today. 0 unless it is past."""
    store, today = context.device.store, context.device.clock.today()
    is_recent = numbers.load(store, "day_picked_on") == today
    day = context.session.attempt.day or (numbers.load(store, "day_picked") if is_recent else 0)
    return day if FIRST_DAY <= day < today else 0
