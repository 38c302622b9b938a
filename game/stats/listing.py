"""What Mijn spellen shows. It replays no game, and parses only the results that are in view."""

from itertools import islice
from typing import Literal, NamedTuple

from game.storage import attempts, results
from game.storage.attempts import Attempt
from game.storage.games import Games
from game.storage.results import Result

Selection = Literal["all", "won", "not_won"]


class Finished(NamedTuple):
    """A game that is over, and the attempt that won it if its moves are still kept."""

    result: Result
    attempt: Attempt | None


class Listing(NamedTuple):
    """The parts of the list, each with the newest first."""

    unfinished: list[Attempt]
    finished: list[Finished | Attempt]  # an attempt here is stuck in a dead end
    has_more: bool  # whether there are more finished games than were asked for
    glanced: list[Attempt]


def listing(games: Games, selection: Selection, most_finished: int) -> Listing:
    everything = games.all_attempts()
    going = attempts.unfinished(everything, games.current)
    # A game that was left is listed as finished only when there is nothing of it to go on with.
    open_deals = {games.current.deal, *(attempt.deal for attempt in going)}

    def is_listed(result: Result) -> bool:
        if result.won:
            return selection != "not_won"
        return selection != "won" and result.deal not in open_deals

    def newest(lines: list[str]) -> list[Result]:
        if selection == "not_won":  # spares parsing a long run of wins
            lines = [line for line in lines if not results.is_win(line)]
        found = filter(is_listed, map(results.result_of, reversed(lines)))
        return [*islice(found, most_finished + 1)]

    # The newest results usually fill the list, which spares the work on all others.
    enough = 2 * (most_finished + len(going)) + 10
    lines = [] if selection == "not_won" else games.counted_lately(enough)
    if len(newest(lines)) <= most_finished:
        lines = results.counted(games.result_lines())
    found = newest(lines)

    if selection == "not_won":
        beaten = {results.id_of(line) for line in lines if results.is_win(line)}
        going = [attempt for attempt in going if attempt.id not in beaten]
    elif selection == "won":
        going = []
    wins = {attempt.deal: attempt for attempt in reversed(everything) if attempt.was_won}
    finished: list[Finished | Attempt] = [each for each in going if each.stuck]
    finished += [Finished(each, wins.get(each.deal) if each.won else None) for each in found]
    finished.sort(key=_order, reverse=True)
    return Listing(
        unfinished=[each for each in going if not (each.is_glance or each.stuck)],
        finished=finished[:most_finished],
        has_more=len(finished) > most_finished,
        glanced=[each for each in going if each.is_glance and not each.stuck],
    )


def _order(game: Finished | Attempt) -> int:
    return game.result.order if isinstance(game, Finished) else game.order
