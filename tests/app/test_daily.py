"""The way to the daily deal, its calendar, the tiles and the wall."""

import re
from datetime import date

import pytest

from game.app.daily.tile import Tiles
from game.deals import catalogue
from game.deals.days import FIRST_DAY
from tests.fakes import TODAY, Storage, Tab
from tools.scenes import WINS

WIN = WINS[0].moves.split()
NOVEMBER, DECEMBER = (date(2026, month, 1).toordinal() for month in (11, 12))


@pytest.fixture(autouse=True)
def known_deals(monkeypatch):
    """Today's deal is 1, for which a winning line is known."""
    monkeypatch.setattr(catalogue, "daily", lambda day: 1 if day == TODAY else day)


def having_won(days):
    """These days, as an earlier release stored them."""
    page = "".join(f"day{day:011} +{nth:08x} {day} 1n 60 99\n" for nth, day in enumerate(days))
    return Tab(Storage({"klondike:log:00000": "version 2\n" + page}))


def is_invited(tab):
    return 'data-do="today"' in tab.wait(30).view.line["welcome"]


def month(tab, day):
    return tab.act("calendar").act("month", day).view.dialog.html


def test_the_invitation_waits_for_a_second_game_and_goes_with_its_first_move():
    tab = Tab(deal=2)
    assert not is_invited(tab)
    assert not is_invited(tab.play("draw").act("restart"))
    assert is_invited(tab.act("new"))
    assert not is_invited(tab.play("draw"))
    assert is_invited(Tab(tab.act("new").storage))


def test_the_invitation_ends_once_the_deal_is_opened_and_is_back_the_next_day():
    tab = having_won([NOVEMBER])
    other = Tab(tab.storage)
    assert is_invited(tab)
    assert tab.act("today").context.session.attempt.day == TODAY
    assert not is_invited(tab)
    tab.act("new")
    assert not any(map(is_invited, (tab, other.send("storage_changed"), Tab(tab.storage))))
    tab.clock.day += 1
    assert is_invited(tab)


@pytest.mark.parametrize("remembered", [None, "nonsense"])
def test_a_day_that_was_played_elsewhere_has_been_opened(remembered):
    storage = Tab().wait(1).daily(TODAY).play(WIN).act("new").storage
    del storage.items["klondike:day_opened"]
    storage.items |= {"klondike:day_opened": remembered} if remembered else {}
    assert not is_invited(Tab(storage))


def test_the_calendar_follows_the_date():
    tab = Tab().act("calendar")
    tab.clock.day += 7
    assert "januari 2027" in tab.wait(60).view.dialog.html
    tab.clock.day += 1
    assert tab.act("today").game.number == catalogue.daily(TODAY + 8)
    assert not tab.wait(61).timers


def test_the_calendar_does_not_invite_to_a_deal_that_is_won():
    assert 'data-do="today"' in having_won([TODAY - 1]).act("calendar").view.dialog.html
    assert 'data-do="today"' not in having_won([TODAY]).act("calendar").view.dialog.html


def test_every_day_of_a_month_adds_something_and_the_last_adds_the_corners():
    pages = [month(having_won(range(NOVEMBER, NOVEMBER + n)), NOVEMBER) for n in range(31)]
    tiles = [re.search('<svg class="painting".*?</svg>', html)[0] for html in pages]
    assert len(set(tiles)) == 31
    assert [tile.count("#step-") for tile in tiles[:20]] == list(range(20))
    assert ["<image" in tile for tile in tiles] == [n >= 20 for n in range(31)]
    assert ["De zwaan" in html for html in pages] == [n >= 20 for n in range(31)]
    assert ['#ornaments" class="unpainted"' in tile for tile in tiles] == [True] * 30 + [False]
    assert ['data-do="as_back"' in html for html in pages] == [n >= 20 for n in range(31)]


def test_a_win_paints_the_next_step_in_view_of_the_player():
    tab = having_won([DECEMBER, DECEMBER + 4, NOVEMBER]).daily(TODAY).play(WIN).wait(5)
    html = tab.view.dialog.html
    assert re.findall(r'tile-(\d+).svg#([\w-]+)" class="wet"', html) == [("12", "step-3")]
    assert "3 van de 20" in html


def test_a_day_that_the_coach_finished_is_grey_until_the_player_wins_it():
    tab = Tab().daily(TODAY).play(WIN[:-3]).act("demo")
    while not tab.view.dialog:
        tab.think().wait(1)
    assert '#step-1" class="coach"' in tab.view.dialog.html
    assert "25 december, uitgespeeld door de coach" in month(tab, TODAY)
    html = month(tab.daily(TODAY).play(WIN).wait(5), TODAY)
    assert '#step-1" class="player"' in html
    assert "coach" not in html


def test_days_past_twenty_repaint_the_steps_of_the_coach():
    won = {NOVEMBER + n: "coach" if n in (2, 5, 20) else "player" for n in range(22)}
    painters = Tiles(won).of_day(NOVEMBER).painters()
    assert [day - NOVEMBER for day in painters] == [0, 1, 21, *range(3, 20)]


def test_the_wall_has_each_year_with_a_tile_and_leads_to_its_month():
    may = date(2024, 5, 1).toordinal()
    tab = having_won(range(may, may + 31)).act("calendar").act("wall")
    html = tab.view.dialog.html
    assert re.findall("<h3>(.*?)</h3>", html) == ["2026", "2024"]
    assert "mei 2024: De ooievaar. De hele maand gewonnen!" in html
    assert "Oefening baart kunst" in tab.act("month", may).view.dialog.html


