"""What the page offers of its own accord: a little to a newcomer, and one thing after a win."""

from game.app.context import Context
from game.app.events import Event, Switched
from game.app.markup import button, join
from game.app.notices import Notice
from game.storage import numbers

_MOVES = 10  # after so many in one game, a newcomer has got going
_DAYS_OF_PEACE = 7  # for whoever let the offer of the home screen pass


class Welcome:
    """Offers the rules and large print beside the status, until the player has got going."""

    def __init__(self, context: Context) -> None:
        self._context, store = context, context.device.store
        if not context.settings.told_taps:
            numbers.save(store, "is_newcomer", 1)
        self._is_offering = not context.settings.told_taps or numbers.load(store, "is_newcomer")
        context.session.subscribe(self._on_event)

    def offers(self) -> str:
        say, settings = self._context.say, self._context.settings
        if not self._is_offering or self._context.notices.current:
            return ""
        large = "" if settings.large else button("large", say("offer.large"))
        return join([button("rules", say("offer.rules")), large])

    def _on_event(self, _: Event) -> None:
        context = self._context
        if self._is_offering and context.session.game.cursor >= _MOVES:
            self._is_offering = False
            numbers.save(context.device.store, "is_newcomer", 0)
            context.preferences.choose(context.settings._replace(told_taps=True))


class AfterAWin:
    """Offers the home screen, or else sound, on the next deal. Its first move ends the offer."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._home_screen: Notice | None = None  # the last such offer
        context.session.subscribe(self._on_event)

    def on_answer(self) -> None:
        """The player closes or follows the notice that shows, and need not hear it again."""
        context = self._context
        if self._home_screen and context.notices.current is self._home_screen:
            context.preferences.choose(context.settings._replace(told_install=True))
            context.notices.clear()

    def _on_event(self, event: Event) -> None:
        context, device = self._context, self._context.device
        has_won = isinstance(event, Switched) and event.before.position.won
        if not has_won or context.session.game.moves or not context.session.is_visible:
            return
        if not device.store.is_saving:  # it could not be remembered, and would come after each win
            return
        today, is_told = device.clock.today(), device.is_installed or context.settings.told_install
        is_due = today >= numbers.load(device.store, "home_screen_offered") + _DAYS_OF_PEACE
        if device.is_ios and is_due and not is_told:
            numbers.save(device.store, "home_screen_offered", today)
            self._home_screen = Notice(context.say("notice.install"), ("home_screen",))
            context.notices.show(self._home_screen)
        elif not numbers.load(device.store, "sound_offered"):
            numbers.save(device.store, "sound_offered", 1)
            if not context.settings.sound:
                context.notices.show(Notice(context.say("notice.want_sound"), ("sound",)))
