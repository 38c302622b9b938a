"""The markup around the cards: the buttons, the status and the notice."""

from functools import lru_cache

from game.app.context import Context
from game.app.dealer import grade_of
from game.app.markup import Html, Icon, button, icon, join, tag
from game.app.messages import Action
from game.storage.settings import Setting, Settings
from game.texts.words import Words, duration

_LOOKS: tuple[Setting, ...] = (
    "large", "left_hand", "low", "four_colours", "contrast", "dutch_letters", "felt", "back",
)  # fmt: skip
_THREE_NAMES = 45  # characters: the least for a sentence with three cards in it
_LONG_TEXT = 100  # characters: too many to share a row with a button


@lru_cache(1)
def look(settings: Settings) -> dict[str, str]:
    values = {name.replace("_", "-"): getattr(settings, name) for name in _LOOKS}
    return {"lang": settings.lang} | {f"data-{n}": str(v).lower() for n, v in values.items()}


@lru_cache(1)
def labels(words: Words, languages: tuple[str, ...], new: str = "") -> dict[str, Html]:
    """A new game lies at the far end from the buttons that are pressed all the time."""

    def group(*actions: tuple[Action, Icon]) -> Html:
        return join(
            button(name, (name == "new" and new) or words.say(f"do.{name}"), picture)
            for name, picture in actions
        )

    # Whoever may not read this language should not have to find the other one in a menu.
    other = words.other_lang
    label = f"{other.upper()}: {words.say(f'lang.{other}')}"
    switch = (
        ""
        if words.lang in languages
        else button("language", other.upper(), aria_label=label, lang=other)
    )
    return {
        "title": join([words.say("title")]),
        "table-name": join([words.say("table")]),
        "often": group(("hint", "lightbulb"), ("undo", "arrow-u-up-left")),
        "seldom": join([group(("new", "cards"), ("menu", "list")), switch]),
    }


def status(context: Context) -> dict[str, str]:
    """By element, so that a move or a tick of the clock changes one text and no more."""
    words, game, shown = context.words, context.session.game, not context.settings.hide_clock
    is_saving = context.device.store.is_saving
    return {
        "day": _game_name(context),
        "moves": words.say("status.moves", n=game.cursor),
        "clock": duration(context.session.milliseconds // 1000) if shown else "",
        "score": words.score(game.score) if shown and game.score is not None else "",
        "warning": "" if is_saving else join([icon("warning"), words.say("status.not_saved")]),
    }


def _game_name(context: Context) -> str:
    words, day = context.words, context.session.attempt.day
    if visit := context.session.visit:
        return visit.title(words)
    if not day:
        return ""
    if day == context.device.clock.today():
        return words.say("status.today")
    from game.app.dialogs.dates import date_name  # seldom needed, and slow to import

    return words.say("status.day", date=date_name(words, day))


@lru_cache(1)
def _with_cards(text: str, words: Words) -> str:
    """A sentence with three cards' names in it is slow to read."""
    if len(text) < _THREE_NAMES:
        return text
    from game.app.small_cards import with_cards

    return with_cards(text, words, least=3)


def shortcut(context: Context, *, can_finish: bool) -> str:
    """The game's own button beside the status: what kind of game this is, and at last "Afmaken"."""
    say, game = context.say, context.session.game
    if can_finish:
        return button("finish", say("do.finish"), "magic-wand", class_="main")
    if game.moves:
        return ""
    grade = grade_of(game)
    facts = (
        say("kind.draw", n=game.draw),
        say(f"kind.{grade}") if grade else "",
        say(f"kind.{game.scoring}") if game.scoring != "none" else "",
    )
    kind = " · ".join(filter(None, facts))
    return button("choose", kind, "sliders-horizontal", aria_label=f"{say('do.choose')}: {kind}")


def notice(context: Context, *, has_buttons: bool) -> str:
    """`has_buttons` is off behind a dialog, which may have the same ones."""
    say, shown = context.say, context.notices.current
    if not shown:
        return ""
    offers = [button(name, say(f"offer.{name}")) for name in shown.actions]
    is_long = bool(offers) and len(shown.text) > _LONG_TEXT
    size = " roomy long" if is_long else " roomy" if len(offers) > 1 else ""
    return tag(
        "div",
        tag(
            "p",
            _with_cards(shown.text, context.words),
            data_hint=shown.hint,
            data_verdict=shown.verdict,
            data_blame=shown.blame,
        ),
        tag("div", *offers, class_="offers") if has_buttons and offers else "",
        button("dismiss", "", "x", aria_label=say("do.close"), class_="close"),
        class_=f"message{size}",
    )
