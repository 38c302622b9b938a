"""The part of the statistics that shows a learner's marks, and the habit to work on."""

from collections.abc import Callable

from game.app.dialogs.dialog import note
from game.app.markup import Html, tag
from game.coach.analysis.results import LESSONS
from game.stats import progress
from game.storage.marks import Mark
from game.texts.words import Words

_LEFT = 8  # percent of the chart's width, for the figures on its axis
_AXIS = (4, 6, 8, 10)


def view(words: Words, own: list[Mark], practise: Callable[[str], Html]) -> list[str]:
    """`own` are the marks of one draw mode, and `practise` makes the button for a lesson."""
    parts: list[str] = [tag("h4", words.say("progress.title"))]
    if trend := progress.trend(own):
        earlier, later = (words.mark(progress.mean(half)) for half in trend)
        figures = words.say("progress.means", n=len(trend.later), later=later, earlier=earlier)
        parts += [tag("p", tag("b", words.say(f"progress.{trend.direction}")), f" {figures}")]
        parts += [_chart(words, trend), note(words.say("progress.legend"))]
    else:
        parts.append(note(words.say("progress.not_yet", n=progress.FEWEST_GAMES - len(own))))
    if lesson := progress.costliest_habit(own, LESSONS):
        name = tag(
            "p", tag("small", words.say("progress.habit")), tag("b", words.say(f"lesson.{lesson}"))
        )
        advice = tag("p", words.say(f"habit.{lesson}"))
        parts.append(tag("div", name, advice, practise(lesson), class_="costliest"))
    return parts


def _chart(words: Words, trend: progress.Trend) -> Html:
    """A dot for each game, and a line for the mean of each half."""
    marks, half = trend.earlier + trend.later, len(trend.later)
    lowest = min(*marks, _AXIS[0])

    def across(games: float) -> str:
        return f"{_LEFT + (100 - _LEFT) * games / len(marks):.1f}%"

    def down(mark: float) -> str:
        return f"{5 + 90 * max(0, 10 - mark) / (10 - lowest):.1f}%"

    def line(start: int, end: int, mark: float, kind: str | None = None) -> Html:
        y = down(mark)
        return tag("line", x1=across(start), x2=across(end), y1=y, y2=y, class_=kind)

    shapes = [line(0, len(marks), mark) for mark in _AXIS]
    shapes += [tag("text", str(mark), y=down(mark)) for mark in _AXIS]
    shapes += [line(0, half, progress.mean(trend.earlier), "mean")]
    shapes += [line(half, len(marks), progress.mean(trend.later), "mean")]
    shapes += [tag("circle", cx=across(at + 0.5), cy=down(x), r=4.5) for at, x in enumerate(marks)]
    label = words.say("statistics.marks", marks="; ".join(words.mark(x) for x in marks))
    return tag("svg", *shapes, class_="trend", role="img", aria_label=label)
