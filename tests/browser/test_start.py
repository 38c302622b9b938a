"""From the first byte to a playable table, and all that can go wrong before Python runs."""

import shutil

import pytest
from playwright.sync_api import expect

from game.cli.site import read as read_site
from game.texts.start import EN, NL
from tests.browser.hosting import (
    IPAD,
    PATIENCE_MS,
    WITH_WASM_GC,
    WITHOUT_WASM_GC,
    ask_for_tip,
    draw,
    install,
    position,
    wait_for,
)
from tools.browser import served
from tools.build import download_size
from tools.setup import ROOT

COMMAND = "python3 -m tools serve"
# What Safari on an iPad lacks.
NO_STACK_SWITCHING = "delete WebAssembly.Suspending; delete WebAssembly.promising;"
NOTE_OFFLINE_STATES = """window.states = [];
new MutationObserver((changes) => states.push(...changes.map((change) => change.oldValue)))
  .observe(document, { subtree: true, attributeFilter: ["data-offline"], attributeOldValue: true });
"""


def complaints(tab):
    found = []
    tab.on("pageerror", lambda error: found.append(str(error)))
    tab.on("console", lambda line: line.type in {"error", "warning"} and found.append(line.text))
    return found


def expect_failure(tab, kind, texts=NL):
    wait_for(tab, state="error")
    expect(tab.get_by_role("heading", name=texts[kind])).to_be_visible()
    expect(tab.get_by_text(texts[f"{kind}_advice"])).to_be_visible()


def test_a_first_visit_is_quiet_stays_at_home_and_fetches_nothing_twice(tab, host):
    heard, requests = complaints(tab), []
    tab.context.on("request", lambda request: requests.append(request.url))
    tab.add_init_script(NOTE_OFFLINE_STATES)
    install(tab, host.url)
    assert set(tab.evaluate("states")) - {"ready"} == {"pending"}
    ask_for_tip(tab)
    expect(tab.locator("#loader")).to_be_hidden()
    assert heard == []
    assert [url for url in requests if not url.startswith((host.url, "blob:"))] == []
    assert host.times_sent("*.wasm") == 1
    assert [path for path, count in host.sent.items() if count > 1 and path != "/sw.js"] == []
    assert host.times_sent("*/preview.png") == 0
    assert [each["name"] for each in tab.evaluate("indexedDB.databases()")] == ["klondike"]


def test_a_first_visit_downloads_less_than_its_limit(built):
    assert 4e6 < download_size(read_site(built)) < 5.4e6


def test_the_policy_refuses_inline_scripts_and_styles_and_other_origins(tab, host, site):
    host.faults["*.wasm"] = "hang"
    tab.goto(host.url, wait_until="domcontentloaded")
    refused = tab.evaluate(
        """(elsewhere) => new Promise((resolve) => {
          const seen = new Set();
          document.addEventListener("securitypolicyviolation", (event) => {
            if (seen.add(event.effectiveDirective).size === 3) resolve([...seen].sort());
          });
          setTimeout(() => resolve([...seen]), 20000);
          for (const [tag, textContent] of [["script", "1"], ["style", "p {}"]])
            document.head.append(Object.assign(document.createElement(tag), { textContent }));
          fetch(elsewhere).catch(() => {});
        })""",
        site,
    )
    assert refused == ["connect-src", "script-src-elem", "style-src-elem"]


@pytest.mark.slow
def test_progress_is_real_and_a_stall_says_so_and_may_still_finish(plain_tab, host, built):
    tab = plain_tab
    host.faults["*.wasm"] = "pause_half_way"
    tab.clock.install()
    tab.goto(host.url, wait_until="domcontentloaded")
    wasm = next(built.glob("*/*.wasm")).stat().st_size
    total = wasm + sum(
        file.stat().st_size for file in built.glob("[gl]*/*.data")
    )  # not the weights
    percent = str(int(90 * (total - wasm / 2) / total))
    bar = tab.get_by_role("progressbar")
    expect(bar).to_have_attribute("aria-valuenow", percent)
    assert tab.inner_text("#loader").lower().split("\n\n") == [
        "patience",
        "klondike solitaire",
        NL["loading"].lower(),
    ]

    tab.clock.run_for(16_000)
    expect_failure(tab, "stalled")
    expect(tab.get_by_role("button", name=NL["retry"])).to_be_visible()
    host.released.set()
    wait_for(tab, state="ready", offline="ready")


