"""Playing by keys and by ear, and every screen at every size."""

import re
from itertools import pairwise
from pprint import pformat

import pytest
from playwright.sync_api import expect

from game.engine.cards import FOUNDATIONS, PILES
from game.engine.notation import STOCK_MOVES, parts
from game.texts.words import Words
from tools.player import PHONE_SIDEWAYS, table_of
from tools.scenes import TALLEST, WINS
from tools.screenshots import every_screen
from tools.setup import NODE_MODULES

pytestmark = [pytest.mark.slow, pytest.mark.without_coach]

SMALLEST = (320, 568)
AXE = (NODE_MODULES / "axe-core/axe.min.js").read_text("utf-8")
VIOLATIONS = """async () => {
  const overlapped = node => /data-(card|slot)/.test(node.html);
  const rules = { "target-size": { enabled: true } };
  const { violations } = await axe.run({ rules, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) =>
    nodes.filter(node => id !== "target-size" || !overlapped(node))
      .map(node => `${id}: ${node.html.slice(0, 90)}`));
}"""
MISFITS = """() => {
  const scope = document.querySelector("dialog[open]") ?? document;
  const faults = [], scroller = element => element.closest(".sheet, .told");
  for (const element of scope.querySelectorAll("button, input, summary, a, p, h2, [data-card]")) {
    if (!element.checkVisibility() || element.closest(".unseen")) continue;
    const { left, right, top, bottom, width, height } = element.getBoundingClientRect();
    const scrolls = scroller(element), name = element.outerHTML.slice(0, 90);
    if (left < 0 || right > innerWidth || (!scrolls && (top < 0 || bottom > innerHeight)))
      faults.push(`outside: ${name}`);
    if (element.matches("button, input, summary, a") && Math.min(width, height) < 43.9)
      faults.push(`small: ${name}`);
    if (element.matches("button") && element.scrollWidth > element.clientWidth + 1)
      faults.push(`cut off: ${name}`);
  }
  const parts = [...scope.querySelectorAll("button, label, p, h2, h3, dt, dd")]
    .filter(each => each.checkVisibility({ opacityProperty: true }) && !each.closest(".unseen"))
    .map(each => [each, each.getBoundingClientRect()]);
  for (const [nth, [one, a]] of parts.entries())
    for (const [other, b] of parts.slice(nth + 1)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      const apart = one.contains(other) || scroller(one) !== scroller(other);
      if (across > 1 && down > 1 && !apart)
        faults.push(`overlap: ${one.outerHTML.slice(0, 60)} ${other.outerHTML.slice(0, 60)}`);
    }
  for (const sheet of document.querySelectorAll(".sheet, .told"))
    if (sheet.scrollWidth > sheet.clientWidth) faults.push("scrolls sideways");
  const page = document.documentElement;
  if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.push("page scrolls");
  return faults;
}"""


def focused(player):
    return player.page.evaluate(
        """() => { const { dataset, id } = document.querySelector(":focus-visible");
                   return dataset.card ?? dataset.slot ?? dataset.do ?? id; }"""
    )


def test_a_game_won_with_arrows_and_enter(sit):
    player, game = sit(query="?deal=3&draw=3", reduced_motion="reduce"), WINS[4].game()
    press = player.page.keyboard.press
    press("Tab")

    def go_to(position, pile):
        here = focused(player)
        steps = PILES.index(pile) - PILES.index(here if here in PILES else position.find(here)[0])
        for _ in range(abs(steps)):
            press("ArrowRight" if steps > 0 else "ArrowLeft")

    for position, move in zip(game.positions, game.moves, strict=False):
        if move in STOCK_MOVES:
            press("d")
            continue
        card, target = parts(move)
        pile, index = position.find(card)
        go_to(position, pile)
        for _ in position.cards(pile)[index + 1 :]:
            if focused(player) != card:
                press("ArrowUp")
        if target in FOUNDATIONS:
            press("f")
        else:
            press("Enter")
            go_to(position, target)
            press("Space")
            assert focused(player) == card
    player.page.wait_for_selector("[data-dialog=win]")
    assert focused(player) == "again"
    press("Enter")
    assert player.element(focused(player)).count() == 1


