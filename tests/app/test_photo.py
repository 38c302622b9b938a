"""A photo of one's own on the back of the cards."""

import json

import pytest

from game.app.effects import PickFile, SaveFile
from game.app.messages import FilePicked, Recovered
from game.storage import photo
from tests.fakes import Storage, Tab
from tests.storage import old_release
from tools.scenes import WINS

KEY = "klondike:photo"
CAT, DOG = (f"data:image/jpeg;base64,/9j/{letter * 20_000}" for letter in "CD")
NO_PICTURES = [
    f'{CAT}") }} html {{ display: none',
    f"{CAT}\n",
    "data:image/svg+xml;base64,/9j/AAAA",
    "https://example.org/cat.jpg",
    "<b>cat</b>",
    CAT.ljust(photo.MAX_LENGTH + 1, "C"),
]


def pick(tab, address, name="poes.jpg"):
    return tab.act("settings").act("pick_photo").send(FilePicked(name, address))


def shown(tab):
    return tab.view.photo if tab.view.look["data-back"] == "photo" else tab.view.look["data-back"]


def backup_of(tab):
    (file,) = tab.act("backup").act("export").asked_for(SaveFile)
    return file.text


def used(storage):
    return sum(map(len, storage.items.values()))


def test_a_photo_goes_on_the_cards_in_every_tab_and_stays_to_be_chosen_again():
    tab = Tab(deal=1)
    other = Tab(tab.storage)
    (asked,) = tab.act("settings").act("pick_photo").asked_for(PickFile)
    assert (asked.most_bytes, 0 < asked.photo_length < 50_000) == (50_000_000, True)
    assert shown(pick(tab, CAT)) == shown(other.send("storage_changed")) == CAT
    assert shown(Tab(tab.storage).set(large=True)) == shown(Tab(tab.storage)) == CAT
    assert shown(tab.set(back="red")) == shown(Tab(tab.storage)) == "red"
    assert 'value="photo"' in tab.view.dialog.html
    assert shown(tab.set(back="photo")) == CAT
    assert shown(pick(tab, DOG)) == DOG


@pytest.mark.parametrize("buttons", [("remove_photo",), ("erase_all", "erase")])
def test_a_photo_that_is_removed_is_gone(buttons):
    tab = pick(Tab(deal=1), CAT)
    for name in buttons:
        tab.act(name)
    assert shown(tab) == shown(Tab(tab.storage)) == "delft"
    assert "/9j/" not in str(tab.storage.items)
    assert "_photo" not in tab.act("settings").view.dialog.html.replace("pick_photo", "")
    assert shown(tab.restore(backup_of(pick(Tab(), DOG).set(back="delft")))) == "delft"


def test_erasing_the_statistics_leaves_it():
    tab = pick(Tab(deal=1), CAT).act("close").play(WINS[0].moves)
    assert shown(tab.act("reset").act("erase")) == CAT


@pytest.mark.parametrize(
    ("name", "address", "told"),
    [
        ("film.mov", None, "‘film.mov’ is te groot. Kies een foto van hoogstens 50 MB."),
        ("<b>.txt", "", "‘&lt;b&gt;.txt’ is geen foto"),
        ("kopie.json", "{}", "‘kopie.json’ is geen foto"),
        ("IMG_1.HEIC", "", "is een HEIC-foto"),
    ],
)
def test_a_file_that_will_not_do_is_named_and_the_old_photo_stays(name, address, told):
    tab = pick(pick(Tab(), CAT), address, name)
    assert told in tab.view.dialog.html
    assert shown(tab) == CAT


def test_without_room_it_is_refused_and_the_old_one_stays():
    tab = pick(Tab(deal=1), CAT)
    tab.storage.room = used(tab.storage) + 100
    assert "past er niet bij" in pick(tab, DOG + "D" * 200).view.dialog.html
    assert (shown(tab), tab.notice, tab.store.is_saving) == (CAT, None, True)
    assert "past er niet bij" in pick(Tab(Storage(blocked=True)), CAT).view.dialog.html


