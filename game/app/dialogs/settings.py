"""The settings: language, table and back, four switches, and the rest under one more tap."""

from game.app.context import Context
from game.app.daily import painting
from game.app.daily.tile import Tiles
from game.app.dialogs.photo import PhotoDialog
from game.app.markup import Html, button, tag
from game.storage.settings import CHOICES, PLAIN_BACKS, TILE_BACKS, Setting, choices

_FIRST: tuple[Setting, ...] = ("quick", "single_tap", "left_hand", "sound")
_MORE: dict[str, tuple[Setting, ...]] = {
    "playing": ("low", "auto_up", "mark_targets", "slow_tap", "fast", "sign", "fair_tips"),
    "seeing": ("four_colours", "contrast", "dutch_letters", "hide_clock"),
}


class SettingsDialog(PhotoDialog):
    """Its controls send `SettingChosen`."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        settings = context.settings
        # Settled on opening, so that nothing vanishes under a finger.
        is_needed = {
            "single_tap": not settings.quick,
            "auto_up": settings.auto_up and not settings.quick,
            "fast": settings.fast and not settings.quick,
            "fair_tips": settings.fair_tips or settings.level == "random",
            "slow_tap": settings.slow_tap or settings.told_slow_tap or settings.single_tap,
            "dutch_letters": settings.dutch_letters or settings.lang == "nl",
        }
        self._needless = {name for name, needed in is_needed.items() if not needed}
        tiles = Tiles(context.session.days_won()).values()
        earned = {settings.back, *(tile.as_back for tile in tiles if tile.is_whole)}
        self._tile_backs = [back for back in TILE_BACKS if back in earned]

    def content(self) -> list[str]:
        context, say = self.context, self.say
        more: list[str] = []
        for heading, names in _MORE.items():
            more.append(tag("h3", say(f"settings.{heading}")))
            more += [control(context, name) for name in names if name not in self._needless]
        more.append(button("erase_all", say("do.erase_all"), "trash"))
        tile_names = dict(zip(TILE_BACKS, painting.names(context.words), strict=True))
        backs = {back: say(f"back.{back}") for back in PLAIN_BACKS}
        backs |= {back: tile_names[back] for back in self._tile_backs}
        backs |= {"photo": say("back.photo")} if context.preferences.photo else {}
        felts = {felt: say(f"felt.{felt}") for felt in choices("felt")}
        looks = (self._pictures("felt", felts), self._pictures("back", backs))
        return [
            say("do.settings"),
            control(context, "lang"),
            control(context, "large"),
            tag("div", *looks, *self.photo_buttons(), class_="looks"),
            *(control(context, name) for name in _FIRST if name not in self._needless),
            tag("details", tag("summary", say("settings.more")), tag("div", *more)),
            button("backup", say("do.backup"), "floppy-disk"),
        ]

    def _pictures(self, name: Setting, labels: dict[str, str]) -> Html:
        """Options that show what they are. A screen reader gets their names."""
        options = (
            tag(
                "label",
                _radio(self.context, name, value),
                tag("i", class_="back" if name == "back" else None),
                tag("span", label, class_="unseen"),
                class_=f"{name}-{value}",
            )
            for value, label in labels.items()
        )
        legend = tag("legend", self.say(f"setting.{name}"))
        return tag("fieldset", legend, tag("div", *options, class_=f"pictures of-{name}"))


def control(context: Context, name: Setting) -> Html:
    """A switch, or a row of options."""
    current = getattr(context.settings, name)
    title, _, detail = context.say(f"setting.{name}").partition("|")
    heading = (title, tag("small", f" {detail}") if detail else "")
    if name not in CHOICES:
        box = tag(
            "input",
            type="checkbox",
            role="switch",
            id=f"setting-{name}",
            name=name,
            checked=current,
            data_setting=True,
        )
        return tag("label", tag("span", *heading), box, class_="switch")

    def option(value: object) -> Html:
        text = tag("span", context.say(f"{name}.{value}"), lang=value if name == "lang" else None)
        return tag("label", _radio(context, name, value), text, class_=f"{name}-{value}")

    listed = tag("div", *map(option, choices(name)), class_="options")
    vegas = tag("p", context.say("scoring.vegas_note"), class_="note if-vegas")
    return tag("fieldset", tag("legend", *heading), listed, vegas if name == "scoring" else "")


def _radio(context: Context, name: Setting, value: object) -> Html:
    state = {"id": f"{name}-{value}", "checked": value == getattr(context.settings, name)}
    return tag("input", type="radio", name=name, value=value, data_setting=True, **state)
