"""Making a backup and putting one back."""

from datetime import date
from typing import Literal, assert_never

from game.app.dialogs.dialog import Dialog, note, outcome
from game.app.effects import PickFile, SaveFile
from game.app.markup import tag
from game.app.messages import FilePicked, Sent
from game.player import backup

Choice = Literal["export", "import"]


class Backups(Dialog[Choice]):
    """One file with all that a player has."""

    _told = ""

    def choose(self, choice: Choice, value: str) -> None:
        device, outbox, self._told = self.context.device, self.context.outbox, ""
        match choice:
            case "export":
                name = f"patience-{date.fromordinal(device.clock.today())}.json"
                text = backup.write(device.shelf, self.context.session.snapshot())
                # In an iPad's home-screen app, a download opens a view with no way back.
                outbox.add(SaveFile(name, text, by_sharing=device.is_installed))
                outbox.add("persist_storage")
            case "import":
                outbox.add(PickFile(backup.MAX_BYTES))
            case _:
                assert_never(choice)

    def hear(self, answer: Sent | FilePicked) -> None:
        match answer:
            case FilePicked(name, text):
                self._told = self._restore(name, text)
            case Sent("failed"):
                self._told = self.say("backup.not_saved")
            case Sent("saved" | "shared"):
                self._told = self.say("backup.saved")

    def sheet(self) -> list[str]:
        say = self.say
        return [
            say("do.backup"),
            tag("p", say("backup.about")),
            tag(
                "div",
                self.button("export", say("backup.export"), "download-simple"),
                self.button("import", say("backup.import"), "upload-simple"),
                class_="tiles",
            ),
            outcome(self._told),
            note(say("backup.merges")),
        ]

    def _restore(self, file_name: str, text: str | None) -> str:
        """Returns what to tell the player."""
        say, session, shelf = self.say, self.context.session, self.context.device.shelf
        try:
            if text is None:
                raise backup.Refused("too_large")
            found = backup.read(text)
        except backup.Refused as refused:
            why = say(f"backup.{refused.reason}", name=file_name, limit=backup.MAX_MEGABYTES)
            return f"{why} {say('backup.unchanged')}"

        added = backup.merge(shelf, found)
        self.context.preferences.choose(found.settings)
        told = [say("backup.done", n=added)]
        ours, theirs = session.sitting, found.save.hand
        if (theirs.id, theirs.game) != (ours.id, ours.game) and (
            theirs.is_under_way or not ours.is_under_way
        ):
            session.take_up(found.save._replace(previous=session.unfinished or found.save.previous))
            if ours.is_under_way:
                told.append(say("backup.replaced"))
        if not shelf.is_saving:
            told.append(say("trouble.not_saved"))
        self.context.outbox.add("persist_storage")
        return " ".join(told)
