"""Two people, each on a device of their own, with nothing between them but links."""

import re
import subprocess
import sys

import pytest

from game.app.effects import SetAddress, Share
from game.app.messages import LinkFollowed, Recovered, Sent
from game.app.together.reply import Tips
from game.deals import catalogue
from game.deals.linked_games import LinkedGame
from game.engine.notation import parts
from game.engine.rules import legal_moves
from game.solver import solve
from game.storage import backup
from tests.fakes import TODAY, Storage, Tab
from tools.scenes import WINS

WIN = WINS[0].moves.split()


def sent(tab, name=None):
    tab.act("share")
    if name:
        tab.submit("name", name)
    return handed_over(tab.act("send"))


def handed_over(tab):
    (share,) = tab.asked_for(Share)
    assert share.link in share.to_copy
    tab.send(Sent("shared"))
    return share.link.removeprefix("https://example.org/patience/")


def sent_back(tab):
    assert 'data-share="reply"' in tab.view.line["shortcut"]
    return handed_over(tab.act("send_back"))


def asker(count=40):
    tab = Tab(deal=1).play(WIN[:count])
    return tab, sent(tab, "Anna")


def helper():
    return Tab(deal=2).play(WINS[1].moves.split()[:12])


def opened(tab, link):
    return Tab(tab.storage, search=link)


def won(tab, moves=WIN):
    return tab.play(moves[tab.game.cursor :]).wait(9)


def own_things(tab):
    return {key: text for key, text in tab.storage.items.items() if "celebrations" not in key}


def listed(tab):
    return re.findall(r'data-game="(\d+)"', tab.act("games").view.dialog.html)


def text(html):
    return " ".join(re.sub("<[^>]*>", " ", html).split())


def test_a_friends_table_can_be_played_and_won_and_leaves_their_own_things_alone():
    (anna, link), ben = asker(), helper()
    before = own_things(ben)
    ben = opened(ben, link)
    assert (ben.game.position, ben.game.cursor) == (anna.game.position, 40)
    assert "Anna" in ben.notice.text
    ben.act("undo").play(WIN[39:45]).act("hint").think()
    assert ben.notice.hint in legal_moves(ben.game.position)
    assert (listed(ben), ben.totals().played) == (["2"], 0)
    won(ben.act("close")).think()
    assert 'data-share="reply"' in ben.view.dialog.html
    assert own_things(ben) == before
    assert (ben.act("new").game.number, ben.game.cursor, ben.view.dialog) == (2, 12, None)


def test_a_reload_keeps_a_friends_table_and_leaving_it_clears_the_address():
    (anna, link), ben = asker(), helper()
    ben = opened(ben, link).play(WIN[40:44]).wait(1)
    ben = opened(ben, ben.asked_for(SetAddress)[-1].query)
    assert (ben.game.cursor, "Anna" in ben.notice.text) == (44, True)
    assert opened(anna, sent_back(ben)).notice.hint == WIN[40]
    assert ben.act("restart").game.cursor == 40
    assert ben.act("new").asked_for(SetAddress) == [SetAddress("")]


def test_starting_again_leads_to_the_question_also_from_before_it():
    anna, link = asker(6)
    ben = opened(helper(), link).act("undo").act("undo").play("draw draw draw").act("restart")
    assert (ben.game.position, ben.game.cursor) == (anna.game.position, 6)
    assert ben.play(WIN[6:9]).act("restart").act("redo").game.cursor == 9


def test_a_win_on_a_friends_table_is_not_taken_over():
    ben = opened(helper(), asker()[1]).play(WIN[40:]).wait(9)
    assert opened(ben, ben.asked_for(SetAddress)[-1].query).notice.actions == ()
    ben.act("close").act("undo").act("share").act("take_over")
    assert [each.number for each in Tab(ben.storage).context.session.results()] == [2]
    assert Tab(ben.storage).context.session.results_of(ben.game) == []


def test_a_review_counts_as_help_also_on_the_device_that_takes_over():
    tablet = Tab(deal=1).play(WIN[:40]).act("review").think().act("close")
    assert won(Tab(search=sent(tablet)).act("take_over")).totals()[1:3] == (1, 0)


def test_a_hopeless_deal_on_a_friends_table_offers_nothing_that_ends_ones_own_game():
    anna = Tab(deal=6, scoring="vegas")
    assert anna.act("verdict").think().notice.actions == ("again",)
    ben = opened(helper(), sent(anna)).act("verdict").think()
    assert (ben.notice.text, ben.notice.actions) == (Tab().context.say("rewind.never"), ())


