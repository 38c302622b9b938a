"""What browsers and their extensions do that the page must allow for."""

import pytest
from playwright.sync_api import expect

from tests.browser.finger import Finger
from tests.browser.hosting import IPAD, wait_for_coach
from tools.player import PHONE, TABLET, TABLET_UPRIGHT
from tools.scenes import WINS, crowded

pytestmark = pytest.mark.slow

GAME = WINS[0]
ANDROID = "Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 Chrome/140.0.0.0 Safari/537.36"
FIREFOX = "Mozilla/5.0 (Android 14; Tablet; rv:140.0) Gecko/140.0 Firefox/140.0"
INSTALLED = "Object.defineProperty(navigator, 'standalone', { value: true });"
IPAD_APP = INSTALLED + "Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 });"
IPAD_SCREEN = """Object.defineProperty(screen, "width", { value: 820 });
Object.defineProperty(screen, "height", { value: 1180 });"""
# As WebKit: a sheet stays open until it is answered, and refuses a second one meanwhile.
SLOW_SHEET = """window.sheets = 0;
navigator.share = () => new Promise((resolve, reject) => {
  if (window.answer) return reject(new DOMException("", "InvalidStateError"));
  sheets++;
  window.answer = () => { window.answer = null; resolve(); };
});
window.downloads = 0;
HTMLAnchorElement.prototype.click = () => downloads++;"""
NO_GESTURE = """HTMLInputElement.prototype.click = () => {};
const showPicker = HTMLInputElement.prototype.showPicker;
HTMLInputElement.prototype.showPicker = function () {
  if (window.refuses) throw new DOMException("", "NotAllowedError");
  showPicker.call(this);
};"""
# As iOS: until `mayResume`, a context stays suspended and its promises wait.
LOCKED_AUDIO = """window.sounds = 0;
window.AudioContext = class extends AudioContext {
  #waiting = [];
  constructor() { super(); window.audio = this; }
  get state() { return this.isRunning ? "running" : "suspended"; }
  resume() {
    const resumed = new Promise(resolve => this.#waiting.push(resolve));
    if ((this.isRunning = window.mayResume)) for (const resolve of this.#waiting) resolve();
    return resumed;
  }
  createBufferSource() { sounds++; return super.createBufferSource(); }
};"""
# As Safari: the first lock takes a tap, and later ones do not.
FIRST_LOCK_TAKES_A_TAP = """Object.assign(window, { locks: 0, refusals: 0 });
navigator.wakeLock.request = async () => {
  if (!(window.isGranted ||= window.countsAsTap)) {
    refusals++;
    throw new DOMException("", "NotAllowedError");
  }
  locks++;
  return { release: async () => locks-- };
};"""
# Chromium says that it can share a .json, and then refuses.
REFUSES_FILES = """navigator.canShare = () => true;
navigator.share = async () => {
  window.tried = true;
  throw new DOMException("", "NotAllowedError");
};"""
TRANSLATE = """() => {
  const walker = document.createTreeWalker(document.getElementById("game"), NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts)
    text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
}"""
COUNT_AUDIO = """window.contexts = [];
window.AudioContext = class extends AudioContext {
  constructor() { super(); contexts.push(this); }
};"""
SET_HIDDEN = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}"""


@pytest.mark.without_coach
def test_an_installed_android_app_downloads_its_backup(sit):
    player = sit(GAME.game(3), touch=True, user_agent=ANDROID, script=INSTALLED + REFUSES_FILES)
    player.press("backup")
    with player.page.expect_download() as download:
        player.press("export")
    assert b"klondike-backup" in download.value.path().read_bytes()
    assert not player.page.evaluate("window.tried")


@pytest.mark.without_coach
def test_firefox_asks_to_keep_storage_at_a_backup_and_not_over_a_win(sit):
    note = "navigator.storage.persist = async () => window.asked = true"
    player = sit(GAME.game(-1), user_agent=FIREFOX, script=note, reduced_motion="reduce")
    player.play(GAME.moves.split()[-1:])
    player.page.wait_for_selector("[data-dialog=win]")
    assert not player.page.evaluate("window.asked")
    player.page.keyboard.press("Escape")
    player.press("backup")
    player.press("export")
    assert player.page.evaluate("window.asked")


@pytest.mark.without_coach
def test_translation_interrupted_sound_and_closed_dialogs_leave_no_trace(sit):
    player = sit(GAME.game(0), settings={"sound": True}, script=COUNT_AUDIO)
    page = player.page
    player.play(["draw"])
    page.evaluate(TRANSLATE)
    player.play(["draw"])
    expect(page.locator("#moves")).to_have_text("2 zetten")
    expect(page.locator("#left")).to_have_text("22")

    assert page.evaluate("contexts.length") == 1
    page.evaluate("void Object.defineProperty(contexts[0], 'state', { value: 'interrupted' })")
    player.play(["draw", "draw"])
    assert page.evaluate("contexts.length") == 2

    player.press("settings")
    assert page.evaluate("navigation.currentEntry.index") == 1
    expect(page.locator("html")).to_have_css("overscroll-behavior", "none")
    expect(page.locator("dialog")).to_have_css("touch-action", "pinch-zoom")
    player.press("close")
    page.wait_for_function("() => navigation.currentEntry.index === 0")


@pytest.mark.without_coach
def test_an_ipad_app_gets_no_history_to_swipe_through(sit):
    player = sit(GAME.game(0), user_agent=IPAD, script=IPAD_APP)
    player.press("menu")
    assert player.page.evaluate("navigation.entries().length") == 1


@pytest.mark.without_coach
def test_a_second_tap_under_the_share_sheet_starts_no_download(sit):
    player = sit(GAME.game(3), touch=True, user_agent=IPAD, script=IPAD_APP + SLOW_SHEET)
    page, finger, said = player.page, Finger(player), player.page.locator(".outcome")
    player.press("backup")
    point = finger.middle("[data-do=export]")
    finger.touch(point)
    finger.touch(point, after=0.15)
    finger.touch(point)
    assert page.evaluate("[sheets, downloads]") == [1, 0]
    expect(said).to_have_count(0)
    page.evaluate("answer()")
    expect(said).to_contain_text("opgeslagen")

    page.evaluate("void navigator.share()")  # one that the game does not know of
    finger.touch(point)
    expect(said).to_contain_text("nog een keer")
    page.evaluate("answer()")
    finger.touch(point)
    assert page.evaluate("[sheets, downloads]") == [3, 0]


@pytest.mark.without_coach
def test_a_file_picker_that_is_refused_asks_for_another_tap(sit):
    player = sit(GAME.game(3), script=NO_GESTURE + "window.refuses = true;")
    player.press("backup")
    player.press("import")
    expect(player.page.locator(".outcome")).to_contain_text("nog een keer")
    player.page.evaluate("window.refuses = false")
    with player.page.expect_file_chooser():
        player.press("import")
    expect(player.page.locator(".outcome")).to_have_count(0)


@pytest.mark.without_coach
def test_the_list_of_games_shares_at_a_press_that_slid_and_paints_every_sketch(sit):
    player = sit(storage=crowded(3, 9), size=PHONE, touch=True, script=SLOW_SHEET)
    page, finger = player.page, Finger(player)
    player.press("games")
    # Early Safari 18 leaves the text of an SVG unpainted under `auto`: WebKit bug 281570.
    assert page.locator("svg.sketch text").count()
    styles = "all => [...new Set(all.map(each => getComputedStyle(each).contentVisibility))]"
    assert page.locator("#game *").evaluate_all(styles) == ["visible"]

    page.evaluate("addEventListener('pointercancel', () => (window.wasTakenForScroll = true))")
    finger.touch(finger.middle("[data-do=pass_on]"), seconds=1, slide=(0, 20))
    assert page.evaluate("[sheets, window.wasTakenForScroll]") == [1, None]


@pytest.mark.without_coach
def test_missed_sounds_are_dropped_and_a_tap_brings_the_sound_back(sit):
    player = sit(GAME.game(0), settings={"sound": True}, touch=True, script=LOCKED_AUDIO)
    page = player.page
    player.play(["draw"] * 3)
    assert page.evaluate("sounds") == 0
    page.evaluate("window.mayResume = true")
    page.wait_for_timeout(400)  # at least: the last sound is now too late
    player.press("menu")  # it makes no sound of its own
    page.wait_for_function("() => audio.state === 'running'")
    player.press("close")
    player.play(["draw"])
    assert page.evaluate("sounds") == 1


@pytest.mark.without_coach
def test_a_wake_lock_that_was_refused_is_asked_for_at_the_next_tap(sit):
    player = sit(GAME.game(0), touch=True, script=FIRST_LOCK_TAKES_A_TAP)
    page = player.page
    player.press("demo")
    page.wait_for_function("() => refusals > 0")
    page.evaluate("window.countsAsTap = true")
    player.tap("stock")  # which also stops the coach
    page.wait_for_function("() => window.isGranted && locks === 0")
    page.evaluate("window.countsAsTap = false")
    player.press("demo")
    page.wait_for_function("() => locks === 1")


@pytest.mark.without_coach
def test_the_stock_keeps_clear_of_the_controls_of_an_ipads_window(sit):
    script = IPAD_APP + IPAD_SCREEN
    player = sit(GAME.game(0), size=(700, 600), touch=True, user_agent=IPAD, script=script)
    game = player.page.locator("#game")
    assert player.element("stock").bounding_box()["y"] >= 44
    for size, clear in (TABLET, 0), ((417, 820), 44), (TABLET_UPRIGHT, 0), ((1180, 796), 0):
        player.resize(size)
        expect(game).to_have_css("padding-top", f"{clear}px")
    player.resize((417, 600))
    player.press("rules")
    player.settle()
    assert player.page.locator("dialog").bounding_box()["y"] >= 44

    in_safari = sit(GAME.game(0), size=(700, 600), touch=True, user_agent=IPAD, script=IPAD_SCREEN)
    expect(in_safari.page.locator("#game")).to_have_css("padding-top", "0px")


def test_a_hidden_page_lets_go_of_the_worker_and_loses_no_question(sit):
    player = sit(GAME.game(0))
    page, worker = player.page, player.page.locator("script[worker]")
    wait_for_coach(page)
    with page.workers[0].expect_event("close"):
        page.evaluate(f"""() => {{
          document.querySelector("[data-action=hint]").click();
          ({SET_HIDDEN})(true);
        }}""")
    expect(page.locator("[data-hint]")).not_to_contain_text("gok")
    expect(worker).to_have_count(0)

    page.keyboard.press("n")
    page.keyboard.press("k")  # this one has to wait
    expect(page.locator("[data-verdict=thinking]")).to_be_visible()
    expect(worker).to_have_count(0)
    page.evaluate(SET_HIDDEN, False)
    expect(page.locator("[data-verdict=winnable]")).to_be_visible()


def test_the_page_keeps_dark_reader_and_the_status_bar_off_the_cards(built):
    page = (built / "index.html").read_text(encoding="utf-8")
    assert '<meta name="darkreader-lock">' in page
    assert "black-translucent" not in page


def test_no_file_has_a_suffix_that_download_managers_seize(built):
    assert not {file.suffix for file in built.rglob("*")} & {".bin", ".gz", ".tar", ".zip"}
