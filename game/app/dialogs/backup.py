"""Making a backup and putting one back."""

from datetime import date
from typing import Literal, NamedTuple, assert_never

from game.app.dialogs.dialog import note, outcome
from game.app.dialogs.sending import SendingDialog
from game.app.effects import PickFile, SaveFile
from game.app.markup import tag
from game.app.messages import FilePicked, Sent
from game.storage import backup, kept, settings

Choice = Literal["export", "import", "restore", "with_settings", "cancel"]


class Offer(NamedTuple):
    """A file that was read, and what restoring it would do."""

    name: str
    contents: backup.Backup
    additions: backup.Additions
    has_other_settings: bool
    takes_settings: bool


class Backups(SendingDialog[Choice]):
    """One file with all that a player has. Restoring first says what it will add."""

    needs_a_tap = ("export", "import")
    _offer: Offer | None = None

    def choose(self, choice: Choice, value: str) -> None:
        device, outbox = self.context.device, self.context.outbox
        offer, self._offer = self._offer, None
        self.tell("")
        match choice:
            case "export":
                name = f"patience-{date.fromordinal(device.clock.today())}.json"
                text = self.context.session.write_backup()
                # In an iPad's home-screen app, a download opens a view with no way back.
                by_sharing = device.is_ios and device.is_installed
                self.hand_over(SaveFile(name, text, by_sharing))
                outbox.add("persist_storage")
            case "import":
                self.hand_over(PickFile(backup.MAX_BYTES))
            case "restore" | "with_settings":
                if offer:
                    self._restore(offer, offer.takes_settings or choice == "with_settings")
            case "cancel":
                self.tell(self.say("backup.unchanged"))
            case _:
                assert_never(choice)

    def on_outcome(self, ending: Sent | FilePicked) -> None:
        match ending:
            case FilePicked(name, text):
                self._read(name, text)
            case Sent("saved" | "shared"):
                self.tell(self.say("backup.saved"))
            case _:
                super().on_outcome(ending)

    def content(self) -> list[str]:
        say = self.say
        if self._offer:
            return [say("backup.question"), *self._question(self._offer)]
        return [
            say("do.backup"),
            tag("p", say("backup.about")),
            tag(
                "div",
                self.button("export", say("backup.export"), "download-simple"),
                self.button("import", say("backup.import"), "upload-simple"),
                class_="tiles",
            ),
            *self.how_it_went(),
            note(say("backup.merges")),
        ]

    def _question(self, offer: Offer) -> list[str]:
        say, more = self.say, offer.additions
        added = [
            say("backup.unfinished", n=more.unfinished) if more.unfinished else "",
            say("backup.results", n=more.results) if more.results else "",
            say("backup.others", n=more.others) if more.others else "",
            say("backup.further", n=more.further) if more.further else "",
            say("backup.logs") if more.has_logs else "",
            say("backup.photo") if self._adds_photo(offer.contents) else "",
            say("backup.settings") if offer.takes_settings else "",
        ]
        asks = offer.has_other_settings and not offer.takes_settings
        return [
            outcome(say("backup.adds" if any(added) else "backup.nothing_new", name=offer.name)),
            tag("ul", *(tag("li", text) for text in added if text)) if any(added) else "",
            tag("p", say("backup.keeps_settings" if asks else "backup.keeps")),
            note(say("backup.past_limit", n=kept.LIMIT)) if more.is_past_limit else "",
            self.button("restore", say("backup.restore"), "upload-simple", class_="main"),
            self.button("with_settings", say("backup.with_settings")) if asks else "",
            self.button("cancel", say("backup.cancel")),
        ]

    def _read(self, name: str, text: str | None) -> None:
        session, ours = self.context.session, self.context.settings
        try:
            if text is None:
                raise backup.Refused("too_large")
            contents = backup.read(text, session.now)
        except backup.Refused as refused:
            self._refuse(name, refused)
            return
        differ = settings.chosen_in(contents.settings) != settings.chosen_in(ours)
        our_photo = self.context.preferences.photo
        differ |= bool(our_photo and contents.photo) and our_photo != contents.photo
        # Only a device on which nothing was chosen or finished takes them as a matter of course.
        takes = differ and not (settings.chosen_in(ours) or our_photo or session.results())
        self._offer = Offer(name, contents, session.additions(contents), differ, takes)

    def _restore(self, offer: Offer, with_settings: bool) -> None:
        try:
            self.context.session.restore(offer.contents)
        except backup.Refused as refused:
            self._refuse(offer.name, refused)
            return
        preferences, told = self.context.preferences, self.say("backup.done")
        takes_photo = self._adds_photo(offer.contents) or (with_settings and offer.contents.photo)
        if takes_photo and not preferences.set_photo(offer.contents.photo):
            told += f" {self.say('photo.no_room')}"
        if with_settings:
            preferences.choose(offer.contents.settings)
        self.tell(told)
        self.context.outbox.add("persist_storage")

    def _adds_photo(self, contents: backup.Backup) -> bool:
        """A photo that is here is replaced only along with the settings."""
        return bool(contents.photo) and not self.context.preferences.photo

    def _refuse(self, name: str, refused: backup.Refused) -> None:
        def number(value: int) -> str:
            return f"{value:,}".replace(",", self.say("backup.thousands"))

        why = self.say(
            f"backup.{refused.reason}",
            name=name,
            megabytes=backup.MAX_MEGABYTES,
            results=number(backup.MAX_RESULTS),
            games=number(backup.MAX_GAMES),
            moves=number(backup.MAX_MOVES),
        )
        self._offer = None
        self.tell(f"{why} {self.say('backup.unchanged')}")
