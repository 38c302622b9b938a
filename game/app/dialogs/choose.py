"""The choices behind a new game."""

from game.app.dialogs.parts import Context, Screen, options
from game.app.markup import button, tag


def choose(context: Context) -> Screen:
    say, wrong = context.say, bool(context.message)
    field = tag(
        "input",
        id="number",
        name="value",
        value=context.value,
        inputmode="numeric",
        autocomplete="off",
        autofocus=wrong,
        aria_invalid="true" if wrong else None,
        aria_describedby="number-fault" if wrong else None,
    )
    by_number = tag(
        "form",
        tag("label", say("choose.number"), for_="number"),
        tag("div", field, tag("button", say("choose.open")), class_="row"),
        tag("p", context.message, id="number-fault", class_="outcome") if wrong else "",
        data_submit="number",
    )
    return [
        say("do.choose"),
        options(context, "level"),
        options(context, "draw"),
        options(context, "scoring"),
        button("again", say("do.new"), "cards", class_="main"),
        by_number,
    ]
