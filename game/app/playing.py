"""Playing at the table: gestures and keys become a selection, a move or a gentle no."""

from game.app.hand import Hand
from game.app.ports import Effect
from game.app.stage import Notice, Stage
from game.app.words import sentence
from game.engine.cards import FOUNDATIONS, STOCK, Card, Pile
from game.engine.notation import STOCK_MOVES, Move, parts
from game.engine.rules import refusal, run_from, stock_move
from game.engine.safe import safe_move
from game.player.saves import Sitting
from game.table import keys
from game.table.aim import Scene
from game.table.gestures import Gestures
from game.table.hits import Hit
from game.table.layout import lay_out
from game.table.pointers import Touch
from game.table.selection import Intent, NoPlace, Play, Select, activate, choose, send_up


class Playing:
    def __init__(self, stage: Stage, hand: Hand) -> None:
        self.selected: Card | None = None
        self.gestures = Gestures()
        self._stage, self._hand = stage, hand
        self._focus = Hit(STOCK)
        self._size = (0.0, 0.0)
        self._basis: object = None
        self._pointing = False
        self._explanation: Notice | None = None
        self.layout = lay_out(*self._size)
        hand.watchers.append(self._changed)

    @property
    def focus(self) -> Hit:
        return keys.settle(self._hand.position, self._focus)

    def fit(self, size: tuple[float, float] | None = None) -> None:
        """Lay the table out again, for a new size or new settings."""
        settings, self._size = self._stage.settings, size or self._size
        basis = (self._size, settings.left_hand, settings.large)
        if basis != self._basis:
            self._basis = basis
            self.layout = lay_out(*self._size, mirrored=settings.left_hand, large=settings.large)
            self.gestures.reset()

    # Pointers

    def press(self, pointer: int, x: float, y: float, time: float) -> None:
        self.gestures.press(self._scene(), Touch(pointer, x, y, time))

    def move(self, pointer: int, x: float, y: float) -> None:
        self.gestures.move(Touch(pointer, x, y, 0))
        if self.gestures.is_carrying:
            self.selected = None

    def release(self, pointer: int, x: float, y: float, time: float) -> None:
        intent = self.gestures.release(self._scene(), Touch(pointer, x, y, time))
        if intent is None:
            return
        explaining = self._explanation and self._stage.passing is self._explanation
        self._pointing = True  # the gestures know of this move; any other interrupts them
        self._carry_out(intent)
        self._pointing = False
        if explaining and isinstance(intent, Play) and intent.move.endswith(FOUNDATIONS):
            # After a double tap there has been no time to read it.
            self._stage.passing = self._stage.passing or self._explanation
        self._explain_taps()

    # Keys and screen readers

    def set_focus(self, name: str) -> None:
        self._focus = self._hit(name)

    def activate(self, name: str) -> None:
        """A card or pile was activated without a pointer."""
        self.set_focus(name)
        single, position = self._stage.settings.single_tap, self._hand.position
        self._by_key(activate(position, self.selected, self._focus, single=single))
        self._stage.effects.append(Effect("focus"))

    def key(self, key: str) -> bool:
        """Whether it was a key that moves the focus or picks up."""
        if key in keys.PICK_KEYS:
            self._by_key(choose(self._hand.position, self.selected, self.focus))
        elif to := keys.travel(self.layout, self._hand.position, self.focus, key):
            self._focus = to
        else:
            return False
        self._stage.effects.append(Effect("focus"))
        return True

    def draw(self) -> None:
        self._carry_out(Play(stock_move(self._hand.position)))

    def send_up(self) -> None:
        """The selected card, else the one in focus."""
        if card := self.selected or self.focus.card:
            self._carry_out(send_up(self._hand.position, card))

    def right_click(self, x: float, y: float) -> None:
        if intent := self.gestures.right_click(self._scene(), Touch(0, x, y, 0, True)):
            self._carry_out(intent)

    def let_go(self) -> None:
        self.gestures.reset()
        self._carry_out(Select(None))

    # History

    def undo(self) -> None:
        if not self._hand.game.can_undo:
            self._stage.announce(self._stage.say("made.no_undo"))
            return
        self._hand.undo()
        game = self._hand.game
        move = self._stage.words.move(game.position, game.moves[game.cursor])
        self._stage.announce(self._stage.say("made.undo", move=move))
        self._stage.sound("move")

    def redo(self) -> None:
        if not self._hand.game.can_redo:
            self._stage.announce(self._stage.say("made.no_redo"))
            return
        self._hand.redo()
        self._tell_last_move()

    def _carry_out(self, intent: Intent) -> None:
        if isinstance(intent, Select):
            self._select(intent.card)
            return
        self.selected = None
        if isinstance(intent, NoPlace):
            self._refuse(intent.reason, intent.card)
        elif reason := refusal(self._hand.position, intent.move):
            self._refuse(reason, None if intent.move in STOCK_MOVES else parts(intent.move)[0])
        else:
            self._play(intent.move)

    def _by_key(self, intent: Intent) -> None:
        self.gestures.reset()
        before = self._hand.game
        self._carry_out(intent)
        if isinstance(intent, Play) and intent.move not in STOCK_MOVES:
            card = parts(intent.move)[0]
            if self._hand.game is not before:
                self._focus = self._hit(card)

    def _select(self, card: Card | None) -> None:
        stage = self._stage
        if card:
            count = len(run_from(self._hand.position, card))
            name = sentence(stage.words.cards[card])
            stage.announce(stage.say("made.select", card=name, n=count))
        elif self.selected:
            stage.announce(stage.say("made.let_go"))
        self.selected = card

    def _play(self, move: Move | None) -> None:
        hand = self._hand
        while move:
            hand.play(move)
            self._tell_last_move()
            auto_up = self._stage.settings.auto_up
            move = safe_move(hand.position, hand.sitting.held) if auto_up else None

    def _tell_last_move(self) -> None:
        game = self._hand.game
        before, move = game.positions[game.cursor - 1], game.moves[game.cursor - 1]
        self._stage.announce(self._stage.words.made(before, move, game.position))
        up = move.endswith(FOUNDATIONS)
        self._stage.sound("draw" if move in STOCK_MOVES else "up" if up else "move")

    def _refuse(self, reason: str, card: Card | None) -> None:
        stage = self._stage
        name = stage.words.cards[card] if card else ""
        stage.remark(sentence(stage.say(f"refused.{reason}", card=name)))
        shaken = run_from(self._hand.position, card) if card else (STOCK,)
        stage.effects.append(Effect("shake", shaken))
        stage.sound("no")

    def _explain_taps(self) -> None:
        stage = self._stage
        if self.selected and not (stage.settings.told_taps or stage.is_coaching):
            stage.change(told_taps=True)
            self._explanation = Notice(stage.say("notice.taps"), ("single_tap",))
            stage.show(self._explanation)

    def _changed(self, _before: Sitting) -> None:
        self.selected = None
        if not self._pointing:
            self.gestures.reset()

    def _hit(self, name: str) -> Hit:
        position = self._hand.position
        if name[0].islower():
            return Hit(Pile(name))
        return Hit(position.find(Card(name))[0], Card(name))

    def _scene(self) -> Scene:
        settings, position = self._stage.settings, self._hand.position
        return Scene(self.layout, position, self.selected, settings.single_tap, settings.slow_tap)
