"""Every button that opens a share sheet or a file picker behaves alike."""

import re

import pytest

from game.app.effects import PickFile, SaveFile, Share
from game.app.messages import DIALOG_NAMES, Sent
from tests.fakes import Storage, Tab
from tools.scenes import WINS, crowded

BUTTON = re.compile(r'<button[^>]* data-do="(\w+)"(?:[^>]* data-value="([^"]*)")?[^>]*>')


def opened(name):
    if name == "win":
        return Tab(deal=1, still=True).play(WINS[0].moves).wait(9)
    return Tab(Storage(crowded(1, 1)), deal=1).act(name)


@pytest.mark.parametrize("name", sorted({*DIALOG_NAMES, "win"}))
def test_just_the_buttons_that_hand_over_are_marked_and_can_ask_for_another_tap(name):
    buttons = {found[1]: found for found in BUTTON.finditer(opened(name).view.dialog.html)}
    assert buttons
    for choice, found in buttons.items():
        tab = opened(name)
        (again, *_) = (x for x in BUTTON.finditer(tab.view.dialog.html) if x[1] == choice)
        hands_over = tab.act(choice, again[2] or "").asked_for(Share | SaveFile | PickFile)
        assert bool(hands_over) == ("data-needs-tap" in found[0]), choice
        if hands_over:
            assert "nog een keer" in tab.send(Sent("tap_again")).view.dialog.html
            assert "nog een keer" not in tab.act(choice, again[2] or "").view.dialog.html


def test_a_link_that_failed_is_not_offered_in_another_dialog():
    tab = Tab(deal=1).act("share").act("send", "deal").act("close").act("backup")
    assert "<input" not in tab.send(Sent("failed")).view.dialog.html


def test_only_a_won_game_is_shared_as_won_with_its_time():
    moves = WINS[0].moves.split()
    tab = Tab(deal=1, still=True).play(moves[:-1]).wait(75).act("share")
    (deal,) = tab.act("send", "deal").asked_for(Share)
    assert (deal.text, deal.to_copy) == ("Krijg jij dit potje patience uit?", "")
    (won,) = tab.act("close").play(moves[-1:]).wait(9).act("share").act("send").asked_for(Share)
    assert f"{len(moves)} zetten, 1:15" in won.text
