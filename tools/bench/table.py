"""How the table keeps up: handling input, dragging, long games, many results, and leaks."""

import argparse
import subprocess
import tempfile
from collections.abc import Callable
from itertools import pairwise
from math import cos, sin
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Browser

from game.coach.questions import write_question
from game.engine.history import Game
from tools.browser import chromium, served
from tools.build import build
from tools.player import Player, seated
from tools.scenes import TALLEST, WINS, stored

FRAME_MS = 1000 / 60
_SLOWED = 4

# From an event's first listener to its last, with the styles and layout that it made necessary.
_TIME_EVENTS = """window.spent = [];
for (const kind of ["pointerup", "click"]) {
  let began;
  addEventListener(kind, () => { began = performance.now(); }, true);
  addEventListener(kind, event => {
    if ((kind === "click") !== Boolean(event.target.closest("button"))) return;
    document.body.offsetHeight;
    spent.push(performance.now() - began);
  });
}"""
_TIME_FRAMES = """window.frames_ = [];
requestAnimationFrame(function note(time) { frames_.push(time); requestAnimationFrame(note); });"""
_TIME_START = """window.marks = {};
new MutationObserver(() => {
  const { picture, state } = document.documentElement.dataset;
  if (picture !== undefined && !marks.picture)  // painted by the second frame
    requestAnimationFrame(() => requestAnimationFrame(() => marks.picture ??= performance.now()));
  if (state === "ready") marks.ready ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-picture", "data-state"] });"""
# Pyodide registers each proxy of a Python object, and unregisters it when it is destroyed.
_COUNT_PROXIES = """window.proxies = 0;
window.FinalizationRegistry = class extends FinalizationRegistry {
  constructor(done) { super(held => { proxies--; done(held); }); }
  register(...what) { proxies++; super.register(...what); }
  unregister(token) { const was = super.unregister(token); proxies -= was; return was; }
};"""
_COUNT_IN_PYTHON = """import gc, js, pyodide_js
gc.collect()
runtime = pyodide_js._module
js.counted = f"{len(gc.get_objects())} {runtime._hiwire_num_refs()} {runtime.HEAP8.length}"
"""
# A worker that is never done: it keeps starting on hard deals, whatever it is asked.
_BUSY_WORKER = """
from game.web.worker import think as real
from itertools import cycle
questions = cycle({questions!r})
current = [next(questions)]
def think(question):
    if real(current[0]).endswith("true]"):
        current[0] = next(questions)
    return "[null, [], null, false, false]"
__export__ = ["think"]
"""


def main(argv: list[str]) -> int:
    parts: dict[str, Callable[[Browser, str], None]] = {
        "input": _input,
        "drag": _drag,
        "start": _start,
        "growth": _growth,
    }
    parser = argparse.ArgumentParser(prog="python3 -m tools bench table", description=__doc__)
    parser.add_argument("--only", choices=parts)
    only = parser.parse_args(argv).only
    with tempfile.TemporaryDirectory() as folder:
        build(Path(folder))
        with chromium() as browser, served(Path(folder)) as site:
            for name in [only] if only else parts:
                parts[name](browser, site)
    return 0


def _many_results() -> dict[str, str]:
    def page(first: int) -> str:
        games = range(first, first + 500)
        return "version 1\n" + "".join(f"{n:014x} {100_001 + n} 1n W 312 128 0\n" for n in games)

    return {f"klondike:results:{n:05}": page(500 * n + 1) for n in range(100)}


def _slow_down(player: Player) -> None:
    player.page.wait_for_selector("html[data-offline=ready]")
    player.press("verdict")  # the worker is up before anything is timed
    player.page.wait_for_selector("[data-verdict=winnable]")
    player.devtools.send("Emulation.setCPUThrottlingRate", {"rate": _SLOWED})


def _handling(browser: Browser, site: str, storage: dict[str, str]) -> dict[str, list[float]]:
    """Milliseconds for each tap, drop and undo of a game, with both taps of a move counted."""
    moves, times = WINS[0].moves.split()[:-1], {}
    with seated(browser, site, touch=True, storage=storage) as player:
        _slow_down(player.open())
        player.page.evaluate(_TIME_EVENTS)
        player.page.hover("[data-action=undo]")

        def take_back() -> None:
            for _ in moves:
                player.page.mouse.down()
                player.page.mouse.up()

        deeds: dict[str, Callable[[], None]] = {
            "tap": lambda: player.play(moves),
            "undo": take_back,
            "drop": lambda: player.play(moves, drag=True),
        }
        for name, deed in deeds.items():
            deed()
            times[name] = player.page.evaluate("spent.splice(0)")
    return times


