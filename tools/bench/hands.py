"""An unsteady hand plays whole games by touch: how many of its gestures did what was meant?"""

import argparse
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from game.engine.history import Game
from tools.browser import chromium, served
from tools.build import build
from tools.hand.app import AppScreen
from tools.hand.game import Hand, Outcome, Screen
from tools.hand.gestures import Setup
from tools.hand.habits import HELD_OUT, TUNING
from tools.hand.page import PageScreen
from tools.player import PHONE, TABLET, TABLET_UPRIGHT, Player, seated
from tools.scenes import WINS, stored

_SCREENS = {"tablet": TABLET, "tablet, upright": TABLET_UPRIGHT, "phone": PHONE}
_SETUPS = (Setup(), Setup(), Setup(single_tap=True), Setup(), Setup(slow_tap=True))
_BARS = {"tablet": 0.995, "tablet, upright": 0.995, "phone": 0.99}

Screens = Callable[[tuple[int, int], Setup], Screen]


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="python3 -m tools bench hands", description=__doc__)
    parser.add_argument("--games", type=int, default=1, help="on each screen")
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--tuning", action="store_true", help="the hand that may be tuned against")
    parser.add_argument("--no-browser", action="store_true", help="the app on plain Python")
    parser.add_argument("--site", type=Path, metavar="DIR", help="a site that is already built")
    arguments = parser.parse_args(argv)
    if arguments.games < 1:
        parser.error("--games must be 1 or more")
    if arguments.site and not (arguments.site / "index.html").is_file():
        parser.error(f"there is no index.html in {arguments.site}")

    habits = TUNING if arguments.tuning else HELD_OUT
    played: dict[str, list[Outcome]] = {name: [] for name in _SCREENS}
    with ExitStack() as stack:
        screens = _app if arguments.no_browser else stack.enter_context(_pages(arguments.site))
        for nth, (name, size) in enumerate(_SCREENS.items()):
            for game in range(arguments.seed, arguments.seed + arguments.games):
                seed, setup = game * len(_SCREENS) + nth, _SETUPS[game % len(_SETUPS)]
                hand = Hand(screens(size, setup), seed, habits, setup)
                played[name] += hand.play(WINS[seed % len(WINS)].game())

    print("Gestures that landed nearest their target")
    nearest = {name: [each for each in all_ if each.is_nearest] for name, all_ in played.items()}
    passed = [_report(name, outcomes) for name, outcomes in nearest.items()]
    print("\nThe same, by kind")
    together = [each for outcomes in nearest.values() for each in outcomes]
    for kind in sorted({each.kind for each in together}):
        _report(kind, [each for each in together if each.kind == kind])
    print("\nGestures that landed nearer to something else")
    for name, outcomes in played.items():
        _report(name, [each for each in outcomes if not each.is_nearest])
    return 0 if all(passed) else 1


def _app(size: tuple[int, int], setup: Setup) -> Screen:
    return AppScreen(size, **setup._asdict())


@contextmanager
def _pages(built: Path | None) -> Iterator[Screens]:
    with tempfile.TemporaryDirectory() as folder:
        if not built:
            build(Path(folder))
        with chromium() as browser, served(built or Path(folder)) as site, ExitStack() as tab:

            def page(size: tuple[int, int], setup: Setup) -> Screen:
                def seat(game: Game) -> Player:
                    tab.close()
                    storage = stored(game, **setup._asdict())
                    player = seated(browser, site, size, touch=True, storage=storage)
                    return tab.enter_context(player).open()

                return PageScreen(seat)

            yield page


def _report(name: str, outcomes: list[Outcome]) -> bool:
    """Whether these meet the bar."""
    results = Counter(each.result for each in outcomes)
    shares = (
        f"{result} {results[result] / max(1, len(outcomes)):7.2%} ({results[result]})".ljust(23)
        for result in ("meant", "lost", "wrong")
    )
    print(f"{name:<16} {len(outcomes):6} gestures   {''.join(shares).rstrip()}")
    return not results["wrong"] and results["meant"] >= _BARS.get(name, 0) * len(outcomes)
