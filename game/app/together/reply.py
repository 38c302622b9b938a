"""A friend's reply as tips, one move at a time. The player makes the moves."""

from game.app.coach.wording import show_move
from game.app.context import Context
from game.app.events import Event, Switched
from game.app.notices import Notice
from game.app.together.wording import sender
from game.deals.linked_games import LinkedGame
from game.engine.cards import COLUMNS, FOUNDATIONS
from game.engine.notation import STOCK_MOVES, Move, move_of, parts
from game.engine.position import Position
from game.engine.rules import play, targets
from game.engine.safe import safe_move
from game.storage import friends


class Tips:
    """The reply's move in each position along it, wherever the player has put an ace or a king."""

    def __init__(self, linked: LinkedGame) -> None:
        self.linked = linked
        along = range(linked.asked_at, linked.game.cursor + 1)
        # Of a position that comes twice the last counts, which leaves out the friend's detours.
        self._exact = {_key(linked.game.positions[at]): at for at in along}
        self._tidied = {_key(_tidied(linked.game.positions[at])): at for at in along}

    def place(self, position: Position) -> int | None:
        """How many moves of the reply lead here, also if safe cards have gone up by themselves."""
        return self._exact.get(_key(position), self._tidied.get(_key(position)))

    def move(self, position: Position) -> Move | None:
        game, at = self.linked.game, self.place(position)
        if at is None or at == game.cursor:
            return None
        if game.moves[at] in STOCK_MOVES:
            return game.moves[at] if position.stock or position.waste else None
        card, target = parts(game.moves[at])
        under = game.positions[at].top(target)
        kind = FOUNDATIONS if target in FOUNDATIONS else COLUMNS
        fitting = [pile for pile in targets(position, card) if pile in kind]
        alike = [pile for pile in fitting if position.top(pile) == under] or fitting
        return move_of(card, target if target in alike else alike[0]) if alike else None


class FriendsReply:
    """Tip gives the friend's move where the reply has one. Elsewhere the coach answers."""

    def __init__(self, context: Context) -> None:
        self._context, self._session = context, context.session
        self._tips: Tips | None = None
        self._arrived: Tips | None = None
        self._is_following = self._is_offered = False

    def arrive(self, linked: LinkedGame) -> None:
        context, session = self._context, self._session
        friends.keep(context.device.store, linked, session.now)
        self._arrived, name = Tips(linked), sender(context.words, linked)
        self.stop_following()
        is_on_table = session.game.positions[0] == linked.game.positions[0]
        if not self._arrived.move(linked.game.positions[linked.asked_at]):  # or only a loop
            context.notices.show(Notice(context.say("together.no_moves", name=name)))
        elif not (is_on_table or session.attempt.begun):
            self.go_back()
        elif not (is_on_table and self.show_tip()):
            self._offer(linked)

    def go_back(self) -> None:
        """What was played since stays in Mijn spellen, as an attempt of its own."""
        if not self._arrived:
            return
        session, tips, self._is_offered = self._session, self._arrived, False
        asked = session.attempts_at(tips.linked.game)
        for attempt in asked:
            if (game := session.replay(attempt)) and tips.move(game.position):
                session.resume(attempt)
                break
        else:
            if asked:
                session.try_moves(asked[0], tips.linked.game.rewind(tips.linked.asked_at))
        self.show_tip()

    def show_tip(self) -> bool:
        """False if the reply has no move here."""
        context, position, tips = self._context, self._session.position, self._current_tips()
        move = tips.move(position) if tips else None
        self._is_following = bool(move)
        if tips and move:
            self._session.set_helped()
            context.notices.show(Notice(self._worded(tips, move), hint=move))
            show_move(context.outbox, position, move)
        return bool(move)

    def stop_following(self) -> None:
        self._is_following = self._is_offered = False

    def on_event(self, event: Event) -> None:
        context, position = self._context, self._session.position
        was_offered, self._is_offered = self._is_offered, False
        if isinstance(event, Switched) or position.won:
            self._is_following = False
            # The last moves before a browser was killed come back just after the link has opened.
            if was_offered and self._arrived and isinstance(event, Switched):
                self._offer(self._arrived.linked)
        elif self._is_following and not self.show_tip() and (tips := self._current_tips()):
            at = tips.place(position)
            self._is_following = at is None  # a tap too many on the stock comes round again
            if at == tips.linked.game.cursor:
                name = sender(context.words, tips.linked)
                context.notices.remark(context.say("together.end", name=name))

    def _offer(self, linked: LinkedGame) -> None:
        context, name = self._context, sender(self._context.words, linked)
        text = context.say("together.replied", name=name, deal=linked.game.number)
        context.notices.show(Notice(text, ("to_question",)))
        self._is_offered = True

    def _worded(self, tips: Tips, move: Move) -> str:
        words, name = self._context.words, sender(self._context.words, tips.linked)
        if move in STOCK_MOVES:
            return words.say("together.tip_draw", name=name)
        return words.say("together.tip", name=name, move=words.move(self._session.position, move))

    def _current_tips(self) -> Tips | None:
        session, visit = self._session, self._session.visit
        if visit:
            linked = None if visit.is_asked else visit.linked
        else:  # another tab, a restore or erasing may have changed it
            linked = friends.received(self._context.device.store, "reply", session.game)
        if not (self._tips and self._tips.linked is linked):
            self._tips = Tips(linked) if linked else None
        return self._tips


def _key(position: Position) -> object:
    columns = frozenset(zip(position.columns, position.closed, strict=True))
    passes_used = position.recycles if position.rules.passes else 0
    return position.stock, position.waste, columns, passes_used


def _tidied(position: Position) -> Position:
    while move := safe_move(position, frozenset()):
        position = play(position, move)
    return position
