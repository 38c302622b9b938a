import json
import re
import textwrap
import tracemalloc
from random import Random

import pytest

from game.cli import formats
from game.cli.formats import MAX_BYTES, read_arguments, read_file, read_word
from game.engine.notation import Unreadable
from game.engine.position import Rules
from tests.layouts import CARDS, DEAL, DIGITS, FIELDS, JSON, PYSOL, SPACED

SAVED_AS = {
    "plain": str.encode,
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16, high byte first": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "windows-1252": lambda text: text.replace("Talon: ", "#één\nTalon:\xa0").encode("cp1252"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "blank lines": lambda text: ("\n " + text.replace("\n", " \n\n\t") + "\n").encode(),
    "upper case": lambda text: text.upper().encode(),
    "lower case": lambda text: text.lower().encode(),
}


def positions(data):
    return [each.position(Rules()) for each in read_file(data, "file", pytest.fail)]


def names(text, note=pytest.fail):
    return [each.name for each in read_file(text.encode(), "file", note)]


@pytest.mark.parametrize("saved", SAVED_AS)
@pytest.mark.parametrize(
    "text", [PYSOL, JSON, DIGITS, SPACED, "1"], ids=["pysol", "json", "digits", "spaced", "1"]
)
def test_every_format_however_it_is_saved(text, saved):
    assert positions(SAVED_AS[saved](text)) == [DEAL]
    assert positions(SAVED_AS[saved](f"{text}\n{text}")) == [DEAL, DEAL]


@pytest.mark.parametrize(
    "text",
    [
        PYSOL.replace(" T", " 10"),
        PYSOL.replace("<", "").replace(">", ""),
        "# deal one\n" + PYSOL,
        "Foundations: H-0 C-0 D-0 S-0\n"
        + PYSOL.rstrip()
        .replace("\n", "\n: ")
        .replace("n: 4H", "n: ==> 4H")
        .replace("6H", "6H <=="),
        *(gap.join(CARDS) for gap in ["\n", ",", ", ", ";", "\t", " # a card\n"]),
        ",".join(card.lstrip("0") for card in CARDS),
        " ".join(f"{card[:2]} {card[2]}" for card in CARDS),
        textwrap.fill(SPACED, 30),
        JSON.replace("10", "T"),
        f"[{JSON}]",
        f"```json\n{JSON}\n```",
        ",".join(f'"{card}"' for card in CARDS),
        json.dumps({**FIELDS, "waste": [], "foundation": [[], [], [], []]}),
    ],
)
def test_other_spellings(text):
    assert positions(text.encode()) == [DEAL]


def test_shootmes_digits_broken_at_any_width():
    for width in range(1, 157):
        lines = textwrap.fill(DIGITS, width)
        assert names(f"500\n{lines}\n{lines}\n101\n{DIGITS} 7") == [
            *("500", DIGITS, DIGITS, "101", DIGITS, "7")
        ]


def test_spaced_digits_with_a_slip_are_never_a_list_of_numbers():
    for at, card in enumerate(CARDS):
        for slip in [], [card, card], ["999"], [card[:2] + "5"], [card + "1"]:
            with pytest.raises(Unreadable, match=r"digits|not a card|doubled"):
                names(" ".join([*CARDS[:at], *slip, *CARDS[at + 1 :]]))


@pytest.mark.parametrize(
    "numbers", [range(1, 300), range(101, 153), range(101101, 101127), [111] * 52]
)
@pytest.mark.parametrize("form", ["{} ", "{:03}\n", "{},"])
def test_a_list_of_numbers_is_not_taken_for_cards(numbers, form):
    assert names("".join(map(form.format, numbers))) == list(map(str, numbers))


@pytest.mark.parametrize("text", ["52.017", "52,017", "52 017", "52\u202f017", "52017\u200e"])
def test_thousands(text):
    assert names(f"{text}\n1, {text}; 1.000-1.001") == ["52017", "1", "52017", "1000", "1001"]


def test_a_range_saved_on_windows():
    assert len(positions("1–3 # café".encode("cp1252"))) == 3


def test_what_may_have_been_meant_otherwise_is_noted():
    notes = []
    assert names("# 3 hard ones\n#52017\n1,234\n5 # 6\n#N/A,7", notes.append) == ["1", "234", "5"]
    assert notes == [
        "line 2: skipped '#52017' as a comment; for a deal, leave out the #",
        "line 4: skipped '# 6' as a comment; for a deal, leave out the #",
        "line 5: skipped '#N/A,7' as a comment",
        "line 3: read '1,234' as 2 deals; for one, write 1234",
    ]


def test_names():
    assert names(f"007, 9-10\n{PYSOL}{DIGITS}") == ["7", "9", "10", "file#4", DIGITS]
    assert names(JSON) == ["file"]
    assert read_word("9" * 20)[0].name == "9" * 20


