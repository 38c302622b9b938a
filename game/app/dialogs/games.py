"""Mijn spellen: the games to go on with, and those that are over."""

from typing import Literal, assert_never, get_args

from game.app.context import Context
from game.app.dialogs import pictures
from game.app.dialogs.dates import date_name, day_seen_from
from game.app.dialogs.dialog import note
from game.app.dialogs.sending import SendingDialog
from game.app.effects import Share
from game.app.markup import Html, Icon, icon, tag
from game.app.messages import Message, OpenReview, Resume
from game.app.reviewable import why_no_review
from game.coach.analysis.results import LESSONS
from game.deals.links import query_for
from game.engine.history import Game
from game.stats.dates import local_date
from game.stats.listing import Finished, Selection
from game.storage import kept, marks, sketches
from game.storage.attempts import Attempt
from game.storage.marks import Mark
from game.storage.results import Result
from game.texts.words import duration, sentence

_AT_A_TIME = 20  # finished games
_SELECTIONS: dict[str, Selection] = {name: name for name in get_args(Selection)}

Choice = Literal["select", "more", "resume", "afresh", "replay", "pass_on", "look_back"]


class MyGames(SendingDialog[Choice]):
    """One list, which can be narrowed to the games that are won, or to the others."""

    shows_date = True
    needs_a_tap = ("pass_on",)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._selection: Selection = "all"
        self._most = _AT_A_TIME
        self._today = local_date(context.session.now)
        self._focus_at = -1  # the finished game that takes the focus after "Toon meer"
        # By the values of the buttons that are in view
        self._attempts: dict[str, Attempt] = {}
        self._results: dict[str, Result] = {}
        self._marks: dict[str, Mark] = {}  # by attempt
        self._passed_on = ""  # the id of a result

    def choose(self, choice: Choice, value: str) -> Message | None:
        self._focus_at = -1
        self.tell("")
        match choice:
            case "select":
                self._selection, self._most = _SELECTIONS[value], _AT_A_TIME
            case "more":
                self._focus_at, self._most = self._most, self._most + _AT_A_TIME
            case "resume":
                return Resume(self._attempts[value])
            case "afresh":
                return Resume(self._attempts[value], afresh=True)
            case "look_back":
                return OpenReview(self._attempts[value])
            case "replay":
                return Resume(self._results[value])
            case "pass_on":
                result = self._results[value]
                game = Game.start(result.number, result.draw, result.scoring)
                link = self.context.device.address + query_for(game, result.day)
                self._passed_on = value
                self.hand_over(Share(self.say("share.text_deal"), link))
            case _:
                assert_never(choice)
        return None

    def content(self) -> list[str]:
        say, session = self.say, self.context.session
        self._today = local_date(session.now)
        self._marks = {mark.attempt: mark for mark in session.marks() or ()}
        unfinished, finished, has_more, glanced = session.listing(self._selection, self._most)
        latest = {attempt.id: attempt for attempt in reversed(unfinished)}
        more = self.button("more", say("games.more")) if has_more else ""
        parts = [
            *_part(
                say("games.unfinished"),
                "going",
                [self._unfinished(each, latest[each.id]) for each in unfinished],
            ),
            *_part(
                say("games.finished"),
                "over",
                [
                    self._over(game, is_focused=at == self._focus_at)
                    for at, game in enumerate(finished)
                ],
            ),
            more,
            *_part(say("games.glanced"), "glanced", [*map(self._glanced, glanced)]),
        ]
        if not any(parts):
            if self._selection == "all":
                return [say("do.games"), tag("p", say("games.none_all"))]
            parts = [tag("p", say(f"games.none_{self._selection}"))]
        return [say("do.games"), self._selections(), *parts, note(say("games.about"))]

    def _selections(self) -> Html:
        def option(name: Selection) -> Html:
            state = {"id": f"select-{name}", "aria_pressed": str(name == self._selection).lower()}
            return self.button("select", self.say(f"games.{name}"), None, data_value=name, **state)

        return tag("div", *map(option, _SELECTIONS.values()), class_="selections")

    def _unfinished(self, attempt: Attempt, latest: Attempt) -> Html:
        say, up = self.say, sketches.cards_up(attempt.sketch)
        is_current = attempt.covers(self.context.session.attempt)
        picture = pictures.table(
            attempt.sketch,
            say("games.picture", n=sketches.closed_in_columns(attempt.sketch)),
            dutch_letters=self.context.settings.dutch_letters,
        )
        earlier = "" if attempt is latest else say("games.earlier")
        words = tag(
            "span",
            tag("b", self._title(attempt)),
            tag("small", self._facts(attempt, self._last_played(attempt), earlier)),
            tag("small", say("games.progress", n=up)),
            pictures.bar(up, 52),
            self._mark(attempt),
            tag("strong", icon("play"), say("games.resume")),
        )
        buttons = (self._resume(attempt, words, picture), self._review(attempt))
        return tag("li", *buttons, class_="now" if is_current else None)

    def _review(self, attempt: Attempt | None) -> str:
        if not attempt or why_no_review(attempt):
            return ""
        self._attempts[name := kept.name_of(attempt)] = attempt
        label = self.say("do.review")
        named = {"data_value": name, "aria_label": f"{label}: {self._title(attempt)}"}
        return self.button("look_back", label, "chart-line", data_action="review", **named)

    def _glanced(self, attempt: Attempt) -> Html:
        return tag("li", self._resume(attempt, self._title(attempt)))

    def _resume(self, attempt: Attempt, *shown: str) -> Html:
        self._attempts[name := kept.name_of(attempt)] = attempt
        does = {"data_do": "resume", "data_value": name, "data_game": attempt.number}
        return tag("button", *shown, type="button", **does)

    def _over(self, game: Finished | Attempt, *, is_focused: bool) -> Html:
        if isinstance(game, Finished):
            return self._finished(game, is_focused=is_focused)
        say, title = self.say, self._title(game)
        self._attempts[name := kept.name_of(game)] = game
        facts = self._facts(game, say("games.stuck"), self._last_played(game))
        resume = self.button(
            "resume", say("games.open"), "play", data_value=name, data_game=game.number,
            aria_label=f"{say('games.open')}: {title}", autofocus=is_focused,
        )  # fmt: skip
        afresh = self.button(
            "afresh", say("games.replay"), "arrow-counter-clockwise", data_value=name,
            aria_label=f"{say('games.replay')}: {title}",
        )  # fmt: skip
        return tag(
            "li",
            tag("span", icon("cards")),
            tag("p", tag("b", title), tag("small", facts), self._mark(game)),
            tag("div", self._review(game), afresh, resume),
        )

    def _finished(self, game: Finished, *, is_focused: bool) -> Html:
        say, result, title = self.say, game.result, self._title(game.result)
        self._results[result.id] = result
        how = "left" if not result.won else "helped" if result.helped else "unaided"
        told = say(f"games.{how}")
        if how == "unaided" and not self.context.settings.hide_clock:
            told = say("games.won_in", time=duration(result.seconds))
        # A day's game has the date in its title.
        is_dated = result.day == local_date(result.ended).toordinal()
        facts = self._facts(result, told, "" if is_dated else self._when(result.ended))
        words = tag("p", tag("b", title), tag("small", facts), self._mark(game.attempt or result))

        def action(choice: Choice, label: str, picture: Icon, **more: object) -> Html:
            named = f"{label}: {title}"
            return self.button(
                choice, label, picture, data_value=result.id, aria_label=named, **more
            )

        again = {"data_game": result.number, "autofocus": is_focused}
        buttons = tag(
            "div",
            self._review(game.attempt),
            action("replay", say("games.replay"), "arrow-counter-clockwise", **again),
            action("pass_on", say("games.pass_on"), "share-network", id=f"pass-{result.id}"),
        )
        badge = icon("crown-simple" if result.won else "cards")
        sent = self.how_it_went() if result.id == self._passed_on else []
        return tag("li", tag("span", badge, class_=result.won and "won"), words, buttons, *sent)

    def _mark(self, game: Attempt | Result) -> str:
        """A game whose moves are no longer kept has the mark of its last attempt."""
        if isinstance(game, Attempt):
            mark = self._marks.get(marks.attempt_name(game))
        else:
            mark = next((x for x in reversed(self._marks.values()) if x.game_id == game.id), None)
        if not mark:
            return ""
        name = self.context.words.mark(mark.mark)
        told = self.say("games.mark_helped" if mark.helped else "games.mark", mark=name)
        parts = [tag("em", told)]
        if mark.lesson in LESSONS:
            lesson = self.say("games.lesson", name=self.say(f"lesson.{mark.lesson}"))
            parts.append(tag("span", f" {lesson}"))
        return tag("small", *parts, class_="mark")

    def _title(self, game: Attempt | Result) -> str:
        if game.day:
            return self.say("games.daily", date=date_name(self.context.words, game.day))
        return self.say("games.deal", deal=game.number)

    def _facts(self, game: Attempt | Result, *facts: str) -> str:
        """With the rules, where they are not the plain ones."""
        draw = self.say("games.draw_three") if game.draw == 3 else ""
        vegas = self.say("scoring.vegas") if game.scoring == "vegas" else ""
        return sentence(" · ".join(filter(None, (*facts, draw, vegas))))

    def _last_played(self, attempt: Attempt) -> str:
        is_current = attempt.covers(self.context.session.attempt)
        return self.say("games.in_hand") if is_current else self._when(attempt.played)

    def _when(self, seconds: int) -> str:
        return day_seen_from(self.context.words, local_date(seconds), self._today)


def _part(heading: str, kind: str, items: list[Html]) -> list[str]:
    return [tag("h3", heading), tag("ul", *items, class_=kind)] if items else []
