"""A move and a drag against an earlier commit, in turns, so that both meet the same noise."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import pairwise
from statistics import median, quantiles

from playwright.sync_api import Browser

from game.engine.cards import COLUMNS, STOCK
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
_MOVES, _LIFTS, _DRAGS = 60, 20, 8
# By how many cards are dragged: a game, and the card to take.
_RUNS = {1: (WINS[0].game(30), -1), 13: (TALLEST.game(), 6)}

_TIME_FRAMES = """() => {
  window.lifted = [];
  requestAnimationFrame(function note(time) {
    if (document.querySelector("[data-lifted]")) lifted.push(time);
    else if (lifted.length) return;
    requestAnimationFrame(note);
  });
}"""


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
        for player in (old, new):
            player.open().page.keyboard.press("k")
            player.page.wait_for_selector("[data-verdict]:not([data-verdict=thinking])")
            player.devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
        yield old, new


def _work(player: Player) -> float:
    """Milliseconds of CPU that the main thread has used, painting included."""
    metrics = player.devtools.send("Performance.getMetrics")["metrics"]
    return 1000 * float(next(each["value"] for each in metrics if each["name"] == "TaskDuration"))


def _lift(browser: Browser, sites: Sites) -> None:
    for count, (game, index) in _RUNS.items():
        with _both(browser, sites, game) as players:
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
        on_time: tuple[list[float], list[float]] = [], []
        with _both(browser, sites, game) as players:
            drag = partial(_time_drag, players, game.position.cards(COLUMNS[6])[index], on_time)
            report(f"a frame of dragging {count}", in_turns(_DRAGS, drag))
        print(f"  frames on time: {median(on_time[1]):.0%} against {median(on_time[0]):.0%}")


def _time_drag(
    players: tuple[Player, Player], card: str, on_time: Sequence[list[float]], side: int
) -> float:
    """The main thread's CPU time for each frame. It notes the share of frames within 25 ms."""
    player = players[side]
    player.page.evaluate(_TIME_FRAMES)
    x, y = player.point(card)
    # The browser's own gesture moves in every frame, which calls from here are too slow for.
    # It ends over the stock, which takes no card.
    to_x, to_y = player.point(STOCK)
    stroke = {"x": x, "y": y, "xDistance": to_x - x, "yDistance": to_y - y, "speed": 350}
    with slowed(player, SLOWED):
        before = _work(player)
        player.devtools.send(
            "Input.synthesizeScrollGesture", stroke | {"gestureSourceType": "touch"}
        )
        spent = _work(player) - before
    gaps = [b - a for a, b in pairwise(player.page.evaluate("lifted"))]
    on_time[side].append(sum(gap < 1.5 * FRAME_MS for gap in gaps) / len(gaps))
    player.page.wait_for_timeout(800)
    return spent / len(gaps)
