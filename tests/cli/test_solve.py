import json
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli.main import main
from game.engine.deals import deal
from game.engine.position import Rules
from game.engine.rules import replay
from tests.layouts import CARDS, DIGITS, JSON, PYSOL, SPACED

ROOT = Path(__file__).parents[2]


def command(*arguments, stdin=""):
    words = [sys.executable, "-m", "game", "solve", *arguments]
    return subprocess.run(words, input=stdin, capture_output=True, text=True, cwd=ROOT, check=False)


def rows(text):
    return [json.loads(line) for line in text.splitlines()]


def test_json_keeps_to_the_contract(capsys):
    assert main(["solve", "--draw", "3", "--seconds", "30", "--json", "1", "319"]) == 0
    won, lost = rows(capsys.readouterr().out)
    assert list(won) == ["deal", "verdict", "moves", "states", "seconds"]
    assert (won["deal"], won["verdict"]) == ("1", "winnable")
    assert replay(deal(1, Rules(3)), won["moves"]).won
    assert (lost["deal"], lost["verdict"], lost["moves"]) == ("319", "unwinnable", [])


def test_out_of_time_is_unknown(capsys):
    assert main(["solve", "--seconds", "0.001", "54"]) == 0
    assert "Deal 54: unknown" in capsys.readouterr().out


def test_a_pass_limit(capsys):
    main(["solve", "--draw", "3", "--passes", "1", "--json", "1"])
    assert rows(capsys.readouterr().out)[0]["verdict"] == "unwinnable"


def test_one_deal_is_shown_with_its_moves(capsys):
    main(["solve", "1"])
    out = capsys.readouterr().out
    assert out.startswith("Deal 1: winnable in ")
    assert "t3     <5D> <9S> 5C" in out
    assert ">f1, " in out


def test_many_deals_get_a_summary_and_on_a_terminal_a_bar(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    main(["solve", "--draw", "3", "1-2", "319"])
    out, err = capsys.readouterr()
    assert len(out.splitlines()) == 4
    assert "2 winnable (66.7%), 1 unwinnable (33.3%), 0 unknown" in out
    assert "] 2 of 3" in err


def test_files_standard_input_and_jobs(tmp_path):
    file = tmp_path / "deal.json"
    file.write_text(JSON)
    done = command("--json", "--jobs", "2", "1", str(file), "-", DIGITS, stdin=PYSOL)
    results = rows(done.stdout)
    assert [row["deal"] for row in results] == ["1", str(file), "stdin", DIGITS]
    assert all(row["moves"] == results[0]["moves"] != [] for row in results)


def test_bad_standard_input_gets_one_line():
    done = command(stdin=PYSOL.replace("6H", "2H"))
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr == "klondike solve: stdin: the deal from line 1: doubled: 2H; missing: 6H\n"


@pytest.mark.parametrize("word", ["nothing.txt", ".", "0", "9-1", "1" * 30, "a\nb", "x" * 5000])
def test_a_bad_deal_gets_one_line_before_any_work(word, capsys):
    assert main(["solve", "1", word]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert len(err) < 200


@pytest.mark.parametrize("option", ["--seconds=0", "--seconds=nan", "--jobs=0", "--passes=x"])
def test_a_bad_option_is_refused(option, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["solve", option, "1"])
    assert "is not a" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("words", "deals"),
    [
        *(([word], ["52017"]) for word in ["#52017", "# 52017", "52.017", "52 017", "52,017"]),
        (["1", "319"], ["1", "319"]),
        ([SPACED, "7"], [DIGITS, "7"]),
        (["7", *CARDS], ["7", DIGITS]),
        ([DIGITS[:80], DIGITS[80:]], [DIGITS]),
    ],
)
def test_arguments_as_people_type_them(words, deals, capsys):
    assert main(["solve", "--json", "--seconds", "0.001", *words]) == 0
    out, err = capsys.readouterr()
    assert ([row["deal"] for row in rows(out)], err) == (deals, "")


def test_another_programs_number_is_refused_with_the_reason(capsys):
    assert main(["solve", "Game:", "77"]) == 2
    assert "PySolFC" in capsys.readouterr().err


def test_skipped_numbers_are_named_on_standard_error(tmp_path, capsys):
    (tmp_path / "list").write_text("319\n" + "#52017\n" * 8)
    assert main(["solve", "--json", "--draw", "3", str(tmp_path / "list")]) == 0
    out, err = capsys.readouterr()
    assert [row["deal"] for row in rows(out)] == ["319"]
    assert "list: line 2: skipped '#52017'" in err
    assert err.splitlines()[5:] == ["klondike solve: and 3 more like these"]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_gets_one_line():
    words = [sys.executable, "-m", "game", "solve", "--draw", "3", "319"]
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(words, stdout=full, stderr=subprocess.PIPE, cwd=ROOT, check=False)
    assert done.returncode == 1
    assert done.stderr == b"klondike solve: cannot write the output: No space left on device\n"
