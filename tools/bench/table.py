"""How the table keeps up: handling input, dragging, long games, many results, and leaks."""

import argparse
import subprocess
import tempfile
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Browser

from game.coach.questions import Question, write_question
from game.engine.cards import COLUMNS
from game.engine.history import Game
from game.engine.notation import DRAW, RECYCLE
from tools.browser import chromium, served
from tools.build import build
from tools.player import Player, seated
from tools.scenes import TALLEST, WINS, crowded, stored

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
_TIME_FRAMES = """window.lifted = [];
requestAnimationFrame(function note(time) {
  if (document.querySelectorAll("[data-lifted]").length === 13) lifted.push(time);
  requestAnimationFrame(note);
});"""
_TIME_START = """new MutationObserver(() => {
  if (document.documentElement.dataset.state === "ready") window.ready ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });"""
# From the press until the frame after the one that shows the list.
_TIME_LIST = """async () => {
  const began = performance.now();
  document.querySelector("[data-action=games]").click();
  await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
  return performance.now() - began;
}"""
# Pyodide registers each proxy of a Python object, and unregisters it when it is destroyed.
_COUNT_PROXIES = """window.proxies = 0;
window.FinalizationRegistry = class extends FinalizationRegistry {
  constructor(done) { super(held => { proxies--; done(held); }); }
  register(...what) { proxies++; super.register(...what); }
  unregister(token) { const was = super.unregister(token); proxies -= was; return was; }
};"""
_COUNT_IN_PYTHON = """import gc, js, pyodide_js
from pyodide.ffi import create_proxy
def count():
    gc.collect()
    runtime = pyodide_js._module
    return f"{len(gc.get_objects())} {runtime._hiwire_num_refs()} {runtime.HEAP8.length}"
js.countInPython = create_proxy(count)
"""
_RUN_PYTHON = """text => {
  document.head.append(Object.assign(document.createElement("script"), { type: "py", text }));
}"""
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
        "records": _records,
        "list": _list,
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


def _wait_for_coach(player: Player) -> None:
    player.page.wait_for_selector("html[data-offline=ready]")
    player.press("verdict")
    player.page.wait_for_selector("[data-verdict=winnable]")


def _slow_down(player: Player) -> None:
    player.devtools.send("Emulation.setCPUThrottlingRate", {"rate": _SLOWED})


def _handling(browser: Browser, site: str, storage: dict[str, str]) -> dict[str, list[float]]:
    """Milliseconds for each tap, drop and undo of a game, with both taps of a move counted."""
    moves, times = WINS[0].moves.split()[:-1], {}
    with seated(browser, site, touch=True, storage=storage) as player:
        _wait_for_coach(player.open())
        _slow_down(player)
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
        "from move 2,000": stored(start.play(*([DRAW] * 24 + [RECYCLE]) * 80)),
    }
    for case, storage in cases.items():
        times = _handling(browser, site, storage)
        worst = {name: quantiles(each, n=20)[-1] / FRAME_MS for name, each in times.items()}
        listed = ", ".join(f"{name} {frames:.2f}" for name, frames in worst.items())
        print(f"Frames to handle input, 95th percentile, slowed {_SLOWED} times, {case}: {listed}")


def _records(browser: Browser, site: str) -> None:
    """Two players take turns, so that both meet the same noise."""
    with (
        seated(browser, site, storage=crowded(unfinished=0, wins=0)) as none,
        seated(browser, site, storage=crowded(unfinished=100, wins=50_000)) as many,
    ):
        for player in (none, many):
            player.page.add_init_script(_TIME_START)
            _wait_for_coach(player.open())
            player.page.evaluate(_TIME_EVENTS)
        for move in WINS[0].moves.split()[:-1]:
            for player in (none, many):
                player.play([move], drag=True)
        spent = [player.page.evaluate("spent") for player in (none, many)]
        for player in (none, many):
            player.page.goto("about:blank")
        starts = [(_time_to_ready(none), _time_to_ready(many)) for _ in range(15)]
    for name, pairs in (("move", zip(*spent, strict=True)), ("start", starts)):
        ratio = median(b / a for a, b in pairs)
        print(f"A {name} with 100 unfinished games and 50,000 results, against none: {ratio:.2f}")


def _list(browser: Browser, site: str) -> None:
    """Each time is the first on a page, so it includes importing the dialog."""
    with seated(browser, site, storage=crowded(unfinished=100, wins=50_000)) as player:
        times = []
        for _ in range(7):
            _wait_for_coach(player.open())
            player.press("menu")
            times.append(player.page.evaluate(_TIME_LIST))
        listed = player.page.locator("[data-game]").count()
    print(
        f"Mijn spellen opens with {listed} games and 50,000 results in {median(times):.0f} ms, "
        f"at most {max(times):.0f} ms"
    )


def _time_to_ready(player: Player) -> float:
    milliseconds: float = player.open().page.evaluate("ready")
    player.page.goto("about:blank")
    return milliseconds


def _drag(browser: Browser, site: str) -> None:
    game = TALLEST.game()
    questions = [write_question(Question("verdict", Game.start(n, 3))) for n in range(1, 200)]
    busy = _BUSY_WORKER.format(questions=questions)
    with seated(browser, site, touch=True, storage=stored(game), service_workers="block") as player:
        player.page.context.route("**/worker.py", lambda route: route.fulfill(body=busy))
        with player.page.expect_worker() as starting:
            player.open()
        starting.value.evaluate("new Promise(done => setTimeout(done, 4000))")
        _slow_down(player)
        player.page.evaluate(_TIME_FRAMES)
        x, y = player.point(game.position.cards(COLUMNS[6])[6])
        # The browser's own gesture moves in every frame, which calls from here are too slow for.
        stroke = {"x": x, "y": y, "xDistance": -900, "yDistance": -150, "speed": 200}
        gaps: list[float] = []
        for _ in range(10):
            player.press("hint")
            player.devtools.send(
                "Input.synthesizeScrollGesture", stroke | {"gestureSourceType": "touch"}
            )
            gaps += [b - a for a, b in pairwise(player.page.evaluate("lifted.splice(0)"))]
            if not player.page.locator("[data-verdict=thinking]").count():
                raise RuntimeError("The coach stopped thinking before the drag was over.")
            player.press("dismiss")
    share = sum(gap < 1.5 * FRAME_MS for gap in gaps) / len(gaps)
    print(f"Frames on time, dragging 13 cards, the coach thinking: {share:.1%} of {len(gaps)}")


def _growth(browser: Browser, site: str) -> None:
    with seated(browser, site, storage=stored()) as player:
        player.page.add_init_script(_COUNT_PROXIES)
        player.open().page.evaluate(_RUN_PYTHON, _COUNT_IN_PYTHON)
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
    page.wait_for_timeout(32_000)  # for the timers of the last games to run out
    objects, references, memory = page.evaluate("countInPython()").split()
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
