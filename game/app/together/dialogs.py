"""Doorsturen, which also takes a pasted link, and the small dialogs of playing together."""

from typing import Literal, Never, assert_never

from game.app.context import Context
from game.app.dialogs.dialog import Dialog, note, outcome
from game.app.dialogs.sending import SendingDialog
from game.app.effects import Share
from game.app.markup import Html, button, tag
from game.app.messages import Command, FilePicked, Message, OpenLink, Sent
from game.app.together import outgoing
from game.app.together.wording import both_results, sender
from game.deals import linked_games, pasted
from game.deals.linked_games import Purpose
from game.deals.links import query_for
from game.engine.history import Game
from game.storage import friends

Choice = Literal["send", "name", "paste"]


class ShareDialog(SendingDialog[Choice]):
    """One button sends the game on the table: as a question, as a result, or as a reply."""

    needs_a_tap = ("send",)
    _paste_fault = ""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._name = friends.name(context.device.store)  # as it was, so that typing redraws nothing

    @property
    def _purpose(self) -> Purpose:
        session = self.context.session
        return "reply" if session.visit else "result" if session.position.won else "help"

    def choose(self, choice: Choice, value: str) -> Message | None:
        context, session = self.context, self.context.session
        match choice:
            case "send" if value == "deal":
                link = context.device.address + query_for(session.game, session.attempt.day)
                self.hand_over(Share(self.say("share.text_deal"), link))
            case "send":
                try:
                    self.hand_over(outgoing.message(context, self._purpose))
                except linked_games.Refused:
                    self.tell(self.say("together.too_long_to_send"))
            case "name":
                friends.set_name(context.device.store, linked_games.clean_name(value), session.now)
            case "paste":
                links = pasted.links_in(value)
                if len(links) == 1:
                    return OpenLink(links[0])
                self._paste_fault = self.say("together.two_links" if links else "together.no_link")
            case _:
                assert_never(choice)
        return None

    def on_outcome(self, ending: Sent | FilePicked) -> Message | None:
        """It closes once the link has gone by the share sheet."""
        return Command("close") if ending == Sent("shared") else super().on_outcome(ending)

    def content(self) -> list[str]:
        say, session, purpose = self.say, self.context.session, self._purpose
        visit, label = session.visit, say(f"together.send_{purpose}")
        name = sender(self.context.words, visit.linked) if visit else ""
        is_won = session.position.won
        others = (
            (button("new", say("together.go_home")), "" if is_won else self._take_over())
            if visit
            else (self.button("send", say("together.send_deal"), data_value="deal"),)
        )
        return [
            say("together.solved") if visit and is_won else say("do.share"),
            tag("p", say(f"together.about_{purpose}", name=name), id="dialog-about"),
            self._name_field(),
            self.button("send", label, "share-network", class_="main", data_share=purpose),
            *self.how_it_went(),
            tag("div", *others, class_="tiles"),
            self._paste_form(),
        ]

    def _take_over(self) -> Html:
        return button("take_over", self.say("together.take_over"))

    def _name_field(self) -> Html:
        field = tag(
            "input", id="first-name", value=self._name, maxlength=linked_games.MOST_LETTERS,
            autocomplete="given-name", data_input="name",
        )  # fmt: skip
        return tag("label", tag("span", self.say("together.name")), field, class_="first-name")

    def _paste_form(self) -> Html:
        field = tag("input", id="pasted", autocomplete="off", autocapitalize="off", inputmode="url")
        return tag(
            "form",
            tag("label", self.say("together.paste"), for_="pasted"),
            tag("div", field, tag("button", self.say("together.open")), class_="row"),
            outcome(self._paste_fault),
            data_submit="paste",
            class_="paste",
        )


class ToApp(SendingDialog[Literal["copy"]]):
    """On an iPad a link opens in Safari, whose storage is not the home-screen app's."""

    needs_a_tap = ("copy",)

    def __init__(self, context: Context, query: str) -> None:
        super().__init__(context)
        self._link = context.device.address + query

    def choose(self, choice: Literal["copy"], value: str) -> None:
        self.hand_over(Share("", self._link, only_copies=True))

    def on_outcome(self, ending: Sent | FilePicked) -> None:
        super().on_outcome(ending)
        if ending == Sent("copied"):
            self.tell(self.say("together.copied"))

    def content(self) -> list[str]:
        steps = (tag("li", step) for step in self.say("together.app_steps").split("|"))
        return [
            self.say("together.app_title"),
            tag("p", self.say("together.app_about"), id="dialog-about"),
            tag("ol", *steps),
            self.button("copy", self.say("together.copy"), class_="main"),
            *self.how_it_went(),
        ]


class Comparison(Dialog[Never]):
    """Both results, where the player's own win has no review."""

    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context)
        self._game = game

    def content(self) -> list[str]:
        context, title = self.context, self.say("games.deal", deal=self._game.number)
        theirs = friends.received(context.device.store, "result", self._game)
        wins = (each for each in context.session.results_of(self._game) if each.won)
        own = min(wins, key=lambda each: each.order, default=None)
        if not (theirs and own):
            return [title]
        both = both_results(context, theirs, own.moves, own.seconds, helped=own.helped)
        return [title, note(self.say("together.both_won")), both]