@pytest.mark.parametrize(
    ("pattern", "fault", "kind", "detail"),
    [
        ("*.wasm", "cut_off", "download", ""),
        ("*/download.js", "hang_up", "download", ""),
        ("*.wasm", "not_found", "host", "*.wasm: 404"),
        ("*.wasm", "html", "host", "*.wasm: text/html, 37 bytes"),
        ("*/library.data", "html", "host", "*.data: text/html, 37 bytes"),
        ("*/game.data", "not_found", "host", "*.data: 404"),
        ("*/core-*.js", "not_found", "host", "*.js: 404"),
        ("*/error-*.js", "not_found", "host", "*.js: 404"),
        ("*/pyodide.asm.js", "mistyped_and_uncached", "host", "*.js: text/plain"),
        ("*/styles.css", "html", "host", "*.css: text/html"),
    ],
)
def test_a_failed_download_blames_the_line_or_the_host(tab, host, pattern, fault, kind, detail):
    # Nothing else has to arrive for that, so Python need not start.
    host.faults = {pattern: fault, "/sw.js": "hang"}
    host.faults.setdefault("*.wasm", "hang")
    tab.goto(host.url, wait_until="domcontentloaded")
    expect_failure(tab, kind)
    assert tab.text_content("#loader-detail") == (detail and f"{NL['detail']} {detail}")


@pytest.mark.parametrize(
    ("script", "kind"),
    [
        (
            "WebAssembly.instantiateStreaming = () => { throw RangeError('Out of memory') }",
            "memory",
        ),
        ("WebAssembly.instantiateStreaming = () => WebAssembly.compile(new Uint8Array(8))", "wasm"),
        ("delete window.WebAssembly", "wasm"),
    ],
)
def test_wasm_that_will_not_run_is_not_blamed_on_the_line(tab, host, script, kind):
    host.faults["/sw.js"] = "hang"
    tab.add_init_script(script)
    tab.goto(host.url)
    expect_failure(tab, kind)


def test_a_page_whose_scripts_the_host_has_rewritten_says_so(tab, host):
    host.faults["/"] = "reindented"
    tab.goto(host.url)
    expect(tab.get_by_text(NL["altered_advice"])).to_be_visible()


@pytest.mark.slow
def test_trying_again_gets_past_error_pages_that_the_browser_cached(plain_tab, host):
    tab = plain_tab
    host.faults["*.wasm"] = host.faults["*/pyodide.asm.js"] = "html"
    tab.goto(host.url)
    expect_failure(tab, "host")
    wait_for(tab, offline="unavailable")
    host.faults.clear()
    tab.get_by_role("button", name=NL["retry"]).click()
    wait_for(tab, state="ready", offline="ready")


@pytest.mark.slow
def test_an_ipad_on_a_careless_host_plays_and_advises_without_wasm_gc(browser, host):
    host.add_spy()
    host.faults["*.wasm"] = host.faults["*/library.data"] = "mistyped_and_uncached"
    host.faults |= {"*/game.data": "labelled_as_gzip", "*.css": "minified"}
    with browser.new_page(user_agent=IPAD, has_touch=True) as tab:
        tab.set_default_timeout(PATIENCE_MS)
        tab.add_init_script(NO_STACK_SWITCHING)
        install(tab, host.url)
        draw(tab)
        ask_for_tip(tab)
        assert set(tab.evaluate("gcHelpers")) == WITHOUT_WASM_GC
    large = ("*.wasm", "*/library.data", "*/game.data", "*/weights.data")
    assert [host.times_sent(name) for name in large] == [1, 1, 1, 1]


