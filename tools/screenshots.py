"""Takes the README's pictures, or with --all every screen in both languages, to look at."""

import argparse
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser

from game.app.together.outgoing import query_of
from game.deals.linked_games import LinkedGame, Purpose
from game.engine.history import Game
from tools.browser import chromium, served
from tools.build import build
from tools.player import PHONE, PHONE_SIDEWAYS, TABLET, TABLET_UPRIGHT, Player, seated
from tools.scenes import (
    BLUNDER,
    STUCK,
    TALLEST,
    WINS,
    by_guesses,
    painter,
    puzzle_with_trap,
    regular,
    stored,
)

_PICTURES = Path(__file__).parents[1] / "docs/pictures"
_SIZES = (TABLET, TABLET_UPRIGHT, PHONE, PHONE_SIDEWAYS, (320, 568))
_IPAD = "Mozilla/5.0 (iPad; CPU OS 17_0 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"

Screens = Iterator[tuple[str, Player]]


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="python3 -m tools screenshots", description=__doc__)
    parser.add_argument("--all", type=Path, metavar="DIR", help="write every screen to DIR")
    parser.add_argument("--lang", choices=("nl", "en"), help="with --all: only this language")
    arguments = parser.parse_args(argv)
    with tempfile.TemporaryDirectory() as folder:
        build(Path(folder))
        with chromium() as browser, served(Path(folder)) as site:
            if not arguments.all:
                for name, player in _for_readme(browser, site):
                    player.settle()
                    player.page.screenshot(path=_PICTURES / f"{name}.jpg", quality=85)
                return 0
            for lang in [arguments.lang] if arguments.lang else ["nl", "en"]:
                for name, player in every_screen(browser, site, lang):
                    player.settle()
                    for size in _SIZES:
                        player.resize(size)
                        file = "{}-{}x{}-{}.png".format(lang, *size, name)
                        player.page.screenshot(path=arguments.all / file)
                    player.resize(TABLET)
    return 0


def every_screen(browser: Browser, site: str, lang: str, **options: Any) -> Screens:
    """Each notice and each dialog, with a player who is looking at it."""
    seat = partial(seated, browser, site, **options)
    with seat(storage=stored(TALLEST.game(), lang=lang)) as one:
        yield "tallest", one.open()

    fan = stored(WINS[4].game(30), lang=lang, told_taps=False)
    with seat(storage=fan) as one:
        one.open().tap(one.table()["waste"][-1])
        yield "selected", one
        one.press("hint")
        one.page.wait_for_selector("[data-hint]")
        yield "tip", one
        yield from _dialogs(one)

    with seat(storage=regular(lang=lang)) as one:
        yield from _history(one.open())

    with seat(storage=painter(lang=lang)) as one:
        yield from _daily(one.open())

    with seat(storage=stored(lang=lang)) as one:
        yield from _practice(one)

    with seat(storage=stored(WINS[0].game(-1), lang=lang), user_agent=_IPAD) as one:
        yield from _together(one)

    with seat() as one:
        yield "first-visit", one.open(f"?lang={lang}")
        one.press("new")
        one.page.wait_for_selector("[data-do=today]")
        yield "invitation", one

    with seat(storage=stored(STUCK.game(), lang=lang)) as one:
        one.open().page.wait_for_selector("[data-action=rewind]")
        yield "stuck", one
        one.press("rewind")
        one.page.wait_for_selector("[data-hint]")
        yield "rewound", one

    with seat(storage=stored(BLUNDER.game(), lang=lang, sign=True)) as one:
        one.open().page.wait_for_selector("[data-winnable=unwinnable]")
        yield "sign", one
        one.press("review")
        one.page.wait_for_selector("[data-review=complete]")
        yield "review", one
        one.page.keyboard.press("PageUp")
        yield "review-moment", one

    with seat(storage=stored(WINS[1].all_open(), lang=lang), user_agent=_IPAD) as one:
        one.open().page.wait_for_selector("[data-action=finish]")
        yield "finish", one
        one.page.keyboard.press("r")
        yield "finish-and-notice", one
        one.press("finish")
        one.page.wait_for_selector("[data-dialog=win]")
        yield "win", one
        one.press("statistics")
        yield "statistics", one
        one.press("reset")
        yield "reset", one
        one.page.keyboard.press("Escape")
        one.press("new")
        yield "install", one
        one.press("home_screen")
        yield "home-screen", one

    needs = dict.fromkeys(("large", "four_colours", "contrast", "left_hand", "dutch_letters"), True)
    with seat(storage=stored(WINS[4].game(30), lang=lang, **needs)) as one:
        one.open().page.keyboard.press("3")
        yield "needs", one


