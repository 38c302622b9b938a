"""One mode has the table at a time, and every control in view is about what is on it."""

import re

import pytest

from game.app.effects import KeepAwake, PlaySound
from game.app.messages import TABLE_ACTIONS, Clicked, Command, OpenReview, Solve
from game.app.practice import collection
from game.table.buttons import Target
from tests.fakes import TODAY, Storage, Tab
from tools.scenes import BLUNDER, STUCK, WINS, stored

WIN = WINS[0].moves.split()
STARTS = {
    "demo": lambda tab: tab.send(Command("demo")),
    "finish": lambda tab: tab.send(Command("finish")),
    "review": lambda tab: tab.send(OpenReview(tab.context.session.attempt)),
    "puzzle": lambda tab: tab.send(Solve((collection.by_number(1),))),
}


def nearly_won():
    return Tab(Storage(stored(WINS[0].game(-3)))).think()


def bar(tab, name):
    return tab.send(Clicked(Target("button", name)))


def offered(tab):
    buttons = re.findall("<button[^>]*>", tab.view.dialog.html)
    working = "".join(each for each in buttons if " disabled" not in each)
    return set(re.findall('data-do="(.*?)"', working))


@pytest.mark.parametrize("first", STARTS)
@pytest.mark.parametrize("second", ["review", "puzzle"])
def test_a_mode_stops_the_one_before(first, second):
    tab = STARTS[first](nearly_won())
    game = tab.game
    STARTS[second](tab)
    assert (KeepAwake(is_on=False) in tab.effects) == (first == "demo")
    assert (tab.wait(30).view.panel.name, tab.game) == (second, game)
    if second == "review":
        assert 'data-review="complete"' in tab.think().panel
    assert tab.act("close").act("hint").think().notice.hint


@pytest.mark.parametrize(
    ("scoring", "moves", "has_review"), [("none", 0, False), ("none", 5, True), ("vegas", 5, False)]
)
def test_the_menu_the_list_and_the_review_agree_on_what_can_be_reviewed(scoring, moves, has_review):
    tab = Tab(deal=1, scoring=scoring).play(WIN[:moves])
    assert ("review" in offered(tab.act("menu"))) == has_review
    assert ("look_back" in offered(tab.act("games"))) == has_review
    assert bool(tab.act("review").panel) == has_review


# Another tab


def test_a_win_in_another_tab_leaves_a_puzzle_and_the_tips_after_it_alone():
    storage = nearly_won().storage
    tab = Tab(storage, puzzle=1)
    before = tab.panel
    other = Tab(storage).play(WIN[-3:])
    view = tab.send("storage_changed").wait(10).view
    assert (tab.panel, view.dialog, view.table.figure) == (before, None, None)
    other.wait(5).act("again")
    assert tab.send("storage_changed").act("close").act("hint").think().notice.hint


@pytest.mark.parametrize("event", ["shown", "hidden"])
def test_only_the_tab_in_which_a_game_is_won_celebrates(event):
    tab = nearly_won().set(sound=True).send(event)
    assert Tab(tab.storage).play(WIN[-3:]).view.table.figure == "cascade"
    tab.send("storage_changed")
    assert (tab.asked_for(PlaySound), tab.spoken) == ([], [])
    assert (tab.view.dialog.name, tab.view.table.figure) == ("win", "still")


def test_a_win_in_another_tab_leaves_an_open_dialog():
    tab = nearly_won().act("settings")
    Tab(tab.storage).play(WIN[-3:])
    assert tab.send("storage_changed").wait(10).view.dialog.name == "settings"


def test_afmaken_that_ends_out_of_sight_has_no_show():
    tab = nearly_won().set(sound=True).act("finish").send("hidden").wait(10)
    assert PlaySound("win") not in tab.effects
    assert (tab.view.dialog.name, tab.view.table.figure) == ("win", "still")


