"""A host that can publish a release or misbehave, and a visitor who knows only the contract."""

import re
import threading
from collections import Counter
from contextlib import ExitStack
from fnmatch import fnmatch
from http import HTTPStatus
from pathlib import Path

from playwright.sync_api import expect

from game.cli import site
from game.cli.server import Handler, Server
from tools.browser import running
from tools.build import python, site_files

PATIENCE_MS = 60_000
SUB_PATH = "/games/patience/"
# What Safari on an iPad calls itself.
IPAD = (
    "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) "
    "Version/18.3 Safari/605.1.15"
)
POSITION = """[...document.querySelectorAll("[data-card]")]
  .map(({ dataset: d }) => `${d.card} ${d.pile} ${d.index} ${d.face}`).sort()"""
# Without its worker the game still guesses a tip, as it does when a busy machine is slow to start
# one. So tests wait for this before they ask. A worker that failed has no script.
WORKER_IS_UP = """(() => {
  const worker = document.querySelector("script[worker]")?.xworker;
  worker?.ready.then(() => (worker.isUp = true));
  return Boolean(worker?.isUp);
})()"""
NO_COACH = "window.Worker = class extends EventTarget { postMessage() {} terminate() {} }"
# What spy.js reports of a page and its worker.
WITHOUT_WASM_GC = {"page watched", "worker watched"}
WITH_WASM_GC = WITHOUT_WASM_GC | {
    f"{place} {name}"
    for place in ("page", "worker")
    for name in ("trampoline_call", "Jsv_GetError_import")
}


class Host:
    """Serves a folder under a sub-path. `faults` maps a file pattern to a method of `Faulty`."""

    def __init__(self, folder):
        self.faults = {}
        self.sent = Counter()
        self.released = threading.Event()
        self._server = Server(folder, "127.0.0.1", 0, type("Bound", (Faulty,), {"host": self}))
        self._stack = ExitStack()
        self.url = self._stack.enter_context(running(self._server)) + SUB_PATH[1:]

    def publish(self, folder):
        self._server.folder = folder.resolve()

    def add_spy(self):
        """Have every page load spy.js first."""
        self.faults |= {"/": "with_spy", "/[?]*": "with_spy", "/spy.js": "spy"}

    def times_sent(self, pattern):
        return sum(count for path, count in self.sent.items() if fnmatch(path, pattern))

    def stop(self):
        self._stack.close()
        self.released.set()


class Faulty(Handler):
    host: Host
    CACHED_FOR_LONG = {"Cache-Control": "max-age=3600"}  # noqa: RUF012

    def do_GET(self):  # noqa: N802
        if not self.path.startswith(SUB_PATH):
            return self.not_found()
        self.path = self.path[len(SUB_PATH) - 1 :]
        for pattern, fault in list(self.host.faults.items()):
            if fnmatch(self.path, pattern):
                return getattr(self, fault)()
        return super().do_GET()

    def answer(self, status, headers, content=b""):
        if content:
            self.host.sent[self.path] += 1
        super().answer(status, headers, content)

    def _file(self):
        return (self.server.folder / (self.path[1:].partition("?")[0] or "index.html")).read_bytes()

    def _send(self, kind, content, **headers):
        self.answer(HTTPStatus.OK, {"Content-Type": kind, **headers}, content)

    def not_found(self):
        self.send_error(HTTPStatus.NOT_FOUND)

    def html(self):
        headers = {"Content-Type": "text/html", **self.CACHED_FOR_LONG}
        self.answer(HTTPStatus.OK, headers, b"<!doctype html><h1>Please log in</h1>")

    def mistyped_and_uncached(self):
        headers = {"Content-Type": "text/plain", "Cache-Control": "no-store"}
        self.answer(HTTPStatus.OK, headers, self._file())

    def labelled_as_gzip(self):
        self._send("application/octet-stream", self._file(), **{"Content-Encoding": "gzip"})

    def minified(self):
        self._send("text/css", re.sub(rb"(?s)/\*.*?\*/|\n\s*(?=})", b"", self._file()))

    def first_half(self):
        self._send("text/css", self._file()[: len(self._file()) // 2])

    def reindented(self):
        self._send("text/html", self._file().replace(b"\n  ", b"\n"))

    def with_spy(self):
        self._send(
            "text/html", self._file().replace(b"</head>", b"<script src=spy.js></script></head>")
        )

    def spy(self):
        self._send("text/javascript", Path(__file__).with_name("spy.js").read_bytes())

    def hang_up(self):
        self.close_connection = True

    def cut_off(self, pause=False):
        content = self._file()
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content[: len(content) // 2])
        if pause:
            self.host.released.wait()
            self.wfile.write(content[len(content) // 2 :])
        self.close_connection = True

    def pause_half_way(self):
        self.cut_off(pause=True)

    def hang(self):
        self.host.released.wait()
        self.close_connection = True


def wait_for(page, **attributes):
    """Wait until <html> has all these data attributes, through any reloads."""
    selector = "html" + "".join(f"[data-{name}={value}]" for name, value in attributes.items())
    try:
        expect(page.locator(selector)).to_have_count(1)
    except AssertionError as error:
        error.add_note(str(page.evaluate("({ ...document.documentElement.dataset })")))
        raise


def install(page, url):
    """A first visit, up to the complete offline copy."""
    page.goto(url)
    wait_for(page, state="ready", offline="ready")


def reload(page):
    page.reload()
    wait_for(page, state="ready")


def position(page):
    cards = page.evaluate(POSITION)
    assert len(cards) == 52
    return cards


def draw(page):
    """Turn a card from the stock, and return the new position."""
    waste = page.locator("[data-card][data-pile=waste]")
    before = waste.count()
    page.click("[data-slot=stock]", force=True)
    expect(waste).to_have_count(before + 1)
    return position(page)


def wait_for_coach(page):
    page.wait_for_function(f"() => {WORKER_IS_UP}", polling=100)


def ask_for_tip(page):
    wait_for_coach(page)
    page.click("[data-action=hint]")
    expect(page.locator("[data-hint]")).to_have_count(1)
    expect(page.locator("[data-hint]")).not_to_contain_text(re.compile("gok|guess"))


def come_back(page):
    """What the page hears when the player returns to it."""
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def cached_urls(page):
    return page.evaluate("""async () => {
      const ours = (await caches.keys()).filter((name) => name.startsWith("klondike:"));
      const lists = await Promise.all(ours.map(async (name) => (await caches.open(name)).keys()));
      return lists.flat().map((request) => request.url);
    }""")


def evict(page, suffix=""):
    """Take files out of the offline copy, as a browser that is short of room does."""
    # Or the copy would be mended from the HTTP cache, without the host.
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.evaluate(
        """async (suffix) => {
          for (const name of await caches.keys()) {
            const cache = await caches.open(name);
            for (const key of await cache.keys())
              if (key.url.endsWith(suffix)) await cache.delete(key);
          }
        }""",
        suffix,
    )


def release_with(changes, folder):
    site.write(site_files(python.game_files() | changes), folder)
    return folder
