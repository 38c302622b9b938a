"""Oefenen's wall of lessons, and the page of one lesson."""

from typing import Literal

from game.app.context import Context
from game.app.dialogs.dialog import Dialog, note
from game.app.markup import Html, Icon, button, join, tag
from game.app.messages import Practise, Solve
from game.app.practice import choice as puzzles
from game.app.practice.pictures import tile
from game.app.practice.progress import IN_A_LESSON, Progress, last_tries, progress
from game.coach.analysis.results import LESSONS
from game.storage import practice

_Choice = Literal["three", "failed", "lesson"]
_LessonChoice = Literal["begin", "failed"]
_AGAIN: Icon = "arrow-counter-clockwise"


class PracticeDialog(Dialog[_Choice]):
    """One button for three puzzles, and under it the course."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        practice.note_opened(context.device.store, context.session.now)

    def content(self) -> list[str]:
        say, tries = self.say, last_tries(self.context.device.store)
        failed = len(progress(tries).failed)
        ways = (
            self.button("three", say("practice.three"), "play", class_="main"),
            self.button("failed", say("practice.failed", n=failed), _AGAIN) if failed else "",
        )
        lessons = (self._lesson(name, progress(tries, name)) for name in LESSONS)
        return [
            say("do.practice"),
            tag("div", *ways, class_="ways"),
            note(say("practice.three_about")),
            tag("div", *lessons, class_="course"),
        ]

    def choose(self, choice: _Choice, value: str) -> Practise | Solve:
        context, store = self.context, self.context.device.store
        if choice == "lesson":
            return Practise(value)
        if choice == "failed":
            return Solve(puzzles.failed(store))
        return Solve(puzzles.three(store, context.settings.draw, context.session.now))

    def _lesson(self, lesson: str, done: Progress) -> Html:
        name, picture = tag("b", self.say(f"lesson.{lesson}")), tile(self.context, lesson, done)
        label = join([picture, name, " ", _how_far(self.context, done)])
        return self.button("lesson", label, data_value=lesson)


class LessonDialog(Dialog[_LessonChoice]):
    """What to do and why, and the way to its puzzles."""

    def __init__(self, context: Context, lesson: str) -> None:
        super().__init__(context)
        self._lesson = lesson

    def content(self) -> list[str]:
        context, say, lesson = self.context, self.say, self._lesson
        done = progress(last_tries(context.device.store), lesson)
        failed, how_far = len(done.failed), tag("figcaption", _how_far(context, done))
        told = (
            tag("figure", tile(context, lesson, done), how_far),
            tag("p", say(f"habit.{lesson}"), class_="advice"),
            tag("p", say(f"because.{lesson}")),
        )
        return [
            say(f"lesson.{lesson}"),
            tag("div", *told, class_="explained"),
            self.button("begin", say("practice.begin"), "play", class_="main"),
            note(say("practice.begin_about", n=IN_A_LESSON)),
            self.button("failed", say("practice.failed", n=failed), _AGAIN) if failed else "",
            button("practice", say("practice.all_lessons"), "caret-left"),
        ]

    def choose(self, choice: _LessonChoice, value: str) -> Solve:
        store, lesson = self.context.device.store, self._lesson
        if choice == "failed":
            return Solve(puzzles.failed(store, lesson), lesson)
        return Solve(puzzles.for_lesson(store, lesson, self.context.settings.draw), lesson)


def _how_far(context: Context, done: Progress) -> Html:
    say, failed = context.say, len(done.failed)
    solved = say("practice.solved", n=done.solved, of=done.total)
    first = solved if done.solved else say("practice.untried", n=done.total)
    missed = tag("small", " ", say("practice.missed", n=failed), class_="missed") if failed else ""
    return join([tag("small", first), missed])
