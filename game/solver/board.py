"""The moves of the search, and why leaving out all others loses no win.

A state is `(up, home, room, cursor)`, packed into one integer: the cards on the foundations, the
cards that still lie where they lay at the start, the tally of `bits` and the cursor of `stock`.
The lowest open card of a column counts as at home, and is its *head*. A card that is neither up
nor at home is *loose*: it lies on a parent, or is a king in a column of its own.

Moves are of two kinds. A *supply* move takes a card down from a foundation or, when the stock can
be had in any order, plays a stock card. All others are *main* moves. The search makes one main
move at a time, with just the supply that it needs, and then `settle`s.

Every rule below turns a winning line into a winning line with no more main moves, and each step
of the search uses up one of them. So the rules are sound together, and none can go round in a
circle that hides a win. None looks at how a state was reached, so a state is searched only once.
"""

from game.engine.position import Position
from game.solver.bits import (
    ALL,
    BIT,
    COLUMN,
    EVEN,
    KINGS,
    NEXT_UP,
    OWN,
    PARENT,
    SUIT,
    SUIT_SETS,
    each,
    mask,
)
from game.solver.stock import PASS, Stock

State = int
Cards = tuple[int, int, int]  # up, home, room

HOME, ROOM, CURSOR = 52, 104, 160  # where each part starts in a state
STATE_BITS = 200
TALLY = (1 << 56) - 1


class _Heads(dict[int, int]):
    """From the tableau cards at home to the heads among them."""

    def __init__(self, under: dict[int, int]) -> None:
        self.under = under

    def __missing__(self, home: int) -> int:
        heads = self[home] = home & ~sum(self.under[card] for card in each(home))
        return heads


