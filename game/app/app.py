"""The way in: `update` sends each message to the part that owns it, and `view` asks them all."""

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, Any, assert_never

from game.app import bar, messages
from game.app.context import Context
from game.app.dealer import Dealer, first_game, linked_settings
from game.app.dialogs import Dialogs
from game.app.effects import Effect, LeavePicture, SetAddress
from game.app.events import Event, Won
from game.app.markup import button
from game.app.messages import (
    Action,
    Clicked,
    Key,
    Message,
    PageEvent,
    PointerDown,
    PointerMoved,
    PointerUp,
    TableInput,
)
from game.app.mode import Mode, Modes, Panel
from game.app.notices import Notice, Notices
from game.app.outbox import Outbox
from game.app.play.controls import Controls
from game.app.play.play import Playing
from game.app.play.presses import PointerInput, Presses
from game.app.play.shortcuts import REPEATING, SHORTCUTS
from game.app.ports import Device
from game.app.preferences import Preferences
from game.app.screen import Screen
from game.app.session import Session
from game.app.view import ScreenView, TableViewer, View
from game.app.welcome import AfterAWin, Welcome
from game.deals.links import Link, read_link
from game.storage.attempts import Attempt
from game.table.gestures import Drag
from game.table.layout import Layout, lay_out
from game.table.pointers import Touch

if TYPE_CHECKING:
    from game.app.coach.coach import Coach
    from game.app.daily.invitation import Invitation
    from game.app.together.together import Together

_COACH_WAKES, _IDLE = 0.5, 0.7  # seconds after the start; after the cards last moved


