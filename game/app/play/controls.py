"""Gestures and keys on the table become a selection, a move or a refusal with its reason."""

from typing import assert_never

from game.app.context import Context
from game.app.effects import Shake
from game.app.messages import (
    Clicked,
    Focused,
    Key,
    PointerDown,
    PointerMoved,
    PointerUp,
    RightClick,
    TableInput,
)
from game.app.mode import Mode
from game.app.notices import Notice
from game.engine.cards import COLUMNS, FOUNDATIONS, PILES, STOCK, Card, Pile
from game.engine.notation import STOCK_MOVES, Move, goes_up, move_of, parts
from game.engine.position import Position
from game.engine.rules import refusal, run_from, stock_move
from game.table import keys
from game.table.aim import Scene
from game.table.gestures import Drag, Gestures
from game.table.hits import Hit
from game.table.layout import Layout, lay_out
from game.table.pointers import Touch
from game.table.selection import Intent, Play, Refuse, Select, activate, choose, send_up
from game.texts.words import sentence

_A_FEW = 3  # double taps that were too slow, before the setting is offered


def announce_move(context: Context, before: Position, move: Move) -> None:
    context.outbox.announce(context.words.made(before, move))
    context.sound_of(move)


class Controls:
    """Owns the gestures, the selection and the focus. Every mode plays through these."""

    def __init__(self, context: Context, mode: Mode) -> None:
        self.gestures = Gestures()
        self.last_lift: Touch | None = None
        self.layout = lay_out(0, 0)
        self._context, self._mode, self._position = context, mode, mode.position
        self._selected: Card | None = None
        self._focus = Hit(STOCK)
        self._explanation: Notice | None = None

    @property
    def focus(self) -> Hit:
        return keys.settle(self._position, self._focus)

    @property
    def selected(self) -> tuple[Card, ...]:
        card = None if self.gestures.is_carrying else self._selected
        return run_from(self._position, card) if card else ()

    def attach(self, mode: Mode, layout: Layout) -> None:
        """Work on this table. If the controls did not change it themselves, they start afresh."""
        if mode.position is not self._position:
            self._selected = None
            self.gestures.reset()
        elif layout is not self.layout:
            self.gestures.reset()
        self._mode, self._position, self.layout = mode, mode.position, layout

    def on_input(self, message: TableInput) -> bool:
        """False for a key that means nothing on the table."""
        match message:
            case PointerMoved(touch):
                self.gestures.move(touch)
            case PointerDown(touch):
                self.gestures.press(self._scene(), touch)
            case PointerUp(touch, is_cancelled):
                self._lift(touch, is_cancelled=is_cancelled)
            case RightClick(touch):
                self._carry_out(self.gestures.right_click(self._scene(), touch))
            case Focused(name):
                self._focus = self._hit(name)
            case Clicked(target) if not target.name:
                self.let_go()
            case Clicked(target):
                self._focus, single = self._hit(target.name), self._scene().single_tap
                self._by_key(activate(self._position, self._selected, self._focus, single=single))
            case Key(name):
                return self._key(name)
            case _:
                assert_never(message)
        return True

    def drag(self, touch: Touch) -> Drag | None:
        """The drag after this step, if its cards were on their way and nothing else changes."""
        drag = self.gestures.drag
        if not (drag and drag.pointer == touch.pointer and self.gestures.is_carrying):
            return None
        self.gestures.move(touch)
        return self.gestures.drag

    def draw(self) -> None:
        self.gestures.reset()
        self._carry_out(Play(stock_move(self._position)))

    def send_up(self) -> None:
        """The selected card, else the one in focus."""
        if card := self._selected or self.focus.card:
            self.gestures.reset()
            self._carry_out(send_up(self._position, card))

    def let_go(self) -> None:
        self.gestures.reset()
        self._select(None)

    def _lift(self, touch: Touch, *, is_cancelled: bool) -> None:
        if is_cancelled:
            self.gestures.cancel(touch.pointer)
            return
        notices = self._context.notices
        intent, self.last_lift = self.gestures.release(self._scene(), touch), touch
        explanation = self._explanation if notices.passing is self._explanation else None
        self._carry_out(intent)
        if explanation and isinstance(intent, Play) and goes_up(intent.move):
            # After a double tap there has been no time to read it.
            notices.show(notices.passing or explanation, silently=True)
        if intent and not notices.is_from_coach:
            self._explain_once()

    def _explain_once(self) -> None:
        context, settings = self._context, self._context.settings
        if self._selected and not settings.told_taps:
            context.preferences.choose(settings._replace(told_taps=True))
            self._explanation = Notice(context.say("notice.taps"), ("single_tap",))
        elif self.gestures.slow_double_taps >= _A_FEW and not settings.told_slow_tap:
            context.preferences.choose(settings._replace(told_slow_tap=True))
            self._explanation = Notice(context.say("notice.too_slow"), ("slow_tap",))
        else:
            return
        context.notices.show(self._explanation)

    def _key(self, key: str) -> bool:
        position, card, focus = self._position, self._selected, self.focus
        if key in keys.PICK_KEYS:
            # Keys are exact, so putting a card down where it does not fit is refused with a reason.
            if (
                card
                and focus.pile in FOUNDATIONS + COLUMNS
                and focus.pile != position.find(card)[0]
            ):
                self._by_key(Play(move_of(card, focus.pile)))
            else:
                self._by_key(choose(position, card, focus))
        elif to := keys.travel(self.layout, position, focus, key):
            self._focus = to
            self._context.outbox.add("focus_table")
        else:
            return False
        return True

    def _by_key(self, intent: Intent) -> None:
        before = self._position
        self.gestures.reset()
        self._carry_out(intent)
        if isinstance(intent, Play) and intent.move not in STOCK_MOVES and self._position != before:
            self._focus = self._hit(parts(intent.move)[0])
        self._context.outbox.add("focus_table")

    def _carry_out(self, intent: Intent | None) -> None:
        match intent:
            case Select(card):
                self._select(card)
            case Refuse(card, why):
                self._refuse(why, card)
            case Play(move) if reason := refusal(self._position, move):
                self._refuse(reason, None if move in STOCK_MOVES else parts(move)[0])
            case Play(move):
                announce_move(self._context, self._position, move)
                self._mode.play(move)
                self._selected, self._position = None, self._mode.position

    def _select(self, card: Card | None) -> None:
        context = self._context
        if card:
            name, count = sentence(context.words.cards[card]), len(run_from(self._position, card))
            context.outbox.announce(context.say("made.select", card=name, n=count))
        elif self._selected:
            context.outbox.announce(context.say("made.let_go"))
        self._selected = card

    def _refuse(self, reason: str, card: Card | None) -> None:
        context, self._selected = self._context, None
        name = context.words.cards[card] if card else ""
        context.notices.remark(sentence(context.say(f"refused.{reason}", card=name)))
        if reason not in ("needs_ace", "needs_king") or card:  # else the stock would shake
            context.outbox.add(Shake(run_from(self._position, card) if card else ()))
        context.sound("no")

    def _hit(self, name: str) -> Hit:
        if name in PILES:
            return Hit(Pile(name))
        return Hit(self._position.find(Card(name))[0], Card(name))

    def _scene(self) -> Scene:
        settings = self._context.settings
        return Scene(
            self.layout,
            self._position,
            self._selected,
            settings.moves_at_one_tap,
            settings.slow_tap,
            settings.quick,
        )