@pytest.mark.parametrize(("days", "backs"), [(19, []), (20, ["tile-11"])])
def test_only_a_whole_tile_is_offered_as_a_back(days, backs):
    html = having_won(range(NOVEMBER, NOVEMBER + days)).act("settings").view.dialog.html
    assert re.findall(r'value="(tile-\d+)"', html) == backs


def test_a_tile_stays_the_back_after_a_reload_and_on_a_new_device():
    tab = having_won(range(NOVEMBER, NOVEMBER + 20))
    month(tab, NOVEMBER)
    tab.act("as_back", "tile-11")
    for device in (Tab(tab.storage), Tab().restore(tab.context.session.write_backup())):
        assert device.view.look["data-back"] == "tile-11"


def shown_month(tab):
    return re.search("<h3>(.*?)</h3>", tab.act("calendar").view.dialog.html)[1]


def hung(tab):
    return re.findall("<span>([a-z]+)</span>", tab.act("calendar").act("wall").view.dialog.html)


def test_the_wall_names_its_months_and_gives_no_picture_away():
    tab = having_won([NOVEMBER])
    assert " ".join(hung(tab)) == tab.context.say("date.months")
    html = tab.view.dialog.html
    assert re.findall(r"tile-(\d+).svg#step-(\d+)", html) == [("11", "1")]
    assert not re.search("<image|zwaan|schaatser|disabled", html)
    assert "november 2026: Het eerste van de 20 stukjes is geschilderd." in html


def test_in_january_the_wall_has_one_new_tile_above_last_year():
    tab, newcomer = having_won([NOVEMBER]), Tab()
    tab.clock.day = newcomer.clock.day = date(2027, 1, 1).toordinal()
    assert (hung(tab)[:3], len(hung(tab))) == (["januari", "januari", "februari"], 13)
    assert hung(newcomer) == ["januari"]


def test_the_calendar_opens_on_the_month_being_caught_up_for_the_rest_of_the_day():
    tab = Tab().daily(NOVEMBER + 2).play("draw")
    assert shown_month(tab) == shown_month(Tab(tab.act("new").storage)) == "november 2026"
    assert shown_month(tab.act("today")) == "december 2026"
    assert shown_month(tab.act("new")) == "november 2026"
    tab.clock.day += 1
    assert shown_month(tab) == "december 2026"


@pytest.mark.parametrize("picked", ["0", "1", "999999999"])
def test_a_remembered_day_that_cannot_be_played_is_passed_over(picked):
    items = {"klondike:day_picked": picked, "klondike:day_picked_on": str(TODAY)}
    assert shown_month(Tab(Storage(items))) == "december 2026"


def test_each_day_stands_under_its_weekday_and_none_after_today_can_be_played():
    html = having_won([DECEMBER + 1]).act("calendar").view.dialog.html
    assert "zo</b><span></span><button" in html  # 1 December 2026 is a Tuesday
    days = re.findall(r'<button[^>]*"daily"([^>]*)>.*?<span>(\d+)', html)
    assert [int(number) for _, number in days] == list(range(1, 32))
    for nth, (attributes, _) in enumerate(days):
        assert f'data-value="{DECEMBER + nth}"' in attributes
        assert ("disabled" in attributes, "current" in attributes) == (nth > 24, nth == 24)
        assert ("gewonnen" in attributes) == ('class="player"' in attributes) == (nth == 1)


def test_the_arrows_go_a_month_at_a_time_between_the_first_day_and_today():
    def arrows(day):
        found = re.findall(r'"month" id="\w+" data-value="(\d+)"([^>]*)>', month(Tab(), day))
        return [None if "disabled" in rest else int(to) for to, rest in found]

    assert arrows(NOVEMBER + 9) == [NOVEMBER - 1, DECEMBER]
    assert arrows(TODAY) == [DECEMBER - 1, None]
    assert arrows(FIRST_DAY) == [None, FIRST_DAY + 31]


@pytest.mark.parametrize(
    ("days", "told"),
    [
        (0, "De tegel van november</b><p>Win een dag"),
        (2, "2 van de 20 stukjes"),
        (20, "De zwaan</b><p>De tegel is af. Nog 10 dagen"),
        (29, "Nog 1 dag voor de hoekjes"),
        (30, "De hele maand gewonnen!</p><q>Waar een wil is"),
    ],
)
def test_the_caption_says_how_far_the_tile_is(days, told):
    html = month(having_won(range(NOVEMBER, NOVEMBER + days)), NOVEMBER)
    assert told in html
    assert ("<q>" in html) == (days == 30)


@pytest.mark.parametrize(("ago", "run"), [((0,), []), ((0, 1, 3), ["2"]), ((1, 2, 3), ["3"])])
def test_the_calendar_tells_a_run_of_two_days_or_more(ago, run):
    html = having_won([TODAY - days for days in ago]).act("calendar").view.dialog.html
    assert re.findall(r"(\d+) dagen op rij", html) == run
    assert ("is uit. Morgen" in html) == (0 in ago)


def test_a_bead_lies_at_its_day_on_the_ring_clockwise_from_the_top():
    february = date(2026, 2, 1).toordinal()
    html = month(having_won([february, february + 7, february + 14]), february)
    beads = re.findall(r"M(\S+) (\S+)a3 3", html)
    assert [(float(x), float(y) + 3) for x, y in beads] == [(0, -86), (86, 0), (0, 86)]


def test_a_tile_stays_on_the_wall_when_the_clock_goes_back():
    tab = having_won([NOVEMBER])
    tab.clock.day = date(2026, 2, 1).toordinal()
    assert hung(tab) == ["januari", "februari", "november"]