def test_it_gives_way_to_a_game_and_the_player_is_told():
    tab = pick(Tab(deal=1), CAT).act("close")
    tab.storage.room = used(tab.storage)
    tab.play(WINS[0].moves.split()[:9])
    assert "Je foto is van de kaarten gehaald" in tab.notice.text
    assert (shown(tab), tab.store.is_saving) == ("delft", True)
    assert (Tab(tab.storage).game, shown(Tab(tab.storage))) == (tab.game, "delft")


def test_it_gives_way_to_a_backup_only_if_that_then_fits():
    text = backup_of(Tab(deal=1).play(WINS[0].moves))
    for address, wins in ((CAT[:40], 0), (CAT, 1)):
        tab = pick(Tab(deal=2), address)
        tab.storage.room = used(tab.storage)
        assert tab.restore(text).totals().won == wins
        assert shown(tab) == ("delft" if wins else address)


def test_a_backup_brings_it_along_but_replaces_another_only_with_the_settings():
    text = backup_of(pick(Tab(), CAT))
    assert shown(Tab().restore(text)) == CAT
    red = Tab().set(back="red").act("backup").act("import").send(FilePicked("kopie.json", text))
    assert "je foto" in red.view.dialog.html
    assert (shown(red.act("restore")), red.view.photo) == ("red", CAT)
    tab = pick(Tab(), DOG)
    assert shown(tab.restore(text)) == DOG
    tab.act("import").send(FilePicked("kopie.json", text))
    assert shown(tab.act("with_settings")) == CAT
    assert tab.restore(backup_of(Tab().set(large=True))).view.photo == CAT


def test_the_games_of_a_backup_come_in_when_its_photo_does_not_fit():
    text = backup_of(pick(Tab(deal=1).play(WINS[0].moves), CAT))
    tab = Tab(Storage(room=10_000)).restore(text)
    assert (tab.totals().won, shown(tab)) == (1, "delft")
    assert "De foto past er niet bij" in tab.view.dialog.html


@pytest.mark.parametrize("text", [*NO_PICTURES, 7, [CAT]], ids=lambda text: str(text)[-24:])
def test_what_is_no_small_jpeg_never_reaches_the_page(text):
    tab = pick(Tab(), CAT)
    other = Tab().restore(json.dumps(json.loads(backup_of(tab)) | {"photo": text}))
    assert "is beschadigd" in other.view.dialog.html
    tab.storage.items[KEY] = str(text)
    again = Tab(tab.storage)
    assert "je foto" in again.notice.text
    for each in (other, again, Tab().send(Recovered({"photo": str(text)}))):
        assert (each.view.photo, shown(each)) == ("", "delft")


def test_the_second_copy_has_a_photo_that_was_chosen_or_removed():
    items = pick(Tab(), CAT).storage.items
    lost = Recovered({"photo": CAT, "settings": items["klondike:settings"]})
    assert shown(Tab(Tab().send(lost).storage)) == CAT
    assert Tab(Storage(items)).send(Recovered({"photo": ""})).view.photo == ""
    assert shown(pick(Tab(), DOG).send(lost)) == DOG
    erased = Tab().act("erase_all").act("erase")
    assert Tab(erased.storage).send(lost).view.photo == erased.send(lost).view.photo == ""


@pytest.mark.slow
def test_an_earlier_release_reads_the_settings_and_the_backup():
    old, tab = old_release.third(), pick(Tab().set(felt="wine"), CAT)
    store = old.store.Store(tab.storage)
    theirs = old.settings.load(store)
    assert (theirs.felt, theirs.back, store.troubles) == ("wine", "delft", [])
    assert old.backup.read(backup_of(tab), 1_900_000_000).settings == theirs
    old.settings.save(store, theirs._replace(back="red"))
    assert shown(tab.send("storage_changed")) == "red"
