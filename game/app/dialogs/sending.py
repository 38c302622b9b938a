"""What all dialogs that pass on a link, save a file or pick one have in common."""

from game.app.dialogs.dialog import Dialog, outcome
from game.app.effects import PickFile, SaveFile, Share
from game.app.markup import Html, Icon, tag
from game.app.messages import FilePicked, Message, Sent
from game.app.screen import Choice


class SendingDialog(Dialog[Choice]):
    """Name the buttons in `needs_a_tap`, call `hand_over`, and show `how_it_went`.

    A link goes to the share sheet, else to the clipboard, else into a field to copy it from.
    """

    needs_a_tap: tuple[Choice, ...] = ()  # the buttons that open a share sheet or a file picker
    _told = ""
    _to_copy = ""
    _is_to_be_copied = False

    def button(
        self, choice: Choice, label: str, picture: Icon | None = None, **attributes: object
    ) -> Html:
        needs_a_tap = choice in self.needs_a_tap
        return super().button(choice, label, picture, **attributes, data_needs_tap=needs_a_tap)

    def hand_over(self, effect: Share | SaveFile | PickFile) -> None:
        self.tell("")
        self._to_copy = effect.to_copy or effect.link if isinstance(effect, Share) else ""
        self.context.outbox.add(effect)

    def on_outcome(self, ending: Sent | FilePicked) -> Message | None:
        match ending:
            case Sent("tap_again"):
                self.tell(self.say("notice.tap_again"))
            case Sent("copied" | "failed" as how) if self._to_copy:
                self._told, self._is_to_be_copied = self.say(f"share.{how}"), True
        return None

    def tell(self, text: str) -> None:
        self._told, self._is_to_be_copied = text, False

    def how_it_went(self) -> list[str]:
        """Nothing, unless there is something for the player to know, to paste or to copy."""
        field = tag("input", readonly=True, value=self._to_copy, aria_label=self.say("share.link"))
        return list(filter(None, (outcome(self._told), field if self._is_to_be_copied else "")))
