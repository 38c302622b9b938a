"""The part of the settings that puts a photo on the back of the cards, and takes it away."""

from typing import Literal

from game.app.dialogs.sending import SendingDialog
from game.app.effects import PickFile
from game.app.markup import tag
from game.app.messages import FilePicked, Message, Sent, SettingChosen
from game.storage import photo

Choice = Literal["pick_photo", "remove_photo"]


class PhotoDialog(SendingDialog[Choice]):
    """A dialog that shows `photo_buttons`."""

    needs_a_tap = ("pick_photo",)

    def choose(self, choice: Choice, value: str) -> SettingChosen | None:
        if choice == "pick_photo":
            self.hand_over(PickFile(photo.MAX_MEGABYTES * 1_000_000, photo.MAX_LENGTH))
            return None
        self.context.preferences.set_photo("")
        self.tell(self.say("photo.removed"))
        return SettingChosen("back", self.context.settings.back)  # for the start-up picture

    def on_outcome(self, answer: Sent | FilePicked) -> Message | None:
        if isinstance(answer, Sent):
            return super().on_outcome(answer)
        say, (name, address) = self.say, answer
        if address is None:
            self.tell(say("photo.too_large", name=name, megabytes=photo.MAX_MEGABYTES))
        elif not photo.is_photo(address):
            is_heic = name.lower().endswith((".heic", ".heif"))
            self.tell(say("photo.heic" if is_heic else "photo.unreadable", name=name))
        elif self.context.preferences.set_photo(address):
            self.tell(say("photo.done"))
            return SettingChosen("back", "photo")
        else:
            self.tell(say("photo.no_room"))
        return None

    def photo_buttons(self) -> list[str]:
        say, has_photo = self.say, bool(self.context.preferences.photo)
        pick = self.button("pick_photo", say("photo.other" if has_photo else "photo.pick"), "image")
        remove = self.button("remove_photo", say("photo.remove"), "trash") if has_photo else ""
        return [tag("div", pick, remove, class_="tiles photo"), *self.how_it_went()]
