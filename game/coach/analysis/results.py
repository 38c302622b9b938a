"""What an analysis finds. A position is given by its cursor."""

from typing import TYPE_CHECKING, Literal, NamedTuple, get_args

from game.engine.cards import Card
from game.engine.notation import STOCK_MOVES, Move, goes_up, parts

if TYPE_CHECKING:
    from game.solver import Verdict

WORSE, MISTAKE = 4, 12  # points of chance: the least that each costs
HABIT = 2  # points: the least that a lesson has cost, to be worth telling

Word = Literal["good", "worse", "loses"]
Lesson = Literal[
    "biggest_pile",
    "table_first",
    "right_card",
    "not_up_early",
    "leave_in_stock",
    "empty_column",
    "take_down",
    "split_run",
    "count_threes",
    "look_first",
]
LESSONS: tuple[Lesson, ...] = get_args(Lesson)

Blame = Literal["luck", "mistake", "unclear"]
Outcome = Literal[
    "well_played",  # won, and no moment is a mistake
    "won",  # in spite of a mistake
    "never_winnable",
    "bad_luck",  # and nothing else is held against the player
    "more_in_it",
    "lost",  # proven, but neither luck nor a mistake is clear
    "gave_up",  # it has ended in a position that is proven winnable
    "in_progress",  # the same, but it has not ended
    "unproven",  # the last position is too hard for the solver
]
Kind = Literal[
    "mistake",
    "inaccuracy",  # a smaller one, shown as an example of the habit
    "bad_luck",  # the losing move, which was sound
    "turning_point",  # the losing move, where the blame is unclear
    "lost_by",  # the game is proven lost after it, and may have been lost before
    "good_find",
    "way_on",  # at the last position, where the player stopped; no move was made there
]


class Reason(NamedTuple):
    """The difference between a better line and a worse one: a lesson, and the facts of its case."""

    lesson: Lesson
    case: str  # which of the lesson's sentences fits
    cards: tuple[Card, ...] = ()  # that the sentence names
    counts: tuple[int, ...] = ()


class Proof(NamedTuple):
    winnable: int | None = None  # the last position that is proven winnable
    line: tuple[Move, ...] = ()  # wins from there
    lost_at: int | None = None  # the first position that is proven lost

    @property
    def losing_move(self) -> int | None:
        """The cursor from which it was made, if the positions on both sides of it are proven."""
        is_exact = self.winnable is not None and self.lost_at == self.winnable + 1
        return self.winnable if is_exact else None

    def verdict_at(self, cursor: int) -> "Verdict":
        if self.winnable is not None and cursor <= self.winnable:
            return "winnable"
        return "unwinnable" if self.lost_at is not None and cursor >= self.lost_at else "unknown"


class Judgement(NamedTuple):
    """How good a move is, or a line as a whole."""

    word: Word = "good"  # `loses`: it is proven that the game could be won before, and not after
    cost: int = 0  # in points of chance. A good move has one if the better bet is not sure to win.
    better: tuple[Move, ...] = ()  # it ends, at the latest, when a closed card turns up
    reason: Reason | None = None
    looks_first: bool = False  # the better line starts by going through the unseen stock
    is_idle: bool = False  # it changes nothing that matters, like an ace that goes up
    before: "Verdict" = "unknown"
    after: "Verdict" = "unknown"
    blame: Blame = "unclear"  # if it loses
    out_of_reach: Card | None = None  # if it loses: a stock card that the win needed
    chance: float | None = None  # after a try, as the chart has it
    way_on: tuple[Move, ...] = ()  # after a try in a puzzle: the line that its cost counts on

    @property
    def lesson(self) -> Lesson | None:
        return self.reason.lesson if self.reason else None


class Moment(NamedTuple):
    cursor: int  # from where the move was made; both lines start there
    kind: Kind
    cost: int = 0  # in points of chance; for a good find, what it gained
    reason: Reason | None = None
    better: tuple[Move, ...] = ()  # it ends, at the latest, when a closed card turns up
    played: tuple[Move, ...] = ()  # likewise; for a good find, the obvious line that was not played
    loses: bool = False  # it is the move that is proven to lose the game
    looks_first: bool = False  # the better line starts by going through the unseen stock
    blocked: tuple[Card, ...] = ()  # after the losing move: a needed card, and any that covers it

    @property
    def lesson(self) -> Lesson | None:
        return self.reason.lesson if self.reason else None

    @property
    def blame(self) -> Blame:
        if self.kind == "mistake":
            return "mistake"
        return "luck" if self.kind == "bad_luck" else "unclear"

    @property
    def is_fault(self) -> bool:
        """Whether it holds a better line against the move that was made."""
        return bool(self.better) and self.kind not in ("good_find", "way_on")

    @property
    def asks(self) -> bool:
        """Whether there is a move for the player to find."""
        return bool(self.better) and self.kind != "good_find"


class Analysis(NamedTuple):
    """It fills in stages, in the order of its fields. None is: not known yet."""

    proof: Proof | None = None
    chances: tuple[float, ...] = ()  # by cursor; 0 from the proven loss on, and only there

    outcome: Outcome | None = None  # the fields down to `is_helped` come with it
    blame: Blame = "unclear"  # for the losing move
    moments: tuple[Moment, ...] = ()  # at most three, in the order of the game
    costs: tuple[tuple[Lesson, int], ...] = ()  # points by lesson, the largest first
    habit: Lesson | None = None  # the lesson that cost most, if it is worth a word
    is_habit_late: bool = False  # it showed mostly when the game was lost already
    given_away: int = 0  # points of chance, over all choices
    mark: float | None = None  # from 1 to 10, in halves; a game with too few choices has none
    is_helped: bool = False  # help came while it could still matter

    coach_wins: bool | None = None  # whether the fair player wins this deal
    coach_moves: tuple[Move, ...] = ()

    @property
    def key_moment(self) -> Moment | None:
        """The one that mattered most: a choice that ended the game, or else the costliest."""

        def weight(moment: Moment) -> tuple[int, ...]:
            is_mistake, is_end = moment.kind == "mistake", moment.loses or moment.kind == "way_on"
            is_lost_by_choice = is_end and moment.kind != "bad_luck" and moment.asks
            return is_lost_by_choice, is_mistake, moment.is_fault, is_end, moment.cost

        return max(self.moments, key=weight, default=None)


def is_like(move: Move, other: Move) -> bool:
    """Whether both take the same card up, or both take it to the tableau."""
    if move in STOCK_MOVES or other in STOCK_MOVES:
        return False
    return (parts(move)[0], goes_up(move)) == (parts(other)[0], goes_up(other))