FAULTS = [
    ("", "no deal"),
    ("0", "1 or more"),
    ("1\n\nx", "line 3: 'x' is no deal number"),
    ("#52017", "no deal in it; line 1: skipped '#52017'"),
    ("1.5", "'1.5' is no deal number"),
    ("Game: 77", "numbers here are PySolFC's"),
    ("https://greenfelt.net/klondike?game=77", "Green Felt"),
    ("\n".join([*CARDS, "x"]), "line 53: 'x'"),
    (" ".join(CARDS[:28]), "84 digits"),
    ("Foundations: H-A C-0 D-0 S-0\n" + PYSOL, "line 1: cards are up"),
    ("5-3", "backwards"),
    ("1-99999999999", "too many deals"),
    ("1" * 21, "21 digits"),
    ("1-" + "1" * 5000, "at most 20 digits"),
    (DIGITS[:-1], "155 digits"),
    ("145" + DIGITS[3:], "145, from digit 1, is not a card"),
    (DIGITS[3:6] + DIGITS[3:], "doubled: 7H; missing: QH"),
    (PYSOL.replace(" 6H", ""), "missing: 6H"),
    (PYSOL.replace("6H", "6H 6H"), "doubled: 6H"),
    (PYSOL.replace("6H", "1H"), "'1H' is not a card"),
    (PYSOL.replace("<7H>", "<7H"), "'<7H' is not a card"),
    (PYSOL.replace("<7H>", "7H"), "in column 2, the last card must be open"),
    (PYSOL.replace("6H\nQH", "\n6H QH"), "column 1 has 2 cards"),
    (PYSOL.replace("QH\n", ""), "6 columns"),
    (JSON[:-5], "not valid JSON"),
    (JSON.replace('"QH"', "12"), "is not a card"),
    (JSON.replace('"QH"', "1" * 5000), "is not a card"),
    (JSON.replace("stock", "talon"), 'needs "stock"'),
    (json.dumps({**FIELDS, "waste": ["AH"]}), "only the start of a game"),
    ("[1]", 'needs "tableau piles"'),
    ("[" * 200_000, "nested too deeply"),
    ("\0\1\2", "not a text file"),
    (" " * (MAX_BYTES + 1), "too large"),
]


@pytest.mark.parametrize(("text", "cause"), FAULTS, ids=[cause for _, cause in FAULTS])
def test_a_fault_is_named(text, cause):
    with pytest.raises(Unreadable, match=cause):
        names(text)


def test_damage_is_read_as_a_whole_deck_or_refused_in_one_line():
    chance, messages = Random(1), []
    for text in [PYSOL, JSON, DIGITS] * 300:
        data = bytearray(text.encode())
        at = chance.randrange(len(data))
        data[at : at + chance.randrange(4)] = chance.choices(b'\n\xff"<>[]{}, 019AHs', k=2)
        try:
            for each in read_file(bytes(data), "file", print):
                position = each.position(Rules())
                assert len({*position.stock, *sum(position.columns, ())}) == 52
        except Unreadable as error:
            messages.append(str(error))
    assert len(messages) > 500
    assert all(message.isprintable() and len(message) < 250 for message in messages)


def damaged_digits(chance):
    """With up to three digits dropped, added or mistyped."""
    digits = list(DIGITS)
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(digits))
        digits[at : at + chance.randrange(2)] = chance.choice(["", "9", "77"])
    return "".join(digits)


def damaged_cards(chance, count=52):
    """With up to four cards dropped, mistyped or run into the next."""
    cards = CARDS[:count]
    for _ in range(chance.randint(1, 4)):
        at = chance.randrange(len(cards) - 1)
        cards[at : at + 2] = chance.choice(
            [[cards[at]], ["999", cards[at]], [cards[at] + cards[at + 1]], [cards[at][:2], "7"]]
        )
    return cards


def test_a_damaged_shootme_deal_is_never_a_list_of_numbers():
    chance = Random(2)
    texts = [textwrap.fill(damaged_digits(chance), chance.randint(2, 20)) for _ in range(200)]
    texts += [chance.choice(" \n,").join(damaged_cards(chance, n)) for n in [52, 30] * 100]
    texts += [" ".join(card.lstrip("0") for card in damaged_cards(chance)) for _ in range(200)]
    texts += [" ".join(CARDS[:count]) for count in range(8, 52)]
    for text in texts:
        cards = [card.zfill(3) for card in re.findall("[0-9]+", text)]
        if DIGITS not in (re.sub("[^0-9]", "", text), "".join(cards)):
            with pytest.raises(Unreadable, match=r"digits|not a card|doubled"):
                names(text, print)
            with pytest.raises(Unreadable, match=r"digits|not a card|doubled"):
                read_arguments(text.split(), print)


def test_deal_numbers_at_random_are_not_taken_for_a_damaged_deal():
    chance = Random(3)
    for listed in (range(1, 3000), range(100_001, 115_000)):
        assert len(names("\n".join(f"{number:03}" for number in listed))) == len(listed)
    for numbers in (range(1, 200), range(1, 1000), range(100_001, 115_000), range(1, 10**9)):
        drawn = [str(chance.choice(numbers)) for _ in range(2000)]
        for listed in (drawn, sorted(set(drawn), key=int)):
            assert names("\n".join(listed)) == listed


@pytest.mark.parametrize("unit", ["#1\n", "1,234;", "111 ", "\n", "1-999999\n", "{}", "011"])
def test_a_full_file_of_nonsense_is_refused_in_little_memory(unit, monkeypatch):
    """At a hundredth of the limits, as tracing memory is slow."""
    monkeypatch.setattr(formats, "MAX_DEALS", formats.MAX_DEALS // 100)
    monkeypatch.setattr(formats, "_MOST_BRACKETS", formats._MOST_BRACKETS // 100)
    data = (unit * (MAX_BYTES // 100 // len(unit))).encode()
    tracemalloc.start()
    with pytest.raises(Unreadable):
        read_file(data, "file", print)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 8 * len(data)


def test_spaced_cards_do_not_count_against_the_most_deals(monkeypatch):
    monkeypatch.setattr(formats, "MAX_DEALS", 3)
    assert names(f"{SPACED}\n{SPACED}\n7") == [DIGITS, DIGITS, "7"]
    with pytest.raises(Unreadable, match="too many"):
        names(f"{SPACED}\n{SPACED}\n7\n8")
