"""Stopwatches in the page, and two sites that take turns, for the benchmarks."""

import argparse
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Browser

from tools import releases
from tools.browser import chromium, served
from tools.build import build
from tools.player import Player

SLOWED = 4  # times, for an old tablet

Sites = tuple[str, str]  # the addresses of an earlier commit's site and of today's
Part = Callable[[Browser, Sites], None]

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
# The page reports by itself, since asking it would take time from its start.
_TIME_START = """new MutationObserver(() => {
  if (document.documentElement.dataset.state === "ready") console.log("ready", performance.now());
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });"""


def run_parts(name: str, parts: Mapping[str, Part], argv: list[str]) -> int:
    """The command line of a benchmark that compares today's site with an earlier one."""
    parser = argparse.ArgumentParser(prog=f"python3 -m tools bench {name}")
    parser.add_argument("--only", choices=parts, nargs="+", default=parts)
    parser.add_argument("--against", default=releases.THIRD, metavar="COMMIT")
    arguments = parser.parse_args(argv)
    with tempfile.TemporaryDirectory() as folder:
        build(Path(folder))
        earlier = releases.site(arguments.against)
        with chromium() as browser, served(earlier) as old, served(Path(folder)) as new:
            print(f"Chromium {browser.version}, against {arguments.against[:7]}", flush=True)
            for part in arguments.only:
                parts[part](browser, (old, new))
    return 0


def in_turns(count: int, measure: Callable[[int], float]) -> list[tuple[float, float]]:
    """Pairs for sides 0 and 1. Each goes first in half of them, as it leaves work for the next."""
    pairs = [{side: measure(side) for side in (nth % 2, 1 - nth % 2)} for nth in range(count)]
    return [(pair[0], pair[1]) for pair in pairs]


def report(what: str, pairs: Sequence[tuple[float, float]]) -> None:
    """The second time of each pair against the first."""
    low, middle, high = quantiles((b / a for a, b in pairs), method="inclusive")
    theirs, ours = map(median, zip(*pairs, strict=True))
    print(
        f"{what}: {middle:.2f} (quartiles {low:.2f} to {high:.2f}, {len(pairs)} pairs), "
        f"{ours:.0f} ms against {theirs:.0f} ms",
        flush=True,
    )


def wait_until_quiet(player: Player) -> None:
    """Until nothing loads in the background any more."""
    page = player.page
    page.wait_for_selector("html[data-offline=ready]")
    page.keyboard.press("k")
    page.wait_for_selector("[data-verdict=winnable]")


@contextmanager
def slowed(player: Player, rate: int) -> Iterator[None]:
    """Only for a page's own turn, as slowing keeps a core busy."""
    player.devtools.send("Emulation.setCPUThrottlingRate", {"rate": rate})
    yield
    player.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})


def time_move(player: Player, kind: str, move: str, rate: int = 1) -> tuple[float, float]:
    """Milliseconds of a tap, drop or undo: from the last lift on, and for all of its events."""
    with slowed(player, rate):
        if kind == "undo":
            player.press("undo")
        else:
            player.play([move], drag=kind == "drop")
    events = player.page.evaluate("spent.splice(0)")
    lift = max(nth for nth, (name, _) in enumerate(events) if name == "pointerup")
    return sum(time for _, time in events[lift:]), sum(time for _, time in events)


def time_visit(player: Player, rate: int = 1, bits_per_second: float = 0) -> float:
    """Milliseconds to `data-state=ready`, in a new tab on the player's device."""
    with player.page.context.new_page() as page:
        visitor = Player(page, player.site)
        page.add_init_script(_TIME_START)
        if speed := bits_per_second / 8:
            line = {"latency": 40, "downloadThroughput": speed, "uploadThroughput": speed}
            visitor.devtools.send("Network.enable")
            visitor.devtools.send("Network.emulateNetworkConditions", {"offline": False, **line})
        page.wait_for_timeout(500)  # a new tab keeps the browser itself busy for a while
        with (
            slowed(visitor, rate),
            page.expect_console_message(lambda line: line.text.startswith("ready ")) as ready,
        ):
            page.goto(player.site, wait_until="commit")
        return float(ready.value.text.split()[1])
