"""The menu, and sharing a link."""

from game.app.dialogs.calendar import date_name
from game.app.dialogs.parts import Context, Screen, note
from game.app.markup import Html, button, icon, tag
from game.player import catalogue

_OFFLINE = {"ready": "check-circle", "pending": "cloud-arrow-down", "unavailable": "cloud-slash"}


def menu(context: Context) -> Screen:
    say, hand = context.say, context.hand

    def item(action: str, picture: str, *, enabled: bool = True) -> Html:
        return button(action, say(f"do.{action}"), picture, disabled=not enabled)

    other = context.stage.words.other_lang
    this_game = (
        item("verdict", "question"),
        item("redo", "arrow-u-up-right", enabled=hand.game.can_redo),
        item("restart", "arrow-counter-clockwise"),
        item("back", "clock-counter-clockwise", enabled=hand.save.previous is not None),
    )
    the_rest = (
        item("choose", "cards"),
        item("calendar", "calendar-check"),
        item("share", "share-network"),
        item("statistics", "chart-bar"),
        item("settings", "gear-six"),
        item("rules", "book-open"),
        item("backup", "floppy-disk"),
        button(
            "language", say(f"lang.{other}"), "translate", data_value=other, lang=other, id="other"
        ),
    )
    # The styles show the one that `html[data-offline]` names.
    offline = (
        tag("p", icon(picture), say(f"offline.{state}"), class_=f"note offline {state}")
        for state, picture in _OFFLINE.items()
    )
    return [
        say("menu.title", deal=hand.game.number),
        tag("p", _about(context), class_="about"),
        tag("div", *this_game, class_="tiles"),
        tag("div", *the_rest, class_="tiles plain"),
        *offline,
    ]


def _about(context: Context) -> str:
    game, day = context.hand.game, context.hand.sitting.day
    facts = [context.say("menu.daily", date=date_name(context, day))] if day else []
    facts.append(context.say("menu.draw", n=game.draw))
    if game.scoring == "vegas":  # the catalogue's proofs take unlimited passes
        facts.append(context.say("menu.vegas", n=game.position.rules.passes))
    elif grade := catalogue.grade_of(game.number, game.draw):
        facts.append(context.say("menu.winnable", grade=context.say(f"level.{grade}").lower()))
    return " · ".join(facts)


def share(context: Context) -> Screen:
    say, deal = context.say, context.hand.game.number
    link = tag("input", readonly=True, value=context.value, aria_label=say("share.link"))
    return [
        say("do.share"),
        note(say("share.about")),
        tag(
            "div",
            button("send", say("share.deal", deal=deal), "cards", data_value="deal"),
            button("send", say("share.game"), "share-network", data_value="game"),
            class_="tiles",
        ),
        context.outcome(),
        link if context.message else "",
    ]
