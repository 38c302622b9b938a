"""Nothing is lost: tabs, crashes, bad storage, backups, links and errors."""

import json
from contextlib import suppress
from datetime import datetime

import pytest
from playwright.sync_api import Error, expect

from game.deals import catalogue
from game.engine.history import Game
from game.storage.backup import MAX_BYTES
from tests.browser.hosting import come_back, draw, install, position, wait_for
from tests.reference import DATA
from tools import releases
from tools.monkey.page import PageMonkey
from tools.player import Player, table_of
from tools.scenes import WINS, stored

GAME = WINS[0]
MOVES = GAME.moves.split()


def storage(player):
    return player.page.evaluate("({ ...localStorage })")


def played_and_won(player):
    player.press("statistics")
    return [
        player.page.locator("tbody tr").nth(row).locator("td").first.inner_text() for row in (0, 1)
    ]


@pytest.mark.slow
def test_a_slip_or_a_link_does_not_cost_the_game(sit):
    player = sit(GAME.game(5))
    for slip in (
        lambda: player.press("new"),
        lambda: player.press("restart"),
        lambda: player.open("?deal=" + "9" * 20),
    ):
        slip()
        player.reload()
        assert not player.table()["f1"]
        player.press("back")
        assert player.table() == table_of(GAME.game(5).position)
    player.open("?deal=<b>0</b>")
    expect(player.page.locator("#notice")).to_contain_text("<b>0</b>")
    player.press("undo")
    player.press("new")
    player.play(["draw"])
    player.press("new")
    player.press("menu")
    player.page.click("[data-action=games]")
    player.page.click(f'[data-game="{GAME.deal}"]')
    assert player.table() == table_of(GAME.game(4).position)


@pytest.mark.slow
def test_a_real_update_from_version_1_with_a_tab_of_it_left_open(tab, host, built):
    host.publish(releases.site())
    sample = (DATA / "formats/storage-1.json").read_text()
    tab.add_init_script(f"if (!localStorage.length) Object.assign(localStorage, {sample})")
    install(tab, host.url)
    old = tab.context.new_page()
    install(old, host.url)
    in_hand = draw(tab)
    for action in ("menu", "statistics", "reset"):
        old.click(f"[data-do={action}]")

    host.publish(built)
    come_back(tab)
    wait_for(tab, update="ready")
    with tab.expect_navigation():
        tab.evaluate("void klondike.update()")
    wait_for(tab, state="ready", large="true")
    assert position(tab) == in_hand

    old.click("[data-do=erase]")
    old.keyboard.press("Escape")
    new = Player(tab, host.url)
    assert played_and_won(new) == ["2", "1"]
    new.press("close")
    new.press("games")
    listed = tab.locator("[data-game]").evaluate_all("all => all.map(each => each.dataset.game)")
    assert listed == ["1", "9" * 20, "2", "100084"]


@pytest.mark.slow
def test_two_tabs_neither_undo_each_other_nor_double_a_result(sit):
    one = sit(GAME.game(-4), reduced_motion="reduce")
    other = Player(one.page.context.new_page(), one.site).open()
    for player, watcher, move in zip((one, other) * 2, (other, one) * 2, MOVES[-4:], strict=True):
        player.play([move])
        expect(watcher.element(move[:2])).to_have_attribute("data-pile", move[3:])
    one.page.close()
    other.page.wait_for_selector("[data-dialog=win]")
    assert played_and_won(other) == ["1", "1"]


@pytest.mark.slow
def test_a_killed_page_loses_at_most_the_move_in_flight(sit):
    player = sit(GAME.game(0))
    player.play(MOVES[:6])
    player.down(player.point("4H"))
    player.slide(player.point("t3"))
    with player.page.expect_event("crash"), suppress(Error):
        player.page.goto("chrome://crash")
    again = Player(player.page.context.new_page(), player.site).open()
    assert again.table() in [table_of(GAME.game(count).position) for count in (5, 6)]


@pytest.mark.parametrize(
    ("text", "word"),
    [
        (stored(GAME.game(9))["klondike:game"][:-20], "onleesbaar"),
        ('{"version": 1, "hand": []}', "onleesbaar"),
        ('{"version": 2}', "nieuwere versie"),
    ],
    ids=["cut short", "mistyped", "newer"],
)
@pytest.mark.slow
def test_an_unreadable_save_is_set_aside(sit, text, word):
    player = sit(storage={"klondike:game": text, "klondike:picture": "{", "other-site": "theirs"})
    expect(player.page.locator("#notice")).to_contain_text(word)
    player.play(["draw"])
    player.reload()
    assert len(player.table()["waste"]) == 1
    assert {text, "theirs"} <= set(storage(player).values())


