"""What a reader accepts raises nowhere: values are changed within their form, and all is pressed.

`FUZZ_SEEDS=5000 pytest tests/storage/test_fuzz_screens.py` looks further.
"""

import json
import os
import re
from contextlib import suppress
from random import Random

import pytest

from game.app.effects import Share
from game.app.messages import DIALOG_NAMES, Clicked, Recovered
from game.deals.linked_games import LinkedGame, write
from game.engine.cards import DECK, PILES
from game.engine.notation import Unreadable
from game.storage import ids, kept, logs
from game.storage.store import PREFIX
from tests.fakes import TODAY, Storage, Tab
from tests.reference import DATA
from tests.storage.devices import Device
from tools.monkey.app import Controls
from tools.scenes import WINS, stored

SEEDS = range(int(os.environ.get("FUZZ_SEEDS", "25")))
SAMPLES = ("1", "2", "2-logs", "2-logs", "2-logs")
VALUE = re.compile(
    r"day[0-9]{11}|\b[0-9a-f]{8,14}\b|[0-9]+(?:\.[0-9])?\b|[2-9TJQKA][CDHS]|(?<=>)[tf][1-7]"
    r"|draw\b(?!\")|recycle|biggest_pile|true|false"
)


def sample(kind, chance):
    return (DATA / f"formats/{kind}-{chance.choice(SAMPLES)}.json").read_text()


def extreme(value, chance):
    """Another value of the same form."""
    if value.startswith("day"):
        return f"day{chance.choice((0, 1, 366, TODAY + 400, 3_651_693, 3_652_059, 10**11 - 1)):011}"
    if value in DECK:
        return chance.choice((*DECK, "9/", "<b", "é,"))
    if value in PILES:
        return chance.choice((*PILES[2:], "t9", "f0"))
    if len(value) in (8, 14) and re.fullmatch("[0-9a-f]+", value):
        return chance.choice("0f") * len(value)
    if value[0].isdigit():
        ends = ("0.0", "-9.9", "99999.9") if "." in value else ("0", "1", "3", "9" * 9, "9" * 20)
        return chance.choice(ends)
    others = {"true": "false", "false": "true", "draw": "recycle", "recycle": "draw"}
    return others.get(value) or chance.choice(("no_such_lesson", "count_threes", "name"))


def spoiled(text, chance):
    """One kind of value is changed, once or wherever it stands."""
    lines = re.split(r"(\n|\\n)", text)
    for _ in range(chance.randint(1, 4)):
        at = chance.choice([at for at, line in enumerate(lines) if VALUE.search(line)])
        values = list(VALUE.finditer(lines[at]))
        found = chance.choice(chance.choice((values, values[:8])))
        other = extreme(found[0], chance)
        if len(found[0]) > 7 and chance.random() < 0.5:
            lines = [line.replace(found[0], other) for line in lines]
        else:
            lines[at] = lines[at][: found.start()] + other + lines[at][found.end() :]
    return "".join(lines)


def spoiled_storage(chance):
    """A kept game gets the name that fits it, as otherwise its checksum gives it away."""
    items = {}
    for key, text in json.loads(spoiled(sample("storage", chance), chance)).items():
        with suppress(Unreadable):
            is_kept = key.startswith(PREFIX + kept.PREFIX)
            items[PREFIX + kept.name_of(kept.read(text)) if is_kept else key] = text
    return items


def press_any(tab, chance):
    if not tab.screen:
        return
    buttons = Controls(tab.screen.html, tab.screen.id, in_dialog=bool(tab.view.dialog)).buttons
    if names := sorted({each.name for each in buttons} - {"erase", "close"}):
        name = chance.choice(names)
        tab.send(Clicked(chance.choice([each for each in buttons if each.name == name])))
    before = dict(tab.wait(1).storage.items)
    assert tab.view.table
    assert tab.storage.items == before


def press_everything(tab, chance):
    """Each screen, and a few of its buttons deep. Erasing would leave nothing to try."""
    for name in (*DIALOG_NAMES, "games", "games", "practice", "practice", "calendar"):
        tab.act("close").act("close").act(name)
        for _ in range(4):
            press_any(tab, chance)
    # A daily win reads all days and all records, and so does every start after it.
    device = Device(tab.storage)
    device.play_again(f"day{TODAY:011}", WINS[0].game(0))
    after = Tab(device.win().storage).wait(2)
    assert after.view.dialog.name == "win"
    assert after.act("calendar").act("wall").act("statistics").view.dialog


@pytest.mark.parametrize("seed", SEEDS)
def test_storage(seed):
    chance = Random(seed)
    press_everything(Tab(Storage(spoiled_storage(chance))), chance)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_backup(seed):
    chance = Random(seed)
    press_everything(Tab(deal=1).restore(spoiled(sample("backup", chance), chance)), chance)


@pytest.mark.parametrize("seed", SEEDS[::3])
def test_the_second_copy(seed):
    chance = Random(seed)
    lost = {key.removeprefix(PREFIX): text for key, text in spoiled_storage(chance).items()}
    press_everything(Tab().send(Recovered(lost)), chance)


@pytest.mark.parametrize("seed", SEEDS[::3])
def test_a_link(seed):
    chance = Random(seed)
    link = chance.choice(
        ("?deal=104885&draw=1&daily=1", "?deal=7&draw=3&scoring=vegas", "?puzzle=7")
    )
    press_everything(Tab(search=spoiled(link, chance)), chance)


@pytest.mark.parametrize("seed", SEEDS[::5])
def test_what_came_by_link(seed):
    """A line may have the other purpose, another deal's game, or be damaged within its form."""
    chance, tab = Random(seed), Tab(Storage(stored(WINS[0].game(-1))))
    lines = []
    for purpose in ("result", "reply"):
        game = chance.choice((WINS[0], WINS[0], WINS[1])).game(chance.choice((None, None, 0, 30)))
        kind = chance.choice((purpose, purpose, "help", "result", "reply"))
        figures = (chance.choice((0, game.cursor)), chance.choice((0, 10**9)), True, "<b>{0}")
        text = write(LinkedGame(kind, game, *figures))[: chance.choice((None, None, None, 2, 30))]
        lines.append(f"ffffffff {purpose}:{ids.of_deal(ids.deal_of(tab.game))} {text}")
    name = chance.randbytes(chance.choice((0, 5, 99))).hex()
    tab.store.write(logs.RECEIVED.name, logs.RECEIVED.text(lines))
    tab.store.write(logs.NAME.name, logs.NAME.text([f"ffffffff name x{name}"]))
    assert tab.act("hint").act("share").act("send").asked_for(Share)
    tab.submit("name", "Anna").act("close").play(WINS[0].moves.split()[-1:]).wait(9)
    assert tab.act("review").fail().view.panel.name == "review"
    press_everything(tab, chance)


@pytest.mark.parametrize(
    ("old", "new"),
    [("day[0-9]{11}", "day00000000000"), ("day[0-9]{11}", "day99999999999"), ("9[CDHS]>", "9/>")],
)
def test_values_that_once_raised(old, new):
    file = json.loads((DATA / "formats/backup-2-logs.json").read_text())
    parts = json.dumps({name: file[name] for name in ("results", "logs")})
    text = json.dumps(file | json.loads(re.sub(old, new, parts)))
    press_everything(Tab(deal=1).restore(text), Random(1))
