"""The screens that show results: a win, the statistics, and erasing them."""

from game.app.dialogs.parts import Context, Screen, note
from game.app.markup import Html, button, icon, tag
from game.app.words import duration
from game.player.statistics import Figures, figures, new_records

_NONE = "\u2013"


def win(context: Context) -> Screen:
    say, hand, results = context.say, context.hand, context.results()
    seconds, game = hand.milliseconds // 1000, hand.game
    facts = {"moves": str(game.cursor)}
    if not context.stage.settings.hide_clock:
        facts["time"] = duration(seconds)
        if game.score is not None:
            facts["score"] = str(game.score)
    # Only a game's first win counts, so winning it again breaks no record.
    this_win = (hand.sitting.id, True, seconds, game.cursor)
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


def statistics(context: Context) -> Screen:
    results = context.results()
    tables = [
        _table(context, [figures(results, draw, vegas=vegas) for draw in (1, 3)], vegas=vegas)
        for vegas in (False, True)
        if not vegas or any(result.vegas for result in results)
    ]
    return [
        context.say("do.statistics"),
        *tables,
        note(context.say("statistics.about")),
        button("reset", context.say("statistics.reset"), "trash", disabled=not results),
    ]


def reset(context: Context) -> Screen:
    say = context.say
    return [
        say("reset.title"),
        tag("p", say("reset.about"), id="dialog-about"),
        tag(
            "div",
            button("statistics", say("reset.no"), class_="main", autofocus=True),
            button("erase", say("reset.yes"), "trash", class_="danger"),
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
