"""`klondike review`: say where games were lost, what was better, and which habit cost most."""

import argparse
import json
import os
import sys
import textwrap
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from game import fair
from game.cli import batch, formats, links
from game.cli.formats import Deal
from game.coach.analysis import stages, wording
from game.coach.analysis.results import Analysis, Proof
from game.coach.questions import ReviewQuestion
from game.engine.history import Game
from game.engine.notation import Move, Unreadable
from game.engine.position import Rules
from game.engine.rules import Illegal, play
from game.texts.words import Words

MAX_MOVES = 20_000

_NO_REVIEW = "a game with a limit on passes has no review"
_EXAMPLE = '{"deal": 1, "draw": 1, "moves": ["AH>f1", "draw"]}'


class Played(NamedTuple):
    """A line of the input, of which every move is legal."""

    name: str | int  # as the line gave it
    deal: Deal
    draw: int
    moves: tuple[Move, ...]

    def game(self) -> Game:
        start = self.deal.position(Rules(self.draw))
        return Game.start(1, self.draw)._replace(positions=(start,)).play(*self.moves)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add, cores = parser.add_argument, os.cpu_count() or 1
    forms = f"a game's link, or a file with a link or {_EXAMPLE} on each line; - is standard input"
    add("file", metavar="FILE", help=forms)
    add("--draw", type=int, choices=(1, 3), default=1, help='without a "draw" (default: 1)')
    add("--lang", choices=("nl", "en"), default="nl", help="of the sentences (default: nl)")
    add("--jobs", type=batch.count, default=cores, metavar="N", help="default: all cores")
    add("--json", action="store_true", help="print a line of JSON per game")


def run(args: argparse.Namespace) -> int:
    """A bad line is reported and skipped, so that it does not cost the other games their review."""
    games, faults = [], 0
    for number, line in _lines(args.file):
        try:
            games.append(_read_game(line, args.draw))
        except Unreadable as error:
            faults += 1
            print(f"{args.prog}: line {number}: {error}", file=sys.stderr)
    if not (games or faults):
        raise Unreadable(f"there is no game in it; a line looks like {_EXAMPLE}")
    review = partial(_as_json if args.json else _as_text, lang=args.lang)
    try:
        for text in batch.each(review, games, args.jobs) if games else ():
            print(text, flush=True)
    except fair.WeightsError as error:
        print(f"{args.prog}: {error}", file=sys.stderr)
        return 1
    return 2 if faults else 0


def _lines(path: str) -> Iterator[tuple[int, str]]:
    if links.has_link(path):
        return iter([(1, path)])
    try:
        with sys.stdin.buffer if path == "-" else Path(path).open("rb") as file:
            data = file.read(formats.MAX_BYTES + 1)
    except OSError as error:
        raise Unreadable(f"{formats.shown(path, 200)}: {error.strerror}") from None
    lines = formats.decode(data).splitlines()
    return ((number, line.strip()) for number, line in enumerate(lines, 1) if line.strip())


def _read_link(line: str) -> Played:
    game = links.read(line)
    if game.position.rules.passes:
        raise Unreadable(_NO_REVIEW)
    if not game.moves:
        raise Unreadable("the link has a deal, but no moves")
    return Played(str(game.number), Deal(str(game.number)), game.draw, game.moves)


def _read_game(line: str, draw: int) -> Played:
    if not line.startswith("{") and links.has_link(line):
        return _read_link(line)
    try:
        fields = json.loads(line, parse_float=_number)
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        raise Unreadable(f"{formats.shown(line)} is not a JSON object like {_EXAMPLE}")
    has_draw = fields.get("draw") is not None
    deal, draw = _read_deal(fields), fields["draw"] if has_draw else draw
    if str(draw) not in ("1", "3"):
        raise Unreadable(f'"draw" is {formats.shown(draw)}, but must be 1 or 3')
    if fields.get("scoring") == "vegas" or fields.get("passes"):
        raise Unreadable(_NO_REVIEW)
    moves = _read_moves(fields.get("before") or []) + _read_moves(fields.get("moves"))
    played = Played(fields["deal"], deal, int(draw), moves)
    position = deal.position(Rules(played.draw))
    for count, move in enumerate(played.moves, 1):
        try:
            position = play(position, move)
        except Illegal as error:
            hint = "" if has_draw else f"; was it played in draw {played.draw}? If not, use --draw"
            raise Unreadable(f"move {count}: {error}{hint}") from None
        except Unreadable as error:
            raise Unreadable(f"move {count}: {error}") from None
    return played


def _number(text: str) -> int | float:
    """Spreadsheets and data frames write a whole number as 1690.0."""
    return int(text[:-2]) if text.endswith(".0") else float(text)


def _read_deal(fields: dict[str, Any]) -> Deal:
    """With "cards", "deal" is only a name, such as that of the file that `autoplay` read."""
    if fields.get("deal") is None:
        raise Unreadable('"deal" is missing')
    key = "cards" if fields.get("cards") else "deal"
    word = str(fields[key]).strip()
    if not (word.isascii() and word.isdigit()):
        shown = formats.shown(fields[key])
        raise Unreadable(f'"{key}" is {shown}, not a deal number or ShootMe\'s digits')
    return formats.read_word(word)[0]


def _read_moves(moves: Any) -> tuple[Move, ...]:
    moves = moves.split() if isinstance(moves, str) else moves
    if not (isinstance(moves, list) and all(isinstance(move, str) for move in moves)):
        raise Unreadable('"moves" must be a list such as ["AH>f1", "draw"]')
    if len(moves) > MAX_MOVES:
        raise Unreadable(f"too many moves: at most {MAX_MOVES:,}")
    return tuple(map(Move, moves))


def _analysis(game: Game) -> Analysis:
    *_, analysis = filter(None, stages.story(ReviewQuestion(game)))
    return analysis


def _as_json(played: Played, lang: str) -> str:
    game, words = played.game(), Words(lang)
    analysis = _analysis(game)
    moments = [
        {
            "move": moment.cursor + 1,
            "kind": moment.kind,
            "lesson": moment.lesson,
            "better": moment.better,
            "text": wording.moment_text(words, game, moment),
            "cost": moment.cost,
        }
        for moment in analysis.moments
    ]
    # A way on comes after the last move, so it has no move of its own.
    way_on = moments.pop() if moments and moments[-1]["kind"] == "way_on" else None
    return json.dumps(
        {
            "deal": played.name,
            "given_away": analysis.given_away,
            "lesson": analysis.habit,
            "lost_at": (analysis.proof or Proof()).lost_at,
            "moments": moments,
            "way_on": way_on,
            "outcome": analysis.outcome,
            "mark": analysis.mark,
            "text": wording.opening(words, game, analysis),
        }
    )


def _as_text(played: Played, lang: str) -> str:
    game, words = played.game(), Words(lang)
    analysis = _analysis(game)
    parts = [
        *(
            f"{wording.moment_title(words, moment)}. {wording.moment_text(words, game, moment)}"
            for moment in analysis.moments
        ),
        wording.habit_text(words, analysis),
        wording.mark_text(words, analysis),
    ]
    lines = [
        textwrap.fill(part, 100, initial_indent="  - ", subsequent_indent="    ")
        for part in filter(None, parts)
    ]
    return "\n".join([f"{played.name}: {wording.opening(words, game, analysis)}", *lines, ""])
