"""How tips play, and how soon the coach answers, from the press of a button to the page."""

import argparse
import tempfile
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random
from statistics import mean, median

from game.coach.hints import hint
from game.coach.lines import Line
from game.coach.questions import HintQuestion
from game.deals import catalogue
from game.engine.history import Game
from game.engine.notation import DRAW, STOCK_MOVES, Move, parts
from game.engine.position import Position
from game.engine.rules import legal_moves
from game.solver import solve
from tools.browser import chromium, served
from tools.build import build
from tools.player import Player, seated, table_of
from tools.scenes import as_hand, by_guesses

_LIMIT_MS = 3000
_STATES = 30_000  # deals that take more are left out of the games by tips

# The page takes the game over as it would from another tab.
_ASK = """async ([save, key, limit]) => {
  if (save) localStorage["klondike:hand"] = save;
  const answered = "[data-hint], [data-verdict=winnable], [data-verdict=unwinnable]";
  const began = performance.now();
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  while (!document.querySelector(answered) && performance.now() - began <= limit)
    await new Promise(done => setTimeout(done, 5));
  return performance.now() - began;
}"""
_REVIEW = """async stages => {
  const began = performance.now(), times = {};
  document.querySelector("[data-action=review]").click();
  for (const [name, selector] of Object.entries(stages)) {
    while (!document.querySelector(selector) && performance.now() - began < 120000)
      await new Promise(done => setTimeout(done, 5));
    times[name] = performance.now() - began;
  }
  return times;
}"""
_TRY = """async ([card, pile]) => {
  const click = it => document.querySelector(`[data-card="${it}"], [data-slot="${it}"]`).click();
  click(card);
  const began = performance.now();
  click(pile);
  const judged = "[data-try=good], [data-try=worse], [data-try=loses]";
  while (!document.querySelector(judged) && performance.now() - began < 60000)
    await new Promise(done => setTimeout(done, 5));
  return performance.now() - began;
}"""
_SLIDE = """(slider, to) => {
  slider.value = to;
  slider.dispatchEvent(new Event("input", { bubbles: true }));
}"""
_TRY_BARS_MS = 500, 2000  # of the median, and of 95 in 100
_STAGES = {
    "the chart begins": ".chances .curve",
    "the first sentence (bar: 3000 ms)": "[data-outcome]",
    "the outcome, the mark and the moments": "[data-outcome]:not([data-outcome=pending])",
    "all of it, with the coach's own game": "[data-review=complete]",
}


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="python3 -m tools bench coach", description=__doc__)
    parser.add_argument("--positions", type=int, default=200, help="to time per draw; 0 for none")
    parser.add_argument("--reviews", type=int, default=20, help="to time per draw; 0 for none")
    parser.add_argument(
        "--tries", type=int, default=12, help="games to try in per draw; 0 for none"
    )
    parser.add_argument("--games", type=int, default=40, help="to play by tips; 0 for none")
    arguments = parser.parse_args(argv)
    for draw in (1, 3) if arguments.games else ():
        _games_by_tips(draw, arguments.games)
    if arguments.positions or arguments.reviews or arguments.tries:
        _time(arguments.positions, arguments.reviews, arguments.tries)
    return 0


def _winnable_deals(draw: int) -> Iterator[Game]:
    chance = Random(draw)
    while True:
        game = Game.start(chance.randint(10**6, 10**9), draw)
        if solve(game.position, _STATES).moves:
            yield game


def _games_by_tips(draw: int, count: int) -> None:
    lengths, shortest, peeked = [], [], 0
    for start in islice(_winnable_deals(draw), count):
        game, has_peeked = start, False
        line: Line = ()
        while not game.position.won:
            seen = draw * game.moves.count(DRAW)
            *_, finding = filter(None, hint(HintQuestion(game, seen, line=line)))
            assert finding.advice, "a winnable position has a tip"
            moves, peeks_at, _ = finding.advice
            game, line = game.play(*moves), finding.proof.line[len(moves) :]
            has_peeked |= peeks_at is not None
        lengths.append(game.cursor)
        shortest.append(len(solve(start.position, _STATES).moves))
        peeked += has_peeked
    print(
        f"Draw {draw}, {count} won by tips: {mean(lengths):.0f} moves, at most {max(lengths)};"
        f" the solver takes {mean(shortest):.0f}; the coach peeked in {peeked}",
        flush=True,
    )