def test_dialogs_by_keys_alone(sit):
    player = sit(WINS[0].game(0))
    press, dialog = player.page.keyboard.press, player.page.locator("dialog")
    for key in ("7", "Enter", "Escape", "?"):
        press(key)
    expect(dialog).to_contain_text("Oppakken en neerleggen")
    press("Escape")
    assert (focused(player), player.selected()) == ("AS", [])

    press("m")
    while focused(player) != "settings":
        press("Tab")
    for key in ("Enter", "Tab", "Tab", "Tab", "Space"):
        press(key)
    expect(player.page.locator("html")).to_have_attribute("data-large", "true")
    press("Escape")
    expect(dialog).to_be_hidden()
    assert focused(player) == "AS"


def test_a_game_won_through_the_accessibility_tree_alone(sit):
    player = sit(query="?deal=4&draw=3", reduced_motion="reduce")
    game, words, send = WINS[5].game(), Words("nl"), player.devtools.send
    player.page.evaluate(
        """() => { window.heard = [];
          new MutationObserver(all => all.forEach(c => heard.push(c.addedNodes[0].textContent)))
            .observe(document.querySelector("[aria-live]"), { childList: true }); }"""
    )
    root = send("DOM.getDocument", {"depth": 0})["root"]["nodeId"]

    def buttons():
        nodes = send("Accessibility.queryAXTree", {"nodeId": root, "role": "button"})["nodes"]
        return {n["name"]["value"]: n["backendDOMNodeId"] for n in nodes if not n["ignored"]}

    def activate(tree, name):
        (node,) = (node for label, node in tree.items() if label.startswith(f"{name},"))
        handle = send("DOM.resolveNode", {"backendNodeId": node})["object"]["objectId"]
        click = "function () { this.click() }"
        send("Runtime.callFunctionOn", {"objectId": handle, "functionDeclaration": click})

    for position, move in zip(game.positions, game.moves, strict=False):
        tree = buttons()
        expected = []
        for pile in PILES:
            cards = position.cards(pile)[position.closed_in(pile) :]
            named = cards if pile.startswith("t") else cards[-1:]
            expected += [words.pile(pile), *(words.cards[card] for card in named)]
        assert [label.split(",")[0] for label in tree if "," in label] == expected
        if move in STOCK_MOVES:
            activate(tree, "Stock")
        else:
            activate(tree, words.cards[parts(move)[0]])
            activate(tree, words.pile(parts(move)[1]))

    heard = [
        text
        for text in player.page.evaluate("heard")
        if not re.search("geselecteerd|^Je kunt nu op Afmaken", text)
    ]
    assert len(heard) == len(game.moves)
    assert [text for text in heard if "gewonnen" in text] == heard[-1:]
    expect(player.page.get_by_role("dialog", name="Gewonnen!")).to_be_visible()


def test_a_screen_readers_press_in_the_middle_of_a_covered_card_means_that_card(sit):
    player = sit(TALLEST.game())
    player.element("9S").evaluate(
        """card => { const { x, y, width, height } = card.getBoundingClientRect();
          const at = { bubbles: true, clientX: x + width / 2, clientY: y + height / 2 };
          for (const kind of ["pointerdown", "pointerup", "click"])
            card.dispatchEvent(new PointerEvent(kind, at)); }"""
    )
    assert sorted(player.selected()) == sorted(TALLEST.game().position.cards("t7")[10:])