@pytest.mark.slow
def test_with_full_storage_the_game_goes_on_and_is_saved_once_there_is_room(sit):
    player = sit(GAME.game(0))
    player.page.evaluate(
        """() => { localStorage.removeItem("klondike:picture");
          for (let size = 1 << 22, filler = ""; size; size >>= 1)
            try { filler = localStorage.filler = filler + "x".repeat(size); } catch {} }"""
    )
    player.play(MOVES[:3])
    expect(player.page.locator("#notice")).to_contain_text("niet bewaard")
    player.page.evaluate("localStorage.removeItem('filler')")
    player.play(MOVES[3:4])
    player.reload()
    assert player.table() == table_of(GAME.game(4).position)


@pytest.mark.slow
def test_with_blocked_storage_the_game_goes_on(sit):
    block = """Object.defineProperty(window, "localStorage",
      { get() { throw new DOMException("no", "SecurityError") } })"""
    player = sit(query="?deal=1", script=block, storage=None)
    expect(player.page.locator("#notice")).to_contain_text("niet bewaard")
    player.play(MOVES[:3])
    assert player.table() == table_of(GAME.game(3).position)


@pytest.mark.slow
def test_a_backup_moves_everything_to_another_device(sit, tmp_path):
    old = sit(storage=json.loads((DATA / "formats/storage-1.json").read_text()))
    old.press("backup")
    with old.page.expect_download() as download:
        old.press("export")
    good = download.value.path().read_bytes()

    new = sit()
    new.press("backup")
    for name, content, said in (
        ("foto.jpg", b"\xff\xd8\xff" * 99, "‘foto.jpg’ is geen reservekopie"),
        ("leeg.json", b"", "‘leeg.json’ is geen reservekopie"),
        ("half.json", good[:200], "‘half.json’ is beschadigd"),
        ("groot.json", good + b" " * MAX_BYTES, "‘groot.json’ is te groot"),
        ("kopie.json", b"\xef\xbb\xbf" + good.replace(b"\n", b"\r\n"), "3 uitslagen"),
        ("kopie.json", good, "staan hier al"),
    ):
        (tmp_path / name).write_bytes(content)
        with new.page.expect_file_chooser() as chooser:
            new.press("import")
        chooser.value.set_files(tmp_path / name)
        expect(new.page.locator("dialog")).to_contain_text(said)
        if name == "kopie.json":
            new.press("restore")
            expect(new.page.locator(".outcome")).to_contain_text("is teruggezet")
    new.press("close")
    assert new.table() == old.table()
    assert played_and_won(new) == ["2", "1"]


@pytest.mark.slow
def test_a_win_asks_for_persistent_storage(sit):
    player = sit(
        GAME.game(-1), script="navigator.storage.persist = async () => window.asked = true"
    )
    assert not player.page.evaluate("window.asked")
    player.play(MOVES[-1:])
    assert player.page.evaluate("window.asked")


def test_an_unexpected_error_is_said_plainly_and_the_game_goes_on(sit):
    player = sit(GAME.game(0))
    player.element("4H").evaluate(
        "it => Object.defineProperty(it.style, 'zIndex', { set() { throw Error('on purpose') } })"
    )
    player.play(["draw"])
    expect(player.page.locator("#notice")).to_contain_text("Er ging iets mis")
    player.play(MOVES[:2])
    assert player.table() == table_of(GAME.game(2).play("draw").position)
    assert "on purpose" in player.errors.pop()


@pytest.mark.slow
def test_a_returning_player_sees_their_table_before_python(sit):
    player = sit(GAME.game(9), service_workers="block")
    player.play(MOVES[9:10])
    player.settle()
    boxes = """all => Object.fromEntries(all.map(card =>
      [card.dataset.card, [card.dataset.face, card.getBoundingClientRect().toJSON()]]))"""
    before = player.page.locator(".card").evaluate_all(boxes)
    player.page.route("**/*.wasm", lambda _: None)
    player.page.reload(wait_until="commit")
    player.page.wait_for_selector("html[data-picture][data-state=loading] #game[inert]")
    assert player.page.locator(".card").evaluate_all(boxes) == before


@pytest.mark.slow
def test_the_daily_deal_goes_by_the_local_date_and_a_number_can_be_typed(sit):
    now = datetime.fromisoformat("2027-03-01T00:30+13:00")
    player = sit(
        script=f"Date.now = () => {now.timestamp() * 1000}", timezone_id="Pacific/Tongatapu"
    )
    player.press("calendar")
    player.page.get_by_role("button", name="Speel het spel van vandaag").click()
    assert player.table() == table_of(Game.start(catalogue.daily(now.toordinal())).position)

    player.press("choose")
    field = player.page.get_by_label("Of speel een spelnummer")
    for typed in ("nul", " 1 "):
        field.fill(typed)
        field.press("Enter")
    assert player.table() == table_of(GAME.game(0).position)


@pytest.mark.slow
def test_a_monkey_cannot_part_the_page_from_the_engine(sit):
    PageMonkey(sit(query="?deal=1", touch=True), seed=1).run(250)
