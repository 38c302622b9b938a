"""An unsteady hand plays whole games by touch: how many of its gestures did what was meant?"""

import argparse
import tempfile
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import Browser

from game.engine.history import Game
from tools.browser import chromium, served
from tools.build import build
from tools.hand.game import Hand, Outcome
from tools.hand.page import PageScreen
from tools.player import PHONE, TABLET, TABLET_UPRIGHT, Player, seated
from tools.scenes import WINS

_SCREENS = {"tablet": TABLET, "tablet, upright": TABLET_UPRIGHT, "phone": PHONE}
_BAR = 0.98


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="python3 -m tools bench hands", description=__doc__)
    parser.add_argument("--games", type=int, default=2, help="on each screen")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--site", type=Path, metavar="DIR", help="a site that is already built")
    arguments = parser.parse_args(argv)
    if arguments.games < 1:
        parser.error("--games must be 1 or more")
    if arguments.site and not (arguments.site / "index.html").is_file():
        parser.error(f"there is no index.html in {arguments.site}")

    outcomes: list[Outcome] = []
    with tempfile.TemporaryDirectory() as folder:
        if not arguments.site:
            build(Path(folder))
        with chromium() as browser, served(arguments.site or Path(folder)) as site:
            for nth, (name, size) in enumerate(_SCREENS.items()):
                first = (arguments.seed * len(_SCREENS) + nth) * arguments.games
                seeds = range(first, first + arguments.games)
                played = [each for seed in seeds for each in _play(browser, site, size, seed)]
                _report(name, played)
                outcomes += played
    print()
    for kind in sorted({each.kind for each in outcomes}):
        _report(kind, [each for each in outcomes if each.kind == kind])
    print()
    results = _report("all", outcomes)
    return 1 if results["wrong"] or results["meant"] < _BAR * len(outcomes) else 0


def _play(browser: Browser, site: str, size: tuple[int, int], seed: int) -> list[Outcome]:
    with ExitStack() as stack:

        def seat(game: Game) -> Player:
            stack.close()
            player = stack.enter_context(seated(browser, site, size, has_touch=True))
            return player.open(f"?deal={game.number}&draw={game.draw}")

        # A step of three takes turns between the wins in draw one and those in draw three.
        return Hand(PageScreen(seat), seed).play(WINS[3 * seed % len(WINS)].game())


def _report(name: str, outcomes: list[Outcome]) -> Counter[str]:
    results: Counter[str] = Counter(each.result for each in outcomes)
    shares = (
        f"{result} {results[result] / len(outcomes):6.1%} ({results[result]})".ljust(20)
        for result in ("meant", "lost", "wrong")
    )
    print(f"{name:<16} {len(outcomes):5} gestures   {''.join(shares).rstrip()}", flush=True)
    return results