@pytest.mark.parametrize("lang", ["nl", "en"])
def test_every_screen_passes_axe_and_fits(browser, site, lang):
    faults = {}
    for name, player in every_screen(browser, site, lang, size=SMALLEST, reduced_motion="reduce"):
        page = player.page
        assert page.get_attribute("html", "lang") == lang
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE)
        found = page.evaluate(VIOLATIONS)
        for size in (SMALLEST[::-1], SMALLEST):
            player.resize(size)
            found += [f"{size} {fault}" for fault in page.evaluate(MISFITS)]
            page.evaluate("document.documentElement.style.fontSize = '200%'")
            found += [f"{size} at 200% {fault}" for fault in page.evaluate(MISFITS)]
            page.evaluate("document.documentElement.style.fontSize = ''")
        if found + player.errors:
            faults[name] = found + player.errors
    assert not faults, pformat(faults, width=200)


@pytest.mark.parametrize("large", [False, True])
def test_the_tallest_column_shows_every_rank_on_every_screen(sit, large):
    player = sit(TALLEST.game(), settings={"large": large, "left_hand": large})
    run = TALLEST.game().position.cards("t7")[6:]
    for size in (SMALLEST, SMALLEST[::-1], PHONE_SIDEWAYS, (507, 820), (1024, 690), (2560, 1440)):
        player.resize(size)
        assert player.page.evaluate(MISFITS) == []
        for card, over in pairwise(run):
            rank = player.element(card).locator(".rank").bounding_box()
            assert rank["height"] >= 14
            assert rank["y"] + 0.93 * rank["height"] <= player.element(over).bounding_box()["y"] + 1


def test_cards_and_buttons_keep_clear_of_notches(sit):
    player = sit(TALLEST.game(), size=PHONE_SIDEWAYS)
    insets = {"left": 47, "right": 47, "bottom": 21}
    player.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    player.resize(PHONE_SIDEWAYS)
    boxes = player.page.locator("[data-card], .buttons button").evaluate_all(
        "all => all.map(each => each.getBoundingClientRect().toJSON())"
    )
    assert all(47 <= b["left"] < b["right"] <= 844 - 47 and b["bottom"] <= 390 - 21 for b in boxes)


def test_settings_show_at_once_and_are_remembered(sit):
    player = sit(WINS[0].game(0))
    page = player.page

    def looks():
        colour = "card => getComputedStyle(card.querySelector('.suit')).fill"
        letter = "rank => getComputedStyle(rank, '::before').content[1]"
        return {
            "letter": player.element("QH").locator(".rank").evaluate(letter),
            "size": player.element("QH").locator(".rank").bounding_box()["height"] > 55,
            "stock first": player.point("stock") < player.point("f1"),
            "colours": len({player.element(f"A{suit}").evaluate(colour) for suit in "CDHS"}),
            "clock": page.locator("[role=timer]:visible").count(),
        }

    assert list(looks().values()) == ["Q", False, True, 2, 1]
    player.press("settings")
    page.get_by_text("Meer instellingen").click()
    for name in ("B V H", "Grote letters", "Linkshandig", "Vier kleuren", "Klok en", "Geluid"):
        page.get_by_role("switch", name=name).check()
    assert list(looks().values()) == ["V", True, False, 4, 0]
    page.get_by_role("radio", name="English").check()
    expect(page.get_by_role("switch", name="Four colours")).to_be_checked()
    expect(page.get_by_role("radio", name="English")).to_be_focused()
    player.reload()
    assert list(looks().values()) == ["V", True, False, 4, 0]
    expect(player.element("QH")).to_have_accessible_name(re.compile("queen of hearts"))
    player.play(["AH>f1", "draw", "QH>f2"])  # each of these has a sound
    assert player.table() == table_of(WINS[0].game(1).play("draw").position)


def test_english_is_one_tap_away_for_whoever_does_not_read_dutch(sit):
    player = sit(locale="de-DE", size=SMALLEST)
    assert player.page.get_attribute("html", "lang") == "nl"
    for size in (SMALLEST[::-1], SMALLEST):
        player.resize(size)
        assert player.page.evaluate(MISFITS) == []
    player.page.get_by_role("button", name="English").click()
    expect(player.page.locator("[data-action=undo]")).to_have_text("Undo")
