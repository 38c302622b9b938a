"""The commands read a game's link."""

import json

import pytest

from game.cli.main import main
from game.deals.linked_games import LinkedGame, write
from game.deals.links import query_for
from game.engine.history import Game
from game.engine.rules import replay
from tools.scenes import WINS

THREES = next(win for win in WINS if win.draw == 3)


def link(game):
    linked = LinkedGame("result" if game.position.won else "help", game, game.cursor)
    return f"https://example.org/patience/{query_for(game)}#{write(linked)}"


def rows(capsys, *arguments):
    assert main([*arguments[:1], "--json", *arguments[1:]]) == 0
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_solve_gives_the_moves_from_where_the_game_stands(capsys):
    game = THREES.game(50)
    (row,) = rows(capsys, "solve", link(game))
    assert (row["deal"], row["verdict"]) == (str(game.number), "winnable")
    assert replay(game.position, row["moves"]).won


def test_a_file_may_mix_links_in_their_messages_with_numbers(capsys, tmp_path):
    games = (WINS[0].game(-9), WINS[1].game())
    lines = (f"Zie jij het? {link(games[0])} Groetjes, 12", "319 # lost", f'"{link(games[1])}"')
    (tmp_path / "in.txt").write_text("\r\n".join([*lines, f"# {link(games[0])}"]))
    found = rows(capsys, "solve", "--draw", "3", str(tmp_path / "in.txt"))
    assert [row["verdict"] for row in found] == ["winnable", "unwinnable", "winnable"]
    assert replay(games[0].position, found[0]["moves"]).won


def test_a_links_limit_on_passes_counts(capsys):
    (row,) = rows(capsys, "solve", link(Game.start(1, 1, "vegas").play(*["draw"] * 24)))
    assert row["verdict"] == "unwinnable"


def test_the_table_of_a_game_that_has_begun_is_shown_whole(capsys):
    main(["solve", link(WINS[0].game(6))])
    assert "\nwaste  4H\nf1     AH\nf2     AS\n" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (link(WINS[0].game(50))[:-5], "cut short"),
        (link(WINS[0].game(50)).replace("deal=1", "deal=2"), "altered"),
        ("https://example.org/?deal=x", "cannot be read"),
        ("?deal=1 ?deal=2", "several"),
    ],
)
def test_a_bad_link_is_a_fault(capsys, text, fault):
    assert main(["solve", text]) == 2
    assert fault in capsys.readouterr().err


def test_review_reads_a_link_as_it_reads_the_moves(capsys, tmp_path):
    game = THREES.game(14)
    line = json.dumps({"deal": str(game.number), "draw": 3, "moves": game.moves})
    (tmp_path / "in.txt").write_text(f"{line}\nKijk: {link(game)}.\n")
    from_moves, from_line = rows(capsys, "review", "--jobs", "1", str(tmp_path / "in.txt"))
    assert [from_line, *rows(capsys, "review", link(game))] == [from_moves] * 2


@pytest.mark.parametrize(
    ("game", "fault"), [(Game.start(1), "no moves"), (Game.start(1, 1, "vegas"), "limit on passes")]
)
def test_review_says_why_a_link_has_no_review(capsys, game, fault):
    assert main(["review", link(game)]) == 2
    assert fault in capsys.readouterr().err
