"""Start-up against an empty stock PyScript page, in alternating pairs, and the download's size."""

import argparse
import gzip
import shutil
import tempfile
from collections import Counter, defaultdict
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from playwright.sync_api import Browser, Page

from game.cli.server import Handler, Server
from tools.browser import chromium, running, served
from tools.build import build, vendor

STOCK_PAGE = """<!doctype html><meta charset="utf-8"><title>Stock</title>
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document
document.documentElement.dataset.state = "ready"
</script>"""

# The picture counts from the end of the first frame that holds it.
STOPWATCH = """
window.times = {};
new MutationObserver(() => {
  const { state, picture } = document.documentElement.dataset;
  if (state === "ready") times.ready ??= performance.now();
  if (picture !== undefined)
    requestAnimationFrame(() => setTimeout(() => (times.picture ??= performance.now())));
}).observe(document, { subtree: true, attributeFilter: ["data-state", "data-picture"] });
"""
SLOW_LINE = {"latency": 40, "downloadThroughput": 10e6 / 8, "uploadThroughput": 10e6 / 8}


def visit(page: Page, url: str) -> Any:
    """Milliseconds from the start of the navigation."""
    page.goto(url, wait_until="commit")
    page.wait_for_function("() => window.times?.ready", polling=100, timeout=120_000)
    return page.evaluate("times")


def new_page(browser: Browser, *, slow: bool = False) -> Page:
    page = browser.new_page(viewport={"width": 1180, "height": 820})
    page.add_init_script(STOPWATCH)
    page.wait_for_timeout(500)  # a new window keeps the browser itself busy for a while
    if slow:
        session = page.context.new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", {"offline": False, **SLOW_LINE})
    return page


def wait_until_offline_ready(page: Page) -> None:
    page.wait_for_selector("html[data-offline=ready]", state="attached")


def measure_pair(browser: Browser, stock: str, ours: Path) -> dict[str, float]:
    with new_page(browser) as page:
        times = {"stock": visit(page, stock)["ready"]}
        page.goto("about:blank")
        times["stock again"] = visit(page, stock)["ready"]
    with new_page(browser) as page:
        with served(ours) as url:
            times["first"] = visit(page, url)["ready"]
            wait_until_offline_ready(page)
        page.click("[data-slot=stock]", force=True)
        page.goto("about:blank")
        page.context.set_offline(True)
        again = visit(page, url)
    return times | {"return": again["ready"], "picture": again["picture"]}


def measure_slow_pair(browser: Browser, stock: str, ours: Path) -> dict[str, float]:
    with new_page(browser, slow=True) as page:
        times = {"stock, slow": visit(page, stock)["ready"]}
    with new_page(browser, slow=True) as page, served(ours) as url:
        return times | {"first, slow": visit(page, url)["ready"]}


def downloaded(browser: Browser, ours: Path) -> Counter[str]:
    """How often the server sends each file in full during a first visit."""
    sent: Counter[str] = Counter()

    class Counting(Handler):
        def answer(self, status: Any, headers: dict[str, str], content: bytes = b"") -> None:
            if content:
                sent[self.path.lstrip("/") or "index.html"] += 1
            super().answer(status, headers, content)

    with running(Server(ours, "127.0.0.1", 0, Counting)) as url, new_page(browser) as page:
        visit(page, url)
        wait_until_offline_ready(page)
    return sent


def report(times: dict[str, list[float]]) -> None:
    rows = [
        ("First visit", "first", "stock", "bar 0.5, aim 0.35"),
        ("Return visit, offline", "return", "stock", "bar 0.45, aim 0.3"),
        ("  against the stock page's return", "return", "stock again", ""),
        ("Picture, against the return visit", "picture", "return", "bar 0.25, aim 0.1"),
        ("First visit at 10 Mbit/s", "first, slow", "stock, slow", ""),
    ]
    for label, ours, other, goal in rows:
        ratios = [a / b for a, b in zip(times[ours], times[other], strict=True)]
        low, middle, high = quantiles(ratios, method="inclusive")
        print(
            f"{label:<36}{middle:.2f} (quartiles {low:.2f} to {high:.2f}, {len(ratios)} pairs)"
            f"{median(times[ours]):7.0f} ms against{median(times[other]):6.0f} ms  {goal}"
        )


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="python3 -m tools bench startup")
    parser.add_argument("--pairs", type=int, default=15, choices=range(2, 100), metavar="2..99")
    pairs = parser.parse_args(argv).pairs
    with tempfile.TemporaryDirectory() as temporary:
        ours, stock = Path(temporary, "ours"), Path(temporary, "stock")
        build(ours)
        shutil.copytree(vendor.PYODIDE, stock / "pyodide")
        shutil.copytree(vendor.PYSCRIPT / "dist", stock / "pyscript")
        (stock / "index.html").write_text(STOCK_PAGE)

        times = defaultdict(list)
        with chromium() as browser, served(stock) as stock_url:
            print(f"Chromium {browser.version}", flush=True)
            measure_pair(browser, stock_url, ours)  # the server gzips each file only once
            for measure in [measure_pair] * pairs + [measure_slow_pair] * max(2, pairs // 5):
                for name, value in measure(browser, stock_url, ours).items():
                    times[name].append(value)
            sent = downloaded(browser, ours)
        report(times)

        sizes = {name: len(gzip.compress((ours / name).read_bytes(), 6)) for name in sent}
        total, again = sum(sizes.values()), sum(sizes[name] * (sent[name] - 1) for name in sent)
        print(f"Download: {total / 1e6:.2f} MB gzipped in {len(sent)} files  bar 5.3")
        print(f"Sent more than once: {again / 1e6:.2f} MB")
    return 0
