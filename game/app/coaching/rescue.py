"""The way back from a lost position, and a warning against losing it the same way again."""

from game.app.coaching.advice import advice_text, move_text
from game.app.coaching.proofs import Proofs
from game.app.coaching.tipping import Tipping
from game.app.context import Context
from game.app.notices import Notice
from game.coach.questions import Finding
from game.engine.cards import FOUNDATIONS, Card
from game.engine.history import Game
from game.engine.notation import STOCK_MOVES, Move, goes_up, move_of, parts
from game.engine.position import Position
from game.engine.rules import targets


class Rescue:
    """Owns the move that lost this game, from the rewind until its card has moved."""

    def __init__(self, context: Context, proofs: Proofs, tipping: Tipping) -> None:
        self._context, self._session, self._notices = context, context.session, context.notices
        self._proofs, self._tipping = proofs, tipping
        self._fatal: Move | None = None
        self._warned_at: Position | None = None

    def rewind(self, finding: Finding) -> None:
        say, game, known = self._context.say, self._session.game, self._proofs.known
        cursor = known.last_winnable(game)
        if known.was_never_winnable(game):
            self._notices.show(self._proofs.lost_notice(""))
        elif cursor is None:
            text = say("coach.broken" if finding.trouble == "worker" else "rewind.unknown")
            self._notices.show(Notice(text, ("restart",), verdict="unwinnable"))
        else:
            self._session.rewind(cursor)
            self._context.outbox.announce(say("rewind.back", n=game.cursor - cursor))
            if known.is_lost(game._replace(cursor=cursor + 1)):
                is_about_here = finding.winnable == cursor
                self._explain(finding if is_about_here else Finding(trouble=finding.trouble))
            else:
                text = say("rewind.unsure")
                self._notices.show(Notice(text, ("redo",), verdict="winnable", blame="unclear"))

    def suspect(self) -> Move | None:
        """The fatal move, or its like, if it can be made now."""
        if not self._fatal:
            return None
        card, position = parts(self._fatal)[0], self._session.position
        alike = (p for p in targets(position, card) if (p in FOUNDATIONS) == goes_up(self._fatal))
        return next((move_of(card, pile) for pile in alike), None)

    def warn(self, *, is_trap: bool) -> None:
        """The worker has tried the suspect move."""
        position, move, context = self._session.position, self.suspect(), self._context
        self._warned_at = position if move and is_trap else None
        if not (move and is_trap):
            self._notices.withdraw("trap")
        elif not self._notices.stands("trap"):
            self._notices.stand(
                "trap",
                lambda: Notice(
                    context.say("rewind.trap", move=move_text(context.words, position, move))
                ),
                silently=self._notices.is_coaching,
            )

    def hush(self) -> None:
        """A warning that the player has closed is not given again."""
        if self._warned_at and not self._notices.stands("trap"):
            self.forget()

    def forget(self) -> None:
        self._fatal = self._warned_at = None
        self._notices.withdraw("trap")

    def follow(self, before: Game) -> None:
        game, fatal = self._session.game, self._fatal
        made = game.moves[before.cursor : game.cursor]
        if not fatal or not any(_is_like(move, fatal) for move in made):
            if not self.suspect():
                self.warn(is_trap=False)
            return
        is_redo = game.moves is before.moves
        was_warned = self._warned_at == before.position and not is_redo
        self.forget()
        if was_warned and _is_like(made[0], fatal):
            self._notices.show(Notice(self._context.say("rewind.again"), ("undo",)))

    def _explain(self, finding: Finding) -> None:
        """The table shows the last position that could be won."""
        say, words, game = self._context.say, self._context.words, self._session.game
        position, fatal, blame = game.position, game.moves[game.cursor], finding.blame
        advice, seen = self._tipping.adopt(finding._replace(lost=None)), self._tipping.seen
        # To call it luck is to say that only a peek could have helped.
        peeked = say("tip.peeked") if advice.has_peeked and blame != "luck" else ""
        if position.rules.passes:
            said = [say("rewind.winnable"), peeked, advice_text(words, position, advice, seen)]
        else:
            said = [
                say("rewind.fatal", move=move_text(words, position, fatal)),
                self._blocked(finding.blocked),
                say("rewind.luck") if blame == "luck" else "",
                peeked,
                advice_text(
                    words, position, advice, seen, "rather", with_reason=blame == "mistake"
                ),
                say(f"coach.{finding.trouble}") if finding.trouble else "",
            ]
        self._notices.withdraw("trap")
        self._fatal, self._warned_at = None if fatal in STOCK_MOVES else fatal, None
        text = " ".join(filter(None, said))
        notice = Notice(text, ("redo",), blame=blame, flagged=finding.blocked)
        self._tipping.show_as(advice, notice)

    def _blocked(self, cards: tuple[Card, ...]) -> str:
        say, names = self._context.say, [self._context.words.cards[card] for card in cards]
        if len(names) == 2:
            return say("rewind.blocked", card=names[0], cover=names[1])
        return say("rewind.out_of_reach", card=names[0]) if names else ""


def _is_like(move: Move, other: Move) -> bool:
    """The same card, to a foundation or to the tableau alike."""
    if move in STOCK_MOVES:
        return False
    return (parts(move)[0], goes_up(move)) == (parts(other)[0], goes_up(other))
