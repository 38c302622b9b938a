"""The review's table: a game to step through, with the moves tried and the coach's word on them."""

from collections.abc import Callable, Container, Sequence
from itertools import takewhile
from typing import NamedTuple

from game.app.coach.coach import Coach
from game.app.context import Context
from game.coach.analysis.results import Judgement
from game.coach.questions import HintAnswer, HintQuestion, Reply, TryQuestion
from game.coach.tips import Advice
from game.engine.history import Game
from game.engine.notation import STOCK_MOVES, Move
from game.engine.position import Position

# Seconds: before a card moves, before a move that needs no thought, and at the end of a line.
_TO_READ, _QUICK, _TO_LOOK = 1.3, 0.4, 2.2
_NEARLY_WON = 30  # cards on the foundations
_FOR_A_HINT = 5  # seconds, after which the best move so far will do


class PlayedGame:
    """The player's game, or another's of the same deal. Its cursor is at its end."""

    def __init__(self, game: Game, seen: Sequence[int], title: str, note: str = "") -> None:
        self.game, self.title, self.note = game, title, note
        self.seen = seen  # by cursor, how many cards of the stock its player had seen
        self.tipped: Container[int] = ()  # the cursors from which its move was a tip
        self.chances: Sequence[float] = ()  # by cursor, as far as they are worked out


class Try(NamedTuple):
    """A move that the game did not have."""

    question: TryQuestion  # its game ends with this move
    reply: Reply | None = None  # the judge's so far; None for a move that the coach only shows

    @property
    def judgement(self) -> Judgement | None:
        answer = self.reply.answer if self.reply and self.reply.is_final else None
        return answer if isinstance(answer, Judgement) else None


class Board:
    """It changes no game. `on_reply` is called once a try is judged or a hint is found."""

    def __init__(
        self, context: Context, coach: Coach, played: PlayedGame, on_reply: Callable[[], None]
    ) -> None:
        self._context, self._coach, self._on_reply = context, coach, on_reply
        self.played, self.cursor = played, 0
        self.tries: list[Try] = []
        self.hint: Reply | None = None  # for the position shown, once it is asked for
        self.next_shown: Move | None = None  # while moves are played out

    @property
    def game(self) -> Game:
        """Up to the position shown."""
        if self.tries:
            return self.tries[-1].question.game
        return self.played.game._replace(cursor=self.cursor)

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def advice(self) -> Advice | None:
        answer = self.hint.answer if self.hint and self.hint.is_final else None
        return answer.advice if isinstance(answer, HintAnswer) else None

    @property
    def last_try(self) -> Try | None:
        """If the player made the last move."""
        return self.tries[-1] if self.tries and self.tries[-1].reply else None

    @property
    def seen(self) -> int:
        """Where the tries began."""
        return self.played.seen[self.cursor]

    @property
    def chance(self) -> float | None:
        """Of winning from the position shown, if that is known."""
        if self.position.won:
            return 1
        if self.tries:
            judgement = self.tries[-1].judgement
            return judgement.chance if judgement else None
        chances = self.played.chances
        return chances[self.cursor] if self.cursor < len(chances) else None

    def go_to(self, cursor: int) -> None:
        self._leave_position()
        self.cursor, self.tries = max(0, min(cursor, self.played.game.cursor)), []

    def pause(self) -> None:
        self.hint = self.next_shown = None
        self._context.outbox.stop_timer("mode")
        self._coach.drop(HintQuestion)

    def _leave_position(self) -> None:
        self.pause()
        self._coach.drop(TryQuestion)
        self._context.notices.clear()

    def try_move(self, move: Move) -> None:
        advice, played = self.advice, self.played
        is_advised = bool(advice and advice.moves[:1] == (move,))
        was_tip = self.cursor in played.tipped and move == played.game.moves[self.cursor]
        question = TryQuestion(
            self.game.play(move),
            self.seen,
            played.seen[-1],
            is_tip=is_advised or (was_tip and not self.tries),
            was_lost=self.chance == 0,
        )
        self._leave_position()
        self.tries.append(Try(question, Reply()))
        if advice and is_advised and advice.draws and advice.moves[1:]:
            self.give_hint(advice.after(1))  # a tip stays until its card has moved
        self._judge()

    def take_back(self) -> None:
        self._leave_position()
        del self.tries[-1:]
        if self.last_try and not self.last_try.judgement:
            self._judge()

    def ask_hint(self) -> None:
        def on_reply(reply: Reply) -> None:
            self.hint = reply
            if reply.is_final:
                outbox.stop_timer("mode")
                self._coach.drop(HintQuestion)
                self._on_reply()
            elif not outbox.is_running("mode"):
                outbox.start_timer("mode", _FOR_A_HINT, stop_waiting)

        def stop_waiting() -> None:
            on_reply((self.hint or Reply())._replace(is_final=True))

        outbox, self.hint = self._context.outbox, Reply()
        self._coach.ask(HintQuestion(self.game, self.seen), on_reply)

    def give_hint(self, advice: Advice) -> None:
        self.hint = Reply(HintAnswer(advice=advice), is_final=True)

    def play_on(self, seconds: float = _TO_READ) -> None:
        """The rest of the game plays by itself."""
        game = self.played.game

        def step() -> None:
            self._tell_move(game.moves[self.cursor])
            self.go_to(self.cursor + 1)
            self.play_on(_QUICK if self.position.cards_up > _NEARLY_WON else _TO_READ)

        if self.cursor < game.cursor:
            self._after(seconds, game.moves[self.cursor], step)

    def show(self, line: Sequence[Move], then: Callable[[], None]) -> None:
        """Plays a line out from the position shown. Taps in a row are one step."""

        def step() -> None:
            moves = tuple(takewhile(STOCK_MOVES.__contains__, line)) or line[:1]
            self._tell_move(moves[0])
            self.tries.append(Try(TryQuestion(self.game.play(*moves))))
            self.show(line[len(moves) :], then)

        if line:
            self._after(_TO_READ, line[0], step)
        else:
            self._after(_TO_LOOK, None, then)

    def _after(self, seconds: float, move: Move | None, step: Callable[[], None]) -> None:
        self.next_shown = move
        self._context.outbox.start_timer("mode", _QUICK if move in STOCK_MOVES else seconds, step)

    def _tell_move(self, move: Move) -> None:
        self._context.sound_of(move)
        if move not in STOCK_MOVES:
            self._context.outbox.announce(self._context.words.made(self.position, move))

    def _judge(self) -> None:
        def on_reply(reply: Reply) -> None:
            self.tries[-1] = self.tries[-1]._replace(reply=reply)
            if reply.is_final:
                self._on_reply()

        self._coach.ask(self.tries[-1].question, on_reply)