def _daily(player: Player) -> Screens:
    player.play_last_card()
    player.page.wait_for_selector("[data-dialog=win]")
    yield "daily-win", player
    player.press("calendar")
    yield "month", player
    player.page.click("#earlier")
    yield "full-month", player
    player.press("as_back")
    player.press("wall")
    yield "wall", player
    player.press("close")
    player.press("new")
    player.press("settings")
    yield "tile-backs", player


def _practice(player: Player) -> Screens:
    puzzle = puzzle_with_trap("count_threes", 3)
    yield "puzzle", player.open(f"?puzzle={puzzle.name}")
    player.play(filter(None, [puzzle.trap]))
    yield "puzzle-wrong", player
    player.press("play_on")
    yield "puzzle-played-out", player
    player.press("take_back")
    player.press("hint")
    player.press("hint")
    yield "puzzle-tip", player
    player.play(puzzle.solution)
    yield "puzzle-solved", player
    player.press("practice")
    yield "practice", player
    player.page.click("[data-value=right_card]")
    yield "lesson", player
    player.press("begin")
    player.press("hint")
    yield "lesson-puzzle", player


def _together(player: Player) -> Screens:
    yield "friends-table", player.open(_link("help", WINS[0].game(40)))
    for name in ("to_app", "share"):
        player.press(name)
        yield f"friends-{name}", player
        player.press("close")
    player.open(_link("result", WINS[0].game())).play_last_card()
    player.page.wait_for_selector("[data-rival]")
    yield "both-results", player


def _link(purpose: Purpose, game: Game) -> str:
    return query_of(LinkedGame(purpose, game, game.cursor, 312, name="Anna"), 0)


def _history(player: Player) -> Screens:
    player.press("games")
    yield "games", player
    player.press("close")
    player.press("statistics")
    yield "statistics-of-months", player
    player.page.locator(".costliest").scroll_into_view_if_needed()
    yield "progress", player
    player.press("close")
    player.press("backup")
    with player.page.expect_file_chooser() as chooser:
        player.press("import")
    chooser.value.set_files(Path(__file__).parents[1] / "tests/data/formats/backup-1.json")
    player.page.wait_for_selector("[data-do=restore]")
    yield "restore", player


def _dialogs(player: Player) -> Screens:
    for name in ("menu", "more_menu", "choose", "calendar", "share", "settings", "backup", "rules"):
        player.press(name)
        yield name, player
        if name in ("settings", "rules"):
            player.page.click("summary")
            player.page.locator("details > div > *").last.scroll_into_view_if_needed()
            yield f"{name}-more", player
        player.press("close")
    player.page.keyboard.press("?")
    yield "keys", player


def _for_readme(browser: Browser, site: str) -> Screens:
    with seated(browser, site, storage=stored(WINS[0].game(8)), device_scale_factor=1.5) as one:
        one.open().press("hint")
        one.page.wait_for_selector("[data-hint]")
        yield "tablet", one

    with seated(browser, site, storage=stored(), device_scale_factor=1.5) as one:
        yield "together", one.open(_link("help", WINS[1].game(58)))

    hasty = by_guesses(Game.start(101717))
    with seated(browser, site, storage=stored(hasty), device_scale_factor=1.5) as one:
        one.open().press("review")
        one.page.wait_for_selector("[data-review=complete]")
        yield "review", one

    with seated(browser, site, storage=painter(this_month=17), device_scale_factor=1.5) as one:
        one.open().play_last_card()
        one.page.wait_for_selector("[data-dialog=win]")
        yield "win", one

    with seated(browser, site, PHONE, storage=painter(), device_scale_factor=2) as one:
        one.open().press("calendar")
        one.press("wall")
        yield "wall", one
        puzzle = puzzle_with_trap("biggest_pile", 1)
        one.open(f"?puzzle={puzzle.name}").play(filter(None, [puzzle.trap]))
        yield "puzzle", one

    large = stored(WINS[4].game(30), large=True, four_colours=True, felt="blue", back="red")
    with seated(browser, site, TABLET_UPRIGHT, storage=large) as one:
        yield "large-print", one.open()
