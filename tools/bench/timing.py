"""Stopwatches in the page, for the benchmarks."""

from collections.abc import Callable

from tools.player import Player

# From an event's first listener to its last, with the styles and layout that it made necessary.
TIME_EVENTS = """window.spent = [];
for (const kind of ["pointerdown", "pointerup", "touchend", "mousedown", "click"]) {
  let began;
  addEventListener(kind, () => { began = performance.now(); }, true);
  addEventListener(kind, () => {
    document.body.offsetHeight;
    spent.push([kind, performance.now() - began]);
  });
}"""
_TIME_START = """new MutationObserver(() => {
  if (document.documentElement.dataset.state === "ready") window.ready ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });"""


def wait_for_coach(player: Player) -> None:
    """Until nothing loads in the background any more."""
    player.page.wait_for_selector("html[data-offline=ready]")
    player.page.keyboard.press("k")
    player.page.wait_for_selector("[data-verdict=winnable]")


def slow_down(player: Player, rate: int) -> None:
    player.devtools.send("Emulation.setCPUThrottlingRate", {"rate": rate})


def timed(player: Player, gesture: Callable[[Player], None], rate: int = 1) -> tuple[float, float]:
    """Milliseconds from the last lift on, and for all the events of the gesture."""
    slow_down(player, rate)  # only for its own turn, as slowing keeps a core busy
    gesture(player)
    slow_down(player, 1)
    events = player.page.evaluate("spent.splice(0)")
    lift = max(nth for nth, (kind, _) in enumerate(events) if kind == "pointerup")
    return sum(time for _, time in events[lift:]), sum(time for _, time in events)


def deed(kind: str, move: str) -> Callable[[Player], None]:
    if kind == "undo":
        return lambda player: player.press("undo")
    return lambda player: player.play([move], drag=kind == "drop")


def time_to_ready(player: Player) -> float:
    player.page.add_init_script(_TIME_START)
    milliseconds: float = player.open().page.evaluate("ready")
    player.page.goto("about:blank")
    return milliseconds