def _input(browser: Browser, site: str) -> None:
    start = WINS[0].game(0)
    cases = {
        "a new game": stored(start),
        "from move 2,000": stored(start.play(*(["draw"] * 24 + ["recycle"]) * 80)),
        "50,000 games on record": stored(start) | _many_results(),
    }
    medians = []
    for case, storage in cases.items():
        times = _handling(browser, site, storage)
        worst = {name: quantiles(each, n=20)[-1] / FRAME_MS for name, each in times.items()}
        listed = ", ".join(f"{name} {frames:.2f}" for name, frames in worst.items())
        print(f"Frames to handle input, 95th percentile, slowed {_SLOWED} times, {case}: {listed}")
        medians.append(median(times["drop"] + times["undo"]))
    print(f"A move with 50,000 games on record, against none: {medians[2] / medians[0]:.2f}")


def _drag(browser: Browser, site: str) -> None:
    game = TALLEST.game()
    questions = [write_question("verdict", Game.start(deal, 3)) for deal in range(1, 200)]
    busy = _BUSY_WORKER.format(questions=questions)
    with seated(browser, site, touch=True, storage=stored(game), service_workers="block") as player:
        player.page.context.route("**/worker.py", lambda route: route.fulfill(body=busy))
        with player.page.expect_worker() as starting:
            player.open()
        starting.value.evaluate("new Promise(done => setTimeout(done, 4000))")
        player.devtools.send("Emulation.setCPUThrottlingRate", {"rate": _SLOWED})
        shares: list[float] = []
        for _ in range(3):
            player.press("hint")
            player.down(player.point(game.position.cards("t7")[6]))
            player.slide((900, 200))
            player.page.evaluate(_TIME_FRAMES if not shares else "frames_.length = 0")
            for step in range(240):
                player.slide((560 + 380 * cos(step / 25), 160 + 60 * sin(step / 9)))
            gaps = [b - a for a, b in pairwise(player.page.evaluate("frames_"))]
            if not player.page.locator("[data-verdict=thinking]").count():
                raise RuntimeError("The coach stopped thinking before the drag was over.")
            player.cancel()
            player.press("dismiss")
            shares.append(sum(gap < 1.5 * FRAME_MS for gap in gaps) / len(gaps))
    print(f"Frames on time, dragging 13 cards, slowed, the coach thinking: {median(shares):.1%}")


def _start(browser: Browser, site: str) -> None:
    game = stored(WINS[0].game(40))
    with (
        seated(browser, site, storage=game) as none,
        seated(browser, site, storage=game | _many_results()) as many,
    ):
        for player in (none, many):
            player.page.add_init_script(_TIME_START)
            player.open().page.wait_for_selector("html[data-offline=ready]")
            player.page.wait_for_function("() => localStorage['klondike:picture']")
            player.page.goto("about:blank")

        def visit(player: Player) -> dict[str, float]:
            player.open().page.wait_for_function("() => marks.picture")
            marks: dict[str, float] = player.page.evaluate("marks")
            player.page.goto("about:blank")
            return marks

        pairs = [(visit(none), visit(many)) for _ in range(15)]
    slower = median(b["ready"] / a["ready"] for a, b in pairs)
    seen = median(a["picture"] / a["ready"] for a, _ in pairs)
    print(f"A start with 50,000 games on record, against none: {slower:.2f}")
    print(f"A returning player sees their table by {seen:.2f} of the time to ready")


def _growth(browser: Browser, site: str) -> None:
    with seated(browser, site, storage=stored()) as player:
        player.page.add_init_script(_COUNT_PROXIES)
        player.open()
        for game in range(1, 251):
            for _ in range(3):
                player.page.keyboard.press("t")
                player.play(
                    [player.page.get_attribute("[data-hint]", "data-hint") or ""], drag=True
                )
            for key in "u", "m", "Escape", "n":
                player.page.keyboard.press(key)
            if game in (50, 150, 250):
                print(f"After {game} games: {_census(player)}")
        print(f"Memory of the process with page and worker: {_resident_megabytes(browser)} MB")


def _census(player: Player) -> str:
    page = player.page
    page.keyboard.press("t")
    page.wait_for_selector("[data-hint]")
    page.wait_for_timeout(32_000)  # for the timers of the last games to run out
    page.evaluate(
        """code => { window.counted = ""; const script = document.createElement("script");
          Object.assign(script, { type: "py", text: code }); document.head.append(script); }""",
        _COUNT_IN_PYTHON,
    )
    objects, references, memory = page.wait_for_function("() => counted").json_value().split()
    for _ in range(2):
        player.devtools.send("HeapProfiler.collectGarbage")
    heap = player.devtools.send("Runtime.getHeapUsage")["usedSize"]
    nodes = player.devtools.send("Memory.getDOMCounters")["nodes"]
    return (
        f"JavaScript heap {heap / 1e6:.1f} MB, Python memory {int(memory) / 1e6:.1f} MB, "
        f"{objects} Python objects, {nodes} DOM nodes, "
        f"{page.evaluate('proxies')} proxies of Python objects, {references} of JavaScript objects"
    )


def _resident_megabytes(browser: Browser) -> int:
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    ids = ",".join(str(each["id"]) for each in processes if each["type"] == "renderer")
    sizes = subprocess.check_output(["ps", "-o", "rss=", "-p", ids], text=True)
    return max(map(int, sizes.split())) // 1024
