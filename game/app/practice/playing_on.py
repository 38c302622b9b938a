"""A wrong try, played out: cards turn up as in a game, and Tip gives the fair player's move."""

from game.app.coach.coach import Coach
from game.app.coach.wording import advice_text, show_move
from game.app.context import Context
from game.coach.analysis.results import Judgement
from game.coach.questions import HintAnswer, HintQuestion, Reply, TryQuestion
from game.coach.tips import Advice
from game.engine.cards import DECK
from game.engine.notation import Move


class PlayingOn:
    """It asks the worker for the chance after each move."""

    def __init__(self, context: Context, coach: Coach, tried: TryQuestion) -> None:
        self._context, self._coach, self.game = context, coach, tried.game
        self._first = self.game.cursor
        self._advice = Advice(())  # followed to its end, so that tips cannot go round in circles
        self._chance = ""
        self._ask(tried)

    @property
    def has_moves(self) -> bool:
        return self.game.cursor > self._first

    @property
    def text(self) -> str:
        if self.game.position.won:
            return self._context.say("puzzle.won_anyway")
        return self._tip_text or f"{self._context.say('puzzle.playing_on')} {self._chance}".strip()

    def play(self, move: Move) -> None:
        moves = self._advice.moves
        self._advice = Advice(moves[1:] if moves[:1] == (move,) else ())
        self._context.outbox.announce(self._context.words.made(self.game.position, move))
        self.game = self.game.play(move)
        self._ask(TryQuestion(self.game, may_peek=False))

    def undo(self) -> None:
        self.game, self._advice = self.game.undo(), Advice(())
        self._ask(TryQuestion(self.game, may_peek=False))

    def give_tip(self) -> None:
        if self._advice.moves:
            self._show_tip()
        elif not self.game.position.won:
            self._tip_text = self._context.say("verdict.thinking")
            self._coach.ask(HintQuestion(self.game, len(DECK), may_peek=False), self._on_advice)

    def _ask(self, question: TryQuestion) -> None:
        self.tip: Move | None = None
        self._tip_text = ""
        self._coach.drop(HintQuestion)
        self._coach.ask(question, self._on_judgement)

    def _on_judgement(self, reply: Reply) -> None:
        if reply.is_final:
            chance = reply.answer.chance if isinstance(reply.answer, Judgement) else None
            percent = round(100 * (chance or 0))
            self._chance = "" if chance is None else self._context.say("puzzle.chance", n=percent)

    def _on_advice(self, reply: Reply) -> None:
        if not reply.is_final:
            return
        advice = reply.answer.advice if isinstance(reply.answer, HintAnswer) else None
        if advice and advice.moves:
            self._advice = advice
            self._show_tip()
        else:
            self._tip_text = self._context.say("coach.broken" if reply.failure else "puzzle.stuck")
            self._context.outbox.announce(self._tip_text)

    def _show_tip(self) -> None:
        context, position = self._context, self.game.position
        self.tip = self._advice.moves[0]
        self._tip_text = advice_text(context.words, position, self._advice, frozenset(DECK))
        context.outbox.announce(self._tip_text)
        show_move(context.outbox, position, self.tip)