@pytest.mark.slow
def test_with_all_storage_blocked_the_game_and_its_worker_start(tab, host):
    heard = complaints(tab)
    host.add_spy()
    tab.add_init_script("""
      const get = () => { throw new DOMException("Blocked", "SecurityError"); };
      for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"])
        Object.defineProperty(window, name, { get });
      Object.defineProperty(navigator, "serviceWorker", { get });
    """)
    tab.goto(host.url)
    wait_for(tab, state="ready", offline="unavailable")
    draw(tab)
    ask_for_tip(tab)
    assert heard == []
    assert set(tab.evaluate("gcHelpers")) == WITH_WASM_GC  # as anywhere but on WebKit


@pytest.mark.parametrize(
    ("query", "settings", "texts"),
    [
        ("", "", NL),
        ("?deal=5&lang=en", "", EN),
        ("?Deal%3D5%26Lang%3DEN", "", EN),
        ("", '{"lang": "en"}', EN),
        ("?lang=nl", '{"lang": "en"}', NL),
        ("?lang=fr", '{"lang": "constructor"}', NL),
    ],
)
def test_an_old_browser_is_told_so_in_the_players_language(tab, host, query, settings, texts):
    tab.add_init_script(f"delete WebAssembly.Tag; localStorage['klondike:settings'] = '{settings}'")
    tab.goto(host.url + query)
    expect_failure(tab, "old", texts)
    expect(tab.locator("html")).to_have_attribute("lang", "en" if texts is EN else "nl")
    expect(tab.get_by_role("button")).to_have_count(0)
    assert host.times_sent("*.wasm") == 0


def test_without_javascript_the_page_says_so(browser, site):
    with browser.new_page(java_script_enabled=False) as page:
        page.goto(site)
        expect(page.get_by_role("heading", name=NL["noscript"])).to_be_visible()
        expect(page.locator("#loader-bar")).to_be_hidden()
        expect(page.get_by_text(NL["altered_advice"])).to_be_hidden()


def test_an_offer_to_install_is_kept_for_the_game(tab, host):
    host.faults["*.wasm"] = "hang"
    tab.goto(host.url, wait_until="domcontentloaded")
    outcome = tab.evaluate("""() => {
      const offer = new Event("beforeinstallprompt", { cancelable: true });
      let kept;
      addEventListener("installable", () => (kept = klondike.installPrompt));
      dispatchEvent(offer);
      return [kept === offer, offer.defaultPrevented];
    }""")
    assert outcome == [True, True]


def test_from_disk_the_page_names_the_command(tab, built):
    tab.goto((built / "index.html").as_uri())
    expect_failure(tab, "disk")
    assert COMMAND in NL["disk_advice"]
    tab.goto((ROOT / "index.html").as_uri())
    wait_for(tab, state="error")
    expect(tab.get_by_text(COMMAND)).to_be_visible()


@pytest.mark.slow
def test_the_repository_names_the_command_and_once_built_opens_the_game(tab, built, tmp_path):
    for name in ("index.html", "sw.js"):
        shutil.copy(ROOT / name, tmp_path)
    shutil.copytree(ROOT / "static", tmp_path / "static")
    with served(tmp_path) as url:
        tab.goto(f"{url}?deal=7&draw=1")
        wait_for(tab, state="error")
        expect(tab.get_by_text(COMMAND)).to_be_visible()
        shutil.copytree(built, tmp_path / "dist")
        with tab.expect_request(f"{url}dist/?deal=7&draw=1"):
            tab.reload(wait_until="commit")
        wait_for(tab, state="ready", offline="ready")
        in_hand = draw(tab)
    install(tab, f"{url}/?deal=7&draw=1")  # the server is gone; and a slash too many
    assert position(tab) == in_hand
    ask_for_tip(tab)


def test_both_languages_have_the_same_texts():
    assert NL.keys() == EN.keys()
