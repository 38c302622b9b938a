import json
import subprocess
import sys

from game.cli.main import main
from game.engine.deals import deal
from game.engine.position import Rules
from game.engine.rules import replay
from game.fair import read_weights_with, weights
from tests.layouts import PYSOL
from tools.setup import ROOT


def rows(text):
    return [json.loads(line) | {"seconds": 0} for line in text.splitlines()]


def test_json_keeps_to_the_contract_and_is_the_same_in_other_processes(capsys):
    arguments = ["autoplay", "--draw", "3", "--json", "3", "7", "10"]
    assert main(arguments) == 0
    lines = rows(capsys.readouterr().out)
    assert [(row["deal"], row["won"]) for row in lines] == [
        ("3", True),
        ("7", False),
        ("10", False),
    ]
    for row in lines:
        assert list(row)[:5] == ["deal", "won", "chance", "moves", "seconds"]
        assert 0 <= row["chance"] <= 1
        assert replay(deal(int(row["deal"]), Rules(3)), row["moves"]).won == row["won"]
    # Without site packages, since it needs no install.
    command = [sys.executable, "-S", "-m", "game", *arguments, "--jobs", "2"]
    assert rows(subprocess.check_output(command, cwd=ROOT, text=True)) == lines


def test_it_reads_a_file_and_sums_up(capsys, tmp_path):
    (tmp_path / "deal.txt").write_text(PYSOL)
    assert main(["autoplay", str(tmp_path / "deal.txt"), "1"]) == 0
    first, second, summary = capsys.readouterr().out.splitlines()
    assert "deal.txt: " in first
    assert second.startswith("Deal 1: won in ")
    assert summary.startswith("2 deals: ")


def test_review_reads_its_lines_whatever_the_deal_was_read_from(capsys, tmp_path):
    (tmp_path / "deal.txt").write_text(PYSOL)
    assert main(["autoplay", "--draw", "3", "--json", str(tmp_path / "deal.txt"), "3"]) == 0
    played = capsys.readouterr().out
    (tmp_path / "games.jsonl").write_text(played)
    assert main(["review", "--json", "--jobs", "1", str(tmp_path / "games.jsonl")]) == 0
    for game, review in zip(rows(played), rows(capsys.readouterr().out), strict=True):
        assert review["deal"] == game["deal"]
        assert (review["outcome"] in ("won", "well_played")) == game["won"]


def test_bad_input_is_one_line_and_status_2(capsys):
    assert main(["autoplay", "1", "9-3"]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert err.startswith("klondike autoplay: ")


def test_damaged_weights_are_one_line_and_status_1(capsys):
    read_weights_with(bytes)
    try:
        assert main(["autoplay", "1"]) == 1
    finally:
        read_weights_with(weights.PATH.read_bytes)
    [line] = capsys.readouterr().err.splitlines()
    assert line.startswith("klondike autoplay: the fair player's weights are damaged")
