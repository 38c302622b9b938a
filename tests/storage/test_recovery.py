"""After a killed browser, storage is as it was a while ago, and the second copy has the rest."""

from random import Random

import pytest

from game.app.messages import Recovered
from game.storage import dealer, friends, marks
from game.storage.store import PREFIX
from tests.fakes import TODAY, Storage, Tab
from tools.scenes import WINS

WIN = WINS[0].moves.split()


class Killed:
    """What is on the disk now, and what `copy.js` hands over of all that happens after."""

    def __init__(self, tab):
        self.tab, self.disk = tab, dict(tab.storage.items)

    def start(self, **query):
        now = self.tab.storage.items
        keys = {key for key in {*now, *self.disk} if now.get(key) != self.disk.get(key)}
        self.lost = {key[len(PREFIX) :]: now.get(key, "") for key in {*keys, PREFIX + "erased"}}
        return Tab(Storage(self.disk), **query)

    def recovered(self, **query):
        return self.start(**query).send(Recovered(self.lost))


def won(tab):
    return tab.play(WIN[tab.game.cursor :]).wait(9)


def erase(tab):
    return tab.act("statistics").act("reset").act("erase").act("close")


def erase_all(tab):
    return tab.act("settings").act("erase_all").act("erase")


def everything(tab):
    session = tab.context.session
    games = [(each.id, each.steps, each.helped) for each in session._games.all_attempts()]
    played = sorted(each for each in games if ">" in each[1] or "draw" in each[1])
    table = (session.attempt.id, session.attempt.steps)
    return table, played, session.results(), session.days_won(), tab.settings


def test_the_last_moves_come_back_without_a_word():
    tab = Tab(deal=1).play(WIN[:5])
    killed = Killed(tab)
    tab.play(WIN[5:20]).act("undo")
    after = killed.recovered()
    assert (after.game, after.notice) == (tab.game, None)
    assert Tab(after.storage).game == tab.game


def test_a_win_comes_back_with_its_dialog_and_counts_once():
    tab = Tab(deal=1).play(WIN[:-20])
    killed = Killed(tab)
    won(tab)
    after = killed.recovered().send(Recovered(killed.lost))
    assert (after.view.dialog.name, after.totals().won, after.totals().played) == ("win", 1, 1)


def test_a_first_visit_comes_back_in_place_of_a_fresh_deal():
    tab = Tab(deal=1).set(large=True).play(WIN[:3])
    killed = Killed(tab)
    killed.disk = {}
    assert everything(killed.recovered()) == everything(tab)


def test_the_next_game_comes_back_with_the_way_to_the_one_before():
    tab = Tab(deal=1).play(WIN[:5])
    killed = Killed(tab)
    tab.play(WIN[5:9]).act("new").act("draw")
    after = killed.recovered()
    assert everything(after) == everything(tab)
    assert list(after.act("back").game.moves) == WIN[:9]


def test_a_mark_and_a_setting_come_back_but_a_choice_made_meanwhile_stands():
    tab = Tab(deal=1).play(WIN[:5])
    killed = Killed(tab)
    marks.add(tab.store, tab.context.session.attempt, mark=7, given_away=3, lesson=None, costs={})
    tab.set(felt="wine", back="red")
    after = killed.start().set(back="blue").send(Recovered(killed.lost))
    assert (after.settings.felt, after.settings.back) == ("wine", "blue")
    assert [each.mark for each in marks.load(after.store)] == [7]


@pytest.mark.parametrize(("meanwhile", "cursor"), [(2, 9), (4, 9), (6, 11)])
def test_the_same_moves_made_meanwhile_lead_to_the_furthest_position(meanwhile, cursor):
    tab = Tab(deal=1).play(WIN[:5])
    killed = Killed(tab)
    tab.play(WIN[5:9])
    after = killed.start().play(WIN[5 : 5 + meanwhile]).send(Recovered(killed.lost))
    assert (list(after.game.moves), after.notice) == (WIN[:cursor], None)


def test_another_move_made_meanwhile_stays_on_the_table_and_the_copy_is_offered():
    tab = Tab(deal=1)
    killed = Killed(tab)
    tab.play(WIN[:9])
    after = killed.start().play("draw").send(Recovered(killed.lost))
    assert (after.game.moves, after.notice.actions) == (("draw",), ("back",))
    assert list(after.act("back").game.moves) == WIN[:9]
    assert after.act("back").game.moves == ("draw",)


