"""Plays a winning line with the hand, and judges each gesture by what the screen shows after it."""

from collections.abc import Iterator
from random import Random
from typing import Literal, NamedTuple, Protocol

from game.engine.history import Game
from game.engine.notation import Move, goes_up, parts
from game.engine.rules import move_up
from tools.hand.fingers import Fingers, Palm, Touch
from tools.hand.gestures import Gesture, Turn
from tools.hand.sight import Sight
from tools.player import table_of

_MOST_TRIES = 60  # at one move
_REST = 2.5  # seconds that a palm lies at least


class Screen(Protocol):
    """What the hand plays on."""

    def look(self) -> Sight: ...

    def touch(self, touches: list[Touch]) -> None: ...

    def let_go(self) -> None:
        """Drop the selection, by other means than touch."""

    def start(self, game: Game) -> None:
        """Show this game afresh, with nothing on the glass."""


class Outcome(NamedTuple):
    """A lost gesture moved no card. A wrong one made another move, or opened something."""

    kind: str
    result: Literal["meant", "lost", "wrong"]
    move: int  # how many had been made


class Hand:
    """Tries each move until it is made. After a wrong one, the screen starts from before it."""

    def __init__(self, screen: Screen, seed: int, *, single_tap: bool = False) -> None:
        self._screen, self._single_tap = screen, single_tap
        self._chance = Random(seed)
        self._fingers = Fingers(self._chance)
        self._palm: Palm | None = None
        self._outcomes: list[Outcome] = []

    def play(self, won: Game) -> list[Outcome]:
        self._game = won.restart()
        self._screen.start(self._game)
        self._sight = self._screen.look()
        for made, move in enumerate(won.moves):
            for _ in range(_MOST_TRIES):
                if not all(map(self._make, self._try(move, is_last=made == won.cursor - 1))):
                    self._screen.let_go()
                    self._sight = self._screen.look()
                if self._game.cursor > made:
                    break
            else:
                raise RuntimeError(f"The hand cannot make move {made + 1}, {move}.")
        return self._outcomes

    def _try(self, move: Move, *, is_last: bool) -> Iterator[Gesture]:
        chance, position = self._chance, self._game.position
        if goes_up(move):  # the aces need not lie where the winning line had them
            move = move_up(position, parts(move)[0]) or move
        if not self._palm and not is_last and chance.random() < 0.12:
            self._lay_palm()
        if self._palm and (is_last or chance.random() < 0.25):
            yield self._lift_palm(self._palm)
        turn = Turn(chance, self._fingers, self._sight, position)
        for gesture in turn.gestures(move, single_tap=self._single_tap):
            yield gesture
            if gesture.kind == "throw" and self._sight.buttons and not is_last:
                yield turn.press("undo" if self._sight.has_tip else chance.choice(("undo", "hint")))
            elif self._palm and chance.random() < 0.3:
                yield self._lift_palm(self._palm)

    def _lay_palm(self) -> None:
        chance, sight = self._chance, self._sight
        places = [
            [sight.felt],
            [sight.top(pile) for pile in sight.table],
            [*sight.buttons.values()],
        ]
        box = chance.choice(chance.choice([boxes for boxes in places if boxes]))
        self._fingers.wait(0.6, 1.5)
        self._palm = Palm(chance, sight, self._fingers.anywhere(box), self._fingers.time)
        self._screen.touch([self._palm.landing])

    def _lift_palm(self, palm: Palm) -> Gesture:
        fingers, start, self._palm = self._fingers, self._fingers.time, None
        fingers.time = max(start, palm.landing.time + _REST)
        fingers.wait(0.1, 2)
        creeps = [palm.creep(start + (fingers.time - start) * n / 3) for n in (1, 2, 3)]
        touches = [*creeps, creeps[-1]._replace(phase="up")]
        return Gesture("rest", touches, selects=self._sight.selected)

    def _make(self, gesture: Gesture) -> bool:
        """Whether it did what was meant."""
        game, touches = self._game, gesture.touches
        if self._palm:
            creeps = [self._palm.creep(each.time - 0.001) for each in touches[:2]]
            touches = sorted(touches + creeps)
        self._screen.touch(touches)
        sight = self._sight = self._screen.look()

        meant = [game.play(move) for move in gesture.moves]
        meant = meant or [game.undo() if gesture.presses == "undo" else game]
        shown = next((g for g in [*meant, game] if table_of(g.position) == sight.table), None)
        if not shown or (sight.has_dialog and not shown.position.won):
            self._outcomes.append(Outcome(gesture.kind, "wrong", game.cursor))
            self._palm = None
            self._screen.start(game)
            return False
        self._game = shown
        is_meant = shown in meant and sight.selected == gesture.selects
        is_meant &= sight.has_tip or gesture.presses != "hint"
        self._outcomes.append(Outcome(gesture.kind, "meant" if is_meant else "lost", game.cursor))
        return is_meant
