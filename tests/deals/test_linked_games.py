"""A whole game in a link. The samples are frozen: never edit them."""

import json
import re
from contextlib import suppress
from random import Random
from urllib.parse import quote

import pytest

from game.deals import linked_games, pasted
from game.deals.linked_games import LinkedGame, Refused, clean_name, read, write
from game.deals.links import query_for, read_link
from game.engine.history import Game
from game.engine.notation import STOCK_MOVES
from game.engine.rules import legal_moves, play, stock_move
from tests.reference import DATA
from tools.scenes import WINS

SAMPLES = [json.loads(line) for line in (DATA / "formats/links-1.jsonl").read_text().splitlines()]
ASKED = LinkedGame("help", WINS[0].game(40), 40, 95, name="Anna")


def link_of(linked):
    return f"{query_for(linked.game)}#{write(linked)}"


def opened(link):
    link = read_link(link) if isinstance(link, str) else link
    return read(link.game, Game.start(link.number, link.draw or 1, link.scoring or "none"))


def wandered(start, count, chance):
    """Mostly moves of cards, which take the most room."""
    position, moves = start.position, []
    while len(moves) < count and (legal := legal_moves(position)):
        moves.append(chance.choice([m for m in legal if m not in STOCK_MOVES] * 3 + legal))
        position = play(position, moves[-1])
    return start.play(*moves)


def through_the_stock(game, count):
    position, moves = game.position, []
    for _ in range(count):
        moves.append(stock_move(position))
        position = play(position, moves[-1])
    return game.play(*moves)


@pytest.mark.parametrize("sample", SAMPLES)
def test_a_frozen_link_gives_its_game_and_is_still_what_is_written(sample):
    linked = opened(sample["link"])
    found = linked._asdict() | {"game": " ".join(linked.game.moves)}
    assert found == {name: sample[name] for name in LinkedGame._fields}
    assert sample["link"].endswith(f"#{write(linked)}")


