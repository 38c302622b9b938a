"""What the table says and does by itself."""

from game.app.effects import PlaySound, Shake
from game.app.messages import Clicked, Command, Resized
from game.engine.cards import DECK
from game.table.buttons import Target
from tests.fakes import TODAY, Storage, Tab
from tools.scenes import WINS, stored

WIN = WINS[0].moves.split()
NAMES = [name for move in WIN for name in (move.split(">") if ">" in move else ["stock"])]


def labels(tab):
    piles = tab.view.table.piles.values()
    return [
        label for pile in piles for label in (pile.label, *(c.label for c in pile.cards)) if label
    ]


def test_open_cards_have_names_and_closed_ones_are_not_given_away():
    tab = Tab(deal=1).play("AS>f1 JS>t1 draw")
    said, position = labels(tab), tab.game.position
    assert "klavervijf, kolom 3, op 2 dichte kaarten" in said
    assert "schoppentien, kolom 2, op 1 dichte kaart" in said
    assert "schoppenboer, kolom 1, op hartenvrouw" in said
    assert "Stock, 23 kaarten" in said
    for card in DECK:
        pile, index = position.find(card)
        is_open = index >= position.closed_in(pile)
        assert (tab.context.words.cards[card] in " ".join(said)) == is_open


def test_a_move_a_turned_card_a_refusal_and_the_win_are_each_announced_once():
    tab = Tab(deal=1)
    assert tab.play(WIN[:1]).spoken == ["Hartenaas naar boven. Opengedraaid: ruitenvrouw."]
    assert tab.keys(
        "1", "enter", "s", "arrowright", "arrowright", "arrowright", "enter"
    ).spoken == ["Hier begin je met een aas."]
    assert tab.asked_for(Shake) == [Shake(("QH",))]
    assert tab.play(WIN[1:]).spoken == ["Hartenkoning naar boven. Je hebt gewonnen!"]
    assert not tab.wait(1).spoken


def test_the_empty_stock_tells_the_truth():
    def sign(**query):
        return Tab(deal=1, **query).play(["draw"] * 24).view.table.piles["stock"].sign

    assert (sign(), sign(scoring="vegas")) == ("recycle", "spent")


def test_no_card_moves_by_itself_by_default():
    assert Tab(deal=1).play("draw").wait(10).think().game.moves == ("draw",)


def test_safe_cards_go_up_when_asked_but_not_once_undone():
    tab = Tab(Storage(stored(WINS[0].game(0), auto_up=True))).play("draw")
    assert tab.game.moves == ("draw", "AH>f1", "AS>f2")
    tab = Tab(tab.act("undo").storage).play("draw")
    assert tab.game.moves[2:] == ("draw", "AC>f2")


def test_a_card_taken_down_stays_down():
    tab = Tab(Storage(stored(WINS[0].game(10), auto_up=True))).play("2S>t4 draw")
    assert tab.game.position.top("t4") == "2S"


def test_taps_are_explained_once_with_an_offer():
    tab = Tab(deal=1).tap("QH")
    assert tab.notice.actions == ("single_tap",)
    assert not Tab(tab.storage).tap("QH").notice
    assert tab.act("single_tap").wait(1).tap("AH").game.moves == ("AH>f1",)


def test_the_explanation_outlasts_a_double_tap():
    tab = Tab(deal=1).tap("AH").tap("AH")
    assert (tab.game.moves, tab.notice.actions) == (("AH>f1",), ("single_tap",))


def test_legal_targets_are_marked_only_when_asked():
    tab = Tab(deal=1).play(WIN[:2]).tap("JS")
    assert not tab.view.table.rings
    assert tab.set(mark_targets=True).view.table.rings == {"QH": "target", "QD": "target"}


def test_the_focus_follows_a_card_that_keys_moved():
    tab = Tab(deal=1).keys("7", "f", "enter", "1", " ")
    assert (tab.game.moves, tab.view.table.focus) == (("AS>f1", "JS>t1"), "JS")
    assert tab.keys("u").view.table.focus == "QH"


def test_sound_is_off_by_default():
    assert not Tab(deal=1).play("draw").asked_for(PlaySound)
    assert Tab(deal=1).set(sound=True).play("draw").asked_for(PlaySound) == [PlaySound("draw")]


def test_a_refusal_by_key_shows_its_reason():
    assert "om en om rood en zwart" in Tab(deal=1).keys("1", "enter", "3", "enter").notice.text
    assert "niets om ongedaan" in Tab(deal=1).keys("u").notice.text


def test_an_offer_to_install_is_one_button_in_the_menu():
    tab = Tab()
    assert '"install"' not in tab.act("more_menu").view.dialog.html
    assert '"install"' in tab.send("installable").act("more_menu").view.dialog.html
    assert (tab.notice, "install" in tab.act("install").effects) == (None, True)
    assert '"install"' not in tab.act("more_menu").view.dialog.html


def test_looking_changes_nothing():
    """One tab is looked at twice after every message, and the other never."""
    seen, unseen = Tab(deal=1), Tab(deal=1)
    for message in [
        Command("hint"),
        *(Clicked(Target("table", name)) for name in NAMES),
        Command("menu"),
    ]:
        effects = seen.app.update(message)
        assert seen.view == seen.view
        assert effects == unseen.app.update(message)
    assert seen.game.position.won
    assert seen.view._replace(dialog=None) == unseen.view._replace(dialog=None)
    assert seen.view.dialog.html == unseen.view.dialog.html


def test_large_print_and_the_rules_are_offered_once_beside_the_status():
    tab = Tab(deal=1)
    assert ("Grote letters" in tab.view.line["welcome"], tab.notice) == (True, None)
    assert tab.act("large").settings.large
    assert "Grote letters" not in tab.play(WIN[:3]).view.line["welcome"]
    assert "Spelregels" in tab.view.line["welcome"]
    assert not tab.play(WIN[3:10]).view.line["welcome"]
    assert not Tab(tab.act("new").storage).view.line["welcome"]


def test_safe_cards_go_up_as_soon_as_that_is_switched_on():
    assert Tab(deal=1).set(auto_up=True).game.moves == ("AH>f1", "AS>f2")


def test_with_b_v_h_the_words_follow_the_cards():
    tab = Tab(deal=1).play(WIN[:-1]).set(dutch_letters=True)
    assert [label for label in labels(tab) if label.startswith("hartenheer")]
    assert "koning" not in (" ".join(labels(tab)) + tab.act("rules").view.dialog.html).lower()
    assert "schoppenkoning" in " ".join(labels(tab.set(dutch_letters=False)))


def test_the_stock_can_lie_under_the_thumbs():
    tab = Tab(deal=1).send(Resized(820, 1040))
    assert tab.point("stock") < tab.point("t1")
    assert tab.set(low=True).point("stock")[1] > 800


def test_the_table_names_the_daily_deal_by_the_date():
    tab = Tab().daily(TODAY)
    assert tab.view.line["day"] == "Spel van vandaag"
    tab.clock.day += 1
    assert (tab.view.line["day"], tab.act("new").view.line["day"]) == ("Spel van 25 december", "")
