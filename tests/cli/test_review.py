import io
import json
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli.main import main
from game.engine.deals import deal
from game.engine.position import Rules
from game.engine.rules import replay
from tests.coach.reviews import SCENES
from tests.layouts import DIGITS

ROOT = Path(__file__).parents[2]
SHORT = '{"deal": 1, "moves": ["AH>f1", "draw"]}'


@pytest.fixture
def review(capsys, monkeypatch):
    def run(data, *arguments):
        data = data.encode() if isinstance(data, str) else data
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        status = main(["review", "--jobs", "1", *arguments, "-"])
        return status, *capsys.readouterr()

    return run


def rows(text):
    return [json.loads(line) for line in text.splitlines()]


def line_for(scene):
    return json.dumps({"deal": scene.deal, "draw": scene.draw, "moves": scene.moves.split()})


def test_json_keeps_to_the_contract(review):
    status, out, err = review(line_for(SCENES[9]), "--json")
    (row,) = rows(out)
    assert (status, err) == (0, "")
    assert list(row)[:5] == ["deal", "given_away", "lesson", "lost_at", "moments"]
    assert (row["deal"], row["lost_at"], row["lesson"]) == (9, 22, "count_threes")
    moment = row["moments"][-1]
    assert list(moment)[:5] == ["move", "kind", "lesson", "better", "text"]
    assert (moment["move"], moment["kind"]) == (22, "mistake")
    assert row["given_away"] >= moment["cost"] > 0
    assert f"{moment['cost']}%" in moment["text"]
    replay(deal(9, Rules(3)), [*SCENES[9].moves.split()[:21], *moment["better"]])


def test_lost_at_is_zero_if_it_never_could_be_won_and_null_without_a_loss(review):
    _, out, _ = review('{"deal": 319, "draw": 3, "moves": ["draw"]}\n' + SHORT, "--json")
    assert [(row["lost_at"], row["moments"]) for row in rows(out)] == [(0, []), (None, [])]


def test_what_autoplay_prints_fits_and_it_needs_no_install():
    def command(*words, stdin=""):
        words = [sys.executable, "-S", "-m", "game", *words, "--draw", "3", "--json"]
        return subprocess.check_output(words, input=stdin, text=True, cwd=ROOT)

    played = command("autoplay", "319", "1690")
    reviewed = rows(command("review", "--jobs", "2", "-", stdin=played))
    assert [(row["deal"], row["lesson"]) for row in reviewed] == [("319", None), ("1690", None)]


def test_a_deal_may_be_written_in_digits(review):
    _, out, _ = review(json.dumps({"deal": DIGITS, "moves": []}), "--json")
    assert rows(out)[0]["deal"] == DIGITS


def test_whole_numbers_may_have_a_point(review):
    with_points = '{"deal": 1.0, "draw": 1.0, "moves": ["AH>f1", "draw"]}'
    assert review(with_points, "--json") == review(SHORT, "--json")


def test_without_json_it_tells_the_story_in_either_language(review):
    assert review(SHORT)[1].startswith("1: Toen je stopte, was dit spel nog te winnen.")
    assert review(SHORT, "--lang", "en")[1].startswith("1: When you stopped")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("deal,moves", "is not a JSON object"),
        ("[" * 100_000, "is not a JSON object"),
        ('{"moves": []}', '"deal" is missing'),
        ('{"deal": "1-5", "moves": []}', "not a deal number"),
        ('{"deal": true, "moves": []}', "not a deal number"),
        ('{"deal": 0, "moves": []}', "0"),
        ('{"deal": 1}', '"moves" must be a list'),
        ('{"deal": 1, "moves": [3]}', '"moves" must be a list'),
        ('{"deal": 1, "draw": 2, "moves": []}', "must be 1 or 3"),
        ('{"deal": 1, "scoring": "vegas", "moves": []}', "limit on passes"),
        ('{"deal": 1, "moves": ["draw", "nonsense"]}', "move 2: "),
        ('{"deal": 1, "moves": ["draw", "KS>f1"]}', "use --draw"),
        (json.dumps({"deal": 1, "moves": ["draw"] * 20_001}), "too many moves"),
    ],
    ids=lambda text: text[:40],
)
def test_a_bad_line_is_named_by_its_number_and_costs_no_other_its_review(review, line, message):
    status, out, err = review(f"{SHORT}\n\n{line}\n{SHORT}\n", "--json")
    assert (status, len(rows(out))) == (2, 2)
    assert err.startswith("klondike review: line 3: ")
    assert message in err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_file_may_be_saved_in_any_usual_way(review, encoding, end):
    text = f'{end} {SHORT} {end}{SHORT[:-1]}, "note": "één"}}{end}{end}'
    assert review(text.encode(encoding), "--json") == review(f"{SHORT}\n{SHORT}", "--json")


def test_no_file_and_no_game_are_said(review, capsys, tmp_path):
    assert "no game in it" in review("\n")[2]
    assert main(["review", str(tmp_path / "games.jsonl")]) == 2
    assert "No such file" in capsys.readouterr().err