@pytest.mark.parametrize("was_first_visit", [False, True])
def test_a_link_to_another_deal_keeps_the_table(was_first_visit):
    tab = Tab(deal=1)
    killed = Killed(tab)
    tab.play(WIN[:9])
    killed.disk = {} if was_first_visit else killed.disk
    after = killed.recovered(deal=5)
    assert after.game.number == 5
    assert list(after.act("back").game.moves) == WIN[:9]


def test_a_copy_that_comes_a_visit_late_leaves_the_table_alone():
    tab = Tab(deal=1)
    killed = Killed(tab)
    tab.play(WIN[:9])
    later = Tab(killed.start().act("new").act("draw").storage)
    before = later.game
    later.send(Recovered(killed.lost))
    assert (later.game, later.notice) == (before, None)
    assert later.context.session.unfinished_at(1)[0].cursor == 9


@pytest.mark.parametrize("way", [erase, erase_all])
def test_an_erase_that_was_lost_is_done_again(way):
    tab = won(Tab(deal=1))
    killed = Killed(tab)
    way(tab.act("close"))
    after = killed.recovered()
    assert everything(after) == everything(tab)
    assert Tab(after.storage).totals().played == 0


def test_what_was_won_after_a_lost_erase_stays():
    tab = won(Tab(deal=1))
    killed = Killed(tab)
    won(erase(tab.act("close")).act("restart"))
    after = killed.start()
    after.act("close").act("new").play("draw draw draw draw").act("new")
    assert after.send(Recovered(killed.lost)).totals()[:2] == (2, 1)


@pytest.mark.parametrize("way", [erase, erase_all])
def test_what_was_erased_before_the_copy_came_stays_erased(way):
    tab = Tab(deal=2).play("draw draw draw draw").act("new")
    killed = Killed(tab)
    won(Tab(tab.storage, deal=1))
    after = way(killed.start()).send(Recovered(killed.lost))
    assert (after.totals().played, after.game.position.won) == (0, False)


@pytest.mark.parametrize(("way", "name"), [(erase, "Anna"), (erase_all, "")])
def test_an_erase_before_the_copy_came_spares_what_it_always_spares(way, name):
    tab = Tab(deal=2)
    killed = Killed(tab)
    tab.act("share").submit("name", "Anna")
    assert friends.name(way(killed.start()).send(Recovered(killed.lost)).store) == name


def test_the_first_erase_of_everything_is_done_again_whole():
    tab = Tab(deal=2).play("draw draw draw draw").act("new")
    killed = Killed(tab)
    erase_all(tab)
    assert killed.recovered().context.session.unfinished_at(2) == []


def test_a_deal_that_was_dealt_is_not_dealt_again():
    tab = Tab()
    killed = Killed(tab)
    tab.act("new").act("new")
    assert dealer.load(killed.recovered().store) == dealer.load(tab.store)


def test_a_day_that_was_left_unfinished_paints_no_tile():
    tab = Tab().daily(TODAY).play("draw draw draw draw").act("new")
    assert (tab.totals().played, tab.context.session.days_won()) == (1, {})
    assert erase(tab).context.session.days_won() == {}


def test_a_copy_that_cannot_be_read_changes_nothing():
    tab = Tab(deal=1).play(WIN[:5])
    before = everything(tab)
    names = ("hand", "previous", "kept:x", "log:00000", "settings", "dealt", "marks", "erased")
    for text in ('{"version": 99}', "version 99\n", "?"):
        assert everything(tab.send(Recovered(dict.fromkeys(names, text)))) == before
    assert not tab.notice


@pytest.mark.parametrize("seed", range(30))
def test_whenever_the_browser_is_killed_all_is_as_it_was(seed):
    chance, tab = Random(seed), Tab(deal=1)
    ways = (
        lambda: tab.act("draw").act("draw"),
        lambda: tab.act("undo"),
        lambda: tab.act("new"),
        lambda: tab.act("restart"),
        lambda: tab.act("back"),
        lambda: tab.daily(TODAY - chance.randrange(3)),
        lambda: tab.set(felt=chance.choice(("wine", "blue"))),
        lambda: erase(tab) if tab.context.session.results() else None,
        lambda: erase_all(tab) if chance.random() < 0.4 else None,
    )
    on_disk = chance.randrange(12)
    for step in range(14):
        if step == on_disk:
            killed = Killed(tab)
        chance.choice(ways + ways[:1] * 4)()
    ours, after = everything(tab), everything(killed.recovered())
    assert after == ours