def test_a_newcomer_who_has_helped_gets_a_deal_of_their_own():
    ben = Tab(search=asker()[1]).act("new")
    assert (ben.game.number != 1, ben.game.cursor, listed(ben)) == (True, 0, [])


def test_a_helper_who_is_in_the_same_deal_comes_back_to_it():
    ben = opened(Tab(deal=1).play(WIN[:7]), asker()[1]).act("new")
    assert (ben.game.number, ben.game.cursor) == (1, 7)


@pytest.mark.parametrize("leave", [lambda tab: tab.daily(TODAY), lambda tab: tab.act("again")])
def test_any_other_game_ends_the_visit_and_keeps_only_ones_own(leave):
    ben = leave(opened(helper(), asker()[1])).act("draw")
    assert "1" not in listed(Tab(ben.storage))
    assert "2" in listed(Tab(ben.storage))


def test_another_tab_does_not_disturb_a_friends_table():
    ben = opened(helper(), asker()[1])
    Tab(ben.storage).act("draw")
    assert ben.send("storage_changed").game.cursor == 40
    assert ben.act("new").game.cursor == 13


def reply(link, moves, name="Ben"):
    return sent(opened(helper(), link).play(moves), name)


def test_a_reply_becomes_the_tips_and_counts_as_help():
    anna, link = asker()
    anna = opened(anna, reply(link, WIN[40:46]))
    for nth, move in enumerate(WIN[40:46]):
        if nth == 3:
            anna = Tab(anna.storage).act("hint")
        assert (anna.notice.hint, anna.game.cursor) == (move, 40 + nth)
        assert anna.notice.text.startswith("Ben")
        anna.play([move])
    assert (anna.notice.text, anna.notice.hint) == ("Ben heeft tot hier gespeeld.", None)
    assert anna.context.session.attempt.helped
    assert not anna.act("hint").think().notice.text.startswith("Ben")


def test_tips_follow_an_ace_that_went_to_another_foundation():
    anna, link = asker(0)
    anna = opened(anna, reply(link, WIN[:11])).play("AH>f3 AS>f1")
    anna.play(WIN[2:9])
    assert (WIN[9], anna.notice.hint) == ("2S>f2", "2S>f1")


def test_a_tip_follows_a_card_to_the_column_where_the_player_has_it():
    tips = Tips(LinkedGame("reply", game := WINS[0].game(), 0))
    for at, move in enumerate(game.moves):
        position = game.positions[at]
        if ">t" in move and position.top(target := parts(move)[1]):
            mirrored = position._replace(
                columns=position.columns[::-1], closed=position.closed[::-1]
            )
            assert mirrored.top(parts(tips.move(mirrored))[1]) == position.top(target)


def test_tips_go_on_when_safe_cards_go_up_by_themselves():
    anna, link = asker(0)
    anna = opened(anna, reply(link, ["draw", "draw"]))
    anna.set(auto_up=True)
    assert (anna.game.position.cards_up, anna.notice.hint) == (2, "draw")


def test_one_who_has_played_on_is_offered_the_way_back_and_loses_nothing():
    anna, link = asker()
    anna = opened(anna.act("draw").act("draw").act("draw"), reply(link, WIN[40:41]))
    further = anna.game
    assert anna.notice.actions == ("to_question",)
    assert not anna.context.session.attempt.helped
    anna.act("to_question")
    assert (anna.game.cursor, anna.notice.hint) == (40, WIN[40])
    assert anna.act("back").game == further
    assert anna.totals().played == 0


def test_one_who_is_in_another_game_stays_there_until_they_choose():
    anna, link = asker()
    anna = opened(anna.act("new").act("draw"), reply(link, WIN[40:43]))
    assert anna.game.cursor == 1
    assert (anna.act("to_question").game.cursor, anna.notice.hint) == (40, WIN[40])
    assert listed(anna).count("1") == 1


def test_a_reply_is_still_offered_when_a_killed_browser_gets_its_last_moves_back():
    anna = Tab(deal=1).play(WIN[:30])
    disk = Storage(anna.storage.items)
    link = reply(sent(anna.play(WIN[30:40])), WIN[40:43])
    anna = Tab(disk, search=link).send(Recovered({"hand": anna.store.text("hand")}))
    assert (anna.game.cursor, anna.notice.actions) == (40, ("to_question",))
    assert anna.act("to_question").notice.hint == WIN[40]


