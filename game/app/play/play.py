"""The ordinary mode: the player's moves go into the game."""

from game.app.context import Context
from game.app.events import Event
from game.app.messages import Action, Clicked, Key, PointerDown, TableInput
from game.app.mode import Highlights, Labels, Mode
from game.app.play.controls import announce_move
from game.engine.notation import Move
from game.engine.safe import safe_move


class Playing(Mode):
    """Has the table whenever no other mode does, and so never stops."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._played_to: int | None = None  # the session's revision after the player's last move

    @property
    def may_finish(self) -> bool:
        """In quick play, after the player's own move. What they stop or undo is left to them."""
        return self.context.settings.quick and self._played_to == self.context.session.revision

    @property
    def labels(self) -> Labels:
        if not (visit := self.context.session.visit):
            return super().labels
        return Labels(visit.title(self.context.words), self.context.say("together.own_game"))

    def highlights(self) -> Highlights:
        notice = self.context.notices.passing
        return Highlights(notice.hint, notice.flagged) if notice else Highlights()

    def on_input(self, message: TableInput) -> bool:
        if isinstance(message, PointerDown | Clicked | Key):
            self.context.outbox.add("stop_animations")
        return False

    def on_action(self, action: Action) -> bool:
        return False

    def on_event(self, event: Event) -> None:
        pass

    def play(self, move: Move) -> None:
        self.context.session.play(move)
        self.play_on()

    def play_on(self) -> None:
        """Sends safe cards up, if the player has asked for that."""
        context, session = self.context, self.context.session
        is_asked = context.settings.quick or context.settings.auto_up
        while is_asked and (move := safe_move(session.position, session.held)):
            announce_move(context, session.position, move)
            session.play(move, by="auto")
        self._played_to = session.revision

    def undo(self) -> None:
        context, session = self.context, self.context.session
        if not session.game.can_undo:
            previous = session.previous
            offers: tuple[Action, ...] = ("back",) if previous and previous.has_moves else ()
            context.notices.remark(context.say("made.no_undo"), offers)
            return
        game = session.game.undo()
        move = context.words.move(game.position, game.moves[game.cursor])
        context.outbox.announce(context.say("made.undo", move=move))
        context.sound("move")
        session.undo()

    def redo(self) -> None:
        context, session = self.context, self.context.session
        if not session.game.can_redo:
            context.notices.remark(context.say("made.no_redo"))
            return
        game = session.game.redo()
        announce_move(context, game.positions[game.cursor - 1], game.moves[game.cursor - 1])
        session.redo()
