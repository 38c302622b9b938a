"""Doe het voor: the coach plays on, slowly enough to follow, as one step for undo."""

from game.app.coaching import Coaching
from game.app.coaching.advice import advice_text, show_move
from game.app.coaching.tipping import Tip
from game.app.context import Context
from game.app.effects import KeepAwake
from game.app.messages import Clicked, Key, PointerDown, RightClick, TableInput
from game.app.modes import Display, Mode
from game.app.notices import Notice
from game.engine.notation import STOCK_MOVES, Move, goes_up

# Seconds: to read what it is going to do, to tap the stock, and to see a move land.
_TO_READ, _TO_DRAW, _TO_LAND = 1.8, 0.15, 0.4


class Showing(Mode):
    """Says each tip and then makes its move, until a touch or a key stops it."""

    def __init__(self, context: Context, coach: Coaching) -> None:
        super().__init__(context)
        self._coach, self._session = coach, context.session
        self._next: Move | None = None  # said, and not yet made
        self._made, self._moment = 0, context.session.moment
        self._text = context.say("demo.start")
        context.session.mark_helped()
        context.notices.clear()
        context.notices.stand("demo", self._notice)
        context.outbox.add(KeepAwake(is_on=True))
        context.outbox.start_timer("mode", _TO_READ)
        coach.asking.stop()
        coach.tipping.hide()

    def display(self) -> Display:
        return Display(self._session.position, marked=self._next)

    def take(self, message: TableInput) -> bool:
        """The touch that stops it plays nothing. A key goes on to do what it does."""
        self.is_over |= isinstance(message, PointerDown | RightClick | Clicked | Key)
        return not isinstance(message, Key)

    def tick(self) -> None:
        move, self._next = self._next, None
        if not move:
            self._coach.tipping.find(self._say)
            return
        self._session.play(move, join=self._made > 0)
        self._made, self._moment = self._made + 1, self._session.moment
        self.context.sound("draw" if move in STOCK_MOVES else "up" if goes_up(move) else "move")
        self.context.outbox.start_timer("mode", _TO_LAND)

    def follow(self) -> None:
        self.is_over |= self._moment != self._session.moment or self._session.position.won

    def hide(self) -> None:
        self.is_over = True

    def end(self) -> None:
        context = self.context
        self._coach.asking.stop()
        self._coach.look_soon()
        context.notices.withdraw("demo")
        context.outbox.add(KeepAwake(is_on=False))
        context.outbox.add("end_shows")
        is_ours = self._made and self._moment == self._session.moment
        if is_ours and not (self._session.position.won or context.notices.passing):
            context.notices.show(Notice(context.say("demo.stopped")), seconds=8)

    def _notice(self) -> Notice:
        return Notice(self._text)

    def _say(self, tip: Tip) -> None:
        context, position, advice = self.context, self._session.position, tip.advice
        if not advice.moves:
            context.notices.show(tip.notice)
            self.is_over = True
            return
        self._next = move = advice.moves[0]
        if any(position.closed):
            deed = advice_text(context.words, position, advice, self._coach.tipping.seen, "demo")
            text = f"{tip.notice.text} {deed}".strip()
        else:
            text = context.say("demo.rest")
        is_new, self._text = text != self._text, text
        if is_new:
            context.outbox.announce(text)
            show_move(context.outbox, position, move)
        context.outbox.start_timer("mode", _TO_READ if is_new else _TO_DRAW)