def test_a_reply_that_went_back_first_starts_from_there():
    anna, link = asker(6)
    ben = opened(helper(), link).act("undo").act("undo").play("draw draw")
    anna = opened(anna, sent_back(ben)).act("to_question")
    assert (anna.game.cursor, anna.notice.hint) == (4, "draw")


@pytest.mark.parametrize("moves", [[], ["draw"] * 24 + ["recycle"]])
def test_a_reply_that_leads_nowhere_says_so(moves):
    anna, link = asker(2)
    assert "geen zetten" in opened(anna, reply(link, moves)).notice.text


def test_the_tips_are_those_of_the_last_reply_whichever_tab_opened_it():
    anna, link = asker(0)
    anna = opened(anna, reply(link, ["draw"]))
    opened(anna, reply(link, WIN[:2], "Cor"))
    assert anna.send("storage_changed").act("hint").notice.hint == WIN[0]
    anna.act("settings").act("erase_all").act("erase").send(LinkFollowed("?deal=1"))
    assert "Cor" not in anna.act("hint").think().notice.text


def test_a_reply_on_another_device_is_a_table_to_look_at():
    other = opened(helper(), reply(asker()[1], WIN[40:43]))
    assert (other.game.cursor, other.view.line["shortcut"]) == (40, "")
    assert other.act("hint").notice.hint == WIN[40]
    assert other.act("new").game.number == 2