@pytest.mark.parametrize("action", ["undo", "new"])
def test_a_review_stays_and_gets_its_answer_when_another_tab_goes_on(action):
    alone = Tab(Storage(stored(BLUNDER.game()))).act("review").think()
    tab = Tab(Storage(stored(BLUNDER.game()))).act("review")
    Tab(tab.storage).act(action)
    assert tab.send("storage_changed").think().panel == alone.panel


def test_a_hidden_tab_does_not_use_up_the_word_of_a_dead_end():
    hidden = Tab(Storage(stored(STUCK.game()))).send("hidden").think()
    assert not hidden.context.session.attempt.stuck
    assert "Geen zetten meer" in hidden.send("shown").think().notice.text


# In a puzzle


@pytest.mark.parametrize("press", [lambda tab: bar(tab, "new"), lambda tab: tab.keys("n")])
def test_in_a_puzzle_the_button_for_a_new_game_gives_another_puzzle(press):
    first = Tab(deal=1).play(WIN[:12])
    tab = Tab(first.storage, puzzle=1)
    assert "Volgende" in tab.view.labels["seldom"]
    titles = {re.search("Puzzel [0-9]+", press(tab).panel)[0] for _ in range(6)}
    assert len(titles - {"Puzzel 1"}) == 6
    assert (tab.act("close").game, tab.totals().played) == (first.game, 0)
    assert "Nieuw spel" in tab.view.labels["seldom"]


def test_another_puzzle_keeps_to_the_lesson_and_goes_round_when_all_were_shown():
    lesson = collection.by_number(1).lesson
    count = sum(each.lesson == lesson for each in collection.entries())
    tab = Tab().send(Solve((collection.by_number(1),), lesson))
    for _ in range(count - 1):
        bar(tab, "new")
    assert f"{count} van {count}" in tab.panel
    assert f"1 van {count}" in bar(tab, "new").panel


def test_the_menu_over_a_puzzle_is_about_the_puzzle():
    first = Tab(Tab(deal=2).play("draw " * 5).storage, deal=1, draw=3).play("draw draw").act("undo")
    puzzle = collection.by_number(1)
    tab = Tab(first.storage, puzzle=1)
    start = tab.view.table.piles
    tab.keys("d")
    assert tab.view.table.piles != start
    menu = bar(tab, "menu").view.dialog.html
    assert ("Puzzel 1" in menu, "Spelnummer" in menu) == (True, False)
    assert offered(tab) & set(TABLE_ACTIONS) == {"restart"}
    assert not offered(tab.act("more_menu")) & set(TABLE_ACTIONS)
    say = tab.context.say
    assert say(f"rules.draw_{puzzle.start.rules.draw}") in tab.act("rules").view.dialog.html
    tab.act("menu").act("restart")
    assert (tab.view.dialog, tab.view.table.piles, tab.game) == (None, start, first.game)


@pytest.mark.parametrize("action", TABLE_ACTIONS)
@pytest.mark.parametrize("mode", ["puzzle", "review"])
@pytest.mark.parametrize("has_dialog", [False, True])
def test_no_action_on_a_panels_table_reaches_the_hidden_game(mode, action, has_dialog):
    tab = Tab(Tab(deal=2).play("draw " * 5).storage, deal=1).play(WIN[:5]).act("undo")
    attempt = STARTS[mode](tab).context.session.attempt
    if has_dialog:
        tab.send(Command("menu"))
    assert tab.send(Command(action)).wait(5).view.panel.name == mode
    assert tab.context.session.attempt == attempt


@pytest.mark.parametrize(
    "choose", [lambda tab: tab.act("choose").act("again"), lambda tab: tab.daily(TODAY)]
)
def test_choosing_a_game_ends_a_puzzle(choose):
    tab = choose(bar(Tab(Tab(deal=1).storage, puzzle=1), "menu"))
    assert (tab.screen, tab.game.number != 1) == (None, True)
