"""What Statistieken shows, and what it leaves out."""

import re

from game.storage import ids, results
from game.storage.results import Result
from tests.fakes import Tab

NOON = 1_795_953_600  # 29 November 2026


def shown(*games):
    """Each game is what sets it apart from an ordinary win in a minute."""
    tab = Tab()
    for at, game in enumerate(games):
        when = NOON + at
        usual = Result(ids.fresh(when), True, when, 9 + at, 1, "none", False, 60, 99, None, when)
        results.add(tab.store, usual._replace(**game))
    return tab.act("statistics").view.dialog.html


def rows(html, kind="tr"):
    found = re.findall(f"<{kind}>(.*?)</{kind}>", html)
    return [" ".join(re.sub("<.*?>", " ", row).split()) for row in found]


def test_it_opens_with_a_picture_of_the_share_won():
    html = shown({}, {"won": False}, {}, {})
    assert re.search('class="sheet"[^>]*><div[^>]*><svg class="plate"', html)
    assert all(part in html for part in ('"75 100"', ">75%<", ">3 van de 4 gewonnen<"))
    assert "laatste" not in html
    assert "Je laatste 20 spellen: 19\u00a0gewonnen" in shown(*[{}] * 20, {"won": False})
    assert "Je eerste overwinning!" in shown({})
    assert "overwinning" not in shown({"won": False}) + shown({}, {"won": False})


def test_there_is_no_column_of_zeros():
    assert rows(shown()) == ["Gewonnen 0"]
    assert rows(shown({"won": False})) == ["Gewoon spel 1 kaart", "Gespeeld 1", "Gewonnen 0"]
    html = shown({}, *[{"draw": 3, "won": False}] * 2)
    assert rows(html)[0] == "Gewoon spel 1 kaart"
    assert "Met 3 kaarten per keer: 2 gespeeld, nog niet gewonnen." in html
    assert rows(shown({"draw": 3}, {"draw": 3, "helped": True})) == [
        "Gewoon spel 3 kaarten",
        "Gespeeld 2",
        "Gewonnen 2",
        "Gewonnen zonder hulp 1",
        "Nu op rij 2",
        "Meeste op rij 2",
        "Snelste tijd 1:00",
        "Minste zetten 99",
    ]


def test_draw_modes_stand_side_by_side_and_vegas_apart():
    vegas = {"won": False, "scoring": "vegas", "score": -42}
    found = rows(shown({}, {"draw": 3}, {"draw": 3, "won": False}, vegas))
    assert found[:5] == [
        "Gewoon spel 1 kaart 3 kaarten",
        "Gespeeld 1 2",
        "Gewonnen 1 1",
        "Percentage 100% 50%",
        "Nu op rij 1 \u2013",
    ]
    assert found[-5:] == rows(shown(vegas))
    assert found[-1] == "Saldo \u221242"


def test_the_best_times_are_the_five_fastest_wins_without_help_under_the_same_rules():
    others = ({"seconds": 5, **how} for how in ({"helped": True}, {"won": False}, {"draw": 3}))
    wins = (
        {"seconds": time, "moves": 100 + at} for at, time in enumerate((90, 70, 70, 99, 61, 80))
    )
    assert rows(shown(*others, *wins), "li") == [
        f"{time} {moves} zetten 29 november"
        for time, moves in (
            ("1:01", 104),
            ("1:10", 101),
            ("1:10", 102),
            ("1:20", 105),
            ("1:30", 100),
        )
    ]
