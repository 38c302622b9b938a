"""Passing on a link to this deal, or to the game."""

from typing import Literal

from game.app.dialogs.dialog import Dialog, note, outcome
from game.app.effects import Share
from game.app.markup import tag
from game.app.messages import Choose, FilePicked, Sent
from game.player.links import query_for


class Sharing(Dialog[Literal["send"]]):
    """Uses the share sheet, else the clipboard, else shows the link to copy."""

    _link = ""
    _ending: Literal["copied", "failed"] | None = None

    def choose(self, choice: Literal["send"], value: str) -> None:
        query = query_for(self.context.session.game) if value == "deal" else ""
        self._link, self._ending = self.context.device.address + query, None
        self.context.outbox.add(Share(self.say(f"share.text_{value}"), self._link))

    def hear(self, answer: Sent | FilePicked) -> Choose | None:
        match answer:
            case Sent("shared"):
                return Choose("close")
            case Sent("copied" | "failed" as ending):
                self._ending = ending
        return None

    def sheet(self) -> list[str]:
        say, deal = self.say, self.context.session.game.number
        link = tag("input", readonly=True, value=self._link, aria_label=say("share.link"))
        return [
            say("do.share"),
            note(say("share.about")),
            tag(
                "div",
                self.button("send", say("share.deal", deal=deal), "cards", data_value="deal"),
                self.button("send", say("share.game"), "share-network", data_value="game"),
                class_="tiles",
            ),
            *([outcome(say(f"share.{self._ending}")), link] if self._ending else []),
        ]