def _time(count: int, reviews: int, tries: int) -> None:
    chance = Random(4)
    with tempfile.TemporaryDirectory() as folder:
        build(Path(folder))
        with chromium() as browser, served(Path(folder)) as site, seated(browser, site) as player:
            player.open("?deal=1").press("hint")
            player.page.wait_for_selector("[data-hint]")
            for draw in (1, 3) if count else ():
                times = [_ask(player, "k", _mid_game(chance, draw)) for _ in range(count)]
                share = sum(time <= _LIMIT_MS for time in times) / count
                print(f"Draw {draw}, mid-game: {share:.1%} in 3 s, median {median(times):.0f} ms")
                _tips(player, chance.sample(catalogue.numbers(draw), 30), draw)
            for draw in (1, 3) if reviews else ():
                _reviews(player, Random(draw).sample(catalogue.numbers(draw), reviews), draw)
            for draw in (1, 3) if tries else ():
                _tries(player, Random(-7 * draw).sample(catalogue.numbers(draw), tries), draw)


def _mid_game(chance: Random, draw: int) -> Game:
    """Anywhere along the non-peeking player's game on a random deal, winnable or not."""
    game = by_guesses(Game.start(chance.randint(10**6, 10**9), draw))
    cursors = [n for n, position in enumerate(game.positions) if n and any(position.closed)]
    return game.restart().play(*game.moves[: chance.choice(cursors or [0])])


def _tips(player: Player, deals: list[int], draw: int) -> None:
    first, following = [], []
    for number in deals:
        first.append(_ask(player, "t", Game.start(number, draw)))
        player.play([player.page.get_attribute("[data-hint]", "data-hint") or ""])
        following.append(_ask(player, "t"))
    print(
        f"Draw {draw}, catalogue: first tip median {median(first):.0f} ms, "
        f"most {max(first):.0f} ms; next tip median {median(following):.0f} ms"
    )


def _reviews(player: Player, deals: list[int], draw: int) -> None:
    """Of games played by rule of thumb, which have more to look into than good ones."""
    times = []
    for number in deals:
        _ask(player, "k", by_guesses(Game.start(number, draw)).undo())
        player.press("menu")
        times.append(player.page.evaluate(_REVIEW, _STAGES))
        player.page.keyboard.press("Escape")
    for stage in _STAGES:
        ms = [each[stage] for each in times]
        print(f"Draw {draw}, review, {stage}: median {median(ms):.0f} ms, most {max(ms):.0f} ms")


def _tries(player: Player, deals: list[int], draw: int) -> None:
    """At two random moves of each game, two random moves of a card, from when the review opens."""
    chance, times = Random(draw), []
    for number in deals:
        game = by_guesses(Game.start(number, draw)).undo()
        _ask(player, "k", game)
        player.press("review")
        cursors = [at for at in range(game.cursor) if _card_moves(game.positions[at])]
        for cursor in chance.sample(cursors, 2):
            player.page.locator("#review-slider").evaluate(_SLIDE, cursor)
            tried = game._replace(cursor=cursor)
            for _ in range(2):
                if moves := _card_moves(tried.position):
                    move = chance.choice(moves)
                    times.append(player.page.evaluate(_TRY, parts(move)))
                    tried = tried.play(move)
            if player.table() != table_of(tried.position):
                raise RuntimeError("The review did not take the tries.")
        player.page.keyboard.press("Escape")
    share = sum(time <= _TRY_BARS_MS[1] for time in times) / len(times)
    print(
        f"Draw {draw}, {len(times)} tries: median {median(times):.0f} ms (bar: {_TRY_BARS_MS[0]}),"
        f" {share:.1%} within {_TRY_BARS_MS[1]} ms (bar: 95%), most {max(times):.0f} ms"
    )


def _card_moves(position: Position) -> list[Move]:
    return [move for move in legal_moves(position) if move not in STOCK_MOVES]


def _ask(player: Player, key: str, game: Game | None = None) -> float:
    limit = _LIMIT_MS if key == "k" else 20_000
    milliseconds = float(player.page.evaluate(_ASK, [game and as_hand(game), key, limit]))
    if game and player.table() != table_of(game.position):
        raise RuntimeError("The page did not take the game over.")
    return milliseconds
