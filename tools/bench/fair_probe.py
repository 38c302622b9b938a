"""The time for each kind of question to the fair player. Runs on CPython and in Pyodide."""

import sys
from collections.abc import Callable
from itertools import accumulate
from statistics import median
from time import perf_counter

sys.path.append("/job")  # where Pyodide has the game

from game import fair
from game.engine.deals import deal
from game.engine.position import Rules
from game.engine.rules import play

DEALS = range(1, 7)


def milliseconds(question: Callable[..., object], *arguments: object) -> float:
    began = perf_counter()
    question(*arguments)
    return 1000 * (perf_counter() - began)


def measure(draw: int) -> None:
    first = milliseconds(fair.chance, fair.Known.of(deal(99, Rules(draw))))
    choices, reviews = [], []
    for number in DEALS:
        positions = [deal(number, Rules(draw))]
        while True:
            known = fair.Known.of(positions[-1])
            began = perf_counter()
            line = fair.choice(known)
            choices.append(1000 * (perf_counter() - began))
            if not line:
                break
            for move in line:
                positions.append(play(positions[-1], move))
        seen = accumulate(each.waste for each in positions)
        knowns = list(map(fair.Known.of, positions, seen))
        reviews.append(sum(milliseconds(fair.chance, known) for known in knowns))
    print(f"  Draw {draw}: the first question {first:.0f} ms")
    for name, times in {
        "a choice": choices,
        "the chance at every move of a game, from the stock seen so far": reviews,
    }.items():
        print(f"    {name}: median {median(times):.0f} ms, most {max(times):.0f}")


if __name__ == "__main__":
    measure(1)
    measure(3)
