"""A move, a drag and a start against an earlier commit, in turns, so both meet the same noise."""

import argparse
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import pairwise
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from playwright.sync_api import Browser

from game.engine.cards import COLUMNS
from game.engine.history import Game
from game.engine.notation import DRAW, RECYCLE
from tools import releases
from tools.bench.timing import TIME_EVENTS, deed, slow_down, time_to_ready, timed, wait_for_coach
from tools.browser import chromium, served
from tools.build import build
from tools.player import Player, seated
from tools.scenes import TALLEST, WINS, stored

FRAME_MS = 1000 / 60
_SLOWED = 4
_DRAGS, _STARTS = 4, 24

_TIME_FRAMES = """window.lifted = [];
requestAnimationFrame(function note(time) {
  if (document.querySelectorAll("[data-lifted]").length === 13) lifted.push(time);
  requestAnimationFrame(note);
});"""
# A worker that is never done: it keeps starting on other deals, and finds nothing. Each commit
# has questions of its own form, so it changes only the first fields of the page's.
_BUSY_WORKER = """
import json
from game.coach.questions import Finding, read_finding, write_finding
from game.web.worker import think as real
deal = [1]
def think(question):
    hard = ["verdict", str(deal[0]), 3, "none", "", *json.loads(question)[5:]]
    deal[0] += read_finding(real(json.dumps(hard))).final
    return write_finding(Finding())
__export__ = ["think"]
"""

Sites = tuple[str, str]  # the earlier commit's, and today's


def main(argv: list[str]) -> int:
    parts = {"input": _input, "drag": _drag, "start": _start}
    parser = argparse.ArgumentParser(prog="python3 -m tools bench speed", description=__doc__)
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--against", default=releases.FIRST, metavar="COMMIT")
    arguments = parser.parse_args(argv)
    with tempfile.TemporaryDirectory() as folder:
        build(Path(folder))
        earlier = releases.site(arguments.against)
        with chromium() as browser, served(earlier) as old, served(Path(folder)) as new:
            for name in [arguments.only] if arguments.only else parts:
                parts[name](browser, (old, new))
    return 0


@contextmanager
def _both(browser: Browser, sites: Sites, game: Game | None, **more: Any) -> Iterator[list[Player]]:
    with ExitStack() as stack:
        seats = (
            seated(browser, site, touch=True, storage=game and stored(game), **more)
            for site in sites
        )
        yield [stack.enter_context(seat) for seat in seats]


def _input(browser: Browser, sites: Sites) -> None:
    start, moves = WINS[0].game(0), WINS[0].moves.split()[:-1]
    long_game = start.play(*([DRAW] * 24 + [RECYCLE]) * 80)
    for case, game, rate in (
        ("a new game", start, 1),
        (f"a new game, slowed {_SLOWED} times", start, _SLOWED),
        ("from move 2,000", long_game, 1),
    ):
        with _both(browser, sites, game) as players:
            for player in players:
                wait_for_coach(player.open())
                player.page.evaluate(TIME_EVENTS)
            for kind in ("tap", "undo", "drop"):
                pairs = [
                    [timed(each, deed(kind, move), rate) for each in players] for move in moves
                ]
                ratios = [median(new[part] / old[part] for old, new in pairs) for part in (0, 1)]
                slowest = [
                    quantiles([pair[n][0] for pair in pairs], n=20)[-1] / FRAME_MS for n in (0, 1)
                ]
                print(
                    f"{kind}, {case}: {ratios[0]:.2f} from the lift, {ratios[1]:.2f} in all; "
                    f"95th percentile {slowest[1]:.2f} frames against {slowest[0]:.2f}",
                    flush=True,
                )


def _drag(browser: Browser, sites: Sites) -> None:
    game = TALLEST.game()
    gaps: list[list[float]] = [[], []]
    for _ in range(_DRAGS):
        for site, found in zip(sites, gaps, strict=True):
            with seated(
                browser, site, touch=True, storage=stored(game), service_workers="block"
            ) as player:
                player.page.context.route(
                    "**/worker.py", lambda route: route.fulfill(body=_BUSY_WORKER)
                )
                found.extend(_frame_gaps(player, game))
    old, new = (sum(gap < 1.5 * FRAME_MS for gap in found) / len(found) for found in gaps)
    print(f"Frames on time, dragging 13 cards, the coach thinking: {new:.1%} against {old:.1%}")


def _frame_gaps(player: Player, game: Game) -> list[float]:
    with player.page.expect_worker() as starting:
        player.open()
    starting.value.evaluate("new Promise(done => setTimeout(done, 4000))")
    slow_down(player, _SLOWED)
    player.page.evaluate(_TIME_FRAMES)
    player.press("hint")
    x, y = player.point(game.position.cards(COLUMNS[6])[6])
    # The browser's own gesture moves in every frame, which calls from here are too slow for.
    stroke = {"x": x, "y": y, "xDistance": -900, "yDistance": -150, "speed": 200}
    player.devtools.send("Input.synthesizeScrollGesture", stroke | {"gestureSourceType": "touch"})
    if not player.page.locator("[data-verdict=thinking]").count():
        raise RuntimeError("The coach stopped thinking before the drag was over.")
    return [b - a for a, b in pairwise(player.page.evaluate("lifted"))]


def _start(browser: Browser, sites: Sites) -> None:
    def first_visit(side: int) -> float:
        with seated(browser, sites[side], touch=True) as player:
            return time_to_ready(player)

    print(f"A first visit: {_ratio(first_visit):.2f}", flush=True)
    with _both(browser, sites, WINS[0].game(40)) as players:
        for player in players:
            wait_for_coach(player.open())
            player.page.goto("about:blank")
        print(f"A return visit: {_ratio(lambda side: time_to_ready(players[side])):.2f}")


def _ratio(measure: Callable[[int], float]) -> float:
    """Each side goes first in half of the pairs, as a page leaves work behind for the next."""
    pairs = [{side: measure(side) for side in (nth % 2, 1 - nth % 2)} for nth in range(_STARTS)]
    return median(pair[1] / pair[0] for pair in pairs)