@pytest.mark.parametrize("seed", range(24))
def test_any_game_of_150_moves_comes_back_from_at_most_250_characters(seed):
    chance = Random(seed)
    rules = (chance.choice((1, 3)), chance.choice(("none", "standard", "vegas")))
    game = wandered(Game.start(chance.randint(10**19, 10**20 - 1), *rules), 150, chance)
    linked = LinkedGame("reply", game, game.cursor // 2, 3599, True, "Wilhelmina Henriëtte")
    assert len(link_of(linked) + "&daily=1") <= 250
    assert opened(link_of(linked)) == linked
    assert all(linked_games._choices(x) == sorted(legal_moves(x)) for x in game.positions[::5])


def test_undone_moves_are_left_out():
    assert opened(link_of(ASKED._replace(game=WINS[0].game(60).rewind(40)))) == ASKED


def test_loops_go_only_from_a_game_that_is_too_long_and_still_count():
    short, long = (through_the_stock(Game.start(1), count) for count in (503, 6003))
    assert opened(link_of(LinkedGame("help", short, 503))).game == short
    linked = opened(link_of(LinkedGame("reply", long.play("AH>f1"), 6003)))
    assert (linked.game.moves, linked.asked_at) == (("draw",) * 3 + ("AH>f1",), 3)
    assert linked.move_count == 6004


def test_a_game_of_over_5000_moves_is_refused_before_any_is_replayed(monkeypatch):
    game = through_the_stock(Game.start(1), 5001)
    with monkeypatch.context() as patched:
        patched.setattr(linked_games, "_MOST_WITH_LOOPS", 9999)
        with pytest.raises(Refused, match="too_long"):
            write(LinkedGame("help", game, 0))
        patched.setattr(linked_games, "MOST_MOVES", 9999)
        link = link_of(LinkedGame("help", game, 0))
    monkeypatch.setattr(linked_games, "_choices", None)
    with pytest.raises(Refused, match="too_long"):
        opened(link)


HANDLED = {
    "capitals": str.upper,
    "html": lambda link: link.replace("&", "&amp;"),
    "escaped": lambda link: "?" + quote(link[1:], safe=""),
    "escaped twice": lambda link: "?" + quote(quote(link[1:], safe=""), safe=""),
    "raw mail": lambda link: link.replace("=", "=3D"),
    "tracked": lambda link: link.replace("#", "&fbclid=IwAR0aa0aa0aa0aa0aa0aa0aa0aa0aa0aa#"),
    "tracked at its end": lambda link: link + "?utm_source=mail&x=1",
    "in brackets": lambda link: link + ").",
    "word stuck to it": lambda link: link + "Groetjes",
    "sentence after it": lambda link: link + "%20Kijk%20maar,%20deal%205",
    "invisible marks": lambda link: link[:-9].replace("#", "#%E2%80%8B") + "\u200e" + link[-9:],
    "broken line": lambda link: link[:-20] + "%0D%0A" + link[-20:],
}


@pytest.mark.parametrize("handled", HANDLED.values(), ids=HANDLED)
def test_what_chat_apps_and_mail_do_makes_no_difference(handled):
    link = handled(link_of(ASKED))
    assert opened(link) == ASKED
    (found,) = pasted.links_in(f"Zie jij het? https://example.org/patience/{link}\nDoei? Doei!")
    assert opened(found) == ASKED


@pytest.mark.parametrize(
    "message",
    [
        "[12:01] Anna: Help! <{link}>",
        "> {link}\n> {link}",
        "https://mail.example/?url={quoted}&data=05",
        "{head}=\r\n{tail} groetjes",
        "> {head}\n> {tail}",
    ],
)
def test_a_pasted_message_gives_its_one_link(message):
    link = "https://example.org/" + link_of(ASKED)
    text = message.format(link=link, quoted=quote(link, safe=""), head=link[:60], tail=link[60:])
    assert [opened(each) for each in pasted.links_in(text)] == [ASKED]


@pytest.mark.parametrize("line_break", ["\r\n", "\n> ", " "])
def test_a_pasted_link_may_be_broken_anywhere_after_its_deal_is_named(line_break):
    link = link_of(ASKED)
    breaks = set(range(len("?deal="), len(link))) - {link.index("#") + 2}
    for at in breaks:
        text = f"{link[:at]}{line_break}{link[at:]} <{link}>"
        assert [opened(each) for each in pasted.links_in(text)] == [ASKED], text


def test_each_of_many_links_is_read_only_as_far_as_the_next(monkeypatch):
    texts = []
    monkeypatch.setattr(pasted, "read_link", lambda text: texts.append(text) or read_link(text))
    message = f"{link_of(ASKED)} " * 200
    assert len(pasted.links_in(message)) == 1
    assert sum(map(len, texts)) <= len(message)


def test_a_message_may_have_no_link_or_several():
    assert pasted.links_in("Welke deal was het? Spel 5? https://example.org/?q=ideal=5") == []
    assert len(pasted.links_in(f"{link_of(ASKED)} of ?deal=5")) == 2
    assert pasted.links_in("kijk: example.org/?puzzle=7.")[0].puzzle == 7


@pytest.mark.parametrize("after", ["", "#", "#top", "#.Vx9", "#xtor=RSS-1", "#draw=1", "#goed"])
def test_a_plain_link_has_no_game(after):
    assert read_link(f"?deal=5{after}").game == ""


def test_a_link_cut_anywhere_in_its_game_says_so():
    link = link_of(ASKED)
    for end in range(link.index("#") + 2, len(link)):
        for dots in ("", "…"):
            assert read_link(link[:end] + dots).game
            with pytest.raises(Refused, match="cut"):
                opened(link[:end] + dots)


def test_a_link_with_any_character_changed_says_so():
    link = link_of(ASKED)
    for at in range(link.index("#") + 1, len(link)):
        for other in {"0", "z", ""} - {link[at]}:
            changed = link[:at] + other + link[at + 1 :]
            assert read_link(changed).game
            with pytest.raises(Refused):
                opened(changed)


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("deal=1", "deal=2", "altered"),
        ("draw=1", "draw=3", "altered"),
        ("draw=1", "draw=1&scoring=vegas", "altered"),
        ("#g1", "#g2", "newer"),
    ],
)
def test_other_rules_or_a_later_version_are_refused(old, new, fault):
    with pytest.raises(Refused, match=fault):
        opened(link_of(ASKED).replace(old, new))


def test_a_result_has_to_be_a_win():
    with pytest.raises(Refused, match="altered"):
        opened(link_of(ASKED._replace(purpose="result")))


@pytest.mark.parametrize("seed", range(10))
def test_any_body_with_a_right_checksum_is_refused_or_a_legal_game(seed):
    chance, start = Random(seed), WINS[0].game(0)
    for _ in range(60):
        body = list(write(ASKED)[11:])
        for _ in range(chance.randint(1, 3)):
            body[chance.randrange(len(body))] = chance.choice(["", "v", *"0123456789abcdefghz"])
        body = "".join(body)
        text = f"g1{linked_games._in_digits(len(body), 3)}{linked_games._checksum(start, body)}"
        with suppress(Refused):
            linked = read(text + body, start)
            assert linked.asked_at <= linked.game.cursor
            assert read(write(linked), start) == linked


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Jan\n Willem ", "Jan Willem"),
        ("A\u202eb\x00", "A b"),
        ("x" * 999, "x" * 20),
        ("Ж" * 20, "Ж" * 12),
        ("<b>{0}", "<b>{0}"),
    ],
)
def test_a_name_is_one_short_line(typed, name):
    assert opened(link_of(ASKED._replace(name=typed))).name == clean_name(typed) == name


def test_a_link_has_nothing_that_needs_escaping():
    assert re.fullmatch("[0-9a-v]+", write(ASKED._replace(name="Zoë & <Co>")))
