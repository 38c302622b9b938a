"""The fake device of `tools/fakes.py`, with short ways to do and see what tests need."""

from game.app import effects
from game.app.messages import (
    ACTIONS,
    Clicked,
    FilePicked,
    Replied,
    SettingChosen,
)
from game.coach.questions import Reply
from game.engine.notation import STOCK_MOVES, parts
from game.stats.statistics import totals
from game.table.buttons import Target
from tools import fakes
from tools.fakes import TODAY, Clock, Storage

__all__ = ["TODAY", "Clock", "Storage", "Tab"]


class Tab(fakes.Tab):
    def reply(self, answer=None, *, is_final=True):
        """The worker gives this answer, true or not."""
        return self.send(Replied(self.question, Reply(answer, is_final)))

    def act(self, name, value=""):
        """A click on a button. One of a dialog's or a panel's own must really be there."""
        if name not in ACTIONS:
            assert f'data-do="{name}"' in self.screen.html
        return self.send(Clicked(self.on_screen(Target("button", name, str(value)))))

    def set(self, **settings):
        return self.send(*(SettingChosen(n, str(value).lower()) for n, value in settings.items()))

    def play(self, moves):
        for move in moves.split() if isinstance(moves, str) else moves:
            for name in ("stock",) if move in STOCK_MOVES else parts(move):
                self.send("storage_changed")
                cursor = self.game.cursor
                self.send(Clicked(Target("table", name)))
            assert self.game.moves[cursor:][:1] == (move,)
        return self

    def daily(self, day):
        return self.act("calendar").act("daily", day)

    def restore(self, text, name="kopie.json"):
        """Picks a file, and says yes if that is asked."""
        self.act("backup").act("import").send(FilePicked(name, text))
        return self.act("restore") if 'data-do="restore"' in self.view.dialog.html else self

    def totals(self, draw=1, vegas=False):
        return totals(self.context.session.results(), draw, vegas=vegas)

    @property
    def panel(self):
        """Its markup, or nothing."""
        panel = self.view.panel
        return panel.html if panel else ""

    @property
    def settings(self):
        return self.context.settings

    @property
    def notice(self):
        return self.context.notices.current

    @property
    def spoken(self):
        return [effect.text for effect in self.asked_for(effects.Announce)]
