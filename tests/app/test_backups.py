import pytest

from game.app.effects import SaveFile
from game.app.messages import Sent
from game.player import backup
from tests.fakes import Tab
from tools.scenes import WINS


def exported(tab):
    return tab.act("backup").act("export").asked_for(SaveFile)[0].text


def restore(tab, text, name="kopie.json"):
    return tab.restore(text, name)


@pytest.fixture
def old():
    return Tab(deal=1).play(WINS[0].moves).act("new").play("draw draw").set(large=True)


@pytest.mark.parametrize("resave", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")])
def test_all_moves_to_a_new_device(old, resave):
    new = restore(Tab(), resave(exported(old)))
    assert (new.game, new.settings, new.figures()) == (
        old.game,
        old.settings,
        old.figures(),
    )


def test_restoring_merges_without_doubling(old):
    text, new = exported(old), Tab(deal=2).play(WINS[1].moves).act("new")
    assert "Er is 1 spel bijgekomen" in restore(new, text).view.dialog.html
    once = dict(new.storage.items)
    assert "Er zijn 0 spellen" in restore(new, text).view.dialog.html
    assert (new.storage.items, new.figures()[:2]) == (once, (2, 2))
    assert restore(old, exported(new)).figures()[:2] == (2, 2)


def test_restoring_does_not_cost_the_game_in_hand(old):
    new = Tab(deal=2).play("draw")
    game = new.game
    assert "terug naar je vorige" in restore(new, exported(old)).view.dialog.html
    assert new.act("back").game == game


def test_an_untouched_game_in_the_file_leaves_ours_in_hand():
    new = Tab(deal=2).play("draw")
    game = new.game
    assert (restore(new, exported(Tab(deal=1))).game, new.figures().played) == (game, 0)


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda _: "", "geen reservekopie"),
        (lambda _: '{"format": "other"}', "geen reservekopie"),
        (lambda _: "[" * 100_000, "geen reservekopie"),
        (lambda text: text[:-40], "beschadigd"),
        (lambda text: text.replace(" W ", " X "), "beschadigd"),
        (lambda text: text.replace("draw draw", "draw KS>f1"), "beschadigd"),
        (lambda text: text.replace('"version": 1', '"version": 2', 1), "nieuwere versie"),
        (lambda text: text + " " * backup.MAX_BYTES, "hoogstens 20 MB"),
        (lambda _: None, "hoogstens 20 MB"),
    ],
)
def test_a_bad_file_is_refused_by_name_and_changes_nothing(old, spoil, why):
    new = Tab(deal=2).play("draw")
    before = dict(new.storage.items)
    html = restore(new, spoil(exported(old)), "<i>.json").view.dialog.html
    assert why in html
    assert "&lt;i&gt;.json" in html
    assert new.storage.items == before


def test_restoring_does_not_cost_the_previous_game_either(old):
    new = Tab(deal=2).play("draw")
    game = new.game
    assert restore(new.act("new"), exported(old)).act("back").game == game


@pytest.mark.parametrize(
    ("outcome", "said"),
    [("saved", "is opgeslagen"), ("shared", "is opgeslagen"), ("failed", "niet gelukt")],
)
def test_saving_a_backup_says_how_it_ended(outcome, said):
    tab = Tab().act("backup").act("export")
    assert said in tab.send(Sent(outcome)).view.dialog.html
    assert said not in tab.act("export").send(Sent("cancelled")).view.dialog.html
