"""A move and a drag against an earlier commit, in turns, so that both meet the same noise."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import pairwise
from statistics import median, quantiles

from playwright.sync_api import Browser

from game.engine.cards import COLUMNS
from game.engine.history import Game
from game.engine.notation import DRAW, RECYCLE
from tools.bench.timing import (
    SLOWED,
    TIME_EVENTS,
    Sites,
    in_turns,
    report,
    run_parts,
    slowed,
    time_move,
    wait_until_quiet,
)
from tools.player import TWO_FRAMES, Player, seated
from tools.scenes import TALLEST, WINS, stored

FRAME_MS = 1000 / 60
_MOVES, _LIFTS, _DRAGS = 60, 20, 3
# By how many cards are dragged: a game, and the card to take.
_RUNS = {1: (WINS[0].game(30), -1), 13: (TALLEST.game(), 6)}

_TIME_FRAMES = """window.lifted = [];
requestAnimationFrame(function note(time) {
  if (document.querySelectorAll("[data-lifted]").length) lifted.push(time);
  requestAnimationFrame(note);
});"""
# A worker that is never done: it works for a slice of time, and says that it has nothing yet.
_BUSY_WORKER = """
import time
from game.coach import questions
if hasattr(questions, "Reply"):
    from game.coach.transfer import write_reply
    nothing = write_reply(questions.Reply())
else:  # the earlier releases
    nothing = questions.write_finding(questions.Finding())
def think(question):
    end = time.monotonic() + 0.1
    while time.monotonic() < end:
        pass
    return nothing
__export__ = ["think"]
"""


def main(argv: list[str]) -> int:
    return run_parts(
        "speed", {"move": _move, "long": _long_game, "lift": _lift, "drag": _drag}, argv
    )


def _move(browser: Browser, sites: Sites) -> None:
    _time_moves(browser, sites, WINS[0].game(0), SLOWED, f"slowed {SLOWED} times")


def _long_game(browser: Browser, sites: Sites) -> None:
    game = WINS[0].game(0).play(*([DRAW] * 24 + [RECYCLE]) * 80)
    _time_moves(browser, sites, game, 1, "from move 2,000")


def _time_moves(browser: Browser, sites: Sites, game: Game, rate: int, case: str) -> None:
    with (
        seated(browser, sites[0], touch=True, storage=stored(game)) as old,
        seated(browser, sites[1], touch=True, storage=stored(game)) as new,
    ):
        for player in (old, new):
            wait_until_quiet(player.open())
            player.page.evaluate(TIME_EVENTS)
        for kind in ("tap", "undo", "drop"):
            pairs = [
                (time_move(old, kind, move, rate), time_move(new, kind, move, rate))
                for move in WINS[0].moves.split()[:_MOVES]
            ]
            report(f"{kind}, {case}, from the lift", [(a[0], b[0]) for a, b in pairs])
            report("  with its presses", [(a[1], b[1]) for a, b in pairs])
            slowest = quantiles([ours[0] for _, ours in pairs], n=20)[-1]
            print(f"  95th percentile from the lift: {slowest / FRAME_MS:.1f} frames")


@contextmanager
def _both(browser: Browser, sites: Sites, game: Game) -> Iterator[tuple[Player, Player]]:
    storage = stored(game, hide_clock=True)
    with (
        seated(browser, sites[0], touch=True, storage=storage, offline=False) as old,
        seated(browser, sites[1], touch=True, storage=storage, offline=False) as new,
    ):
        yield old, new


def _work(player: Player) -> float:
    """Milliseconds of CPU that the main thread has used, painting included."""
    metrics = player.devtools.send("Performance.getMetrics")["metrics"]
    return 1000 * float(next(each["value"] for each in metrics if each["name"] == "TaskDuration"))


def _lift(browser: Browser, sites: Sites) -> None:
    for count, (game, index) in _RUNS.items():
        with _both(browser, sites, game) as players:
            for player in players:
                player.open().page.keyboard.press("k")
                player.page.wait_for_selector("[data-verdict]:not([data-verdict=thinking])")
                player.devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
            lift = partial(_time_lift, players, game.position.cards(COLUMNS[6])[index])
            report(f"lifting {count}, until it is drawn", in_turns(_LIFTS, lift))


def _time_lift(players: tuple[Player, Player], card: str, side: int) -> float:
    player = players[side]
    x, y = player.point(card)
    player.down((x, y))
    player.page.evaluate(TWO_FRAMES)
    with slowed(player, SLOWED):
        before = _work(player)
        player.slide((x - 80, y))
        player.page.evaluate(TWO_FRAMES)
        spent = _work(player) - before
    player.cancel()
    player.page.wait_for_timeout(800)  # until the cards lie still, and what waits for that is done
    return spent


def _drag(browser: Browser, sites: Sites) -> None:
    """The share of frames on time depends on the machine's load; the work per frame far less."""
    for count, (game, index) in _RUNS.items():
        card = game.position.cards(COLUMNS[6])[index]
        with _both(browser, sites, game) as (old, new):
            for player in (old, new):
                player.page.context.route(
                    "**/worker.py", lambda way: way.fulfill(body=_BUSY_WORKER)
                )
            drags = [(_time_drag(old, card), _time_drag(new, card)) for _ in range(_DRAGS)]
        report(f"a frame of dragging {count}", [(a[1], b[1]) for a, b in drags])
        theirs, ours = (median(share for share, _ in each) for each in zip(*drags, strict=True))
        print(f"  frames on time: {ours:.0%} against {theirs:.0%}")


def _time_drag(player: Player, card: str) -> tuple[float, float]:
    """The share of frames within 25 ms, and the main thread's CPU time for each frame."""
    with player.page.expect_worker():
        player.open()
    player.page.wait_for_timeout(3000)  # for Python to start in the worker
    player.page.evaluate(_TIME_FRAMES)
    player.devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
    player.press("hint")
    x, y = player.point(card)
    # The browser's own gesture moves in every frame, which calls from here are too slow for.
    stroke = {"x": x, "y": y, "xDistance": -900, "yDistance": -150, "speed": 200}
    with slowed(player, SLOWED):
        before = _work(player)
        player.devtools.send(
            "Input.synthesizeScrollGesture", stroke | {"gestureSourceType": "touch"}
        )
        spent = _work(player) - before
    if not player.page.locator("[data-verdict=thinking]").count():
        raise RuntimeError("The coach stopped thinking before the drag was over.")
    gaps = [b - a for a, b in pairwise(player.page.evaluate("lifted"))]
    player.devtools.send("Performance.disable")
    player.page.goto("about:blank")  # which ends the worker
    return sum(gap < 1.5 * FRAME_MS for gap in gaps) / len(gaps), spent / len(gaps)
