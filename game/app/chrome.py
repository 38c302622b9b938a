"""The markup of the page around the cards: the frame, the buttons, the status and the notice."""

from game.app.hand import Hand
from game.app.markup import Html, button, icon, join, symbol, tag
from game.app.stage import Notice, Stage
from game.app.words import Words, duration
from game.engine.cards import DECK, FOUNDATIONS, PILES, STOCK, WASTE, Card, Pile
from game.player.settings import Settings

_LOOKS = ("large", "left_hand", "four_colours", "contrast", "dutch_letters", "felt", "back")
_LONG_TEXT = 100  # characters: too many to share a row with a button


def frame() -> Html:
    """Made once. It has no words, so that a change of language need not make it again."""
    cards = tag("div", *map(_slot, PILES), *map(_card, DECK), tag("div", id="run"), id="cards")
    clock = tag("span", id="clock", role="timer")
    figures = (tag("span", id="moves"), clock, tag("span", id="score"), tag("span", id="warning"))
    return join(
        [
            tag("dialog", id="dialog", aria_labelledby="dialog-title"),
            tag("h1", id="title", class_="unseen"),
            tag("div", cards, tag("b", id="left", aria_hidden="true"), id="table", role="group"),
            tag("div", tag("p", *figures, id="status"), tag("div", id="notice"), id="line"),
            tag("div", id="often", class_="buttons"),
            tag("div", id="seldom", class_="buttons"),
            tag("div", id="voice", class_="unseen", aria_live="polite"),
        ]
    )


def look(settings: Settings) -> dict[str, str]:
    """The attributes of `html` that the styles go by."""
    values = {name.replace("_", "-"): getattr(settings, name) for name in _LOOKS}
    return {"lang": settings.lang} | {f"data-{n}": str(v).lower() for n, v in values.items()}


def buttons(words: Words, languages: tuple[str, ...]) -> dict[str, Html]:
    """A new game lies at the far end from the buttons that are pressed all the time."""

    def group(*actions: tuple[str, str]) -> Html:
        return join(button(name, words.say(f"do.{name}"), picture) for name, picture in actions)

    # Whoever may not read this language should not have to find the other one in a menu.
    other = words.other_lang
    label = {"aria_label": f"{other.upper()}: {words.say(f'lang.{other}')}", "lang": other}
    switch = button("language", other.upper(), data_value=other, **label)
    return {
        "title": join([words.say("title")]),
        "often": group(("hint", "lightbulb"), ("undo", "arrow-u-up-left")),
        "seldom": join(
            [group(("new", "cards"), ("menu", "list")), "" if words.lang in languages else switch]
        ),
    }


def status(stage: Stage, hand: Hand) -> dict[str, Html]:
    """By element, so that a move or a tick of the clock changes one text and no more."""
    words, game, shown = stage.words, hand.game, not stage.settings.hide_clock
    saving = stage.around.shelf.is_saving
    return {
        "moves": join([words.say("status.moves", n=game.cursor)]),
        "clock": join([duration(hand.milliseconds // 1000)] if shown else []),
        "score": join([words.score(game.score)] if shown and game.score is not None else []),
        "warning": join([] if saving else [icon("warning"), words.say("status.not_saved")]),
    }


def notice(words: Words, shown: Notice | None, *, finish: bool, actions: bool) -> Html:
    """`actions` is off behind a dialog, which may have the same buttons."""
    last = button("finish", words.say("do.finish"), "magic-wand", class_="main") if finish else ""
    if not shown:
        return join([last if actions else ""])
    offers = [button(name, words.say(f"offer.{name}")) for name in shown.actions]
    roomy = len(offers) + bool(last) + (len(shown.text) > _LONG_TEXT) > 1
    text = tag("p", shown.text, data_hint=shown.hint or None, data_verdict=shown.verdict or None)
    return tag(
        "div",
        tag("span", *map(icon, shown.pictures), class_="pictures") if shown.pictures else "",
        text,
        tag("div", *offers, last, class_="offers") if actions and (offers or last) else "",
        button("dismiss", "", "x", aria_label=words.say("do.close"), class_="close"),
        class_="message roomy" if roomy else "message",
    )


def _slot(pile: Pile) -> Html:
    if pile == STOCK:
        inside = join([symbol("icon-arrow-clockwise", "recycle"), symbol("icon-x", "spent")])
    else:
        letter = "A" if pile in FOUNDATIONS else "" if pile == WASTE else "K"
        inside = tag("i", data_letter=letter, aria_hidden="true")
    return tag("div", inside, class_="slot", data_slot=pile, role="button", tabindex=-1)


def _card(card: Card) -> Html:
    # Plain text rather than `tag`: this runs 52 times while the player waits.
    rank, suit = card[0], card[1]
    index = "10" if rank == "T" else rank
    face = '<i class="court"></i>' if rank in "JQK" else symbol(f"pips-{card}", "pips")
    large = "" if rank in "JQK" else symbol(f"suit-{suit}", "emblem")
    return Html(
        f'<div class="card {suit} of-{rank}" data-card="{card}" role="button" aria-hidden="true">'
        f'<div class="body" aria-hidden="true"><b class="rank" data-rank="{index}"></b>'
        f'{symbol(f"suit-{suit}", "suit")}{face}{large}<i class="back"></i></div></div>'
    )