@pytest.mark.parametrize("was_dealt", [False, True])
@pytest.mark.parametrize("is_won", [False, True])
def test_a_game_that_is_taken_over_counts_once_also_after_a_restore(was_dealt, is_won):
    tablet = Tab(deal=9 if was_dealt else 1)
    if was_dealt:
        tablet.context.session.deal(WINS[0].game(0))
    tablet.play(WIN[:41]).act("undo").wait(65)
    phone = Tab(search=sent(tablet)).act("take_over").play(WIN[40:50])
    phone = Tab(phone.storage)
    assert (phone.game.cursor, phone.context.session.milliseconds // 1000) == (50, 65)
    if is_won:
        won(phone).act("close")
        tablet.act("new")
    file = backup.write(phone.context.session._games)
    tablet.restore(file).act("close")
    assert (listed(tablet).count("1"), tablet.totals()[:2]) == (1, (is_won, is_won))
    assert is_won or tablet.game.cursor == 50


def test_a_daily_deal_stays_that_days_game_when_taken_over_or_sent_won():
    anna = Tab(deal=9).daily(TODAY - 9)
    line = solve(anna.game.position, states=10**6).moves
    phone = Tab(search=sent(anna.play(line[:20]))).act("take_over")
    ben = opened(helper(), sent(won(anna, line)))
    assert ben.game.number == catalogue.daily(TODAY - 9)
    assert [tab.context.session.attempt.day for tab in (phone, ben)] == [TODAY - 9] * 2


def result(name="Anna"):
    return sent(
        won(Tab(deal=1).play(["draw"] * 24 + ["recycle"]).wait(100), ["x"] * 25 + WIN), name
    )


def test_a_result_gives_the_deal_and_nothing_else_until_both_have_won():
    ben = opened(helper(), result())
    assert (ben.game.number, ben.game.moves) == (1, ())
    assert f"Anna heeft dit spel uit: {len(WIN) + 25} zetten, 1:40" in ben.notice.text
    assert "Anna" not in ben.play(WIN[:30]).act("review").think().panel
    ben = won(Tab(ben.storage))
    assert f'data-rival="{len(WIN) + 25}"' in ben.view.dialog.html
    assert f"Jij {len(WIN)} zetten" in text(ben.view.dialog.html)
    assert (ben.totals().won, ben.totals().unaided) == (1, 0)  # he looked at a review


def test_both_results_have_no_times_for_one_who_hides_the_clock():
    ben = won(opened(helper().set(hide_clock=True), result()))
    assert f"Anna {len(WIN) + 25} zetten" in text(ben.view.dialog.html)
    assert "1:40" not in ben.view.dialog.html


def test_one_who_had_won_it_goes_straight_to_both_games():
    ben = won(Tab(deal=1)).act("again").act("draw")
    before = ben.game
    ben = opened(ben, result()).think()
    assert (ben.view.panel.name, "data-rival" in ben.panel) == ("review", True)
    assert '<path class="other"' in ben.panel
    ben.act("watch", "rival").keys("home", *["arrowright"] * 3)
    assert len(ben.view.table.piles["waste"].cards) == 3
    assert ben.act("close").game == before


def test_ones_own_result_does_not_replace_a_friends():
    ben = won(opened(helper(), result()))
    ben = opened(ben, sent(ben.act("close"), "Ben")).think()
    assert f'data-rival="{len(WIN) + 25}"' in ben.panel
    assert "Cor" in opened(ben, sent(won(Tab(deal=1)), "Cor")).think().panel


def test_without_the_moves_of_ones_own_win_both_results_still_show():
    ben = won(Tab(deal=1)).act("again")
    items = {key: each for key, each in ben.storage.items.items() if "kept" not in key}
    assert "data-rival" in Tab(Storage(items), search=result()).view.dialog.html


def test_a_name_is_given_once_and_stays_text():
    anna = Tab(deal=1).play(WIN[:5])
    sent(anna, "<img src=x>{0}")
    anna = Tab(deal=9).restore(backup.write(anna.context.session._games)).act("close")
    ben = Tab(search=sent(anna))
    assert "&lt;img src=x&gt;{0}" in ben.view.line["notice"]
    assert "<img" not in ben.act("menu").view.dialog.html + ben.act("share").view.dialog.html


@pytest.mark.parametrize(
    ("spoil", "says"),
    [
        (lambda link: link[:-9], "afgebroken"),
        (lambda link: link[:-9] + "z" + link[-8:], "veranderd"),
        (lambda link: link.replace("#g1", "#g2"), "nieuwere versie"),
    ],
)
def test_a_damaged_link_says_so_and_opens_the_deal(spoil, says):
    for tab in (opened(helper(), spoil(asker()[1])), Tab(search=spoil(asker()[1]))):
        assert (tab.game.number, tab.game.moves, says in tab.notice.text) == (1, (), True)


@pytest.mark.parametrize(("dialog", "form"), [("share", "paste"), ("choose", "number")])
def test_a_pasted_message_opens_as_its_link_does(dialog, form):
    message = f"Zie jij het? https://example.org/patience/{asker()[1]} Groetjes"
    ben = helper().act(dialog).submit(form, message)
    assert (ben.view.dialog, ben.game.cursor) == (None, 40)
    ben.act(dialog).submit(form, "https://example.org/?deal=5&draw=3")
    assert (ben.game.number, ben.game.draw, ben.act("undo").game.number) == (5, 3, 2)


def test_a_link_that_is_pasted_after_a_win_is_not_hidden_by_its_dialog():
    ben = won(Tab(deal=1)).act("share").submit("paste", reply(asker()[1], WIN[40:43]))
    assert (ben.view.dialog, ben.notice.actions) == (None, ("to_question",))


def test_a_pasted_message_without_one_link_changes_nothing():
    ben = helper().act("share")
    assert "geen link" in ben.submit("paste", "Zie jij het?").view.dialog.html
    assert "meer links" in ben.submit("paste", "?deal=5 en ?deal=6").view.dialog.html
    assert ben.game.cursor == 12


def test_a_link_works_when_the_game_is_open_already_even_in_a_puzzle():
    ben = Tab(helper().storage, puzzle=3).send(LinkFollowed(asker()[1]))
    assert (ben.view.panel, ben.game.cursor) == (None, 40)


def test_safari_on_an_ipad_helps_to_get_the_link_to_the_app():
    link = asker()[1]
    assert "to_app" not in Tab(search=link, ipad=True, installed=True).notice.actions
    safari = Tab(search=link, ipad=True)
    assert "to_app" in safari.notice.actions
    (share,) = safari.act("to_app").act("copy").asked_for(Share)
    assert (share.link.endswith(link), share.only_copies) == (True, True)


def test_a_player_who_never_shares_loads_none_of_it():
    script = """
import sys
from tests.fakes import Tab
from tools.scenes import WINS
Tab(deal=1).act("hint").think().play(WINS[0].moves).wait(9).act("menu")
print([name for name in sys.modules if name.startswith(("game.app.together", "game.deals.linked"))])
"""
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    assert done.stdout == "[]\n"