class Board:
    """What stays the same during one search: the order of the closed cards and of the stock."""

    def __init__(self, position: Position, ordered: int | None = None) -> None:
        self.stock = Stock(position, ordered)
        self.under: dict[int, int] = {}  # what a head lies on; 0 at the bottom
        self.gain: dict[int, int] = {}  # the room that appears when a head leaves
        self.bottoms = room = 0
        for column, closed in zip(position.columns, position.closed, strict=True):
            room += OWN[BIT[column[-1]]] if column else COLUMN
            self.bottoms |= mask(column[:1])
            under = 0
            for card in map(BIT.__getitem__, column[: closed + 1]):
                self.under[card] = under
                self.gain[card] = OWN[under] if under else COLUMN
                under = card
        self.tableau = sum(self.under)
        self.cover = dict.fromkeys(self.under, 0) | {low: top for top, low in self.under.items()}
        self.heads = _Heads(self.under)
        self.seated = self.bottoms & KINGS  # kings that have a column of their own already
        self.at_will = self.stock.at_will
        self.ghosts = 0  # see `EasyBoard`
        up, home = sum(map(mask, position.foundations)), self.tableau | self.stock.cards
        cursor = self.stock.start if self.stock.start <= self.stock.ordered.bit_count() else 0
        self.start: State = up | home << HOME | room << ROOM | cursor << CURSOR

    def settle(self, state: State, log: list[int] | None = None) -> State:
        """Send up every card that can go up for free, noting each in `log`."""
        up, home = state & ALL, state >> HOME & ALL
        room, cursor = state >> ROOM & TALLY, state >> CURSOR
        stock, start = self.stock, up
        heads = self.heads[home & self.tableau]
        while True:
            due, safe = NEXT_UP[up]
            bare = ((room | room >> 1) & EVEN) * 3
            # A loose card can come straight down again, so sending it up gives nothing away.
            if cards := due & bare & ~home:
                card = cards & -cards
                room += PARENT[card] - OWN[card]
            # A safe card is never needed again: whatever would lie on it can go up instead.
            # A king at the bottom of a column is as good as loose.
            elif cards := (safe | due & self.seated) & bare & heads:
                card = cards & -cards
                room += self.gain[card] - OWN[card]
                home ^= card
                heads ^= card | self.under[card]
            elif cards := safe & home & self.at_will:
                card = cards & -cards
                home ^= card
            # Taking the stock's last card shifts no other. From the start of a pass, and with
            # passes for free, every card that could be reached before still can.
            elif (
                safe & home & stock.ordered
                and not cursor
                and stock.recycles is None
                and (card := safe & stock.reach(home & stock.ordered, 0)[2])
            ):
                home ^= card
            # In the last pass, taking the top of the waste changes nothing that is drawn later.
            elif (
                safe & home & stock.ordered
                and cursor // PASS == stock.recycles
                and (card := safe & stock.top(home & stock.ordered, cursor))
            ):
                home ^= card
                cursor -= 1
            elif up == start:
                return state
            else:
                return up | home << HOME | room << ROOM | cursor << CURSOR
            up |= card
            if log is not None:
                log.append(card)

    def steps(self, state: State) -> list[State]:
        """Where each main move leads, before settling."""
        up, home = state & ALL, state >> HOME & ALL
        room, cursor = state >> ROOM & TALLY, state >> CURSOR
        heads = self.heads[home & self.tableau]
        due = NEXT_UP[up][0]
        bare = ((room | room >> 1) & EVEN) * 3
        at_will = home & self.at_will
        rest = cursor << CURSOR
        found = []

        # No more than this can be given a parent, whatever the supply.
        spare = up | at_will
        fits = more = bare >> 4 | (KINGS if room >= COLUMN else 0)
        while more := more & spare:
            more = ((more | more >> 1) & EVEN) * 3 >> 4 & ~fits
            fits |= more

        rising = due
        if due & at_will:
            rising, others = 0, ALL ^ spare
            for whole in SUIT_SETS:
                cards = others & whole
                rising |= cards & -cards
        cards = rising & (heads | ~home) & (bare | fits << 4 | self.ghosts)
        while cards:
            card = cards & -cards
            cards ^= card
            gone = card | SUIT[card] & card - 1 & at_will
            lent = PARENT[card] if card & self.ghosts else 0  # its twin may take its very place
            change = (self.gain if card & home else PARENT)[card] - OWN[card] - lent
            for new_up, new_home, new_room in self._supply(OWN[card], up, home, room + lent):
                placed = new_up | gone | (new_home & ~gone) << HOME
                found.append(placed | new_room + change << ROOM | rest)

        # A card that can go up is not also put on a parent: it can come down to there later.
        cards = heads & fits & ~(due & bare | self.seated)
        # A bottom card is as useful where it is, and takes no room, until a king needs its column.
        if cards & self.bottoms:
            waiting = (up | home & ~self.seated) & KINGS
            if room >> 52 >= waiting.bit_count():
                cards &= ~self.bottoms
        while cards:
            card = cards & -cards
            cards ^= card
            change = self.gain[card] - PARENT[card]
            for new_up, new_home, new_room in self._supply(PARENT[card], up, home, room):
                found.append(new_up | (new_home ^ card) << HOME | new_room + change << ROOM | rest)

        if home & self.stock.ordered:
            self._add_stock_moves(found, (up, home, room), cursor, rising, fits)
        return found

    def _add_stock_moves(
        self, found: list[State], now: Cards, cursor: int, rising: int, fits: int
    ) -> None:
        up, home, room = now
        left = home & self.stock.ordered
        cards = self.stock.reach(left, cursor)[0] & (rising | fits)
        # So in the last pass there is no reason to draw past a safe card either.
        if cursor // PASS == self.stock.recycles:
            for card in each(cards & NEXT_UP[up][1]):
                cards &= self.stock.before[card] | card
        while cards:
            card = cards & -cards
            cards ^= card
            rest = self.stock.after(left, cursor, card) << CURSOR
            if card & rising:
                gone = card | SUIT[card] & card - 1 & home & self.at_will
                found.append(up | gone | (home ^ gone) << HOME | room << ROOM | rest)
                if gone == card:  # as for a head: from up there it can still come down
                    continue
            change = OWN[card] - PARENT[card]
            for new_up, new_home, new_room in self._supply(PARENT[card], up, home, room):
                found.append(new_up | (new_home ^ card) << HOME | new_room + change << ROOM | rest)

    def _supply(self, pair: int, up: int, home: int, room: int) -> list[Cards]:
        """Each way to get room on a pair of twins, or an empty column, and no more than that.

        Supply that the next main move does not need can as well come after it: the same cards
        then lie on the tableau, and adding them from high rank to low finds each its parent.
        """
        if pair == COLUMN:
            return [(up, home, room)] if room >= COLUMN else []
        if room & pair * 3:
            return [(up, home, room)]
        ways = []
        for wanted in pair, pair << 1:
            if wanted & home & self.at_will:
                change = pair - PARENT[wanted]
                for new_up, new_home, new_room in self._supply(PARENT[wanted], up, home, room):
                    ways.append((new_up, new_home ^ wanted, new_room + change))
            elif wanted & up:
                cards = up & SUIT[wanted] & -wanted
                vanish = cards & self.ghosts & ~wanted
                partial = [(up ^ vanish, home | vanish, room)]
                cards ^= vanish
                while cards and partial:
                    card = 1 << cards.bit_length() - 1
                    cards ^= card
                    partial = [
                        (new_up ^ card, new_home, new_room + OWN[card] - PARENT[card])
                        for way in partial
                        for new_up, new_home, new_room in self._supply(PARENT[card], *way)
                    ]
                ways += partial
        return ways
