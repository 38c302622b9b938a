"""Passing on a link to this deal, with the result if it is won, or a link to the game."""

from typing import Literal

from game.app.dialogs.dates import date_name
from game.app.dialogs.dialog import note
from game.app.dialogs.sending import SendingDialog
from game.app.effects import Share
from game.app.markup import tag
from game.app.messages import Command, FilePicked, Message, Sent
from game.deals.links import query_for
from game.texts.words import duration


class ShareDialog(SendingDialog[Literal["send"]]):
    """Closes once the link has gone by the share sheet."""

    needs_a_tap = ("send",)

    def choose(self, choice: Literal["send"], value: str) -> None:
        session, is_deal = self.context.session, value == "deal"
        query = query_for(session.game, session.attempt.day) if is_deal else ""
        link = self.context.device.address + query
        if is_deal and session.position.won:
            text = self._result()
            self.hand_over(Share(text, link, f"{text} {link}"))
        else:
            self.hand_over(Share(self.say(f"share.text_{value}"), link))

    def on_outcome(self, ending: Sent | FilePicked) -> Message | None:
        return Command("close") if ending == Sent("shared") else super().on_outcome(ending)

    def content(self) -> list[str]:
        say, deal = self.say, self.context.session.game.number
        return [
            say("do.share"),
            note(say("share.about")),
            tag(
                "div",
                self.button("send", say("share.deal", deal=deal), "cards", data_value="deal"),
                self.button("send", say("share.game"), "share-network", data_value="game"),
                class_="tiles",
            ),
            *self.how_it_went(),
        ]

    def _result(self) -> str:
        say, session = self.say, self.context.session
        day, game = session.attempt.day, session.game
        name = (
            say("share.of_day", date=date_name(self.context.words, day))
            if day
            else say("share.of_number", deal=game.number)
        )
        facts = [say("status.moves", n=game.cursor)]
        facts += (
            [] if self.context.settings.hide_clock else [duration(session.milliseconds // 1000)]
        )
        facts += [say("share.helped")] if session.attempt.helped else []
        return say("share.text_won", name=name, facts=", ".join(facts))
