"""An easier game without choices: every move is made as soon as it can be, and spoils no other.

Where that was too kind, it notes a race. It can be played with `rulings` on races as extra rules.
If a real line gives the same rulings, this game makes each move of that line at least as early.
So if it gets stuck, no real line with those rulings wins.
"""

from game.solver.bits import ALL, CARD, KINGS, NEXT_UP, OWN, PARENT, SUIT, each, with_room
from game.solver.board import CURSOR, HOME, Board
from game.solver.drawing import Drawing
from game.solver.rulings import Race, Rulings

_TWIN = {card: OWN[card] * 3 ^ card for card in CARD}
_RIVALS = {card: KINGS ^ card if card & KINGS else _TWIN[card] for card in CARD}
_PARENTS = {card: PARENT[card] * 3 & ALL for card in CARD}
_CHILDREN = {card: OWN[card] * 3 >> 4 for card in CARD}


class EagerGame:
    """One play from the start of a board, which notes the races that it runs into."""

    def __init__(self, board: Board, rulings: Rulings) -> None:
        self._board, self._rulings = board, rulings
        self._up = self._up_at_start = board.start & ALL
        self._home = board.start >> HOME & ALL
        self._loose = ALL ^ self._up ^ self._home
        self._ahead = self._loose | board.seated  # these had their place before any race
        self._heads = board.heads[self._home & board.tableau]
        self._opened = self._loose | self._heads  # all that can have lain open on the tableau
        self._stock = Drawing(board.stock, self._home, board.start >> CURSOR, rulings)
        self.races: list[Race] = []

    def clears(self) -> bool:
        """Whether all cards leave home."""
        unseated, bottoms = ~self._board.seated, self._board.bottoms
        while home := self._home & unseated:
            columns = 7 - (home & bottoms).bit_count()
            fits = with_room(self._opened) >> 4 | (KINGS if columns else 0)
            due = NEXT_UP[self._up][0]
            if coming_down := self._up & fits & ~self._opened:
                self._opened |= coming_down
            elif not (self._move(due, fits, columns) or self._stock.draw_until(due | fits)):
                return False
        return True

    def _move(self, due: int, fits: int, columns: int) -> bool:
        """Make a move if there is any; by preference one that is in no race."""
        at_hand = self._heads | self._stock.top
        rising, fitting = due & (at_hand | self._loose), fits & at_hand & ~self._ahead
        racing: tuple[int, Race] | None = None
        while rising or fitting:
            if card := rising & -rising:
                rising ^= card
                step, outcome = card, self._going_up(card)
            else:
                card = fitting & -fitting
                fitting ^= card
                step, outcome = -card, self._going_on_a_parent(card, fits, columns)
            if outcome is True:
                self._make(step)
                return True
            if outcome and not racing:
                racing = step, outcome
        if racing:
            self._make(racing[0])
            self.races.append(racing[1])
        return racing is not None

    def _must_wait(self, card: int) -> int:
        """The rivals that must leave home before it does, and the cards that must go up."""
        rivals = _RIVALS[card]
        return self._rulings.get(-card, 0) & (rivals & self._home | ~rivals & ~self._up)

    def _going_up(self, card: int) -> bool | Race:
        """Whether the card may go up now, or the race (a question of order) that decides it.

        Once it is up, it and the lower cards of its suit can carry nothing. Each loose card that
        fits on one of them must then lie on that one's twin, which has room for only one.
        """
        waits = self._rulings.get(card, 0)
        if waits & self._home or self._must_wait(card):
            return False
        outcome: bool | Race = True
        if parents := with_room(self._loose) << 4 & SUIT[card] & 2 * card - 1:
            earlier = waits | self._ahead
            for parent in each(parents):
                children = self._loose & _CHILDREN[parent]
                places = 1 if self._opened & _TWIN[parent] else 0
                if (children & earlier).bit_count() > places:
                    return False
                if children.bit_count() > places:
                    child = next(each(children & ~earlier))
                    outcome = (card, child), (-child, card)
        return outcome

    def _going_on_a_parent(self, card: int, fits: int, columns: int) -> bool | Race:
        """As `_going_up`, for the tableau. Each rival that lies there has taken a place.

        A parent that went up earlier must come down again, after all that went on top of it.
        """
        waits = self._rulings.get(-card, 0)
        if waits and self._must_wait(card):
            return False
        parents = self._opened & _PARENTS[card]
        places = columns if card & KINGS else parents.bit_count()
        doubts = []  # each of these takes a place away, if it went up first
        for parent in each(parents & self._up):
            if stuck := self._up & ~fits & SUIT[parent] & -parent:
                lowest = stuck & -stuck
                if (waits | self._up_at_start) & SUIT[parent] & -lowest:
                    places -= 1
                else:
                    doubts.append(lowest)
        rivals = (self._loose | self._board.seated & self._home) & _RIVALS[card]
        if rivals.bit_count() < places - len(doubts):
            return True
        if rivals.bit_count() < places:
            return (-card, doubts[0]), (doubts[0], card)
        earlier = waits | self._ahead
        if (rivals & earlier).bit_count() >= places:
            return False
        rival = next(each(rivals & ~earlier))
        return (-card, rival), (-rival, card)

    def _make(self, step: int) -> None:
        card = abs(step)
        if step > 0:
            self._up |= card
            self._loose &= ~card
        else:
            self._loose |= card
            self._opened |= card
        if card & self._heads:
            under = self._board.under[card]
            self._heads ^= card | under
            self._opened |= under
        elif card & self._home and (race := self._stock.take()):
            self.races.append(race)
        self._home &= ~card
