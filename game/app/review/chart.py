"""The chance to win over the moves of a game, as a drawing that stretches to its box.

The page allows no inline styles, so the buttons stand in a grid. Its figures are in the styles too.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.app.markup import Html, Icon, icon, tag
from game.app.review.board import Board
from game.app.review.page import ReviewedGame
from game.coach.analysis import wording
from game.coach.analysis.results import Kind, Moment
from game.texts.words import Words

_TOP, _BOTTOM = 34, 98  # of a certain win and a certain loss; the buttons stand above the top
COLUMNS, SPAN = 22, 4  # of the grid, and of a button: on the narrowest screen, a finger's width
_PICTURES: dict[Kind, Icon] = {
    "mistake": "lightbulb",
    "inaccuracy": "lightbulb",
    "turning_point": "warning",
    "lost_by": "warning",
    "bad_luck": "cloud-rain",
    "good_find": "star",
    "way_on": "compass",
}


class _Scale(NamedTuple):
    length: int  # in moves

    def point(self, cursor: int, chance: float) -> str:
        return f"{self.x(cursor)} {_y(chance)}"

    def x(self, cursor: int) -> float:
        return round(100 * min(cursor / self.length, 1), 1)

    def curve(self, chances: Sequence[float]) -> str:
        return "M" + "L".join(self.point(*each) for each in enumerate(chances))


def first_columns(places: Sequence[float]) -> list[int]:
    """For buttons at these shares of the width, moved apart until none covers another."""
    columns: list[int] = []
    for nth, place in enumerate(places):
        least = columns[-1] + SPAN if columns else 0
        most = COLUMNS - SPAN * (len(places) - nth)
        columns.append(min(max(round(place * COLUMNS - SPAN / 2), least), most))
    return columns


def chart(words: Words, reviewed: ReviewedGame, board: Board) -> Html:
    """The board's game is the full line, and any other that has chances a dashed one."""
    shown, games = board.played, [reviewed.played, *reviewed.others.values()]
    beside = [it for it in games if it.chances and shown.chances and it is not shown]
    scale = _Scale(max(it.game.cursor for it in (shown, *beside)))
    paths = [_path("levels", "".join(f"M0 {_y(level)}H100" for level in (0, 0.5, 1)))]
    if shown.chances:
        curve = scale.curve(shown.chances)
        paths += [_path("area", f"{curve}V{_BOTTOM}H0"), _path("curve", curve)]
    paths += [_path("other", scale.curve(it.chances)) for it in beside]
    paths.append(_path("cursor", f"M{scale.x(board.cursor)} {_TOP}V{_BOTTOM}"))
    if board.tries and board.chance is not None and board.cursor < len(shown.chances):
        end = scale.point(board.game.cursor, board.chance)
        start = scale.point(board.cursor, shown.chances[board.cursor])
        paths += [_path("tried", f"M{start}L{end}"), _path("tried dot", f"M{end}h0")]

    cells: list[Html] = []
    moments = reviewed.analysis.moments if shown is reviewed.played else ()
    filled, columns = 0, first_columns([each.cursor / scale.length for each in moments])
    for moment, column in zip(moments, columns, strict=True):
        point = f"M{scale.point(moment.cursor, shown.chances[moment.cursor])}"
        middle = 100 * (column + SPAN / 2) / COLUMNS
        paths.append(_path(f"thread {moment.kind}", f"{point}V{_TOP}L{middle:.1f} {_TOP / 3:.0f}"))
        paths.append(_path(f"dot {moment.kind}", f"{point}h0"))
        cells += [tag("i")] * (column - filled) + [_button(words, moment)]
        filled = column + SPAN

    box = {"viewBox": "0 0 100 100", "preserveAspectRatio": "none"}
    drawing = tag("svg", *paths, role="img", aria_label=_label(words, shown.chances), **box)
    slider = tag(
        "input",
        type="range",
        id="review-slider",
        max=scale.length,
        value=board.cursor,
        data_input="step_to",
        aria_label=words.say("review.slider"),
    )
    levels = tag("div", *(tag("span", f"{n}%") for n in (100, 50, 0)), aria_hidden="true")
    legend = [tag("span", it.title, class_="other") for it in beside]
    return tag(
        "figure",
        tag("div", drawing, levels, slider, tag("p", *cells), class_="chances"),
        tag("figcaption", tag("span", words.say("review.about")), *legend),
        class_="chart",
    )


def _y(chance: float) -> float:
    return round(_BOTTOM - (_BOTTOM - _TOP) * chance, 1)


def _path(kind: str, course: str) -> Html:
    return tag("path", class_=kind, d=course)


def _label(words: Words, chances: Sequence[float]) -> str:
    if not chances:
        return words.say("review.about")
    first, least, most = (round(100 * n) for n in (chances[0], min(chances), max(chances)))
    return words.say("review.chart", first=first, least=least, most=most)


def _button(words: Words, moment: Moment) -> Html:
    return tag(
        "button",
        tag("span", icon(_PICTURES[moment.kind])),
        type="button",
        id=f"moment-{moment.cursor}",
        data_do="moment",
        data_value=moment.cursor,
        data_moment=moment.kind,
        aria_label=wording.moment_title(words, moment),
    )