class App:
    """The whole game, without a browser. Its first message is `Resized`."""

    def __init__(
        self, device: Device, search: str = "", *, bookmark: str = "", after_error: bool = False
    ) -> None:
        """`search` is all of the address after the path. `bookmark` is from before a reload."""
        link, store = read_link(search), device.store
        outbox, preferences = Outbox(), Preferences(store)
        preferences.choose(linked_settings(link, preferences.settings))
        settings = preferences.settings
        session = Session(device, lambda: first_game(link, device, settings))
        notices = Notices(outbox, preferences, session)
        self._context = context = Context(device, outbox, preferences, session, notices)
        self._outbox, self._session, self._notices = outbox, session, notices
        self._play = Playing(context)
        self._modes = Modes(self._play)
        self._controls, self._presses = Controls(context, self._play), Presses(context)
        self._dealer = Dealer(context, self._can_finish)
        self._dialogs = Dialogs(context, self._modes)
        self._viewer, self._welcome = TableViewer(), Welcome(context)
        self._after_a_win = AfterAWin(context)
        self._coach: Coach | None = None
        self._invitation: Invitation | None = None
        self._together: Together | None = None
        self._size: tuple[float, float] | None = None
        self._linked = link.number
        session.subscribe(self._on_event)

        if not session.was_resumed:
            outbox.add("deal")
        if search and store.is_saving:  # so that a reload is only a reload
            outbox.add(SetAddress(""))
        if after_error:
            notices.show(Notice(context.say("trouble.error")))
        self._open_link(link, bookmark)
        if not (notices.passing or self._screen):
            self._dialogs.open("win")  # does nothing unless the saved game is won
        outbox.start_timer("check", _COACH_WAKES, lambda: self.coach.check())  # noqa: PLW0108

    def update(self, message: Message) -> list[Effect]:
        if not isinstance(message, PointerDown | PointerMoved):
            self._session.sync_with_other_tabs()
            self._attach_controls()
        self._handle(message)
        self._finish_unasked()
        self._attach_controls()
        self._context.preferences.follow_photo()
        self._dialogs.refresh()
        self._notices.report_storage()
        self._run_clock()
        return self._outbox.take()

    def drag(self, touch: Touch) -> Drag | None:
        """The short way for `PointerMoved`. If it gives None, send the message and draw."""
        return self._controls.drag(touch)

    def view(self) -> View:
        context, mode, coach, dialog = self._context, self._mode, self._coach, self._dialogs.view
        has_sign = context.settings.sign and not self._session.position.won
        is_at_game = mode is self._play and not dialog
        can_finish = bool(coach and coach.state.can_finish)
        invitation = self._invitation.view() if self._invitation else ""
        if mode is self._play and self._session.position.won:  # the way back to the result
            invitation = button("win", context.say("win.title"), "crown-simple")
        # The cards of a win keep their figure behind its dialog.
        is_win = dialog and dialog.name == "win"
        figure = (self._modes.last.figure or "still") if is_win else mode.figure
        shortcut = bar.shortcut(context, can_finish=can_finish) if is_at_game else ""
        if self._session.visit:
            invitation = ""
            shortcut = shortcut if can_finish or not is_at_game else self.together.send_back()
        line = {
            "sign": coach.sign() if coach and has_sign else "",
            "notice": bar.notice(context, has_buttons=not dialog),
            "shortcut": shortcut,
            "welcome": "" if dialog else invitation or self._welcome.offers(),
        }
        return View(
            table=self._viewer.view(context, mode, self._controls, figure) if self._size else None,
            drag=self._controls.gestures.drag,
            pressing=self._presses.pressing,
            look=bar.look(context.settings),
            photo=context.preferences.photo,
            labels=bar.labels(context.words, context.device.languages, mode.labels.new),
            line=bar.status(context) | line,
            can_undo=mode.can_undo,
            dialog=dialog,
            panel=ScreenView(mode.name, mode.id, mode.view()) if isinstance(mode, Panel) else None,
            bookmark=mode.bookmark,
        )

    @property
    def coach(self) -> "Coach":
        """Imported on first use, when the table is already playable."""
        if not self._coach:
            from game.app.coach.coach import Coach

            self._coach = Coach(self._context)
        return self._coach

    @property
    def together(self) -> "Together":
        """Imported on first use, which for most players is never."""
        if not self._together:
            from game.app.together.together import Together

            self._together = Together(self._context, self._dealer, self._dialogs)
        return self._together

    @property
    def _mode(self) -> Mode:
        return self._modes.current

    @property
    def _screen(self) -> Screen[Any] | None:
        """The dialog or panel in front."""
        mode = self._mode
        return self._dialogs.current or (mode if isinstance(mode, Panel) else None)

    def _handle(self, message: Message | None) -> None:  # noqa: C901
        if not isinstance(message, TableInput | None):
            self._dialogs.invalidate()
        match message:
            case None:
                pass
            case PointerDown() | PointerMoved() | PointerUp() | Clicked():
                self._on_pointer(message)
            case messages.RightClick() | messages.Focused():
                self._on_table(message)
            case Key():
                self._on_key(message)
            case messages.TimerDue(timer):
                self._handle(self._outbox.run_timer(timer))
            case messages.Replied():
                self.coach.on_reply(message)
                self._mode.on_answer()
            case messages.Command(action):
                self._perform(action)
            case messages.Chosen(owner, choice, value):
                if (screen := self._screen) and screen.id == owner:
                    self._handle(screen.choose(choice, value))
            case messages.Sent() | messages.FilePicked():
                if screen := self._screen:
                    self._handle(screen.on_outcome(message))
            case messages.SettingChosen(name, value):
                self._set(name, value)
            case messages.Deal(number, day):
                self._return_to_game()
                if number:
                    self._dealer.by_number(number)
                else:
                    self._dealer.daily(day)
            case messages.Resume(game, afresh):
                self._return_to_game()
                self._dealer.resume(game, afresh=afresh)
            case messages.OpenReview(attempt):
                self._review(attempt)
            case messages.Practise(lesson):
                self._dialogs.open_lesson(lesson)
            case messages.Solve():
                self._solve(message)
            case messages.LinkFollowed(search):
                self._outbox.add(SetAddress(""))
                self._handle(messages.OpenLink(read_link(search)))
            case messages.OpenLink(link):
                self._return_to_game()
                self._session.end_visit()
                self._context.preferences.choose(linked_settings(link, self._context.settings))
                self._open_link(link)
            case messages.Recovered(texts):
                self._recover(texts)
            case messages.Resized(width, height):
                self._size = (width, height)
                self._presses.on_resize(width, height)
                self._wait_until_idle()
            case str():
                self._on_page_event(message)
            case _:
                assert_never(message)

    def _on_pointer(self, message: PointerInput) -> None:
        screen, gestures = self._screen, self._controls.gestures
        if isinstance(message, PointerDown | Clicked):
            self._session.note_touch()
        is_dragging = isinstance(message, PointerUp) and gestures.is_busy(message.touch.time)
        meant = self._presses.interpret(
            message, screen.owners if screen else ("",), is_dragging=is_dragging
        )
        if meant is not message:
            self._handle(meant)
        elif not self._dialogs.current:
            self._on_table(message)
            if isinstance(message, PointerUp):
                self._wait_until_idle()
            elif isinstance(message, PointerDown) and self._coach:
                self._coach.marker.on_touch()

    def _on_table(self, message: TableInput) -> bool:
        """Whether the mode or the controls had a use for it."""
        if self._mode.on_input(message):
            return True
        self._attach_controls()  # the mode may have stopped
        return self._controls.on_input(message)

    def _on_key(self, key: Key) -> None:
        self._session.note_touch()
        if self._dialogs.current or (key.is_repeat and key.name not in REPEATING):
            return
        if self._on_table(key):
            self._outbox.add("prevent_default")
        elif key.name in SHORTCUTS:
            self._handle(messages.Command(SHORTCUTS[key.name]))
            self._outbox.add("prevent_default")

    def _perform(self, action: Action) -> None:  # noqa: C901
        context, controls, dealer = self._context, self._controls, self._dealer
        if action == "let_go" and controls.selected:
            controls.let_go()
            return  # Escape puts a card down before it closes a panel
        if action not in ("send_up", "dismiss"):
            controls.let_go()
        is_for_mode = not self._dialogs.current or action in messages.TABLE_ACTIONS
        if action not in ("language", *messages.DIALOG_NAMES):
            self._dialogs.close()
        if is_for_mode and self._mode.on_action(action):
            return
        if self._is_for_together(action) and self.together.on_action(action):
            return
        if action in ("again", "today"):
            self._modes.stop()
        match action:
            case "undo" if self._session.can_undo_switch:
                dealer.undo_switch()
            case "undo":
                self._play.undo()
            case "redo":
                self._play.redo()
            case "draw":
                controls.draw()
            case "send_up":
                controls.send_up()
            case "let_go" | "close" | "send_back" | "take_over" | "to_question" | "to_app":
                pass
            case "new" | "again":
                dealer.new()
            case "today":
                dealer.daily(context.device.clock.today())
            case "restart":
                dealer.restart()
            case "back":
                dealer.go_back()
            case "offer":
                dealer.take_offer()
            case "hint" | "verdict" | "rewind":
                self.coach.request(action)
            case "review":
                self._review(self._session.attempt)
            case "demo":
                self._demonstrate()
            case "finish":
                self._finish()
            case "dismiss":
                self._after_a_win.on_answer()
                self._notices.dismiss()
                self.coach.dismiss()
            case "single_tap" | "slow_tap" | "large" | "sound":
                self._set(action, "true")
                self._notices.show(Notice(context.say(f"notice.{action}")), seconds=8)
            case "home_screen":
                self._after_a_win.on_answer()
                self._dialogs.open(action)
            case "language":
                self._set("lang", context.words.other_lang)
            case "install":
                self._dialogs.is_installable = False
                self._outbox.add("install")
            case _:  # mypy refuses this line for an action that is no dialog's name
                self._dialogs.open(action)

    def _is_for_together(self, action: Action) -> bool:
        if self._together or action != "hint":
            return bool(self._together)
        from game.storage.friends import has_a_reply

        return has_a_reply(self._context.device.store)

    def _open_link(self, link: Link, bookmark: str = "") -> None:
        if link.game:
            self._handle(self.together.open(link))
        else:
            self._dealer.open_link(link)
        if link.puzzle or bookmark:
            self._open_puzzle(link.puzzle, bookmark)

    def _set(self, name: str, value: str) -> None:
        self._context.preferences.choose_by_name(name, value)
        self._wait_until_idle()
        if name == "sound":
            self._context.sound("up")
        elif name in ("auto_up", "quick") and self._mode is self._play:
            self._play.play_on()
        elif name == "sign":
            self.coach.check_soon()
        elif name in ("draw", "scoring"):
            self._dealer.apply_rules()
        elif name == "level":
            self._dealer.apply_level()

    def _on_page_event(self, event: PageEvent) -> None:
        match event:
            case "shown" | "hidden":
                self._controls.gestures.reset()
                self._session.set_visible(event == "shown")
                self._context.preferences.reload()
                if event == "hidden":
                    self._mode.on_hidden()
                    self._outbox.run_timer("idle")
                elif self._coach:
                    self._coach.check_soon()
            case "blurred":
                self._controls.gestures.reset()
            case "storage_changed":
                self._context.preferences.reload()
            case "went_back":
                self._perform("close")
            case "dialog_closed":
                self._dialogs.close()
            case "installable":
                self._dialogs.is_installable = True
            case _:
                assert_never(event)

    def _on_event(self, event: Event) -> None:
        self._mode.on_event(event)
        self._wait_until_idle()
        if not isinstance(event, Won) or isinstance(self._mode, Panel):
            return
        if event.is_elsewhere or not self._session.is_visible:
            self._dialogs.open("win")  # without a show, as after a reload
        else:
            self._celebrate()

    def _recover(self, lost: dict[str, str]) -> None:
        session, was_won = self._session, self._session.position.won
        self._context.preferences.recover(lost)
        if session.recover(lost, linked=None if session.visit else self._linked):
            self._notices.show(Notice(self._context.say("notice.recovered"), ("back",)))
        elif not (was_won or isinstance(self._mode, Panel)):
            self._dialogs.open("win")  # does nothing unless that game is won
        self._wait_until_idle()

    def _can_finish(self) -> bool:
        position = self._session.position
        return not (any(position.closed) or position.won) and bool(self.coach.finishing_line())

    def _finish_unasked(self) -> None:
        if not (self._play.may_finish and self._coach and self._coach.state.can_finish):
            return
        if self._mode is self._play and not (self._dialogs.current or self._controls.gestures.drag):
            self._finish()

    # A mode's module is imported when it first starts.

    def _celebrate(self) -> None:
        from game.app.win.celebration import Celebration

        self._start(lambda: Celebration(self._context, self._controls.last_lift))

    def _finish(self) -> None:
        from game.app.coach.finish import Finish

        if line := self.coach.finishing_line():
            self._start(lambda: Finish(self._context, line))

    def _demonstrate(self) -> None:
        from game.app.coach.demo import Demo

        if not self._session.position.won:
            self._start(lambda: Demo(self._context, self.coach))

    def _review(self, attempt: Attempt) -> None:
        from game.app.review.review import start_review

        self._start(lambda: start_review(self._context, self.coach, attempt))

    def _solve(self, message: messages.Solve) -> None:
        from game.app.practice.panel import PuzzlePanel
        from game.app.practice.series import Series

        self._start(lambda: PuzzlePanel(self._context, self.coach, Series(*message)))

    def _open_puzzle(self, number: int | None, bookmark: str) -> None:
        from game.app.practice.panel import open_at_start

        self._start(lambda: open_at_start(self._context, self.coach, number, bookmark))

    def _start(self, make: Callable[[], Mode | None]) -> None:
        self._dialogs.close()
        self._modes.start(make)

    def _return_to_game(self) -> None:
        self._dialogs.close_all()
        self._modes.stop()

    def _attach_controls(self) -> None:
        settings = self._context.settings
        layout = _layout(self._size or (0, 0), settings.left_hand, settings.large, settings.low)
        self._controls.attach(self._mode, layout)

    def _wait_until_idle(self) -> None:
        self._outbox.start_timer("idle", _IDLE, self._on_idle)

    def _on_idle(self) -> None:
        """What can wait until the cards lie still."""
        if self._controls.gestures.drag:
            return  # letting go starts the timer again
        from game.app.daily.invitation import Invitation

        self._invitation = self._invitation or Invitation(self._context)
        self._invitation.refresh()
        self._outbox.add("put_in_reading_order")
        if self._coach:
            self._coach.marker.on_idle()
        if self._session.visit:
            self.together.keep_address()
        elif self._context.device.store.is_saving and not isinstance(self._mode, Panel):
            self._outbox.add(LeavePicture(self._session.game.number))

    def _run_clock(self) -> None:
        """It stands still behind a dialog or a panel. While it ticks in view, wake every second."""
        session = self._session
        session.set_paused(self._screen is not None)
        if (
            not self._outbox.is_running("clock")
            and session.is_ticking
            and not self._context.settings.hide_clock
        ):
            self._outbox.start_timer("clock", 1.01 - session.milliseconds % 1000 / 1000)


@lru_cache(1)
def _layout(size: tuple[float, float], mirrored: bool, large: bool, low: bool) -> Layout:
    return lay_out(*size, mirrored=mirrored, large=large, low=low)
